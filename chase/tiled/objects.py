"""Objects, with what they inherit from templates and tiles."""

from collections.abc import Callable
from typing import Any

from chase.tiled.affine import Point
from chase.tiled.errors import MapError, quote
from chase.tiled.model import FLIPS, GID_MASK, Object, Text, Tile, Tileset
from chase.tiled.properties import CHARACTERS, weight
from chase.tiled.record import Record
from chase.tiled.sources import Sources
from chase.tiled.values import BLACK

# What one file says of an object, as `Object`'s fields. Whatever it leaves out is inherited.
Fields = dict[str, Any]
FindTile = Callable[[int, Record], tuple[Tile, Tileset]]
ReadTemplate = Callable[[Record, Sources], Fields]


def read_object(
    record: Record,
    sources: Sources,
    find_tile: FindTile | None,
    read_template: ReadTemplate,
    offset: Point = (0.0, 0.0),
) -> Object:
    id_ = record.integer("id", 0)
    record = record.at(id=id_)
    fields = read_fields(record, sources, find_tile, read_template)
    if tile := fields.get("tile"):
        fields["shape"] = "tile"
        fields["class_name"] = fields.get("class_name") or tile.class_name
        fields["properties"] = {**tile.properties, **fields["properties"]}
        fields["width"] = fields.get("width") or float(tile.size[0])
        fields["height"] = fields.get("height") or float(tile.size[1])
    defaults = sources.properties.defaults("object", fields.get("class_name", ""))
    sources.budget.spend(1, "objects", record.place)
    sources.budget.spend(len(fields.get("points", ())), "points", record.place)
    if tile or "template" in fields:
        words = fields.get("class_name", "") + fields.get("name", "")
        text = len(fields["text"].text) if fields.get("text") else 0
        inherited = weight(fields["properties"]) + (len(words) + text) // CHARACTERS
        sources.budget.spend(inherited, "properties", record.place)
    sources.budget.spend(weight(defaults), "properties", record.place)
    # Left out, it is 0. A null is refused, since that is how JavaScript saves NaN.
    x, y = (record.number(key) if key in record.data else 0.0 for key in "xy")
    return Object(id=id_, x=x, y=y, offset=offset, defaults=defaults, **fields)


def read_fields(
    record: Record, sources: Sources, find_tile: FindTile | None, read_template: ReadTemplate
) -> Fields:
    """Its template's fields, then its own."""
    fields: Fields = {"properties": {}}
    if written := record.text("template"):
        fields |= sources.load(record, "template", "template", read_template) or {}
        reference = sources.links.follow(written, record.place, "template")
        fields["template"] = reference.found or reference.path
    fields["properties"] = fields["properties"] | sources.properties.own(record)

    if name := record.text("name"):
        fields["name"] = name
    if class_name := record.class_name():
        fields["class_name"] = class_name
    width, height = record.number("width", 0.0), record.number("height", 0.0)
    # Tiled takes an instance's size only if it has an area.
    if (width > 0 and height > 0) or "width" not in fields:
        fields["width"], fields["height"] = width, height
    if "rotation" in record:
        fields["rotation"] = record.number("rotation")
    if "visible" in record:
        fields["visible"] = record.flag("visible")
    if "opacity" in record:
        fields["opacity"] = record.share("opacity", 1.0)
    gid = record.integer("gid", 0)
    if gid & GID_MASK and find_tile:
        fields["tile"], fields["tileset"] = find_tile(gid, record)
        fields["flips"] = gid & FLIPS
    return fields | _shape(record)


def _shape(record: Record) -> Fields:
    plain: Fields = {"points": (), "text": None}
    for kind in ("polygon", "polyline"):
        if kind in record:
            return plain | {"shape": kind, "points": _points(record, kind)}
    if "text" in record:
        return plain | {"shape": "text", "text": _text(record.child("text"))}
    for kind in ("ellipse", "capsule", "point"):
        if record.flag(kind):
            return plain | {"shape": kind}
    return {}


def _points(record: Record, key: str) -> tuple[Point, ...]:
    written = record.data[key]
    if not isinstance(written, str):
        return tuple((each.number("x"), each.number("y")) for each in record.children(key))
    points = []
    # Splitting no further than the commas allow keeps a long run of rubbish in one piece.
    for pair in written.split(maxsplit=written.count(",")):
        x, comma, y = pair.partition(",")
        if not comma:
            raise MapError(record.place, f"the {key} has {quote(pair)} where a point x,y should be")
        point = Record({"a point's x": x, "a point's y": y}, record.place)
        points.append((point.number("a point's x"), point.number("a point's y")))
    return tuple(points)


def _text(record: Record) -> Text:
    return Text(
        text=record.text("text"),
        family=record.text("fontfamily", "sans-serif"),
        size=min(max(record.integer("pixelsize", 16, -1), 1), 1024),
        color=record.color("color") or BLACK,
        wrap=record.flag("wrap"),
        bold=record.flag("bold"),
        italic=record.flag("italic"),
        underline=record.flag("underline"),
        strikeout=record.flag("strikeout"),
        kerning=record.flag("kerning", True),
        halign=record.choice("halign", ("left", "center", "right", "justify"), "left"),
        valign=record.choice("valign", ("top", "center", "bottom"), "top"),
    )
