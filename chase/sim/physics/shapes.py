"""A level's geometry as pymunk shapes, and which of them can meet."""

from collections.abc import Iterable
from typing import get_args

import pymunk

from chase.level import vocabulary as v
from chase.level.shapes import Point, Shape
from chase.sim.physics.convex import convex_pieces

# pymunk tests two shapes only if each one's mask has the other's category.
_NAMES = (*get_args(v.BodyClass), "locked", "solid", "mover", "sensor", "feeler")
CATEGORY: dict[str, int] = {name: 1 << place for place, name in enumerate(_NAMES)}
BODIES: tuple[str, ...] = get_args(v.BodyClass)

FEELER_INSET = 0.51  # px, so that a mover that just fits a corridor slides along it


def meets(category: str, others: Iterable[str]) -> pymunk.ShapeFilter:
    return pymunk.ShapeFilter(0, CATEGORY[category], sum({CATEGORY[name] for name in others}))


FILTERS = {name: meets(name, (*BODIES, "solid", "mover", "sensor")) for name in BODIES} | {
    "locked": meets("locked", ["sensor"]),
    "solid": meets("solid", (*BODIES, "feeler")),
    "open edge": meets("solid", ["feeler"]),
    "mover": meets("mover", BODIES),
    "feeler": meets("feeler", ["solid"]),
}


def is_square(spec: v.Thing) -> bool:
    return isinstance(spec, v.Ball) and spec.square


def of_body(body: pymunk.Body, spec: v.Body, radius: float) -> pymunk.Shape:
    if is_square(spec):
        return pymunk.Poly.create_box(body, (2 * radius, 2 * radius))
    return pymunk.Circle(body, radius)


def outline(body: pymunk.Body, shape: Shape) -> list[pymunk.Shape]:
    """A hollow shape has no inner seams for a body to catch on."""
    if shape.circle:
        return filled(body, shape)
    segments: list[pymunk.Shape] = []
    for ring in shape.rings:
        for index in range(len(ring)):
            before, start, end, after = (ring[(index + step) % len(ring)] for step in (-1, 0, 1, 2))
            if start != end:
                segment = pymunk.Segment(body, start, end, 0)
                segment.set_neighbors(before, after)  # so that a corner is hit only from outside
                segments.append(segment)
    return segments


def filled(
    body: pymunk.Body, shape: Shape, origin: Point = (0, 0), inset: float = 0
) -> list[pymunk.Shape]:
    """The whole area, placed about a body that is at `origin`."""
    if shape.circle:
        x, y, radius = shape.circle
        offset = x - origin[0], y - origin[1]
        return [pymunk.Circle(body, max(radius - inset, radius / 2), offset)]

    def inward(part: float) -> float:
        return part - max(-inset, min(inset, part / 2))

    return [
        pymunk.Poly(body, [(inward(x - origin[0]), inward(y - origin[1])) for x, y in piece])
        for piece in convex_pieces(shape)
    ]
