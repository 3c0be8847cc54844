"""What the store tells about past play."""

from dataclasses import dataclass
from pathlib import Path

from chase.runs.replay import Mark, is_clean
from chase.runs.splits import Times
from chase.sim.events import Outcome


@dataclass(frozen=True)
class Attempt:
    """One go at a level or a run. An "open" one was reset before its end."""

    id: int
    key: str  # the fingerprint of the rules that it was played under
    category: str
    started: float  # seconds since 1970
    real: float  # seconds
    ticks: int
    outcome: Outcome
    marks: frozenset[Mark]
    times: Times
    path: Path | None  # its replay, while that is kept

    @property
    def clean(self) -> bool:
        return is_clean(self.marks)


@dataclass(frozen=True)
class Saved:
    attempt: Attempt
    previous: Attempt | None  # the best before it
    is_best: bool


def beats(ticks: int, clean: bool, best: Attempt | None) -> bool:
    """Whether a win is the new best. Any unmarked time stands above every marked one."""
    return best is None or (not clean, ticks) < (not best.clean, best.ticks)
