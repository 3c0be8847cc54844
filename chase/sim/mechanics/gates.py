"""The player passes the gates by rising `order`, lap after lap."""

from collections.abc import Iterator
from itertools import groupby

from chase.level import vocabulary as v
from chase.sim.command import Command
from chase.sim.events import Contact, Progress
from chase.sim.mechanics.base import Mechanic


class Gates(Mechanic):
    def start(self) -> None:
        self.all = sorted(self.rules.all(v.Gate), key=lambda gate: gate.order)
        self.active = bool(self.all)
        self._turns = [
            {gate.id for gate in same} for _, same in groupby(self.all, lambda one: one.order)
        ]
        self.turn = 0  # which of the orders is due, from 0
        self.passes = 0
        self.next: set[int] = set(self._turns[0]) if self.all else set()  # whose turn it is
        self._spent: set[int] = set()  # passed, and not yet left
        self._touched: set[int] = set()
        for gate in self.all:
            self.world.terrain.watch(gate, ["player"], lasting=True)

    @property
    def laps(self) -> int:
        """How many are done."""
        return self.passes // len(self.all) if self.all else 0

    def touch(self, contact: Contact) -> None:
        gate, world = contact.other_spec, self.world
        if not isinstance(gate, v.Gate):
            return
        self._touched.add(gate.id)
        if gate.id in self.next and gate.id not in self._spent:
            self.next.remove(gate.id)
            self._spent.add(gate.id)
            self.passes += 1
            world.signals.send(gate)
            world.tell("passed", contact.id, gate.id)
            if self.passes % len(self.all) == 0:
                world.tell("lap", contact.id, gate.id)
            if not self.next and self.laps < self.rules.terms.laps:
                self.turn = (self.turn + 1) % len(self._turns)
                self.next = set(self._turns[self.turn])

    def after(self, command: Command) -> None:
        self._spent &= self._touched
        self._touched.clear()

    def goals(self, ticks: int) -> Iterator[Progress]:
        yield Progress("laps", self.passes, len(self.all) * self.rules.terms.laps)
