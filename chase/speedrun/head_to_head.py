"""Two replays of the same levels, held against each other."""

from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from chase.errors import ChaseError
from chase.level.vocabulary import Checkpoint
from chase.replay.replay import Replay
from chase.speedrun.pace import steps_in, tries_at
from chase.speedrun.splits import SplitTally, layout, run_title


class Milestone(NamedTuple):
    """When each run got somewhere, in ticks from its start. None if it never did."""

    name: str
    a: int | None
    b: int | None

    @property
    def gap(self) -> int | None:
        """Above zero, A is ahead."""
        return None if self.a is None or self.b is None else self.b - self.a


def paired(a: Replay, b: Replay) -> tuple[Replay, Replay]:
    """A longer run is cut to the other's levels. Raises ChaseError if it lacks them."""
    if a.key == b.key:
        return a, b
    if part := _cut(b, a):
        return a, part
    if part := _cut(a, b):
        return part, b
    first, second = (run_title(one.category, one.levels) for one in (a, b))
    if first == second:
        raise ChaseError(f"they are of two versions of {first}, which play differently.")
    raise ChaseError(f"one is of {first} and the other of {second}. Name two of the same levels.")


def _cut(whole: Replay, part: Replay) -> Replay | None:
    visits = tries_at(whole, part.levels)
    if len(visits) < len(part.levels):
        return None
    levels, tries = tuple(one[0].level for one in visits), tuple(t for one in visits for t in one)
    return replace(whole, category=part.category, levels=levels, tries=tries, real=0)


def milestones(a: Replay, b: Replay) -> list[Milestone]:
    """The splits of a pair. A lone level with no checkpoints has its goals' steps for them.

    Format 1 is simulated for those, so ask off the frame's path.
    """
    mine, theirs = SplitTally(a.tries).times, SplitTally(b.tries).times
    splits = [Milestone(s.title, mine.get(s.id), theirs.get(s.id)) for s in layout(a.levels, mine)]
    if a.levels[1:] or a.levels[0].rules.all(Checkpoint):
        return splits
    steps = [
        [step._replace(ticks=one.starts[-1] + step.ticks) for step in steps_in(one.tries[-1])]
        for one in (a, b)
    ]
    found = [
        Milestone((first or second).title, first and first.ticks, second and second.ticks)
        for first, second in zip_longest(*steps)
    ]
    return [one for one in found if one[1:] != splits[0][1:]] + splits


def names(a: Replay, b: Replay) -> tuple[str, str]:
    """What to call the two on screen."""
    return (a.runner or "A", b.runner or "B") if a.runner != b.runner else ("A", "B")
