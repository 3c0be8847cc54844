"""Moving solids: on a path, as a paddle, or turning back at whatever they meet."""

import math
from bisect import bisect_right
from itertools import accumulate, pairwise

from chase.level import vocabulary as v
from chase.level.shapes import Point, Route
from chase.level.units import TICK_RATE, TOP_SPEED, snap
from chase.sim.bodies import Newcomer
from chase.sim.command import Command
from chase.sim.contact import Contact
from chase.sim.mechanics.base import Mechanic


class Track:
    """A route, measured along its length."""

    def __init__(self, route: Route) -> None:
        points = (*route.points, route.points[0]) if route.closed else route.points
        self.closed = route.closed
        self._first = points[0]
        self._legs = [(a, (b[0] - a[0], b[1] - a[1])) for a, b in pairwise(points) if a != b]
        self._lengths = [math.sqrt(dx * dx + dy * dy) for _, (dx, dy) in self._legs]
        *self._starts, self.length = (0.0, *accumulate(self._lengths))

    def at(self, distance: float) -> Point:
        """Past the end, a closed route goes round again and an open one comes back."""
        if not self._legs:
            return self._first
        if self.closed:
            distance %= self.length
        else:
            distance = self.length - abs(distance % (2 * self.length) - self.length)
        leg = bisect_right(self._starts, distance) - 1
        (x, y), (dx, dy) = self._legs[leg]
        share = (distance - self._starts[leg]) / self._lengths[leg]
        return x + dx * share, y + dy * share

    def nearest(self, point: Point) -> float:
        """How far along it comes closest to a point."""
        best = (math.inf, 0.0)
        for ((x, y), (dx, dy)), start, size in zip(
            self._legs, self._starts, self._lengths, strict=True
        ):
            px, py = point[0] - x, point[1] - y
            along = min(max((px * dx + py * dy) / size, 0.0), size)
            gap_x, gap_y = px - dx * along / size, py - dy * along / size
            best = min(best, (gap_x * gap_x + gap_y * gap_y, start + along))
        return best[1]


class Rider:
    """A mover on a track. It starts where it was drawn, and keeps that offset from the track."""

    def __init__(self, mover: v.Mover, track: Track) -> None:
        self.mover, self.track = mover, track
        x, y = mover.shape.centre
        self.distance = track.nearest((x, y))
        on_x, on_y = track.at(self.distance)
        self._offset = x - on_x, y - on_y
        self.stride = min(mover.speed, TOP_SPEED) / TICK_RATE

    def place(self, ticks_ahead: float = 0) -> Point:
        x, y = self.track.at(self.distance + ticks_ahead * self.stride)
        return x + self._offset[0], y + self._offset[1]

    def gap_to(self, point: Point) -> float:
        """How near its centre ever comes to a point."""
        x, y = point[0] - self._offset[0], point[1] - self._offset[1]
        on_x, on_y = self.track.at(self.track.nearest((x, y)))
        return math.sqrt((x - on_x) * (x - on_x) + (y - on_y) * (y - on_y))

    def advance(self, pointer: Point) -> None:
        if not self.mover.follow:
            self.distance += self.stride
            return
        track = self.track
        wanted = track.nearest((pointer[0] - self._offset[0], pointer[1] - self._offset[1]))
        gap = wanted - self.distance
        if track.closed and track.length:
            gap = (gap + track.length / 2) % track.length - track.length / 2
        self.distance += min(max(gap, -self.stride), self.stride)


class Movers(Mechanic):
    def start(self) -> None:
        movers = self.rules.all(v.Mover)
        routes = {route.id: route for route in self.rules.routes}
        self.riders = {m.id: Rider(m, Track(routes[m.path])) for m in movers if m.path in routes}
        self.active = bool(movers)

    def before(self, command: Command) -> None:
        motion = self.bodies.motion
        for mover_id, rider in self.riders.items():
            rider.advance(self.world.pointer)
            row, (x, y) = self.bodies.row(mover_id), rider.place()
            # Aiming at the exact place each tick keeps the snap from adding up to a drift.
            motion[2, row] = (x - motion.item(0, row)) * TICK_RATE
            motion[3, row] = (y - motion.item(1, row)) * TICK_RATE

    def touch(self, contact: Contact) -> None:
        if isinstance(contact.spec, v.Mover) and not isinstance(contact.other_spec, v.Body):
            row, (nx, ny) = self.bodies.row(contact.id), contact.normal
            vx, vy = self.bodies.velocity[:, row].tolist()
            if vx * nx + vy * ny > 0:
                turned = -vx if vx * nx > 0 else vx, -vy if vy * ny > 0 else vy
                self.bodies.put(row, velocity=turned)


def as_newcomer(mover: v.Mover) -> Newcomer:
    left, top, right, bottom = mover.shape.box
    (x, y), width, height = mover.shape.centre, right - left, bottom - top
    speed = math.sqrt(mover.vx * mover.vx + mover.vy * mover.vy)
    scale = 0 if mover.path else TOP_SPEED / max(speed, TOP_SPEED)
    radius = (
        mover.shape.circle[2]
        if mover.shape.circle
        else math.sqrt(width * width + height * height) / 2
    )
    motion = (snap(part) for part in (x, y, mover.vx * scale, mover.vy * scale, radius))
    return Newcomer(mover.id, mover, *motion)  # type: ignore[arg-type]
