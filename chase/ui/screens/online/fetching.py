"""Watching or racing a run on a board, once its replay has come."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from chase.errors import ChaseError
from chase.online.api import Entry
from chase.replay.replay import Replay
from chase.ui.play.ghosts import race_file
from chase.ui.screens.base import Screen


class RunFetcher:
    """`key` is that of the levels in this game, and `start` begins a try at them."""

    def __init__(self, screen: Screen, key: str, start: Callable[[], object]) -> None:
        self._screen, self._key, self.start = screen, key, start
        self.wanted: Entry | None = None  # whose run is on its way
        self._job: Future[tuple[Replay, Path]] | None = None
        self._then: Callable[[Replay, Path], None] = self._watch
        self._asked_at = 0.0

    def watch(self, entry: Entry) -> None:
        self._fetch(entry, self._watch)

    def race(self, entry: Entry) -> None:
        self._fetch(entry, self._race)

    def update(self) -> None:
        job = self._job
        if self._screen.age < self._asked_at:  # the player has been to another screen since
            self._job, self.wanted = None, None
        elif job and job.done():
            self._job, self.wanted = None, None
            try:
                self._then(*job.result())
            except ChaseError as error:
                self._screen.game.notify(str(error))

    def _fetch(self, entry: Entry, then: Callable[[Replay, Path], None]) -> None:
        game = self._screen.game
        if entry != self.wanted and (link := game.online.link):
            self._job, self.wanted = link.download(entry, game.settings.ghost_file), entry
        self._then, self._asked_at = then, self._screen.age

    def _watch(self, replay: Replay, path: Path) -> None:
        self._screen.go.watch(replay, path)

    def _race(self, replay: Replay, path: Path) -> None:
        if replay.key != self._key:
            raise ChaseError(
                f"{replay.runner}’s run is on another version of the map, so it cannot be raced."
            )
        settings = self._screen.game.settings
        race_file(settings, path)
        settings.compare = "file"
        self.start()
