"""How much is done in a World, and what is left, as its goals and its wiring tell."""

from collections import Counter
from functools import lru_cache
from random import Random

import numpy as np

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.units import TICK_RATE
from chase.level.wiring import feeding, read_by, sent_by
from chase.playtest.navigation.chart import chart_of
from chase.playtest.steps.prerequisites import DEEPEST, Feat, Name, Prerequisites, Task, is_away
from chase.playtest.steps.targets import (
    followers,
    locate,
    middle_of,
    needs_of,
    places_of,
    rows_of,
    wanted_at,
    way_to,
)
from chase.sim.events import Goal
from chase.sim.mechanics.damage import Damage
from chase.sim.mechanics.logic import Counters, Timers
from chase.sim.mechanics.time_limits import TimeLimits
from chase.sim.mechanics.waves import Waves
from chase.sim.mechanics.wild import Wild
from chase.sim.world import World

MOST_TASKS = 24
SLOW = 150.0  # px/s that a body which does not steer is reckoned to make


class Tasks:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._chart = rules, chart_of(rules)
        readers = [*rules.things, v.MapRules(win=rules.terms.win)]
        read = {name for owner in readers for one in read_by(owner) for name in one.names}
        fatal = set(feeding(rules, rules.terms.lose)) if rules.terms.lose else set()
        fatal -= set(feeding(rules, rules.terms.win)) if rules.terms.win else set()

        def matters(thing: v.Thing) -> bool:
            if isinstance(thing, v.Switch) and (thing.door or thing.goal):
                return True
            if isinstance(thing, v.Body) and thing.takedown and rules.terms.takedowns:
                return True
            wired = read.intersection(sent_by(thing)) and thing not in fatal
            return bool(wired or getattr(thing, "breakable", False))

        mattering = [one for one in rules.things if one.id and matters(one)]
        self._fixtures = [one for one in mattering if isinstance(one, v.Fixture)]
        self._bodies = [one for one in mattering if isinstance(one, v.Body) and not one.hunted]
        self._counters = [one for one in mattering if isinstance(one, v.Counter)]
        self._wants_crowd = any(getattr(one, "needs", 0) for one in rules.all(v.Exit)) or any(
            switch.needs > 1 or switch.by == "fish" for switch in rules.all(v.Switch)
        )
        self._known: dict[object, list[Task]] = {}

    def feats(self, world: World) -> dict[Feat, int]:
        """What has been done so far, by count. Only what may bear on a win is in it."""
        done: dict[Feat, int] = {
            goal.goal: goal.have
            for goal in world.progress()
            if goal.goal not in ("survive", "switches", "takedowns", "signal")
        }
        for fixture in self._fixtures:
            counts = wanted_at(world, fixture) is not None and not isinstance(fixture, v.Gate)
            is_done = (
                not wanted_at(world, fixture) if counts else fixture.signal in world.signals.on
            )
            done[fixture.id] = int(is_done and not (fixture.breakable and is_away(world, fixture)))
        if self._bodies:
            done |= self._hits(world)
        for counter in self._counters:
            done[counter.id] = world.mechanic(Counters).counted.get(counter.id, 0)
        if self._wants_crowd:
            done["wild"] = world.mechanic(Wild).joined
        return {feat: count for feat, count in done.items() if count}

    def score(self, world: World, feats: dict[Feat, int]) -> int:
        """About one for each thing done. A crowd counts as a few."""
        score = sum(count for feat, count in feats.items() if feat not in ("wild", "exit"))
        if "exit" in feats:
            need = next(goal.need for goal in world.progress() if goal.goal == "exit")
            score += feats["exit"] * min(4, need) // need
        return score + (feats.get("wild", 0) // 5).bit_length()  # one each time that it doubles

    def open(self, world: World) -> list[Task]:
        """All that would bring a win nearer now."""
        unmet = _unmet(world)
        bodies, led = world.bodies, followers(world)
        place = middle_of(world, led).place if len(led) and self._chart.barriers else 0j
        situation = (
            unmet,
            frozenset(self.feats(world).items()),
            frozenset(world.signals.on),
            frozenset(world.terrain.gone),
            frozenset(bodies.values("id").tolist()),
            len(rows_of(world, "fish")) // 4,
            (place.real // 200, place.imag // 200),
        )
        if (found := self._known.get(situation)) is None:
            walk = Prerequisites(world)
            tasks = [task for goal in _due(unmet) for task in walk.goal(goal)]
            if "signal" in unmet and "exit" in unmet and not tasks:
                tasks = list(walk.goal("exit"))
            found = self._known[situation] = list(dict.fromkeys(tasks))[: 20 * MOST_TASKS]
        return found

    def goals(self, world: World) -> list[Name]:
        """What a player who sees no further than the goals would point at."""
        walk, unmet = Prerequisites(world, sees_barriers=False), _unmet(world)
        tasks = [task for goal in _due(unmet) for task in walk.goal(goal) if task.means != "wait"]
        aims = (task.feat if task.doer == task.feat else task.target for task in tasks)
        return list(dict.fromkeys(aims))[:MOST_TASKS]

    def toward(self, world: World, feat: Feat) -> list[Task]:
        """What would add to one feat."""
        walk = Prerequisites(world)
        if feat == "wild":
            return list(walk.gather())
        if isinstance(feat, int):
            return list(dict.fromkeys(walk.trigger(self._chart.by_id[feat], 0)))
        return list(dict.fromkeys(walk.goal(feat)))  # type: ignore[arg-type]

    def others(self, world: World) -> list[Task]:
        """All that sends a signal or opens a way, whether or not a goal is known to need it."""
        walk, things = Prerequisites(world), (*self._fixtures, *self._bodies)
        return [task for thing in things[:MOST_TASKS] for task in walk.trigger(thing, DEEPEST - 1)]

    def nearest(self, world: World, tasks: list[Task], chance: Random) -> Task:
        """Of those that are ready, as judged by eye."""
        choices = ready(tasks)[:MOST_TASKS]
        if len(choices) == 1:
            return choices[0]
        return min(choices, key=lambda task: self.seconds(world, task) * chance.uniform(0.8, 1.2))

    def seconds(self, world: World, task: Task) -> float:
        """Roughly how far a task is from done."""
        if task.means == "wait":
            if task.target == "survive":
                return max(world.mechanic(TimeLimits).survive - world.tick, 0) / TICK_RATE
            due, _ = world.mechanic(Timers).due.get(int(task.target), (world.tick, True))
            return (due - world.tick) / TICK_RATE
        chart, led = self._chart, followers(world)
        rows = followers(world, task.doer) if task.means == "lead" else rows_of(world, task.doer)
        if not len(led):
            return 0.0
        own = middle_of(world, led)
        places = places_of(world, rows) if len(rows) else np.array([own.place])
        if not (spot := locate(world, chart, task.target, places.item(0))):
            return 5.0
        speed = max(getattr(own.thing, "speed", SLOW), 20.0)
        if task.means != "lead":
            gaps = abs(places - spot.place)
            doer = places.item(gaps.argmin()) if task.means == "push" else spot.place
            apart = min(gaps.min() if len(rows) else 600.0, 600.0 if task.means == "bait" else 1e4)
            return float(apart / (2 * SLOW) + abs(doer - own.place) / speed)
        count, who = 1, needs_of(world, chart, rows)
        if isinstance(fixture := spot.thing, v.Fixture):
            count = wanted_at(world, fixture) or 1
            if fixture.only and len(acted_on := world.terrain.affected(fixture, rows)):
                places, who = places_of(world, acted_on), needs_of(world, chart, acted_on)
        gaps = np.sort(way_to(chart, who, spot, places.item(0)).distance(places))[:count]
        return float(np.minimum(gaps, 1e4).mean() / speed)

    def _hits(self, world: World) -> dict[Feat, int]:
        """The health that each body's object has lost, the dead included."""
        bodies, waves = world.bodies, world.mechanic(Waves).waves
        rows, objects = bodies.of(v.Body), bodies.values("id").astype(int)
        alive = Counter(objects[rows[bodies.values("hunted")[rows] == 0]].tolist())
        hits: dict[Feat, int] = {}
        for body in self._bodies:
            wave = waves.get(body.id)
            entered = (body.number - wave.waiting if wave.called else 0) if wave else body.number
            hits[body.id] = max(entered - alive[body.id], 0) * getattr(body, "health", 1)
        for body_id, (count, _) in world.mechanic(Damage).wounds.items():
            if body_id in bodies and (own := objects.item(bodies.row(body_id))) in hits:
                hits[own] += count
        return hits


tasks_of = lru_cache(maxsize=2)(Tasks)


def ready(tasks: list[Task]) -> list[Task]:
    """Those that can be got on with, if there are any."""
    return [task for task in tasks if not task.blocked and task.means != "wait"] or tasks


def _unmet(world: World) -> tuple[Goal, ...]:
    return tuple(goal.goal for goal in world.progress() if not goal.met)


def _due(unmet: tuple[Goal, ...]) -> list[Goal]:
    """The exit comes last."""
    return [goal for goal in unmet if goal != "exit" or set(unmet) <= {goal, "survive"}]
