"""Works back from a goal, through signals and barriers, to what can be done now.

Every task is to bring some bodies to something. Nothing here says how a body will move.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from chase.level import vocabulary as v
from chase.level.conditions import Condition, parse
from chase.level.rules import Rules
from chase.level.wiring import senders
from chase.playtest.navigation.chart import away_when, chart_of, opposite
from chase.playtest.navigation.outline import outline_of
from chase.playtest.navigation.routes import NO_WAY
from chase.playtest.steps.targets import (
    field_to,
    followers,
    locate,
    middle_of,
    needs_of,
    rows_of,
    wanted_at,
)
from chase.sim.events import Goal
from chase.sim.vectors import Indices
from chase.sim.world import World

Name = int | str
Means = Literal["lead", "bait", "swing", "push", "wait"]
Feat = int | str  # an object's id, a goal, or "wild"
GOAL_CLASSES: dict[Feat, type[v.Thing]] = {
    "catches": v.Quarry, "pots": v.Pocket, "holes": v.Hole,
    "laps": v.Gate, "gems": v.Gem, "exit": v.Exit,
}  # fmt: skip
MOST_GROUPS = 12  # of wild fish that are each a task; more are one
DEEPEST = 8  # steps from a goal, through signals and barriers


class Task(NamedTuple):
    means: Means  # what is lured is led; what hunts is baited; what is tied on is swung
    doer: Name
    target: Name  # for a wait, a timer's id or "survive"
    feat: Feat  # what doing it adds to
    blocked: bool = False  # other tasks must first open its way


@lru_cache(maxsize=2)
def _senders_of(rules: Rules) -> dict[str, list[v.Thing]]:
    return senders(rules.things)


def is_away(world: World, fixture: v.Fixture) -> bool:
    """Whether it is away only until its `when` holds."""
    return bool(fixture.when and fixture.comes_and_goes) and not world.signals.holds(fixture.when)


class Prerequisites:
    """For one question about one moment. It visits each thing once, so a loop of wires ends."""

    def __init__(self, world: World, sees_barriers: bool = True) -> None:
        self._sees_barriers = sees_barriers
        self._world, self._rules, self._chart = world, world.rules, chart_of(world.rules)
        self._senders, self._seen = _senders_of(world.rules), set[object]()

    def goal(self, goal: Goal) -> Iterator[Task]:
        rules = self._rules
        things: list[v.Thing] = []
        match goal:
            case "survive":
                yield Task("wait", "", "survive", goal)
            case "signal":
                yield from self._make_hold(rules.terms.win, 0)
            case "switches":
                things += [switch for switch in rules.all(v.Switch) if switch.goal]
            case "takedowns":
                things += [body for body in rules.all(v.Body) if body.takedown]
            case _:
                for thing in rules.all(GOAL_CLASSES[goal]):
                    for task in self.trigger(thing, 0):
                        yield task._replace(feat=goal) if task.feat == thing.id else task
        for thing in things:
            yield from self.trigger(thing, 0)

    def gather(self) -> Iterator[Task]:
        world = self._world
        doer = "player" if len(rows_of(world, "player")) else "fish"
        groups = np.unique(world.bodies.values("id")[rows_of(world, "wild")]).astype(int).tolist()
        for group in groups if len(groups) <= MOST_GROUPS else ["wild"]:
            yield from self._bring(doer, group, "wild", 1)
        for fish in self._rules.all(v.Fish):
            if fish.when and not len(rows_of(world, fish.id)):
                yield from self._make_hold(fish.when, 1)

    def trigger(self, thing: v.Thing, depth: int) -> Iterator[Task]:
        """What makes a thing do its part, or send its signal."""
        world = self._world
        if depth > DEEPEST or thing in self._seen:
            return
        self._seen.add(thing)
        if isinstance(thing, v.Logic):
            if thing.when and not world.signals.holds(thing.when):
                yield from self._make_hold(thing.when, depth)
            elif isinstance(thing, v.Counter) and thing.counts:
                yield from self._make_hold(thing.counts, depth, again=True)
            elif isinstance(thing, v.Timer) and not (thing.on and thing.off):
                yield Task("wait", "", thing.id, thing.id)
        elif isinstance(thing, v.Fixture):
            if is_away(world, thing):
                yield from self._make_hold(thing.when, depth)
            elif thing.rides and thing.id in world.terrain.gone:
                yield from self._call(self._chart.by_id[thing.rides], depth)
            elif wanted_at(world, thing) != 0:
                yield from self._visit(thing, depth)
            elif isinstance(thing, v.Gate) and thing.signal not in world.signals.on:
                yield from self.goal("laps")
        elif isinstance(thing, v.Body) and len(rows_of(world, thing.id)):
            yield from self._remove(thing, depth)
        else:
            yield from self._call(thing, depth)

    def _make_hold(
        self, condition: str | Condition, depth: int, again: bool = False
    ) -> Iterator[Task]:
        """With `again`, what makes it turn true once more, though it may hold now."""
        on, condition = (
            self._world.signals.on,
            parse(condition) if isinstance(condition, str) else condition,
        )
        for name, wanted in sorted(_helpful(condition, frozenset(() if again else on))):
            for sender in self._senders.get(name, ()):
                if wanted or isinstance(sender, v.Timer):
                    yield from self.trigger(sender, depth + 1)
                if not wanted and sender.when and (sender, "stop") not in self._seen:
                    self._seen.add((sender, "stop"))
                    if isinstance(sender, v.Timer):
                        yield from self._make_hold(opposite(sender.when), depth + 1)

    def _call(self, thing: v.Thing, depth: int) -> Iterator[Task]:
        """What brings a body or a fixture onto the map."""
        if thing.when and (thing, "call") not in self._seen:
            self._seen.add((thing, "call"))
            yield from self._make_hold(thing.when, depth, again=isinstance(thing, v.Body))

    def _visit(self, fixture: v.Fixture, depth: int) -> Iterator[Task]:
        world, count = self._world, wanted_at(self._world, fixture) or 1
        bodies = [body for body in self._rules.body_kinds if _counts_at(fixture, body)]
        if any(body.shoals for body in bodies) and not any(body.vital for body in bodies[:count]):
            fish = len(world.terrain.affected(fixture, rows_of(world, "fish")))
            if fish < count * 1.15 + 1:
                yield from self.gather()
            if fish < count and len(rows_of(world, "wild")):
                return
        if count > 1 and any(body.shoals for body in bodies):
            bodies = [body for body in bodies if body.shoals]
        tasks = list(self._bring_any(bodies, fixture.id, fixture.id, depth))
        easy = [task for task in tasks if task.means == "lead" and task.feat == fixture.id]
        yield from tasks if not easy or easy[0].blocked else easy

    def _remove(self, body: v.Body, depth: int) -> Iterator[Task]:
        rules, own = self._rules, body.id
        if body.catchable:
            yield from self._bring("player", own, own, depth)
        if body.takedown or body.hunted:
            weapons = [one for one in rules.body_kinds if one.explodes or one.ram]
            yield from self._bring_any([one for one in weapons if one != body], own, own, depth)
        for fixture in rules.all(v.Fixture):
            leaves = isinstance(fixture, v.Pocket | v.Exit) and _counts_at(fixture, body)
            if (fixture.harms(body) or leaves) and fixture.id and fixture.rides != own:
                if is_away(self._world, fixture):
                    yield from self._make_hold(fixture.when, depth)
                    if not self._chart.blinks(fixture):
                        continue
                yield from self._bring(own, fixture.id, own, depth)
        if any(hazard.harms(body) and not hazard.id for hazard in rules.all(v.Hazard)):
            yield from self._bring(own, "hazard", own, depth)

    def _bring_any(
        self, bodies: list[v.Body], target: Name, feat: Feat, depth: int
    ) -> Iterator[Task]:
        for body in bodies:
            source = self._chart.by_id.get(body.id, body)  # a launcher, for its missiles
            by_class = body.hunted or body.explodes or source is not body
            doer: Name = body.kind() if by_class else body.id
            if isinstance(source, v.Launcher) and is_away(self._world, source):
                yield from self._call(source, depth)
            elif isinstance(source, v.Launcher) or len(rows_of(self._world, doer)):
                yield from self._bring(doer, target, feat, depth)
            else:
                yield from self._call(source, depth)

    def _bring(self, doer: Name, target: Name, feat: Feat, depth: int) -> Iterator[Task]:
        world, rows = self._world, rows_of(self._world, doer)
        if (doer, target) in self._seen or not (len(rows) or doer == "missile"):
            return
        self._seen.add((doer, target))
        body = world.bodies.body(rows.item(0)) if len(rows) else v.Missile(id=0, x=0, y=0)
        anchor = self._chart.by_id.get(body.tether)
        means: Means = "push"
        if body.lured:
            means = "lead"
        elif body.chases not in ("", "catchable"):
            means = "bait"
        elif isinstance(anchor, v.Body):
            means = "swing"
        # What is baited or swung goes where its leader can.
        leaders = rows if means in ("lead", "push") else followers(world)
        keys, blocked = self._keys(leaders, target, depth)
        yield Task(means, doer, target, feat, blocked and (bool(keys) or means == "lead"))
        yield from keys

    def _keys(self, rows: Indices, target: Name, depth: int) -> tuple[list[Task], bool]:
        """What opens the first barrier on the way, and whether there is no way round."""
        world, chart = self._world, self._chart
        absent = [one for one in self._rules.all(v.Portal) if one.to and is_away(world, one)]
        if not (len(rows) and self._sees_barriers and (chart.barriers or absent)):
            return [], False
        led, who = middle_of(world, rows), needs_of(world, chart, rows)
        if not (spot := locate(world, chart, target, led.place)):
            return [], False
        body = world.bodies.body(rows.item(0))
        shut = [
            one
            for one in chart.barriers
            if one.id not in who.gone and one.keeps_off(body) and one.id != target
        ]
        blocked = field_to(chart, who, spot).distance_from(led.place) >= NO_WAY
        while shut or absent:
            opened = who._replace(gone=who.gone.union(one.id for one in shut))
            field = field_to(chart, opened, spot)
            if field.distance_from(led.place) >= NO_WAY:
                break
            route = field.route(led.place)
            crossed = [
                (int(on.argmax()), one)
                for one in (*shut, *absent)
                if (on := outline_of(one.shape).clearance_anywhere(route) < who.radius).any()
            ]
            if not crossed:
                break
            barrier = min(crossed, key=lambda each: each[0])[1]
            keys = list(self._clear(barrier, depth + 1))
            if keys or barrier in absent or (barrier, "clear") in self._seen:
                self._seen.add((barrier, "clear"))
                return keys, blocked or barrier in absent
            shut.remove(barrier)  # nothing opens it, so look for another way
        return [], blocked

    def _clear(self, barrier: v.Fixture, depth: int) -> Iterator[Task]:
        if barrier.when:
            wanted = barrier.when if barrier.leads_to else away_when(barrier)
            yield from self._make_hold(wanted, depth)
        if barrier.breakable:
            yield from self.trigger(barrier, depth)
        for switch in self._rules.all(v.Switch):
            if switch.door == barrier.id:
                yield from self.trigger(switch, depth)


def _counts_at(fixture: v.Fixture, body: v.Body) -> bool:
    """Whether such a body's arrival does a fixture's work."""
    if not fixture.acts_on(body):
        return False
    match fixture:
        case v.Switch():
            return fixture.by in ("any", body.kind())
        case v.Exit():
            return body.shoals if fixture.needs else body.vital
        case v.Pocket() | v.Hole():
            return isinstance(body, v.Ball)
        case v.Gem():
            return body.hunted
    return bool(body.explodes or body.ram) if fixture.breakable else body.vital


@lru_cache(maxsize=1024)
def _helpful(condition: Condition, on: frozenset[str]) -> frozenset[tuple[str, bool]]:
    """The signals whose change would bring a condition nearer to holding, and to what."""
    # For each value: whether it is true, and the changes that would help to turn it.
    stack: list[tuple[bool, frozenset[tuple[str, bool]]]] = []
    for token in condition.postfix:
        if token == "not":
            stack[-1] = not stack[-1][0], stack[-1][1]
        elif token in ("and", "or"):
            sides = stack.pop(), stack.pop()
            value = (all if token == "and" else any)(side for side, _ in sides)
            turns = (changes for side, changes in sides if side == value)
            stack.append((value, frozenset().union(*turns)))
        else:
            stack.append((token in on, frozenset({(token, token not in on)})))
    return frozenset() if stack[0][0] else stack[0][1]
