"""Drift: constellations, a galaxy, and the outposts of those who came before."""

import random

from shapely import Polygon, affinity, box
from shapely.geometry.base import BaseGeometry

from chase.level.themes import Palette

from ..canvas import Canvas, disc, fade, line, mix, ring, star, taper, turn, union
from .strokes import (
    arc,
    distance,
    edge,
    limb,
    oval,
    ridge,
    shade,
    spiral,
    spokes,
    strewn,
    truss,
    wave,
)

ROSE = (240, 170, 190)


def _dish(x: float, y: float, radius: float, degrees: float) -> BaseGeometry:
    bowl = disc(x, y - radius * 0.8, radius * 1.3) & box(x - radius, y, x + radius, y + radius)
    feed = line([(x - radius * 0.7, y), (x, y - radius * 0.8), (x + radius * 0.7, y)], 1)
    return turn(union([bowl, feed, disc(x, y - radius * 0.8, 1 + radius / 20)]), degrees, (x, y))


def _panel(left: float, top: float, columns: int, rows: int, side: float) -> BaseGeometry:
    corners = [(left + i * side, top + k * side) for i in range(columns) for k in range(rows)]
    return union(box(x, y, x + side - 1, y + side - 1) for x, y in corners)


def speck(c: Canvas, p: Palette, which: int, phase: float) -> None:
    points = list(strewn(which + 40, 2 + which))
    c.fill(union(disc(x, y, 1.1 - 0.1 * i) for i, (x, y) in enumerate(points)), p.rim, 0.45)
    c.fill(disc(*points[0], 2), ROSE if which % 2 else p.rim, 0.4, 2.5)


