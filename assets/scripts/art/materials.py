"""What each world's walls are made of. Variants 1 to 4 are quiet; 5 to 8 carry a feature."""

from collections.abc import Callable

import numpy as np
from shapely import Polygon, box

from chase.level.themes import Palette
from chase.level.vocabulary import Theme

from .canvas import (
    BLACK,
    TILE,
    WHITE,
    Field,
    cycle,
    disc,
    fade,
    line,
    mix,
    polar,
    star,
    under,
    union,
)
from .surface import Surface


def fortress(s: Surface, p: Palette) -> None:
    """Riveted panels inside a bevelled frame with running lights."""
    steel = (43, 55, 82)  # greyer and lighter than any part of the sky
    dark, pale = mix(steel, p.deep, 0.65), mix(steel, p.rim, 0.26)
    s.paint(1, steel)
    inset = np.minimum(np.abs(cycle(s.x, TILE)), np.abs(cycle(s.y, TILE)))
    s.paint(under(inset, 0.5) * 0.8, dark)
    s.paint(under(np.abs(s.y - 1), 0.4) * 0.3, pale)
    if s.variant in (1, 3):
        s.paint(under(-inset, -0.5) * 0.22, pale if s.variant == 1 else dark)
    if s.variant in (1, 2):
        s.fill(union(disc(x, y, 0.9) for x in (6, 34) for y in (6, 34)), pale)
    if s.variant == 4:
        s.fill(line([(0, 26), (14, 26), (26, 14), (40, 14)], 1), dark, 0.8)
    if s.variant == 5:
        s.fill(union(line([(11, y), (29, y)], 2.2) for y in (13, 18, 23, 28)), dark)
    if s.variant in (6, 7):
        for i, x in enumerate((9, 18, 27)):
            s.fill(box(x - 1, 15, x + 5, 25), dark)
            if (i + s.variant) % 3:
                s.glow(box(x, 16, x + 4, 24), (255, 206, 140), 0.36, 2)
    if s.variant == 8:
        s.fill(box(13, 13, 27, 27).buffer(4, quad_segs=1).boundary.buffer(0.6), pale, 0.8)
        s.fill(line([(16, 20), (24, 20)], 2), dark)
    s.shadow(9, 0.4)
    s.bevel(s.band(-9, 10), mix(p.wall, p.rim, 0.3), 0.25)
    s.paint(s.band(9.2, 10) * 0.35, p.rim)
    along, down = s.studs(5.8)
    lamp = np.hypot(np.maximum(np.abs(along) - 2.5, 0), down)
    s.paint(under(lamp, 1.8) * 0.6, dark)
    s.paint(under(lamp, 0.8) * 0.8, p.accent)
    s.rim(mix(p.rim, p.accent, 0.3), 0.5)


def reef(s: Surface, p: Palette) -> None:
    """Cobbled rock under a scalloped crust of glowing polyps."""
    # Stones that cross the cell's sides are the same in every variant.
    stones = [(2.0, 3.0), (21.0, -2.0), (-3.0, 22.0)]
    stones = [(x + dx, y + dy) for x, y in stones for dx in (0, 40) for dy in (0, 40)]
    middle = [(19.0, 20.0)], [(15.0, 17.0), (24.0, 24.0)], [(24.0, 16.0), (16.0, 24.0)]
    gaps = np.sort([np.hypot(s.x - x, s.y - y) for x, y in stones + middle[s.variant % 3]], axis=0)
    swell = -np.log(np.exp((gaps[0] - gaps[1:4]) / 2.5).sum(axis=0)) * 2.5
    rock = (26, 36, 66)  # bluer than the water, so that an island never reads as a pool
    s.paint(1, mix(rock, BLACK, 0.55))
    s.paint(under(-swell, -1.4), mix(rock, BLACK, 0.2))
    s.paint(under(-swell, -6) * 0.6, rock)
    if s.variant in (5, 6, 7):
        for _ in range(s.variant - 3):
            x, y = s.chance.uniform(11, 29), s.chance.uniform(11, 29)
            s.glow(disc(x, y, s.chance.uniform(0.8, 1.7)), p.rim, 0.4, 2.5)
    if s.variant == 8:
        s.fill(line([polar(19, 20, 0.9 * 1.06**i, i * 22) for i in range(38)], 1), p.rim, 0.3)
    s.shadow(8, 0.3)
    scallop = 8 + 3 * np.abs(np.sin(s.along * np.pi * 3 / TILE))
    scallop += 2 * np.sin(s.along * np.pi / TILE) ** 2 * (1, -0.6, 0.2)[s.variant % 3]
    s.bevel(s.band(-9, scallop), mix(p.wall, p.rim, 0.14), 0.25)
    s.bevel(s.band(-9, 4 + 2 * np.abs(np.cos(s.along * np.pi / 10))), mix(p.wall, p.rim, 0.36), 0.2)
    polyp = np.hypot(*s.studs(8, TILE / 3))
    s.paint(under(polyp, 0.9) * (0.55, 0.2, 0.8)[s.variant % 3], p.accent)
    s.rim(mix(p.rim, p.accent, 0.3), 0.45)


