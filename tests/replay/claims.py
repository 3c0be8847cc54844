"""Replays that only claim a result. They serve wherever nothing is simulated."""

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.shapes import rectangle
from chase.replay.replay import (
    COMMAND,
    CheckpointTime,
    Commands,
    RecordedLevel,
    Replay,
    Try,
    chained,
)


def blank_level(name="one", checkpoints=(), width=1280, title=""):
    things = tuple(v.Checkpoint(id=n, shape=rectangle(n, 0, 9, 9)) for n in checkpoints)
    rules = Rules(width=width, height=720, things=things, next_id=100)
    return RecordedLevel(name, rules, v.LevelInfo(title=title))


def tried(level, ticks, outcome="won", passages=()):
    commands = Commands(bytes(COMMAND.size * ticks))
    digests, track = bytes(8 * (1 + ticks // 120)), bytes(8 * (1 + -(-ticks // 4)))
    passages = tuple(CheckpointTime(*passage) for passage in passages)
    return Try(level, 1, commands, outcome, "", passages, digests, track)


def run_of(category, levels, *tries, marks=(), started=None, real=1.5):
    started = 1.7e9 + tries[0].ticks if started is None else started
    tries = chained(category, levels, tries)
    return Replay(category, tuple(levels), tries, frozenset(marks), started, real)


ONE = blank_level()


def attempt(ticks, outcome="won", level=ONE, passages=(), **options):
    return run_of(level.id, [level], tried(level, ticks, outcome, passages), **options)
