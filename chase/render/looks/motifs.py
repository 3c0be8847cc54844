"""Patterns and signs that several looks share."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from chase.level.shapes import Point
from chase.level.themes import Ornament
from chase.render.ink import NIGHT, WHITE, Ink, Rgb, light, mix, solid
from chase.render.looks.ornaments import adorn
from chase.render.sketch import Sketch

MOST_STRIPES = 2000


def slab(
    sketch: Sketch, area: BaseGeometry, fill: Rgb, rim: Rgb, ornaments: tuple[Ornament, ...] = ()
) -> None:
    """A solid, with a lit edge that lies just inside where bodies bounce."""
    sketch.glow(area, 13, light(rim, 0.17))
    sketch.fill(area, solid(fill))
    adorn(sketch, area, ornaments)
    sketch.glow(area, -13, light(rim, 0.3))
    inset = area.buffer(-0.9, join_style="mitre")
    sketch.outline(area if inset.is_empty else inset, 2.2, solid(rim))


def stripes(sketch: Sketch, area: BaseGeometry, gap: float, width: float, ink: Ink) -> None:
    if not area.is_empty:
        left, top, right, bottom = area.bounds
        height = bottom - top
        starts = np.arange(left - height, right, max(gap, (right - left + height) / MOST_STRIPES))
        lines = [((x, bottom), (x + height, top)) for x in starts.tolist()]
        trace(sketch, shapely.MultiLineString(lines).intersection(area), width, ink)


def trace(sketch: Sketch, lines: BaseGeometry, width: float, ink: Ink) -> None:
    points, owner = shapely.get_coordinates(shapely.get_parts(lines), return_index=True)
    joined = owner[1:] == owner[:-1]
    sketch.lines(points[:-1][joined], points[1:][joined], width, ink)


def dotted(sketch: Sketch, line: shapely.LineString, gap: float, width: float, ink: Ink) -> None:
    count = int(min(4000, max(2, line.length / gap + 1)))
    along = shapely.line_interpolate_point(line, np.linspace(0, line.length, count))
    dots = shapely.get_coordinates(along)
    sketch.lines(dots, dots, width, ink)


def padlock(sketch: Sketch, at: Point, size: float, ink: Ink) -> None:
    x, y = at
    sketch.ring((x, y - size * 0.3), size * 0.42, size * 0.2, ink, sweep=0.62, start=-0.31)
    corners = (-0.5, 0.05), (0.5, 0.05), (0.5, 0.55), (-0.5, 0.55), (-0.5, 0.05)
    sketch.path([(x + a * size, y + b * size) for a, b in corners], size * 0.42, ink)
    sketch.line((x - size * 0.5, y + size * 0.3), (x + size * 0.5, y + size * 0.3), size * 0.4, ink)


def tick(sketch: Sketch, at: Point, size: float, ink: Ink) -> None:
    corners = (-0.6, 0.05), (-0.15, 0.5), (0.65, -0.45)
    sketch.path([(at[0] + x * size, at[1] + y * size) for x, y in corners], size * 0.3, ink)


def badge(sketch: Sketch, at: Point, text: str, color: Rgb, lit: bool, radius: float = 11) -> None:
    """A letter or number on a disc, which is filled when it is lit."""
    sketch.disc(at, radius, solid(color if lit else mix(NIGHT, color, 0.1)))
    sketch.ring(at, radius, 1.6, solid(color))
    sketch.label(text, at, radius * 1.25, solid(NIGHT if lit else mix(color, WHITE, 0.6)))
