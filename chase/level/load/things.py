"""Turns one Tiled object into a thing, by its class's declaration."""

import math
from dataclasses import replace
from typing import Any, cast

from chase.level import outlines
from chase.level.load.values import fold, quoted, read_properties
from chase.level.problems import Reporter
from chase.level.properties import properties
from chase.level.shapes import Route, Shape
from chase.level.units import snap
from chase.level.vocabulary import CLASSES, HUGE, AnyThing, Body, Logic, Thing
from chase.level.work import Work
from chase.tiled import geometry
from chase.tiled.affine import Affine
from chase.tiled.model import Object

FARTHEST = 900_000  # px from the origin, which leaves room under the stored coordinates' bound


def class_of(drawn: Object, report: Reporter) -> type[AnyThing] | None:
    """None for scenery."""
    name = fold(drawn.class_name)
    if name and name not in CLASSES:
        match = report.likely(name, CLASSES)
        report.warn(
            f"the game has no class {quoted(drawn.class_name)}, so this object is scenery",
            f"Did you mean '{match}'?" if match else f"The classes are: {', '.join(CLASSES)}.",
        )
    elif name and drawn.text:
        report.warn(f"text cannot be a {name}, so it is only drawn", "Clear its class.")
        return None
    return CLASSES.get(name)


def read_thing(drawn: Object, cls: type[AnyThing], report: Reporter, work: Work) -> AnyThing | None:
    """A value that cannot be used is reported, and its default stands in so that checks go on."""
    report = replace(report, lenient=cls.added)
    values: dict[str, Any] = read_properties(drawn, properties(cls), f"class {cls.kind()}", report)
    if not _in_range(drawn, report, work):
        return None
    if issubclass(cls, Body):
        placed = _body(drawn, cls, values, report)
    elif issubclass(cls, Logic):
        placed = dict(zip("xy", map(snap, geometry.centre(drawn)), strict=True))
    else:
        placed = _fixture(drawn, cls, report, work)
        values = with_push(
            values, geometry.tile_in_object(drawn) if drawn.tile else geometry.frame(drawn)
        )
    if "name" in cls.__struct_fields__ and fold(drawn.name) != cls.kind():  # not its template's
        values["name"] = drawn.name.strip()[:200]
    return None if placed is None else cls(id=drawn.id, **values | placed)


def with_push(values: dict[str, Any], placement: Affine) -> dict[str, Any]:
    """A current's values, with its `push` added to ax and ay along its own rightward axis."""
    if not (push := values.get("push")):
        return values
    scale = push / (math.sqrt(placement.a * placement.a + placement.d * placement.d) or 1)
    parts = {"ax": placement.a * scale, "ay": placement.d * scale}
    sums = {
        name: max(-HUGE, min(values.get(name, 0) + snap(part), HUGE))
        for name, part in parts.items()
    }
    return values | sums | {"push": 0.0}


def read_when(text: Object, report: Reporter) -> str:
    """Any other property of a text is the designer's own."""
    own = {name: value for name, value in text.properties.items() if fold(name) == "when"}
    values = read_properties(replace(text, properties=own), properties(Thing), "a text", report)
    return str(values.get("when", ""))


def read_route(drawn: Object, report: Reporter, work: Work) -> Route | None:
    """None if the object is no line at all."""
    if drawn.tile or drawn.text or not _in_range(drawn, report, work):
        return None
    points = outlines.on_grid(geometry.outline(drawn))
    work.spend(len(points))
    points = [p for p, before in zip(points, [None, *points], strict=False) if p != before]
    closed = drawn.shape != "polyline"
    if closed and points[:1] == points[-1:]:
        points = points[:-1]
    return Route(drawn.id, tuple(points), closed) if len(points) > 1 else None


def _in_range(drawn: Object, report: Reporter, work: Work) -> bool:
    if drawn.tile:  # every object of this tile repeats its shapes
        work.spend(sum(2 + len(shape.points) / 4 for shape in drawn.tile.shapes))
    points = [point for part in outlines.parts(drawn) for point in geometry.hull(*part)]
    if all(abs(x) <= FARTHEST and abs(y) <= FARTHEST for x, y in (*points, geometry.centre(drawn))):
        return True
    report.error(
        f"it reaches past the limit of {FARTHEST:,} px from the map's origin",
        "Correct its position and size.",
    )
    return False


def _fixture(
    drawn: Object, cls: type[AnyThing], report: Reporter, work: Work
) -> dict[str, Any] | None:
    if shape := outlines.shape_of(drawn, work):
        return {"shape": shape}
    kind, fix = cls.kind(), "Draw it as a rectangle, an ellipse or a polygon."
    if not (across := getattr(cls, "diameter", 0)):
        report.warn(f"this {kind} has no size, so the game leaves it out", fix)
        return None
    report.warn(f"this {kind} has no size, so it plays as a circle {across} px across", fix)
    return {"shape": outlines.disc(*geometry.origin(drawn), across / 2)}


def _body(
    drawn: Object, cls: type[Body], values: dict[str, Any], report: Reporter
) -> dict[str, Any] | None:
    kind, radius = cls.kind(), properties(cls)["radius"]
    if drawn.shape in ("polygon", "polyline"):
        report.error(
            f"a {kind} is a circle, and cannot be drawn as a {drawn.shape}",
            "Draw an ellipse or a point, or a rectangle to scatter several in.",
        )
        return None
    x, y = geometry.origin(drawn) if drawn.shape == "point" else geometry.centre(drawn)
    placed: dict[str, Any] = {"x": snap(x), "y": snap(y)}
    has_size = drawn.shape != "point" and bool(drawn.width or drawn.height)
    if has_size and drawn.shape == "rectangle":
        return placed | {"area": Shape((tuple(outlines.on_grid(geometry.outline(drawn))),))}
    if values.pop("count", 1) != 1:
        report.warn(
            f"count works only on a rectangle, so this is one {kind}",
            "Draw a rectangle of this class to scatter several in.",
        )
    if not has_size:
        return placed
    size, least, most = (
        snap(abs(drawn.width) / 2),
        cast(float, radius.least),
        cast(float, radius.most),
    )
    if not least <= size <= most:
        report.error(
            f"its width of {drawn.width:g} px gives a radius of {size:g}, which is out of range",
            f"Make it from {2 * least:g} to {2 * most:,g} px wide.",
        )
        return placed
    if "radius" in map(fold, drawn.properties) and abs(values.get("radius", size) - size) > 0.5:
        report.warn(
            f"its width gives it a radius of {size:g}, so the property radius is ignored",
            "Resize it, or draw it as a point.",
        )
    if not drawn.tile and not math.isclose(drawn.width, drawn.height, rel_tol=0.2):
        report.warn(
            f"a {kind} is a circle: this one plays {2 * size:g} px across, as wide as it is drawn",
            "Make its height equal to its width.",
        )
    return placed | {"radius": size}
