"""Patterns and signs that several looks share."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from chase.level.shapes import Point
from chase.level.themes import Ornament
from chase.render import meshes
from chase.render.ink import NIGHT, WHITE, Ink, Rgb, light, mix, solid
from chase.render.looks.ornaments import adorn
from chase.render.looks.tags import Tag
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


def sieve(sketch: Sketch, area: BaseGeometry, color: Rgb, tags: Sequence[Tag]) -> None:
    """A solid that stops only some: seen through, with gaps in its edge, and strewn with marks."""
    sketch.fill(area, light(color, 0.09))
    sketch.glow(area, -9, light(color, 0.2))
    sketch.dashed(area, 2.6, solid(color), gap=11)
    places = meshes.lattice(area.buffer(-5), 22)
    for number, tag in enumerate(tags):
        tag.stamp(sketch, places[number :: len(tags)], 4.2, solid(tag.color, 0.75))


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


def pips(sketch: Sketch, at: Point, left: int, whole: int, color: Rgb, radius: float) -> None:
    """A row of discs, of which those that are spent are hollow."""
    (x, y), gap = at, radius * 2 + 3.5
    half = (whole - 1) * gap / 2
    sketch.line((x - half, y), (x + half, y), radius * 2 + 5.5, solid(NIGHT, 0.75))
    for pip in range(whole):
        place = x - half + pip * gap, y
        if pip < left:
            sketch.disc(place, radius, solid(color))
        else:
            sketch.ring(place, radius - 0.7, 1.2, solid(color, 0.55))


def rays(
    sketch: Sketch, at: Point, root: float, tip: float, count: int, width: float, ink: Ink
) -> None:
    """Spikes evenly round a point, each from one radius to its tip at another."""
    ways = np.exp(np.arange(count) * (1j * math.tau / count)).view(float).reshape(-1, 2)
    sketch.lines(at + ways * root, at + ways * tip, width, ink, tip=0.4)


def turning(
    sketch: Sketch, at: Point, radius: float, turns: float, ink: Ink, start: float = 0
) -> None:
    """An arrow that curves so many turns clockwise, from `start` turns after the top."""
    sketch.ring(at, radius, 2, ink, sweep=abs(turns), start=start + min(turns, 0))
    angle, sign = (start + turns) * math.tau, math.copysign(1, turns)
    head = at[0] + radius * math.sin(angle), at[1] - radius * math.cos(angle)
    way = sign * math.cos(angle), sign * math.sin(angle)
    sketch.chevron(head, way, min(5.0, radius * 0.4), 2, ink)
