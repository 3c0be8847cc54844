"""Salvage: cranes, crates and the remains of spacecraft."""

import random

from shapely import Polygon, box
from shapely.geometry.base import BaseGeometry

from chase.level.themes import Palette

from ..canvas import Canvas, disc, line, polar, ring, star, turn, union
from .strokes import (
    SPAN,
    arc,
    curve,
    distance,
    edge,
    oval,
    ridge,
    shade,
    spokes,
    strewn,
    truss,
    wave,
)

RUST = (240, 160, 100)


def _container(x: float, y: float, degrees: float = 0) -> BaseGeometry:
    ribs = union(box(x + k, y + 4, x + k + 1.5, y + 26) for k in range(6, 66, 6))
    return turn(box(x, y, x + 70, y + 30) - ribs, degrees, (x + 35, y + 15))


def _hook(x: float, top: float, bottom: float) -> BaseGeometry:
    links = [
        edge(oval(x, y, (2.6, 0.5)[i % 2], 5), 1.3)
        for i, y in enumerate(range(round(top), round(bottom) - 18, 7))
    ]
    return union(
        [*links, box(x - 4, bottom - 22, x + 4, bottom - 14), arc(x, bottom - 7, 6, -90, 180, 2.8)]
    )


def speck(c: Canvas, p: Palette, which: int, phase: float) -> None:
    nut = star(20, 20, 5, 5, 3) - disc(20, 20, 2.2)
    bolt = box(14, 18.5, 26, 21.5) | box(12, 16, 15, 24)
    spanner = union([line([(12, 20), (26, 20)], 2.6), disc(28, 20, 4.5)]) - box(27, 18.4, 34, 21.6)
    chips = union(turn(box(x, y, x + 3.5, y + 1.6), 50 * x, (x, y)) for x, y in strewn(which, 3))
    c.fill(
        turn([nut, bolt, spanner, ring(20, 20, 3.5, 2), chips, chips][which], 50 * which - 20),
        p.rim,
        0.26,
    )


