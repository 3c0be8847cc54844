"""A pocket removes each ball whose centre enters it."""

import numpy as np

from chase.level import vocabulary as v
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.zone import Zones


class Pockets(Mechanic):
    def start(self) -> None:
        self._pockets = self.rules.all(v.Pocket)
        self._zones = Zones([pocket.shape for pocket in self._pockets])
        self.active = bool(self._pockets)
        self.pots = 0

    def regroup(self) -> None:
        self._balls = np.flatnonzero((self.bodies.kind == "ball") & (self.bodies.state != "locked"))

    def after(self, command: Command) -> None:
        bodies, world = self.bodies, self.world
        if self.rules.revision < 2:
            entered = self._zones.visitors(bodies.position.take(self._balls, axis=1))
        else:
            entered = self._zones.crossed(*world.guards.moves(self._balls))
        for index, inside in entered:
            for ball in sorted(np.atleast_1d(bodies.id[self._balls[inside]]).tolist()):
                if ball not in world.leaving:
                    self.pots += ball not in world.firing.fired
                    world.tell("potted", ball, self._pockets[index].id)
                    world.remove(ball)
