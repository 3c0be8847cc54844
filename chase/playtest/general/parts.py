"""The parts of a play that a search strings together, and the moments that it goes back to."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.units import TICK_RATE
from chase.playtest.gems import new_world
from chase.playtest.lines.follower import LineFollower
from chase.playtest.lines.line import Line
from chase.playtest.navigation.outline import outline_of
from chase.playtest.points import pair
from chase.playtest.steps.flight import LOOK, Flight, Looks
from chase.playtest.steps.legs import fly
from chase.playtest.steps.plan import Step
from chase.playtest.steps.targets import body_at, threat_gap
from chase.replay.replay import COMMAND, Commands
from chase.sim.command import Command
from chase.sim.savepoint import Savepoint
from chase.sim.world import World

CLOSE = 40.0  # px
LONGEST_STEP = 30 * TICK_RATE  # after which a step that has not ended is given up


class Follow(NamedTuple):
    """Follow a line from one of its ticks to another."""

    line: Line
    start: float
    stop: float
    rejoins: bool = False  # it first finds the line, at `start` or later
    boosts: bool = False
    seed: int = 0


class Part(NamedTuple):
    action: Step | Follow | Commands
    ticks: int | None = None  # it is cut short after so many


class Play:
    """A World, and the parts that have been played in it."""

    def __init__(self, world: World, parts: Sequence[Part] = (), last: Command | None = None):
        self.world, self.parts, self.last = world, list(parts), last
        self.packed = bytearray()  # the commands since it began, or was resumed
        self.died = False  # it lost, or went back to a checkpoint
        self.follower: LineFollower | None = None  # of the latest part, if that follows a line
        self.risk = 0.0  # about one for each brush with harm since it began, or was resumed
        self._began = world.tick

    @classmethod
    def of(cls, rules: Rules, parts: Sequence[Part]) -> "Play":
        """On a new World, so that what comes of it is true."""
        play = cls(new_world(rules))
        for part in parts:
            play.finish(part)
        return play

    @property
    def won(self) -> bool:
        return self.world.outcome == "won"

    def cut(self) -> None:
        """End the latest part here."""
        self.parts[:] = self.so_far(cut=True)

    def finish(self, part: Part) -> None:
        for _ in self.run(part):
            pass

    def run(self, part: Part) -> Iterator[None]:
        """Play a part, pausing after each tick. Its caller may leave it there."""
        world, self._began = self.world, self.world.tick
        if world.outcome != "open":
            return
        self.parts.append(part)
        for command in islice(self._commands(part.action), part.ticks):
            if events := world.step(command):
                self.died |= any(event.kind == "returned" for event in events)
            self.packed += COMMAND.pack(*command)
            self.last = command
            if world.outcome != "open":
                self.died |= world.outcome == "lost"
                return
            if world.tick % LOOK == 0:
                self.risk += _risk(world)
            yield

    def so_far(self, cut: bool) -> tuple[Part, ...]:
        """With `cut`, the latest part has not ended of itself."""
        if cut:
            return *self.parts[:-1], self.parts[-1]._replace(ticks=self.world.tick - self._began)
        return tuple(self.parts)

    def _commands(self, action: Step | Follow | Commands) -> Iterator[Command]:
        self.follower = None
        if isinstance(action, Commands):
            return iter(action)
        # A new hand for each part, so that a part is the same after a savepoint as in one go.
        flight = Flight(self.world, last=self.last)
        if isinstance(action, Step):
            most = LONGEST_STEP + round(action.seconds * TICK_RATE)
            return islice(flight.commands(fly(flight, action)), most)
        follower = LineFollower(flight, action.line, action.seed, action.start, action.boosts)
        self.follower = follower
        return flight.commands(_until(follower, action))


def _risk(world: World) -> float:
    """How close the player is to a harm that moves. A line that needs the exact pixel is no use."""
    bodies, terrain = world.bodies, world.terrain
    if not len(players := bodies.of(v.Player)):
        return 0.0
    own = body_at(world, players.item(0))
    gap = threat_gap(world, own.place)
    assert isinstance(own.thing, v.Player)
    for fixture in terrain.moving_near(pair(own.place), own.radius + CLOSE, own.thing):
        if fixture.harms(own.thing):
            drawn = complex(*terrain.as_drawn(fixture, *pair(own.place)))
            gap = min(gap, outline_of(fixture.shape).clearance_anywhere(np.array([drawn]))[0])
    return max(1 - (gap - own.radius) / CLOSE, 0.0) ** 2 / 2


def _until(follower: LineFollower, follow: Follow) -> Looks:
    if follow.rejoins:
        yield from follower.rejoin(follow.start)
    for intents in follower.looks():
        yield intents
        if follower.tracker.index >= follow.stop and follower.on_track:
            return


class Moment:
    """A play as it was, which can be resumed any number of times."""

    def __init__(self, play: Play, cut: bool = False) -> None:
        self.parts, self.tick = play.so_far(cut), play.world.tick
        self._saved, self._last = Savepoint(play.world), play.last

    def resume(self) -> Play:
        return Play(self._saved.restore(), self.parts, self._last)
