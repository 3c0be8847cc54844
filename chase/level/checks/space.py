"""Where each body's centre can get to: the map, less its obstacles grown by the body's radius.

Every doubt is settled in the level's favour. Movers are left out, timed doors stay open, and a
gap passes a body that is a pixel too wide for it, so what is out of reach here surely is in play.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, get_args

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from chase.level import vocabulary as v
from chase.level.contours import edges_along
from chase.level.geometry import to_shapely
from chase.level.outlines import union
from chase.level.rules import Rules
from chase.level.work import FEW_EDGES, SHAPE, Work

SLACK = 0.5
GROWN = 4  # what a corner costs once it is rounded, before any crossings


class Traveller(NamedTuple):
    kind: str
    radius: float
    start: BaseGeometry  # a point, or anywhere in an area
    spec: v.Body | None = None  # None for what is fired
    number: int = 1


class Space:
    def __init__(
        self, rules: Rules, passable: Iterable[int], work: Work, *, as_points: bool
    ) -> None:
        """`passable` holds the ids of doors that open and walls that break.

        Growing obstacles is slow. With bodies taken `as_points`, only sealed rooms are found.
        """
        work.spend(len(rules.things) / 4)
        self._rules, self._work, self._as_points, gone = rules, work, as_points, set(passable)
        self._solids = [
            thing
            for thing in rules.things
            if isinstance(thing, v.Wall | v.Door | v.Bumper) and thing.id not in gone
        ]
        hazards = rules.all(v.Hazard)
        self._deadly = {
            kind: frozenset(hazard for hazard in hazards if kind in hazard.destroys)
            for kind in get_args(v.BodyClass)
        }
        self._rooms: dict[tuple[float, frozenset[v.Hazard]], _Rooms] = {}
        self._ranges: dict[tuple[str, float, int], BaseGeometry] = {}

    def range_of(self, traveller: Traveller) -> BaseGeometry:
        radius = 0 if self._as_points else math.floor(traveller.radius)
        key, deadly = (traveller.kind, radius, id(traveller.start)), self._deadly[traveller.kind]
        if key not in self._ranges:
            self._work.spend(2 + len(deadly) / 200)
            if (radius, deadly) not in self._rooms:
                things = *self._solids, *sorted(deadly, key=lambda hazard: hazard.id)
                self._rooms[radius, deadly] = _Rooms(self._rules, things, radius, self._work)
            self._ranges[key] = self._rooms[radius, deadly].range_from(traveller.start)
        return self._ranges[key]


class _Rooms:
    """The separate pieces of free space for one size of body."""

    def __init__(
        self, rules: Rules, things: Sequence[v.Fixture], radius: float, work: Work
    ) -> None:
        self._work = work
        left, top, right, bottom = rules.box
        wraps, grow = rules.terms.edges == "wrap", max(radius - SLACK, 0)
        # On a wrapping map a body goes out by its own radius before it comes round.
        out = max(grow - SLACK, 0) if wraps else -min(grow, rules.width / 2, rules.height / 2)
        box = left - out, top - out, right + out, bottom + out
        rings = [ring for thing in things for ring in thing.shape.rings]
        work.spend(SHAPE * (4 + len(rings)) + sum(map(len, rings)) * (GROWN if grow else 1))
        blocks = [to_shapely(thing.shape) for thing in things]
        taken = union(_grown(blocks, grow, work) if grow else blocks, work)
        rooms = shapely.get_parts(shapely.box(*box).difference(taken))
        self._rooms = rooms[shapely.area(rooms) > 0]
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
                self._work.spend(SHAPE + len(self._rooms) / 1000)
                self._group[self._group == self._group[other]] = self._group[room]

    def range_from(self, start: BaseGeometry) -> BaseGeometry:
        found = self._tree.query(start, "intersects")
        if not len(found):  # it starts against an obstacle, which pushes it out
            found = self._tree.query_nearest(start)
        self._work.spend(len(found) / 4)
        groups = frozenset(self._group[found].tolist())
        if groups not in self._ranges:
            rooms = self._rooms[np.isin(self._group, list(groups))]
            self._ranges[groups] = shapely.MultiPolygon(list(rooms))
            self._work.spend(SHAPE + shapely.get_num_coordinates(self._ranges[groups]) / 4)
            shapely.prepare(self._ranges[groups])
        return self._ranges[groups]


def _grown(blocks: list[BaseGeometry], by: float, work: Work) -> list[BaseGeometry]:
    pieces = shapely.get_parts(np.array(blocks, dtype=object))
    for piece in pieces[shapely.get_num_coordinates(pieces) > FEW_EDGES * 4]:
        # Edges that grow into each other may cross.
        work.neighbours(edges_along(shapely.get_rings(piece)), by, cost=2)
    return list(shapely.buffer(pieces, by, quad_segs=6))
