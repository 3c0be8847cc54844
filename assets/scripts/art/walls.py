"""The forms of wall tiles: what is solid, and how deep inside the wall each point lies.

A material is painted from depth alone, so two tiles join without a seam when their depths agree
along the side that they share. Depth at corners and under slopes is measured along the axes
(|dx| + |dy|). That makes an inside corner and the foot of a 45-degree slope the same tile.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from .canvas import TILE, Field, polar

TRIM = 16  # deeper than this, a material must look the same at any depth

# A tile's neighbours in the order of Tiled's terrain sets: clockwise from the top.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
INSIDE = 255

# The corner of its cell that a slope fills, as the signs of x and y.
CORNERS = {"se": (1, 1), "sw": (-1, 1), "ne": (1, -1), "nw": (-1, -1)}
# What is behind a slope: wall beside it and above or below it, only one of them, or neither.
BACKINGS = ("backed", "thin", "beside", "upright", "alone")

CELL = shapely.box(0, 0, TILE, TILE)
BLOCK = shapely.box(0, 0, 2 * TILE, 2 * TILE)
ARC = [polar(0, 0, TILE, step * 90 / 12) for step in range(13)]


@dataclass(frozen=True)
class Form:
    solid: BaseGeometry
    depth: Callable[[Field, Field], Field]
    joins: int = 0  # the neighbours that it expects to be wall
    side: int = TILE
    cut: BaseGeometry | None = None  # what is gone from its edge, where `depth` takes no account


def tidy(joins: int) -> int:
    """Forget each corner that is not between two joined sides: it changes nothing."""
    for corner, sides in ((NE, N | E), (SE, S | E), (SW, S | W), (NW, N | W)):
        if joins & sides != sides:
            joins &= ~corner
    return joins


BLOB = sorted({tidy(joins) for joins in range(256)})


def block(joins: int) -> Form:
    def depth(x: Field, y: Field) -> Field:
        across, down = {-1: x, 0: 0 * x, 1: TILE - x}, {-1: y, 0: 0 * y, 1: TILE - y}
        gaps = [across[dx] + down[dy] for i, (dx, dy) in enumerate(AROUND) if not joins >> i & 1]
        return np.asarray(np.min([0 * x + TILE, *gaps], axis=0))

    return Form(CELL, depth, joins)


def slope(corner: str, backing: str, rounded: bool = False) -> Form:
    """Half a cell, or a quarter of a disc."""
    beside = backing in ("backed", "thin", "beside")
    upright = backing in ("backed", "thin", "upright")

    def depth(x: Field, y: Field) -> Field:
        gaps = [TILE - (np.hypot(x, y) if rounded else x + y)]
        gaps += [x] * (not beside) + [y] * (not upright) + [x + y] * (backing == "thin")
        return np.asarray(np.min(gaps, axis=0))

    dx, dy = CORNERS[corner]
    joined = {(dx, 0): beside, (0, dy): upright, (dx, dy): backing == "backed"}
    joins = sum(1 << AROUND.index(way) for way, holds in joined.items() if holds)
    outline = [(0, 0), *(ARC if rounded else [(TILE, 0), (0, TILE)])]
    return _facing(Form(shapely.Polygon(outline), depth, joins), corner)


def ramp(corner: str, steep: bool) -> Form:
    """Two by two tiles: a slope of one in two, and the wall under it that its trim runs into."""
    solid = shapely.Polygon([(0, 0), (2 * TILE, 0), (2 * TILE, TILE), (0, 2 * TILE)])
    form = Form(solid, lambda x, y: 2 * TILE - y - x / 2, side=2 * TILE)
    return _facing(form, corner, steep)


def cove(corner: str) -> Form:
    """Two by two tiles: a rounded inside corner, and the wall that its trim runs into."""
    far = 2 * TILE
    hollow = shapely.Polygon([(far, far), *((far - x, far - y) for x, y in ARC)])
    form = Form(BLOCK - hollow, lambda x, y: np.hypot(far - x, far - y) - TILE, side=far)
    return _facing(form, corner)


def _facing(form: Form, corner: str, swap: bool = False) -> Form:
    """Mirror a form that fills the top left corner, so that it fills another."""
    dx, dy = CORNERS[corner]
    order = slice(None, None, -1 if swap else 1)

    def depth(x: Field, y: Field) -> Field:
        point = (form.side - x if dx > 0 else x, form.side - y if dy > 0 else y)
        return form.depth(*point[order])

    offset = np.array([dx > 0, dy > 0]) * form.side
    solid = shapely.transform(form.solid, lambda points: offset - points[:, order] * [dx, dy])
    return Form(solid, depth, form.joins, form.side)
