"""Other runners' replays, fetched to be watched or raced."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from chase.errors import ChaseError
from chase.online.api import Entry
from chase.online.client import Server
from chase.replay.replay import Replay
from chase.replay.storage import MAX_BYTES, SUFFIX, decode, write_replay
from chase.resources import data_folder

KEPT = 50  # files


def download(server: Server, entry: Entry, spare: str = "") -> tuple[Replay, Path]:
    """It takes the board's name for its runner. `spare` is a file that must not be pruned."""
    data = server.replay(entry.run, MAX_BYTES)
    try:
        replay = replace(decode(data), runner=entry.runner)
    except ChaseError as error:
        raise ChaseError(f"{entry.runner}’s run cannot be read: {error}") from error
    if (replay.outcome, replay.ticks) != ("won", entry.ticks):
        raise ChaseError(f"The file that came is not {entry.runner}’s run on the board.")
    folder = data_folder() / "rivals"
    name = re.sub(r"[^\w-]+", "_", f"{replay.category[:30]}-{entry.runner[:20]}")
    write_replay(path := folder / f"{name}-{entry.run}{SUFFIX}", replay)
    with suppress(OSError):
        for old in sorted(folder.glob(f"*{SUFFIX}"), key=lambda one: -one.stat().st_mtime)[KEPT:]:
            if str(old) != spare:
                old.unlink()
    return replay, path
