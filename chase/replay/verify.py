"""Plays a replay's inputs again, and holds everything that it claims against what happens."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

from msgspec import structs

from chase.errors import ChaseError, LimitError
from chase.level.rules import REVISION
from chase.packs import official
from chase.replay.clock import format_time
from chase.replay.ghost import SAMPLE
from chase.replay.recorder import Recorder
from chase.replay.replay import (
    DIGEST_EVERY,
    DIGEST_SIZE,
    TRACK_EVERY,
    Replay,
    Try,
    Verdict,
    chained,
)
from chase.replay.storage import read_replay


def verify(replay: Replay) -> Verdict:
    difference = first_difference(replay)
    unofficial = None if difference else why_unofficial(replay) or outdated(replay)
    return Verdict(
        valid=not difference,
        reason=difference or replay.tries[-1].reason or None,
        outcome=replay.outcome,
        ticks=replay.ticks,
        official=not (difference or unofficial),
        unofficial=unofficial,
        category=replay.category,
        marks=tuple(sorted(replay.marks)),
        runner=replay.runner,
        started=replay.started,
        real=replay.real,
        revision=min(level.rules.revision for level in replay.levels),
    )


def verify_file(path: Path, judge: Callable[[Replay], Verdict] = verify) -> Verdict:
    """A replay is false only where its play differs. Any other trouble leaves it unread."""
    replay = None
    try:
        replay = read_replay(path)
        return judge(replay)
    except ChaseError as error:
        reason = f"{path}: {error}" if replay else str(error)
    except MemoryError:
        reason = f"{path}: cannot be verified: there is too little memory. Try again with more."
    except Exception as error:
        # Rules from a file have not been through the map checks, and may defeat the geometry.
        cause = str(error).partition("\n")[0] or type(error).__name__
        reason = f"{path}: cannot be verified: {cause}. Get a fresh copy of it."
    return Verdict(valid=False, reason=reason)


def why_unofficial(replay: Replay, listed: official.Listing | None = None) -> str | None:
    """None when it has its category's own levels, titles and seeds, in order."""
    listed, name = listed or official.listing(), replay.category
    ids = listed.levels_of(name)
    if ids is None:
        return "its category is not one of the game's own"
    if len(replay.levels) != len(ids):
        return f"it has {len(replay.levels)} levels, and {name} has {len(ids)}"
    for number, (level, level_id) in enumerate(zip(replay.levels, ids, strict=True), 1):
        title, key = listed.levels[level_id]
        if level.key != key:
            return f"level {number} does not play as {level_id} does in this version"
        if (level.id, level.title) != (level_id, title):
            return f"level {number} is {level_id} under another name"
    for number, played in enumerate(replay.tries, 1):
        if played.seed != played.level.rules.terms.seed:
            return f"try {number} does not use its level's own seed"
    return None


def outdated(replay: Replay) -> str | None:
    """Why a valid replay from before a correction does not hold after it."""
    for number, played in enumerate(replay.tries, 1):
        if (rules := played.level.rules).revision < REVISION:
            level = replace(played.level, rules=structs.replace(rules, revision=REVISION))
            if _difference(replace(played, level=level)):
                return f"try {number} met a fault of play that revision {REVISION} corrects"
    return None


def first_difference(replay: Replay) -> str | None:
    """Where the replay first departs from what its inputs give; None if it never does."""
    won, difference_of = 0, cache(_difference)  # a try that is repeated exactly is played once
    sealed = chained(replay.category, replay.levels, replay.tries)
    for number, (played, true) in enumerate(zip(replay.tries, sealed, strict=True), 1):
        where = f"try {number} ({played.level.id})"
        if won == len(replay.levels):
            return f"{where} comes after the last level was won"
        if played.level != replay.levels[won]:
            return f"{where} is out of order: level {won + 1} has not been won yet"
        if difference := difference_of(replace(played, seal=b"")):
            return f"{where}, {difference}"
        if played.seal != true.seal:
            broken = "the tries before it" if number > 1 else "this category and these levels"
            return f"{where} was not recorded with {broken}, or a try before it is missing"
        won += played.outcome == "won"
    return None


def _difference(claimed: Try) -> str | None:
    try:
        return _play(claimed)
    except LimitError:
        raise
    except ChaseError as error:
        return f"{_at(0)}: its level cannot be played: {error}"


def _play(claimed: Try) -> str | None:
    recorder = Recorder(claimed.level, claimed.seed, detailed=claimed.details is not None)
    for command in claimed.commands:
        if recorder.world.outcome != "open":
            return f"{_at(recorder.ticks)}: the level is {recorder.world.outcome}, but inputs go on"
        recorder.step(command)
        if recorder.ticks % DIGEST_EVERY == 0 and (
            difference := _last_stretch(claimed, recorder.digests, recorder.track, recorder.ticks)
        ):
            return difference
    true = recorder.played()
    if difference := _last_stretch(claimed, true.digests, true.track, true.ticks):
        return difference
    if (claimed.digests, claimed.track) != (true.digests, true.track):
        return f"{_at(true.ticks)}: the recording goes on after its inputs end"
    if claimed.passages != true.passages:
        odd = set(claimed.passages) ^ set(true.passages)
        tick = min((passage.ticks for passage in odd), default=true.ticks)
        return f"{_at(tick)}: its checkpoint splits differ"
    if claimed.details != true.details:
        return f"{_at(true.ticks)}: its goals' progress or its other details differ"
    if (claimed.outcome, claimed.reason) != (true.outcome, true.reason):
        return f"{_at(true.ticks)}: it claims {_result(claimed)}, but is {_result(true)}"
    return None


def _last_stretch(
    claimed: Try, digests: bytes | bytearray, track: bytes | bytearray, ticks: int
) -> str | None:
    """Compare the newest digest, and the track since the one before it."""
    stretch = len(digests) // DIGEST_SIZE - 1
    start = stretch * DIGEST_EVERY
    strays = (
        min(index * TRACK_EVERY, ticks)
        for index in range(start // TRACK_EVERY, len(track) // SAMPLE.size)
        if _item(track, index, SAMPLE.size) != _item(claimed.track, index, SAMPLE.size)
    )
    stray = next(strays, None)
    if _item(digests, stretch, DIGEST_SIZE) != _item(claimed.digests, stretch, DIGEST_SIZE):
        seen = "" if stray is None else f"; the track first differs at tick {stray}"
        return f"between {_at(start)} and {_at(ticks)}: the digest differs{seen}"
    return None if stray is None else f"{_at(stray)}: the ghost track differs"


def _item(packed: bytes | bytearray, index: int, size: int) -> bytes:
    return bytes(packed[index * size : (index + 1) * size])


def _at(tick: int) -> str:
    return f"tick {tick} ({format_time(tick)})"


def _result(played: Try) -> str:
    return f"{played.outcome} ({played.reason})" if played.reason else played.outcome
