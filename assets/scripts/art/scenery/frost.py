"""Glass: frost ferns, snowflakes and shards of light."""

import random

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from chase.level.themes import Palette

from ..canvas import Canvas, Point, disc, fade, line, polar, star, turn, union
from .strokes import distance, ridge, spokes, strewn, wave


def _fern(start: Point, degrees: float, length: float, barbs: int, curl: float = 0) -> BaseGeometry:
    parts, at = [], start
    for i in range(barbs):
        heading = degrees + curl * i / barbs
        ahead = polar(*at, length / barbs, heading)
        reach = min(length * 0.22, 17) * min((i + 1) / 2.5, 1) * (1 - (i + 1) / barbs) * 1.3
        parts += [line([at, ahead], 1.1)]
        parts += [line([ahead, polar(*ahead, reach, heading + side)], 0.9) for side in (-55, 55)]
        at = ahead
    return union(parts)


def speck(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for x, y in strewn(which + 60, 1 if which > 2 else 1 + which):
        c.fill(spokes(x, y, 0, which, 6) if which > 2 else disc(x, y, 0.9), p.accent, 0.27)


def twinkle(c: Canvas, p: Palette, which: int, phase: float) -> None:
    glint = star(20, 20, 6.5 + 2.5 * wave(phase), 0.9, 4)
    c.fill(turn(glint, 45 * which), p.accent, 0.32 + 0.16 * wave(phase))


def tuft(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which % 2:
        ferns = [
            _fern((20, 41), -90 + a, 28 - abs(a) / 4, 6, a / 2) for a in (-34, 6 * which - 12, 34)
        ]
        c.fill(union(ferns), p.accent, 0.24)
        return
    for lean, height in ((-24, 19), (26, 16 + 2 * which), (3 * which - 3, 29 - 2 * which)):
        for side, alpha in ((-1, 0.22), (1, 0.1)):
            top = 42 - height
            half = Polygon([(20, 48), (20 + 2 * side, 48), (20 + 4 * side, top + 5), (20, top)])
            c.fill(turn(half, lean, (20, 52)), p.accent, alpha)


def tall(c: Canvas, p: Palette, which: int, phase: float) -> None:
    fern = _fern((20, 121), -95 + 11 * which, 112 - 30 * which, 14 - 3 * which, 12 - 26 * which)
    c.fill(fern, p.accent, 0.17 + 0.14 * fade(abs((c.y + phase * 120) % 120 - 60), 34, 0))


def drift(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:
        c.fill(_fern((8, 58), -34, 150, 18, 56), p.accent, 0.17 * fade(c.x, 0, 60))
    else:
        for x, width in ((26, 22), (56, 7), (72, 2.5)):
            streak = Polygon([(x, 80), (x + width, 80), (x + width + 60, 0), (x + 60, 0)])
            c.fill(streak, p.accent, 0.07 * fade(abs(c.y - 40), 40, 4))


def emblem(c: Canvas, p: Palette, which: int, phase: float) -> None:
    arms = [_fern(polar(80, 80, 14, a), a, 62, 6) for a in range(30, 390, 60)]
    heart = star(80, 80, 24, 12, 6).boundary.buffer(0.5)
    c.fill(union([*arms, heart, spokes(80, 80, 0, 12, 6)]).buffer(0.25), p.accent, 0.17)


def horizon(c: Canvas, p: Palette, which: int, phase: float) -> None:
    chance = random.Random(5)
    for top, alpha, peaks in ((10, 0.05, 8), (44, 0.07, 14)):
        heights = [top + 30 * (i % 2) + chance.uniform(0, 24) for i in range(peaks)]
        distance(c, ridge(heights), p.accent, alpha)
        step = 320 / peaks
        for i in range(0, peaks, 2):
            face = [
                (i * step, heights[i]),
                ((i + 1) * step, heights[i + 1]),
                ((i + 0.4) * step, 120),
            ]
            distance(c, Polygon(face), p.accent, alpha * 0.7)
