"""The levels that a player can choose from, and which to suggest next."""

import os
from collections.abc import Iterator, Set
from itertools import islice
from pathlib import Path

from chase.level.themes import theme_named
from chase.packs.campaign import PLAYGROUND, WORLDS, Entry, campaign, playgrounds
from chase.profile.home import levels_folder
from chase.profile.progress import clears_needed
from chase.profile.settings import Settings
from chase.tiled.sniff import is_map

OWN = "own"
SHELVES: dict[str, str] = {
    **{world: theme_named(world).title for world in WORLDS},
    PLAYGROUND: "Playgrounds",
    OWN: "Your maps",
}
MOST_FILES = 5000  # looked at in one folder, or remembered


def shelf(name: str, settings: Settings) -> list[Entry]:
    if name == OWN:
        dropped = [Path(text) for text in settings.maps]
        paths = dict.fromkeys([*filter(is_map, dropped), *maps_in(levels_folder())])
        return [Entry(path.name, OWN, path) for path in paths]
    return playgrounds() if name == PLAYGROUND else [e for e in campaign() if e.world == name]


def remember(settings: Settings, maps: list[Path]) -> None:
    """List maps from outside the levels folder among the player's own, newest first.

    One that is missing stays on the list, unseen: its drive may come back.
    """
    settings.maps = list(dict.fromkeys([*map(str, maps), *settings.maps]))[:MOST_FILES]


def maps_in(folder: Path) -> list[Path]:
    found = filter(is_map, islice(_files(folder), MOST_FILES))
    return sorted(found, key=lambda path: str(path).casefold())


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        yield from (Path(parent, name) for name in names if not name.startswith("."))


def entry_of(path: Path) -> Entry:
    shipped = {entry.path: entry for entry in (*campaign(), *playgrounds())}
    return shipped.get(path.resolve()) or Entry(path.name, OWN, path)


def place_of(entry: Entry) -> str:
    """Such as "Homing 3"."""
    if entry.world in WORLDS:
        return f"{SHELVES[entry.world]} {entry.id.rpartition('-')[2]}"
    return "Playground" if entry.world == PLAYGROUND else "Your map"


def to_continue(cleared: Set[str]) -> Entry | None:
    """The first open level after the furthest one cleared, else the first that was left behind."""
    needed = clears_needed(cleared)
    entries = [entry for entry in campaign() if not needed[entry.world]]
    furthest = max((n for n, entry in enumerate(entries) if entry.id in cleared), default=0)
    return next((e for e in (*entries[furthest:], *entries) if e.id not in cleared), None)


def following(entry: Entry, cleared: Set[str], all_open: bool) -> Entry | None:
    """The campaign's next level; if its world is shut, one that helps to open it."""
    entries = campaign()
    if entry not in entries[:-1]:
        return None
    after = entries[entries.index(entry) + 1]
    if all_open or not clears_needed(cleared)[after.world]:
        return after
    return to_continue(cleared)
