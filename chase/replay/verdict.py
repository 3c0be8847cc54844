"""Verdicts on replay files. Each is reached in a worker, so this module imports no simulation."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from chase.workers import Death, each_apart

if TYPE_CHECKING:
    from chase.replay.replay import Mark
    from chase.sim.events import Outcome


@dataclass(frozen=True)
class Verdict:
    """`outcome` and `ticks` are what the file claims; they are true when it is `valid`."""

    valid: bool
    reason: str | None  # how its last try ended, where it first differs, or why it is unread
    outcome: "Outcome | None" = None  # None when it is unread: neither true nor false
    ticks: int | None = None
    official: bool = False
    unofficial: str | None = None  # why a valid replay is not official
    category: str | None = None
    marks: "tuple[Mark, ...]" = ()


def verify_files(paths: Sequence[Path], cpu_seconds: float = math.inf) -> Iterator[Verdict]:
    """A verdict for each file, in order."""

    def unread(path: Path, death: Death) -> Verdict:
        cause = (
            f"it needs more than the limit of {cpu_seconds:g} CPU seconds. Raise --cpu-seconds"
            if death == "out of time"
            else "its process was ended, perhaps for lack of memory. Try again with more"
        )
        return Verdict(valid=False, reason=f"{path}: cannot be verified: {cause}.")

    return each_apart(_verify, paths, unread, cpu_seconds, _verifier)


def _verifier() -> object:
    return import_module("chase.replay.verify")


def _verify(path: Path) -> Verdict:
    from chase.replay.verify import verify_file

    return verify_file(path)
