"""The categories in the records, as the packs and maps of today know them."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from chase.errors import ChaseError
from chase.level.load import load_info
from chase.level.themes import DEFAULT_THEME
from chase.level.vocabulary import LevelInfo
from chase.packs.category import Category, gems_title, listed_categories
from chase.profile.record_names import category_recorded_as
from chase.profile.records import Records
from chase.profile.replay_library import played_categories


@dataclass(eq=False)
class PlayedCategory:
    """Its map is read when it first comes into sight."""

    name: str  # see `record_names`
    attempts: int
    known: Category | None = None

    @cached_property
    def category(self) -> Category | None:
        """None if its maps are gone."""
        return self.known or category_recorded_as(self.name)

    @cached_property
    def info(self) -> LevelInfo | None:
        """Of its level, if it is just one."""
        with suppress(ChaseError):
            if self.category and not self.category.title:
                return load_info(self.category.levels[0].path)
        return None

    @property
    def title(self) -> str:
        own = self.info.title if self.info else self.category.title if self.category else ""
        own = gems_title(own, bool(self.info and self.category and self.category.gems))
        return own or Path(self.name).name

    @property
    def place(self) -> str:
        if not self.category:
            return "Not on this computer"
        levels = self.category.levels
        return f"Run of {len(levels)}" if self.category.title else levels[0].place

    @property
    def theme(self) -> str:
        world = self.category.levels[0].world if self.category else None
        return self.info.theme if self.info else world.theme if world else DEFAULT_THEME


def categories_played(records: Records) -> dict[str, PlayedCategory]:
    """By record name: the packs' runs, their levels in order, and then the rest."""
    attempts = played_categories(records)
    by_name = {one.name: one for one in listed_categories() if one.name in attempts}
    return {
        name: PlayedCategory(name, attempts[name], by_name.get(name))
        for name in (*by_name, *sorted(attempts.keys() - by_name.keys()))
    }
