"""What a person sees coming, and the wait or the swerve that avoids it.

It judges as a player does: a thing goes on as it is going, and a beat keeps its time.
"""

import math
from collections.abc import Callable, Iterator

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE, to_ticks
from chase.playtest.hand import Intent
from chase.playtest.navigation.chart import away_when
from chase.playtest.navigation.outline import FAR, outline_of
from chase.playtest.points import TINY, Array, clamp, dot, unit
from chase.playtest.steps.flight import LOOK, Flight
from chase.playtest.steps.targets import Spot, body_at, places_of, threat_gap
from chase.sim.command import BOOST, FIRE
from chase.sim.mechanics.boost import Boost
from chase.sim.mechanics.logic import Timers
from chase.sim.mechanics.movers import Movers

DT = 0.06  # s between the moments that it pictures
TIMES = np.arange(1, 41) * DT  # from when the hand acts
SOON = 13  # of those, how many it can picture a chaser or a swerve for
WISHES = np.append(0, np.exp(2j * np.pi * np.arange(12) / 12))  # stop, or fly off this way
MOST_CHASERS = 4
PATIENCE = 4.0  # s of waiting, after which it has stopped asking for room to spare


class Caution:
    def __init__(self, flight: Flight, room: float, seed: int) -> None:
        """`room`: the px that it likes between itself and harm."""
        self._flight, self._world, self._room = flight, flight.world, room
        self._chance = np.random.default_rng([7, seed])
        fixtures = flight.world.rules.all(v.Fixture)
        self._timed = [
            one
            for one in fixtures
            if (isinstance(one, v.Hazard) or (one.solid and not one.lured))
            and (flight.chart.blinks(one) or not one.fixed)
            and not isinstance(one, v.Door)
        ]
        self._timers = flight.world.rules.all(v.Timer)
        bodies = flight.world.rules.body_kinds
        self.times_things = any(
            one.when or not one.moves or getattr(one, "spin", 0) for one in self._timed
        )
        self.needed = bool(self._timed or any(one.devours or one.explodes for one in bodies))
        self._late = 0.0  # s by which it is mistiming things
        self._since: int | None = None  # the tick when it began to wait
        self._wish: complex | None = None  # what it is doing instead, as a share of top speed
        self._stop = 0j  # where it has the lure while it waits

    def look(
        self, led: Spot, path: Callable[[], Array], off_line: bool = False
    ) -> list[Intent] | None:
        """What to do instead, if the `path` that it means to take at TIMES looks bad.

        A line is known to clear the hazards that are always there. A path `off_line` is not.
        """
        flight, world = self._flight, self._world
        was_waiting = self._wish == 0
        if world.tick // LOOK % 2 == 0:
            self._wish = self._judge(led, path(), off_line)
        if self._wish is None:
            return None
        if not self._wish:
            if not was_waiting or abs(self._stop - led.place) > 150:
                self._stop = led.place
            return flight.sweep(self._stop - led.velocity * 0.15, 0j, 0)
        flees = threat_gap(world, led.place) < 150 and world.mechanic(Boost).fuel > 0.2
        return flight.lure(led, self._wish, BOOST if flees else 0)

    def _judge(self, led: Spot, path: Array, off_line: bool) -> complex | None:
        body, flight, world = led.thing, self._flight, self._world
        assert isinstance(body, v.Chaser)
        self._late = 0.95 * self._late + 0.31 * flight.skill.timing * self._chance.standard_normal()
        waited = 0 if self._since is None else (world.tick - self._since) / TICK_RATE
        patience = max(1 - waited / PATIENCE, 0)
        room, slack = self._room * patience, 0.03 + 1.8 * flight.skill.timing * patience
        girth = led.radius * (0.8 if body.shoals else 1)
        gone = flight.chart.passable(world.terrain.gone, world.signals.on)
        walls = flight.chart.solids(gone, body.tag)
        hazards = flight.chart.hazards(body.kind(), gone, body.tag)
        chasers = [] if body.shoals else self._chasers(led)
        near = list(self._near(body, led.place, body.speed * 1.2 + girth))
        stopping = abs(led.velocity) / (body.accel + TINY) / 2 + 0.4
        # Once it has stopped it stays put, or it would creep up to the edge by fits and starts.
        horizon = stopping + 0.5 * (self._wish is not None)
        crossing = waited < 3 * PATIENCE and any(
            self._bars(one, led, path, girth + room * one.harms(body), horizon, slack)
            for one in near
        )
        hunted = self._gaps(chasers, led, path[:SOON, None]).min() < girth + self._room * 0.7
        cornered = (
            off_line and hazards.clearance(path[: int(stopping / DT) - 3]).min() < body.radius + 4
        )
        if not (hunted or crossing or cornered):
            self._since = None
            return None
        self._since = world.tick if self._since is None else self._since
        speed = max(body.speed, abs(led.velocity))
        ways = np.hstack((ahead(led, WISHES * speed, SOON), path[:SOON, None]))
        # It gets no further than a wall, which is no place to be caught.
        stopped = np.logical_or.accumulate(walls.clearance(ways) < body.radius * 0.6)
        stopped[:, -1] &= off_line
        ways = np.take_along_axis(ways, np.maximum((~stopped).cumsum(axis=0) - 1, 0), axis=0)
        gaps = np.minimum(self._gaps(chasers, led, ways), hazards.clearance(ways) + 8)
        for fixture in near:
            harmless = 0 if fixture.harms(body) else 25
            gaps = np.minimum(gaps, self._gaps_to(fixture, ways, slack) + harmless)
        danger = clamp(1 - (gaps - girth) / 45, 0, 1.5) ** 3 * np.linspace(1, 0.4, SOON)[:, None]
        cost = danger.max(axis=0) + danger.mean(axis=0) + 0.4 * stopped.mean(axis=0)
        cost += abs(ways[-1] - path[SOON - 1]) * (0.0 if crossing else 0.0008)
        cost[:-1] += 0.12 * abs(WISHES) * crossing + 0.04 * abs(WISHES - (self._wish or 0))
        cost[-1] += 0.8 * crossing
        if (best := int(cost.argmin())) == len(WISHES):
            return None
        return complex(WISHES[best])

    def _chasers(self, led: Spot) -> list[tuple[Spot, bool]]:
        """The nearest hunters and missiles, and whether each is after anything now."""
        world = self._world
        rows = np.concatenate((world.bodies.having("devours"), world.bodies.having("explodes")))
        rows = rows[world.bodies.id[rows] != getattr(led.thing, "tether", 0)]  # one that tows it
        gaps = abs(self._flight.chart.shortest(places_of(world, rows) - led.place))
        near = rows[np.argsort(gaps)[: min(MOST_CHASERS, np.count_nonzero(gaps < 520))]]
        return [(body_at(world, row), bool(world.bodies.intent[row])) for row in near.tolist()]

    def _gaps(self, chasers: list[tuple[Spot, bool]], led: Spot, ways: Array) -> Array:
        """By moment and way, the px to the nearest chaser's rim as that turns to follow."""
        flight, gaps = self._flight, np.full(ways.shape, FAR)
        held_off = self._world.rules.terms.power in ("dim", "repel") and flight.buttons & FIRE
        for chaser, awake in chasers:
            body, velocity = chaser.thing, flight.misjudged(chaser.velocity)
            assert isinstance(body, v.Chaser)
            place = led.place + flight.chart.shortest(chaser.place - led.place)
            follows = body.chases != "fish" or not len(self._world.bodies.of(v.Fish))
            follows &= not body.sight or (awake and abs(place - led.place) < body.sight)
            follows &= not (body.lured and held_off)
            turn, speed = body.accel * DT * follows, max(body.speed, abs(chaser.velocity))
            for _ in range(round(flight.lead / DT)):
                change = unit(led.place - place) * speed - velocity
                velocity += unit(change) * min(abs(change), turn)
                place += velocity * DT
            track = []
            for way in ways[:, 0].tolist() if ways.shape[1] == 1 else ways:
                change = unit(way - place) * speed - velocity
                velocity = velocity + change * (turn / (abs(change) + turn * 0.2 + TINY))
                track.append(place := place + velocity * DT)
            offset = (places := np.reshape(track, ways.shape)) - ways
            # It may pass between two moments.
            back = np.diff(offset, axis=0, prepend=offset[:1])
            offset -= back * clamp(dot(offset, back) / (abs(back) ** 2 + TINY), 0.0, 1.0)
            walls = flight.chart.solids(frozenset(self._world.terrain.gone), body.tag)
            stopped = np.logical_or.accumulate(walls.clearance(places) < chaser.radius * 0.8)
            gaps = np.minimum(gaps, np.where(stopped, FAR, abs(offset) - chaser.radius))
        return gaps

    def _near(self, body: v.Body, place: complex, within: float) -> Iterator[v.Fixture]:
        terrain = self._world.terrain
        for one in self._timed:
            there = one.id not in terrain.gone or (self._flight.chart.blinks(one))
            minded = one.harms(body) if body.shoals else one.keeps_off(body)  # a shoal flows round
            if there and minded and (not one.rides or one.rides in self._world.bodies):
                reach = outline_of(one.shape).radius + within
                if abs(complex(*terrain.centre(one)) - place) < reach:
                    yield one

    def _bars(
        self,
        fixture: v.Fixture,
        led: Spot,
        path: Array,
        girth: float,
        stopping: float,
        slack: float,
    ) -> bool:
        """Whether a path meets a fixture at a bad time, and this is the last chance to stop."""
        gaps = self._gaps_to(fixture, path[:, None], None)[:, 0]
        enters = int((inside := gaps < girth).argmax())
        if not inside.any() or gaps[0] < 0:  # once it is in, waiting is no help
            return False
        if not (fixture.comes_and_goes and self._flight.chart.blinks(fixture)):
            return bool(TIMES[enters] <= stopping + 0.2)
        leaves = enters + int(np.append(inside[enters:], False).argmin())
        if fixture.fixed:  # it may not slow down as much as it means to
            enters = min(enters, int(max(gaps[0] - girth, 0) / (abs(led.velocity) + 60) / DT))
        return bool(
            TIMES[enters] <= stopping and self._there(fixture, leaves, slack)[enters:].any()
        )

    def _gaps_to(self, fixture: v.Fixture, ways: Array, slack: float | None) -> Array:
        """By moment and way. With a `slack` in seconds, a fixture that is away then is far off."""
        world, times = self._world, TIMES[: len(ways)] + self._flight.lead + self._late
        if pose := world.terrain.pose(fixture):
            anchor, movers = world.terrain.layout.anchors[fixture.id], world.mechanic(Movers)
            vx, vy = world.bodies.velocity[:, world.bodies.row(anchor)].tolist()
            pivots = complex(pose.x, pose.y) + complex(vx, vy) * times
            runs = anchor not in movers.halted
            if (rail := movers.followers.get(anchor)) and runs and not rail.mover.follow:
                pivots = np.array([complex(*rail.place(t * TICK_RATE)) for t in times.tolist()])
            spin = math.radians(getattr(self._flight.chart.by_id[anchor], "spin", 0.0)) * runs
            back = complex(pose.cos, -pose.sin) * np.exp(-1j * spin * times)
            ways = (ways - pivots[:, None]) * back[:, None] + complex(*pose.pivot)
        gaps = outline_of(fixture.shape).clearance_anywhere(ways)
        if slack is not None and fixture.comes_and_goes and self._flight.chart.blinks(fixture):
            return np.where(self._there(fixture, len(ways), slack)[:, None], gaps, FAR)
        return gaps

    def _there(self, fixture: v.Fixture, count: int, slack: float) -> Array:
        """Whether a fixture that blinks will be there at, or within `slack` of, each moment."""
        world, away = self._world, away_when(fixture)
        times = TIMES[:count] + self._flight.lead + self._late
        ticks = world.tick + np.concatenate((times - slack, times + slack)) * TICK_RATE
        beats: dict[str, Array] = {}
        for timer in self._timers:
            due = world.mechanic(Timers).due.get(timer.id)
            if due and timer.sends in away.names and timer.on and timer.off:
                on, off = max(1, to_ticks(timer.on)), max(1, to_ticks(timer.off))
                began = due[0] if due[1] else due[0] - on
                sending = ((ticks - began) % (on + off) < on) & (ticks >= began)
                beats[timer.sends] = beats.get(timer.sends, False) | sending
        steady = world.signals.on - beats.keys()
        states = list(zip(*(each.tolist() for each in beats.values()), strict=True)) or [()] * len(
            ticks
        )
        there = {
            state: not away.holds(
                steady | {name for name, on in zip(beats, state, strict=True) if on}
            )
            for state in set(states)
        }
        return np.array([there[state] for state in states]).reshape(2, -1).any(axis=0)


def ahead(led: Spot, velocities: Array, count: int = len(TIMES)) -> Array:
    """By moment, where a body gets to as it changes to each of these velocities."""
    change, times = velocities - led.velocity, TIMES[:count, None]
    accel = getattr(led.thing, "accel", 0.0) + TINY
    during = np.minimum(times, abs(change) / accel)
    return led.place + led.velocity * times + unit(change) * accel * during * (times - during / 2)