def twinkle(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for i, (x, y) in enumerate(strewn(which + 7, 3)):
        c.fill(star(x, y, 3.5 + 2 * wave(phase + i / 3), 0.7, 4), (ROSE, p.rim)[which], 0.4)


def tuft(c: Canvas, p: Palette, which: int, phase: float) -> None:
    flag = line([(14, 42), (14, 12)], 1.2) | Polygon([(15, 12), (31, 14), (30, 23), (15, 22)])
    dish = _dish(20, 25, 11, 30) | Polygon([(14, 41), (19, 28), (24, 41)])
    dome = disc(20, 41, 17) - edge(oval(20, 41, 8, 17)) - line([(0, 33), (40, 33)], 1)
    legs = line([(7, 41), (13, 30), (27, 30), (33, 41)], 1.3) | line([(24, 18), (28, 10)], 1)
    lander = union([legs, star(20, 24, 9, 9, 3) - disc(20, 23, 2.6)])
    c.fill([flag, dish, dome, lander][which], p.rim, 0.32)


def tall(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:
        cars = [box(16, y, 24, y + 9).buffer(1) for y in range(-40, 121, 40)]
        cable = union(line([(x, 0), (x, 120)], 0.8) for x in (18, 22))
        lift = affinity.translate(union(cars), 0, -40 * phase) | cable
        c.fill(
            lift | Polygon([(8, 121), (16, 108), (24, 108), (32, 121)]),
            p.rim,
            0.3 * fade(c.y, 0, 70),
        )
        return
    c.fill(truss((20, 121), (20, 58), 8) | _dish(20, 50, 15, 0), p.rim, 0.32)
    for i in range(3):
        reach = 10 * (i + phase) + 3
        c.fill(arc(20, 38, reach, -120, -60, 1), p.rim, 0.42 - reach / 80)


def drift(c: Canvas, p: Palette, which: int, phase: float) -> None:
    kite = [(12, 60), (44, 48), (72, 54), (98, 34), (122, 10), (148, 34), (126, 62), (98, 34)]
    swan = [(10, 22), (40, 14), (66, 38), (104, 46), (148, 66), (104, 46), (120, 16)]
    stars = (kite, swan)[which]
    c.fill(line(stars, 0.7) - union(disc(x, y, 5) for x, y in stars), p.rim, 0.22)
    c.glow(union(disc(x, y, 1.6) for x, y in stars), p.rim, 0.36, 2.5)


def emblem(c: Canvas, p: Palette, which: int, phase: float) -> None:
    def tilted(shape: BaseGeometry) -> BaseGeometry:
        return turn(affinity.scale(shape, 1, 0.55, origin=(80, 80)), -28, (80, 80))

    path, chance = spiral(80, 80, 8, 66, 1.25), random.Random(1)
    for degrees in 0, 180:
        arm = taper(path, (14 - i / 4 for i in range(len(path))))
        c.fill(tilted(turn(arm, degrees, (80, 80))), p.rim, 0.17, 3)
        dots = [disc(chance.gauss(x, 3), chance.gauss(y, 3), 0.8) for x, y in path * 2]
        c.fill(tilted(turn(union(dots), degrees, (80, 80))), mix(p.rim, ROSE, degrees / 180), 0.3)
    c.fill(tilted(disc(80, 80, 14)), (255, 220, 200), 0.26, 5)


def horizon(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for top, alpha in (50, 0.06), (76, 0.1):
        land = ridge(
            top + 20 * abs(wave(i / 48 + top / 9)) + 5 * wave(i / 6 + top) for i in range(24)
        )
        craters = [oval(x + top, top + 32, r, r / 4) for x, r in ((10, 20), (110, 12), (190, 26))]
        distance(
            c, land - union(one - affinity.translate(one, 0, 3) for one in craters), p.rim, alpha
        )


def landmark(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which == 0:  # a radio telescope
        legs = [truss((100 + side * 30, 162), (100 + side * 4, 100), 9) for side in (-1, 1)]
        ribs = turn(spokes(100, 10, 10, 140, 30), -28, (100, 78))
        shape = union([_dish(100, 78, 66, -28) - (ribs & oval(112, 98, 70, 30, -28)), *legs])
    elif which == 1:  # a base
        domes = [(62, 54), (142, 34)]
        panes = [edge(oval(x, 161, r * k, r)) for x, r in domes for k in (0.3, 0.7)]
        floors = [line([(0, y), (200, y)], 1) for y in (120, 134, 148)]
        shape = union(disc(x, 161, r) for x, r in domes) - union(panes + floors)
        shape |= union(
            [truss((184, 161), (184, 70), 7), _dish(184, 64, 11, 30), _panel(112, 88, 5, 2, 9)]
        )
        shape |= line([(134, 106), (134, 128)], 2)
    else:  # a rocket on its pad
        hull = oval(112, 92, 19, 84) & box(0, 0, 200, 140)
        fins = union(
            limb([(112 + k * 14, 108), (112 + k * 36, 128), (112 + k * 34, 160)], 14, 2)
            for k in (-1, 1)
        )
        marks = [ring(112, y, 6, 2) for y in (58, 80)] + [
            box(0, y, 200, y + 1.5) for y in (36, 100)
        ]
        arms = [truss((62, y), (95, y), 6) for y in (48, 92)]
        shape = union([(hull | fins) - union(marks), truss((56, 161), (56, 22), 14), *arms])
    shade(c, shape, p.rim, 0.21)


def stirring(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a pulsar
        for i in range(3):
            reach = 12 * (i + phase) + 3
            waves = arc(40, 40, reach, -70, -30, 1.2) | arc(40, 40, reach, 110, 150, 1.2)
            c.fill(waves, ROSE, 0.45 - reach / 90)
        c.fill(disc(40, 40, 2) | edge(oval(40, 40, 14, 4, 40), 0.8), ROSE, 0.4)
        return
    wings = union([_panel(7, 34, 4, 2, 6), _panel(50, 34, 4, 2, 6), line([(30, 40), (50, 40)], 1)])
    satellite = union([wings, box(35, 33, 45, 49), _dish(40, 28, 7, 0)])
    c.fill(turn(satellite, 4 * wave(phase) - 20, (40, 40)), p.rim, 0.28)
