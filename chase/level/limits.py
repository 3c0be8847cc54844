"""The work that a level's rules may ask for, whether they come from a map or from a replay.

A small file can describe a level that takes gigabytes or hours to build, so these bound the work
and not the bytes. Each is several times what a large map that is drawn in earnest needs.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.shapes import Shape
from chase.level.units import MAX_BODIES, MAX_TAGS, MAX_TETHERS

MAX_CORNERS = 400_000
MAX_OUTLINE = 50_000_000  # px
MAX_OVERLAPS = 300_000
MAX_SLICES = 3_000_000
MAX_CLUTTER = 1_000_000_000

Table = NDArray[np.float64]


class Excess(NamedTuple):
    limit: str  # completes "past the limit of ..."
    fix: str


def parts(rules: Rules) -> int:
    """Bodies and corners: the time to build a world is in proportion."""
    return _bodies(rules) + _corners(rules)


@lru_cache(maxsize=128)
def excess(rules: Rules) -> Excess | None:
    """The first limit that these rules are past."""
    if _bodies(rules) > MAX_BODIES:
        return Excess(f"{MAX_BODIES:,} bodies", "Lower a count, or remove some bodies.")
    if len({body.tag for body in rules.all(v.Body)} - {""}) > MAX_TAGS:
        return Excess(f"{MAX_TAGS} different tags", "Let more bodies share a tag.")
    if sum(body.number for body in rules.all(v.Body) if body.tether) > MAX_TETHERS:
        return Excess(f"{MAX_TETHERS:,} tethered bodies", "Untie some, or lower a count.")
    if _corners(rules) > MAX_CORNERS:
        return Excess(
            f"{MAX_CORNERS:,} corners of walls, zones and paths",
            "Join scattered wall tiles into blocks, or use fewer curved shapes.",
        )
    fixtures = rules.all(v.Fixture)
    edges = _edges([fixture.shape for fixture in fixtures])
    if np.linalg.norm(edges[:, 2:] - edges[:, :2], axis=1).sum() > MAX_OUTLINE:
        return Excess(f"{MAX_OUTLINE:,} px of outlines", "Shorten or remove the longest shapes.")
    zones = [fixture for fixture in fixtures if not _is_outline(fixture)]
    if sum(_slices(zone.shape) for zone in zones) > MAX_SLICES:
        return Excess(
            f"{MAX_SLICES:,} slices of zones and movers",
            "Split the most jagged one into several, or give it fewer corners.",
        )
    if _clutter(rules, fixtures) > MAX_CLUTTER:
        return Excess(
            f"{MAX_CLUTTER:,} for clutter, which is shapes that lie over each other",
            "Remove stacked copies, and shapes that crisscross the map.",
        )
    if _overlaps(rules.all(v.Body), zones) > MAX_OVERLAPS:
        return Excess(
            f"{MAX_OVERLAPS:,} overlaps of a body with another or with a zone, at the start",
            "Spread the bodies out, or draw a rectangle with a count to scatter them.",
        )
    return None


def _is_outline(fixture: v.Fixture) -> bool:
    """Whether physics holds it as edges. All else is filled."""
    return fixture.solid and fixture.fixed and not fixture.shape.circle


def _bodies(rules: Rules) -> int:
    return sum(body.number for body in rules.all(v.Body))


def _corners(rules: Rules) -> int:
    shapes = [thing.shape for thing in rules.all(v.Fixture)]
    shapes += [body.area for body in rules.all(v.Body) if body.area]
    lines = [ring for shape in shapes for ring in shape.rings]
    return sum(map(len, lines)) + sum(len(route.points) for route in rules.routes)


def _edges(shapes: list[Shape]) -> Table:
    """Rows of x, y, x, y."""
    rings = [ring for shape in shapes for ring in shape.rings]
    rows = [(*ring[n - 1], *ring[n]) for ring in rings for n in range(len(ring))]
    return np.reshape(rows, (-1, 4)).astype(float)


def _slices(shape: Shape) -> int:
    """Physics cuts a filled shape across at the height of each corner: count the edges' pieces."""
    if (corners := sum(map(len, shape.rings))) < 100:
        return 2 * corners
    ys = _edges([shape])[:, 1::2]
    return int(np.ptp(np.searchsorted(np.unique(ys), ys), axis=1).sum())


