"""What each world's walls are made of. Variants 1 to 4 are quiet; 5 to 8 carry a feature.

Every wall is darker than its world's backdrop, so that the eye goes to where the play is.
"""

from collections.abc import Callable

import numpy as np
from shapely import Polygon, box

from chase.level.themes import Palette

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
    ring,
    star,
    under,
    union,
)
from .surface import Surface
from .walls import TRIM


def fortress(s: Surface, p: Palette) -> None:
    """A hull in silhouette, with lit windows, inside a bevelled frame with running lights."""
    hull = (12, 17, 39)
    seam, pale = mix(hull, BLACK, 0.5), mix(hull, p.rim, 0.16)
    s.paint(1, hull)
    # Plates are laid in courses, half a plate apart, so that no grid shows.
    joint = np.abs(cycle(s.x - 20 * (s.y // 20), TILE, 10))
    s.paint(under(np.abs(cycle(s.y, 20, 1)), 0.5) * 0.55, pale)
    s.paint(under(np.minimum(np.abs(cycle(s.y, 20)), joint), 0.5), seam)
    if s.variant == 1:
        s.fill(union(disc(x, 30, 0.8) for x in (8, 15, 22)), pale)
    if s.variant == 2:
        s.fill(union(line([(x, 7), (x, 14)], 1.6) for x in (18, 23, 28, 33)), pale, 0.7)
    if s.variant in (3, 5, 6, 7):
        y, light = (8, 28)[s.variant % 2], p.accent if s.variant == 7 else (255, 200, 120)
        for i, x in enumerate((15, 22, 29) if y < 20 else (7, 14, 21)):
            s.fill(box(x, y, x + 4, y + 5), pale, 0.7)
            if s.variant > 3 and (i + s.variant) % 4:
                s.glow(box(x, y, x + 4, y + 5), light, 0.34, 2)
    if s.variant == 8:
        s.fill(ring(22, 10, 4.5, 1.2), pale)
        s.glow(disc(22, 10, 2), p.rim, 0.4, 2)
    s.shadow(9, 0.4)
    s.bevel(s.band(-9, 10), mix(p.wall, p.rim, 0.3), 0.25)
    s.paint(s.band(9.2, 10) * 0.35, p.rim)
    along, down = s.studs(5.8)
    lamp = np.hypot(np.maximum(np.abs(along) - 2.5, 0), down)
    s.paint(under(lamp, 1.8) * 0.6, hull)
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
    rock = (17, 25, 50)  # bluer than the water, so that an island never reads as a pool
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
    """A cloth cushion, a polished rail with sights, and a dark carpet of brass fans behind."""
    carpet = (24, 11, 16)
    # Each row of fans is overlapped by the row below, which is half a fan along.
    row = s.y // 20
    across, down = cycle(s.x - 20 * row, TILE), s.y - 20 * (row + 1)
    lower = np.hypot(across, down) < 20
    across, down = np.where(lower, across, cycle(across, TILE, 20)), down + 20 * ~lower
    radius, foot = np.hypot(across, down), np.hypot(across, down - 20)
    ribs = np.abs(cycle(np.arctan2(across, 20 - down), 0.26)) * foot
    s.paint(1, carpet)
    s.paint(fade(down, 8, -20) * 0.55, (44, 18, 24))
    s.paint(under(ribs, 0.35) * fade(foot, 12, 34) * 0.07, p.rim)
    s.paint(under(np.abs(radius - 19.5), 0.5) * 0.14, p.rim)
    if s.variant > 5:
        s.glow(star(20, 29, 3.6, 1.2, 4), p.rim, 0.3, 1.5)
    s.shadow(13, 0.6)
    s.bevel(s.band(-9, 14.5), (132, 66, 34), 0.2)
    s.paint(fade(np.abs(s.depth - 8), 3, 0) * 0.16, p.rim)
    along, inward = s.studs(10.2)
    s.paint(under(np.abs(along) * 0.62 + np.abs(inward), 2) * 0.85, (246, 232, 200))
    s.bevel(s.band(-9, 5), (22, 116, 82), 0.3)
    s.paint(s.band(5, 6.1), p.rim)
    s.rim((84, 206, 150), 0.15, 1.3)


def crystal(s: Surface, p: Palette) -> None:
    """Cut facets behind a frosted bevel."""
    s.paint(1, (11, 15, 32))
    # Four facets meet at a point that moves; those on the cell's corners stay put.
    heart = (20 + s.chance.uniform(-8, 8), 20 + s.chance.uniform(-8, 8)) if s.variant else (20, 20)
    tips = [(20, 0), (40, 20), (20, 40), (0, 20)]
    for i, shade in enumerate((0.01, -0.3, -0.14, 0.025)):
        shade += s.chance.uniform(-0.02, 0.025)
        facet = Polygon([heart, tips[i], tips[(i + 1) % 4]])
        s.fill(facet, (110, 160, 255) if shade > 0 else BLACK, abs(shade))
    cuts = np.abs(np.abs(s.x - 20) + np.abs(s.y - 20) - 20)
    s.paint(under(cuts, 0.45) * 0.06, p.rim)
    if s.variant > 5:
        s.glow(star(heart[0], heart[1], s.variant - 1, 1, 4), p.accent, 0.45, 2)
    frost = 10.5 + np.abs(cycle(s.along, 10)) * (0.6 + 0.4 * np.sin(s.along * np.pi / TILE) ** 2)
    s.paint(s.band(-9, frost) * 0.26, (110, 180, 255))
    s.bevel(s.band(-9, 7.5), mix(p.wall, (120, 196, 255), 0.5), 0.42)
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
    soot = (17, 11, 17)
    s.paint(1, mix(soot, ember, 0.15))
    s.paint(under(plates, -0.6), mix(soot, BLACK, 0.45))
    s.paint(under(plates, -1.6), soot)
    if s.variant in (1, 2):
        s.paint(under(middle, -2) * 0.45, mix(soot, steel if s.variant == 1 else BLACK, 0.45))
    if s.variant == 3:
        s.fill(disc(13, 20, 1) | disc(27, 20, 1), steel)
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
    s.bevel(s.band(-9, tooth), mix(soot, steel, 0.85), 0.22)
    bolt = np.hypot(*s.studs(7.2))
    s.paint(under(bolt, 2.3) * 0.5, BLACK)
    s.paint(under(bolt, 1.3), mix(steel, p.accent, 0.45))
    s.rim(p.rim, 0.55)


def _cobbles(s: Surface) -> tuple[Field, Field]:
    """The distance to the nearest seam between stones, and the height on that stone."""
    # Stones that cross the cell's sides are the same in every variant.
    fixed = [
        (x + dx, y + dy)
        for x, y in ((3, 1), (23, -3), (-3, 23))
        for dx in (0, 40)
        for dy in (0, 40)
    ]
    own = [(20, 21)], [(18, 19)], [(22, 18)]
    seeds = np.array(fixed + own[s.variant % 3])
    gaps = np.hypot(s.x[..., None] - seeds[:, 0], s.y[..., None] - seeds[:, 1])
    nearest = np.sort(gaps)
    return (nearest[..., 1] - nearest[..., 0]) / 2, seeds[gaps.argmin(axis=-1), 1] - s.y


def asteroid(s: Surface, p: Palette) -> None:
    """Chipped rock with a sunlit shoulder, and craters."""
    seams, height = _cobbles(s)
    stone = (122, 112, 168)
    s.paint(1, (11, 10, 17))
    s.paint(fade(height, -12, 18) * 0.07, stone)
    s.paint(under(seams, 0.5) * 0.7, (5, 5, 8))
    if s.variant > 3:
        x, y, r = (
            s.chance.uniform(17, 23),
            s.chance.uniform(17, 23),
            (3, 5, 8, 11, 13)[s.variant - 4],
        )
        s.fill(disc(x, y, r + 2), stone, 0.1)
        s.fill(disc(x + 0.5, y + 0.7, r), stone, 0.22)
        s.fill(disc(x - 0.5, y - 0.7, r), (5, 5, 8))
        s.fill(disc(x + r / 6, y + r / 5, r * 0.66), (15, 13, 24))
    s.paint(fade(s.depth, TRIM, 0) * 0.3, stone)
    crag = 8 + np.abs(cycle(s.along, 20)) * 0.35 * s.apart
    s.bevel(np.maximum(s.band(-9, crag), under(s.distance, 5)), mix(p.wall, stone, 0.5), 0.32)
    s.paint(s.band(-9, 13) * under(seams, 0.5) * 0.6, (5, 5, 8))
    s.rim(p.rim, 0.25)


def coral(s: Surface, p: Palette) -> None:
    """A crust of peach polyps and violet brain coral, on dark rock."""
    seams, height = _cobbles(s)
    s.paint(1, (27, 16, 44))
    s.paint(fade(height, -10, 16) * 0.16, (84, 48, 130))
    s.paint(under(seams, 1.4), (17, 10, 30))
    if s.variant > 4:
        r = 2 + 1.4 * s.variant
        s.fill(disc(20, 20, r), (46, 26, 72))
        rays = [line([polar(20, 20, k * r, a) for k in (0.36, 0.8)], 2) for a in range(0, 360, 36)]
        s.fill(union(rays), (71, 41, 106))
        s.fill(disc(20, 20, 1.8), (63, 143, 150))
    s.paint(fade(s.depth, TRIM, 4) * 0.5, (122, 68, 134))
    head = np.hypot(*s.studs(8.5)) + TILE * (1 - s.apart)
    hue = ((77, 47, 124), (34, 104, 110), (92, 52, 140))[s.variant % 3]
    s.paint(under(head, 7.5), hue)
    s.paint(under(np.abs(cycle(head, 3, 2.5)), 0.5) * under(head, 7) * 0.25, WHITE)
    along, inward = s.studs(5.5, 10)
    polyp = np.hypot(along, inward) + TILE * (1 - s.apart)
    s.paint(
        np.maximum(under(np.hypot(along, inward - 1.4), 5.4) * s.apart, s.band(-9, 8)),
        (110, 58, 84),
    )
    s.paint(np.maximum(under(polyp, 4.7), s.band(-9, 3)), (207, 132, 104))
    s.paint(under(polyp, 1.6), (242, 183, 140))
    s.rim(p.rim, 0.2, 1.8)


def basalt(s: Surface, p: Palette) -> None:
    """Black columns, cracked at the edge, with living lights."""
    blue, light = (44, 70, 148), (110, 215, 255)
    column = s.x // (TILE / 2)
    joint = cycle(s.y, TILE, 0) - (9 + 2 * s.variant) * (1 - 2 * column) * 0.7
    s.paint(1, (3, 4, 9))
    s.paint(0.02 + 0.07 * fade(cycle(s.x, 20, 10), 9, -9), blue)
    s.paint(under(np.abs(cycle(s.x, 20)), 0.8), (1, 1, 3))
    s.paint(under(np.abs(joint), 0.7) * (column == s.variant % 3), (1, 1, 3))
    if s.variant == 8:
        s.fill(line([polar(20, 20, 1.2 * 1.06**i, i * 22) for i in range(40)], 1.5), blue, 0.45)
    s.paint(fade(s.depth, TRIM, -4) * 0.42, blue)
    s.bevel(under(s.distance, 4.5 + 1.5 * s.light), mix(p.wall, blue, 0.62), 0.35)
    along, inward = s.studs(10)
    if s.variant in (1, 2):
        s.paint(fade(np.hypot(along + 9, inward), 6, -2) * 0.4, light)
        s.paint(under(np.hypot(along + 9, inward), 1.2), light)
        s.paint(under(np.hypot(along + 4, inward - 2), 0.7) * 0.7, light)
    if s.variant in (6, 7):
        s.glow(disc(6 * s.variant - 20, 22, 1), p.rim, 0.5, 3)
    s.rim(p.rim, 0.3)


def hulk(s: Surface, p: Palette) -> None:
    """Odd plates behind a rusty lattice girder."""
    plates = (17, 19, 21), (20, 24, 26), (30, 18, 13), (14, 24, 24), (25, 21, 15)
    steel, rust = (79, 100, 99), (140, 72, 38)
    s.paint(1, plates[0])
    # Courses are half a plate apart, and only the plate that lies within the cell can differ.
    s.paint(under(-s.y, -20), plates[s.variant % 5])
    s.paint(fade(s.y % 20, 4, 22) * 0.3, BLACK)
    joint = np.abs(cycle(s.x - 20 * (s.y < 20), TILE))
    s.paint(under(np.minimum(np.abs(cycle(s.y, 20)), joint), 0.9), (6, 6, 6))
    if s.variant in (1, 5):
        s.fill(union(disc(x, 25, 1) for x in (12, 20, 28)), steel, 0.6)
        s.fill(line([(20, 27), (20, 35)], 1.6), rust, 0.3)
    if s.variant == 6:
        s.fill(union(line([(x, 25), (x, 35)], 2) for x in range(10, 31, 5)), BLACK, 0.8)
    if s.variant > 6:
        s.fill(disc(20, 20, 14), (46, 52, 54))
        s.fill(disc(20, 20, 10.5), (6, 8, 9))
        s.fill(union(line([(20, 20), polar(20, 20, 8, a)], 2) for a in (30, 150, 270)), steel, 0.3)
    s.paint(s.band(-9, 15), (11, 13, 14))
    brace = np.abs(s.depth - 3 - np.abs(cycle(s.along, 20, 10)))
    s.paint(under(brace, 1.5) * s.band(-9, 14) * s.apart, rust)
    s.bevel(s.band(12, 15), steel, 0.3)
    s.bevel(under(s.distance, 4), steel, 0.3)
    s.rim(p.rim, 0.15)


def brass(s: Surface, p: Palette) -> None:
    """Blued steel, engraved with wheels, inside a brass rack."""
    blue, dull = (23, 32, 64), (110, 82, 28)
    s.paint(1, (8, 11, 20))
    s.paint(under(np.abs(np.hypot(cycle(s.x, TILE), cycle(s.y, TILE)) - 20), 0.5) * 0.3, blue)
    if s.variant > 4:
        reach, angle = np.hypot(s.x - 20, s.y - 20), np.arctan2(s.y - 20, s.x - 20) + s.variant
        radius = 1.5 * s.variant + 4.5
        teeth = radius + np.clip(4 * np.cos(angle * 2 * s.variant), -1.6, 1.6)
        spoke = under(np.abs(cycle(angle, np.pi * 0.4)) * reach, 1.2)
        s.paint(under(reach, teeth) * np.maximum(1 - under(reach, radius - 4.5), spoke), blue)
        s.fill(disc(20, 20, 2), dull)
    s.paint(fade(s.depth, TRIM, 8) * 0.7, (28, 44, 92))
    s.bevel(s.band(-9, 12), dull, 0.25)
    s.bevel(np.maximum(under(s.distance, 3.6), s.band(11, 12.2)), (168, 129, 47), 0.3)
    along, inward = s.studs(6.4)
    screw = np.hypot(along, inward)
    s.paint(under(screw, 3.6), (46, 34, 12))
    s.paint(
        under(screw, 2.8) * (1 - under(np.abs(along - inward * (s.variant % 3 - 1)), 0.7)), p.rim
    )
    s.rim(p.rim, 0.15, 1.7)


def flesh(s: Surface, p: Palette) -> None:
    """Folds and blisters behind a ribbed lip."""
    s.paint(1, (18, 4, 18))
    fold = np.abs(cycle(s.y + 3.5 * np.sin(s.x * np.pi / 20), 20))
    s.paint(fade(fold, 2, 10) * 0.2, (60, 16, 56))
    s.paint(under(fold, 0.9) * 0.7, (9, 2, 9))
    for _ in range(s.variant - 4):
        x, y, r = s.chance.uniform(11, 29), s.chance.uniform(11, 29), s.chance.uniform(3, 8)
        s.fill(disc(x, y, r + 1.5), (11, 2, 11))
        s.fill(disc(x, y, r), (52, 15, 48))
        s.fill(disc(x - r / 3, y - r * 0.4, r / 4.5), (106, 42, 88))
    s.paint(fade(s.depth, TRIM, 8) * 0.8, (60, 18, 52))
    along, inward = s.studs(6, 10)
    along += TILE * (1 - s.apart)
    rib = np.hypot(along, np.maximum(np.abs(inward) - 5, 0))
    s.paint(under(rib, 5), (30, 8, 32))
    s.bevel(under(rib, 4.2), (124, 48, 104), 0.25)
    s.paint(under(np.hypot(along + 1, np.maximum(np.abs(inward - 2) - 2, 0)), 0.9) * 0.6, p.rim)
    s.rim(p.rim, 0.35)


MATERIALS: dict[str, Callable[[Surface, Palette], None]] = {
    "homing": fortress,
    "deep": reef,
    "rebound": circuit,
    "break": rails,
    "glass": crystal,
    "pursuit": armour,
    "drift": asteroid,
    "reef": coral,
    "trench": basalt,
    "salvage": hulk,
    "clockwork": brass,
    "maw": flesh,
}
