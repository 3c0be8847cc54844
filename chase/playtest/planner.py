"""Decides what to do next: which goal, and which door or wall has to be opened before it."""

import random
from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from chase.level import vocabulary as v
from chase.level.shapes import rectangle
from chase.playtest.navigation.chart import SPOT, Chart, RouteNeeds, chart_of
from chase.playtest.navigation.outline import outline_of
from chase.playtest.navigation.routes import NO_WAY, Field
from chase.playtest.skill import Style
from chase.playtest.snapshot import Snapshot
from chase.playtest.steps.prerequisites import Task
from chase.playtest.steps.targets import wanted_at
from chase.sim.world import World

Verb = Literal["reach", "catch", "herd", "push", "park", "bait", "shove", "wait"]
TAMED_ACCEL = 3200.0  # px/s², how hard a tamed ball can fight a current


class Errand(NamedTuple):
    verb: Verb
    places: tuple[v.Fixture, ...] = ()  # any one of them will do; baiting with none is of rivals
    needed: int = 1  # how many bodies must get there


WAIT = Errand("wait")
DOERS: dict[Verb, str] = {
    "herd": "fish",
    "push": "ball",
    "park": "ball",
    "shove": "rival",
}  # else the player


def errand_for(world: World, task: Task) -> Errand | None:
    """The errand that does a task, if the forecasts know how."""
    by_id = chart_of(world.rules).by_id
    target, doer = by_id.get(task.target), by_id.get(task.doer)
    if isinstance(target, v.Quarry) and task.doer == "player":
        return Errand("catch")
    if isinstance(target, v.Fish) and task.feat == "wild":  # only its shape matters
        shape = target.area or rectangle(target.x - 10, target.y - 10, 20, 20)
        target = v.Checkpoint(id=target.id, shape=shape)
    if not (isinstance(target, v.Fixture) and target.fixed):
        return None
    verbs: dict[object, Verb] = {"player": "reach", "fish": "herd", "missile": "bait"}
    verb = verbs.get(task.doer, "push" if isinstance(doer, v.Ball) else None)
    if not verb or isinstance(target, v.Hole | v.Pocket) or (verb == "push" and target.solid):
        return None
    return Errand(verb, (target,), wanted_at(world, target) or 1)


def route_needs(snapshot: Snapshot, row: int, style: Style) -> RouteNeeds:
    spec, radius = snapshot.specs[row], float(np.ceil(snapshot.radius[row] / 2) * 2)
    accel = spec.accel if isinstance(spec, v.Chaser) else TAMED_ACCEL
    # A shoal needs room for its whole width, though each fish would fit through less.
    girth = radius * len(snapshot.rows("fish")) ** 0.5 if isinstance(spec, v.Fish) else 0.0
    berth = style.berth + 2 ** round(np.log2(girth + 1)) * (girth > 16)
    tag = spec.tag if isinstance(spec, v.Body) else ""
    taste = style.taste if isinstance(spec, v.Chaser) else 0
    return RouteNeeds(spec.kind(), radius, accel, berth, snapshot.passable, taste, tag)


def field_for(chart: Chart, who: RouteNeeds, places: tuple[v.Fixture, ...]) -> Field:
    solid = places[0].solid
    return chart.field(who, tuple(place.shape for place in places), who.radius + 12 if solid else 0)


def whim(style: Style, thing: int) -> float:
    """A factor on the cost of a choice, the same all through a try."""
    return 1 + style.whim * random.Random(style.seed * 7919 + thing).uniform(-1, 1)


