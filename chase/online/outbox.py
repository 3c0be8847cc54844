"""The runs that wait on disk until a server has given its verdict on them."""

import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path

from chase.files import write_atomically
from chase.online.account import Account
from chase.resources import data_folder

SUFFIX = ".chase"


class Outbox:
    """Each account has its own, so no run goes to another server, or under another name."""

    def __init__(self, account: Account) -> None:
        owner = _short_hash(f"{account.server} {account.name.casefold()}")
        self.folder = data_folder() / "outbox" / owner
        self._stamp = 0

    def add(self, category: str, replay: Path | bytes) -> Path:
        """It replaces any that waits for the same board. Raises OSError."""
        self._stamp = max(self._stamp + 1, time.time_ns())
        path = self.folder / f"{self._stamp:020}-{tag_of(category)}{SUFFIX}"
        self.folder.mkdir(parents=True, exist_ok=True)
        if isinstance(replay, bytes):
            write_atomically(path, replay)
        else:
            try:
                os.link(replay, path)  # this is in a frame's time, and a link writes no data
            except OSError:
                write_atomically(path, replay.read_bytes())
        for older in self.folder.glob(f"*-{tag_of(category)}{SUFFIX}"):
            if older != path:
                self.remove(older)
        return path

    def waiting(self) -> list[Path]:
        """The newest first."""
        with suppress(OSError):
            return sorted(self.folder.glob(f"*-*{SUFFIX}"), reverse=True)
        return []

    def remove(self, path: Path) -> None:
        with suppress(OSError):
            path.unlink()


def tag_of(category: str) -> str:
    """What stands for a category in a file's name."""
    return _short_hash(category)


def tag_in(path: Path) -> str:
    return path.stem.rpartition("-")[2]


def _short_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
