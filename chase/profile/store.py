"""A player's progress, attempts and replays. No method raises: trouble becomes a notice."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from chase.errors import ChaseError
from chase.profile.database import FILE_NAME
from chase.profile.home import data_folder
from chase.profile.keeper import Keeper
from chase.profile.records import Attempt, Saved
from chase.runs.replay import Replay
from chase.runs.splits import Segments
from chase.runs.storage import read_replay


class Store:
    """Times are kept under a `key`: `Stage.key` for a level, `Category.key` for a run."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self.replays_folder = self.folder / "replays"
        self._keeper = Keeper(self.folder / FILE_NAME, self.replays_folder)

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Make a last try at anything that could not be saved."""
        self._keeper.close()

    def notices(self) -> list[str]:
        """What the player should be told, each once."""
        notices, self._keeper.notices = self._keeper.notices, []
        return notices

    def save(self, replay: Replay) -> Saved:
        """Record an attempt. A won or lost one also gets a replay file."""
        return self._keeper.save(replay)

    def best(self, key: str) -> Attempt | None:
        """The fastest unmarked win, or the fastest marked one while there is none."""
        return self._keeper.read(lambda tables: tables.best(key))

    def bests(self, keys: Iterable[str]) -> dict[str, Attempt]:
        return {key: best for key in keys if (best := self.best(key))}

    def older_bests(self, category: str, key: str) -> list[Attempt]:
        """The bests that were set before the maps' play changed, latest first."""
        keys = self._keeper.read(lambda tables: tables.keys(category))
        bests = self.bests(other for other in keys if other != key).values()
        return sorted(bests, key=lambda best: -best.id)

    def cleared(self) -> set[str]:
        """The id of every level that was ever won, with marks or without."""
        return self._keeper.read(lambda tables: tables.cleared())

    def attempts(self, key: str) -> int:
        return self._keeper.read(lambda tables: tables.count(key))

    def history(self, key: str, most: int = -1) -> list[Attempt]:
        """The latest `most` attempts, or all of them, oldest first."""
        return self._keeper.read(lambda tables: tables.history(key, most))

    def best_segments(self, key: str) -> Segments:
        """From unmarked attempts, finished or not."""
        return self._keeper.read(lambda tables: tables.segments(key))

    def replay(self, attempt: Attempt) -> Replay | None:
        """None once it is no longer kept, or if its file cannot be read."""
        if unsaved := self._keeper.unsaved(attempt):
            return unsaved
        with contextlib.suppress(ChaseError):
            return read_replay(attempt.path) if attempt.path else None
        return None
