"""A current pushes every body whose centre is inside it."""

import numpy as np

from chase.level import vocabulary as v
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.zone import Zone


class Currents(Mechanic):
    def start(self) -> None:
        self._flows = [
            (Zone(current.shape), np.array([[current.ax], [current.ay]], dtype=float))
            for current in self.rules.all(v.Current)
        ]
        self.active = bool(self._flows)

    def before(self, command: Command) -> None:
        for zone, push in self._flows:
            self.bodies.push += push * zone.hold(self.bodies.position)
