"""Your maps: those in the levels folder, and those that were dropped on the window or played."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from chase.packs.catalogue import level_at
from chase.packs.manifest import MANIFEST
from chase.packs.pack import Pack, PackLevel, natural_order
from chase.profile.settings import Settings
from chase.resources import data_folder
from chase.tiled.seal import sealed_folder
from chase.tiled.sniff import is_map

MOST_FILES = 5000  # looked at in one folder, or remembered


def levels_folder() -> Path:
    return data_folder() / "levels"


def own_maps(settings: Settings) -> list[Path]:
    remembered = filter(is_map, map(Path, settings.maps))
    return list(dict.fromkeys([*remembered, *maps_in(levels_folder())]))


def by_folder(maps: Iterable[Path]) -> list[PackLevel]:
    """A pack, or a folder of several maps, is its first level. A map by itself has no pack.

    The maps of a folder that is all there is are listed one by one.
    """
    groups: dict[Path, dict[PackLevel, None]] = {}
    for level in map(level_at, maps):
        folder = level.pack.folder / MANIFEST if level.pack and level.pack.folder else None
        groups.setdefault(folder or level.path.parent, {})[level] = None
    listed: list[PackLevel] = []
    for folder, levels in groups.items():
        if pack := next(iter(levels)).pack:
            listed.append(pack.levels[0])
        elif len(levels) > 1 and len(groups) > 1:
            in_order = sorted(levels, key=lambda level: natural_order(level.path))
            listed.append(Pack.of_levels(folder.name, in_order).levels[0])
        else:
            listed += levels
    return listed


def remember(settings: Settings, maps: Iterable[Path]) -> None:
    """List maps from outside the levels folder among the player's own, newest first.

    One that is missing stays on the list, unseen: its drive may come back.
    """
    added = (str(path.absolute()) for path in maps if not sealed_folder(path.parent))
    settings.maps = list(dict.fromkeys([*added, *settings.maps]))[:MOST_FILES]


def maps_in(path: Path) -> list[Path]:
    """A map itself, or the maps in a folder and its subfolders."""
    found = [path] if is_map(path) else filter(is_map, islice(_files(path), MOST_FILES))
    return sorted((one.absolute() for one in found), key=lambda one: str(one).casefold())


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        yield from (Path(parent, name) for name in names if not name.startswith("."))
