"""The weekly category: five levels of The Hunt that the ISO week alone picks.

Every release must pick the same ones, so nothing here reads a manifest, and none of it may change.
"""

import hashlib
import re
from contextlib import suppress
from datetime import UTC, date, datetime

WEEKLY = "weekly"
_WORLDS = "drift", "reef", "trench", "salvage", "clockwork", "maw"
_LEVELS_EACH = 8


def week_of(day: date) -> str:
    """Its category's name, such as "weekly/2027-W03"."""
    year, week, _ = day.isocalendar()
    return f"{WEEKLY}/{year:04}-W{week:02}"


def this_week() -> str:
    return week_of(datetime.now(UTC))


def week_named(text: str) -> str | None:
    """The name of the week that a person means, if any: "weekly" alone is this one."""
    if text.casefold() == WEEKLY:
        return this_week()
    if found := re.fullmatch(rf"{WEEKLY}/([0-9]{{4}})-?W([0-9]{{1,2}})", text, re.IGNORECASE):
        with suppress(ValueError):
            return week_of(date.fromisocalendar(int(found[1]), int(found[2]), 1))
    return None


def weekly_levels(week: str) -> list[str]:
    """Their ids, in the pack's order: one level from each world but one, which rests in turn.

    Each world's levels are shuffled for eight weeks at a time, so that none is left out for long.
    """
    number = date.fromisoformat(week.partition("/")[2]).toordinal() // 7
    shuffle, turn = divmod(number, _LEVELS_EACH)

    def draw(id: str) -> bytes:
        return hashlib.sha256(f"{shuffle} {id}".encode()).digest()

    return [
        sorted((f"hunt/{world}-{n}" for n in range(1, _LEVELS_EACH + 1)), key=draw)[turn]
        for place, world in enumerate(_WORLDS)
        if place != number % len(_WORLDS)
    ]
