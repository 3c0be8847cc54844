"""One try at a level: who plays it, when it is given up, and what came of it."""

import math
import time
from collections.abc import Iterator
from itertools import chain, pairwise, repeat, starmap
from typing import Literal, NamedTuple, get_args

import numpy as np

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.shapes import Point
from chase.level.units import TICK_RATE, to_ticks
from chase.playtest.bots import Bot, LineHand, Player, Pointer, aimless
from chase.playtest.gems import new_world
from chase.playtest.general.pilot import Advice, GeneralPilot
from chase.playtest.lines.line import Win, line_of
from chase.playtest.navigation.chart import chart_of
from chase.playtest.skill import BEAT, EXPERT, MODELLED, Style
from chase.playtest.steps.tasks import tasks_of
from chase.replay.replay import COMMAND, Commands
from chase.sim.command import Command
from chase.sim.events import Event, Loss, Progress
from chase.sim.focus import focus
from chase.sim.mechanics.firing import Firing
from chase.sim.mechanics.gems import Gems
from chase.sim.mechanics.launchers import Launchers
from chase.sim.world import World

# "given" plays only its opening, and "nearest" only points at the nearest goal.
Role = Literal["search", "model", "aimless", "idle", "nearest", "given"]
MINUTE = 60 * TICK_RATE
LONGEST_TRY = 10 * MINUTE
# Ticks with no headway.
PATIENCE = {"search": 15 * TICK_RATE, "model": 30 * TICK_RATE, "nearest": 30 * TICK_RATE}
# Returns to a checkpoint after which a try is given up; the rest get 5.
MOST_DEATHS = {"model": 20, "given": math.inf}
TURN = 1.0  # CPU seconds that the general pilot searches for at a time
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
    line: Commands | None = None  # a win for the modelled player to follow
    general: bool = False  # a turn of the general pilot, whose `opening` is the best win so far


class Mishap(NamedTuple):
    """A death, or an ending that is no win."""

    cause: str
    place: Point
    tick: int


class Result(NamedTuple):
    order: Order
    # "won", why it was lost, or why it was given up: "stuck", "slow", "unfinished" in time, or
    # "open" at the end of its commands.
    ending: str
    ticks: int
    commands: Commands
    progress: list[Progress]
    score: int  # about one for each thing done
    to_go: float  # px to the end of its last errand
    headway: int  # the tick when it last got anywhere
    route: list[Point]
    cpu: float
    mishaps: list[Mishap]
    gems: int
    tick_cost: float  # CPU seconds, where it was the simulation alone; else 0
    rollouts: int = 0  # short tries by the general pilot

    @property
    def won(self) -> bool:
        return self.ending == "won"

    @property
    def lost(self) -> bool:
        return self.ending in get_args(Loss)

    @property
    def merit(self) -> tuple[float, ...]:
        """Greater is better: a quicker win, or else more done."""
        if self.won:
            return math.inf, -self.ticks
        return sum(goal.have / goal.need for goal in self.progress), self.score, -self.to_go


class Headway:
    """Notices when a try has stopped getting anywhere."""

    def __init__(self, world: World, player: Player) -> None:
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


class Tester:
    """Carries out orders. It holds the general pilot, whose search goes on from turn to turn."""

    def __init__(self, rules: Rules, advice: Advice = ()) -> None:
        self._rules, self._advice = rules, advice
        self._pilot: GeneralPilot | None = None

    def do(self, order: Order) -> Result:
        if not order.general:
            return play(self._rules, order)
        began, deadline = time.process_time(), order.deadline
        pilot = self._pilot = self._pilot or GeneralPilot(
            self._rules, order.style.seed, self._advice
        )
        if order.opening:
            pilot.learn(Commands(order.opening))
        known, rollouts, until = pilot.best, pilot.rollouts, began + min(TURN, deadline.cpu)
        pilot.work(lambda: time.process_time() > until or time.time() > deadline.wall)
        found = pilot.best if pilot.best is not known else None if known else pilot.news()
        result = play(self._rules, Order("given", opening=found.packed if found else b""))
        return result._replace(
            order=order._replace(opening=b""),
            ending="won" if result.won else "slow" if known else "stuck",
            headway=result.ticks,
            cpu=time.process_time() - began,
            rollouts=pilot.rollouts - rollouts,
        )


def play(rules: Rules, order: Order) -> Result:
    """The same rules and order give the same result, unless the deadline cuts it short."""
    began, world = time.process_time(), new_world(rules)
    packed, route, mishaps, ending = bytearray(), [_focus(world)], list[Mishap](), "open"
    headway: Headway | None = None

    def commands() -> Iterator[Command]:
        nonlocal headway
        if order.role == "idle":
            yield from repeat(Command.of(world.pointer))
        elif order.role == "aimless":
            yield from aimless(world, order.style.seed)
        elif order.role != "given":
            player: Player
            if order.role == "nearest":
                player = Pointer(world, order.style.boosts)
            elif order.line:
                player = LineHand(world, line_of(Win(rules, order.line)), order.style.seed)
            else:
                player = Bot(world, MODELLED if order.role == "model" else EXPERT, order.style)
            headway = Headway(world, player)
            yield from player

    patience = PATIENCE.get(order.role, 0) + to_ticks(_longest_wait(rules))
    patience = max(patience, to_ticks(_longest_crossing(rules)))
    for command in chain(Commands(order.opening), commands()):
        if events := world.step(command):
            mishaps += _deaths(world, events)
        packed += COMMAND.pack(*command)
        if world.outcome != "open":
            ending = "won" if world.outcome == "won" else str(world.reason)
            route += [(event.x, event.y) for event in world.events if event.subject == "player"]
            break
        if world.tick >= order.most_ticks:
            ending = "slow"
            break
        if len(mishaps) >= MOST_DEATHS.get(order.role, 5):
            ending = "stuck"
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
    if ending not in ("won", "destroyed", "unfinished"):
        mishaps.append(
            Mishap(ending, route[-1], headway.tick if headway and ending == "stuck" else world.tick)
        )
    tasks, cpu = tasks_of(world.rules), time.process_time() - began
    return Result(
        order._replace(opening=b"", line=None),
        ending,
        world.tick,
        Commands(bytes(packed)),
        world.progress(),
        tasks.score(world, tasks.feats(world)),
        headway.to_go if headway else math.inf,
        headway.tick if headway else 0,
        route,
        cpu,
        mishaps,
        len(world.mechanic(Gems).taken),
        cpu / world.tick if order.role == "given" and world.tick > TICK_RATE else 0.0,
    )


def _deaths(world: World, events: list[Event]) -> Iterator[Mishap]:
    """The player's, each with what did it. A checkpoint may have brought it back."""
    for event in events:
        if event.kind == "destroyed" and event.subject == "player":
            other, bodies = event.other or 0, world.bodies
            thing = chart_of(world.rules).by_id.get(other)
            if other in bodies:
                thing = bodies.specs[bodies.row(other)]
            # A launcher's missile is gone by now, and painted hazards have no id.
            cause = f"{thing.kind()} {thing.id}" if thing else "missile" if other else "hazard"
            yield Mishap(cause, (event.x, event.y), event.tick + 1)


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
