"""Follows a line, and mends what goes wrong as a person would.

It does not pass a milestone that it has not matched: it tries for that in its own way, and then
takes the line up again. So it does after a return to a checkpoint, or on losing the line.
"""

from collections.abc import Callable
from random import Random

import numpy as np
from msgspec.structs import replace

from chase.level.units import TICK_RATE
from chase.playtest.hand import Intent
from chase.playtest.lines.caution import Caution, ahead
from chase.playtest.lines.line import Crossing, Line, Milestone
from chase.playtest.lines.tracker import Tracker
from chase.playtest.points import Array, pair
from chase.playtest.steps.flight import LOOK, Flight, Looks
from chase.playtest.steps.legs import fly
from chase.playtest.steps.plan import Step
from chase.playtest.steps.prerequisites import Task
from chase.playtest.steps.tactics import BOOSTING, attempt
from chase.playtest.steps.targets import body_at, followers, middle_of, needs_of
from chase.playtest.steps.tasks import tasks_of
from chase.sim.command import BOOST

SECOND = TICK_RATE
OVERDUE = SECOND // 3  # past a milestone on the line, without having matched it
GIVE_UP = 15 * SECOND  # of trying for a milestone, after which it hopes to do without
STALLED = 3 * SECOND  # with no progress along the line
POUNCE = 0.7 * SECOND  # before a catch, it goes for the quarry and forgets the line
ROOMS = 12.0, 20.0, 28.0  # px that a person keeps from harm, as the mood takes them


