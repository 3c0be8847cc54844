"""Medals that differ in outline and in mark, so that colour is never needed to tell them apart."""

from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from .canvas import BLACK, WHITE, Canvas, Color, disc, fade, mix, polar, star, union

MID = 64


def _chevrons(*heights: float) -> BaseGeometry:
    outline = [(0, -12), (20, 3), (20, 15), (0, 0), (-20, 15), (-20, 3)]
    return union(Polygon([(MID + x, MID + y + up) for x, y in outline]) for up in heights)


def _medal(outline: BaseGeometry, face: BaseGeometry, mark: BaseGeometry, metal: Color) -> Canvas:
    c = Canvas(2 * MID, 2 * MID, 2)
    # Squaring deepens the hue, where adding black would turn gold olive.
    shine, shade = mix(metal, WHITE, 0.65), [part * part / 350 for part in metal]
    slant = c.y + 0.5 * (c.x - MID)
    c.fill(outline, metal, 0.4, 2.5)
    c.fill(outline, shine)
    c.fill(outline, metal, fade(slant, 30, 120))
    c.fill(outline.buffer(-2), metal)
    c.fill(outline.buffer(-2), shade, 0.8 * fade(slant, 40, 130))
    c.fill(face.buffer(1.5), shine, fade(slant, 0, 110))
    c.fill(face, mix(shade, BLACK, 0.62))
    c.fill(face, shade, fade(slant, 10, 130))
    c.fill(affinity.translate(mark, 1, 2.5), BLACK, 0.5, 1.5)
    c.fill(mark, shine)
    c.fill(mark, metal, fade(c.x, MID - 0.3, MID + 0.3))
    return c


def ace() -> Canvas:
    diamond = Polygon([polar(MID, MID, 58, 90 * i) for i in range(4)]).buffer(4)
    dart = Polygon([(MID + x, MID + y) for x, y in ((0, -28), (19, 17), (0, 7), (-19, 17))])
    return _medal(diamond, diamond.buffer(-10), dart, (56, 224, 178))


def gold() -> Canvas:
    sun = star(MID, MID, 62, 46, 10).buffer(-1.5).buffer(1.5)
    return _medal(sun, disc(MID, MID, 37), star(MID, MID + 1, 30, 13, 5), (255, 200, 64))


def silver() -> Canvas:
    hexagon = Polygon([polar(MID, MID, 53, 30 + 60 * i) for i in range(6)]).buffer(4)
    return _medal(hexagon, hexagon.buffer(-12), _chevrons(-11, 7), (184, 200, 222))


def bronze() -> Canvas:
    return _medal(disc(MID, MID, 48), disc(MID, MID, 36), _chevrons(-3), (214, 128, 72))
