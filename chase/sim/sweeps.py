"""Finds what bodies and movers passed through between two ticks, which pymunk does not see."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from chase.level import vocabulary as v
from chase.level.geometry import to_shapely
from chase.level.shapes import Point
from chase.level.units import TICK_RATE, TOP_SPEED, snap
from chase.sim.edges import Edges
from chase.sim.events import Contact
from chase.sim.physics.convex import convex_pieces
from chase.sim.terrain import HAIR, Layout
from chase.sim.vectors import TINY, Indices, Scalars, dot

if TYPE_CHECKING:
    from chase.sim.world import World

LONGEST_STEP = TOP_SPEED / TICK_RATE
# A zone is skipped when it came within half a radius of the centre's path, yet touches the body
# at neither end. By Pythagoras, that takes a step of more than √3 radii.
SKIPPING = math.sqrt(3)
NONE: Indices = np.zeros(0, np.intp)


class AtRisk(NamedTuple):
    """The bodies that are small enough to be past a thing before they have touched it."""

    rows: Indices
    least: Scalars  # the speed that each would need, squared
    safe_speed: Scalars  # along an axis, for all of them; numpy takes an array quicker than a float


def _at_risk(needed_step: Scalars, longest_step: Scalars) -> AtRisk:
    rows = np.flatnonzero(needed_step < longest_step)
    # A shove out of an overlap adds to a step, by under a pixel.
    speeds = np.maximum(needed_step[rows] - 1, 0) * TICK_RATE
    return AtRisk(rows, speeds * speeds, np.array(speeds.min(initial=TOP_SPEED) / math.sqrt(2)))


class Sweeps:
    def __init__(self, world: "World") -> None:
        self._world, self._bodies, self._terrain = world, world.bodies, world.terrain
        layout, by_id = world.terrain.layout, {thing.id: thing for thing in world.rules.things}
        paces = [
            _pace(one, span)
            + (_pace(by_id[one.rides], span + _arm(layout, one)) if one.rides else 0)
            for one, span in zip(layout.moving, layout.spans.tolist(), strict=True)
        ]
        # The most that the surface of a moving solid, and of a moving zone, covers in a tick.
        self._solid_step, self._zone_step = (
            max(
                (
                    pace
                    for one, pace in zip(layout.moving, paces, strict=True)
                    if one.solid == solid
                ),
                default=0,
            )
            / TICK_RATE
            for solid in (True, False)
        )
        self._solids = np.flatnonzero([one.solid for one in layout.moving])
        # Told a solid, the player that it pins, and the way to it. Says whether it was stopped.
        self.on_pin: Callable[[v.Fixture, int, Point], bool] = lambda *_: False
        self._reported: set[tuple[int, int]] = set()  # last tick's bodies and what they touched

    def regroup(self) -> None:
        bodies = self._bodies
        radius = np.where(bodies.mass > 0, bodies.radius, np.inf)
        longest = np.minimum(bodies.values("top_speed", TOP_SPEED), TOP_SPEED) / TICK_RATE
        self._leapers = _at_risk(radius - self._solid_step, longest)
        self._skippers = _at_risk(SKIPPING * radius - self._zone_step, longest)

    def stop_at_movers(self, contacts: list[Contact]) -> list[Contact]:
        """Turn back each body whose centre went into a moving solid, as from a wall."""
        if not len(self._solids):
            return []
        bodies, terrain = self._bodies, self._terrain
        quick = self._quick(self._leapers)
        if not (contacts or len(quick)):
            return []
        for solid, player, normal in sorted(
            self._world.physics.pins, key=lambda pin: (pin[0].id, pin[2])
        ):
            self._hold(solid, player, normal)
        suspects: defaultdict[v.Fixture, set[int]] = defaultdict(set)
        for contact in contacts:
            other = contact.other_spec
            if isinstance(other, v.Fixture) and other.solid and not other.fixed:
                suspects[other].add(bodies.row(contact.id))
        if len(quick):
            anchors = terrain.anchor_rows()[self._solids]
            offset = bodies.position[:, quick, None] - bodies.position[:, None, anchors]
            reach = terrain.layout.spans[self._solids] + LONGEST_STEP + self._solid_step
            for column, solid_index in np.argwhere(dot(offset, offset) < reach * reach).tolist():
                suspects[terrain.layout.moving[self._solids[solid_index]]].add(quick.item(column))
        found = []
        for solid in sorted(suspects.keys(), key=lambda one: one.id):
            if solid.id not in terrain.gone:
                found += self._stop_at(
                    solid, terrain.affected(solid, np.array(sorted(suspects[solid])))
                )
        return found

    def zones_skipped(self, contacts: list[Contact]) -> list[Contact]:
        """A contact for each sensor that a body leapt over."""
        terrain, bodies = self._terrain, self._bodies
        if not (len(self._skippers.rows) and terrain.sensors):
            return []
        before, self._reported = self._reported, {(one.id, one.other) for one in contacts}
        rows = self._quick(self._skippers)
        if not len(rows):
            return []
        found = []
        moves = (ends.T.tolist() for ends in self._world.guards.moves(rows))
        for row, start, end in zip(rows.tolist(), *moves, strict=True):
            body, body_id, core = bodies.body(row), bodies.id.item(row), bodies.radius[row] / 2
            step = max(abs(end[0] - start[0]), abs(end[1] - start[1])) + self._zone_step
            for zone in terrain.near(end, core + HAIR + step, body):
                seen = (body_id, zone.id) in before or (body_id, zone.id) in self._reported
                if zone in terrain.sensors and body.kind() in terrain.sensors[zone][0] and not seen:
                    path = shapely.linestrings(self._as_drawn(zone, start, end))
                    if shapely.dwithin(to_shapely(zone.shape), path, core + HAIR):
                        found.append(Contact(body_id, body, zone.id, zone, (0.0, 0.0)))
        return found

    def _as_drawn(self, fixture: v.Fixture, start: Any, end: Any) -> tuple[Any, Any]:
        terrain = self._terrain
        return terrain.as_drawn(fixture, start[0], start[1], a_tick_ago=True), terrain.as_drawn(
            fixture, *end
        )

    def _hold(self, solid: v.Fixture, player: int, normal: Point) -> None:
        """Stop a solid that is squeezing the player, and with it the squeeze."""
        bodies, row = self._bodies, self._bodies.row(player)
        if self.on_pin(solid, player, normal):
            velocity = bodies.before[2:, row]
            along = velocity - np.multiply(normal, dot(velocity, np.array(normal)))
            bodies.put(row, bodies.place_before(row), tuple(along.tolist()))
            self._world.physics.calm(player)

    def _quick(self, at_risk: AtRisk) -> Indices:
        """Those that came into this tick fast enough.

        Any that a guard has moved is among them, since pymunk has not seen where it is now.
        """
        rows, least, safe_speed = at_risk
        velocity, diverted = self._bodies.before[2:], self._world.guards.diverted
        if not len(rows) or not (diverted or np.count_nonzero(np.abs(velocity) >= safe_speed)):
            return NONE
        quick = dot(velocity, velocity).take(rows) >= least
        if diverted:
            quick |= np.isin(rows, list(diverted))
        return rows[quick]

    def _stop_at(self, solid: v.Fixture, rows: Indices) -> list[Contact]:
        bodies, edges, pose = self._bodies, _edges_of(solid), self._terrain.pose(solid)
        assert pose
        starts, ends = np.array(
            self._as_drawn(solid, bodies.previous[:, rows], bodies.position[:, rows])
        )
        moves, met = edges.met(starts, ends)
        found = []
        for move in np.unique(moves).tolist():
            start, end = tuple(starts[:, move].tolist()), tuple(ends[:, move].tolist())
            crossing = edges.first_crossing(start, end, met[moves == move].tolist())
            if not crossing or shapely.intersects_xy(to_shapely(solid.shape), *start):
                continue
            row, normal = rows.item(move), pose.turned(*crossing.normal)
            (x, y), (far_x, far_y) = bodies.place_before(row), map(snap, pose.to_map(*start))
            drift = (far_x - x) * TICK_RATE, (far_y - y) * TICK_RATE
            if (anchor := self._terrain.layout.anchors[solid.id]) not in self._terrain.turns:
                drift = tuple(bodies.velocity[:, bodies.row(anchor)].tolist())  # with no rounding
            leaving = drift[0] * normal[0] + drift[1] * normal[1] >= 0
            # It is carried along with the solid. One that the solid is leaving may also stay.
            place = self._first_free(row, [(far_x, far_y), *[(x, y)] * leaving])
            is_player = isinstance(bodies.specs[row], v.Player)
            if place is None and is_player and self.on_pin(solid, bodies.id.item(row), normal):
                place, drift = (x, y), (0.0, 0.0)
            if place is not None:  # else walls win, and the solid passes over it
                found.append(self._world.guards.bounce(row, place, solid, normal, drift))
        return found

    def _first_free(self, row: int, places: list[Point]) -> Point | None:
        """The first that takes a body no farther into any solid."""
        bodies, terrain = self._bodies, self._terrain
        start, radius, body = bodies.place_before(row), bodies.radius.item(row), bodies.body(row)
        least = terrain.gap(start, radius, body) - HAIR
        for place in places:
            free = terrain.gap(place, radius, body) >= least and terrain.is_open(start, place, body)
            if free and all(solid.fixed for solid in terrain.solids_at(place, 0, body)):
                return place
        return None


def _pace(thing: v.Thing, span: float) -> float:
    """px/s that a thing's own motion can give to a point so far from its pivot."""
    if isinstance(thing, v.Mover):
        speed = thing.speed if thing.path else abs(thing.vx) + abs(thing.vy)
        return min(speed, TOP_SPEED) + abs(thing.spin) * (math.pi / 180) * span
    return min(thing.speed, TOP_SPEED) if isinstance(thing, v.Chaser) else 0.0


