"""What can be run: one level, one world, the whole campaign, or any folder of maps."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from chase.errors import ChaseError
from chase.level.level import Level
from chase.level.load import load_level
from chase.level.themes import theme_named
from chase.packs.campaign import WORLDS, campaign, find_level, playgrounds
from chase.replay.header import MAX_LEVELS
from chase.replay.replay import RecordedLevel, as_text, id_of
from chase.resources import LEVELS
from chase.tiled.sniff import is_map

CAMPAIGN = "campaign"


@dataclass(frozen=True)
class Category:
    name: str  # a folder's ends in "/", so that it is never taken for a world
    kind: Literal["level", "world", "campaign", "folder"]
    paths: tuple[Path, ...]

    @property
    def title(self) -> str:
        return title_of(self.name)

    def load(self) -> list[Level]:
        """Raises ChaseError if any map is unusable."""
        return [load_level(path) for path in self.paths]


def stage_of(level: Level) -> RecordedLevel:
    return RecordedLevel.of(level.path or Path("level"), level.rules, level.look.info)


def title_of(name: str) -> str:
    titles = {world: theme_named(world).title for world in WORLDS} | {CAMPAIGN: "Campaign"}
    return next((title for key, title in titles.items() if key == name), name.removesuffix("/"))


def official_categories() -> dict[str, Category]:
    """The campaign, each world, then each level, by name."""
    entries = campaign()
    found = [Category(CAMPAIGN, "campaign", tuple(entry.path for entry in entries))]
    for world in WORLDS:
        found.append(Category(world, "world", tuple(e.path for e in entries if e.world == world)))
    found += [Category(entry.id, "level", (entry.path,)) for entry in entries]
    return {category.name: category for category in found if category.paths}


def find_category(text: str) -> Category:
    """What a person means: "campaign", a world, a level's id, a map or a folder."""
    official, name = official_categories(), text.strip().lower()
    if name in official:
        return official[name]  # "deep/" names a folder called deep
    try:
        path = find_level(text)
    except ChaseError:
        likely = get_close_matches(name, [*official, *(e.id for e in playgrounds())], n=1)
        advice = f"Did you mean {likely[0]}?" if likely else (
            f"Name {CAMPAIGN}, a world ({', '.join(WORLDS)}), a level, a map or a folder of maps."
        )  # fmt: skip
        raise ChaseError(f"{text}: there is no such category. {advice}") from None
    if not path.is_dir():
        return Category(id_of(path), "level", (path,))
    if path.resolve().parent == LEVELS and path.resolve().name in official:
        return official[path.resolve().name]
    return folder_category(path)


def folder_category(folder: Path) -> Category:
    """The maps directly in a folder, by name, with 2 before 10."""
    try:
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        paths = sorted(filter(is_map, shown), key=_natural)
    except OSError as error:
        raise ChaseError(f"{folder}: cannot be read: {error.strerror}.") from error
    if not paths:
        raise ChaseError(f"{folder}: there are no maps in this folder. `chase new` makes one.")
    if len(paths) > MAX_LEVELS:
        raise ChaseError(f"{folder}: a run is limited to {MAX_LEVELS:,} maps. Split the folder.")
    return Category(f"{as_text(folder.resolve().name)}/", "folder", tuple(paths))


def _natural(path: Path) -> tuple[list[str], str]:
    parts = re.split(r"([0-9]+)", path.stem.casefold())
    return [part.zfill(20) if odd % 2 else part for odd, part in enumerate(parts)], path.name
