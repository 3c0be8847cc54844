"""Finds the maps of a replay's levels, for their art. A replay plays without them."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.packs.catalogue import known_levels, level_at
from chase.profile.own_maps import MOST_FILES, own_maps
from chase.profile.settings import Settings
from chase.replay.replay import RecordedLevel
from chase.tiled.sniff import is_map
from chase.ui.window.library import in_background

MOST_GUESSES = 12  # maps under other names that are read in case one was renamed


class Wardrobe:
    """A map fits a level if it plays alike, whatever it is called."""

    def __init__(self, settings: Settings, replay: Path | None, known: Sequence[Level]) -> None:
        self._settings, self._replay, self._known = settings, replay, known
        self._found: dict[str, Future[Level]] = {}
        self._read = cache(_read)

    def level(self, stage: RecordedLevel) -> Level | None:
        """None while it is being looked for, off this thread."""
        if stage.key not in self._found:
            self._found[stage.key] = in_background(lambda: self._find(stage))
        future = self._found[stage.key]
        return future.result() if future.done() else None

    def _find(self, stage: RecordedLevel) -> Level:
        for level in self._candidates(stage):
            if level and (level.rules is stage.rules or fingerprint(level.rules) == stage.key):
                return level
        return Level.plain(stage.rules, stage.info)

    def _candidates(self, stage: RecordedLevel) -> Iterator[Level | None]:
        yield from sorted(self._known, key=lambda level: level.rules is not stage.rules)
        yield from (self._read(entry.path) for entry in known_levels() if entry.id == stage.id)
        own = [*self._beside(), *own_maps(self._settings)]
        named = [path for path in own if level_at(path).id == stage.id]
        yield from map(self._read, (*named, *own[:MOST_GUESSES]))

    def _beside(self) -> list[Path]:
        with suppress(OSError):
            if self._replay:
                return sorted(filter(is_map, islice(self._replay.parent.iterdir(), MOST_FILES)))
        return []


def _read(path: Path) -> Level | None:
    try:
        return load_level(path)
    except ChaseError:
        return None
