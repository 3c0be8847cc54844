"""Plays a World and writes down what happens, tick by tick."""

import hashlib
import time
from collections.abc import Iterable
from dataclasses import replace

from chase.level.rules import Rules
from chase.level.shapes import Point
from chase.level.vocabulary import LevelInfo
from chase.replay.clock import Clock, SlowdownMeter
from chase.replay.ghost import TRACK_EVERY, sample
from chase.replay.replay import (
    COMMAND,
    DIGEST_EVERY,
    DIGEST_SIZE,
    CheckpointTime,
    Commands,
    Mark,
    RecordedLevel,
    Replay,
    Try,
    chained,
)
from chase.sim.command import Command
from chase.sim.events import Event
from chase.sim.focus import focus, subject_of
from chase.sim.world import World


class Recorder:
    """One try at one level. Read `world` freely, but step it only through here."""

    def __init__(
        self, level: RecordedLevel, seed: int | None = None, clock: Clock = time.perf_counter
    ) -> None:
        self.level = level
        self.seed = level.rules.terms.seed if seed is None else seed
        self.marks: set[Mark] = set()  # add "assist" or "practice" when one is used
        self.pace = SlowdownMeter(clock)
        self._subject = subject_of(level.rules)
        self._begin()

    def _begin(self) -> None:
        self.world = World(self.level.rules, self.seed)
        self.ticks = 0
        self.passages: list[CheckpointTime] = []
        self._commands = bytearray()
        self._last_seen: Point = self.world.pointer
        self.track = bytearray(self._sample())
        self.digests = bytearray()
        self._link = f"{self.level.key} {self.seed}".encode()

    def step(self, command: Command) -> list[Event]:
        """Play one tick. Once the level is won or lost, nothing more happens."""
        if self.world.outcome != "open":
            return []
        self.pace.tick()
        events = self.world.step(command)
        self._commands += COMMAND.pack(*command)
        self.ticks += 1
        for event in events:
            if event.kind == "split" and event.other is not None:
                self.passages.append(CheckpointTime(event.other, self.ticks))
        if self.ticks % TRACK_EVERY == 0:
            self.track += self._sample()
        if self.ticks % DIGEST_EVERY == 0:
            self._link = self._digest()
            self.digests += self._link
        return events

    def pause(self) -> None:
        """Note a pause. Its length does not count against the pace."""
        if self.ticks and self.world.outcome == "open":
            self.marks.add("paused")
        self.pace.rest()

    def rewind(self, ticks: int) -> None:
        """Go back so many ticks, by playing the rest again on a new `world`. This is practice."""
        kept = Commands(bytes(self._commands[: max(0, self.ticks - ticks) * COMMAND.size]))
        self.marks.add("practice")
        self._begin()
        pace, self.pace = self.pace, SlowdownMeter()  # these ticks take no real time
        for command in kept:
            self.step(command)
        self.pace = pace
        self.pace.rest()

    def played(self) -> Try:
        """The try so far."""
        return Try(
            self.level,
            self.seed,
            Commands(bytes(self._commands)),
            self.world.outcome,
            self.world.reason or "",
            tuple(self.passages),
            bytes(self.digests) + self._digest(),
            bytes(self.track) + (self._sample() if self.ticks % TRACK_EVERY else b""),
        )

    def replay(self) -> Replay:
        """The try so far, as a replay of its level."""
        marks: set[Mark] = {*self.marks, "slowed"} if self.pace.slowed else self.marks
        real = self.pace.seconds
        level, started = self.level, time.time() - real
        tries = chained(level.id, (level,), (self.played(),))
        return Replay(level.id, (level,), tries, frozenset(marks), started, real)

    def scripted(self) -> Replay:
        """The try so far as a program's work, with no date or real time."""
        return replace(self.replay(), marks=frozenset({"script"}), started=0.0, real=0.0)

    def _digest(self) -> bytes:
        """The last digest, the commands since, and the state that they led to."""
        done = len(self.digests) // DIGEST_SIZE * DIGEST_EVERY
        since = self._commands[done * COMMAND.size :]
        state = self.world.digest().encode()
        return hashlib.sha256(self._link + since + state).digest()[:DIGEST_SIZE]

    def _sample(self) -> bytes:
        if self._subject == "pointer":
            return sample(self.world.pointer)
        self._last_seen = focus(self.world, only=self._subject) or self._last_seen
        return sample(self._last_seen)


def record(
    level: RecordedLevel | Rules, commands: Iterable[Command], seed: int | None = None
) -> Replay:
    """Play commands until they or the level end. The same commands give the same file."""
    if isinstance(level, Rules):
        level = RecordedLevel("level", level, LevelInfo())
    recorder = Recorder(level, seed)
    for command in commands:
        recorder.step(command)
        if recorder.world.outcome != "open":
            break
    return recorder.scripted()
