"""Holds a run's times against a pace, which is the personal best's unless another is chosen."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from chase.level.vocabulary import Checkpoint
from chase.replay.replay import RecordedLevel
from chase.speedrun.pace import Pace, Step, gap_by_steps, time_of
from chase.speedrun.splits import START, Segments, Split, Times, in_order, layout, segments_of

MOST_STEPS = 16  # rows; a shoal's deliveries are taken in so many equal parts


class SplitRow(NamedTuple):
    """One line of the splits. Times are in ticks, and None where there is nothing to tell."""

    split: Split
    state: Literal["taken", "missed", "current", "ahead"]
    best: int | None  # the pace's time here
    ticks: int | None = None  # this run's
    segment: int | None = None  # since the last split that this run took
    gap: int | None = None  # to the pace: below zero is ahead
    change: int | None = None  # how much the gap grew in this segment
    over_best: int | None = None  # how much slower than the best segment; below 0 is a new one

    @property
    def gold(self) -> bool:
        return self.over_best is not None and self.over_best < 0


class Comparison:
    """The records as they stood when an attempt began."""

    def __init__(
        self,
        levels: Sequence[RecordedLevel],
        best: Times,
        segments: Segments,
        pace: Pace | None = None,
    ) -> None:
        self.splits = layout(levels, best)
        self.best = best
        self.segments = segments
        self.pace = pace or Pace(best)
        self._by_steps = [not level.rules.all(Checkpoint) for level in levels]
        self._to_go = self._shortest_ways()

    @property
    def personal_best(self) -> int | None:
        return self.best.get(self.splits[-1].id)

    @property
    def sum_of_best(self) -> int | None:
        return self._to_go.get(START)

    @property
    def best_times(self) -> Times:
        """The times of a run that matched every best segment on the way to the sum of best."""
        times: Times = {}
        total, here = self.sum_of_best, START
        for split in self.splits if total is not None else ():
            segment, left = self.segments.get((here, split.id)), self._to_go.get(split.id)
            if segment is not None and left is not None and segment + left == self._to_go[here]:
                times[split.id], here = (total or 0) - left, split.id
        return times

    def rows(self, times: Times) -> list[SplitRow]:
        """Every split, for the timer's list and the summary's plot."""
        times = in_order(self.splits, times)
        taken = {name: (origin, ticks) for (origin, name), ticks in segments_of(times).items()}
        current = self._current(times)
        rows, last_gap = [], 0
        for place, split in enumerate(self.splits):
            best = self.pace.times.get(split.id)
            if split.id not in times:
                waiting: Literal["current", "ahead"] = "current" if place == current else "ahead"
                rows.append(SplitRow(split, "missed" if place < current else waiting, best))
                continue
            ticks, (origin, segment) = times[split.id], taken[split.id]
            gap = _minus(ticks, best)
            over_best = _minus(segment, self.segments.get((origin, split.id)))
            change = _minus(gap, last_gap)
            rows.append(SplitRow(split, "taken", best, ticks, segment, gap, change, over_best))
            last_gap = last_gap if gap is None else gap
        return rows

    def live_gap(self, times: Times, ticks: int, latest: Step | None = None) -> int | None:
        """The gap at the last split, or what it has since been bound to grow to.

        A level with no checkpoints goes by its goals too. `latest` is this try's latest step.
        """
        rows = self.rows(times)
        gap = next((row.gap for row in reversed(rows) if row.gap is not None), None)
        waiting = [row for row in rows if row.state in ("current", "ahead")]
        if waiting and (level := waiting[0].split.level) < len(self.pace.steps):
            theirs = self.pace.steps[level] if self._by_steps[level] else ()
            gap = gap_by_steps(latest, theirs, ticks, gap)
        due = next((row.best for row in waiting if row.best), None)
        return ticks - due if due is not None and ticks - due > (gap or 0) else gap

    def best_possible(self, times: Times, ticks: int) -> int | None:
        """The final time if every segment from here on matches its best."""
        times = in_order(self.splits, times)
        last, then = next(reversed(times.items()), (START, 0))
        ahead = self.splits[self._current(times) :]
        if not ahead:
            return then
        ends = [
            max(ticks, then + self.segments[last, split.id]) + self._to_go[split.id]
            for split in ahead
            if (last, split.id) in self.segments and split.id in self._to_go
        ]
        return min(ends, default=None)

    def best_segment(self, rows: Sequence[SplitRow]) -> int | None:
        """The record for the segment that is being played."""
        last = next((row.split.id for row in reversed(rows) if row.state == "taken"), START)
        due = next((row.split.id for row in rows if row.state == "current"), START)
        return self.segments.get((last, due))

    def _current(self, times: Times) -> int:
        return max((n for n, split in enumerate(self.splits, 1) if split.id in times), default=0)

    def _shortest_ways(self) -> dict[str, int]:
        """From each split to the end. A segment that skips a checkpoint may be the shorter way."""
        places = {START: -1} | {split.id: place for place, split in enumerate(self.splits)}
        forward = [
            ends for ends in self.segments if places.get(ends[0], 1e9) < places.get(ends[1], -1)
        ]
        to_go = {self.splits[-1].id: 0}
        for origin, name in sorted(forward, key=lambda ends: -places[ends[0]]):
            if name in to_go:
                way = self.segments[origin, name] + to_go[name]
                to_go[origin] = min(way, to_go.get(origin, way))
        return to_go


def step_rows(
    mine: Sequence[Step], theirs: Sequence[Step], end: SplitRow, most: int = MOST_STEPS
) -> list[SplitRow]:
    """One level's steps as if they were its splits. `end` is the row of the level's own end."""
    parts = {-(-step.done * most // max(most, mine[-1].done)): step for step in mine}
    steps = {step.ticks: step for step in parts.values() if step.ticks < (end.ticks or 0)}
    taken = [
        (Split(f"step {done}", title, end.split.level, True), ticks, time_of(theirs, done))
        for title, done, ticks in steps.values()
    ]
    last = mine[-1].title if mine and mine[-1].ticks == end.ticks else "End"
    taken.append((end.split._replace(title=last, checkpoint=True), end.ticks or 0, end.best))
    rows, then, last_gap = [], 0, 0
    for split, ticks, best in taken:
        gap = _minus(ticks, best)
        rows.append(SplitRow(split, "taken", best, ticks, ticks - then, gap, _minus(gap, last_gap)))
        then, last_gap = ticks, last_gap if gap is None else gap
    return rows


def _minus(one: int | None, other: int | None) -> int | None:
    return None if one is None or other is None else one - other
