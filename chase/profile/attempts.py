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
from chase.speedrun.pace import Pace, latest_step
from chase.speedrun.run import Run
from chase.speedrun.splits import from_level


class Attempts:
    """Step through here; retry, pause, mark and go back on `run`, which `reset` replaces."""

    def __init__(
        self,
        category: str,
        levels: Sequence[RecordedLevel],
        records: Records,
        timer: LiveSplit | None = None,
        clock: Clock = time.perf_counter,
    ) -> None:
        self.category, self._all_levels, self.key = category, tuple(levels), key_of(levels)
        self._records, self.timer, self._clock = records, timer, clock
        self.runner = ""
        self._begin(0)

    def _begin(self, first: int) -> None:
        self.first, self.levels = first, self._all_levels[first:]
        self.run = Run(self.category, self.levels, self._clock)
        if first:
            self.run.mark("practice")
        self.saved: Saved | None = None  # set once the run is over
        self.levels_saved: dict[int, Saved] = {}  # each win of a longer run, by its place in it
        self.attempt = self._records.attempts(self.key) + 1
        self.best = self._records.best(self.key)
        self.comparison = self.standing()

    def standing(self) -> Comparison:
        """The records as they are now, which a finished attempt may have changed."""
        best, segments = self._records.best(self.key), self._records.best_segments(self.key)
        return Comparison(
            self.levels, *from_level(best.times if best else {}, segments, self.first)
        )

    def compare_with(self, pace: Pace) -> None:
        """For the rest of this attempt."""
        self.comparison.pace = pace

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
        run = self.run
        latest = latest_step(run.recorder, run.ticks - run.recorder.ticks)
        # Once a level is won, its steps say nothing of the next.
        return self.comparison.live_gap(run.times, run.ticks, None if run.moving_on else latest)

    @property
    def best_possible(self) -> int | None:
        return self.comparison.best_possible(self.run.times, self.run.ticks)

    def step(self, command: Command) -> list[Event]:
        run, before, passed = self.run, self.run.ticks, len(self.run.recorder.passages)
        events = run.step(command)
        if run.ticks == before:
            return events
        won = run.world.outcome == "won"
        if self.timer and not self.first:
            self._tell(self.timer, split=won or len(run.recorder.passages) > passed)
        if won and len(self._all_levels) > 1 and not run.recorder.borrowed:
            # A level's best may be set within a run.
            self.levels_saved[run.index] = self._records.save(run.level_replay(self.runner))
        if run.phase == "finished":
            self._save()
        return events

    def reset(self, first: int | None = None) -> None:
        """Start the next attempt. From a `first` level past 0 they are practice, and not saved."""
        self.close()
        self._begin(self.first if first is None else first)

    def close(self) -> None:
        """Record an attempt that was cut short. Call this on leaving."""
        if self.run.ticks and not self.saved:
            self._save()
            if self.timer:
                self.timer.reset(counts=is_clean(self.run.marks))

    def _save(self) -> None:
        replay, whole = self.run.replay(self.runner), not (self.first or self.run.borrowed)
        self.saved = self._records.save(replay) if whole else Saved.unkept(replay)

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
