"""Deep: kelp, coral, jellies and a whale far off. Nothing here is shaped like the game's fish."""

import math
import random

from shapely import Polygon, affinity, box

from chase.level.themes import Palette

from ..canvas import Canvas, disc, fade, line, mix, polar, ring, taper, turn, union
from .strokes import branches, distance, ridge, strewn, wave

CORAL = (170, 140, 235)


def speck(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for i, (x, y) in enumerate(strewn(which + 20, 1 + which % 3)):
        c.fill(ring(x, y, 2.8 - i * 0.7, 0.8) if which > 2 else disc(x, y, 0.9), p.rim, 0.3)


def twinkle(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for i in range(3):
        rise = (i + phase) / 3
        bubble = ring(20 + 4 * wave(rise + which / 2), 35 - 30 * rise, 1 + 2 * rise, 0.8)
        c.fill(bubble, p.rim, 0.4 * math.sin(rise * math.pi))


def tuft(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which < 2:
        coral = union(branches((20, 42), -90, 11, 3, random.Random(which + 3)))
        c.fill(coral, CORAL if which else p.rim, 0.36)
    elif which == 2:
        for x, height, lean in ((12, 20, -7), (17, 31, -4), (22, 25, 5), (27, 16, 8)):
            blade = [(x + lean * (i / 6) ** 2, 41 - height * i / 6) for i in range(7)]
            c.fill(taper(blade, (3.2 - i * 0.45 for i in range(7))), p.accent, 0.22)
    else:
        for x, height, lean in ((13, 15, -4), (20, 24, 0), (26, 18, 5)):
            sponge = taper([(x, 42), (x + lean, 41 - height)], (3, 6.5))
            c.fill(sponge - disc(x + lean, 41 - height, 1.7), CORAL, 0.26)


def tall(c: Canvas, p: Palette, which: int, phase: float) -> None:
    steps = 13 - 3 * which
    stem = [(20 + 0.45 * i * wave(phase - i / 11 + which / 3), 121 - i * 8.3) for i in range(steps)]
    leaves = []
    for i, (x, y) in enumerate(stem[1:]):
        angle = -90 + (-1) ** i * (42 - i) + 9 * wave(phase - i / 9)
        leaves.append(taper([polar(x, y, r, angle) for r in (0, 7, 11, 19)], (0.6, 4.6, 4.8, 0.4)))
    c.fill(
        union([line(stem, 1.5), *leaves]),
        mix(p.rim, p.accent, which),
        0.14 + 0.14 * fade(c.y, 130, 0),
    )


def drift(c: Canvas, p: Palette, which: int, phase: float) -> None:
    jellies = [(40, 26, 14), (92, 42, 9), (128, 20, 7)] if which else [(60, 40, 9), (104, 24, 12)]
    for x, y, r in jellies:
        bell = (disc(x, y, r) & box(0, 0, 160, y + r / 5)).buffer(-2).buffer(2)
        arms = [
            line(
                [
                    (x + k * r / 3 + wave(i / 9 + k / 4) * i / 7, y + i * r / 5)
                    for i in range(2, 16)
                ],
                0.8,
            )
            for k in range(-2, 3)
        ]
        shape = turn(union([bell, *arms]), 14 - 26 * which, (x, y))
        c.fill(shape, CORAL if which else p.rim, 0.2 * fade(c.y, y + 3.6 * r, y - r))


def emblem(c: Canvas, p: Palette, which: int, phase: float) -> None:
    spine = [(24, 84), (46, 82), (72, 83), (98, 83), (118, 78), (132, 69)]
    body = taper(spine, (27, 38, 36, 23, 12, 5))
    flukes = Polygon([(130, 72), (124, 58), (124, 47), (135, 62), (156, 62), (146, 70)])
    fin = taper([(54, 96), (64, 110), (80, 119)], (12, 8, 1))
    whale = union([body, flukes, fin]).buffer(5).buffer(-6).buffer(1)
    pleats = [line([(10, 87 + k), (28, 90 + k), (44, 89 + k * 1.3)], 0.9) for k in (0, 4)]
    c.fill(
        turn(whale - union([*pleats, disc(45, 84, 1.5)]), -8, (80, 80)),
        p.rim,
        0.06 + 0.08 * fade(c.y, 120, 55),
    )


def horizon(c: Canvas, p: Palette, which: int, phase: float) -> None:
    chance = random.Random(2)
    for top, alpha in ((52, 0.05), (76, 0.08)):
        land = ridge(top + 14 * wave(i / 64 + top) + 7 * wave(i / 16 + top / 7) for i in range(64))
        fans = [union(branches((x + top, top + 18), -90, 19, 4, chance)) for x in (20, 150, 215)]
        distance(c, union([land, *(affinity.scale(fan, 0.9, 1) for fan in fans)]), p.rim, alpha)