def _arm(layout: Layout, rider: v.Fixture) -> float:
    """From its carrier's pivot to its own, at most."""
    (x, y), (own_x, own_y) = (
        layout.pivots.get(rider.rides, rider.shape.centre),
        layout.pivots[layout.anchors[rider.id]],
    )
    return abs(x - own_x) + abs(y - own_y)


@lru_cache(maxsize=1024)
def _edges_of(fixture: v.Fixture) -> Edges:
    return Edges([fixture])


def thin_core(mover: v.Mover) -> list[NDArray[np.float64]]:
    """The middle of each piece of a free mover that is thin enough to get through an edge.

    pymunk turns a mover back unless it is more than half way through when the touch is seen. Each
    core is its piece's corners, about the mover's centre, drawn in by a step and two pixels.
    """
    inset = min(math.sqrt(mover.vx * mover.vx + mover.vy * mover.vy), TOP_SPEED) / TICK_RATE + 2.01
    cores = []
    for piece in convex_pieces(mover.shape) if mover.vx or mover.vy else ():
        corners = np.array(piece)
        area = shapely.Polygon(piece)
        if area.area < inset or area.buffer(-inset, join_style="mitre").is_empty:
            middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
            inward = np.clip(corners - middle, -inset, inset)
            # Not all the way, because pymunk already misses the touch a little short of it.
            cores.append(corners - inward * 0.95 - mover.shape.centre)
    return cores


