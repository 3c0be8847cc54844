"""Plays a replay again, forwards or from any moment."""

from bisect import bisect_right

from chase.replay.replay import RecordedLevel, Replay, Try
from chase.sim.command import Command
from chase.sim.events import Event
from chase.sim.world import World


class Playback:
    """`world` is replaced on each new try and on each seek backwards, so read it every frame."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.length = replay.ticks
        self.starts = replay.starts
        self._begin(0)

    def _begin(self, index: int) -> None:
        self.index = index
        self.tick = self.starts[index]
        self.world = World(self.current.level.rules, self.current.seed)

    @property
    def current(self) -> Try:
        return self.replay.tries[self.index]

    @property
    def level(self) -> RecordedLevel:
        return self.current.level

    @property
    def command(self) -> Command | None:
        """The command that was played last; None at the start of a try."""
        done = self.tick - self.starts[self.index]
        return self.current.commands[done - 1] if done else None

    @property
    def finished(self) -> bool:
        return self.tick >= self.length

    @property
    def between_tries(self) -> bool:
        """The current try has played its last tick."""
        return self.tick - self.starts[self.index] >= self.current.ticks

    @property
    def departed(self) -> bool:
        """Whether the try has plainly not ended as it claims. `verify` finds subtler lies."""
        return self.world.outcome != (self.current.outcome if self.between_tries else "open")

    def step(self) -> list[Event]:
        """Play one tick, of the next try if this one is over."""
        if self.finished:
            return []
        if (index := self._try_at(self.tick)) != self.index:
            self._begin(index)
        command = self.current.commands[self.tick - self.starts[index]]
        self.tick += 1
        return self.world.step(command) if self.world.outcome == "open" else []

    def seek(self, tick: int, most: int | None = None) -> bool:
        """Go to a tick, simulating only its own try. Tells whether it got there.

        With `most`, simulates no more ticks than that: call it each frame to keep a window alive.
        """
        tick = max(0, min(tick, self.length))
        index = self._try_at(tick)
        if index != self.index or tick < self.tick:
            self._begin(index)
        to_go = tick - self.tick
        for _ in range(to_go if most is None else min(to_go, most)):
            self.step()
        return self.tick == tick

    def _try_at(self, tick: int) -> int:
        return bisect_right(self.starts, tick) - 1
