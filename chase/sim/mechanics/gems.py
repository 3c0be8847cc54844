"""Gems are taken by a touch. They stay out of physics, so that they change no other play."""

from collections.abc import Iterator
from itertools import chain

from chase.level import vocabulary as v
from chase.sim.command import Command
from chase.sim.events import Progress
from chase.sim.mechanics.base import Mechanic
from chase.sim.sweeps import LONGEST_STEP
from chase.sim.zones import Zones


class Gems(Mechanic):
    def start(self) -> None:
        self.all = self.rules.all(v.Gem)
        self.active = bool(self.all)
        self.taken: set[int] = set()
        takers = [body for body in self.rules.all(v.Body) if body.hunted]
        self._reach = max((max(body.radius, body.radius_max) for body in takers), default=0)
        self._may_skip = any(2 * body.radius < LONGEST_STEP for body in takers)
        self._left = Zones(self.world, self.all, self._reach)

    def after(self, command: Command) -> None:
        rows, zones, world = self.bodies.having("hunted"), self._left, self.world
        found = chain(zones.touching(rows), zones.entered(rows) if self._may_skip else ())
        for gem, takers in found if zones.all else ():
            if gem.id not in self.taken:
                self.taken.add(gem.id)
                world.signals.send(gem)
                world.tell(
                    "gem", self.bodies.id[takers].min().item(), gem.id, world.terrain.centre(gem)
                )
                self._left = Zones(
                    world, [one for one in self.all if one.id not in self.taken], self._reach
                )

    def goals(self, ticks: int) -> Iterator[Progress]:
        if self.rules.terms.all_gems:
            yield Progress("gems", len(self.taken), len(self.all))
