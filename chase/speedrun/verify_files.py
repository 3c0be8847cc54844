"""Verifies replay files, each in a worker. Only the workers spend time importing the simulation."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from chase.replay.replay import Replay, Verdict
from chase.workers import Death, each_apart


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

    return verify_file(path, _with_splits)


def _with_splits(replay: Replay) -> Verdict:
    from chase.replay.verify import verify
    from chase.speedrun.splits import SplitTally, layout

    times = SplitTally(replay.tries).times
    titles = {split.id: split.title for split in layout(replay.levels, times)}
    splits = tuple((titles[id], ticks) for id, ticks in times.items() if id in titles)
    return replace(verify(replay), splits=splits)
