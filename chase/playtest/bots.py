"""The players that a try can have. Each yields one command a tick, for as long as it is asked."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from chase.level.units import TICK_RATE
from chase.playtest.hand import Intent, ModelledHand, reach_ticks, stroke
from chase.playtest.navigation.chart import chart_of
from chase.playtest.pilots.batter import Batter
from chase.playtest.pilots.lurer import Lurer
from chase.playtest.pilots.shooter import Shooter
from chase.playtest.pilots.tamer import Tamer
from chase.playtest.planner import WAIT, Planner
from chase.playtest.points import bearings, scatter
from chase.playtest.skill import BEAT, MODELLED, Skill, Style
from chase.playtest.snapshot import Snapshot
from chase.sim.command import Command
from chase.sim.world import World

RECONSIDER = TICK_RATE  # ticks after which an errand is chosen again, though nothing has changed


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
            self._situation, self.errand = situation, self._planner.next(snapshot)
        for pilot in self._pilots:
            if pilot.can(snapshot, self.errand):
                intents = pilot.plan(snapshot, self.errand)
                self.to_go = pilot.to_go
                return intents
        return [Intent(self._hand.place)] * BEAT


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