def circuit(s: Surface, p: Palette) -> None:
    """A circuit board inside two neon tubes."""
    board, trace = mix(p.wall, BLACK, 0.62), mix(p.wall, p.rim, 0.06)
    routes = [
        [[(0, 20), (10, 20), (20, 30), (20, 40)], [(20, 0), (20, 10), (30, 20), (40, 20)]],
        [[(0, 20), (10, 20), (20, 10), (20, 0)], [(40, 20), (30, 20), (20, 30), (20, 40)]],
        [[(0, 20), (40, 20)], [(20, 0), (20, 10)], [(20, 40), (20, 30)]],
        [[(20, 0), (20, 40)], [(0, 20), (10, 20)], [(40, 20), (30, 20)]],
        [[(0, 20), (10, 20), (20, 10), (20, 0)], [(40, 20), (29, 20)], [(20, 40), (20, 29)]],
    ]
    s.paint(1, board)
    if 0 < s.variant < 5:
        s.fill(union(line(route, 1.4) for route in routes[s.variant]), trace)
        for x, y in (route[-1] for route in routes[s.variant] if len(route) == 2):
            if x % TILE and y % TILE:
                s.fill(disc(x, y, 2.8), trace)
                s.fill(disc(x, y, 1.3), board)
    elif s.variant:
        s.fill(line([(0, 20), (40, 20)], 1.4) | line([(20, 0), (20, 40)], 1.4), trace)
        pins = [box(9, at - 0.7, 31, at + 0.7) | box(at - 0.7, 9, at + 0.7, 31) for at in (16, 24)]
        s.fill(union([*pins, box(12, 12, 28, 28)]) if s.variant % 2 else disc(20, 20, 6), trace)
        s.fill(box(13.4, 13.4, 26.6, 26.6) if s.variant % 2 else disc(20, 20, 4.6), board)
        s.glow(disc(20, 20, 1.7), p.accent if s.variant < 7 else p.rim, 0.55, 3)
    else:
        s.paint(s.mask(union(line(route, 1.4) for route in routes[0])), trace)
    s.paint(s.band(-9, 13), board)
    s.paint(s.band(-9, 9), mix(p.wall, p.rim, 0.08))
    inner = (128, 110, 255)
    s.paint(fade(np.abs(s.depth - 9), 6, -1) ** 2 * 0.35, inner)
    s.paint(s.band(8.4, 9.7) * 0.9, inner)
    s.rim(p.rim, 0.7, 2.2)


