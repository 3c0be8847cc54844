"""Moving solids: on a path, as a paddle, or turning back at whatever they meet."""

import math
from bisect import bisect_right
from itertools import accumulate, pairwise

from chase.level import vocabulary as v
from chase.level.scatter import Placed
from chase.level.shapes import Point, Route
from chase.level.units import TICK_RATE, TOP_SPEED, snap
from chase.sim.command import Command
from chase.sim.events import Contact
from chase.sim.mechanics.base import Mechanic
from chase.sim.sweeps import thin_core, walls_entered


class Track:
    """A route, measured along its length."""

    def __init__(self, route: Route) -> None:
        points = (*route.points, route.points[0]) if route.closed else route.points
        self.closed = route.closed
        self._first = points[0]
        legs = ((a, (b[0] - a[0], b[1] - a[1])) for a, b in pairwise(points))
        self._legs = [(start, (dx, dy)) for start, (dx, dy) in legs if dx * dx + dy * dy]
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
        self.distance = self._last = track.nearest((x, y))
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

    def undo(self) -> None:
        """Take back the latest `advance`."""
        self.distance = self._last

    def advance(self, pointer: Point) -> None:
        self._last = self.distance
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
        self._waiting: dict[int, tuple[int, Point]] = {}  # as `_stop` was told, by the mover's id
        self._touched: set[int] = set()  # the movers that the player touched in this tick
        if sweeps := self.world.guards.sweeps:
            sweeps.on_pin = self._stop
        free = (mover for mover in movers if not mover.path and self.rules.revision >= 2)
        self._cores = {mover.id: core for mover in free if (core := thin_core(mover))}

    def before(self, command: Command) -> None:
        motion = self.bodies.motion
        for mover_id, rider in self.riders.items():
            rider.advance(self.world.pointer)
            row, (x, y) = self.bodies.row(mover_id), rider.place()
            # Aiming at the exact place each tick keeps the snap from adding up to a drift.
            vx = (x - motion.item(0, row)) * TICK_RATE
            vy = (y - motion.item(1, row)) * TICK_RATE
            if mover_id in self._waiting and self._still_pins(mover_id, vx, vy):
                rider.undo()
                vx = vy = 0.0
            motion[2, row], motion[3, row] = vx, vy
        self._touched.clear()

    def touch(self, contact: Contact) -> None:
        if isinstance(contact.spec, v.Mover) and not isinstance(contact.other_spec, v.Body):
            self._turn(self.bodies.row(contact.id), contact.normal)
        elif isinstance(contact.spec, v.Player):
            self._touched.add(contact.other)

    def after(self, command: Command) -> None:
        for mover_id, core in self._cores.items():
            row = self.bodies.row(mover_id)
            for normal in walls_entered(self.world, row, core):
                self.bodies.put(row, position=self.bodies.place_before(row))
                self._turn(row, normal)

    def _stop(self, mover_id: int, player: int, normal: Point) -> None:
        """Take back the step of a mover that pins the player. It waits, or turns back if free.

        `normal` points from the player to the mover.
        """
        row = self.bodies.row(mover_id)
        self.bodies.put(row, position=self.bodies.place_before(row))
        if rider := self.riders.get(mover_id):
            rider.undo()
            self.bodies.put(row, velocity=(0, 0))
            self._waiting[mover_id] = player, normal
        else:
            self._turn(row, (-normal[0], -normal[1]))

    def _still_pins(self, mover_id: int, vx: float, vy: float) -> bool:
        """Whether this velocity would push a player who has nowhere to go."""
        player, (nx, ny) = self._waiting[mover_id]
        if mover_id in self._touched and player in self.bodies and vx * nx + vy * ny < 0:
            row = self.bodies.row(player)
            (x, y), radius = self.bodies.place(row), self.bodies.radius.item(row)
            reach = radius / 2 + self.riders[mover_id].stride
            behind = x - nx * reach, y - ny * reach
            terrain = self.world.terrain
            if not (
                terrain.has_room(behind, radius / 2, player) and terrain.in_sight((x, y), behind)
            ):
                return True
        del self._waiting[mover_id]
        return False

    def _turn(self, row: int, normal: Point) -> None:
        (nx, ny), (vx, vy) = normal, self.bodies.velocity[:, row].tolist()
        if vx * nx + vy * ny > 0:
            self.bodies.put(row, velocity=(-vx if vx * nx > 0 else vx, -vy if vy * ny > 0 else vy))


def placed(mover: v.Mover) -> Placed:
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
    return Placed(mover.id, mover, *motion)  # type: ignore[arg-type]
