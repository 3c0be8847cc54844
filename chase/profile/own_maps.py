"""Your maps: those in the levels folder, and those that were dropped on the window or played."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from chase.profile.settings import Settings, data_folder
from chase.tiled.sniff import is_map

MOST_FILES = 5000  # looked at in one folder, or remembered


def levels_folder() -> Path:
    return data_folder() / "levels"


def own_maps(settings: Settings) -> list[Path]:
    remembered = filter(is_map, map(Path, settings.maps))
    return list(dict.fromkeys([*remembered, *maps_in(levels_folder())]))


def remember(settings: Settings, maps: Iterable[Path]) -> None:
    """List maps from outside the levels folder among the player's own, newest first.

    One that is missing stays on the list, unseen: its drive may come back.
    """
    added = (str(path.absolute()) for path in maps)
    settings.maps = list(dict.fromkeys([*added, *settings.maps]))[:MOST_FILES]


def maps_in(path: Path) -> list[Path]:
    """A map itself, or the maps in a folder and its subfolders."""
    found = [path] if is_map(path) else filter(is_map, islice(_files(path), MOST_FILES))
    return sorted((one.absolute() for one in found), key=lambda one: str(one).casefold())


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        yield from (Path(parent, name) for name in names if not name.startswith("."))
