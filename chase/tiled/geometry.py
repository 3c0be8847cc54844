"""Where objects and tiles lie, in map pixels, with rotation, flips and layer offsets applied.

A tile's collision shapes are objects in the tile's own pixels, so one call places them anywhere:

    outline(shape, within=tile_in_object(thing))
    outline(shape, within=tile_in_cell(tiled, layer, gid, column, row))
"""

import math
from functools import cache

from chase.tiled.affine import Affine, Point, corners, move, scale, turn
from chase.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, Map, Object, Tile, TileLayer

IN_PLACE = Affine()
CURVE_ERROR = 0.1  # px by which a curve's straight pieces may fall inside it


def frame(thing: Object) -> Affine:
    """From the object's own pixels to the map's.

    Its box runs from (0, 0) to (width, height), whatever a tile object's alignment.
    """
    placed = move(*origin(thing)) @ turn(thing.rotation)
    if tile := thing.tile:
        placed @= move(-tile.anchor[0] * thing.width, -tile.anchor[1] * thing.height)
    return placed


def origin(thing: Object) -> Point:
    """The point that it turns about."""
    return thing.x + thing.offset[0], thing.y + thing.offset[1]


def centre(thing: Object) -> Point:
    """The middle of its box, or of a tile object's picture."""
    if tile := thing.tile:
        return tile_in_object(thing)(tile.size[0] / 2, tile.size[1] / 2)
    return frame(thing)(thing.width / 2, thing.height / 2)


def outline(thing: Object, within: Affine = IN_PLACE) -> tuple[Point, ...]:
    """Its corners in order, the first not repeated. Open for a polyline; one for a point."""
    if tile := thing.tile:
        return (within @ tile_in_object(thing)).all(corners(*tile.size))
    placed = within @ frame(thing)
    width, height = thing.width, thing.height
    match thing.shape:
        case "point":
            return (placed(0, 0),)
        case "polygon" | "polyline":
            return placed.all(thing.points)
        case "ellipse":
            return placed.all(_rounded(width, height, width / 2, height / 2))
        case "capsule":
            radius = min(width, height) / 2
            return placed.all(_rounded(width, height, radius, radius))
        case _:
            return placed.all(corners(width, height))


def hull(thing: Object, within: Affine = IN_PLACE) -> tuple[Point, ...]:
    """A few points that surround it: its outline, with a round shape's box for its curve."""
    if thing.shape in ("ellipse", "capsule"):
        return (within @ frame(thing)).all(corners(thing.width, thing.height))
    return outline(thing, within)


def tile_in_object(thing: Object) -> Affine:
    """From a tile's own pixels to the map's, for a tile object."""
    assert thing.tile
    return frame(thing) @ _fit(thing.tile, thing.flips, thing.width, thing.height)


def tile_in_cell(tiled: Map, layer: TileLayer, gid: int, column: int = 0, row: int = 0) -> Affine:
    """From a tile's own pixels to the map's, were `gid` (flips too) at layer.gids[row, column].

    Each further column or row only adds the map's tile width or height.
    """
    tile = tiled.tile(gid)
    width, height = (tiled.tile_width, tiled.tile_height) if tile.fits_grid else tile.size
    left = (layer.column + column) * tiled.tile_width + layer.offset[0]
    bottom = (layer.row + row + 1) * tiled.tile_height + layer.offset[1]
    return move(left, bottom - height) @ _fit(tile, gid, width, height)


def _fit(tile: Tile, flips: int, width: float, height: float) -> Affine:
    """From a tile's own pixels into a box whose top left corner is (0, 0)."""
    across, down = width / max(tile.size[0], 1), height / max(tile.size[1], 1)
    if tile.keeps_aspect:
        across = down = min(across, down)
    shape = scale(across, down) @ move(-tile.size[0] / 2, -tile.size[1] / 2)
    x, y = width / 2 + tile.offset[0] * across, height / 2 + tile.offset[1] * down
    if flips & FLIP_DIAGONAL:
        # Width and height trade places, and the bottom left corner stays where it was.
        shape = Affine(0, 1, 0, 1, 0, 0) @ shape
        x, y = x + (height - width) / 2, y + (height - width) / 2
    mirror = scale(-1 if flips & FLIP_X else 1, -1 if flips & FLIP_Y else 1)
    return move(x, y) @ mirror @ shape


def _rounded(width: float, height: float, across: float, down: float) -> list[Point]:
    """A box whose corners are quarters of an ellipse with these radii."""
    # A chord over an angle t falls r·t²/8 inside its arc.
    longest = max(abs(across), abs(down))
    pieces = min(max(math.ceil(math.pi / 2 * math.sqrt(longest / (8 * CURVE_ERROR))), 4), 64)
    right, bottom = width - across, height - down
    points: list[Point] = []
    for quarter, (x, y) in enumerate(
        [(right, bottom), (across, bottom), (across, down), (right, down)]
    ):
        points += [(x + across * cos, y + down * sin) for cos, sin in _arc(quarter, pieces)]
    return list(dict.fromkeys(points))


@cache
def _arc(quarter: int, pieces: int) -> list[Point]:
    return [turn(90 * (quarter + piece / pieces))(1, 0) for piece in range(pieces + 1)]
