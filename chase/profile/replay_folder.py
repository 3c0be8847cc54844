"""The folder of replay files. Bests go in `best`, and other attempts in `recent`."""

import hashlib
import os
import re
import time
from contextlib import suppress
from pathlib import Path

from chase.files import name_as_text, write_atomically
from chase.replay.clock import format_time
from chase.replay.replay import Replay
from chase.replay.storage import SUFFIX, encode

BEST, RECENT = "best", "recent"


def write(folder: Path, replay: Replay, *, best: bool) -> Path:
    """Raises OSError, or ChaseError for a replay that is past the format's limits."""
    data = encode(replay)
    when = time.strftime("%Y%m%d-%H%M%S", time.gmtime(replay.started))
    what = re.sub(r"[^\w-]+", "_", replay.category)[:40].strip("_")
    results = {"won": format_time(replay.ticks).replace(":", "."), "lost": "lost", "open": "reset"}
    name = f"{when}-{what}-{results[replay.outcome]}-{_ending(data)}"
    usual, spare = (folder / each / name for each in ((BEST, RECENT) if best else (RECENT, BEST)))
    try:
        write_atomically(path := usual, data)
    except OSError:
        write_atomically(path := spare, data)
    return path


def names(folder: Path) -> list[str]:
    """Each replay's path within the folder. Other subfolders may hold other people's."""
    found: list[str] = []
    for part in (BEST, RECENT):
        with suppress(OSError), os.scandir(folder / part) as entries:
            found += (f"{part}/{entry.name}" for entry in entries if entry.is_file())
    return [name for name in found if name.lower().endswith(SUFFIX) and name == name_as_text(name)]


def delete(path: Path) -> None:
    """Delete a file that `write` made, unless something else has been saved under its name."""
    with suppress(OSError):
        if path.name.endswith(_ending(path.read_bytes())):
            path.unlink()


def _ending(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:8] + SUFFIX
