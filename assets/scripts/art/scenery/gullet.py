"""Maw: villi, veins, and what was swallowed. All of it is blunt, unlike the teeth."""

import math
import random

from shapely import Polygon, affinity, box
from shapely.geometry.base import BaseGeometry

from chase.level.themes import Palette

from ..canvas import Canvas, disc, fade, line, polar, ring, turn, union
from .strokes import (
    SPAN,
    arc,
    branches,
    curve,
    distance,
    edge,
    limb,
    oval,
    shade,
    spokes,
    stalk,
    strewn,
    wave,
)

BONE = (236, 214, 190)


def _bone(start: tuple[float, float], end: tuple[float, float], girth: float) -> BaseGeometry:
    across = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) + 90
    knobs = [
        disc(*polar(*at, girth * k, across), girth * 0.75)
        for at in (start, end)
        for k in (-0.6, 0.6)
    ]
    return union([line([start, end], girth), *knobs])


def _villi(x: float, y: float, count: int, length: float, phase: float) -> BaseGeometry:
    places = [i - (count - 1) / 2 for i in range(count)]
    stems = [
        stalk((x + 7 * k, y), 9 * k - 90, length * (0.8 + 0.2 * wave(k * 0.37)), 24, phase + k / 8)
        for k in places
    ]
    return union(limb(stem, 3.5, 6.5) for stem in stems)


def speck(c: Canvas, p: Palette, which: int, phase: float) -> None:
    cells = [
        oval(x, y, 4.4 - i, 3.2 - i * 0.7, 70 * x)
        for i, (x, y) in enumerate(strewn(which + 30, 1 + which % 3))
    ]
    c.fill(union(cell - cell.buffer(-1.3) if which > 2 else cell for cell in cells), p.rim, 0.2)


