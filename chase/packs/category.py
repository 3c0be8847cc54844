"""What can be run against the clock: a pack, one of its worlds, a week's levels or one level."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from chase.errors import ChaseError, did_you_mean
from chase.packs.archive import is_archive
from chase.packs.catalogue import (
    exists,
    find_level,
    known_levels,
    level_at,
    pack_in,
    packs,
    shipped_levels,
    typed_id,
)
from chase.packs.manifest import MANIFEST
from chase.packs.pack import CAMPAIGN, GEMS, Pack, PackLevel, PackWorld
from chase.packs.weekly import WEEKLY, week_named, weekly_levels
from chase.tiled.sniff import is_map

# The menu shows a category before the engine is imported, so what reads maps is imported late.
if TYPE_CHECKING:
    from chase.level.level import Level


@dataclass(frozen=True)
class Category:
    name: str
    title: str  # empty for one level, whose title is in its map
    levels: tuple[PackLevel, ...]
    gems: bool = False  # every gem is a goal

    @classmethod
    def of_pack(cls, pack: Pack) -> "Category":
        return cls(pack.id, pack.title, tuple(pack.levels))

    @classmethod
    def of_world(cls, pack: Pack, world: PackWorld) -> "Category":
        if not world.id:  # its manifest lists none, so it is the whole pack
            return cls.of_pack(pack)
        return cls(pack.qualified(world.id), world.title, tuple(world.levels))

    @classmethod
    def of_level(cls, level: PackLevel) -> "Category":
        return cls(level.id, "", (level,))

    @classmethod
    def of_folder(cls, folder: Path) -> "Category":
        """A folder that holds just one world of a pack is that world."""
        found = cls.of_pack(pack_in(folder))
        pack, world = found.levels[0].pack, found.levels[0].world
        if pack and world and found.name != pack.id and set(found.levels) == set(world.levels):
            return cls.of_world(pack, world)
        return found

    @classmethod
    def of_week(cls, week: str) -> "Category | None":
        """None if the game's own levels are missing."""
        ids = weekly_levels(week)
        levels = tuple(level for level in shipped_levels() if level.id in ids)
        title = f"Week {week.partition('/')[2]}"
        return cls(week, title, levels) if len(levels) == len(ids) else None

    def with_gems(self) -> "Category":
        if self.gems:
            return self
        title = self.title and gems_title(self.title, True)
        return replace(self, name=self.name + GEMS, title=title, gems=True)

    def load_level(self, entry: PackLevel) -> "Level":
        """As it is played here. Raises ChaseError if its map is unusable."""
        from chase.level.load import load_level

        level = load_level(entry.path)
        return level.with_all_gems() if self.gems else level

    def load(self) -> list["Level"]:
        return list(map(self.load_level, self.levels))


def groups_of(listed: Sequence[Pack]) -> list[Category]:
    """Each pack, followed by its worlds."""
    found = []
    for pack in listed:
        found += [Category.of_pack(pack), *(Category.of_world(pack, one) for one in pack.worlds)]
    return found


def listed_categories() -> list[Category]:
    """Every pack and world, and then every level."""
    return [*groups_of(packs()), *map(Category.of_level, known_levels())]


def gems_title(title: str, gems: bool) -> str:
    """A title, saying so if every gem is a goal."""
    return f"{title}, all gems" if gems else title


def title_of(name: str) -> str:
    """Of a category that a replay names."""
    found = known_category(name)
    return found.title if found and found.title else name.removesuffix("/")


def known_category(text: str) -> Category | None:
    """By its name alone: that of a shipped or installed pack, world or level, or of a week."""
    name, named = typed_id(text), _by_id()
    if found := named.get(name):
        return found
    plain = name.removesuffix(GEMS)
    found = Category.of_week(week) if (week := week_named(plain)) else named.get(plain)
    return found.with_gems() if found and plain != name else found


def find_category(text: str) -> Category:
    """What a person means: a map, a folder or a pack's file, else a pack, a world or a level."""
    found = known_category(text)
    # As they always have, the campaign's bare names win over a path. "deep/" names a folder.
    bare = found and "/" not in text and (pack := found.levels[0].pack) and pack.id == CAMPAIGN
    if found and (bare or not exists(text)):
        return found
    if not exists(text):
        groups = ", ".join([*(group.name for group in groups_of(packs())), WEEKLY])
        advice = did_you_mean(typed_id(text), [*_by_id(), WEEKLY])
        if typed_id(text).startswith(f"{WEEKLY}/"):
            advice = f"Write a week of the ISO calendar, such as {WEEKLY}/2027-W03."
        advice = advice or f"Name one of {groups}, a level, a map or a folder of maps."
        raise ChaseError(f"{text}: there is no such category. {advice}")
    return _at(Path(text))


def find_maps(text: str) -> Category:
    """As `find_category`, for the commands where any path that exists wins over an id."""
    if is_map(Path(text)):
        return Category.of_level(level_at(Path(text)))
    found = known_category(text)
    if exists(text) and not (found and not found.title and Path(text).is_dir()):
        return _at(Path(text))
    return found or Category.of_level(level_at(find_level(text)))


def _by_id() -> dict[str, Category]:
    return {category.name.casefold(): category for category in listed_categories()}


def _at(path: Path) -> Category:
    from chase.packs.install import unpacked

    if is_archive(path):
        return Category.of_pack(unpacked(path))
    if path.name == MANIFEST:
        return Category.of_folder(path.parent)
    return Category.of_folder(path) if path.is_dir() else Category.of_level(level_at(path))
