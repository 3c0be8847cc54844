"""A recording of a level or of a whole run, as it is held in memory.

`recorder` makes one, `storage` reads and writes it, `playback` plays it and `verify` checks it.
"""

import hashlib
import json
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, structs

from chase.files import name_as_text
from chase.level.rules import Rules, fingerprint
from chase.level.vocabulary import LevelInfo
from chase.packs.catalogue import level_at
from chase.packs.pack import GEMS
from chase.sim.command import Command
from chase.sim.events import Goal, Outcome

if TYPE_CHECKING:
    from chase.level.level import Level

Mark = Literal["paused", "slowed", "assist", "practice", "script"]
Count = Annotated[int, Meta(ge=0, le=2**40)]

DIGEST_EVERY = 120  # ticks
DIGEST_SIZE = 8  # bytes
LAP_IDS = 2**31  # above every object's id: the split of lap n is kept under this plus n
COMMAND = struct.Struct("<5i")
TRACK_EVERY = 4  # ticks; the track also has the start and the very end
TRACK_STEPS = 4  # to a pixel
MAX_RUNNER = 40  # characters


def is_clean(marks: frozenset[Mark]) -> bool:
    """Whether a time can be a true best. A pause hides the map, so it is only noted."""
    return marks <= {"paused"}


@dataclass(frozen=True)
class RecordedLevel:
    """A level as a replay carries it: enough to play it with no map."""

    id: str
    rules: Rules
    info: LevelInfo
    # Where a player's own map lies, which tells it from others of its name. It goes into no file.
    source: Path | None = field(default=None, compare=False)

    @classmethod
    def of(cls, level: "Level") -> "RecordedLevel":
        found = level_at(level.path or Path("level"))
        info = structs.replace(level.look.info, title=name_as_text(level.look.info.title))
        id = found.id + GEMS * level.rules.terms.all_gems
        return cls(id, level.rules, info, found.path.resolve() if found.own else None)

    @property
    def map_id(self) -> str:
        return self.id.removesuffix(GEMS) if self.rules.terms.all_gems else self.id

    @property
    def title(self) -> str:
        return self.info.title or self.id

    @cached_property
    def key(self) -> str:
        """What this level's times are kept under."""
        return fingerprint(self.rules)


def key_of(levels: Sequence[RecordedLevel]) -> str:
    """What the times of these levels, played in this order, are kept under."""
    return run_key([level.key for level in levels])


def run_key(keys: Sequence[str]) -> str:
    """As `key_of`, from the levels' own keys."""
    return keys[0] if len(keys) == 1 else hashlib.sha256(" ".join(keys).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Commands:
    """One command a tick, packed: an hour of them as tuples would take 50 MB."""

    packed: bytes

    def __len__(self) -> int:
        return len(self.packed) // COMMAND.size

    def __getitem__(self, tick: int) -> Command:
        return Command._make(COMMAND.unpack_from(self.packed, tick * COMMAND.size))

    def __iter__(self) -> Iterator[Command]:
        return map(Command._make, COMMAND.iter_unpack(self.packed))


class CheckpointTime(NamedTuple):
    """The player first entered a checkpoint when its try was `ticks` long."""

    checkpoint: int
    ticks: int


class GoalTime(NamedTuple):
    """A goal first stood at `have` when its try was `ticks` long."""

    goal: Goal
    have: Count
    ticks: Count


class BallTime(NamedTuple):
    """From `ticks` on, the track follows another ball, or none if `radius` is 0."""

    ticks: Count
    radius: Count  # in the track's steps


class GemTime(NamedTuple):
    gem: Count
    ticks: Count


class Details(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What format 2 adds to a try. It all follows from the inputs: see `details`."""

    progress: tuple[GoalTime, ...] = ()
    balls: tuple[BallTime, ...] = ()
    gems: tuple[GemTime, ...] = ()


@dataclass(frozen=True)
class Try:
    """One go at one level, from tick 0 until it was won, lost or given up."""

    level: RecordedLevel
    seed: int
    commands: Commands
    outcome: Outcome
    reason: str
    passages: tuple[CheckpointTime, ...]
    digests: bytes  # one every DIGEST_EVERY ticks and one at the end, each chained to the last
    track: bytes  # see `ghost`
    seal: bytes = b""  # see `chained`
    details: Details | None = None

    @property
    def ticks(self) -> int:
        return len(self.commands)

    @property
    def gems(self) -> int:
        return len(self.details.gems) if self.details else 0


@dataclass(frozen=True)
class Replay:
    """The tries at a category's levels, in order. Each win moves on to the next level."""

    category: str  # the id of a level, a world or a pack, or a folder's name
    levels: tuple[RecordedLevel, ...]
    tries: tuple[Try, ...]
    marks: frozenset[Mark] = frozenset()
    started: float = 0.0  # seconds since 1970; 0 when a script played
    real: float = 0.0  # seconds on the wall clock
    runner: str = ""  # the name that the player chose. Like the marks, it is only a claim

    @property
    def ticks(self) -> int:
        """Game time, failed tries included."""
        return sum(played.ticks for played in self.tries)

    @property
    def starts(self) -> list[int]:
        """The tick at which each try begins, counted over the whole replay."""
        return [0, *accumulate(played.ticks for played in self.tries[:-1])]

    @property
    def outcome(self) -> Outcome:
        if self.tries[-1].outcome == "lost":
            return "lost"
        wins = sum(played.outcome == "won" for played in self.tries)
        return "won" if wins == len(self.levels) else "open"

    @property
    def key(self) -> str:
        return key_of(self.levels)


@dataclass(frozen=True)
class Verdict:
    """What `verify` finds. `outcome` and `ticks` are as claimed, so true only if `valid`."""

    valid: bool
    reason: str | None  # how its last try ended, where it first differs, or why it is unread
    outcome: Outcome | None = None  # None when it is unread: neither true nor false
    ticks: int | None = None
    official: bool = False
    unofficial: str | None = None  # why a valid replay is not official
    category: str | None = None
    marks: tuple[Mark, ...] = ()
    runner: str | None = None
    started: float | None = None
    real: float | None = None
    revision: int | None = None  # the oldest, if its levels differ
    splits: tuple[tuple[str, int], ...] = ()  # names and ticks, which `verify_files` adds


def chained(
    category: str, levels: Sequence[RecordedLevel], tries: Sequence[Try]
) -> tuple[Try, ...]:
    """Seal each try's digests to the tries before it, and the first to what was being run.

    A try that is then dropped, moved or borrowed from another run breaks the chain.
    """
    seal = json.dumps([category, [[one.id, one.title, one.key] for one in levels]]).encode()
    sealed = []
    for played in tries:
        seal = hashlib.sha256(seal + played.digests).digest()[:DIGEST_SIZE]
        sealed.append(replace(played, seal=seal))
    return tuple(sealed)


def join(category: str, parts: Sequence[Replay]) -> Replay:
    """Make one run out of won replays. Nobody played it in one go, so it is marked as scripted."""
    for part in parts:
        if part.outcome != "won":
            raise ValueError(f"the replay of {part.category} is not a win, so nothing can follow")
    marks: frozenset[Mark] = frozenset({"script"})
    levels = tuple(level for part in parts for level in part.levels)
    tries = chained(category, levels, [played for part in parts for played in part.tries])
    return Replay(category, levels, tries, marks.union(*(part.marks for part in parts)))
