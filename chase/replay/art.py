"""Finds the maps of a replay's levels, for their art. A replay plays without them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.packs.catalogue import find_level, known_levels, level_at
from chase.replay.replay import RecordedLevel, Replay
from chase.tiled.sniff import is_map

MOST_BESIDE = 5000  # files that are looked at in the replay's folder
MOST_GUESSES = 12  # maps under other names that are read in case one was renamed


def named_maps(names: Iterable[str], replay: Replay) -> list[Level]:
    """Those that a person gives with --map."""
    levels = []
    for name in names:
        levels.append(level := load_level(find_level(name)))
        if not any(_fitted(level, one) for one in replay.levels):
            raise ChaseError(
                f"{name}: it does not play as any level of the replay does.\n"
                "Give the map as it was when the replay was recorded, or leave --map out."
            )
    return levels


class MapFinder:
    """A map fits a level if it plays alike, whatever it is called.

    It looks among the `known`, in the packs, beside the replay's file, and among the player's own.
    """

    def __init__(
        self,
        replay_file: Path | None = None,
        known: Sequence[Level] = (),
        own_maps: Callable[[], list[Path]] = list,
    ) -> None:
        self._file, self._known, self._own_maps = replay_file, known, own_maps
        self._found: dict[RecordedLevel, Level] = {}
        self._read = cache(_read)

    def find(self, wanted: RecordedLevel) -> Level:
        """With no map that fits, it is plain geometry."""
        if wanted not in self._found:
            maps = filter(None, self._candidates(wanted))
            fitting = filter(None, (_fitted(level, wanted) for level in maps))
            self._found[wanted] = next(fitting, None) or Level.plain(wanted.rules, wanted.info)
        return self._found[wanted]

    def _candidates(self, wanted: RecordedLevel) -> Iterator[Level | None]:
        yield from sorted(self._known, key=lambda level: level.rules is not wanted.rules)
        for entry in known_levels():
            if entry.id == wanted.map_id or (entry.summary and entry.summary.key == wanted.key):
                yield self._read(entry.path)
        own = [*self._beside(), *self._own_maps()]
        named = [path for path in own if level_at(path).id == wanted.map_id]
        yield from map(self._read, (*named, *own[:MOST_GUESSES]))

    def _beside(self) -> list[Path]:
        with suppress(OSError):
            if self._file:
                return sorted(filter(is_map, islice(self._file.parent.iterdir(), MOST_BESIDE)))
        return []


def _fitted(level: Level, wanted: RecordedLevel) -> Level | None:
    """The map as the replay played it, if it plays alike."""
    if level.rules is wanted.rules:
        return level
    level = level.with_all_gems() if wanted.rules.terms.all_gems else level
    return level if fingerprint(level.rules) == wanted.key else None


def _read(path: Path) -> Level | None:
    try:
        return load_level(path)
    except ChaseError:
        return None
