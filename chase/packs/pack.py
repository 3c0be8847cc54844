"""A pack, its worlds and its levels, and the order in which they open."""

import re
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal
from unicodedata import normalize

import msgspec

from chase.errors import ChaseError
from chase.files import name_as_text
from chase.level.themes import DEFAULT_THEME
from chase.level.vocabulary import LevelInfo
from chase.packs.manifest import MAX_LEVELS, Manifest
from chase.tiled.sniff import is_map

# These two were released before ids had a pack in them, so theirs stay bare.
CAMPAIGN, PLAYGROUND = "campaign", "playground"
HUNT = "hunt"
GEMS = "+gems"  # ends the name of a category, or the id of a level, in which every gem is a goal


# A "packed" one came in a file, and is installed or only opened. "own" is a designer's folder.
Origin = Literal["shipped", "packed", "own"]


class LevelSummary(msgspec.Struct, frozen=True):
    key: str  # its fingerprint
    info: LevelInfo


@dataclass(frozen=True)
class PackLevel:
    """Where a level is, unread. A loose map, which no manifest lists, has no pack or world."""

    id: str
    path: Path
    pack: "Pack | None" = field(default=None, compare=False, repr=False)
    world: "PackWorld | None" = field(default=None, compare=False, repr=False)
    number: int = field(default=0, compare=False)  # in its world, from 1
    summary: LevelSummary | None = field(default=None, compare=False, repr=False)  # if installed

    @classmethod
    def loose(cls, path: Path) -> "PackLevel":
        """Its id keeps the file's ending, so it is never taken for a pack's level."""
        return cls(name_as_text(path.name), path)

    @property
    def shipped(self) -> bool:
        return bool(self.pack and self.pack.origin == "shipped")

    @property
    def own(self) -> bool:
        """Whether it is a file of the player's, who may be editing it."""
        return not self.pack or self.pack.origin == "own"

    @cached_property
    def record_name(self) -> str:
        """Any two folders may have one id, so the records know their maps by path."""
        return name_as_text(str(self.path.resolve())) if self.own else self.id

    @property
    def place(self) -> str:
        """Such as "Homing 3"."""
        if not (self.pack and self.world):
            return "Your map"
        return "Playground" if self.pack.id == PLAYGROUND else f"{self.world.title} {self.number}"

    @property
    def proof(self) -> Path | None:
        """The replay that shows how to earn the best medal."""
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
    ending: str = ""
    origin: Origin = "own"
    folder: Path | None = None  # its manifest's
    worlds: list[PackWorld] = field(default_factory=list)

    @classmethod
    def of(
        cls, manifest: Manifest, folder: Path, origin: Origin, summaries: Mapping[str, LevelSummary]
    ) -> "Pack":
        """With no worlds in its manifest, it is one world of the maps in its folder."""
        pack = cls(*manifest[:6], origin, folder)
        for listed in manifest.worlds:
            pack._add(PackWorld(*listed[:5]), listed.levels, summaries)
        if not manifest.worlds:
            pack._add(PackWorld("", pack.title, pack.description), maps_of(folder), summaries)
            named: dict[str, Path] = {}
            for level in pack.levels:
                if (first := named.setdefault(level.id.casefold(), level.path)) != level.path:
                    clash = f"{first.name!r} and {level.path.name!r} would have one id"
                    raise ChaseError(f"{folder}: {clash}. Rename one.")
        return pack

    @classmethod
    def of_levels(cls, name: str, levels: Iterable[PackLevel]) -> "Pack":
        """For a folder with no manifest. A level that a manifest above it lists stays in that."""
        world = PackWorld("", name := name_as_text(name))
        pack = cls(f"{name}/", name, worlds=[world])
        for number, level in enumerate(levels, 1):
            world.levels.append(
                level if level.pack else replace(level, pack=pack, world=world, number=number)
            )
        return pack

    def _add(
        self, world: PackWorld, paths: list[Path], summaries: Mapping[str, LevelSummary]
    ) -> None:
        self.worlds.append(world)
        for number, path in enumerate(paths, 1):
            id = self.qualified(normalize("NFC", name_as_text(path.stem)))
            world.levels.append(PackLevel(id, path, self, world, number, summaries.get(id)))

    @property
    def levels(self) -> list[PackLevel]:
        return [level for world in self.worlds for level in world.levels]

    def qualified(self, name: str) -> str:
        """The id of one of its worlds or levels, among all packs."""
        return name if self.id in (CAMPAIGN, PLAYGROUND) else f"{self.id}/{name}"

    def clears_needed(self, cleared: Set[str]) -> dict[PackWorld, int]:
        """For each world, the levels still to clear in the one before it. At 0 it is open.

        `cleared` has record names, so a retuned map stays cleared.
        """
        needed, done = {}, 0
        for world in self.worlds:
            needed[world] = max(0, world.unlock_after - done)
            done = sum(level.record_name in cleared for level in world.levels)
        return needed

    def to_continue(self, cleared: Set[str]) -> PackLevel | None:
        """The first open level after the furthest one cleared, else the first left behind."""
        needed = self.clears_needed(cleared)
        levels = [level for world in self.worlds if not needed[world] for level in world.levels]
        furthest = max((n for n, one in enumerate(levels) if one.record_name in cleared), default=0)
        ahead = *levels[furthest:], *levels
        return next((one for one in ahead if one.record_name not in cleared), None)

    def following(self, level: PackLevel, cleared: Set[str], all_open: bool) -> PackLevel | None:
        """The next level; if its world is shut, one that helps to open it."""
        levels = self.levels
        if level not in levels[:-1]:
            return None
        after = levels[levels.index(level) + 1]
        shut = after.world and not after.own and self.clears_needed(cleared)[after.world]
        return self.to_continue(cleared) if shut and not all_open else after


def credit(pack: Pack | Manifest) -> str:
    """Such as "by Ann  ·  version 1.2"."""
    parts = pack.author and f"by {pack.author}", pack.version and f"version {pack.version}"
    return "  ·  ".join(filter(None, parts))


def maps_of(folder: Path) -> list[Path]:
    """The maps directly in a folder, by name, with 2 before 10."""
    try:
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        paths = sorted(filter(is_map, shown), key=natural_order)
    except OSError as error:
        raise ChaseError(f"{folder}: cannot be read: {error.strerror}.") from error
    if not paths:
        raise ChaseError(f"{folder}: there are no maps in this folder. `chase new` makes one.")
    if len(paths) > MAX_LEVELS:
        raise ChaseError(f"{folder}: a pack is limited to {MAX_LEVELS:,} maps. Split the folder.")
    return paths


def maps_if_any(folder: Path) -> list[Path]:
    with suppress(ChaseError):
        return maps_of(folder)
    return []


def natural_order(path: Path) -> tuple[list[str], str]:
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [part.zfill(20) if odd % 2 else part for odd, part in enumerate(parts)], path.name
