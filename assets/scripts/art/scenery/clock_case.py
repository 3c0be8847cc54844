"""Clockwork: dials, springs and bells. Its wheels are blunt and dull, unlike the cutters."""

from shapely import Polygon, box
from shapely.geometry.base import BaseGeometry

from chase.level.themes import Palette

from ..canvas import Canvas, Point, disc, fade, line, polar, ring, turn, union
from .strokes import curve, distance, edge, limb, oval, shade, spokes, strewn, wave


def _gear(x: float, y: float, radius: float, teeth: int, turned: float = 0) -> BaseGeometry:
    """`turned` is in pairs of teeth, after which it looks the same again."""
    profile = (0, -1), (0.14, 1), (0.44, 1), (0.58, -1)
    depth = min(3, radius / 7)
    outline = [
        polar(x, y, radius + depth * out, (i + k) * 360 / teeth)
        for i in range(teeth)
        for k, out in profile
    ]
    holes = [
        disc(*polar(x, y, radius * 0.56, i * 720 / teeth), radius * min(0.2, 2.5 / teeth))
        for i in range(teeth // 2)
    ]
    return turn(
        Polygon(outline) - union([*holes, disc(x, y, radius / 7)]), turned * 720 / teeth, (x, y)
    )


def _bell(x: float, y: float, size: float) -> BaseGeometry:
    side = curve([(0, 0), (0.42, 0), (0.4, 0.7), (0.62, 1)])
    outline = [(x + size * a, y + size * b) for a, b in [*side, *((-a, b) for a, b in side[::-1])]]
    bell = Polygon(outline).buffer(0) - box(x - size, y + size * 0.8, x + size, y + size * 0.84)
    return union(
        [bell, disc(x, y + size * 1.06, size / 9), ring(x, y - size / 12, size / 10, size / 16)]
    )


def speck(c: Canvas, p: Palette, which: int, phase: float) -> None:
    screw = disc(20, 20, 4.5) - box(14, 19.3, 26, 20.7)
    spring = line([(10 + 2.5 * i, 20 + 3 * (-1) ** i) for i in range(9)], 0.9)
    dust = union(disc(x, y, 0.9) for x, y in strewn(which, 4))
    shapes = screw, spring, _gear(20, 20, 7, 8), ring(20, 20, 4, 1) | disc(20, 20, 1.6), dust, dust
    c.fill(turn(shapes[which], 35 + 40 * which), p.rim, 0.26)


def twinkle(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:
        hand = line([(20, 20), polar(20, 20, 10, 360 * phase - 90)], 1.4)
        c.fill(union([ring(20, 20, 15, 1), spokes(20, 20, 12, 14, 12), hand]), p.rim, 0.3)
    else:
        c.fill(_gear(20, 20, 14, 10, phase), p.rim, 0.24)


def tuft(c: Canvas, p: Palette, which: int, phase: float) -> None:
    coil = union(edge(oval(20, y, 9, 2.6, -8), 1.1) for y in range(16, 41, 5))
    glass = edge(Polygon([(13, 13), (27, 13), (21, 26), (27, 39), (13, 39), (19, 26)]), 1)
    hourglass = union(
        [glass, box(10, 10, 30, 13), box(10, 38, 30, 41), Polygon([(14, 38), (20, 32), (26, 38)])]
    )
    can = union([disc(17, 41, 11), limb([(17, 31), (18, 20), (32, 10)], 4, 1)])
    c.fill(
        [_bell(20, 16, 20) | edge(box(5, 12, 35, 44), 1.4), coil, hourglass, can][which], p.rim, 0.3
    )


def tall(c: Canvas, p: Palette, which: int, phase: float) -> None:
    """Both hang from a ceiling."""
    if which:
        chain = union(
            disc(x, y + way * 6 * phase, 1.5)
            for x, way in ((11, -1), (29, 1))
            for y in range(20, 132, 6)
        )
        c.fill(
            _gear(20, 16, 11, 8, phase) | (chain & box(0, 22, 40, 120)),
            p.rim,
            0.28 * fade(c.y, 124, 70),
        )
        return
    rods = union(line([(x, 0), (x, 90)], 0.9) for x in (17.5, 20, 22.5))
    pendulum = union([rods, box(15, 46, 25, 50), disc(20, 100, 10) - ring(20, 100, 6.5, 1)])
    c.fill(turn(pendulum, 5.5 * wave(phase), (20, 0)), p.rim, 0.28)


def drift(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a musical box's drum and comb
        pins = union(disc(x + 10, y + 2, 1.3) for x, y in strewn(5, 44, 140, 42))
        comb = union(box(x, 46 + (x - 20) / 12, x + 3, 72) for x in range(20, 140, 5)) | box(
            16, 66, 144, 76
        )
        shape = union([box(16, 8, 144, 40) - pins, box(6, 21, 154, 27), comb])
    else:
        shape = union(
            [_gear(36, 42, 29, 20), _gear(83, 30, 17, 12, 0.2), _gear(124, 47, 25, 16, 0.1)]
        )
    shade(c, shape, p.rim, 0.17)


def emblem(c: Canvas, p: Palette, which: int, phase: float) -> None:
    strokes: dict[str, list[tuple[Point, ...]]] = {
        "I": [((0, 0), (0, 13))],
        "V": [((-2.4, 0), (0, 13), (2.4, 0))],
        "X": [((-2.4, 0), (2.4, 13)), ((2.4, 0), (-2.4, 13))],
    }
    parts = [
        ring(80, 80, 76, 2),
        ring(80, 80, 69, 0.8),
        spokes(80, 80, 69, 75, 60),
        ring(80, 80, 44, 0.8),
    ]
    for hour, numeral in enumerate(
        ["XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI"]
    ):
        for i, letter in enumerate(numeral):
            left = 80 + 4.6 * (i - (len(numeral) - 1) / 2)
            parts += [
                turn(line([(left + x, 17 + y) for x, y in path], 1.3), 30 * hour, (80, 80))
                for path in strokes[letter]
            ]
    for length, degrees in (36, -145), (56, -30):
        parts += [
            limb([(80, 80), polar(80, 80, length, degrees)], 4, 1),
            ring(*polar(80, 80, length * 0.68, degrees), 4, 1.6),
        ]
    c.fill(union([*parts, disc(80, 80, 5)]), p.rim, 0.22)


def horizon(c: Canvas, p: Palette, which: int, phase: float) -> None:
    for top, alpha, first in (70, 0.06, 0), (96, 0.1, 50):
        wheels = [
            _gear(first + x, top + 10, r, teeth)
            for x, r, teeth in ((0, 48, 24), (80, 30, 16), (160, 48, 24), (240, 30, 16))
        ]
        distance(c, union(wheels), p.rim, alpha)


def landmark(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which == 0:  # an orrery
        arms = [
            line([(100, y), (x, y), (x, top)], 2) | disc(x, top, r)
            for y, x, top, r in (
                (92, 134, 62, 6),
                (102, 46, 58, 9),
                (112, 178, 52, 8),
                (122, 18, 78, 5),
            )
        ]
        stand = [
            line([(100, 60), (100, 150)], 6),
            disc(100, 180, 40),
            edge(oval(178, 52, 16, 4, -20), 1.2),
            edge(oval(100, 60, 84, 24), 0.7),
        ]
        shape = union([*arms, *stand, disc(100, 48, 17)])
    elif which == 1:  # a bell in its frame
        frame = [
            line([(30, 162), (52, 22), (148, 22), (170, 162)], 6),
            line([(40, 100), (12, 162)], 3),
            line([(160, 100), (188, 162)], 3),
        ]
        shape = union([*frame, _bell(100, 40, 78)])
    else:  # a mainspring
        coil = line([polar(88, 84, 6 + i * 0.2, i * 8) for i in range(250)], 2.4)
        shape = union(
            [
                coil,
                _gear(88, 84, 68, 40) - disc(88, 84, 60),
                box(83, 79, 93, 89),
                _gear(168, 122, 19, 12),
                Polygon([(54, 161), (66, 148), (110, 148), (122, 161)]),
            ]
        )
    shade(c, shape, p.rim, 0.22)


def stirring(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:  # a balance wheel
        wheel = union(
            [
                ring(40, 40, 31, 3.5),
                spokes(40, 40, 0, 31, 3).buffer(0.7),
                spokes(40, 40, 33, 35, 12).buffer(1),
            ]
        )
        spring = line(
            [polar(40, 40, 3 + i * 0.14, i * (12 + 0.3 * wave(phase))) for i in range(130)], 0.8
        )
        c.fill(turn(wheel, 22 * wave(phase), (40, 40)) | spring, p.rim, 0.26)
    else:
        c.fill(_gear(29, 31, 24, 14, phase) | _gear(60, 57, 15, 8, 0.3 - phase), p.rim, 0.22)
