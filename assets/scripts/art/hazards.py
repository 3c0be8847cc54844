"""The first campaign's spiked tiles: the same red and the same shapes in each of its worlds."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from shapely import Polygon, affinity, box, distance, points
from shapely.geometry.base import BaseGeometry

from chase.level.themes import Palette, Theme

from .canvas import SHARP, TILE, WHITE, Canvas, disc, fade, mix, ring, star, turn, union

RED = (255, 77, 109)
MERCY = 1.0  # px by which the deadly part lies inside the drawn one
ON_A_SLOPE = (6, 13), (20, 19), (34, 13)  # each spike's place and height


class Spikes(NamedTuple):
    deadly: BaseGeometry  # the collision shape: a graze on the outline is forgiven
    paint: Callable[[], Canvas]


def _teeth(left: float, right: float, base: float, height: float, count: int) -> BaseGeometry:
    step = (right - left) / count / 2
    edge = [(left + i * step, base - (height if i % 2 else 4)) for i in range(2 * count + 1)]
    return Polygon([(left, base), *edge, (right, base)])


class Plain:
    def __init__(self, theme: Theme) -> None:
        self._palette = theme.palette

    def spikes(self, degrees: int) -> Spikes:
        """A row that stands on one side of its cell; unturned, it points up."""
        return self._spikes(turn(_teeth(0, TILE, TILE, 24, 3), degrees))

    def slope_spikes(self, degrees: int) -> Spikes:
        """A row that stands on a slope in the same cell; unturned, it points up and right."""
        row = union(Polygon([(x - 7, 20), (x, 20 - h), (x + 7, 20)]) for x, h in ON_A_SLOPE)
        return self._spikes(turn(row | box(-4, 17, 44, 20), degrees + 45))

    def fence(self, degrees: int) -> Spikes:
        """A row with teeth on both sides, to string across open space."""
        row = _teeth(0, TILE, 21, 16, 3)
        return self._spikes(turn(row | affinity.scale(row, 1, -1, origin=(20, 20)), degrees))

    def burr(self, side: int) -> Spikes:
        shape = star(side / 2, side / 2, side / 2 - 1, side * 0.27, 6 + side // 14)
        return self._spikes(shape, side, core=True)

    def _spikes(self, shape: BaseGeometry, side: int = TILE, core: bool = False) -> Spikes:
        deadly = shape.buffer(-MERCY, join_style="mitre")
        return Spikes(deadly, partial(_paint, shape, side, self._palette, core))


def _paint(shape: BaseGeometry, side: int, palette: Palette, core: bool) -> Canvas:
    """Each spike is cut in two facets, one of them lit."""
    c = Canvas(side, side)
    c.fill(shape, mix(RED, WHITE, 0.15))
    inside = shape.buffer(-1.1, join_style="mitre")
    c.fill(inside, mix(RED, palette.deep, 0.62))
    depth = distance(points(c.x, c.y), shape.boundary)
    down, across = np.gradient(depth, 1 / SHARP)
    c.fill(inside, RED, 0.8 * fade(np.asarray(0.85 * across + 0.5 * down), -0.8, 0.9))
    if core:
        middle = side / 2
        c.fill(disc(middle, middle, side * 0.21), mix(RED, palette.deep, 0.85))
        c.fill(ring(middle, middle, side * 0.21, 1.1), mix(RED, WHITE, 0.15))
        c.glow(disc(middle, middle, side * 0.06), mix(RED, WHITE, 0.3), 1, side / 20)
    return c
