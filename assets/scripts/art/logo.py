"""The title and the window's icon: a plane on its pursuit curve, closing on the lure."""

import math

import numpy as np
from shapely import LineString, Polygon, affinity, box
from shapely.geometry.base import BaseGeometry

from chase.level.themes import theme_named

from .canvas import WHITE, Canvas, Point, disc, fade, mix, ring, taper, turn, union

SKY = theme_named("homing").palette
GOLD = (255, 215, 94)
VIOLET = (150, 110, 255)
STROKE = 15


def _stroke(*corners: Point, radius: float = 17) -> BaseGeometry:
    """A pen line through right-angled corners, each rounded."""
    points = np.array(corners, float)
    path = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        back, on = ((end - corner) / math.dist(end, corner) * radius for end in (before, after))
        angles = np.linspace(0, math.pi / 2, 16)
        path += [corner + back * (1 - math.sin(a)) + on * (1 - math.cos(a)) for a in angles]
    return LineString([*path, points[-1]]).buffer(STROKE / 2, cap_style="flat")


def _word() -> BaseGeometry:
    """Letters on a grid from 0 to 54 high, measured along the middle of their strokes."""
    letters = [
        _stroke((56, 0), (0, 0), (0, 54), (56, 54)),
        _stroke((0, -30), (0, 61.5)) | _stroke((0, 0), (50, 0), (50, 61.5)),
        _stroke((0, 0), (50, 0), (50, 61.5))
        | _stroke((50, 27), (0, 27), (0, 54), (50, 54), radius=13.5),
        _stroke((53, 0), (0, 0), (0, 27), (50, 27), (50, 54), (-5, 54), radius=13.5),
        _stroke((0, 27), (57.5, 27)) | _stroke((50, 27), (50, 0), (0, 0), (0, 54), (53, 54)),
    ]
    placed = (
        affinity.translate(s, x) for s, x in zip(letters, (0, 72, 145, 219, 293), strict=True)
    )
    return affinity.skew(union(placed).buffer(-1.5).buffer(1.5), -14, origin=(0, 54))


def _curve(*handles: Point) -> list[Point]:
    """A cubic Bézier curve."""
    t = np.linspace(0, 1, 90)[:, None]
    a, b, c, d = np.array(handles)
    points = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
    return [(x, y) for x, y in points]


def _plane(c: Canvas, path: list[Point], size: float) -> None:
    (x0, y0), (x, y) = path[-2:]
    heading = math.degrees(math.atan2(y - y0, x - x0))
    wings = [Polygon([(1.15, 0), (-0.62, 0.74 * side), (-0.22, 0)]) for side in (-1, 1)]
    wings = [affinity.affine_transform(wing, (size, 0, 0, size, x, y)) for wing in wings]
    left, right = (turn(wing, heading, (x, y)) for wing in wings)
    c.fill(left | right, SKY.accent, 0.8, size / 4)
    c.fill((left | right).buffer(size / 30), WHITE)
    c.fill(right, SKY.accent)


def _lure(c: Canvas, x: float, y: float, size: float) -> None:
    c.glow(disc(x, y, size * 0.42), GOLD, 1, size / 2)
    c.glow(ring(x, y, size, size / 6), GOLD, 0.9, size / 4)


def title() -> Canvas:
    c = Canvas(500, 170, 4)
    word = affinity.translate(_word(), 22, 52)
    c.fill(word, SKY.rim, 0.4, 5)
    letters = c.mask(word)
    c.paint(letters, WHITE)
    c.paint(letters * fade(c.y, 56, 132) * 0.9, SKY.accent)
    c.paint(letters * fade(c.y - c.x / 9, 66, 130) * 0.6, SKY.rim)
    path = _curve((12, 130), (250, 132), (416, 188), (444, 84))
    trail = taper(path, np.linspace(0.02, 1, len(path)) ** 1.6 * 9)
    c.fill(trail, SKY.accent, 0.5 * fade(c.x, 0, 400), 3.5)
    c.fill(trail, VIOLET, fade(c.x, -40, 140))
    c.fill(trail, SKY.accent, fade(c.x, 100, 400))
    _plane(c, path, 29)
    _lure(c, 459, 26, 11)
    return c


def icon() -> Canvas:
    c = Canvas(128, 128, 2)
    tile = box(30, 30, 98, 98).buffer(26)
    c.fill(tile, SKY.deep)
    c.fill(tile, mix(SKY.haze, VIOLET, 0.25), fade(c.y - c.x / 3, -30, 120))
    path = _curve((0, 104), (30, 116), (48, 94), (62, 72))
    trail = taper(path, np.linspace(2, 13, len(path)))
    c.glow(trail, VIOLET, 0.9, 4)
    c.fill(trail, SKY.accent, fade(c.x, 0, 50))
    _plane(c, path, 37)
    _lure(c, 99, 27, 11)
    c.fill(tile - tile.buffer(-2), SKY.rim, 0.55)
    c.keep(c.mask(tile))
    return c
