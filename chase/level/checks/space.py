"""Where each body's centre can get to: the map, less its obstacles grown by the body's radius.

Every doubt is settled in the level's favour. Movers are left out, timed doors stay open, and a
gap passes a body that is a pixel too wide for it, so what is out of reach here surely is in play.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from chase.level import vocabulary as v
from chase.level.geometry import to_shapely
from chase.level.outlines import union
from chase.level.rules import Rules

SLACK = 0.5
# Growing obstacles is slow. Past this many corners, counted once for each size of body, bodies are
# taken for points. On a map that has more even for one size, reach is not checked.
MOST_CORNERS = 60_000


class Traveller(NamedTuple):
    kind: str
    radius: float
    start: BaseGeometry  # a point, or anywhere in an area
    spec: v.Body | None = None  # None for what is fired


def corners(rules: Rules) -> int:
    return sum(len(ring) for fixture in rules.all(v.Fixture) for ring in fixture.shape.rings)


class Space:
    def __init__(self, rules: Rules, passable: Iterable[int], sizes: int) -> None:
        """`passable` holds the ids of doors that open and walls that break."""
        self._rules, gone = rules, set(passable)
        self._solids = [
            thing
            for thing in rules.things
            if isinstance(thing, v.Wall | v.Door | v.Bumper) and thing.id not in gone
        ]
        self._hazards = rules.all(v.Hazard)
        self._as_points = corners(rules) * sizes > MOST_CORNERS
        self._rooms: dict[tuple[float, tuple[v.Hazard, ...]], _Rooms] = {}

    def range_of(self, traveller: Traveller) -> BaseGeometry:
        radius = 0 if self._as_points else math.floor(traveller.radius)
        deadly = tuple(hazard for hazard in self._hazards if traveller.kind in hazard.destroys)
        if (radius, deadly) not in self._rooms:
            blocks = [to_shapely(thing.shape) for thing in (*self._solids, *deadly)]
            self._rooms[radius, deadly] = _Rooms(self._rules, blocks, radius)
        return self._rooms[radius, deadly].range_from(traveller.start)


class _Rooms:
    """The separate pieces of free space for one size of body."""

    def __init__(self, rules: Rules, blocks: list[BaseGeometry], radius: float) -> None:
        left, top, right, bottom = rules.box
        wraps, grow = rules.terms.edges == "wrap", max(radius - SLACK, 0)
        # On a wrapping map a body goes out by its own radius before it comes round.
        out = max(grow - SLACK, 0) if wraps else -min(grow, rules.width / 2, rules.height / 2)
        box = left - out, top - out, right + out, bottom + out
        pieces = shapely.get_parts(np.array(blocks, dtype=object))
        grown = shapely.buffer(pieces, grow, quad_segs=6) if grow else blocks
        taken = union(list(grown))
        rooms = shapely.get_parts(shapely.box(*box).difference(taken))
        self._rooms = rooms[~shapely.is_empty(rooms)]
        self._tree = shapely.STRtree(self._rooms)
        self._group = np.arange(len(self._rooms))
        self._ranges: dict[frozenset[int], BaseGeometry] = {}
        if wraps:
            left, top, right, bottom = box
            self._join([(left, top), (left, bottom)], right - left, 0)
            self._join([(left, top), (right, top)], 0, bottom - top)

    def _join(self, edge: list[tuple[float, float]], dx: float, dy: float) -> None:
        """Joins the rooms that face each other across a wrapping edge."""
        line = shapely.LineString(edge)
        for room in self._tree.query(line, "intersects"):
            opening = translate(self._rooms[room].intersection(line), dx, dy)
            for other in self._tree.query(opening, "dwithin", 0.01):
                self._group[self._group == self._group[other]] = self._group[room]

    def range_from(self, start: BaseGeometry) -> BaseGeometry:
        found = self._tree.query(start, "intersects")
        if not len(found):  # it starts against an obstacle, which pushes it out
            found = self._tree.query_nearest(start)
        groups = frozenset(self._group[found].tolist())
        if groups not in self._ranges:
            rooms = self._rooms[np.isin(self._group, list(groups))]
            self._ranges[groups] = shapely.MultiPolygon(list(rooms))
            shapely.prepare(self._ranges[groups])
        return self._ranges[groups]
