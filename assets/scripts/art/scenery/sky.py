"""Homing: stars, clouds, aerials and a moon."""

import random

from shapely import Polygon, box

from chase.level.themes import Palette

from ..canvas import WHITE, Canvas, disc, fade, line, mix, star, turn, union
from .strokes import SPAN, arc, distance, ridge, strewn, wave

DUSK = (196, 150, 255)  # low cloud, lit from under the horizon


def speck(c: Canvas, p: Palette, which: int, phase: float) -> None:
    points = list(strewn(which, 1 + which % 3))
    stars = [star(x, y, 4, 0.9, 4) for x, y in points[:1] if which > 2]
    c.fill(union(stars + [disc(x, y, 0.9) for x, y in points]), mix(p.rim, WHITE, 0.5), 0.45)


def twinkle(c: Canvas, p: Palette, which: int, phase: float) -> None:
    size = 5.5 + 2 * wave(phase + which / 2)
    c.fill(star(14 + 10 * which, 20, size, 1, 4), mix(p.rim, WHITE, 0.5), size / 16)


def tuft(c: Canvas, p: Palette, which: int, phase: float) -> None:
    aerials = line([(14, 42), (14, 14)], 1.2) | line([(24, 42), (24, 24)], 1.2) | disc(14, 14, 1.8)
    bowl = disc(20, 20, 11) & box(0, 23, 40, 40) | line([(20, 24), (20, 15)], 1) | disc(20, 15, 1.5)
    dish = turn(bowl, 35, (20, 28)) | Polygon([(15, 40), (20, 28), (25, 40)])
    posts = union(line([(x, 42), (x, 30)], 1.1) for x in (4, 15, 25, 36))
    railing = posts | line([(4, 30), (36, 30)], 1.1) | line([(4, 35), (36, 35)], 0.8)
    sock = line([(10, 42), (10, 14)], 1.2) | Polygon([(12, 14), (31, 19), (31, 22), (12, 23)])
    c.fill([aerials, dish, railing, sock][which], p.rim, 0.36)


def tall(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:
        blades = [
            turn(Polygon([(20, 50), (17.5, 45), (20, 31)]), a, (20, 50)) for a in (0, 120, 240)
        ]
        rotor = turn(union(blades), phase * 120, (20, 50)) | disc(20, 50, 2)
        c.fill(rotor | Polygon([(18, 120), (19.4, 50), (20.6, 50), (22, 120)]), p.rim, 0.34)
        return
    braces = line([(20 + (-1) ** i * (8 - i * 0.8), 120 - i * 9) for i in range(10)], 0.8)
    legs = line([(12, 120), (20, 30), (28, 120)], 1.1) | line([(20, 30), (20, 18)], 1)
    c.fill(braces | legs, p.rim, 0.34)
    for ring in (0, 1):
        radius = 4 + 7 * (ring + phase)
        waves = arc(20, 18, radius, -35, 35, 1) | arc(20, 18, radius, 145, 215, 1)
        c.fill(waves, p.rim, 0.4 - radius / 48)


def drift(c: Canvas, p: Palette, which: int, phase: float) -> None:
    puffs = [(30, 13), (54, 21), (86, 29), (116, 17), (136, 10)]
    if which:
        puffs = [(26, 9), (48, 17), (76, 22), (104, 13), (122, 8)]
    cloud = union(disc(x, 58 - r * 0.55, r) for x, r in puffs) & box(0, 0, 160, 60)
    cloud = (cloud | line([(10, 57), (150 - 14 * which, 57)], 6)).buffer(2).buffer(-2)
    c.fill(cloud, p.rim, 0.05 + 0.1 * fade(c.y, 66, 14))
    c.fill(line([(44, 67), (96, 67)], 4) | line([(106, 67), (120, 67)], 4), p.rim, 0.05)


def emblem(c: Canvas, p: Palette, which: int, phase: float) -> None:
    crescent = disc(80, 80, 44) - disc(97, 69, 41)
    c.fill(disc(80, 80, 44), p.rim, 0.07, 13)
    c.fill(crescent, (255, 238, 214), 0.32 * fade(c.x - c.y, 90, -60))


def horizon(c: Canvas, p: Palette, which: int, phase: float) -> None:
    chance = random.Random(4)
    for top, alpha in ((48, 0.08), (70, 0.13)):
        puffs = [
            disc(x + top, top + 14 * wave(x / SPAN + top / 50), chance.uniform(17, 31))
            for x in range(0, SPAN, 32)
        ]
        distance(
            c,
            union(
                [
                    *puffs,
                    ridge(top + 14 * wave((x - top) / SPAN + top / 50) for x in range(0, SPAN, 16)),
                ]
            ),
            DUSK,
            alpha,
        )
