"""Moving solids: on a path, as a paddle, spinning, riding, or turning back at walls."""

import math
from functools import partial

from chase.level import vocabulary as v
from chase.level.scatter import Placed
from chase.level.shapes import Point
from chase.level.units import TICK_RATE, TOP_SPEED, snap
from chase.sim.command import Command
from chase.sim.events import Contact
from chase.sim.mechanics.base import Mechanic
from chase.sim.pose import Pose
from chase.sim.sweeps import thin_core, walls_entered
from chase.sim.terrain import UNTURNED
from chase.sim.tracks import Follower, Track
from chase.sim.vectors import cos_sin

LEAP = 40  # px; a carrier that goes farther in a tick has jumped


class Movers(Mechanic):
    def start(self) -> None:
        movers, routes = self.rules.all(v.Mover), {route.id: route for route in self.rules.routes}
        self.active = bool(movers)
        self._movers = {mover.id: mover for mover in movers}
        self._riding = [mover for mover in movers if mover.rides]
        on_paths = (mover for mover in movers if mover.path in routes and not mover.rides)
        self.followers = {one.id: Follower(one, Track(routes[one.path])) for one in on_paths}
        spinning = {mover.id for mover in movers if mover.spin}
        # Each that turns, by its own spin or its carrier's: the degrees of its own so far.
        self.angles = {one.id: 0.0 for one in movers if one.spin or one.rides in spinning}
        self._last_angles = dict(self.angles)
        self.halted: dict[int, Point] = {}  # by their `when`, each with the velocity that it had
        self._waiting: dict[int, tuple[v.Fixture, int, Point]] = {}  # as `_stop` was told
        self._touched: set[int] = set()  # what the player touched in this tick
        if sweeps := self.world.guards.sweeps:
            sweeps.on_pin = self._stop
        free = (one for one in movers if not (one.path or one.rides) and self.rules.revision >= 2)
        self._cores = {mover.id: core for mover in free if (core := thin_core(mover))}
        for mover in movers:
            if mover.when and not self.world.signals.listen(mover.when, partial(self._run, mover)):
                self._run(mover, False)

    def before(self, command: Command) -> None:
        motion = self.bodies.motion
        for mover_id, follower in self.followers.items():
            follower.advance(self.world.pointer)
            row, (x, y) = self.bodies.row(mover_id), follower.place()
            # Aiming at the exact place each tick keeps the snap from adding up to a drift.
            vx = (x - motion.item(0, row)) * TICK_RATE
            vy = (y - motion.item(1, row)) * TICK_RATE
            pinning = mover_id in self._waiting and self._still_pins(mover_id, (vx, vy))
            if pinning or mover_id in self.halted:
                follower.undo()
                vx = vy = 0.0
            motion[2, row], motion[3, row] = vx, vy
        for mover_id in (
            sorted(self._waiting.keys() - self.followers.keys()) if self._waiting else ()
        ):
            self._still_pins(mover_id, None)
        if self.angles:
            self._spin()
        for mover in self._riding:
            self._ride(mover)
        self._touched.clear()

    def touch(self, contact: Contact) -> None:
        if isinstance(contact.spec, v.Mover) and not isinstance(contact.other_spec, v.Body):
            self._turn_back(self.bodies.row(contact.id), contact.normal)
        elif isinstance(contact.spec, v.Player):
            self._touched.add(contact.other)

    def after(self, command: Command) -> None:
        for mover_id, core in self._cores.items():
            row = self.bodies.row(mover_id)
            for normal in walls_entered(self.world, row, core):
                self.bodies.put(row, position=self.bodies.place_before(row))
                self._turn_back(row, normal)

    def _run(self, mover: v.Mover, running: bool) -> None:
        row = self.bodies.row(mover.id)
        if not running:
            self.halted[mover.id] = tuple(self.bodies.velocity[:, row].tolist())
        self.bodies.put(row, velocity=self.halted.pop(mover.id) if running else (0, 0))

    def _spin(self) -> None:
        self._last_angles, rates, turns = dict(self.angles), {}, self.world.terrain.turns
        for mover_id, angle in self._last_angles.items():
            mover = self._movers[mover_id]
            still = mover_id in self.halted or (mover.rides or mover_id) in self._waiting
            rates[mover_id] = 0.0 if still else mover.spin
            self.angles[mover_id] = (angle + rates[mover_id] / TICK_RATE) % 360
        for mover_id, angle in self.angles.items():
            carrier = self._movers[mover_id].rides
            turn = cos_sin(angle + self.angles.get(carrier, 0.0))
            turns[mover_id] = turn, turns.get(mover_id, UNTURNED)[0]
            self.world.physics.turn(mover_id, *turn, rates[mover_id] + rates.get(carrier, 0.0))

    def _ride(self, mover: v.Mover) -> None:
        """Aim at where the carrier will hold it after this step."""
        bodies, terrain, row = self.bodies, self.world.terrain, self.bodies.row(mover.id)
        vx = vy = 0.0
        if mover.rides in bodies:
            x, y, vx, vy = bodies.motion[:, bodies.row(mover.rides)].tolist()
            turn = terrain.turns.get(mover.rides, UNTURNED)[0]
            ahead = Pose(
                x + vx / TICK_RATE, y + vy / TICK_RATE, terrain.layout.pivots[mover.rides], *turn
            )
            (x, y), (own_x, own_y) = ahead.to_map(*mover.shape.centre), bodies.place(row)
            if abs(x - own_x) + abs(y - own_y) > LEAP:
                bodies.put(row, position=(own_x := x - vx / TICK_RATE, own_y := y - vy / TICK_RATE))
            vx, vy = (x - own_x) * TICK_RATE, (y - own_y) * TICK_RATE
        bodies.velocity[:, row] = vx, vy

    def _stop(self, solid: v.Fixture, player: int, normal: Point) -> bool:
        """Take back the step of the mover that pins the player. It waits, or turns back if free.

        `normal` points from the player to the solid. A hunter's riders cannot be stopped.
        """
        bodies, turns = self.bodies, self.world.terrain.turns
        if not (mover := self._movers.get(solid.rides or solid.id)):
            return False
        for one in (mover, *(rider for rider in self._riding if rider.rides == mover.id)):
            bodies.put(bodies.row(one.id), position=bodies.place_before(bodies.row(one.id)))
            if one.id in self.angles:
                self.angles[one.id], turns[one.id] = (
                    self._last_angles[one.id],
                    (turns[one.id][1],) * 2,
                )
        if follower := self.followers.get(mover.id):
            follower.undo()
            bodies.put(bodies.row(mover.id), velocity=(0, 0))
        else:
            self._turn_back(bodies.row(mover.id), (-normal[0], -normal[1]))
        if follower or self.angles:
            self._waiting[mover.id] = solid, player, normal
        return True

    def _still_pins(self, mover_id: int, velocity: Point | None) -> bool:
        """Whether going on would push a player who has nowhere to go."""
        solid, player, (nx, ny) = self._waiting[mover_id]
        spins = mover_id in self.angles or solid.id in self.angles
        pushes = spins or (velocity is not None and velocity[0] * nx + velocity[1] * ny < 0)
        if pushes and solid.id in self._touched and player in self.bodies:
            terrain, row = self.world.terrain, self.bodies.row(player)
            (x, y), radius, body = (
                self.bodies.place(row),
                self.bodies.radius.item(row),
                self.bodies.body(row),
            )
            follower = self.followers.get(mover_id)
            reach = radius / 2 + (follower.stride if follower else 2)
            behind = x - nx * reach, y - ny * reach
            if not (
                terrain.has_room(behind, radius / 2, body, player)
                and terrain.is_open((x, y), behind, body)
            ):
                return True
        del self._waiting[mover_id]
        return False

    def _turn_back(self, row: int, normal: Point) -> None:
        (nx, ny), (vx, vy) = normal, self.bodies.velocity[:, row].tolist()
        if vx * nx + vy * ny > 0:
            self.bodies.put(row, velocity=(-vx if vx * nx > 0 else vx, -vy if vy * ny > 0 else vy))


def placed(mover: v.Mover) -> Placed:
    left, top, right, bottom = mover.shape.box
    (x, y), width, height = mover.shape.centre, right - left, bottom - top
    speed = math.sqrt(mover.vx * mover.vx + mover.vy * mover.vy)
    scale = 0 if mover.path or mover.rides else TOP_SPEED / max(speed, TOP_SPEED)
    radius = (
        mover.shape.circle[2]
        if mover.shape.circle
        else math.sqrt(width * width + height * height) / 2
    )
    motion = (snap(part) for part in (x, y, mover.vx * scale, mover.vy * scale, radius))
    return Placed(mover.id, mover, *motion)  # type: ignore[arg-type]