def twinkle(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a buoy
        c.fill(line([(20, 34), (20, 16)], 1) | box(16, 24, 24, 30), p.rim, 0.3)
        c.glow(disc(20, 14, 1.8), RUST, 0.2 + 0.16 * wave(phase), 3)
        return
    for i in range(5):  # a welder's sparks
        age = (phase + i * 0.37) % 1
        c.fill(
            line([polar(20, 6, r, 58 + 16 * i) for r in (26 * age, 26 * age + 4)], 1),
            RUST,
            0.45 * (1 - age),
        )


def tuft(c: Canvas, p: Palette, which: int, phase: float) -> None:
    barrel = box(12, 17, 28, 41).buffer(1) - box(0, 23, 40, 24.5) - box(0, 33, 40, 34.5)
    crate = (
        edge(box(9, 19, 31, 40), 2.4) | line([(9, 19), (31, 40)], 2) | line([(31, 19), (9, 40)], 2)
    )
    aerial = union(
        [
            line([(14, 42), (15, 24), (27, 11)], 1.4),
            *(line([(x - 4, y - 4), (x + 4, y + 4)], 1) for x, y in ((19, 20), (23, 15), (27, 11))),
        ]
    )
    valve = union(
        [
            line([(7, 42), (7, 30), (33, 30), (33, 42)], 4),
            line([(20, 30), (20, 20)], 2),
            edge(oval(20, 19, 7, 2.4), 1.3),
        ]
    )
    c.fill([barrel, crate, aerial, valve][which], (RUST, p.rim)[which % 2], 0.3)


def tall(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # it hangs from a ceiling
        c.fill(turn(_hook(20, 0, 112), 3.5 * wave(phase), (20, 0)), p.rim, 0.3)
        return
    dish = oval(20, 22, 2 + 14 * abs(wave(phase / 2)), 8)
    c.fill(
        union(
            [
                truss((20, 121), (20, 38), 11),
                box(9, 34, 31, 37),
                line([(20, 36), (20, 28)], 2),
                edge(dish, 1.4),
                disc(20, 22, 2),
            ]
        ),
        p.rim,
        0.3,
    )


def drift(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:
        shade(c, _container(10, 30, -16), RUST, 0.2)
        shade(c, _container(86, 22, 24), p.rim, 0.18)
        return
    chance = random.Random(3)  # a solar wing
    cells = [
        box(x, y, x + 10, y + 9)
        for x in range(30, 150, 11)
        for y in (20, 30, 42, 52)
        if chance.random() > (x - 70) / 130
    ]
    shade(
        c,
        turn(
            union([*cells, line([(8, 40.5), (150, 40.5)], 1.6), box(8, 34, 22, 47)]), -9, (80, 40)
        ),
        p.rim,
        0.2,
    )


def emblem(c: Canvas, p: Palette, which: int, phase: float) -> None:
    wheel = union([ring(80, 80, 62, 15) - spokes(80, 80, 50, 74, 18), ring(80, 80, 12, 9)])
    arms = [truss(polar(80, 80, 15, a), polar(80, 80, 56, a), 7) for a in (30, 120, 210, 300)]
    bite = Polygon(
        [(100, 66), (112, 44), (104, 30), (118, 0), (170, 20), (170, 72), (140, 62), (128, 76)]
    )
    shards = [
        turn(box(x, y, x + 12, y + 7), x * 9, (x, y)) for x, y in ((134, 30), (142, 48), (124, 48))
    ]
    shade(c, union([union([wheel, *arms]) - bite, *shards]), p.rim, 0.17)


def horizon(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for top, alpha in (62, 0.08), (84, 0.12):
        chance = random.Random(top)
        junk = [
            turn(box(x, y, x + 30, y + 16), chance.uniform(-40, 40), (x + 15, y))
            for x in range(0, SPAN, 16)
            for y in [top + 10 * wave(x / 160 + top)]
        ]
        x = top * 6 % 250
        crane = [
            truss((x, top + 10), (x, top - 48), 6),
            truss((x - 14, top - 44), (x + 52, top - 52), 5),
            line([(x + 48, top - 50), (x + 48, top - 24)], 1),
        ]
        distance(c, union([*junk, *crane, ridge([top + 12] * 2)]), RUST, alpha)


def landmark(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which == 0:  # a crane
        frame = [
            truss((52, 161), (52, 30), 16),
            truss((10, 44), (190, 30), 10),
            line([(12, 40), (52, 8), (150, 28)], 1),
            line([(52, 8), (52, 30)], 2.4),
        ]
        cab = box(62, 48, 86, 68) - box(72, 52, 83, 60)
        shape = union(
            [*frame, cab, box(10, 50, 30, 66), box(32, 153, 72, 161), _hook(170, 40, 116)]
        )
    elif which == 1:  # a spent rocket stage
        tank = Polygon(
            [(64, 92), (176, 92), (166, 106), (188, 114), (170, 128), (180, 146), (64, 146)]
        )
        bell = Polygon(
            [*curve([(62, 110), (40, 106), (16, 90)]), *curve([(16, 148), (40, 132), (62, 128)])]
        )
        gaps = [box(x, 0, x + 1.6, 200) for x in (26, 36, 76, 132)] + [
            box(86, y, 122, y + 3) for y in (104, 112)
        ]
        shape = turn(
            union([tank, bell, Polygon([(68, 90), (60, 62), (76, 62), (106, 90)])]) - union(gaps),
            13,
            (100, 130),
        )
    else:
        shade(c, union([_container(14, 130), _container(58, 66, -7)]), RUST, 0.22)
        shape = union([_container(88, 130), _container(34, 98), _container(128, 96, 24)])
    shade(c, shape, p.rim, 0.2)


def stirring(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a leaking pipe
        c.fill(line([(16, 84), (16, 56), (30, 46)], 8) | box(9, 66, 23, 70), RUST, 0.26)
        for i in range(4):
            age = (i + phase) / 4
            c.fill(disc(34 + 30 * age, 43 - 24 * age, 3 + 8 * age), p.rim, 0.26 * (1 - age), 1.5)
        return
    blades = union(turn(oval(56, 40, 13, 6, 25), 72 * (i + phase), (40, 40)) for i in range(5))
    case = (
        box(5, 5, 75, 75)
        - disc(40, 40, 32)
        - union(disc(x, y, 2) for x in (11, 69) for y in (11, 69))
    )
    c.fill(union([blades, case, disc(40, 40, 6)]), p.rim, 0.16)