class LineFollower:
    def __init__(
        self,
        flight: Flight,
        line: Line,
        seed: int = 0,
        start: float = 0,
        boosts: bool = False,
        helper: Callable[[Task], Looks | None] = lambda _: None,
    ) -> None:
        """`start` is a tick of the line. With `boosts`, it boosts whenever it can.

        Off the line, the `helper` may take on a task for a while.
        """
        self._flight, self._world, self._line, self._helper = flight, flight.world, line, helper
        self._tasks, self._chance = tasks_of(flight.world.rules), Random(seed)
        room = self._chance.choice(ROOMS) if flight.skill.errs else 4.0
        self.tracker = Tracker(flight, line, self._chance, start, room, boosts)
        self._caution = Caution(flight, room, seed)
        self.left = [  # the milestones that it has yet to match
            one
            for one in line.milestones
            if (isinstance(one.feat, str) or one.feat in flight.chart.by_id)
            and (one.tick > start or one.feat not in line.lapsing)
        ]
        self._feats = self._tasks.feats(self._world)
        self._latest = 0  # the line's tick at the last milestone that it has matched for good
        self._returned = False
        self._moved_at, self._moved_to = self._world.tick, float(start)

    @property
    def on_track(self) -> bool:
        """Whether it has matched each milestone up to its place on the line."""
        return not self.left or self.left[0].tick > self.tracker.index

    def looks(self) -> Looks:
        """Without end."""
        while True:
            tick = self._world.tick
            for _ in range(3):
                yield from self._next() if tick == self._world.tick else ()
            if tick == self._world.tick:  # it only changed its mind
                yield [Intent(self._flight.pointer)] * LOOK

    def rejoin(self, earliest: float) -> Looks:
        """Take up the line where it is nearest, between a tick and the next milestone."""
        line, world, chart = self._line, self._world, self._flight.chart
        if not len(rows := followers(world)):
            return
        led, who = middle_of(world, rows), needs_of(world, chart, rows)
        first = min(max(int(earliest) // LOOK, 0), len(line.places) - 1)
        last = (self.left[0].tick - SECOND // 2 if self.left else line.ticks - 1) // LOOK
        looks = np.arange(first, min(max(last, first) + 1, len(line.places)))
        cost = abs(line.places[looks] - led.place) + 0.5 * (looks - first)
        cost += 0.15 * abs(line.velocities[looks] - led.velocity)
        for wasted in line.wasted:
            cost[(looks * LOOK >= wasted.start) & (looks * LOOK < wasted.stop)] += 1e4
        nearest = looks[np.argsort(cost)[::3][:8]].tolist()
        seen = (look for look in nearest if chart.in_sight(who, led.place, line.places.item(look)))
        look = next(seen, nearest[0])
        self.tracker.jump(look * LOOK)
        gap = abs(line.places.item(look) - led.place)
        if gap > 50 + led.radius and not self._sees_quarry(3 * POUNCE):
            onward = min(look + int(min(gap, 200) / 25), looks.item(-1))  # so as to merge with it
            if chart.in_sight(who, line.places.item(look), line.places.item(onward)):
                self.tracker.jump((look := onward) * LOOK)
            yield from self._fly(Step(go=pair(line.places.item(look)), near=45, seconds=6))
        self._moved_at, self._moved_to = world.tick, self.tracker.index

    def _next(self) -> Looks:
        line, world, index = self._line, self._world, self.tracker.index
        self._notice()
        due = min(self.left[0].tick + OVERDUE, line.ticks) if self.left else line.ticks
        wasted = next((one for one in line.wasted if int(index) in one), None)
        crossing = next((one for one in line.crossings if one.nears <= index < one.enters), None)
        if not len(followers(world)):
            yield self.tracker.by_the_clock()
        elif self._returned:
            self._returned = False
            yield [Intent(self._flight.pointer)] * LOOK
            yield from self.rejoin(self._latest)
        elif self.left and (index >= due or self._sees_quarry(POUNCE)):
            yield from self._make_up(self.left[0])
        elif index >= line.ticks:
            yield from self._improvise(self._tasks.open(world))
        elif world.tick - self._moved_at > STALLED:  # a door may have shut again, say
            before = self._feats
            yield from self._improvise(self._tasks.open(world))
            yield from self.rejoin(index - SECOND * (1 if self._feats == before else 8))
        elif wasted:
            yield from self.rejoin(wasted.stop + LOOK)
        elif index < min(self._latest, line.ticks - SECOND) - SECOND:  # it did that sooner
            yield from self.rejoin(min(self._latest, line.ticks - SECOND))
        elif crossing and self.tracker.strayed:
            yield from self._cross(crossing)
        else:
            yield from self._track()

    def _cross(self, crossing: Crossing) -> Looks:
        """The line's own wait was for another turn of the beat, so it judges its moment afresh."""
        line = self._line
        boosts = (line.buttons[crossing.enters : crossing.leaves] & BOOST).any()
        way_in, way_out = (pair(line.at(tick)[0]) for tick in crossing[1:])
        for place, near in ((way_in, 70), (way_out, 35)):
            buttons = BOOSTING if boosts and place is way_out else frozenset()
            yield from self._fly(Step(go=place, near=near, seconds=12, buttons=buttons))
            if self._returned:
                return
        self.tracker.jump(crossing.leaves)
        self._moved_at, self._moved_to = self._world.tick, self.tracker.index

    def _track(self) -> Looks:
        tracker, world = self.tracker, self._world
        own = middle_of(world, followers(world))
        if not tracker.is_near(own):
            yield from self.rejoin(tracker.index + LOOK)
            return
        led = self._flight.foreseen(own)
        wary = tracker.strayed and self._caution.needed
        if wary and (swerve := self._caution.look(led, lambda: tracker.path(led))):
            tracker.hold(own)
            self._moved_at += LOOK * 3 // 4  # a wait is not soon taken for a stall
            yield swerve
            return
        intents = tracker.look(own, led)
        if tracker.index > self._moved_to + SECOND / 3:
            self._moved_at, self._moved_to = world.tick, tracker.index
        yield intents

    def _notice(self) -> None:
        """Take in what has happened since the last look."""
        flight, world = self._flight, self._world
        self._returned |= any(event.kind == "returned" for event in flight.events)
        if flight.events or world.tick % (10 * LOOK) < LOOK:
            self._feats = self._tasks.feats(world)
        while self.left and self._feats.get((first := self.left[0]).feat, 0) >= first.amount:
            lapses = first.feat in self._line.lapsing
            if lapses and self.tracker.index < first.tick - SECOND:
                return
            self.left.pop(0)
            if not lapses and first.feat != "wild":
                self._latest = first.tick

    def _sees_quarry(self, within: float) -> bool:
        """Whether the next milestone is a catch that the line will not make as things stand."""
        line, index, bodies = self._line, self.tracker.index, self._world.bodies
        if not (self.left and (quarry := self.left[0].quarry) and self.tracker.strayed):
            return False
        then = line.quarry[min(int(index) // LOOK, len(line.quarry) - 1)].get(quarry)
        soon = index > self.left[0].tick - within
        if then is None or quarry not in bodies:
            return then is not None or soon
        moved = abs(body_at(self._world, bodies.row(quarry)).place - then)
        off = abs(middle_of(self._world, followers(self._world)).place - line.at(index)[0])
        return moved > 150 or (soon and moved + off > 24)

    def _make_up(self, milestone: Milestone) -> Looks:
        began, world = self._world.tick, self._world
        while self.left and self.left[0] is milestone and not self._returned:
            tasks = self._tasks.toward(world, milestone.feat)
            if not tasks or world.tick - began > GIVE_UP:
                self.left.pop(0)
            elif all(task.means != "lead" for task in tasks) and self._chance.random() < 0.3:
                # It goes round again, and does the trick as the line did.
                self.tracker.jump(max(milestone.tick - 2.5 * SECOND, self._latest))
                place, _ = self._line.at(self.tracker.index)
                yield from self._fly(Step(go=pair(place), near=40, seconds=4), milestone)
                self._moved_at, self._moved_to = world.tick, self.tracker.index
                return
            else:
                yield from self._improvise(tasks, milestone)
        if not self._returned and world.tick > began:
            yield from self.rejoin(milestone.tick - SECOND / 4)

    def _improvise(self, tasks: list[Task], aim: Milestone | None = None) -> Looks:
        world, before = self._world, self._feats
        if not tasks:
            yield from self._fly(Step(seconds=0.3), aim)
            return
        task = self._tasks.nearest(world, tasks, self._chance)
        if helping := self._helper(task):
            yield from self._watch(helping, aim, self._caution.times_things)
            return
        for step in attempt(world, task, self._chance, plain=True):
            if task.means == "lead" and self._line.boosts and self._tasks.seconds(world, task) > 1:
                step = replace(step, buttons=BOOSTING, seconds=0.8)
            yield from self._fly(step, aim)
            if self._feats != before or self._returned:
                return

    def _fly(self, step: Step, aim: Milestone | None = None) -> Looks:
        return self._watch(fly(self._flight, step), aim, wary=True)

    def _watch(self, looks: Looks, aim: Milestone | None, wary: bool) -> Looks:
        """Play off the line until its `aim` is met. If `wary`, keep an eye on what is coming."""
        self.tracker.strayed = True
        for intents in looks:
            yield (wary and self._swerve(intents[-1])) or intents
            self._notice()
            if self._returned or (aim and aim not in self.left[:1]):
                return

    def _swerve(self, meant: Intent) -> list[Intent] | None:
        flight = self._flight
        if not len(rows := followers(self._world)):
            return None
        led = flight.foreseen(middle_of(self._world, rows))

        def path() -> Array:
            return ahead(led, np.array([flight.steered(led, [meant] * 6).velocity]))[:, 0]

        return self._caution.look(led, path, off_line=True)