def _clutter(rules: Rules, fixtures: list[v.Fixture]) -> float:
    """The comparisons with which physics files the fixtures in its grid.

    It lists each solid's edge and each zone in every cell under its box, after a look at all that
    are listed there. The grid is reckoned as `sim/physics/tuning.py` sizes it, near enough.
    """
    if not fixtures:
        return 0
    whole = np.array([rules.box, *(fixture.shape.box for fixture in fixtures)])
    outlined = np.array([False, *map(_is_outline, fixtures)])
    edges = _edges([one.shape for one in fixtures if _is_outline(one)])
    low = np.vstack((np.minimum(edges[:, :2], edges[:, 2:]), whole[1:][~outlined[1:], :2]))
    high = np.vstack((np.maximum(edges[:, :2], edges[:, 2:]), whole[1:][~outlined[1:], 2:]))
    bodies = rules.all(v.Body)
    radii = np.repeat([body.radius for body in bodies], [body.number for body in bodies])
    widest = (whole[:, 2:] - whole[:, :2]).max()
    cell = max(4 * np.median(radii) if len(radii) else 80, widest / 1024, 8)
    low, high = (low // cell).astype(np.intp), (high // cell).astype(np.intp) + 1
    covered = (high - low).prod(axis=1)
    # Cells share a table's lists, so a shape is listed at most once in each of those.
    lists = max(1000, 2 * _corners(rules))
    by_chance = float(np.minimum(covered, lists).sum()) ** 2 / lists
    low, high = (np.clip(end - low.min(axis=0), 0, 2047) for end in (low, high))
    listed = np.zeros(high.max(axis=0) + 1)
    for x, y, sign in ((low, low, 1), (high, high, 1), (low, high, -1), (high, low, -1)):
        np.add.at(listed, (x[:, 0], y[:, 1]), sign)
    by_place = np.square(listed.cumsum(axis=0).cumsum(axis=1)).sum()
    return float(covered.sum() + (by_chance + by_place) / 2)


def _overlaps(bodies: list[v.Body], zones: list[v.Fixture]) -> float:
    """By boxes, and only as far as the limit. An area's bodies are placed clear of other bodies."""
    if not bodies:
        return 0
    drawn = [
        b.area.box if b.area else (b.x - b.radius, b.y - b.radius, b.x + b.radius, b.y + b.radius)
        for b in bodies
    ]
    boxes = np.array([*drawn, *(zone.shape.box for zone in zones)])
    single = np.array([not body.area for body in bodies] + [False] * len(zones))
    each = np.array([body.number for body in bodies]) / (_area(boxes[: len(bodies)]) + 1e-9)
    figures = np.asarray(shapely.box(*boxes.T))
    tree, total = shapely.STRtree(figures), 0.0
    for first in range(0, len(bodies), 32):
        own, other = tree.query(figures[first : min(first + 32, len(bodies))])
        own += first
        total += np.count_nonzero(
            single[own] & ((other >= len(bodies)) | single[other]) & (other > own)
        )
        in_zone = ~single[own] & (other >= len(bodies))
        own, other = own[in_zone], other[in_zone]
        low, high = np.maximum(boxes[own], boxes[other]), np.minimum(boxes[own], boxes[other])
        total += (_area(np.hstack((low[:, :2], high[:, 2:]))) * each[own]).sum()
        if total > MAX_OVERLAPS:
            break
    return total


def _area(boxes: Table) -> Table:
    area: Table = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
    return area