class Planner:
    def __init__(self, chart: Chart, style: Style) -> None:
        self._chart, self._style, rules = chart, style, chart.rules
        self._switches = rules.all(v.Switch)
        self._barriers: list[v.Fixture] = [
            door for door in rules.all(v.Door) if any(s.door == door.id for s in self._switches)
        ]
        if any(body.explodes for body in rules.body_kinds):
            self._barriers += [wall for wall in rules.all(v.Fixture) if wall.breakable]

    def next(self, snapshot: Snapshot) -> Errand:
        goals = sorted(self._goals(snapshot), key=lambda goal: self._cost(snapshot, goal))
        for goal in goals:
            if errand := self._first_step(snapshot, goal, frozenset()):
                return errand
        return goals[0] if goals else WAIT

    def _goals(self, snapshot: Snapshot) -> Iterator[Errand]:
        rules, unmet = self._chart.rules, snapshot.unmet
        if "catches" in unmet:
            yield Errand("catch")
        if "pots" in unmet and (pockets := rules.all(v.Pocket)):
            yield Errand("push", tuple(pockets), unmet["pots"])
        if "takedowns" in unmet:
            pits = tuple(hazard for hazard in rules.all(v.Hazard) if "rival" in hazard.destroys)
            armed = snapshot.launches or len(snapshot.rows("missile"))
            yield Errand("bait") if armed or not pits else Errand("shove", pits)
        if "holes" in unmet:
            yield Errand("park", tuple(h for h in rules.all(v.Hole) if h.id not in snapshot.filled))
        waiting = [s for s in self._switches if s.goal and s.id not in snapshot.pressed]
        presses = [errand for switch in waiting for errand in self._presses(snapshot, switch)]
        if rolled := tuple(errand.places[0] for errand in presses if errand.verb == "push"):
            yield Errand("push", rolled, len(rolled))
        yield from (errand for errand in presses if errand.verb != "push")
        if set(unmet) <= {"exit", "survive"}:
            for way in rules.all(v.Exit):
                short = way.needs - snapshot.delivered[way.id]
                yield Errand("herd", (way,), short) if way.needs else Errand("reach", (way,))

    def _presses(self, snapshot: Snapshot, switch: v.Switch) -> Iterator[Errand]:
        """The ways to press a switch, the easiest first."""
        verbs: dict[str, Verb] = {"player": "reach", "fish": "herd", "ball": "push"}
        for kind, verb in verbs.items():
            at_hand = len(snapshot.rows(kind)) or (kind == "ball" and snapshot.shots_left)
            if switch.by in (kind, "any") and at_hand:
                yield Errand(verb, (switch,))
        if switch.by == "missile":
            yield Errand("bait", (switch,))
        if switch.by == "locked":
            holes = [h for h in self._chart.rules.all(v.Hole) if h.id not in snapshot.filled]
            centres = np.array([complex(*hole.shape.centre) for hole in holes])
            if holes:
                gaps = outline_of(switch.shape).clearance_anywhere(centres)
                yield Errand("park", (holes[gaps.argmin()],))

    def _way(
        self, snapshot: Snapshot, errand: Errand, opened: frozenset[int]
    ) -> tuple[Field, complex]:
        """The errand's field with some barriers opened, and where the body to do it starts."""
        rows = snapshot.rows(DOERS.get(errand.verb, "player"))
        if not len(rows):
            raise LookupError
        who = route_needs(snapshot, rows[0], self._style)._replace(gone=snapshot.passable | opened)
        starts = snapshot.position[rows]
        if errand.places:
            field = field_for(self._chart, who, errand.places)
            if errand.verb == "push" and (source := self._cut_off_pusher(snapshot, errand, who)):
                return field, source
            order = np.argsort(field.distance(starts))
            return field, starts[order[min(errand.needed, len(rows)) // 2]]
        targets = snapshot.position[snapshot.rows("quarry" if errand.verb == "catch" else "rival")]
        if not len(targets):
            raise LookupError
        around = self._chart.field_to(who, starts[0], 3 * SPOT).distance(targets)
        return self._chart.field_to(who, targets[around.argmin()]), starts[0]

    def _cut_off_pusher(
        self, snapshot: Snapshot, errand: Errand, who: RouteNeeds
    ) -> complex | None:
        """Where the shots or the player come from, if a barrier parts that from the goal."""
        pads = self._chart.rules.all(v.Pad) if snapshot.shots_left else []
        sources = [complex(*pad.shape.centre) for pad in pads]
        sources = sources or snapshot.position[snapshot.rows("player")].tolist()
        if not (sources and self._barriers):
            return None
        field = field_for(self._chart, who._replace(gone=snapshot.passable), errand.places)
        return sources[0] if min(map(field.distance_from, sources)) >= NO_WAY else None

    def _cost(self, snapshot: Snapshot, errand: Errand) -> float:
        if errand.verb == "catch" and len(snapshot.rows("rival")):
            return 0.0  # a race will not wait
        try:
            field, start = self._way(snapshot, errand, frozenset())
        except LookupError:
            return NO_WAY
        place = errand.places[0] if errand.places else None
        # Of switches that must be down together, the one that holds longest comes first.
        brief = 3000 / (1 + place.seconds) if isinstance(place, v.Switch) and place.seconds else 0
        return (field.distance_from(start) + brief) * whim(self._style, place.id if place else 0)

    def _first_step(
        self, snapshot: Snapshot, errand: Errand, shut: frozenset[int]
    ) -> Errand | None:
        """The errand, or what clears the way for it without opening those `shut`."""
        barriers = [b for b in self._barriers if b.id not in snapshot.gone | shut]
        if not (barriers or shut):
            return errand
        try:
            field, start = self._way(snapshot, errand, frozenset())
        except LookupError:  # a shot needs no ball on the table
            return errand if errand.verb == "push" else None
        direct = errand if field.distance_from(start) < NO_WAY else None
        if not barriers or (direct and not self._style.shortcuts):
            return direct
        field, start = self._way(snapshot, errand, frozenset(b.id for b in barriers))
        if field.distance_from(start) >= NO_WAY:
            return None
        route = field.route(start)
        met = [(outline_of(b.shape).clearance_anywhere(route) < 6, b) for b in barriers]
        crossed = [(int(on.argmax()), barrier) for on, barrier in met if on.any()]
        if not crossed:
            return direct
        barrier = min(crossed, key=lambda each: each[0])[1]
        for key in sorted(self._keys(snapshot, barrier), key=lambda key: self._cost(snapshot, key)):
            if step := self._first_step(snapshot, key, shut | {barrier.id}):
                return step
        return self._first_step(snapshot, errand, shut | {barrier.id})

    def _keys(self, snapshot: Snapshot, barrier: v.Fixture) -> Iterator[Errand]:
        if barrier.breakable and (snapshot.launches or len(snapshot.rows("missile"))):
            yield Errand("bait", (barrier,))
        for switch in self._switches:
            if switch.door == barrier.id:
                yield from self._presses(snapshot, switch)
