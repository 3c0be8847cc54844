"""Wary quarry runs from the nearest player or rival, and settles back to its pace when safe."""

import numpy as np

from chase.level import vocabulary as v
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.steering import head_for
from chase.sim.targets import Sight
from chase.sim.vectors import length, limit


class Fleeing(Mechanic):
    def start(self) -> None:
        self.active = any(quarry.flee for quarry in self.rules.all(v.Quarry))

    def regroup(self) -> None:
        bodies = self.bodies
        within = bodies.gather(lambda spec: spec.flee if isinstance(spec, v.Quarry) else 0)
        self._rows = rows = np.flatnonzero(within)
        self._within = within[rows]
        self._hunters = bodies.of(v.Player, v.Rival)
        self._sight = Sight(self.rules, bodies.radius[rows])
        self._cruise = bodies.cruise[rows]
        speed = bodies.gather(lambda spec: spec.flee_speed if isinstance(spec, v.Quarry) else 0)
        self._speed = np.where(speed[rows] > 0, speed[rows], self._cruise)
        self._accel = bodies.gather(lambda spec: getattr(spec, "accel", 0))[rows]

    def before(self, command: Command) -> None:
        if not (len(self._rows) and len(self._hunters)):
            return
        bodies = self.bodies
        own = bodies.motion.take(self._rows, axis=1)
        threat, _ = self._sight.nearest(own[:2], bodies.position.take(self._hunters, axis=1))
        scared = length(threat) < self._within
        way, speed = np.where(scared, -threat, own[2:]), np.where(scared, self._speed, self._cruise)
        bodies.push[:, self._rows] += limit(head_for(way, own[2:], speed), self._accel)
