"""Pursuit: embers, smoke and ruins."""

import math
import random

from shapely import Polygon, box

from chase.level.themes import Palette

from ..canvas import Canvas, disc, fade, line, taper, turn, union
from .strokes import SPAN, branches, distance, ridge, strewn, wave

ASH = (190, 140, 130)
SOOT = (20, 6, 18)  # what stands against the fire is a silhouette


def speck(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for x, y in strewn(which + 80, 1 + which % 2):
        spark = taper([(x, y), (x - which * 0.6 - 1, y + which + 1)], (1.7, 0.3))
        c.fill(spark, p.rim if which % 3 else ASH, 0.34)


def twinkle(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for i in range(2):
        rise = (i + phase) / 2
        ember = disc(14 + 12 * rise + 3 * wave(rise + which / 2), 34 - 28 * rise, 1.1)
        c.fill(ember, p.rim, 0.55 * math.sin(rise * math.pi))


def tuft(c: Canvas, p: Palette, which: int, phase: float) -> None:
    tree = union(branches((20, 42), -84, 13, 2, random.Random(5)))
    girders = union(turn(box(18.5, 18, 21.5, 48), a, (20, 33)) for a in (-42, 38))
    stumps = union(
        line([(x, 42), (x, y + 5), (x + 3, y)], 1.4) for x, y in ((11, 26), (18, 17), (26, 28))
    )
    rubble = Polygon([(4, 40), (9, 33), (14, 35), (19, 28), (26, 31), (28, 36), (33, 34), (37, 40)])
    c.fill([tree, girders, stumps, rubble][which], SOOT, 0.55)


def tall(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:
        top = [(9 + i * 2.7, 42 + i * 0.3 * wave(i / 9 - phase)) for i in range(11)]
        hem = [(x - (7 if i == 10 else 0), y + 19 - i * 0.4) for i, (x, y) in enumerate(top)]
        c.fill(Polygon([*top, (28, top[7][1] + 8), *hem[::-1]]).buffer(0), p.rim, 0.24)
        c.fill(line([(8, 122), (8, 38)], 1.5), ASH, 0.26)
        return
    rises = [(i + phase) / 8 for i in range(8)]
    smoke = union(disc(20 + 5 * r * wave(r * 1.4), 119 - 104 * r, 3.5 + 11 * r) for r in rises)
    c.fill(smoke.buffer(4).buffer(-4), ASH, 0.19 * fade(c.y, 4, 110))
    c.fill(disc(20, 121, 7), p.rim, 0.4, 4)


def drift(c: Canvas, p: Palette, which: int, phase: float) -> None:
    rows = (
        [(44, 104), (16, 128), (60, 146), (34, 92)] if which else [(70, 124), (30, 146), (12, 84)]
    )
    bars = [line([(a, 22 + i * 12), (b, 22 + i * 12)], 8) for i, (a, b) in enumerate(rows)]
    necks = [box(66 + i % 2 * 8, 22 + i * 12, 82, 34 + i * 12) for i in range(len(rows) - 1)]
    c.fill(union(bars + necks).buffer(1.9).buffer(-1.9), ASH, 0.09)


def emblem(c: Canvas, p: Palette, which: int, phase: float) -> None:
    """An airship far off, with its searchlight."""
    hull = taper([(26, 44), (50, 44), (86, 44), (118, 44), (146, 44)], (24, 35, 35, 24, 4))
    fins = Polygon([(116, 44), (136, 24), (150, 24), (144, 44), (150, 64), (136, 64)])
    cabin = Polygon([(50, 58), (84, 58), (79, 68), (54, 68)])
    seams = union(line([(10, 44 + k), (70, 44 + k * 1.6), (128, 44 + k)], 0.8) for k in (-5, 0, 5))
    ship = union([hull.buffer(8).buffer(-8) - seams, fins, cabin])
    c.fill(ship, ASH, 0.08 + 0.08 * fade(c.y, 26, 66))
    c.fill(Polygon([(58, 68), (6, 160), (52, 160)]), p.accent, 0.14 * fade(c.y, 160, 60), 0.7)
    c.fill(union(disc(x, 64.5, 1) for x in (60, 66, 72)), p.accent, 0.4)


def horizon(c: Canvas, p: Palette, which: int, phase: float) -> None:
    chance = random.Random(9)
    distance(c, ridge(46 + chance.uniform(-16, 16) for _ in range(12)), SOOT, 0.13)
    ruins = [ridge(84 + chance.uniform(-6, 6) for _ in range(20))]
    for x in range(6, SPAN, 46):
        top, width = chance.uniform(18, 62), chance.uniform(14, 28)
        broken = [(x + width * i / 3, top + chance.uniform(0, 14)) for i in range(4)]
        gaps = union(box(x + 4, y, x + width - 4, y + 2.5) for y in range(int(top) + 18, 84, 8))
        ruins.append(Polygon([*broken, (x + width, 130), (x, 130)]) - gaps)
    distance(c, union(ruins), SOOT, 0.22)
