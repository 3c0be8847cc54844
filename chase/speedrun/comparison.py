"""Holds a run's times against the personal best and the best segments."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from chase.replay.replay import RecordedLevel
from chase.speedrun.splits import START, Segments, Split, Times, in_order, layout, segments_of


class SplitRow(NamedTuple):
    """One line of the splits. Times are in ticks, and None where there is nothing to tell."""

    split: Split
    state: Literal["taken", "missed", "current", "ahead"]
    best: int | None  # the personal best's time here
    ticks: int | None = None  # this run's
    segment: int | None = None  # since the last split that this run took
    gap: int | None = None  # to the personal best: below zero is ahead
    change: int | None = None  # how much the gap grew in this segment
    over_best: int | None = None  # how much slower than the best segment; below 0 is a new one

    @property
    def gold(self) -> bool:
        return self.over_best is not None and self.over_best < 0


class Comparison:
    """The records as they stood when an attempt began."""

    def __init__(self, levels: Sequence[RecordedLevel], best: Times, segments: Segments) -> None:
        self.splits = layout(levels, best)
        self.best = best
        self.segments = segments
        self._to_go = self._shortest_ways()

    @property
    def personal_best(self) -> int | None:
        return self.best.get(self.splits[-1].id)

    @property
    def sum_of_best(self) -> int | None:
        return self._to_go.get(START)

    def rows(self, times: Times) -> list[SplitRow]:
        """Every split, for the timer's list and the summary's plot."""
        times = in_order(self.splits, times)
        taken = {name: (origin, ticks) for (origin, name), ticks in segments_of(times).items()}
        current = self._current(times)
        rows, last_gap = [], 0
        for place, split in enumerate(self.splits):
            best = self.best.get(split.id)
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

    def live_gap(self, times: Times, ticks: int) -> int | None:
        """The gap at the last split, or what it has since been bound to grow to."""
        rows = self.rows(times)
        gaps = [row.gap for row in rows if row.gap is not None][-1:]
        due = next(
            (row.best for row in rows if row.state in ("current", "ahead") and row.best), None
        )
        if due is not None and ticks - due > (gaps[0] if gaps else 0):
            return ticks - due
        return gaps[0] if gaps else None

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


def _minus(one: int | None, other: int | None) -> int | None:
    return None if one is None or other is None else one - other
