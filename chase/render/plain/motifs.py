"""Colours, patterns and signs that several things share. The window uses these colours too."""

import math
from collections.abc import Iterable

import numpy as np
import shapely
from PIL import ImageColor
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from chase.level.geometry import to_shapely
from chase.level.shapes import Point, Shape
from chase.render.plain.canvas import Canvas, Rgb, mix

WHITE, NIGHT, GREY = (255, 255, 255), (4, 5, 12), (170, 179, 194)
DANGER, FIRE, GOLD, GOOD = (255, 77, 109), (255, 138, 77), (255, 215, 94), (94, 242, 154)
BLUE, VIOLET, CREAM, ICE = (108, 184, 255), (169, 155, 255), (242, 226, 176), (168, 230, 255)
AMBER, PINK, SAND = (255, 180, 84), (255, 122, 217), (233, 201, 160)
CIRCUITS = (196, 242, 92), (108, 196, 255), (255, 201, 240), (255, 241, 168)
MOST_MARKS = 2000  # dashes, stripes or spikes on one shape


def named(text: str, fallback: Rgb = WHITE) -> Rgb:
    """A colour as Tiled writes it, #rrggbb or #aarrggbb, or by its CSS name."""
    try:
        red, green, blue, *_ = ImageColor.getrgb(
            "#" + text[3:] if text[8:] and text[0] == "#" else text
        )
    except ValueError:
        return fallback
    return red, green, blue


def area_of(shape: Shape) -> BaseGeometry:
    if shape.circle:
        return disc(shape.circle[:2], shape.circle[2])
    return shapely.make_valid(to_shapely(shape))


def disc(at: Point, radius: float) -> BaseGeometry:
    return shapely.Point(at).buffer(radius, quad_segs=16)


def diamond(at: Point, radius: float) -> BaseGeometry:
    return shapely.Point(at).buffer(radius, quad_segs=1)


def slab(canvas: Canvas, area: BaseGeometry, fill: Rgb, rim: Rgb) -> None:
    """A solid, with a lit edge."""
    canvas.glow(area, 11, rim, 0.2)
    canvas.fill(area, fill)
    canvas.glow(area, -11, rim, 0.3)
    inset = area.buffer(-0.9, join_style="mitre")
    canvas.stroke(area if inset.is_empty else inset, 2.2, rim)


def neon(canvas: Canvas, area: BaseGeometry, color: Rgb, fill: float = 0.9) -> None:
    """A dark well with a shining rim."""
    canvas.glow(area, 14, color, 0.3)
    canvas.fill(area, mix(NIGHT, color, 0.1), fill)
    canvas.glow(area, -10, color, 0.3)
    canvas.stroke(area, 2.2, color)


def spiked(canvas: Canvas, area: BaseGeometry, urchin: bool = False) -> None:
    length = min(22.0, area.length * 0.07) if urchin else 10.0
    core: BaseGeometry = area.buffer(2 - length, join_style="mitre")
    if core.area < area.area / 12:
        length, core = 6.0, area
    gap = max(length * (0.52 if urchin else 1.25), core.length / MOST_MARKS / 10)
    teeth: list[BaseGeometry] = []
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(core))):
        marks = np.linspace(0, ring.length, max(round(ring.length / gap), 3) + 1)
        roots = shapely.get_coordinates(shapely.line_interpolate_point(ring, marks))
        first, second = roots[:-1], roots[1:]
        along = (second - first) / np.maximum(np.hypot(*(second - first).T), 1e-6)[:, None]
        outward, middle = along[:, ::-1] * (1, -1), (first + second) / 2
        points = np.stack([first, middle + outward * length, second, middle - outward * 2], 1)
        teeth.extend(shapely.get_parts(shapely.polygons(points)))
    canvas.glow(area, 18, DANGER, 0.35)
    canvas.fill(shapely.geometrycollections([*shapely.get_parts(core), *teeth]), DANGER)
    heart = core.buffer(-1.5)
    canvas.fill(heart, mix(NIGHT, DANGER, 0.13))
    canvas.glow(heart, -10, DANGER, 0.3)
    if not urchin:
        stripes(canvas, core.buffer(-7), 16, 3, DANGER, 0.2)


def stripes(
    canvas: Canvas, area: BaseGeometry, gap: float, width: float, color: Rgb, opacity: float
) -> None:
    if not area.is_empty:
        left, top, right, bottom = area.bounds
        height = bottom - top
        starts = np.arange(left - height, right, max(gap, (right - left + height) / MOST_MARKS))
        lines = shapely.MultiLineString([((x, bottom), (x + height, top)) for x in starts])
        canvas.stroke(lines.intersection(area), width, color, opacity)


def dashed(
    canvas: Canvas, shape: BaseGeometry, width: float, color: Rgb, opacity: float, gap: float = 14
) -> None:
    """Along a line, or round an area."""
    edge = shape.boundary if shapely.get_dimensions(shape) == 2 else shape
    dashes = []
    for line in shapely.get_parts(edge):
        if isinstance(line, shapely.LineString) and line.length:
            count = min(max(round(line.length / gap), 1), MOST_MARKS)
            step = line.length / count
            dashes += [substring(line, n * step, (n + 0.5) * step) for n in range(count)]
    canvas.stroke(shapely.GeometryCollection(dashes), width, color, opacity)


def lattice(area: BaseGeometry, gap: float) -> list[Point]:
    """Evenly spread points inside an area."""
    if area.is_empty:
        return []
    left, top, right, bottom = area.bounds
    gap = max(gap, math.sqrt((right - left) * (bottom - top) / MOST_MARKS))
    xs = np.arange(left + (right - left) % gap / 2, right, gap)
    ys = np.arange(top + (bottom - top) % gap / 2, bottom, gap)
    grid = np.dstack(np.meshgrid(xs, ys)).reshape(-1, 2)
    return [(x, y) for x, y in grid[shapely.intersects_xy(area, grid)].tolist()]


def chevrons(places: Iterable[Point], way: Point, size: float) -> BaseGeometry:
    dx, dy = (part * size / math.hypot(*way) for part in way)
    return shapely.MultiLineString(
        [
            [
                (x - dx / 2 - dy, y - dy / 2 + dx),
                (x + dx / 2, y + dy / 2),
                (x - dx / 2 + dy, y - dy / 2 - dx),
            ]
            for x, y in places
        ]
    )


def badge(canvas: Canvas, at: Point, text: str, color: Rgb, radius: float = 11) -> None:
    """A letter or a number on a disc."""
    canvas.fill(disc(at, radius), mix(NIGHT, color, 0.1))
    canvas.stroke(disc(at, radius), 1.6, color)
    canvas.label(text, at, radius * 1.25, mix(color, WHITE, 0.6))
