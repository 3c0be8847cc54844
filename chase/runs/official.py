"""Whether a replay is of the campaign as it ships. The file's own labels prove nothing."""

from functools import cache
from pathlib import Path

from chase.errors import ChaseError
from chase.level.load import load_level
from chase.runs.category import official_categories, stage_of
from chase.runs.replay import Replay, Stage


def why_unofficial(replay: Replay) -> str | None:
    """None when it has its category's own levels, titles and seeds, in order."""
    category = official_categories().get(replay.category)
    if category is None:
        return "its category is not one of the campaign's"
    if len(replay.stages) != len(category.paths):
        return f"it has {len(replay.stages)} levels, and {category.name} has {len(category.paths)}"
    for number, (stage, path) in enumerate(zip(replay.stages, category.paths, strict=True), 1):
        try:
            shipped = _shipped(path)
        except ChaseError:
            return f"this game's own {path.name} cannot be loaded to compare it with"
        if stage.key != shipped.key:
            return f"level {number} does not play as {shipped.id} does in this version"
        if (stage.id, stage.title) != (shipped.id, shipped.title):
            return f"level {number} is {shipped.id} under another name"
    for number, played in enumerate(replay.tries, 1):
        if played.seed != played.stage.rules.terms.seed:
            return f"try {number} does not use its level's own seed"
    return None


@cache
def _shipped(path: Path) -> Stage:
    return stage_of(load_level(path))
