"""Reef: corals, shells and wrecks. None of it swims, so that all that does is in play."""

import math
import random

from shapely import Polygon, affinity, box
from shapely.geometry.base import BaseGeometry

from chase.level.themes import Palette

from ..canvas import WHITE, Canvas, disc, line, polar, ring, taper, turn, union
from .strokes import (
    SPAN,
    arc,
    branches,
    curve,
    distance,
    edge,
    limb,
    oval,
    ridge,
    shade,
    spiral,
    stalk,
    strewn,
    wave,
)

LILAC, WEED = (214, 176, 255), (170, 240, 160)


def _fan(x: float, y: float, length: float, seed: int) -> BaseGeometry:
    chance = random.Random(seed)
    return union(
        part for lean in (-28, 28) for part in branches((x, y), lean - 90, length, 3, chance)
    )


def _starfish(x: float, y: float, radius: float) -> BaseGeometry:
    return union(
        taper([(x, y), polar(x, y, radius, a)], (radius * 0.6, 2)) for a in range(-78, 282, 72)
    )


def speck(c: Canvas, p: Palette, which: int, phase: float) -> None:
    x, y = next(strewn(which + 3, 1, 30, 30))
    bubbles = union(
        ring(*at, 2.6 - 0.6 * i, 0.8) for i, at in enumerate(strewn(which, 1 + which % 3))
    )
    shells = {
        3: _starfish(x + 5, y + 5, 8),
        4: disc(x + 5, y + 5, 6) - _starfish(x + 5, y + 5, 3.4),
        5: line(spiral(20, 20, 1, 7, 2), 1.4),
    }
    c.fill(shells.get(which, bubbles), p.rim, 0.3)


