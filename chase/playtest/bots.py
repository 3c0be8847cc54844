"""The players that a try can have. Each yields one command a tick, for as long as it is asked."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Protocol

import numpy as np

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.units import TICK_RATE
from chase.playtest.hand import Intent, ModelledHand, reach_ticks, stroke
from chase.playtest.lines.follower import LineFollower
from chase.playtest.lines.line import Line
from chase.playtest.navigation.chart import chart_of
from chase.playtest.pilots.batter import Batter
from chase.playtest.pilots.lurer import Lurer
from chase.playtest.pilots.shooter import Shooter
from chase.playtest.pilots.tamer import Tamer
from chase.playtest.planner import WAIT, Errand, Planner, errand_for
from chase.playtest.points import bearings, scatter
from chase.playtest.skill import BEAT, MODELLED, Skill, Style, modelled_style
from chase.playtest.snapshot import Snapshot
from chase.playtest.steps.flight import LOOK, Flight, Looks
from chase.playtest.steps.prerequisites import Name, Task
from chase.playtest.steps.targets import Spot, followers, locate, middle_of
from chase.playtest.steps.tasks import MOST_TASKS, ready, tasks_of
from chase.sim.command import BOOST, Command
from chase.sim.mechanics.boost import Boost
from chase.sim.world import World

RECONSIDER = TICK_RATE  # ticks after which an errand is chosen again, though nothing has changed


class Player(Protocol):
    @property
    def errand(self) -> object:
        """What it is doing, which changes as it gets on."""

    @property
    def to_go(self) -> float:
        """Roughly the px to the end of that."""

    def __iter__(self) -> Iterator[Command]: ...


@lru_cache(maxsize=2)
def has_forecasts(rules: Rules) -> bool:
    """Whether a level holds only what the forecasting pilots can foresee."""

    def is_foreseen(thing: v.Thing) -> bool:
        unforeseen = ("when", "only", "rides", "spin", "tether", "ram", "sight", "wild")
        crowd = isinstance(thing, v.Switch) and thing.needs > 1
        odd = any(getattr(thing, name, 0) for name in unforeseen)
        return not (odd or crowd or isinstance(thing, v.Hunter | v.Gate))

    terms = rules.terms
    plain = terms.power == "none" and not (terms.win or terms.lose or terms.all_gems)
    return plain and all(map(is_foreseen, rules.things))


class Bot:
    """Looks at the world on each beat, picks an errand, and hands it to a pilot that can do it."""

    def __init__(self, world: World, skill: Skill, style: Style) -> None:
        chart = chart_of(world.rules)
        self._world, self._skill = world, skill
        self._hand = ModelledHand(complex(*world.pointer), skill, style.seed)
        self._pilots = [
            pilot(chart, self._hand, skill, style) for pilot in (Tamer, Shooter, Batter, Lurer)
        ]
        self._planner = Planner(chart, style)
        self._chance = np.random.default_rng([3, style.seed])
        self._errors = scatter(self._chance, 2)
        self._situation: object = None
        self.errand = WAIT
        self.to_go = 0.0

    def __iter__(self) -> Iterator[Command]:
        # The world is frozen until the first click, so the first look was in good time.
        seen = deque([Snapshot.of(self._world)], self._skill.delay // BEAT + 1)
        intents = deque([Intent(self._hand.place)] * self._skill.delay)
        while True:
            if not intents:
                intents += self._plan(seen[0])
                intents += [intents[-1]] * (-len(intents) % BEAT)
            for _ in range(BEAT):
                yield self._hand.command(intents.popleft())
            seen.append(Snapshot.of(self._world))

    def looks(self, flight: Flight) -> Looks:
        """Play for a second with another's hand."""
        until = self._world.tick + RECONSIDER
        while self._world.tick < until:
            self._hand.past.extend(flight.meant)
            intents = self._plan(Snapshot.of(self._world))
            yield from (intents[tick : tick + LOOK] for tick in range(0, len(intents), LOOK))

    def _plan(self, snapshot: Snapshot) -> list[Intent]:
        skill = self._skill
        if skill.errs:
            # These errors last from one look to the next, so that they do not average out.
            self._errors = 0.8 * self._errors + 0.6 * scatter(self._chance, 2)
            shift, late = self._errors * (skill.blur, skill.timing * TICK_RATE)
            velocities = skill.misjudge * scatter(self._chance, len(snapshot.id))
            snapshot = snapshot.misjudged(velocities, shift, late.real)
        situation = snapshot.gone, snapshot.pressed, snapshot.tick // RECONSIDER, _counts(snapshot)
        if situation != self._situation:
            self._situation, self.errand = situation, self._next_errand(snapshot)
        for pilot in self._pilots:
            if pilot.can(snapshot, self.errand):
                intents = pilot.plan(snapshot, self.errand)
                self.to_go = pilot.to_go
                return intents
        return [Intent(self._hand.place)] * BEAT

    def _next_errand(self, snapshot: Snapshot) -> Errand:
        """The planner knows doors and their switches. Where there is more, the wiring leads."""
        world = self._world
        if not has_forecasts(world.rules) or "gems" in snapshot.unmet:
            tasks = tasks_of(world.rules)
            choices = sorted(
                ready(tasks.open(world))[:MOST_TASKS], key=partial(tasks.seconds, world)
            )
            for task in choices:
                if errand := errand_for(world, task):
                    return errand
        return self._planner.next(snapshot)


