"""Trench: tube worms, smokers, bones and things that sank."""

import math
import random

from shapely import Polygon, box
from shapely.geometry.base import BaseGeometry

from chase.level.themes import Palette

from ..canvas import Canvas, disc, line, mix, ring, turn, union
from .strokes import (
    SPAN,
    curve,
    distance,
    edge,
    limb,
    oval,
    shade,
    spiral,
    stalk,
    strewn,
    wave,
)

PALE, SULPHUR = (140, 180, 240), (190, 220, 110)


def _worms(foot: tuple[float, float], count: int, length: float, phase: float) -> BaseGeometry:
    stems = [
        stalk(
            (foot[0] + 4 * k, foot[1]),
            8 * k - 90,
            length * (0.85 + 0.15 * wave(k * 0.37)),
            14,
            phase + k / 7,
        )
        for k in (i - (count - 1) / 2 for i in range(count))
    ]
    return union(limb(stem[:-1], 2.2, 2.8) | oval(*stem[-1], 2.4, 3.6) for stem in stems)


def _smoke(c: Canvas, x: float, y: float, height: float, phase: float) -> None:
    for i in range(5):
        rise = (i + phase) / 5
        puff = disc(x + 4 * rise * wave(rise * 1.5), y - height * rise, 3 + 8 * rise)
        c.fill(puff, mix(SULPHUR, PALE, rise), 0.24 * (1 - rise), 1.5)


def _chimney(x: float, top: float, foot: float, girth: float) -> BaseGeometry:
    levels = range(round(top), round(foot) + 9, 8)
    return union(
        box(x - w, y, x + w, y + 6).buffer(0.6)
        for y in levels
        for w in [3 + girth * (y - top) / (foot - top) + 1.3 * wave(y / 19)]
    )


def speck(c: Canvas, p: Palette, which: int, phase: float) -> None:
    flakes = [
        oval(x, y, 0.7 + i % 3 * 0.4, 0.7, 60 * i)
        for i, (x, y) in enumerate(strewn(which + 60, 2 + which))
    ]
    c.fill(union(flakes), PALE, 0.36)


