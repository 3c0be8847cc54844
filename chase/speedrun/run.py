"""One attempt at a category, from its first countdown to its last win. It knows no window."""

import time
from collections.abc import Sequence
from typing import Literal

from chase.level.units import TICK_RATE, to_ticks
from chase.replay.clock import ONE_SLOW_FRAME, Clock, SlowdownMeter
from chase.replay.recorder import Recorder
from chase.replay.replay import Mark, RecordedLevel, Replay, Try, chained
from chase.sim.command import Command
from chase.sim.events import Event
from chase.sim.world import World
from chase.speedrun.splits import SplitTally, Times, split_id

# "ended" is the moment for which a won or lost try stays in view.
Phase = Literal["countdown", "playing", "ended", "finished"]

LEVEL_COUNTDOWN = to_ticks(1.5)
RETRY_COUNTDOWN = to_ticks(0.5)
LINGER = to_ticks(0.5)


class Run:
    """Call `step` 120 times a second in every phase. Only ticks that are played count as time.

    `world` is replaced on each new try and on going back, so read it every frame.
    """

    def __init__(
        self, category: str, levels: Sequence[RecordedLevel], clock: Clock = time.perf_counter
    ) -> None:
        self.category = category
        self.levels = tuple(levels)
        self.paused = False
        self.borrowed = False  # whether any of its tries is: see `Recorder.borrowed`
        self.tries: list[Try] = []  # those before the current one
        self._clock = clock
        self._tally = SplitTally()
        self._marks: set[Mark] = set()
        self._pace = SlowdownMeter(clock)  # of the whole run; each recorder has its own try's
        self._started = 0.0
        self._from: float | None = None
        self._until: float | None = None
        self._begin(LEVEL_COUNTDOWN)

    def _begin(self, countdown: int) -> None:
        self.recorder = Recorder(self.level, clock=self._clock)
        self.phase: Phase = "countdown"
        self._wait = countdown
        self._pace.rest()

    @property
    def index(self) -> int:
        """The current level's place in `levels`."""
        return self._tally.index

    @property
    def level(self) -> RecordedLevel:
        return self.levels[self.index]

    @property
    def world(self) -> World:
        return self.recorder.world

    @property
    def countdown(self) -> float:
        """Seconds until play begins."""
        return self._wait / TICK_RATE if self.phase == "countdown" else 0.0

    @property
    def moving_on(self) -> float:
        """Seconds until a level that is won gives way to the next."""
        won = self.phase == "ended" and self.world.outcome == "won"
        return self._wait / TICK_RATE if won else 0.0

    @property
    def ticks(self) -> int:
        """Game time, failed tries included."""
        return self._tally.ticks + self.recorder.ticks

    @property
    def real(self) -> float:
        """Seconds since the first tick, with countdowns and pauses."""
        if self._from is None:
            return 0.0
        real = (self._clock() if self._until is None else self._until) - self._from
        # The first frame's ticks are played together at its end, but they took its time.
        game = self.ticks / TICK_RATE
        return game if 0 < game - real < ONE_SLOW_FRAME else real

    @property
    def times(self) -> Times:
        times = self._tally.including(self.recorder.passages)
        if self.world.outcome == "won":
            times[split_id(self.index)] = self.ticks
        return times

    @property
    def marks(self) -> frozenset[Mark]:
        marks = frozenset(self._marks | self.recorder.marks)
        return marks | {"slowed"} if self._pace.slowed else marks

    def step(self, command: Command) -> list[Event]:
        if self.paused or self.phase == "finished":
            return []
        if self.phase == "playing":
            return self._play(command)
        self._wait -= 1
        if self._wait == 0 and self.phase == "countdown":
            self.phase = "playing"
        elif self._wait == 0:
            self._next_try()
        return []

    def retry(self) -> None:
        """Give up this try. Its time stays on the clock."""
        if self.recorder.ticks and self.world.outcome != "won":
            self._next_try()
        self.paused = False

    def pause(self) -> None:
        if self.phase != "finished":
            self.paused = True
            self.recorder.pause()
            self._pace.rest()
            if self.ticks:
                self._marks.add("paused")

    def resume(self) -> None:
        self.paused = False

    def mark(self, mark: Mark) -> None:
        """Note an assist, practice or a script, for the rest of the run."""
        if self.phase != "finished":
            self._marks.add(mark)

    def go_back(self, rebuilt: Recorder) -> None:
        """Practice: carry on from another moment of this level, even after a loss."""
        if self.world.outcome != "won":
            self.recorder = rebuilt
            self.borrowed |= rebuilt.borrowed
            self._pace.rest()
            if self.phase == "ended":
                self.phase = "playing"

    def level_replay(self, runner: str = "") -> Replay:
        """The current try alone, as an attempt at its level. Its pace is judged by itself."""
        self.recorder.marks |= self._marks - {"paused"}
        return self.recorder.replay(runner)

    def replay(self, runner: str = "") -> Replay:
        """The run so far."""
        current = [self.recorder.played()] if self.recorder.ticks or not self.tries else []
        tries = chained(self.category, self.levels, [*self.tries, *current])
        return Replay(
            self.category, self.levels, tries, self.marks, self._started, self.real, runner
        )

    def _play(self, command: Command) -> list[Event]:
        if self._from is None:
            self._from, self._started = self._clock(), time.time()
        self._pace.tick()
        events = self.recorder.step(command)
        if self.world.outcome == "won" and self.index == len(self.levels) - 1:
            self.phase, self._until = "finished", self._clock()
        elif self.world.outcome != "open":
            self.phase, self._wait = "ended", LINGER
        return events

    def _next_try(self) -> None:
        played = self.recorder.played()
        self.tries.append(played)
        self._tally.add(played)
        self._marks |= self.recorder.marks
        self._begin(LEVEL_COUNTDOWN if played.outcome == "won" else RETRY_COUNTDOWN)
