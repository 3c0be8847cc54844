"""One try at a level: who plays it, when it is given up, and what came of it."""

import math
import time
from collections.abc import Iterator
from itertools import chain, pairwise, repeat, starmap
from typing import Literal, NamedTuple

import numpy as np

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.shapes import Point
from chase.level.units import TICK_RATE, to_ticks
from chase.playtest.bots import Bot, aimless
from chase.playtest.skill import BEAT, EXPERT, MODELLED, Style
from chase.replay.replay import COMMAND, Commands
from chase.sim.command import Command
from chase.sim.events import Progress
from chase.sim.focus import focus
from chase.sim.mechanics.firing import Firing
from chase.sim.mechanics.launchers import Launchers
from chase.sim.world import World

Role = Literal["search", "model", "aimless", "idle"]
MINUTE = 60 * TICK_RATE
LONGEST_TRY = 10 * MINUTE
PATIENCE = {"search": 15 * TICK_RATE, "model": 30 * TICK_RATE}  # ticks with no headway
HEADWAY = 25.0  # px nearer than ever before


class Deadline(NamedTuple):
    """A time by the wall clock, and CPU seconds from the start of a try."""

    wall: float = math.inf
    cpu: float = math.inf


class Order(NamedTuple):
    role: Role
    style: Style = Style()
    most_ticks: int = LONGEST_TRY
    opening: bytes = b""  # packed commands to play first, from an earlier try
    deadline: Deadline = Deadline()


class Result(NamedTuple):
    order: Order
    # "won", why it was lost, or why it was given up: "stuck", "slow" or "unfinished" in time.
    ending: str
    ticks: int
    commands: Commands
    progress: list[Progress]
    opened: int  # doors and walls
    to_go: float  # px to the end of its last errand
    headway: int  # the tick when it last got anywhere
    route: list[Point]
    cpu: float

    @property
    def won(self) -> bool:
        return self.ending == "won"

    @property
    def merit(self) -> tuple[float, ...]:
        """Greater is better: a quicker win, or else more done."""
        if self.won:
            return math.inf, -self.ticks
        return sum(goal.have / goal.need for goal in self.progress), self.opened, -self.to_go


class Headway:
    """Notices when a try has stopped getting anywhere."""

    def __init__(self, world: World, player: Bot) -> None:
        self._world, self._player = world, player
        self._nearest: dict[object, float] = {}
        self.tick, self.to_go = world.tick, math.inf
        self._needs_missiles = _needs_missiles(world.rules)
        self._armed = self._next_salvo()

    @property
    def stalled(self) -> int:
        """Ticks since it last got anywhere. Waiting for a missile that it needs does not count."""
        return self._world.tick - max(self.tick, self._armed)

    def _next_salvo(self) -> int:
        """The tick by which each launcher that still can has had its turn to fire."""
        tubes = self._world.mechanic(Launchers).tubes if self._needs_missiles else []
        return max((t.due for t in tubes if not t.spent and t.due < LONGEST_TRY), default=0)

    def note(self) -> None:
        world, player = self._world, self._player
        stage = (
            player.errand,
            *(goal.have for goal in world.progress()),
            world.mechanic(Firing).shots_left,
        )
        if player.to_go < self._nearest.get(stage, math.inf) - HEADWAY:
            self._nearest[stage], self.tick = player.to_go, world.tick
            self._armed = self._next_salvo()
        self.to_go = self._nearest.get(stage, math.inf)


def play(rules: Rules, order: Order) -> Result:
    """The same rules and order give the same result, unless the deadline cuts it short."""
    began, world = time.process_time(), World(rules)
    packed, route, ending = bytearray(), [_focus(world)], "slow"
    headway: Headway | None = None

    def commands() -> Iterator[Command]:
        nonlocal headway
        if order.role == "idle":
            yield from repeat(Command.of(world.pointer))
        if order.role == "aimless":
            yield from aimless(world, order.style.seed)
        player = Bot(world, MODELLED if order.role == "model" else EXPERT, order.style)
        headway = Headway(world, player)
        yield from player

    patience = PATIENCE.get(order.role, 0) + to_ticks(_longest_wait(rules))
    patience = max(patience, to_ticks(_longest_crossing(rules)))
    for command in chain(Commands(order.opening), commands()):
        world.step(command)
        packed += COMMAND.pack(*command)
        if world.outcome != "open":
            ending = "won" if world.outcome == "won" else str(world.reason)
            route += [(event.x, event.y) for event in world.events if event.subject == "player"]
            break
        if world.tick >= order.most_ticks:
            break
        if world.tick % BEAT == 0:
            route.append(_focus(world))
            if (
                time.time() > order.deadline.wall
                or time.process_time() - began > order.deadline.cpu
            ):
                ending = "unfinished"
                break
            if headway:
                headway.note()
                if headway.stalled > patience:
                    ending = "stuck"
                    break
    return Result(
        order._replace(opening=b""),
        ending,
        world.tick,
        Commands(bytes(packed)),
        world.progress(),
        len(world.terrain.gone),
        headway.to_go if headway else math.inf,
        headway.tick if headway else 0,
        route,
        time.process_time() - began,
    )


def _longest_wait(rules: Rules) -> float:
    """Seconds that a level may keep a player waiting for a missile."""
    return min(max((getattr(thing, "every", 0.0) for thing in rules.things), default=0.0), 30.0)


def _longest_crossing(rules: Rules) -> float:
    """Seconds that a mover, which may be a gate, takes from one end of its path to the other."""
    lengths = {route.id: sum(starmap(math.dist, pairwise(route.points))) for route in rules.routes}
    movers = [m for m in rules.all(v.Mover) if m.path and m.speed and not m.follow]
    return min(max((lengths[m.path] / m.speed for m in movers), default=0.0), 120.0)


def _needs_missiles(rules: Rules) -> bool:
    return bool(
        rules.terms.takedowns
        or any(wall.brittle for wall in rules.all(v.Wall))
        or any(switch.by in ("missile", "any") for switch in rules.all(v.Switch))
    )


def _focus(world: World) -> Point:
    """What a route follows: the player, the shoal, the ball that is in play, or the pointer."""
    if followed := focus(world):
        return followed
    bodies = world.bodies
    balls = np.flatnonzero((bodies.kind == "ball") & (bodies.state != "locked"))
    if not len(balls):
        return world.pointer
    liveliness = np.abs(bodies.velocity[:, balls]).sum(axis=0)
    return bodies.place(balls[(liveliness + 1e4 * (bodies.state[balls] == "tamed")).argmax()])
