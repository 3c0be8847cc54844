"""The folder of replay files: every best for good, and the latest other attempts."""

import contextlib
import hashlib
import re
import time
from collections.abc import Iterator
from pathlib import Path

from chase.errors import ChaseError
from chase.files import write_atomically
from chase.runs.clock import format_time
from chase.runs.replay import Replay
from chase.runs.storage import SUFFIX, encode, read_replay

BEST, RECENT = "best", "recent"
KEEP_RECENT = 500

# Only files with names of our own making are ever deleted.
_OURS = re.compile(r"\d{8}-\d{6}-.*-[0-9a-f]{8}\.chase")


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def put(self, replay: Replay, *, best: bool) -> str:
        """Write the file and return its name within the folder. Raises OSError or ChaseError."""
        data = encode(replay)
        when = time.strftime("%Y%m%d-%H%M%S", time.gmtime(replay.started))
        what = re.sub(r"[^\w-]+", "_", replay.category)[:40].strip("_")
        result = format_time(replay.ticks).replace(":", ".") if replay.outcome == "won" else "lost"
        mark = hashlib.sha256(data).hexdigest()[:8]
        name = f"{BEST if best else RECENT}/{when}-{what}-{result}-{mark}{SUFFIX}"
        write_atomically(self.folder / name, data)
        return name

    def tidy(self) -> None:
        with contextlib.suppress(OSError):
            recent = self.folder / RECENT
            names = sorted(path.name for path in recent.iterdir() if _OURS.fullmatch(path.name))
            for name in names[:-KEEP_RECENT]:
                (recent / name).unlink(missing_ok=True)

    def bests(self) -> Iterator[tuple[Replay, str]]:
        """Each best that can still be read, oldest first, with its name."""
        for path in sorted((self.folder / BEST).glob(f"*{SUFFIX}")):
            with contextlib.suppress(ChaseError):
                yield read_replay(path), f"{BEST}/{path.name}"