def rails(s: Surface, p: Palette) -> None:
    """A cloth cushion, a polished rail with sights, and planks behind."""
    s.paint(1, (56, 31, 24))
    swirl = np.sin(s.x * np.pi / TILE) ** 2 * np.sin(s.y * np.pi / 20) * s.chance.uniform(-2.5, 2.5)
    rows = s.y + 0.7 * np.sin(s.x * np.pi / 20 + s.y // 20 * 2) + swirl
    s.paint(fade(np.sin(rows * np.pi / 2.5) * np.cos(rows * np.pi / 9), 0.1, 0.9) * 0.14, BLACK)
    s.paint(under(np.abs(cycle(s.y, 20)), 0.5) * 0.45, BLACK)
    s.paint(under(np.abs(cycle(s.y, 20, 1)), 0.4) * 0.06, p.rim)
    if s.variant in (3, 4, 5, 6):
        x, y = s.chance.uniform(12, 28), 20 * (s.variant % 2)
        s.fill(box(x - 0.5, y, x + 0.5, y + 20), BLACK, 0.45)
        s.fill(union(disc(x + a, y + b, 0.7) for a in (-4, 4) for b in (6, 14)), p.rim, 0.25)
    if s.variant > 6:
        knot = np.hypot((s.x - 20) / 2.2, s.y - (10 if s.variant == 7 else 30))
        s.paint(under(knot, 4.4) * fade(np.cos(knot * 3), -0.5, 1) * 0.3, BLACK)
    s.shadow(13, 0.6)
    s.bevel(s.band(-9, 14.5), (122, 60, 32), 0.16)
    s.paint(fade(np.abs(s.depth - 8), 3, 0) * 0.16, p.rim)
    along, down = s.studs(10.2)
    s.paint(under(np.abs(along) * 0.62 + np.abs(down), 2) * 0.85, (246, 232, 200))
    s.bevel(s.band(-9, 5), (22, 116, 82), 0.3)
    s.paint(s.band(5, 6.1), p.rim)
    s.rim((84, 206, 150), 0.15, 1.3)


def crystal(s: Surface, p: Palette) -> None:
    """Cut facets behind a frosted bevel."""
    s.paint(1, (36, 56, 98))
    # Four facets meet at a point that moves; those on the cell's corners stay put.
    heart = (20 + s.chance.uniform(-8, 8), 20 + s.chance.uniform(-8, 8)) if s.variant else (20, 20)
    tips = [(20, 0), (40, 20), (20, 40), (0, 20)]
    for i, shade in enumerate((0.02, -0.17, -0.07, 0.05)):
        shade += s.chance.uniform(-0.05, 0.06)
        facet = Polygon([heart, tips[i], tips[(i + 1) % 4]])
        s.fill(facet, p.rim if shade > 0 else BLACK, abs(shade))
    cuts = np.abs(np.abs(s.x - 20) + np.abs(s.y - 20) - 20)
    s.paint(under(cuts, 0.45) * 0.1, p.rim)
    if s.variant > 5:
        s.glow(star(heart[0], heart[1], s.variant - 1, 1, 4), p.accent, 0.45, 2)
    frost = 10.5 + np.abs(cycle(s.along, 10)) * (0.6 + 0.4 * np.sin(s.along * np.pi / TILE) ** 2)
    s.paint(s.band(-9, frost) * 0.17, p.accent)
    s.bevel(s.band(-9, 7.5), mix(p.wall, (150, 196, 250), 0.4), 0.42)
    s.paint(s.band(7, 7.8) * 0.45, p.rim)
    glint = np.abs(cycle(s.x + 0.5 * s.y, 20, 6))
    s.paint(s.band(-9, 7) * under(glint, 1.6) * 0.1 * (s.variant % 3), WHITE)
    s.rim(mix(p.rim, WHITE, 0.2), 0.3, 1.5)


def armour(s: Surface, p: Palette) -> None:
    """Six-sided plates, scorched and split, with heat behind a toothed edge."""
    steel, ember = mix(p.wall, (52, 54, 68), 0.7), (255, 112, 48)

    def hexagon(x: Field, y: Field) -> Field:
        slant = (np.abs(x) + np.abs(y) * 2 / 3 - 40 / 3) * 0.83
        return np.asarray(np.maximum(np.abs(y) - 10, slant))

    # A plate in the middle of the cell, and parts of its neighbours round it.
    middle = hexagon(s.x - 20, s.y - 20)
    column = hexagon(s.x - 20, cycle(s.y, 20))
    plates = np.minimum(column, hexagon(cycle(s.x, TILE), cycle(s.y, 20, 10)))
    s.paint(1, mix(steel, BLACK, 0.7))
    s.paint(under(plates, -0.7), mix(steel, BLACK, 0.22))
    s.paint(under(plates, -2), mix(steel, BLACK, 0.34))
    if s.variant in (1, 2):
        s.paint(under(middle, -2) * 0.45, steel if s.variant == 1 else mix(steel, BLACK, 0.7))
    if s.variant == 3:
        s.fill(disc(13, 20, 1) | disc(27, 20, 1), mix(steel, WHITE, 0.1))
    if s.variant in (4, 7):
        s.fill(disc(20, s.chance.uniform(17, 23), 8), BLACK, 0.4, 4)
    if s.variant in (5, 6):
        # A plate is gone, and the fire shows through.
        heat = (0.02 + 0.26 * fade(s.y, 14, 34)) * (1 if s.variant == 5 else 0.5)
        s.paint(under(middle, -0.7) * heat, ember)
    if s.variant == 7:
        s.fill(line([(13, 12), (19, 18), (17, 22), (25, 28)], 0.9), ember, 0.45)
    if s.variant == 8:
        s.fill(union(line([(x, 16), (x, 24)], 2) for x in (15, 20, 25)), ember, 0.35)
    tooth = 7.5 + np.clip(13 - np.abs(s.along - 20), 0, 4.5)
    s.shadow(9, 0.4)
    s.paint(s.band(-9, tooth + 1.1) * 0.55, ember)
    s.paint(fade(s.depth - tooth, 4, 0) * 0.14, ember)
    s.bevel(s.band(-9, tooth), mix(steel, p.rim, 0.1), 0.3)
    bolt = np.hypot(*s.studs(7.2))
    s.paint(under(bolt, 2.3) * 0.5, BLACK)
    s.paint(under(bolt, 1.3), mix(steel, p.accent, 0.45))
    s.rim(p.rim, 0.55)


MATERIALS: dict[Theme, Callable[[Surface, Palette], None]] = {
    "homing": fortress,
    "deep": reef,
    "rebound": circuit,
    "break": rails,
    "glass": crystal,
    "pursuit": armour,
}