def walls_entered(world: "World", row: int, cores: list[NDArray[np.float64]]) -> Iterator[Point]:
    """The normal of each solid's or the map's edge that a mover's cores have just gone in by."""
    terrain, bodies = world.terrain, world.bodies
    start, end = bodies.place_before(row), bodies.place(row)
    for core in cores:
        swept = shapely.convex_hull(shapely.multipoints(np.vstack((core + start, core + end))))
        for edges in (terrain.edges, _edges_of(terrain.layout.border)):
            for edge in sorted(edges.tree.query(swept, "intersects").tolist()):
                solid = edges.owners[edge]
                before = shapely.convex_hull(shapely.multipoints(core + start))
                if (
                    solid.id in terrain.gone
                    or solid.only
                    or edges.tree.geometries[edge].intersects(before)
                ):
                    continue
                (ax, ay), (bx, by) = edges.ends[edge].tolist()
                size = math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay)) + TINY
                nx, ny = (by - ay) / size, (ax - bx) / size
                beyond = (ax + bx) / 2 + nx * HAIR, (ay + by) / 2 + ny * HAIR
                inside = shapely.intersects_xy(to_shapely(solid.shape), *beyond)
                if inside == (solid == terrain.layout.border):  # the border is solid outside
                    nx, ny = -nx, -ny
                if nx * bodies.velocity.item(0, row) + ny * bodies.velocity.item(1, row) > 0:
                    yield nx, ny
