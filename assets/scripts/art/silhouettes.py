"""How The Hunt's worlds cut the edges and corners of their wall tiles. What is drawn is solid."""

import math
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from .canvas import TILE, Field, Point, polar, turn, union
from .walls import CELL, Form, block

NARROW = 18  # px; the most that a corner is cut when the next one is cut too


@dataclass(frozen=True)
class Silhouette:
    """Cuts are shallow or narrow, so that a body slides along a wall and never snags on it."""

    edges: tuple[list[Point], ...]  # along the side and into the wall, for each variant
    corner: list[Point]  # from (0, 1) to (1, 0), where the uncut corner is (0, 0)
    radius: float


def _arc(x: float, y: float, radius: float, start: float, end: float, steps: int) -> list[Point]:
    return [polar(x, y, radius, start + (end - start) * i / steps) for i in range(steps + 1)]


def _scallop(at: float, width: float, depth: float) -> list[Point]:
    """The crease between two lobes."""
    return [(at + width * k, depth * (1 - abs(k)) ** 2) for k in (-1, -0.45, 0, 0.45, 1)]


def _notch(at: float, width: float, depth: float, floor: float = 0) -> list[Point]:
    return [
        (at - width / 2, 0),
        (at - floor / 2, depth),
        (at + floor / 2, depth),
        (at + width / 2, 0),
    ]


def _swell(depth: float) -> list[Point]:
    return [(x, depth * math.sin(x * math.pi / TILE) ** 2) for x in (0, 6, 16, 20, 24, 34, 40)]


ROUND = _arc(1, 1, 1, 180, 270, 8)
SILHOUETTES = {
    "drift": Silhouette(
        ([(0, 0), (15, 4), (40, 0)], [(0, 0), (29, 5), (40, 0)], [(6, 0), (17, 2.5), (30, 0)]),
        [(0, 1), (0.3, 0.24), (0.75, 0), (1, 0)],
        32,
    ),
    "reef": Silhouette(
        (_scallop(10, 10, 4) + _scallop(30, 10, 4), _scallop(20, 20, 6), _scallop(26, 14, 5)),
        [(0, 1), (0.04, 0.7), (0.17, 0.5), (0.4, 0.4), (0.5, 0.17), (0.7, 0.04), (1, 0)],
        36,
    ),
    "trench": Silhouette(
        ([(4, 0), (10, 3), (24, 3), (30, 0)], [(12, 0), (18, 3), (23, 3), (29, 5.5), (40, 0)], []),
        [(0, 1), (0.2, 0.86), (0.2, 0.5), (0.5, 0.2), (0.86, 0.2), (1, 0)],
        20,
    ),
    "salvage": Silhouette(
        (_notch(20, 28, 2.5, 16), [], _notch(14, 5, 4, 5) + _notch(26, 5, 4, 5)),
        [(0, 1), (0.3, 0.7), (0.7, 0.7), (0.7, 0.3), (1, 0)],
        9,
    ),
    "clockwork": Silhouette(
        (_notch(10, 7, 4, 4) + _notch(30, 7, 4, 4),) * 3, _arc(0, 0, 1, 90, 0, 4), 13
    ),
    "maw": Silhouette((_swell(4), _swell(5.5), _swell(2)), ROUND, 40),
}


def carved(joins: int, silhouette: Silhouette, variant: int) -> Form:
    """The block with these neighbours, less a cut from each open side and corner."""
    plain = block(joins)
    is_open = [not joins >> 2 * side & 1 for side in range(4)]
    radius = silhouette.radius if sum(is_open) == 2 else min(silhouette.radius, NARROW)
    curve = [(x * radius, y * radius) for x, y in silhouette.corner]
    corner = shapely.Polygon([(-1, -1), (-1, 99), (0, 99), *curve, (99, 0), (99, -1)]).buffer(0)
    corners = [turn(corner, 90 * side) for side in range(4) if is_open[side] and is_open[side - 1]]
    edge = shapely.Polygon([(-1, -1), (-1, 0), *silhouette.edges[variant % 3], (41, 0), (41, -1)])
    cuts = [*corners, *(turn(edge.buffer(0), 90 * side) for side in range(4) if is_open[side])]
    if not cuts:
        return plain

    def depth(x: Field, y: Field) -> Field:
        return np.asarray(np.min([plain.depth(x, y), *(_gap(one, x, y) for one in corners)], 0))

    solid = max(
        shapely.get_parts(shapely.set_precision(CELL - union(cuts), 1 / 8)), key=shapely.area
    )
    return replace(plain, solid=solid, depth=depth, cut=union(cuts))


def _gap(shape: BaseGeometry, x: Field, y: Field) -> Field:
    return np.asarray(shapely.distance(shape, shapely.points(x, y)))