class LineHand:
    """The modelled player, following a line."""

    def __init__(self, world: World, line: Line, seed: int) -> None:
        self._flight, self._ticks = Flight(world, MODELLED, seed), line.ticks
        self._bot = Bot(world, MODELLED, modelled_style(seed))
        self._follower = LineFollower(self._flight, line, seed, helper=self._helper)

    def _helper(self, task: Task) -> Looks | None:
        """Catches, nudges and missiles take foresight, which the forecasting pilots have."""
        target = self._flight.chart.by_id.get(task.target)
        is_theirs = task.means == "push" or task.doer == "missile" or isinstance(target, v.Quarry)
        world = self._flight.world
        if is_theirs and (has_forecasts(world.rules) or errand_for(world, task)):
            return self._bot.looks(self._flight)
        return None

    @property
    def errand(self) -> object:
        return len(self._follower.left)

    @property
    def to_go(self) -> float:
        return (self._ticks - self._follower.tracker.index) * 2.5

    def __iter__(self) -> Iterator[Command]:
        return self._flight.commands(self._follower.looks())


class Pointer:
    """Only points at the nearest goal. If it boosts, that is whenever the meter has filled."""

    def __init__(self, world: World, boosts: bool) -> None:
        self._world, self._flight, self._boosts = world, Flight(world), boosts
        self.errand: object = None
        self.to_go = 0.0

    def __iter__(self) -> Iterator[Command]:
        return self._flight.commands(self._looks())

    def _looks(self) -> Looks:
        world, flight, buttons = self._world, self._flight, 0
        goals: list[Name] = []
        while True:
            if flight.events or world.tick % TICK_RATE == 0:
                goals = tasks_of(world.rules).goals(world)
            place, fuel = middle_of(world, followers(world)).place, world.mechanic(Boost).fuel
            spots = (spot for goal in goals if (spot := locate(world, flight.chart, goal, place)))
            spot = min(spots, key=lambda one: abs(one.place - place), default=Spot(flight.pointer))
            self.errand, self.to_go = spot.thing, abs(spot.place - place)
            buttons = BOOST * (self._boosts and fuel > (0.02 if buttons else 0.99))
            yield flight.sweep(spot.place, spot.velocity, buttons)


def _counts(snapshot: Snapshot) -> dict[str, int]:
    return {goal: goal == "survive" or count for goal, count in snapshot.unmet.items()}


def aimless(world: World, seed: int) -> Iterator[Command]:
    """Sweeps the pointer from one random place to the next, pressing anything."""
    chance, (left, top, right, bottom) = np.random.default_rng([4, seed]), world.rules.box
    hand = ModelledHand(complex(*world.pointer), MODELLED, seed)
    while True:
        goal = complex(chance.uniform(left, right), chance.uniform(top, bottom))
        ticks = reach_ticks(abs(goal - hand.place), MODELLED)
        move, buttons = complex(bearings(chance, 1)[0]), int(chance.integers(8))
        for pointer in stroke(hand.place, goal, ticks) + [goal] * int(chance.integers(60)):
            yield hand.command(Intent(pointer, move, buttons))
