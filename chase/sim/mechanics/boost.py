"""Holding boost raises the player's top speed until it runs out. It refills once let go."""

from chase.level import vocabulary as v
from chase.level.units import to_ticks
from chase.sim.command import BOOST, Command
from chase.sim.mechanics.base import Mechanic

SLOWER_TO_FILL = 2


class Boost(Mechanic):
    def start(self) -> None:
        player = next(iter(self.rules.all(v.Player)), None)
        self.factor = player.boost if player else 1.0
        self._full = to_ticks(player.boost_seconds) * SLOWER_TO_FILL if player else 0
        self._fuel = self._full
        self.on = False
        self.active = self._full > 0 and self.factor != 1

    @property
    def fuel(self) -> float:
        """The share that is left."""
        return self._fuel / self._full if self.active else 0.0

    def before(self, command: Command) -> None:
        held = bool(command.buttons & BOOST)
        self.on = held and self._fuel >= SLOWER_TO_FILL
        if self.on:
            self._fuel -= SLOWER_TO_FILL
        elif not held and self._fuel < self._full:
            self._fuel += 1
