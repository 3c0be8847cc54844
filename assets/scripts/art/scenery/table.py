"""Break: chalk, stitching and ornament printed on the cloth."""

from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from chase.level.themes import Palette

from ..canvas import Canvas, disc, fade, line, polar, star, taper, union
from .strokes import SPAN, arc, spokes, strewn, wave

CHALK = (170, 225, 205)


def _diamond(x: float, y: float, size: float) -> BaseGeometry:
    return Polygon([(x, y - size), (x + size * 0.65, y), (x, y + size), (x - size * 0.65, y)])


def _leaf(x: float, y: float, length: float, degrees: float) -> BaseGeometry:
    points = [polar(x, y, length * share, degrees) for share in (0.1, 0.5, 0.7, 1)]
    return taper(points, (0.4, length / 4.5, length / 4.2, 0.4))


def speck(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which < 3:
        c.fill(_diamond(20, 20, 3 + which), p.rim, 0.18)
    else:
        for x, y in strewn(which, which - 2):
            c.fill(line([(x - 3, y + 1), (x + 3, y - which + 3)], 0.9), CHALK, 0.14)


def twinkle(c: Canvas, p: Palette, which: int, phase: float) -> None:
    c.fill(star(20, 20, 5 + which, 1.2, 4), p.rim, 0.24 + 0.14 * wave(phase + which / 2))


def tuft(c: Canvas, p: Palette, which: int, phase: float) -> None:
    fan = union(_leaf(20, 40, 22 - abs(a) / 10, a - 90) for a in range(-64, 65, 32))
    shell = union(arc(20, 40, r, 180, 360, 1) for r in (6, 11, 16))
    rays = spokes(20, 40, 7, 17, 16) | disc(20, 40, 3.5)
    trio = union([_diamond(20, 30, 6), _diamond(9, 33, 3), _diamond(31, 33, 3)])
    c.fill([fan, shell, rays, trio][which], p.rim, 0.17)


def tall(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:
        shape = union(_diamond(20, 106 - i * 19, 8.5 - i * 1.2) for i in range(5))
    else:
        leaves = [_leaf(20, 116 - i * 12, 19 - i, a) for i in range(8) for a in (-125, -55)]
        shape = union([line([(20, 122), (20, 28)], 1), _leaf(20, 30, 14, -90), *leaves])
    c.fill(shape, p.rim, 0.13 + 0.06 * fade(abs((c.y + phase * 120) % 120 - 60), 40, 0))


def drift(c: Canvas, p: Palette, which: int, phase: float) -> None:
    if which:
        curl = [polar(112, 34, 13 * 0.965**i, 90 - i * 12) for i in range(48)]
        half = union([line([(88, 42), (100, 46), *curl], 1.1), _leaf(116, 47, 34, -8)])
        flourish = half | affinity.scale(half, -1, 1, origin=(80, 40)) | _diamond(80, 40, 9)
        c.fill(flourish, p.rim, 0.16)
    else:
        # Someone has worked out a bank shot.
        path = line([(14, 16), (80, 66), (146, 16)], 1) | line([(138, 17), (146, 16), (143, 24)], 1)
        angles = arc(80, 66, 20, 180, 217, 1) | arc(80, 66, 20, 323, 360, 1)
        c.fill(union([path, angles, line([(44, 66), (116, 66)], 1)]), CHALK, 0.13)


def emblem(c: Canvas, p: Palette, which: int, phase: float) -> None:
    """The club's crest: crossed cues in a wreath."""
    wreath = [arc(80, 78, 58, 96, 236, 1)]
    for degrees in range(102, 240, 12):
        x, y = polar(80, 78, 58, degrees)
        wreath += [_leaf(x, y, 18, degrees + 90 + side) for side in (-28, 38)]
    half = union([*wreath, taper([(50, 112), (114, 38)], (3.6, 1.2))])
    crest = half | affinity.scale(half, -1, 1, origin=(80, 80))
    c.fill(union([crest, _diamond(80, 44, 10), _diamond(80, 108, 6)]), p.rim, 0.13)


def horizon(c: Canvas, p: Palette, which: int, phase: float) -> None:
    """A border of fans, since a table has no distance."""
    for row, y in enumerate((60, 80, 100)):
        centres = range(-40 * (row % 2), SPAN + 41, 80)
        fans = union(arc(x, y, r, 180, 360, 1) for x in centres for r in (16, 24, 32, 40))
        front = union(disc(x + 40, y + 20, 40) for x in range(centres[0] - 80, SPAN + 41, 80))
        c.fill(fans - front, p.rim, 0.1 * fade(c.y, 110, 30))
