"""Finds what bodies and movers passed through between two ticks, which pymunk does not see."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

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
from chase.sim.terrain import HAIR
from chase.sim.vectors import TINY, Indices, dot

if TYPE_CHECKING:
    from chase.sim.world import World

LONGEST_STEP = TOP_SPEED / TICK_RATE
# A zone is skipped when it came within half a radius of the centre's path, yet touches the body
# at neither end. By Pythagoras, that takes a step of more than √3 radii.
SKIPPING = math.sqrt(3)


class Sweeps:
    def __init__(self, world: "World") -> None:
        self._world, self._bodies = world, world.bodies
        movers = world.rules.all(v.Mover)
        speeds = [m.speed if m.path else abs(m.vx) + abs(m.vy) for m in movers]
        self._mover_step = min(max(speeds, default=0), TOP_SPEED) / TICK_RATE
        self._movers = len(movers)
        # Told the mover that must stop, the player that it pins, and the way to the mover.
        self.on_pin: Callable[[int, int, Point], None]
        self._reported: set[tuple[int, int]] = set()  # last tick's bodies and what they touched

    def regroup(self) -> None:
        """Only small bodies can be past a thing before they have touched it."""
        bodies = self._bodies
        radius = np.where(bodies.mass > 0, bodies.radius, np.inf)
        self._may_leap = np.flatnonzero(radius < LONGEST_STEP + self._mover_step)
        self._may_skip = np.flatnonzero(SKIPPING * radius < LONGEST_STEP)

    def stop_at_movers(self, contacts: list[Contact]) -> list[Contact]:
        """Turn back each body whose centre went into a mover, as it would be from a wall."""
        if not self._movers:
            return []
        bodies = self._bodies
        for mover, player, normal in sorted(set(self._world.physics.pins)):
            self._hold(mover, player, normal)
        suspects: defaultdict[int, set[int]] = defaultdict(set)
        for contact in contacts:
            if isinstance(contact.other_spec, v.Mover):
                suspects[bodies.row(contact.other)].add(bodies.row(contact.id))
        if len(quick := self._quick(self._may_leap, 1, self._mover_step)):
            offset = bodies.position[:, quick, None] - bodies.position[:, None, : self._movers]
            reach = bodies.radius[: self._movers] + LONGEST_STEP + self._mover_step
            for column, mover in np.argwhere(dot(offset, offset) < reach * reach).tolist():
                suspects[mover].add(quick.item(column))
        found = []
        for mover, rows in sorted(suspects.items()):
            found += self._stop_at(mover, np.array(sorted(rows)))
        return found

    def zones_skipped(self, contacts: list[Contact]) -> list[Contact]:
        """A contact for each sensor that a body leapt over."""
        terrain, bodies = self._world.terrain, self._bodies
        if not (len(self._may_skip) and terrain.sensors):
            return []
        before, self._reported = self._reported, {(one.id, one.other) for one in contacts}
        rows = self._quick(self._may_skip, SKIPPING)
        if not len(rows):
            return []
        found = []
        moves = (ends.T.tolist() for ends in self._world.guards.moves(rows))
        for row, start, end in zip(rows.tolist(), *moves, strict=True):
            spec, body_id, core = bodies.specs[row], bodies.id.item(row), bodies.radius[row] / 2
            reach = core + HAIR + max(abs(end[0] - start[0]), abs(end[1] - start[1]))
            for zone in terrain.near(end, reach):
                seen = (body_id, zone.id) in before or (body_id, zone.id) in self._reported
                if spec.kind() in terrain.sensors.get(zone, ()) and not seen:
                    path = shapely.linestrings(self._as_drawn(zone, start, end))
                    if shapely.dwithin(to_shapely(zone.shape), path, core + HAIR):
                        found.append(Contact(body_id, spec, zone.id, zone, (0.0, 0.0)))
        return found

    def _as_drawn(self, fixture: v.Fixture, start: Any, end: Any) -> tuple[Any, Any]:
        """Moves as a fixture sees them: it stands where it was drawn, and the bodies move."""
        terrain = self._world.terrain
        if (pose := terrain.pose(fixture)) and (before := terrain.pose(fixture, a_tick_ago=True)):
            return before.to_drawn(*start), pose.to_drawn(*end)
        return start, end

    def _hold(self, mover_id: int, player: int, normal: Point) -> None:
        """Stop a mover that is squeezing the player, and with it the squeeze."""
        bodies, row = self._bodies, self._bodies.row(player)
        self.on_pin(mover_id, player, normal)
        velocity = bodies.before[2:, row]
        along = velocity - np.multiply(normal, dot(velocity, np.array(normal)))
        bodies.put(row, bodies.place_before(row), tuple(along.tolist()))
        self._world.physics.calm(player)

    def _quick(self, rows: Indices, radii: float, head_start: float = 0) -> Indices:
        """Those of these bodies that moved more than so many of their radii, less a head start.

        Any that a guard has moved is among them, since pymunk has not seen where it is now.
        """
        if not len(rows):
            return rows
        bodies = self._bodies
        step = (bodies.position - bodies.previous).take(rows, axis=1)
        least = np.maximum(radii * bodies.radius[rows] - head_start, 0)
        quick = dot(step, step) >= least * least
        if diverted := self._world.guards.diverted:
            quick |= np.isin(rows, list(diverted))
        return rows[quick]

    def _stop_at(self, mover_row: int, rows: Indices) -> list[Contact]:
        bodies, world = self._bodies, self._world
        mover = bodies.specs[mover_row]
        assert isinstance(mover, v.Mover)
        edges = _edges_of(mover)
        starts, ends = np.array(
            self._as_drawn(mover, bodies.previous[:, rows], bodies.position[:, rows])
        )
        moves, met = edges.met(starts, ends)
        found = []
        for move in np.unique(moves).tolist():
            start, end = tuple(starts[:, move].tolist()), tuple(ends[:, move].tolist())
            crossing = edges.first_crossing(start, end, met[moves == move].tolist())
            if not crossing or shapely.intersects_xy(to_shapely(mover.shape), *start):
                continue
            row = rows.item(move)
            drift = tuple(bodies.velocity[:, mover_row].tolist())
            place = self._carried(row, mover_row, crossing.normal)
            if place is None and isinstance(bodies.specs[row], v.Player):
                self.on_pin(mover.id, bodies.id.item(row), crossing.normal)
                place, drift = bodies.place_before(row), (0.0, 0.0)
            if place is not None:  # else walls win, and the mover passes over it
                found.append(world.guards.bounce(row, place, mover, crossing.normal, drift))
        return found

    def _carried(self, row: int, mover_row: int, normal: Point) -> Point | None:
        """Where the mover pushes a body to, or None if that is into another solid."""
        bodies, terrain = self._bodies, self._world.terrain
        start, radius = bodies.place_before(row), bodies.radius.item(row)
        dx, dy = (bodies.position[:, mover_row] - bodies.previous[:, mover_row]).tolist()
        carried = snap(start[0] + dx), snap(start[1] + dy)
        least = terrain.gap(start, radius) - HAIR
        # One that the mover is leaving, or sliding past, may stay where it was.
        for place in (carried, start)[: 1 + (dx * normal[0] + dy * normal[1] >= 0)]:
            free = terrain.gap(place, radius) >= least and terrain.in_sight(start, place)
            if free and not any(map(terrain.pose, terrain.solids_at(place, 0))):
                return place
        return None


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
                if solid.id in terrain.gone or edges.tree.geometries[edge].intersects(before):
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
