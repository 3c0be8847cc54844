"""Going to a moment of a try. A World cannot be copied, so a new one is played up to it."""

import math
import time
from collections.abc import Iterable
from dataclasses import dataclass, replace

from msgspec import structs

from chase.level import vocabulary as v
from chase.level.shapes import Point
from chase.level.units import snap
from chase.replay.clock import SlowdownMeter
from chase.replay.recorder import Recorder
from chase.replay.replay import COMMAND, Commands, Mark, RecordedLevel, Try
from chase.sim.world import World

SEARCHED = 8  # places along each side of a checkpoint that are tried for the player


@dataclass(frozen=True)
class Moment:
    level: RecordedLevel
    commands: Commands
    marks: frozenset[Mark] = frozenset()
    borrowed: bool = False  # see `Recorder.borrowed`

    @classmethod
    def of(cls, recorder: Recorder, back: int = 0) -> "Moment":
        """Where a try is now, or was so many ticks ago."""
        commands = recorder.commands(0, max(0, recorder.ticks - back))
        return cls(recorder.level, commands, frozenset(recorder.marks), recorder.borrowed)

    @classmethod
    def at_checkpoint(
        cls, level: RecordedLevel, checkpoint: v.Checkpoint, lines: Iterable[Try] = ()
    ) -> "Moment":
        """As the first of these tries to pass it did so.

        Failing that, it is the start of another level: this one with its player moved there.
        """
        for line in lines:
            ticks = dict(line.passages).get(checkpoint.id, line.ticks)
            if ticks < line.ticks and line.seed == level.rules.terms.seed:
                commands = Commands(line.commands.packed[: ticks * COMMAND.size])
                return cls(level, commands, borrowed=True)
        return cls(_with_player_on(level, checkpoint), Commands(b""), borrowed=True)


class Rebuild:
    """Plays up to a moment a little at a time, so that a window stays alive. It is practice."""

    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self._recorder: Recorder | None = None

    @property
    def share(self) -> float:
        """How much is done, from 0 to 1."""
        return self._recorder.ticks / max(1, len(self.moment.commands)) if self._recorder else 0.0

    def advance(self, seconds: float = math.inf) -> Recorder | None:
        """Work for about so long. Returns the try once it has got there."""
        deadline, moment = time.perf_counter() + seconds, self.moment
        recorder = self._recorder = self._recorder or Recorder(moment.level)
        while recorder.ticks < len(moment.commands) and recorder.world.outcome == "open":
            recorder.step(moment.commands[recorder.ticks])
            if time.perf_counter() > deadline:
                return None
        recorder.pace = SlowdownMeter()  # those ticks took no real time
        recorder.marks, recorder.borrowed = {*moment.marks, "practice"}, moment.borrowed
        return recorder


class Bookmark:
    """A moment that is gone back to again and again, with the next rebuild kept under way."""

    def __init__(self, moment: Moment) -> None:
        self.moment, self.next = moment, Rebuild(moment)

    def take(self) -> Rebuild:
        taken, self.next = self.next, Rebuild(self.moment)
        return taken


def checkpoints_of(level: RecordedLevel) -> list[v.Checkpoint]:
    """Those that can be started from, as they were drawn. Only a player takes any."""
    players = sum(player.number for player in level.rules.all(v.Player))
    return level.rules.all(v.Checkpoint) if players else []


def _with_player_on(level: RecordedLevel, checkpoint: v.Checkpoint) -> RecordedLevel:
    rules = level.rules
    player = next(one for one in rules.all(v.Player) if one.number)
    x, y = _free_place(World(rules), checkpoint, player)
    moved = structs.replace(player, x=x, y=y, area=None, vx=0.0, vy=0.0)
    things = tuple(moved if thing is player else thing for thing in rules.things)
    return replace(level, rules=structs.replace(rules, things=things))


def _free_place(world: World, checkpoint: v.Checkpoint, player: v.Player) -> Point:
    """The nearest to its centre that is clear of walls and hazards, else the centre."""
    left, top, right, bottom = checkpoint.shape.box
    shares = [step / SEARCHED for step in range(SEARCHED + 1)]
    places = [
        (snap(left + (right - left) * across), snap(top + (bottom - top) * down))
        for across in shares
        for down in shares
    ]
    places.sort(key=lambda place: math.dist(place, checkpoint.shape.centre))
    terrain, radius = world.terrain, max(player.radius, player.radius_max)
    free = (
        place
        for place in places
        if terrain.has_room(place, radius, player, player.id)
        and terrain.is_safe(place, radius, player)
    )
    return next(free, places[0])
