"""Reads the replays that are raced, and works out what format 1 lacks, off the game's thread."""

import os
import threading
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from chase.errors import ChaseError
from chase.profile.database import Attempt
from chase.profile.records import Records
from chase.replay.recorder import with_details
from chase.replay.replay import Replay, Try
from chase.replay.storage import read_replay
from chase.terminal import printable
from chase.threads import in_background
from chase.workers import Worker

Source = Path | Replay | None
KEPT = 64  # tries with their details


def source_of(attempt: Attempt | None, records: Records) -> Source:
    return (attempt.path or records.replay(attempt)) if attempt else None


def read_later(sources: Iterable[Source]) -> Future[list[Replay | None]]:
    """None for each one that is gone or unreadable."""
    listed = list(sources)
    return in_background(lambda: [_read(source) for source in listed])


def name_of(replay: Replay, path: str) -> str:
    """What to call a friend's replay."""
    return printable(replay.runner or Path(path).stem)


def detailed(played: Try) -> Try | None:
    """The try with its details, or None while they are being worked out. Ask each frame."""
    if played.details is not None:
        return played
    job = _details_job(played)
    return job.result() if job.done() else None


def _read(source: Source) -> Replay | None:
    with suppress(ChaseError, OSError, ValueError):
        return _read_file(source, source.stat().st_mtime_ns) if isinstance(source, Path) else source
    return None


@lru_cache(maxsize=8)
def _read_file(path: Path, stamp: int) -> Replay:
    """A long run's file is read once, for all its levels."""
    return read_replay(path)


def _simulate(played: Try) -> Try | None:
    if hasattr(os, "nice"):
        os.nice(5)  # play comes first
    with suppress(ChaseError):
        return with_details(played)
    return None


# A thread would share Python's time with the frames, and could get a run marked as slowed.
_WORKER, _TURN = Worker(_simulate), threading.Lock()


@lru_cache(maxsize=KEPT)
def _details_job(played: Try) -> Future[Try | None]:
    return in_background(partial(_wait_for_worker, played))


def _wait_for_worker(played: Try) -> Try | None:
    with _TURN:
        return _WORKER.do(played)
