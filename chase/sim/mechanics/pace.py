"""A ball or quarry with a `least_speed` picks it up again after a hit that slows it."""

import numpy as np

from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.vectors import TINY, length

RECOVERY = 8.0  # per second


class Pace(Mechanic):
    def start(self) -> None:
        self.active = any(getattr(thing, "least_speed", 0) for thing in self.rules.things)

    def regroup(self) -> None:
        self._least = np.where(self.bodies.state == "free", self.bodies.values("least_speed"), 0)

    def before(self, command: Command) -> None:
        velocity = self.bodies.velocity
        speed = length(velocity)
        short = np.maximum(self._least - speed, 0.0)
        self.bodies.push += velocity / (speed + TINY) * (short * RECOVERY)