def twinkle(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a drip, from a ceiling
        y = 8 + 30 * phase**2
        c.fill(oval(20, 0, 6, 4) | limb([(20, y - 6), (20, y)], 1, 4.4), p.rim, 0.32)
        return
    for i, (x, y) in enumerate(strewn(4, 3)):
        c.fill(ring(x, y, 3 + 1.2 * wave(phase + i / 3), 1), p.rim, 0.28)


def tuft(c: Canvas, p: Palette, which: int, phase: float) -> None:
    polyps = union(
        limb([(20, 42), (x, 34), (x, y)], 2.4, 1.4) | (disc(x, y, r) - disc(x - 1, y - 1, r / 3))
        for x, y, r in ((10, 26, 4), (20, 15, 5.5), (30, 24, 4.5))
    )
    blisters = union(
        disc(x, 40, r) - oval(x - r / 3, 40 - r * 0.6, r / 4, r / 7, -30)
        for x, r in ((14, 12), (31, 7))
    )
    bones = _bone((14, 42), (26, 17), 3.4) | _bone((9, 30), (31, 39), 2.6)
    c.fill(
        [_villi(20, 43, 3, 30, 0.2), polyps, blisters, bones][which],
        BONE if which == 3 else p.rim,
        0.28,
    )


def tall(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a strand, from a ceiling
        beads = [oval(20, y, 2 + y / 60, 3 + y / 40) for y in (36 * (i + phase) for i in range(3))]
        c.fill(
            union([limb([(20, 0), (20, 112)], 2.4, 0.6), oval(20, 0, 9, 6), *beads]),
            p.rim,
            0.3 * fade(c.y, 118, 70),
        )
        return
    stem = stalk((20, 124), -90, 106, 20, phase)
    shade(
        c,
        (limb(stem, 13, 4) | disc(*stem[-1], 4.5))
        - union(disc(*at, 2.6 - i / 4) for i, at in enumerate(stem[1:-1])),
        p.rim,
        0.3,
    )


def drift(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a web of sinew
        ends = (
            (8, 10, 152, 30),
            (6, 44, 120, 6),
            (30, 74, 154, 52),
            (52, 4, 96, 76),
            (14, 66, 150, 10),
        )
        cords = [limb([(x, y), (80, 52), (to_x, to_y)], 3, 1.4) for x, y, to_x, to_y in ends]
        c.fill(union(cords).buffer(2).buffer(-2), p.rim, 0.2 * fade(abs(c.x - 80), 78, 40))
    else:
        veins = union(branches((6, 42), -2, 44, 4, random.Random(8)))
        c.fill(
            affinity.scale(veins, 1, 0.5, origin=(0, 42)).buffer(0.4), p.rim, 0.2 * fade(c.x, 0, 30)
        )


def emblem(c: Canvas, p: Palette, which: int, phase: float) -> None:
    lids = disc(80, 126, 86) & disc(80, 34, 86)  # an eye
    iris = (disc(80, 80, 33) - oval(80, 80, 7, 29)) - spokes(80, 80, 18, 30, 28)
    folds = [arc(80, 126, r, -140, -40, 2) | arc(80, 34, r, 48, 132, 2) for r in (94, 103)]
    shade(c, union([lids - disc(80, 80, 36), *folds]), p.rim, 0.14)
    c.fill(iris, p.rim, 0.22)


def horizon(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for top, alpha in (40, 0.06), (68, 0.1):
        fingers = [
            limb(
                [
                    (x, 130),
                    (x + 7 * wave(x / 80), top + 16 * wave(x / 160 + top) + 6 * wave(x / 53.3)),
                ],
                11,
                16,
            )
            for x in range(0, SPAN, 20)
        ]
        distance(c, affinity.translate(union(fingers), top / 3), p.rim, alpha)


def landmark(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which == 0:  # a cage of ribs
        ribs = [
            limb(
                [
                    (100 + k * w * 0.8, 164),
                    (100 + k * w * 1.2, 160 - h * 0.7),
                    (100 + k * 7, 160 - h),
                ],
                w / 9,
                w / 14,
            )
            for k in (-1, 1)
            for w, h in ((88, 142), (64, 108), (44, 76), (26, 46))
        ]
        shape = union([*ribs, *(oval(100, 160 - h, h / 14, h / 18) for h in (142, 108, 76, 46))])
    elif which == 1:  # a skull
        skull = (
            union(
                [
                    oval(126, 112, 52, 44),
                    limb([(110, 124), (30, 134)], 50, 28),
                    limb([(150, 84), (186, 56), (164, 18)], 22, 5),
                ]
            )
            .buffer(5)
            .buffer(-5)
        )
        holes = [
            oval(116, 106, 17, 14, -20),
            oval(38, 128, 7, 3.5, -15),
            line([(140, 70), (136, 86), (146, 96), (142, 106)], 1.4),
            line(curve([(16, 141), (80, 138), (140, 144)]), 2),
        ]
        shape = union([skull - union(holes), _bone((150, 158), (190, 146), 5)])
    else:  # a lighthouse, swallowed whole
        tower = (
            Polygon([(78, 170), (88, 58), (112, 58), (122, 170)])
            - union(box(0, y, 200, y + 2) for y in (82, 108, 134))
            - box(97, 90, 103, 101)
        )
        top = [
            box(80, 52, 120, 57),
            edge(box(90, 34, 110, 52), 2),
            Polygon([(85, 33), (100, 16), (115, 33)]),
            disc(100, 43, 4),
        ]
        shape = turn(union([tower, *top]), 24, (90, 160))
        shade(c, _villi(44, 163, 5, 52, 0) | _villi(146, 163, 4, 44, 0.5), p.rim, 0.24)
    shade(c, shape, BONE, 0.19)


def stirring(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a sac that breathes
        size = 20 + 2.5 * wave(phase)
        sac = oval(40, 74 - size * 1.2, size, size * 1.2) | limb([(40, 84), (40, 66)], 20, 10)
        shade(
            c,
            sac - union(edge(oval(40, 74 - size * 1.2, size * k, size * 1.2)) for k in (0.3, 0.7)),
            p.rim,
            0.26,
        )
    else:
        shade(c, _villi(40, 84, 5, 60, phase), p.rim, 0.28)
