"""Where each body's centre can get to: the map, less its obstacles grown by the body's radius.

Every doubt is settled in the level's favour. Whatever moves, comes or goes is left out, timed doors
stay open, and a gap passes a body that is a pixel too wide for it, so what is out of reach here
surely is in play.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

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

Passage = tuple[v.Fixture, v.Fixture]  # a fixture, and the one that it `leads_to`


class Traveller(NamedTuple):
    spec: v.Body
    radius: float
    start: BaseGeometry  # a point, or anywhere in an area
    number: int = 1
    fired: bool = False


class Space:
    def __init__(
        self, rules: Rules, passable: Iterable[int], work: Work, *, as_points: bool
    ) -> None:
        """`passable` holds the ids of doors that open and walls that break.

        Growing obstacles is slow. With bodies taken `as_points`, only sealed rooms are found.
        """
        work.spend(len(rules.things) / 4)
        self._rules, self._work, self._as_points, gone = rules, work, as_points, set(passable)
        fixtures = rules.all(v.Fixture)
        self._fixed = [
            one
            for one in fixtures
            if one.fixed and one.id not in gone and not (one.when and one.comes_and_goes)
        ]
        by_id = {one.id: one for one in fixtures if one.id}
        self._passages = [(one, by_id[one.leads_to]) for one in fixtures if one.leads_to in by_id]
        self._obstacles: dict[str, tuple[int, ...]] = {}  # places in `_fixed`, by class and tag
        self._rooms: dict[tuple[float, tuple[int, ...]], _Rooms] = {}
        self._ranges: dict[tuple[str, float, int], BaseGeometry] = {}

    def range_of(self, traveller: Traveller) -> BaseGeometry:
        radius = 0 if self._as_points else math.floor(traveller.radius)
        spec, sort = traveller.spec, f"{traveller.spec.kind()} {traveller.spec.tag}"
        if sort not in self._obstacles:
            found = (
                n
                for n, one in enumerate(self._fixed)
                if one.keeps_off(spec) and (one.solid or (one.harms(spec) and not spec.devours))
            )
            self._obstacles[sort] = tuple(found)
        key, obstacles = (sort, radius, id(traveller.start)), self._obstacles[sort]
        if key not in self._ranges:
            self._work.spend(2 + len(obstacles) / 200)
            if (radius, obstacles) not in self._rooms:
                things = [self._fixed[index] for index in obstacles]
                self._rooms[radius, obstacles] = _Rooms(self._rules, things, radius, self._work)
            rooms = self._rooms[radius, obstacles]
            self._ranges[key] = rooms.range_from(
                traveller.start, [way for way in self._passages if way[0].acts_on(spec)]
            )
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
        self._reached: dict[object, frozenset[int]] = {}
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

    def _groups_at(self, place: BaseGeometry) -> frozenset[int]:
        found = self._tree.query(place, "intersects")
        if not len(found):  # it is against an obstacle, which pushes it out
            found = self._tree.query_nearest(place)
        self._work.spend(len(found) / 4)
        return frozenset(self._group[found].tolist())

    def _onward(self, groups: frozenset[int], passages: Sequence[Passage]) -> frozenset[int]:
        """With all that passages lead to, one way. One that moves may be anywhere."""
        everywhere = frozenset(self._group.tolist())
        ways = []
        for entrance, arrival in passages:
            self._work.spend(SHAPE)
            rooms = self._tree.query(to_shapely(entrance.shape), "intersects")
            starts = frozenset(self._group[rooms].tolist()) if entrance.fixed else everywhere
            ends = self._groups_at(shapely.Point(arrival.shape.centre))
            ways.append((starts, ends if arrival.fixed else everywhere))
        while new := {n for starts, ends in ways if starts & groups for n in ends} - groups:
            self._work.spend(len(ways) / 4)
            groups |= new
        return groups

    def range_from(self, start: BaseGeometry, passages: Sequence[Passage]) -> BaseGeometry:
        groups = self._groups_at(start)
        if passages:
            key = groups, tuple(entrance.id for entrance, _ in passages)
            groups = self._reached[key] = self._reached.get(key) or self._onward(groups, passages)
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