def twinkle(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for i, (x, y) in enumerate(strewn(which + 11, 4)):
        c.glow(disc(x, y, 0.9), (PALE, p.accent)[which], 0.18 + 0.16 * wave(phase + i / 4), 2)


def tuft(c: Canvas, p: Palette, which: int, phase: float) -> None:
    barbs = [
        line([(20 - w, y - 3), (20, y), (20 + w, y - 3)], 1.2)
        for y, w in ((12, 3), (17, 6), (22, 8), (27, 7), (32, 4))
    ]
    vase = limb([(18, 42), (17, 26), (23, 13)], 5, 14)
    weave = union(
        line([(x, 0), (x + lean, 40)], 0.8) for x in range(-40, 80, 5) for lean in (-36, 36)
    )
    ribs = union(
        limb([(x, 42), (x - 5, 42 - h * 0.6), (x + 5, 42 - h)], 3, 1.4)
        for x, h in ((11, 18), (20, 26), (29, 21))
    )
    shapes = (
        _worms((20, 42), 4, 30, 0),
        union([line([(20, 42), (20, 9)], 1.3), *barbs]),
        (weave & vase) | edge(vase),
        ribs,
    )
    c.fill(shapes[which], PALE, 0.3)


def tall(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a sea lily
        stem = stalk((20, 122), -90, 90, 9, phase)
        arms = [
            limb(stalk(stem[-1], 19 * k - 90, 22, 24, phase + k / 9), 1.8, 0.6)
            for k in range(-2, 3)
        ]
        c.fill(union([*arms, *(disc(*at, 1.5) for at in curve(stem)[::2])]), PALE, 0.3)
    else:
        shade(c, _chimney(20, 68, 120, 11), PALE, 0.24)
        _smoke(c, 20, 66, 56, phase)


def drift(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a slack chain
        path = [(x, 12 + 50 * math.sin(x * math.pi / 170)) for x in range(10, 155, 9)]
        links = [
            edge(oval(x, y, 6.5, (3.6, 0.8)[i % 2], 44 * math.cos(x * math.pi / 170)), 1.5)
            for i, (x, y) in enumerate(path)
        ]
        c.fill(union(links), PALE, 0.2)
        return
    stem = curve([(8, 30), (44, 4), (84, 50), (122, 14), (152, 26)])  # a siphonophore
    threads = [
        line(stalk(at, 92, 16 + 7 * (i % 3), 24, i / 5), 0.6) for i, at in enumerate(stem[5:-5:2])
    ]
    c.fill(union([line(stem, 1), *threads, *(disc(*at, 1.9) for at in stem[5:-5:2])]), PALE, 0.22)


def emblem(c: Canvas, p: Palette, which: int, phase: float) -> None:
    inner, outer = (spiral(72, 88, radius / 20, radius, 4) for radius in (36, 74))  # an ammonite
    for i in range(0, len(outer) - 2, 2):
        chamber = Polygon(inner[i : i + 3] + outer[i : i + 3][::-1]).buffer(-0.6 - i / 90)
        c.fill(chamber.buffer(i / 90), PALE, 0.15)


def horizon(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for top, alpha in (40, 0.05), (68, 0.08):
        chance = random.Random(top)
        tops = [top + 18 * wave(x / 160 + top) + chance.uniform(-9, 9) for x in range(0, SPAN, 16)]
        distance(
            c,
            union(
                Polygon([(16 * i, y + 3), (16 * i + 15, y), (16 * i + 15, 130), (16 * i, 130)])
                for i, y in enumerate(tops)
            ),
            PALE,
            alpha,
        )


def landmark(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which == 0:  # a whale's bones
        spine = curve([(62, 112), (96, 84), (150, 104), (194, 156)])
        ribs = [
            limb([(x, y + 4), (x + 13, (y + 160) / 2), (x - 2, 162)], 4.5, 1.6)
            for x, y in spine[7:22:2]
        ]
        skull = limb([(54, 120), (32, 128), (8, 150)], 26, 5) - disc(50, 122, 4.5)
        shape = union(
            [
                *ribs,
                skull,
                limb([(58, 140), (34, 158), (6, 158)], 6, 2),
                *(oval(*at, 2.6, 6, 3 * i - 40) for i, at in enumerate(spine[3:-1])),
            ]
        )
    elif which == 1:  # a submarine
        hull = union(
            [
                limb([(40, 118), (120, 118)], 46, 44),
                limb([(120, 118), (178, 118)], 44, 10),
                box(66, 72, 96, 100).buffer(5),
                oval(178, 118, 6, 24),
            ]
        )
        gaps = [ring(x, 116, 6, 2.4) for x in (46, 72, 98)] + [
            box(x, 0, x + 1.5, 200) for x in (28, 118, 150)
        ]
        shape = turn(
            union([hull - union(gaps), line([(84, 70), (84, 46), (74, 46)], 3)]), -17, (100, 124)
        )
    else:  # a field of smokers
        stacks = [
            _chimney(x, top, 160, girth)
            for x, top, girth in ((48, 92, 14), (98, 52, 22), (150, 110, 13))
        ]
        shape = union([*stacks, _worms((20, 162), 4, 30, 0), _worms((178, 162), 5, 36, 0.4)])
        for x, y in (48, 90), (98, 50), (150, 108):
            _smoke(c, x, y, 40, 0.3)
    shade(c, shape, PALE, 0.2)


def stirring(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:
        shade(c, _chimney(40, 60, 80, 18), PALE, 0.24)
        _smoke(c, 40, 58, 48, phase)
    else:
        shade(c, _worms((40, 82), 7, 62, phase), mix(PALE, SULPHUR, 0.3), 0.3)
