"""Live reload: notices when a level's files are saved, and reads it again off the game's thread.

Files are polled by name. A level has a handful, and polling sees what change notifications lose:
a save by renaming, a folder that is replaced, a network drive.
"""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from pathlib import Path
from threading import Thread

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.load import load_level
from chase.level.problems import LevelError
from chase.tiled.errors import MapError

LOOK_SECONDS = 0.1
MISSING_SECONDS = 0.5  # some editors remove a file before they write it again
RETRY_SECONDS = 0.5

Stamp = tuple[int, int, int, int] | None


def _stamp(path: Path) -> Stamp:
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino


class Watcher:
    """Says when any of some files has changed and then stayed as it is for a moment."""

    def __init__(self, files: Iterable[Path], clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._reported = {path: _stamp(path) for path in files}
        self._seen = dict(self._reported)
        self._looked = self._since = clock()

    def watch(self, files: Iterable[Path]) -> None:
        """Watch these from now on. A change that is not yet reported is kept."""
        known = self._reported
        self._reported = {path: known[path] if path in known else _stamp(path) for path in files}

    def changed(self) -> bool:
        now = self._clock()
        if now - self._looked < LOOK_SECONDS:
            return False
        self._looked = now
        stamps = {path: _stamp(path) for path in self._reported}
        if stamps != self._seen:
            self._seen, self._since = stamps, now
            return False
        gone = any(stamp is None and self._reported[path] for path, stamp in stamps.items())
        if stamps == self._reported or (gone and now - self._since < MISSING_SECONDS):
            return False
        self._reported = stamps
        return True


class Reloader:
    """Call `poll` every frame while a level is shown. It needs no closing."""

    def __init__(
        self, path: Path, level: Level | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        """`level` is the version on show: None if the map has not loaded yet."""
        self._path, self._clock = path, clock
        self._files = (path, *(level.look.files if level else ()))
        self._watcher = Watcher(self._files, clock)
        self._loading: Future[Level] | None = None
        self._fault: str | None = None if level else ""
        self._tried = clock()

    def poll(self) -> Level | ChaseError | None:
        """The level once it has been saved, or why that save cannot be played. Mostly None."""
        if self._loading is None:
            # A map that failed may name a file that is not watched yet, so it is tried again.
            retry = self._fault is not None and self._clock() - self._tried >= RETRY_SECONDS
            if self._watcher.changed() or retry:
                self._loading = Future()
                Thread(target=self._load, args=[self._loading], daemon=True).start()
            return None
        if not self._loading.done():
            return None
        loaded, self._loading, self._tried = self._loading, None, self._clock()
        try:
            level = loaded.result()
        except ChaseError as error:
            if isinstance(error, LevelError | MapError):
                self._watcher.watch((*self._files, *error.files))
            known, self._fault = self._fault, str(error)
            return None if known == self._fault else error
        self._fault, self._files = None, (self._path, *level.look.files)
        self._watcher.watch(self._files)
        return level

    def _load(self, result: "Future[Level]") -> None:
        try:
            result.set_result(load_level(self._path))
        except ChaseError as error:
            result.set_exception(error)
        except Exception as error:  # no save may close the game
            result.set_exception(ChaseError(f"{self._path}: cannot be loaded: {error!r}"))
