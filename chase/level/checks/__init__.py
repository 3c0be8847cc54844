"""Finds what is wrong with a level. An error means that it cannot be played, won or shared."""

from pathlib import Path

from chase.level.checks.goals import check_goals
from chase.level.checks.launchers import check_launchers
from chase.level.checks.places import check_places
from chase.level.checks.reach import check_reach
from chase.level.checks.settings import check_settings
from chase.level.checks.survey import Survey
from chase.level.checks.taming import check_taming
from chase.level.level import Level
from chase.level.load import draft_level
from chase.level.load.sharing import check_sharing
from chase.level.problems import Problem
from chase.tiled.read import read_map

# Launchers come before the checks that count on missiles.
CHECKS = (check_settings, check_places, check_launchers, check_goals, check_taming, check_reach)


def check_map(path: Path) -> list[Problem]:
    """Every problem, errors first. Raises `MapError` if the file cannot be read as a map."""
    return examine(path)[1]


def examine(path: Path, *, alone: bool = True) -> tuple[Level, list[Problem]]:
    """Like `check_map`, with the level as far as it can be made out.

    `alone` is for a map that is in no pack, and so may be sent as a plain zip of its folder.
    """
    level, report = draft_level(read_map(path, allow_missing=True), str(path), strict=True)
    if alone and level.look.map:
        check_sharing(level.look.map, level.look.music, report)
    return level, _in_order([*report.problems, *check_level(level, str(path))])


def check_level(level: Level, name: str | None = None) -> list[Problem]:
    """The problems that do not stop a level from loading, beyond its `look.warnings`."""
    survey = Survey(level, name or str(level.path or level.look.info.title))
    for check in CHECKS:
        check(survey)
    return _in_order(survey.report.problems)


def _in_order(problems: list[Problem]) -> list[Problem]:
    return sorted(
        dict.fromkeys(problems), key=lambda each: (each.severity != "error", each.id or 0)
    )
