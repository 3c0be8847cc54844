"""What works by signals alone: timers, counters, and the map's `win` and `lose`."""

import heapq
from collections.abc import Iterator
from functools import partial

from chase.level import vocabulary as v
from chase.level.units import to_ticks
from chase.level.wiring import feeding
from chase.sim.command import Command
from chase.sim.events import Loss, Progress
from chase.sim.mechanics.base import Mechanic


class Timers(Mechanic):
    def start(self) -> None:
        self._timers = self.rules.all(v.Timer)
        self.active = bool(self._timers)
        self.due: dict[
            int, tuple[int, bool]
        ] = {}  # by id: the tick of its next change, and to what
        self._queue: list[tuple[int, int]] = []  # a tick and a timer's place; some are outdated
        for index, timer in enumerate(self._timers):
            if not timer.when or self.world.signals.listen(timer.when, partial(self._run, index)):
                self._run(index, True)

    def after(self, command: Command) -> None:
        tick = self.world.tick
        while self._queue and self._queue[0][0] <= tick:
            timer = self._timers[index := heapq.heappop(self._queue)[1]]
            if timer.id in self.due and self.due[timer.id][0] <= tick:
                _, on = self.due.pop(timer.id)
                self.world.signals.send(timer, on)
                if seconds := timer.on if on else timer.off:
                    self._plan(index, max(1, to_ticks(seconds)), not on)

    def _run(self, index: int, running: bool) -> None:
        timer = self._timers[index]
        self.due.pop(timer.id, None)
        self.world.signals.send(timer, False)
        if running:
            self._plan(index, to_ticks(timer.delay), True)
        if len(self._queue) > 4 * len(self._timers):  # a flickering `when` must not fill it
            places = enumerate(self._timers)
            self._queue = sorted(
                (self.due[one.id][0], n) for n, one in places if one.id in self.due
            )

    def _plan(self, index: int, ticks: int, on: bool) -> None:
        self.due[self._timers[index].id] = self.world.tick + ticks, on
        heapq.heappush(self._queue, (self.world.tick + ticks, index))


class Counters(Mechanic):
    def start(self) -> None:
        counters = [counter for counter in self.rules.all(v.Counter) if counter.counts]
        self.active = bool(counters)
        self.counted = {counter.id: 0 for counter in counters}
        for counter in counters:
            self.world.signals.listen(counter.counts, partial(self._count, counter))

    def hashed(self) -> list[object]:
        return list(self.counted.values())

    def _count(self, counter: v.Counter, holds: bool) -> None:
        signals = self.world.signals
        if holds and (not counter.when or signals.holds(counter.when)):
            self.counted[counter.id] = min(self.counted[counter.id] + 1, counter.needs)
            signals.send(counter, self.counted[counter.id] == counter.needs)


class Verdicts(Mechanic):
    """The map's `win` and `lose`."""

    def start(self) -> None:
        self._win, self._lose = self.rules.terms.win, self.rules.terms.lose
        self.active = bool(self._win or self._lose)
        for condition in filter(None, (self._win, self._lose)):
            self.world.signals.listen(condition, lambda _: self.world.referee.review())
        # Exits wait for the other goals, but cannot wait for one that waits for them.
        if self._win and any(isinstance(one, v.Exit) for one in feeding(self.rules, self._win)):
            self.goal_phase = 2

    def goals(self, ticks: int) -> Iterator[Progress]:
        if self._win:
            yield Progress("signal", int(self.world.signals.holds(self._win)), 1)

    def losses(self, ticks: int) -> Iterator[Loss]:
        if self._lose and self.world.signals.holds(self._lose):
            yield "signal"
