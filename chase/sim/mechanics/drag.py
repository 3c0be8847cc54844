"""Drag takes a share of each body's speed every second."""

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic


class Drag(Mechanic):
    def start(self) -> None:
        self.active = any(isinstance(t, v.Body | v.Pad) and t.drag for t in self.rules.things)

    def regroup(self) -> None:
        x = self.bodies.values("drag") / TICK_RATE
        # A series for exp(-x) that stays between 0 and 1 however large the drag.
        kept = 1 / (1 + x * (1 + x * (1 / 2 + x / 6)))
        self._loss = np.tile((1 - kept) * TICK_RATE, (2, 1))

    def before(self, command: Command) -> None:
        self.bodies.push -= self.bodies.velocity * self._loss
