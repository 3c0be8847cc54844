"""A pocket removes each ball whose centre enters it."""

from collections.abc import Iterator

import numpy as np

from chase.level import vocabulary as v
from chase.sim.command import Command
from chase.sim.events import Loss, Progress
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.firing import Firing
from chase.sim.mechanics.holes import Holes
from chase.sim.mechanics.waves import Waves
from chase.sim.zones import Zones


class Pockets(Mechanic):
    def start(self) -> None:
        self._zones = Zones(self.world, self.rules.all(v.Pocket))
        self._need = self.rules.terms.pots
        self.active = bool(self._zones.all or self._need)
        self.pots = 0

    def regroup(self) -> None:
        self._balls = self.bodies.loose(v.Ball)

    def after(self, command: Command) -> None:
        world, zones = self.world, self._zones
        for pocket, rows in (zones.holding if self.rules.revision < 2 else zones.entered)(
            self._balls
        ):
            for ball in sorted(np.atleast_1d(self.bodies.id[rows]).tolist()):
                if ball not in world.leaving:
                    self.pots += ball not in world.mechanic(Firing).fired
                    world.tell("potted", ball, pocket.id)
                    world.signals.send(pocket)
                    world.remove(ball)

    def goals(self, ticks: int) -> Iterator[Progress]:
        yield Progress("pots", self.pots, self._need)

    def losses(self, ticks: int) -> Iterator[Loss]:
        if self.pots < self._need:
            loose = set(self.bodies.id[self.bodies.loose(v.Ball)].tolist())
            own = loose - self.world.mechanic(Firing).fired
            if (
                len(own) + self.world.mechanic(Waves).to_come(v.Ball)
                < self._need - self.pots + self.world.mechanic(Holes).empty
            ):
                yield "balls"
