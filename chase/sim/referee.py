"""Decides when a level is won or lost."""

from typing import TYPE_CHECKING

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import to_ticks
from chase.sim.events import Goal, Loss, Outcome, Progress
from chase.sim.mechanics.glass import lures
from chase.sim.stillness import Stillness

if TYPE_CHECKING:
    from chase.sim.world import World


class Referee:
    def __init__(self, world: "World") -> None:
        self._world, rules = world, world.rules
        self._terms = terms = rules.terms
        self._goal_switches = [switch for switch in rules.all(v.Switch) if switch.goal]
        self.survive = max(1, to_ticks(terms.survive)) if terms.survive else 0
        self.limit = max(1, to_ticks(terms.time_limit)) if terms.time_limit else 0
        self._only_shots = terms.shots > 0 and not lures(rules) and not world.taming.active
        self._had_enough_quarry = not self._too_little_quarry()
        self._race_won = False
        self._stillness = Stillness(world)
        self.sandbox = not self.progress(0)
        world.exits.set_open(all(goal.met for goal in self._others(0)))

    def progress(self, ticks: int) -> list[Progress]:
        exits = self._world.exits
        return self._others(ticks) + ([exits.progress()] if exits.active else [])

    def _others(self, ticks: int) -> list[Progress]:
        world, terms = self._world, self._terms
        pressed = sum(switch.id in world.doors.pressed for switch in self._goal_switches)
        goals = (
            Progress("catches", world.catching.by_player, terms.catches),
            Progress("pots", world.pockets.pots, terms.pots),
            Progress("takedowns", world.damage.takedowns, terms.takedowns),
            Progress("holes", len(world.holes.filled), len(world.holes.all)),
            Progress("switches", pressed, len(self._goal_switches)),
            Progress("survive", min(ticks, self.survive), self.survive),
        )
        return [goal for goal in goals if goal.need]

    def judge(self, ticks: int) -> tuple[Outcome, Goal | Loss] | None:
        """The result, if the level ends now that so many ticks are done."""
        world = self._world
        spent = self._only_shots and not world.firing.shots_left
        # Whatever can end a level comes with an event, but for the clock and coming to rest.
        eventful = world.events or world.exits.arrivals or ticks in (1, self.survive, self.limit)
        if self.sandbox or not (eventful or spent):
            return None
        if eventful:
            world.exits.set_open(all(goal.met for goal in self._others(ticks)))
            world.exits.admit()
            world.clear_away()
            if loss := self._loss(ticks):
                return "lost", loss
            goals = self.progress(ticks)
            if all(goal.met for goal in goals):
                return "won", goals[-1].goal
        return ("lost", "shots") if spent and self._stillness.for_good() else None

    def _loss(self, ticks: int) -> Loss | None:
        world, catches = self._world, self._terms.catches
        if world.damage.player_lost:
            return "destroyed"
        if ticks == self.limit:
            return "time"
        if catches and not self._race_won:
            if world.catching.by_best_rival >= catches:
                return "rival"
            self._race_won = world.catching.by_player >= catches
            if self._had_enough_quarry and self._too_little_quarry():
                return "quarry"
        if self._too_few_balls():
            return "balls"
        return "fish" if self._too_few_fish() else None

    def _too_little_quarry(self) -> bool:
        world = self._world
        most = world.catching.by_player + len(world.bodies.of(v.Quarry))
        return most < self._terms.catches and not world.bodies.values("respawn").any()

    def _too_few_balls(self) -> bool:
        world, bodies = self._world, self._world.bodies
        to_pot = max(0, self._terms.pots - world.pockets.pots)
        to_park = len(world.holes.all) - len(world.holes.filled)
        to_press = self._waits_for("ball") and not world.firing.shots_left
        if not (to_pot or to_park or to_press):
            return False
        loose = (bodies.kind == "ball") & (bodies.state != "locked")
        own = loose & ~np.isin(bodies.id, list(world.firing.fired))
        tameable = loose & bodies.where(lambda spec: isinstance(spec, v.Ball) and spec.rub > 0)
        return bool(own.sum() < to_pot + to_park or tameable.sum() < to_park or not loose.any())

    def _too_few_fish(self) -> bool:
        exits, bodies = self._world.exits, self._world.bodies
        short = [way.needs - exits.reached[way.id] for way in exits.all if way.needs]
        if not (short or self._waits_for("fish")):
            return False
        fish = len(bodies.of(v.Fish))
        another_way = len(short) < len(exits.all) and len(bodies.of(v.Player))
        no_way_out = short and fish < min(short) and not another_way
        return bool(no_way_out or (not fish and self._waits_for("fish")))

    def _waits_for(self, kind: v.BodyClass) -> bool:
        pressed = self._world.doors.pressed
        return any(switch.by == kind and switch.id not in pressed for switch in self._goal_switches)
