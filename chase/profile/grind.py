"""Attempt after attempt at one category: each is compared, saved and told to LiveSplit."""

import time
from collections.abc import Sequence

from chase.profile.records import Saved
from chase.profile.store import Store
from chase.runs.clock import Clock
from chase.runs.comparison import Comparison, Row
from chase.runs.livesplit import LiveSplit
from chase.runs.replay import Stage, is_clean, key_of
from chase.runs.run import Run
from chase.sim.command import Command
from chase.sim.events import Event

SHOW_EVERY = 6  # ticks between readings of the clock for LiveSplit


class Grind:
    """Step through here; retry, pause, mark and rewind on `run`, which `reset` replaces."""

    def __init__(
        self,
        category: str,
        stages: Sequence[Stage],
        store: Store,
        timer: LiveSplit | None = None,
        clock: Clock = time.perf_counter,
    ) -> None:
        self.category, self.stages, self.key = category, tuple(stages), key_of(stages)
        self._store, self.timer, self._clock = store, timer, clock
        self._begin()

    def _begin(self) -> None:
        self.run = Run(self.category, self.stages, self._clock)
        self.saved: Saved | None = None  # set once the run is over
        self.attempt = self._store.attempts(self.key) + 1
        self.best = self._store.best(self.key)
        self.comparison = self.standing()
        self._told: int | None = None  # splits that the timer has passed; None until it starts

    def standing(self) -> Comparison:
        """The records as they are now, which a finished attempt may have changed."""
        best, segments = self._store.best(self.key), self._store.best_segments(self.key)
        return Comparison(self.stages, best.times if best else {}, segments)

    def link(self, timer: LiveSplit | None) -> None:
        """Change timers. One that joins in mid-run is told the splits so far."""
        self.timer, self._told = timer, None

    @property
    def rows(self) -> list[Row]:
        """A marked attempt sets no best segments, so it is shown none."""
        rows = self.comparison.rows(self.run.times)
        if is_clean(self.run.marks):
            return rows
        return [row._replace(spare=None) if row.gold else row for row in rows]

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
            self._tell(self.timer, won or any(event.kind == "split" for event in events))
        if won and len(self.stages) > 1:
            self._store.save(run.level_replay())  # a level's best may be set within a run
        if run.phase == "finished":
            self.saved = self._store.save(run.replay())
        return events

    def reset(self) -> None:
        """Start the next attempt."""
        self.close()
        self._begin()

    def close(self) -> None:
        """Record an attempt that was cut short. Call this on leaving."""
        if self.run.ticks and not self.saved:
            self.saved = self._store.save(self.run.replay())
            if self.timer:
                self.timer.reset()

    def _tell(self, timer: LiveSplit, split: bool) -> None:
        if self._told is None:
            timer.start()
            self._told, split = 0, True
        for row in self.rows[self._told :] if split else ():
            if row.state == "missed":
                timer.skip()
            elif row.ticks is not None:
                timer.split(row.ticks, last=row.split == self.comparison.splits[-1])
            else:
                break
            self._told += 1
        if not split and self.run.ticks % SHOW_EVERY == 0:
            timer.show(self.run.ticks)
