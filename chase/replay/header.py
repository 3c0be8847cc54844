"""The JSON at the head of a replay file, and what must hold of it before anything is played."""

import re
from typing import Annotated

from msgspec import Meta, Struct, field

from chase.level import limits
from chase.level import vocabulary as v
from chase.level.conditions import ConditionError
from chase.level.rules import Rules, broken_links
from chase.level.units import TICK_RATE
from chase.level.wiring import read_by
from chase.packs.manifest import MAX_LEVELS
from chase.replay.replay import DIGEST_EVERY, MAX_RUNNER, TRACK_EVERY, Count, Details, Mark
from chase.sim.events import Outcome

MAX_HOURS = 6
MAX_TICKS = MAX_HOURS * 3600 * TICK_RATE
MAX_TRIES = 25_000
# Each try builds its world. Ordinary tries pay for that in game time, which is bounded above.
BRIEF = 20  # ticks: quicker than anyone reacts
MAX_REBUILT = 100_000
MAX_TEXT = 10_000
YEAR_3000 = 32_503_680_000

Name = Annotated[str, Meta(max_length=1000)]


class UnsoundError(Exception):
    """No game wrote this. The message completes "the replay is damaged: ..."."""


class LevelEntry(Struct, forbid_unknown_fields=True):
    id: Name
    info: v.LevelInfo = field(name="billing")
    rules: Rules


class TryEntry(Struct, forbid_unknown_fields=True, omit_defaults=True):
    level: Count  # its place in `levels`
    seed: int
    ticks: Count
    outcome: Outcome
    reason: Name
    checkpoints: list[tuple[Count, Count]]  # id, ticks
    seal: Annotated[str, Meta(pattern=r"\A([0-9a-f]{16})?\Z")]
    details: Details | None = None

    @property
    def samples(self) -> int:
        return 1 + -(-self.ticks // TRACK_EVERY)

    @property
    def digests(self) -> int:
        return 1 + self.ticks // DIGEST_EVERY


class Header(Struct, forbid_unknown_fields=True, omit_defaults=True):
    category: Name
    marks: list[Mark]
    started: Annotated[float, Meta(ge=0, le=YEAR_3000)]
    real: Annotated[float, Meta(ge=0, le=1e9)]
    levels: Annotated[list[LevelEntry], Meta(min_length=1)]
    tries: Annotated[list[TryEntry], Meta(min_length=1)]
    runner: Annotated[str, Meta(max_length=MAX_RUNNER)] = ""

    def excess(self) -> str | None:
        """The limit that it is past, if any."""
        if sum(played.ticks for played in self.tries) > MAX_TICKS:
            return f"{MAX_HOURS} hours of play"
        if len(self.tries) > MAX_TRIES:
            return f"{MAX_TRIES:,} tries"
        if len(self.levels) > MAX_LEVELS:
            return f"{MAX_LEVELS:,} levels"
        for level in self.levels:
            if past := limits.excess(level.rules):
                return past.limit
            if max(len(level.info.title), len(level.info.hint)) > MAX_TEXT:
                return f"{MAX_TEXT:,} characters in a title or hint"
        parts = dict(enumerate(limits.parts(level.rules) for level in self.levels))
        brief = [parts.get(one.level, 0) for one in self.tries if one.ticks < BRIEF]
        if sum(brief) - max(brief, default=0) > MAX_REBUILT:
            return f"{MAX_REBUILT:,} bodies and corners built for tries of under {BRIEF} ticks"
        return None

    def check(self) -> None:
        """The types have checked each value alone; this checks how they fit together."""
        for number, played in enumerate(self.tries, 1):
            if played.level >= len(self.levels):
                raise UnsoundError(f"try {number} is at a level that the file does not hold")
        for number, level in enumerate(self.levels, 1):
            if flaw := _flaw(level.rules):
                raise UnsoundError(f"level {number} has {flaw}")


def _flaw(rules: Rules) -> str | None:
    # Merged walls and painted tiles share id 0.
    if not all(one.id or getattr(one, "painted", False) for one in rules.things):
        return "an object with no id"
    ids = [one.id for one in rules.things if one.id]
    if len(set(ids)) < len(ids):
        return "two objects with one id"
    if max(ids, default=0) >= rules.next_id:
        return "an object whose id is past the map's highest"
    if sum(player.number for player in rules.all(v.Player)) > 1:
        return "more than one player"
    if not all(
        re.fullmatch("(#[0-9a-fA-F]{6})?", getattr(one, "color", "")) for one in rules.things
    ):
        return "a colour that is not #rrggbb"
    try:
        for owner in (*rules.things, rules.terms):
            list(read_by(owner))
    except ConditionError:
        return "a condition that cannot be read"
    if any(one.when or getattr(one, "rides", 0) for one in rules.things if not one.id) or any(
        player.when for player in rules.all(v.Player)
    ):
        return "a player or painted tiles that come and go"
    for thing, link in broken_links(rules.things, rules.routes):
        return f"a {thing.kind()} whose {link.name} is missing"
    return None
