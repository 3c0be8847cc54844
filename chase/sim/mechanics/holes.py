"""`lock` fixes each tamed ball that wholly covers an empty hole."""

import math
from collections.abc import Iterator

import numpy as np

from chase.level import vocabulary as v
from chase.level.shapes import Point, Shape
from chase.level.units import snap
from chase.sim.command import LOCK, Command
from chase.sim.events import Loss, Progress
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.waves import Waves


class Holes(Mechanic):
    def start(self) -> None:
        self.all = self.rules.all(v.Hole)
        self.active = bool(self.all)
        self.filled: dict[int, int] = {}  # each ball by its hole
        self._carried: list[tuple[v.Hole, int]] = []  # the same, where the hole rides

    def goals(self, ticks: int) -> Iterator[Progress]:
        yield Progress("holes", len(self.filled), len(self.all))

    def losses(self, ticks: int) -> Iterator[Loss]:
        tameable = np.count_nonzero(self.bodies.values("rub")[self.bodies.loose(v.Ball)])
        if tameable + self.world.mechanic(Waves).to_come(v.Ball) < self.empty:
            yield "balls"

    @property
    def empty(self) -> int:
        return len(self.all) - len(self.filled)

    def covered_by(self, row: int) -> v.Hole | None:
        """The empty hole that this ball would lock over."""
        ball, terrain = self.bodies.body(row), self.world.terrain
        place, radius, square = self.bodies.place(row), self.bodies.radius.item(row), ball.reach > 1
        for hole in self.all:
            empty = hole.id not in self.filled and terrain.meets(hole, ball)
            if empty and covers(terrain.as_drawn(hole, *place), radius, square, hole.shape):
                return hole
        return None

    def after(self, command: Command) -> None:
        for rider, ball in self._carried:
            if ball in self.bodies and (pose := self.world.terrain.pose(rider)):
                self.bodies.position[:, self.bodies.row(ball)] = [
                    *map(snap, pose.to_map(*rider.shape.centre))
                ]
        if not command.buttons & LOCK:
            return
        bodies, world = self.bodies, self.world
        for body_id in np.sort(bodies.id[bodies.state == "tamed"]).tolist():
            row = bodies.row(body_id)
            if body_id not in world.leaving and (hole := self.covered_by(row)):
                self.filled[hole.id] = body_id
                bodies.put(row, velocity=(0, 0))
                bodies.mass[row] = 0
                bodies.set_state(row, "locked")
                world.physics.lock(body_id)
                self._carried += [(hole, body_id)] if hole.rides else []
                world.signals.send(hole)
                world.tell("locked", body_id, hole.id)


def covers(centre: Point, radius: float, square: bool, hole: Shape) -> bool:
    (x, y), (left, top, right, bottom) = centre, hole.box
    if max(x - left, right - x, y - top, bottom - y) > radius:
        return False
    if square:
        return True
    points, rim = ([hole.circle[:2]], hole.circle[2]) if hole.circle else (hole.rings[0], 0.0)
    return all(math.sqrt((a - x) * (a - x) + (b - y) * (b - y)) + rim <= radius for a, b in points)
