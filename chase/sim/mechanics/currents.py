"""A current pushes every body whose centre is inside it."""

from chase.level import vocabulary as v
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.zone import Zones


class Currents(Mechanic):
    def start(self) -> None:
        self._currents = self.rules.all(v.Current)
        self._zones = Zones([current.shape for current in self._currents])
        self.active = bool(self._currents)

    def before(self, command: Command) -> None:
        push = self.bodies.push
        for index, inside in self._zones.visitors(self.bodies.position):
            current = self._currents[index]
            push[0, inside] += current.ax
            push[1, inside] += current.ay
