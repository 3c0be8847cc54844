"""Plays a World and writes down what happens, tick by tick."""

import hashlib
import time
from collections.abc import Iterable
from dataclasses import replace

from chase.level.rules import Rules
from chase.level.vocabulary import LevelInfo
from chase.replay.clock import Clock, SlowdownMeter
from chase.replay.details import DetailsLog, tracked_in
from chase.replay.ghost import sample
from chase.replay.replay import (
    COMMAND,
    DIGEST_EVERY,
    DIGEST_SIZE,
    LAP_IDS,
    TRACK_EVERY,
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
from chase.sim.world import World


class Recorder:
    """One try at one level. Read `world` freely, but step it only through here."""

    def __init__(
        self,
        level: RecordedLevel,
        seed: int | None = None,
        clock: Clock = time.perf_counter,
        detailed: bool = True,
    ) -> None:
        """Unless `detailed`, it records as format 1 did, to check a try that has no details."""
        self.level = level
        self.seed = level.rules.terms.seed if seed is None else seed
        self.marks: set[Mark] = set()  # add "assist" or "practice" when one is used
        self.pace = SlowdownMeter(clock)
        # Whether it began at a checkpoint, and so is not all the player's. It is never saved.
        self.borrowed = False
        self._detailed = detailed
        self.world = World(self.level.rules, self.seed)
        self.ticks = 0
        self.passages: list[CheckpointTime] = []
        self._commands = bytearray()
        self.log = DetailsLog(self.world, tracked_in(self.level.rules, self._detailed))
        self.track = bytearray(sample(self.log.place()))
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
            elif event.kind == "lap":
                laps = sum(passage.checkpoint > LAP_IDS for passage in self.passages)
                self.passages.append(CheckpointTime(LAP_IDS + laps + 1, self.ticks))
        if self._detailed:
            self.log.observe(events)
        if self.ticks % TRACK_EVERY == 0:
            self.log.choose_ball()
            self.track += sample(self.log.place())
        if self.ticks % DIGEST_EVERY == 0:
            self._link = self._digest()
            self.digests += self._link
        return events

    def pause(self) -> None:
        """Note a pause. Its length does not count against the pace."""
        if self.ticks and self.world.outcome == "open":
            self.marks.add("paused")
        self.pace.rest()

    def commands(self, first: int, last: int) -> Commands:
        return Commands(bytes(self._commands[first * COMMAND.size : last * COMMAND.size]))

    def played(self) -> Try:
        """The try so far."""
        return Try(
            self.level,
            self.seed,
            self.commands(0, self.ticks),
            self.world.outcome,
            self.world.reason or "",
            tuple(self.passages),
            bytes(self.digests) + self._digest(),
            bytes(self.track) + (sample(self.log.place()) if self.ticks % TRACK_EVERY else b""),
            details=self.log.details() if self._detailed else None,
        )

    def replay(self, runner: str = "") -> Replay:
        """The try so far, as a replay of its level."""
        marks: set[Mark] = {*self.marks, "slowed"} if self.pace.slowed else self.marks
        real = self.pace.seconds
        level, started = self.level, time.time() - real
        tries = chained(level.id, (level,), (self.played(),))
        return Replay(level.id, (level,), tries, frozenset(marks), started, real, runner)

    def scripted(self) -> Replay:
        """The try so far as a program's work, with no date or real time."""
        return replace(self.replay(), marks=frozenset({"script"}), started=0.0, real=0.0)

    def _digest(self) -> bytes:
        """The last digest, the commands since, and the state that they led to."""
        done = len(self.digests) // DIGEST_SIZE * DIGEST_EVERY
        since = self._commands[done * COMMAND.size :]
        state = self.world.digest().encode()
        return hashlib.sha256(self._link + since + state).digest()[:DIGEST_SIZE]


def with_details(played: Try) -> Try:
    """The try as today's game records it. One that lacks details is simulated."""
    if played.details is not None:
        return played
    return replace(record(played.level, played.commands, played.seed).tries[0], seal=played.seal)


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
