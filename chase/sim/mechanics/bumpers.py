"""A bumper adds a kick to the bounce."""

from chase.level import vocabulary as v
from chase.level.units import snap
from chase.sim.command import Command
from chase.sim.events import Contact
from chase.sim.mechanics.base import Mechanic


class Bumpers(Mechanic):
    def start(self) -> None:
        self.active = bool(self.rules.all(v.Bumper))
        self._kicked: set[tuple[int, int]] = set()

    def touch(self, contact: Contact) -> None:
        bumper, pair = contact.other_spec, (contact.id, contact.other)
        # At a corner a body meets two sides at once, and gets one kick.
        if (
            isinstance(bumper, v.Bumper)
            and isinstance(contact.spec, v.Body)
            and pair not in self._kicked
        ):
            self._kicked.add(pair)
            row = self.bodies.row(contact.id)
            self.bodies.velocity[:, row] -= [snap(part * bumper.kick) for part in contact.normal]
            self.world.tell("kicked", contact.id, bumper.id)

    def after(self, command: Command) -> None:
        if self._kicked:
            self._kicked.clear()
            self.world.guards.cap_speeds()
