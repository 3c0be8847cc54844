"""Plays a replay's inputs again, and holds everything that it claims against what happens."""

import multiprocessing
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from chase.cores import usable_cores
from chase.errors import ChaseError
from chase.runs.clock import format_time
from chase.runs.ghost import SAMPLE, TRACK_EVERY
from chase.runs.official import why_unofficial
from chase.runs.recorder import Recorder
from chase.runs.replay import DIGEST_EVERY, DIGEST_SIZE, Mark, Replay, Try, chained
from chase.runs.storage import read_replay
from chase.sim.events import Outcome


@dataclass(frozen=True)
class Verdict:
    """`outcome` and `ticks` are what the file claims; they are true when it is `valid`."""

    valid: bool
    reason: (
        str | None
    )  # how its last try ended, or where it first differs, or why it cannot be read
    outcome: Outcome | None = None  # None when it cannot be read
    ticks: int | None = None
    official: bool = False
    unofficial: str | None = None  # why a valid replay is not official
    category: str | None = None
    marks: tuple[Mark, ...] = ()


def verify(replay: Replay) -> Verdict:
    difference = first_difference(replay)
    unofficial = None if difference else why_unofficial(replay)
    return Verdict(
        valid=not difference,
        reason=difference or replay.tries[-1].reason or None,
        outcome=replay.outcome,
        ticks=replay.ticks,
        official=not (difference or unofficial),
        unofficial=unofficial,
        category=replay.category,
        marks=tuple(sorted(replay.marks)),
    )


def verify_file(path: Path) -> Verdict:
    try:
        return verify(read_replay(path))
    except ChaseError as error:
        return Verdict(valid=False, reason=str(error))


def verify_files(paths: Sequence[Path]) -> Iterator[Verdict]:
    """A verdict for each file, in order, with a process for each core."""
    workers = min(len(paths), usable_cores(), 60)
    if workers < 2:
        yield from map(verify_file, paths)
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(verify_file, paths)
    except BrokenExecutor as error:
        raise ChaseError(
            "a verifying process was killed, perhaps for lack of memory. Give fewer files at once."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def first_difference(replay: Replay) -> str | None:
    """Where the replay first departs from what its inputs give; None if it never does."""
    level = 0
    sealed = chained(replay.category, replay.stages, replay.tries)
    for number, (played, true) in enumerate(zip(replay.tries, sealed, strict=True), 1):
        where = f"try {number} ({played.stage.id})"
        if level == len(replay.stages):
            return f"{where} comes after the last level was won"
        if played.stage != replay.stages[level]:
            return f"{where} is out of order: level {level + 1} has not been won yet"
        if difference := _difference(played):
            return f"{where}, {difference}"
        if played.seal != true.seal:
            broken = "the tries before it" if number > 1 else "this category and these levels"
            return f"{where} was not recorded with {broken}, or a try before it is missing"
        level += played.outcome == "won"
    return None


def _difference(claimed: Try) -> str | None:
    try:
        return _play(claimed)
    except Exception as error:
        # Rules from a file have not been through the map checks, and may defeat the geometry.
        cause = str(error).partition("\n")[0] or type(error).__name__
        return f"{_at(0)}: its level cannot be played: {cause}"


def _play(claimed: Try) -> str | None:
    recorder = Recorder(claimed.stage, claimed.seed)
    for command in claimed.commands:
        if recorder.world.outcome != "open":
            return f"{_at(recorder.ticks)}: the level is {recorder.world.outcome}, but inputs go on"
        recorder.step(command)
        if recorder.ticks % DIGEST_EVERY == 0 and (
            difference := _last_stretch(claimed, recorder.digests, recorder.track, recorder.ticks)
        ):
            return difference
    true = recorder.played()
    if difference := _last_stretch(claimed, true.digests, true.track, true.ticks):
        return difference
    if (claimed.digests, claimed.track) != (true.digests, true.track):
        return f"{_at(true.ticks)}: the recording goes on after its inputs end"
    if claimed.passages != true.passages:
        odd = set(claimed.passages) ^ set(true.passages)
        tick = min((passage.ticks for passage in odd), default=true.ticks)
        return f"{_at(tick)}: its checkpoint splits differ"
    if (claimed.outcome, claimed.reason) != (true.outcome, true.reason):
        return f"{_at(true.ticks)}: it claims {_result(claimed)}, but is {_result(true)}"
    return None


def _last_stretch(
    claimed: Try, digests: bytes | bytearray, track: bytes | bytearray, ticks: int
) -> str | None:
    """Compare the newest digest, and the track since the one before it."""
    stretch = len(digests) // DIGEST_SIZE - 1
    start = stretch * DIGEST_EVERY
    strays = (
        min(index * TRACK_EVERY, ticks)
        for index in range(start // TRACK_EVERY, len(track) // SAMPLE.size)
        if _item(track, index, SAMPLE.size) != _item(claimed.track, index, SAMPLE.size)
    )
    stray = next(strays, None)
    if _item(digests, stretch, DIGEST_SIZE) != _item(claimed.digests, stretch, DIGEST_SIZE):
        seen = "" if stray is None else f"; the track first differs at tick {stray}"
        return f"between {_at(start)} and {_at(ticks)}: the digest differs{seen}"
    return None if stray is None else f"{_at(stray)}: the ghost track differs"


def _item(packed: bytes | bytearray, index: int, size: int) -> bytes:
    return bytes(packed[index * size : (index + 1) * size])


def _at(tick: int) -> str:
    return f"tick {tick} ({format_time(tick)})"


def _result(played: Try) -> str:
    return f"{played.outcome} ({played.reason})" if played.reason else played.outcome
