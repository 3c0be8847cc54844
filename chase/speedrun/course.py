"""A category, ready to run."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from chase.errors import ChaseError
from chase.level.level import Level
from chase.packs.category import Category
from chase.replay.replay import RecordedLevel
from chase.sim.world import World


class Course(NamedTuple):
    """A category with every map read, so that nothing is read between its levels."""

    category: Category
    levels: Sequence[Level]
    recorded: Sequence[RecordedLevel]

    @classmethod
    def load(cls, category: Category, progress: Callable[[int], None] = lambda _: None) -> "Course":
        """Raises ChaseError if any map is unusable, or has no goal. `progress` gets a count."""
        levels: list[Level] = []
        for entry in category.levels:
            progress(len(levels))
            levels.append(level := category.load_level(entry))
            if not World(level.rules).progress():
                raise ChaseError(
                    f"{entry.path}: it has no goal, so a run of it could never end.\n"
                    "Give it an exit or another goal, or leave it out of the run."
                )
        if category.gems and not any(level.rules.terms.all_gems for level in levels):
            raise ChaseError(f"{category.name}: its levels have no gems. Run it without them.")
        recorded = [RecordedLevel.of(level) for level in levels]
        for one in recorded:
            _ = one.key  # it is cached, and this may be off the game's thread
        return cls(category, levels, recorded)
