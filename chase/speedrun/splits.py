"""Where a run is timed: at each checkpoint and lap, and at the end of each level."""

import itertools
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chase.level.vocabulary import Checkpoint, Gate
from chase.packs.category import gems_title, title_of
from chase.replay.replay import LAP_IDS, CheckpointTime, RecordedLevel, Try

START = "start"

# A run's game time at each split that it took, by the split's id, in the order taken.
Times = dict[str, int]
# The fewest ticks yet from one split to the next that a run took.
Segments = dict[tuple[str, str], int]


class Split(NamedTuple):
    id: str
    title: str
    level: int  # its place in the run, from 0
    checkpoint: bool  # or a lap; else it is the level's end


def run_title(category: str, levels: Sequence[RecordedLevel]) -> str:
    if len(levels) > 1:
        return title_of(category)
    return gems_title(levels[0].title, levels[0].rules.terms.all_gems)


def split_id(level: int, checkpoint: int | None = None) -> str:
    return str(level) if checkpoint is None else f"{level}.{checkpoint}"


def checkpoint_title(checkpoint: Checkpoint, number: int) -> str:
    return " ".join(checkpoint.name.split()) or f"Checkpoint {number}"


def layout(levels: Sequence[RecordedLevel], route: Iterable[str] = ()) -> list[Split]:
    """A run's splits. Checkpoints come as drawn and then laps, or in a known `route`'s order."""
    rank = {name: place for place, name in enumerate(route)}
    splits = []
    for index, level in enumerate(levels):
        checkpoints = {split_id(index, one.id): one for one in level.rules.all(Checkpoint)}
        count = level.rules.terms.laps if level.rules.all(Gate) else 0
        laps = {split_id(index, LAP_IDS + lap): f"Lap {lap}" for lap in range(1, count + 1)}
        names, numbers = [*checkpoints, *laps], itertools.count(1)
        taken = iter(sorted((name for name in names if name in rank), key=rank.__getitem__))
        for name in (next(taken) if name in rank else name for name in names):
            title = laps.get(name) or checkpoint_title(checkpoints[name], next(numbers))
            splits.append(Split(name, title, index, True))
        splits.append(Split(split_id(index), level.title, index, False))
    return splits


class SplitTally:
    """Adds up tries. A checkpoint's split is its first passage, whatever retries follow."""

    def __init__(self, tries: Iterable[Try] = ()) -> None:
        self.times: Times = {}
        self.ticks = 0
        self.index = 0
        for played in tries:
            self.add(played)

    def add(self, played: Try) -> None:
        self.times = self.including(played.passages)
        self.ticks += played.ticks
        if played.outcome == "won":
            self.times[split_id(self.index)] = self.ticks
            self.index += 1

    def including(self, passages: Iterable[CheckpointTime]) -> Times:
        """The times, with those of a try that is still going on."""
        times = dict(self.times)
        for checkpoint, ticks in passages:
            times.setdefault(split_id(self.index, checkpoint), self.ticks + ticks)
        return times


def segments_of(times: Times) -> Segments:
    """One run's segments. Across a missed checkpoint, one segment spans both parts."""
    segments = {}
    last, then = START, 0
    for name, ticks in times.items():
        segments[last, name] = ticks - then
        last, then = name, ticks
    return segments


def in_order(splits: Sequence[Split], times: Times) -> Times:
    """The times that a timer shows: reaching a split skips those before it for good."""
    places = {split.id: place for place, split in enumerate(splits)}
    shown, reached = {}, -1
    for name, ticks in times.items():
        if places.get(name, -1) > reached:
            shown[name], reached = ticks, places[name]
    return shown


def from_level(times: Times, segments: Segments, first: int) -> tuple[Times, Segments]:
    """A run's records, as those of the run that starts at one of its later levels."""
    before = split_id(first - 1) if first else START
    ids = {before: START}
    for name in {*times, *(name for ends in segments for name in ends)} - {START}:
        level, dot, rest = name.partition(".")
        if level.isdecimal() and int(level) >= first:
            ids[name] = f"{int(level) - first}{dot}{rest}"
    start = times.get(before, 0)
    return (
        {
            ids[name]: ticks - start
            for name, ticks in times.items()
            if ids.get(name, START) != START
        },
        {(ids[a], ids[b]): ticks for (a, b), ticks in segments.items() if a in ids and b in ids},
    )
