"""Rebound: pixels, level meters and a striped sun over a city."""

import random

from shapely import box

from chase.level.themes import Palette

from ..canvas import Canvas, disc, fade, line, union
from .strokes import SPAN, distance, strewn, wave

VIOLET = (128, 110, 255)


def speck(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for x, y in strewn(which + 40, 1 + which % 2):
        plus = box(x - 3, y - 0.6, x + 3, y + 0.6) | box(x - 0.6, y - 3, x + 0.6, y + 3)
        c.fill(
            plus if which > 3 else box(x - 1, y - 1, x + 1, y + 1), (p.rim, VIOLET)[which % 2], 0.4
        )


def twinkle(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for i in range(3):
        alpha = 0.27 + 0.2 * wave(phase - i / 4)
        c.fill(box(11 + i * 7, 19, 14 + i * 7, 22), (p.rim, VIOLET)[which], alpha)


def tuft(c: Canvas, p: Palette, which: int, phase: float) -> None:
    chance = random.Random(which)
    for x in (10, 20, 30):
        top, lean = chance.uniform(12, 28), chance.choice((-4, 0, 4))
        lead = line([(x, 42), (x, top + 8), (x + lean, top + 4), (x + lean, top)], 1.2)
        c.fill((lead | disc(x + lean, top, 2.4)) - disc(x + lean, top, 1.2), VIOLET, 0.36)


def tall(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for i, x in enumerate((5, 16, 27)):
        level = round(10 - 3 * which + 4 * wave(phase + i * 0.37 + which / 2))
        bars = union(box(x, 115 - 6 * k, x + 8, 118 - 6 * k) for k in range(level))
        c.fill(bars, (p.rim, VIOLET)[which], 0.1 + 0.2 * fade(c.y, 130, 30))


def drift(c: Canvas, p: Palette, which: int, phase: float) -> None:
    ends = fade(abs(c.x - 80), 80, 30)
    if which:
        for shift, color in ((0.0, p.rim), (0.3, VIOLET)):
            swing = [(x, 40 + 24 * wave(x / 46 + shift) * wave(x / 320)) for x in range(161)]
            c.fill(line(swing, 1.2), color, 0.22 * ends)
    else:
        bus = [
            line([(0, y), (70 - y / 2, y), (94 - y / 2 + 0, y - 24), (160, y - 24)], 1.2)
            for y in (40, 48, 56, 64)
        ]
        c.fill(union(bus), VIOLET, 0.24 * ends)


def emblem(c: Canvas, p: Palette, which: int, phase: float) -> None:
    """A sun, cut right through by scan lines so that it cannot pass for a bumper."""
    slits = union(box(0, 14 + i * 8, 160, 16 + i * 8.3) for i in range(18))
    sun = c.mask(disc(80, 80, 72) - slits)
    c.paint(sun * 0.2 * fade(c.y, 190, 60), (255, 80, 190))
    c.paint(sun * 0.17 * fade(c.y, 120, 10), p.accent)


def horizon(c: Canvas, p: Palette, which: int, phase: float) -> None:
    chance = random.Random(7)
    for top, alpha, color in ((12, 0.07, VIOLET), (46, 0.09, p.rim)):
        towers = [
            box(x + top, top + chance.uniform(0, 44), x + top + chance.uniform(14, 26), 130)
            for x in range(0, SPAN, 20)
        ]
        windows = union(
            box(x, y, x + 2, y + 3)
            for x, y in ((x // 5 * 5, y // 7 * 7) for x, y in strewn(top, 160, SPAN, 120))
        )
        distance(c, union(towers) - windows, color, alpha)
