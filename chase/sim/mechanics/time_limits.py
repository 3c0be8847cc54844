"""The time that the player must last, and the time that runs out."""

from collections.abc import Iterator

from chase.level.units import to_ticks
from chase.sim.command import Command
from chase.sim.events import Loss, Progress
from chase.sim.mechanics.base import Mechanic


class TimeLimits(Mechanic):
    def start(self) -> None:
        terms = self.rules.terms
        self.survive = max(1, to_ticks(terms.survive)) if terms.survive else 0
        self.limit = max(1, to_ticks(terms.time_limit)) if terms.time_limit else 0
        self.active = bool(self.survive or self.limit)

    def after(self, command: Command) -> None:
        if self.world.tick + 1 in (self.survive, self.limit):
            self.world.referee.review()

    def goals(self, ticks: int) -> Iterator[Progress]:
        yield Progress("survive", min(ticks, self.survive), self.survive)

    def losses(self, ticks: int) -> Iterator[Loss]:
        if ticks == self.limit:
            yield "time"
