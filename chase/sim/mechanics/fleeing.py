"""Wary quarry runs from the nearest player or rival, and settles back to its pace when safe."""

import numpy as np

from chase.level import vocabulary as v
from chase.sim.command import Command
from chase.sim.flock import Flock
from chase.sim.mechanics.base import Mechanic
from chase.sim.steering import Maths, N, Pursuit, head_for


class Fleeing(Mechanic):
    def start(self) -> None:
        self.active = any(quarry.flee for quarry in self.rules.all(v.Quarry))

    def regroup(self) -> None:
        bodies = self.bodies
        within, speed, accel = map(bodies.values, ("flee", "flee_speed", "accel"))
        rows, hunters = np.flatnonzero(within), bodies.having("catcher")
        traits = np.where(speed > 0, speed, bodies.cruise), accel, within, bodies.cruise
        hunted = len(rows) and len(hunters)
        self._flock = Flock(self.rules, bodies, rows, hunters, flee, traits) if hunted else None

    def before(self, command: Command) -> None:
        if self._flock:
            self._flock.steer(())


def flee(m: Maths[N], p: Pursuit[N], within: N, cruise: N) -> tuple[N, N]:
    scared = p.dx * p.dx + p.dy * p.dy < within * within
    x, y = m.choose(scared, -p.dx, p.vx), m.choose(scared, -p.dy, p.vy)
    return head_for(m, p, x, y, m.choose(scared, p.speed, cruise))
