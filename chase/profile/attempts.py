"""Repeated attempts at one speedrun category: each is compared, saved and told to LiveSplit."""

import time
from collections.abc import Sequence

from chase.profile.records import Records, Saved
from chase.replay.clock import Clock
from chase.replay.replay import RecordedLevel, is_clean, key_of
from chase.sim.command import Command
from chase.sim.events import Event
from chase.speedrun.comparison import Comparison, SplitRow
from chase.speedrun.livesplit import LiveSplit
from chase.speedrun.run import Run


class Attempts:
    """Step through here; retry, pause, mark and rewind on `run`, which `reset` replaces."""

    def __init__(
        self,
        category: str,
        levels: Sequence[RecordedLevel],
        records: Records,
        timer: LiveSplit | None = None,
        clock: Clock = time.perf_counter,
    ) -> None:
        self.category, self.levels, self.key = category, tuple(levels), key_of(levels)
        self._records, self.timer, self._clock = records, timer, clock
        self._begin()

    def _begin(self) -> None:
        self.run = Run(self.category, self.levels, self._clock)
        self.saved: Saved | None = None  # set once the run is over
        self.attempt = self._records.attempts(self.key) + 1
        self.best = self._records.best(self.key)
        self.comparison = self.standing()

    def standing(self) -> Comparison:
        """The records as they are now, which a finished attempt may have changed."""
        best, segments = self._records.best(self.key), self._records.best_segments(self.key)
        return Comparison(self.levels, best.times if best else {}, segments)

    def link(self, timer: LiveSplit | None) -> None:
        if self.timer and not is_clean(self.run.marks):
            self.timer.withdraw()
        self.timer = timer

    @property
    def rows(self) -> list[SplitRow]:
        """A marked attempt sets no best segments, so it is shown none."""
        rows = self.comparison.rows(self.run.times)
        if is_clean(self.run.marks):
            return rows
        return [row._replace(over_best=None) if row.gold else row for row in rows]

    @property
    def gap(self) -> int | None:
        return self.comparison.live_gap(self.run.times, self.run.ticks)

    @property
    def best_possible(self) -> int | None:
        return self.comparison.best_possible(self.run.times, self.run.ticks)

    def step(self, command: Command) -> list[Event]:
        run, before = self.run, self.run.ticks
        events = run.step(command)
        if run.ticks == before:
            return events
        won = run.world.outcome == "won"
        if self.timer:
            self._tell(self.timer, split=won or any(event.kind == "split" for event in events))
        if won and len(self.levels) > 1:
            self._records.save(run.level_replay())  # a level's best may be set within a run
        if run.phase == "finished":
            self.saved = self._records.save(run.replay())
        return events

    def reset(self) -> None:
        """Start the next attempt."""
        self.close()
        self._begin()

    def close(self) -> None:
        """Record an attempt that was cut short. Call this on leaving."""
        if self.run.ticks and not self.saved:
            self.saved = self._records.save(self.run.replay())
            if self.timer:
                self.timer.reset(counts=is_clean(self.run.marks))

    def _tell(self, timer: LiveSplit, split: bool) -> None:
        run = self.run
        if joins := not timer.running:
            timer.start(late=run.ticks > 1)
        # A run that has fallen behind may yet be clean: what counts is its share at the end.
        if not is_clean(run.marks if run.phase == "finished" else run.marks - {"slowed"}):
            timer.withdraw()
        if split or joins:
            passed = [row.ticks for row in self.rows if row.state in ("taken", "missed")]
            timer.reach(passed, last=run.phase == "finished")
        timer.show(run.ticks)
