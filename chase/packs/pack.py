"""A pack, its worlds and its levels, and the order in which they open."""

import re
from collections.abc import Set
from dataclasses import dataclass, field
from pathlib import Path

from chase.errors import ChaseError
from chase.files import name_as_text
from chase.level.themes import DEFAULT_THEME
from chase.packs.manifest import MAX_LEVELS, Manifest
from chase.tiled.sniff import is_map

# These two were released before ids had a pack in them, so theirs stay bare.
CAMPAIGN, PLAYGROUND = "campaign", "playground"


@dataclass(frozen=True)
class PackLevel:
    """Where a level is, unread. A loose map, which no manifest lists, has no pack or world."""

    id: str
    path: Path
    pack: "Pack | None" = field(default=None, compare=False, repr=False)
    world: "PackWorld | None" = field(default=None, compare=False, repr=False)
    number: int = field(default=0, compare=False)  # in its world, from 1

    @classmethod
    def loose(cls, path: Path) -> "PackLevel":
        """Its id keeps the file's ending, so it is never taken for a pack's level."""
        return cls(name_as_text(path.name), path)

    @property
    def shipped(self) -> bool:
        return bool(self.pack and self.pack.shipped)

    @property
    def place(self) -> str:
        """Such as "Homing 3"."""
        if not (self.pack and self.world):
            return "Your map"
        return "Playground" if self.pack.id == PLAYGROUND else f"{self.world.title} {self.number}"

    @property
    def proof(self) -> Path | None:
        """The replay that shows how to earn gold."""
        path = self.path.with_suffix(".chase")
        return path if path.is_file() else None


@dataclass(eq=False)
class PackWorld:
    id: str  # as its manifest gives it; `Pack.qualified` makes it a category's name
    title: str
    description: str = ""
    theme: str = DEFAULT_THEME
    unlock_after: int = 0
    levels: list[PackLevel] = field(default_factory=list)


@dataclass(eq=False)
class Pack:
    id: str  # that of a folder with no manifest ends in "/", so it is never taken for another
    title: str
    author: str = ""
    version: str = ""
    description: str = ""
    shipped: bool = False
    worlds: list[PackWorld] = field(default_factory=list)

    @classmethod
    def of(cls, manifest: Manifest, folder: Path, *, shipped: bool = False) -> "Pack":
        """With no worlds in its manifest, it is one world of the maps in its folder."""
        pack = cls(*manifest[:5], shipped=shipped)
        for listed in manifest.worlds:
            pack._add(PackWorld(*listed[:5]), listed.levels)
        if not manifest.worlds:
            pack._add(PackWorld("", pack.title, pack.description), maps_of(folder))
        return pack

    def _add(self, world: PackWorld, paths: list[Path]) -> None:
        self.worlds.append(world)
        for number, path in enumerate(paths, 1):
            id = self.qualified(name_as_text(path.stem))
            world.levels.append(PackLevel(id, path, self, world, number))

    @property
    def levels(self) -> list[PackLevel]:
        return [level for world in self.worlds for level in world.levels]

    def qualified(self, name: str) -> str:
        """The id of one of its worlds or levels, among all packs."""
        return name if self.id in (CAMPAIGN, PLAYGROUND) else f"{self.id}/{name}"

    def clears_needed(self, cleared: Set[str]) -> dict[PackWorld, int]:
        """For each world, the levels still to clear in the one before it. At 0 it is open.

        Levels count by id, so a retuned map stays cleared.
        """
        needed, done = {}, 0
        for world in self.worlds:
            needed[world] = max(0, world.unlock_after - done)
            done = sum(level.id in cleared for level in world.levels)
        return needed

    def to_continue(self, cleared: Set[str]) -> PackLevel | None:
        """The first open level after the furthest one cleared, else the first left behind."""
        needed = self.clears_needed(cleared)
        levels = [level for world in self.worlds if not needed[world] for level in world.levels]
        furthest = max((n for n, level in enumerate(levels) if level.id in cleared), default=0)
        return next((one for one in (*levels[furthest:], *levels) if one.id not in cleared), None)

    def following(self, level: PackLevel, cleared: Set[str], all_open: bool) -> PackLevel | None:
        """The next level; if its world is shut, one that helps to open it."""
        levels = self.levels
        if level not in levels[:-1]:
            return None
        after = levels[levels.index(level) + 1]
        shut = after.world and self.clears_needed(cleared)[after.world]
        return self.to_continue(cleared) if shut and not all_open else after


def maps_of(folder: Path) -> list[Path]:
    """The maps directly in a folder, by name, with 2 before 10."""
    try:
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        paths = sorted(filter(is_map, shown), key=_natural)
    except OSError as error:
        raise ChaseError(f"{folder}: cannot be read: {error.strerror}.") from error
    if not paths:
        raise ChaseError(f"{folder}: there are no maps in this folder. `chase new` makes one.")
    if len(paths) > MAX_LEVELS:
        raise ChaseError(f"{folder}: a pack is limited to {MAX_LEVELS:,} maps. Split the folder.")
    return paths


def _natural(path: Path) -> tuple[list[str], str]:
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [part.zfill(20) if odd % 2 else part for odd, part in enumerate(parts)], path.name
