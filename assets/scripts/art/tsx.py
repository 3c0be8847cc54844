"""The tileset's file, as Tiled 1.8 saves it: classes, collision shapes, animations and terrain."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import shapely
from shapely import affinity

from chase.level.themes import theme_named

from .canvas import TILE, Color
from .sheet import COLUMNS, Piece, pieces, rows
from .walls import CELL

WITH_BALLS = "ball,player,fish,rival,missile"
PUSH = 400  # px/s², of the current tile


def tileset_text(theme: str) -> str:
    palette, sheet, height = theme_named(theme).palette, pieces(theme), rows(theme)
    root = Element("tileset", version="1.8", tiledversion="1.8.2", name=theme)
    sizes = {
        "tilewidth": TILE,
        "tileheight": TILE,
        "tilecount": COLUMNS * height,
        "columns": COLUMNS,
    }
    root.attrib |= {name: str(size) for name, size in sizes.items()}
    root.set("backgroundcolor", _hex(palette.deep))
    _add(root, "image", source=f"{theme}.png", width=COLUMNS * TILE, height=height * TILE)
    cells = [(*cell, piece) for piece in sheet.values() for cell in piece.cells()]
    for number, column, row, piece in sorted(cells, key=lambda cell: cell[0]):
        if piece.kind or piece.frames > 1:
            tile = _add(root, "tile", id=number)
            if piece.kind == "hazard" and theme == "glass":  # where balls are what the player risks
                _add(_add(tile, "properties"), "property", name="destroys", value=WITH_BALLS)
            if piece.kind == "current":
                _add(_add(tile, "properties"), "property", name="push", type="float", value=PUSH)
            _describe(tile, piece, number, column, row)
    icon = sheet["wall-28"].id
    terrain = _add(_add(root, "wangsets"), "wangset", name="Walls", type="mixed", tile=icon)
    _add(terrain, "wangcolor", name="Wall", color=_hex(palette.rim), tile=icon, probability=1)
    for piece in sheet.values():
        if piece.joins:
            wang = ",".join(str(piece.joins >> bit & 1) for bit in range(8))
            _add(terrain, "wangtile", tileid=piece.id, wangid=wang)
    ElementTree.indent(root, " ")
    body = ElementTree.tostring(root, encoding="unicode").replace(" />", "/>")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def _describe(tile: Element, piece: Piece, number: int, column: int, row: int) -> None:
    if piece.kind:
        tile.set("type", piece.kind)
    # At probability 0 the brush never paints a slope, yet joins new walls to one.
    if piece.joins and piece.probability != 1:
        tile.set("probability", f"{piece.probability:g}")
    if piece.shape is not None:
        shape = affinity.translate(piece.shape, -column * TILE, -row * TILE) & CELL
        if shape.area < CELL.area - 0.01:
            group = _add(tile, "objectgroup", draworder="index", id=2)
            parts = [part for part in shapely.get_parts(shape) if part.area > 0.01]
            for i, part in enumerate(parts, 1):
                corners = part.simplify(0.001).normalize().exterior.coords[:-1]
                points = " ".join(f"{round(x, 3) + 0:g},{round(y, 3) + 0:g}" for x, y in corners)
                _add(_add(group, "object", id=i, x=0, y=0), "polygon", points=points)
    if piece.frames > 1:
        animation = _add(tile, "animation")
        for frame in range(piece.frames):
            _add(animation, "frame", tileid=number + frame * piece.width, duration=piece.frame_ms)


def _add(parent: Element, tag: str, **values: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in values.items()})


def _hex(color: Color) -> str:
    return "#" + "".join(f"{round(part):02x}" for part in color)
