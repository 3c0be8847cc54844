"""A win as something to follow: where it went, what it pressed, and what it had done by when."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.units import TICK_RATE
from chase.playtest.gems import new_world
from chase.playtest.navigation.chart import chart_of
from chase.playtest.navigation.outline import outline_of
from chase.playtest.points import Array, unit
from chase.playtest.steps.flight import LOOK
from chase.playtest.steps.prerequisites import GOAL_CLASSES, Feat
from chase.playtest.steps.targets import Spot, body_at, followers, middle_of, threat_gap
from chase.playtest.steps.tasks import tasks_of
from chase.replay.replay import Commands
from chase.sim.command import BOOST, MOVE_STEPS, POINTER_STEPS
from chase.sim.world import World

CROWD = 0.75  # of the fish that a line gathered, which is as good as all
APPROACH, CLEAR = 170.0, 30.0  # px from a hazard, where a crossing begins and ends
MOST_QUARRY = 64  # whose ways are noted


class Win(NamedTuple):
    """Commands, and what they won. That may be an earlier map than the one being played."""

    rules: Rules
    commands: Commands
    seed: int | None = None


class Milestone(NamedTuple):
    tick: int
    feat: Feat
    amount: int
    quarry: int = 0  # the body that it caught, if it was a catch


class Crossing(NamedTuple):
    """Ticks at which a line nears a hazard that blinks, enters it, and is clear of it again."""

    nears: int
    enters: int
    leaves: int


class Line:
    def __init__(self, win: Win) -> None:
        self.rules, self.commands, self.ticks = win.rules, win.commands, len(win.commands)
        table = np.frombuffer(win.commands.packed, "<i4").reshape(-1, 5)
        self.pointers = (table[:, 0] + 1j * table[:, 1]) / POINTER_STEPS
        self.moves = (table[:, 2] + 1j * table[:, 3]) / MOVE_STEPS
        self.buttons = table[:, 4]
        self.boosts = bool((self.buttons & BOOST).any())
        self.milestones: list[Milestone] = []
        self.lapsing: set[Feat] = set()  # done and undone again, as a timed switch is
        self.wasted: list[range] = []  # ticks that ended in a return to a checkpoint
        # By look.
        self.quarry: list[dict[int, complex]] = []
        self.threats: list[float] = []
        self._gone: list[frozenset[int]] = []
        self._play(new_world(win.rules, win.seed))
        self.crossings = sorted(self._crossings())
        self.margin = lru_cache(8)(self._margin)

    def at(self, tick: float) -> tuple[complex, complex]:
        """The place and the velocity of what was led."""
        look = min(int(tick) // LOOK, len(self.places) - 1)
        velocity = self.velocities.item(look)
        return self.places.item(look) + velocity * (tick - look * LOOK) / TICK_RATE, velocity

    def _play(self, world: World) -> None:
        tasks, chart, done = tasks_of(world.rules), chart_of(world.rules), dict[Feat, int]()
        spots, caught, changed, since = list[Spot](), 0, False, 0
        self.led: v.Body | None = None
        for tick, command in enumerate(self.commands):
            if tick % LOOK == 0:
                rows, bodies = followers(world), world.bodies
                spots.append(middle_of(world, rows) if len(rows) or not spots else spots[-1])
                if not self.led and isinstance(led := spots[-1].thing, v.Body):
                    self.led = led
                quarry = bodies.having("catchable")[:MOST_QUARRY].tolist()
                self.quarry.append({bodies.id.item(n): body_at(world, n).place for n in quarry})
                self.threats.append(threat_gap(world, spots[-1].place))
                self._gone.append(chart.passable(world.terrain.gone, world.signals.on))
            for event in world.step(command):
                changed = True
                if event.kind == "caught" and event.subject == "player":
                    caught = event.other or 0
                elif event.kind == "split":
                    since = tick
                elif event.kind == "returned":
                    self.wasted.append(range(since + 1, since := tick + 1))
            if (changed and tick % LOOK == LOOK - 1) or tick % (10 * LOOK) == LOOK - 1:
                now = tasks.feats(world)
                self.lapsing.update(feat for feat in done if now.get(feat, 0) < done[feat])
                for feat in (feat for feat in now if now[feat] > done.get(feat, 0)):
                    self._note(Milestone(tick + 1, feat, now[feat], caught))
                    since = tick
                done, caught, changed = now, 0, False
        if caught:
            self._note(Milestone(self.ticks, "catches", done.get("catches", 0) + 1, caught))
        self.places = np.array([spot.place for spot in spots])
        self.velocities = np.array([spot.velocity for spot in spots])

    def _note(self, milestone: Milestone) -> None:
        if milestone.feat == "exit":  # what is still short at the end is made up then
            return
        if milestone.feat == "wild":  # only the last of those that join together
            last = next((one for one in self.milestones[::-1] if one.feat == "wild"), None)
            if last and milestone.tick - last.tick < TICK_RATE:
                self.milestones.remove(last)
            milestone = milestone._replace(amount=max(1, int(milestone.amount * CROWD)))
        self.milestones.append(milestone)

    def _crossings(self) -> Iterator[Crossing]:
        """Only those that it goes straight through, with nothing to do on the way."""
        chart, led = chart_of(self.rules), self.led
        for hazard in chart.barriers:
            if not (led and hazard.harms(led) and chart.blinks(hazard)):
                continue
            gaps = outline_of(hazard.shape).clearance_anywhere(self.places) - led.radius
            edges = np.flatnonzero(np.diff(gaps < 0, prepend=False, append=False))
            for enters, leaves in edges.reshape(-1, 2).tolist():
                far = np.flatnonzero(gaps[:enters] > APPROACH)
                clear = np.flatnonzero(gaps[leaves:] > CLEAR)
                nears = max(far.item(-1) if len(far) else 0, enters - 3 * TICK_RATE // LOOK)
                if len(clear) and clear.item(0) < TICK_RATE // LOOK:
                    found = Crossing(nears * LOOK, enters * LOOK, (leaves + clear.item(0)) * LOOK)
                    if not any(found.nears <= one.tick <= found.leaves for one in self.milestones):
                        yield found

    def _margin(self, berth: float) -> Array:
        """By look, the shift to a line that a person would rather fly.

        That keeps `berth` px from hazards and half as far from walls, where there is room, and does
        not merely graze what it must touch.
        """
        chart, places = chart_of(self.rules), self.places.copy()
        if not self.led:
            return places * 0
        for gone in set(self._gone):
            hazards = chart.hazards(self.led.kind(), gone, self.led.tag)
            solids = chart.solids(gone, self.led.tag)
            looks = np.flatnonzero([each == gone for each in self._gone])
            for _ in range(int(berth / 3)):
                here = places[looks]
                room = hazards.clearance(here), solids.clearance(here) + berth / 2
                out = np.where(room[0] < room[1], hazards.normal(here), solids.normal(here))
                moved, least = here + out * 3, np.minimum(*room)
                after = np.minimum(hazards.clearance(moved), solids.clearance(moved) + berth / 2)
                better = (least < berth + self.led.radius) & (after >= least)
                places[looks[better]] = moved[better]
        shift = ndimage.gaussian_filter1d(places - self.places, 2.5) * 1.3
        looks = np.arange(len(places))
        for milestone in self.milestones:
            look = min(milestone.tick // LOOK, len(places) - 1)
            cls = GOAL_CLASSES.get(milestone.feat)
            things = self.rules.all(cls) if cls else [chart.by_id.get(milestone.feat)]
            centres = [
                complex(*one.shape.centre)
                for one in things
                if isinstance(one, v.Fixture) and one.fixed and not one.solid
            ]
            way = min((centre - self.places[look] for centre in centres), key=abs, default=0j)
            if abs(way) < 150:
                weight = np.exp(-(((looks - look) / 8) ** 2))
                shift += (unit(way) * min(abs(way), 16) - shift) * weight
        return shift


line_of = lru_cache(maxsize=4)(Line)
