"""Small maps written as Tiled's JSON, so that a test reads as a drawing."""

import json

from PIL import Image

CELL = 40
SLOPE = [
    {"id": 1, "x": 0, "y": 0, "polygon": [{"x": 0, "y": 0}, {"x": 40, "y": 40}, {"x": 0, "y": 40}]}
]
# The tileset, by the character that paints each tile.
TILES = {
    "#": {"type": "wall"},
    "~": {},
    "^": {"type": "Hazard"},
    "\\": {"type": "wall", "objectgroup": {"type": "objectgroup", "objects": SLOPE}},
    "r": {"type": "wall", "properties": [{"name": "bounce", "type": "float", "value": 2}]},
    "B": {
        "type": "wall",
        "objectgroup": {
            "type": "objectgroup",
            "objects": [{"id": 1, "x": 0, "y": 0, "width": 40, "height": 40}],
        },
    },
    "?": {"type": "wal"},
}
GID = {char: gid for gid, char in enumerate(TILES, 1)}


def listed(properties):
    """A value may be given with its Tiled type, as ("object", 3)."""
    types = {bool: "bool", int: "int", float: "float", str: "string"}
    pairs = {k: v if isinstance(v, tuple) else (types[type(v)], v) for k, v in properties.items()}
    return [{"name": name, "type": kind, "value": value} for name, (kind, value) in pairs.items()]


def rect(cls, x, y, width, height, tiled=None, **properties):
    """`tiled` holds the object's own attributes, such as its rotation."""
    drawn = {"type": cls, "x": x, "y": y, "width": width, "height": height}
    return drawn | {"properties": listed(properties)} | (tiled or {})


def point(cls, x, y, **properties):
    return rect(cls, x, y, 0, 0, {"point": True}, **properties)


def circle(cls, x, y, across, **properties):
    return rect(
        cls, x - across / 2, y - across / 2, across, across, {"ellipse": True}, **properties
    )


def line(cls, *points, closed=False, **properties):
    corners = [{"x": x, "y": y} for x, y in points]
    return rect(cls, 0, 0, 0, 0, {"polygon" if closed else "polyline": corners}, **properties)


def tiles(drawing, name="ground", **attributes):
    rows = drawing.split()
    data = [GID.get(char, 0) for row in rows for char in row]
    size = {"width": len(rows[0]), "height": len(rows)}
    return {"type": "tilelayer", "name": name, "data": data, **size, **attributes}


def write_map(folder, *parts, name="map.tmj", **properties):
    """Objects are numbered from 1, in the order given. The first tile layer sets the size."""
    layers = [part for part in parts if part["type"] == "tilelayer"]
    objects = [part for part in parts if part["type"] != "tilelayer"]
    objects = [{"id": id, **each} for id, each in enumerate(objects, 1)]
    Image.new("RGB", (CELL * len(TILES), CELL), "navy").save(folder / "tiles.png")
    tileset = {
        "firstgid": 1,
        "name": "tiles",
        "image": "tiles.png",
        "imagewidth": CELL * len(TILES),
        "imageheight": CELL,
        "tilewidth": CELL,
        "tileheight": CELL,
        "tilecount": len(TILES),
        "columns": len(TILES),
        "tiles": [{"id": id, **tile} for id, tile in enumerate(TILES.values())],
    }
    document = {
        "type": "map",
        "version": "1.10",
        "orientation": "orthogonal",
        "width": layers[0]["width"] if layers else 32,
        "height": layers[0]["height"] if layers else 18,
        "tilewidth": CELL,
        "tileheight": CELL,
        "tilesets": [tileset],
        "properties": listed(properties),
        "layers": [*layers, {"type": "objectgroup", "name": "things", "objects": objects}],
    }
    path = folder / name
    path.write_text(json.dumps(document), encoding="utf-8")
    return path