def twinkle(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for i in range(4):
        rise = (i + phase) / 4
        bubble = ring(20 + (3 + 5 * which) * wave(rise), 36 - 32 * rise, 1 + 1.6 * rise, 0.8)
        c.fill(bubble, WHITE, 0.36 * math.sin(rise * math.pi))


def tuft(c: Canvas, p: Palette, which: int, phase: float) -> None:
    brain = disc(20, 40, 16) - union(
        edge(disc(20, 40, r) | disc(14 + r, 40 - r / 2, r / 3)) for r in (4, 8, 12)
    )
    tables = union(
        oval(x, y, r, 2.4) | line([(20, 42), (x, y)], 2)
        for x, y, r in ((13, 30, 9), (26, 22, 11), (16, 14, 7))
    )
    tubes = union(
        limb([(20, 43), (x, 34), (x, y)], 4, 7) - oval(x, y - 1, 2.4, 1.2)
        for x, y in ((10, 24), (20, 13), (30, 20))
    )
    c.fill(
        [_fan(20, 42, 9, 2), brain, tables, tubes][which], (LILAC, p.rim, p.rim, LILAC)[which], 0.36
    )


def tall(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for i, length in enumerate((74, 112, 92)):
        stem = stalk((13 + 7 * i, 122), -92 + 2 * i, length, 15, phase + i / 6)
        if which:  # sea grapes
            grapes = [
                disc(x + 3 * (-1) ** k, y, 2.5) for k, (x, y) in enumerate(curve(stem)[12::5])
            ]
            c.fill(union([limb(stem, 1.4, 0.8), *grapes]), p.rim, 0.22)
        else:
            c.fill(limb(stem, 5.5, 1), WEED, 0.22)


def drift(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a lost net, with its floats
        rope = curve([(8, 16), (56, 34), (104, 30), (152, 10)])
        sheet = Polygon(
            [*rope, *curve([(152, 10), (126, 62), (84, 54), (44, 78), (8, 16)])]
        ).buffer(0)
        mesh = union(
            line([(x, 0), (x + lean, 80)], 0.7) for x in range(-80, 240, 11) for lean in (-70, 70)
        )
        c.fill(
            union([mesh & sheet, line(rope, 1.4), *(oval(*at, 4, 2.6) for at in rope[8:26:5])]),
            p.rim,
            0.2,
        )
        return
    for i, (x, y) in enumerate(((14, 50), (60, 24), (76, 60))):  # a raft of weed
        stem = stalk((x, y), -8, 70, 40, i / 3)
        leaves = [
            oval(*polar(*at, 6, 50 * (-1) ** k), 7, 2.2, 50 * (-1) ** k)
            for k, at in enumerate(stem)
        ]
        c.fill(union([limb(stem, 1.4, 0.8), *leaves]), WEED, 0.17)


def emblem(c: Canvas, p: Palette, which: int, phase: float) -> None:
    arms = [stalk((80, 82), a, 72, 24, a / 200) for a in range(-78, 282, 72)]  # a starfish
    knobs = [disc(*at, 3.6 - i / 3) for arm in arms for i, at in enumerate(arm[1:-1])]
    starfish = union(limb(arm, 36, 7) for arm in arms).buffer(6).buffer(-6)
    shade(c, starfish - union(knobs), p.rim, 0.17)


def horizon(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for top, alpha, color in (60, 0.09, LILAC), (82, 0.14, p.rim):
        heads = [
            disc(x + top, top + 16 + 9 * wave(x / 107), 15 + 7 * wave(x / 53))
            for x in range(0, SPAN, 25)
        ]
        fans = [_fan(x + top, top + 8, 16, x) for x in (12, 118, 200)]
        distance(c, union([*heads, *fans, ridge([top + 18] * 2)]), color, alpha)


def landmark(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which == 0:  # a wreck
        hull = Polygon(
            [
                (14, 100),
                (52, 104),
                (56, 116),
                (150, 116),
                *curve([(186, 98), (166, 160), (40, 170), (14, 100)]),
            ]
        ).buffer(0)
        gaps = [line([(0, y), (200, y)], 1.2) for y in (126, 137, 148)] + [
            disc(x, 131, 3.5) for x in (70, 96, 122)
        ]
        sail = Polygon([(76, 36), (132, 36), (138, 70), (124, 62), (114, 84), (100, 68), (82, 80)])
        rig = [
            line([(104, 116), (104, 16)], 3.5),
            line([(70, 33), (138, 33)], 2),
            line([(104, 18), (186, 98)], 0.8),
        ]
        shape = turn(union([hull - union(gaps), sail, *rig]), -9, (100, 150))
    elif which == 1:  # an anchor among corals
        iron = [
            line([(100, 40), (100, 148)], 8),
            line([(72, 54), (128, 54)], 7),
            ring(100, 27, 11, 5),
            arc(100, 98, 52, 20, 160, 8),
        ]
        flukes = [oval(100 + k * 49, 112, 7, 14, k * 15) for k in (-1, 1)]
        shape = union(
            [
                turn(union(iron + flukes), 16, (100, 150)),
                _fan(36, 162, 17, 5),
                _fan(170, 162, 13, 6),
            ]
        )
    else:  # a drowned temple
        flutes = union(box(x + k, 0, x + k + 1.2, 148) for x in (30, 90, 150) for k in (5, 10, 15))
        columns = (
            union(box(x, top, x + 21, 161) for x, top in ((30, 58), (90, 58), (150, 104))) - flutes
        )
        blocks = [
            box(x - 4, y, x + 25, y + 6)
            for x, y in ((30, 51), (90, 51), (30, 154), (90, 154), (150, 154))
        ]
        roof = Polygon(
            [(18, 49), (18, 38), (100, 12), (114, 17), (108, 28), (126, 36), (120, 49)]
        ) - box(0, 38, 200, 39.5)
        shape = union([columns, roof, *blocks, _fan(160, 105, 12, 4), _starfish(70, 148, 10)])
    shade(c, shape, p.rim, 0.22)


def stirring(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a sea fan
        bent = affinity.skew(
            _fan(40, 82, 20, 9) | _fan(40, 82, 15, 3), 4 * wave(phase), origin=(40, 80)
        )
        c.fill(bent, p.rim, 0.26)
        return
    arms = [
        stalk((40 + 2.4 * k, 66), 15 * k - 90, 34 - abs(k), 30, phase + k / 14)
        for k in range(-4, 5)
    ]
    anemone = [
        *(limb(arm, 3.6, 2) | disc(*arm[-1], 2.3) for arm in arms),
        limb([(40, 84), (40, 70)], 16, 22),
    ]
    shade(c, union(anemone), LILAC, 0.34)
