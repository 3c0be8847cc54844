"""Where a run is timed: at each checkpoint, and at the end of each level."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chase.level.vocabulary import Checkpoint
from chase.packs.category import title_of
from chase.replay.replay import CheckpointTime, RecordedLevel, Try

START = "start"

# A run's game time at each split that it took, by the split's id, in the order taken.
Times = dict[str, int]
# The fewest ticks yet from one split to the next that a run took.
Segments = dict[tuple[str, str], int]


class Split(NamedTuple):
    id: str
    title: str
    level: int  # its place in the run, from 0
    checkpoint: bool  # else it is the level's end


def run_title(category: str, levels: Sequence[RecordedLevel]) -> str:
    return levels[0].title if len(levels) == 1 else title_of(category)


def split_id(level: int, checkpoint: int | None = None) -> str:
    return str(level) if checkpoint is None else f"{level}.{checkpoint}"


def layout(levels: Sequence[RecordedLevel], route: Iterable[str] = ()) -> list[Split]:
    """A run's splits. Checkpoints come as they were drawn, or in the order of a known `route`."""
    rank = {name: place for place, name in enumerate(route)}
    splits = []
    for index, level in enumerate(levels):
        names = [split_id(index, checkpoint.id) for checkpoint in level.rules.all(Checkpoint)]
        taken = iter(sorted((name for name in names if name in rank), key=rank.__getitem__))
        for number, name in enumerate(names, 1):
            name = next(taken) if name in rank else name
            splits.append(Split(name, f"Checkpoint {number}", index, True))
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
