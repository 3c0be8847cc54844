"""Flies one step of a plan."""

import math

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE, to_ticks
from chase.playtest.hand import Intent
from chase.playtest.navigation.chart import RouteNeeds
from chase.playtest.navigation.outline import outline_of
from chase.playtest.points import dot, unit
from chase.playtest.steps.flight import Flight, Looks
from chase.playtest.steps.plan import Step, Target
from chase.playtest.steps.targets import (
    Spot,
    followers,
    locate,
    middle_of,
    needs_of,
    places_of,
    threat_gap,
    wanted_at,
    way_to,
)
from chase.sim.command import BOOST, BUTTONS, FIRE
from chase.sim.mechanics.boost import Boost
from chase.sim.vectors import Indices

ARRIVED = 30.0  # px from a place
ON_THE_SPOT = 8.0  # px from where the lure is going
TOGETHER = 260.0  # px
ARRIVALS = "teleported", "passed"


def fly(flight: Flight, step: Step) -> Looks:
    """It gives at least one look, so that a plan always takes time."""
    leg = _Leg(flight, step)
    yield leg.look()
    while not leg.over():
        yield leg.look()


class _Leg:
    """One step as it is being flown."""

    def __init__(self, flight: Flight, step: Step) -> None:
        self._flight, self._step, self._world = flight, step, flight.world
        self._began, self._arrived = flight.world.tick, False
        self._buttons = sum(BUTTONS[name] for name in step.buttons)
        self._fired = self._spent = self._joined = False
        self._target: Target | None = step.point if step.go is None else step.go
        wild = getattr(flight.chart.by_id.get(self._target), "wild", 0)
        self._gathers = bool(wild) or self._target == "wild"
        self._fixture: v.Fixture | None = None
        self._wanted: int | None = None
        self._place = flight.pointer  # of what is led
        if len(rows := followers(self._world, step.lead)):
            self._place = middle_of(self._world, rows).place

    def over(self) -> bool:
        step, world, events = self._step, self._world, self._flight.events
        return bool(
            (step.seconds and world.tick - self._began >= to_ticks(step.seconds))
            or (step.until and world.signals.holds(step.until))
            or (step.event and any(event.kind == step.event for event in events))
            or (step.threat and threat_gap(world, self._place) < step.threat)
            or (step.ends_on_arrival and (self._arrived or self._did_its_work()))
        )

    def look(self) -> list[Intent]:
        flight, step = self._flight, self._step
        target = self._find()
        rows = self._crew()
        if target is None or (step.go is not None and not len(rows)):
            self._arrived = True
            return flight.sweep(flight.pointer, 0j, self._pressing(True))
        if step.beyond:
            source = locate(self._world, flight.chart, step.source, target.place)
            way = target.place - (flight.seen(source).place if source else self._place)
            target = Spot(target.place + unit(way) * step.beyond, target.velocity)
        return self._point(target, rows) if step.go is None else self._go(target, rows)

    def _find(self) -> Spot | None:
        world = self._world
        spot = locate(world, self._flight.chart, self._target, self._place)
        if spot and isinstance(spot.thing, v.Fixture) and not self._fixture:
            self._fixture, self._wanted = spot.thing, wanted_at(world, spot.thing)
            if self._step.ends_on_arrival:  # else it goes on to the next of a class
                self._target = spot.thing.id or self._target
            else:
                self._fixture = None if isinstance(self._target, str) else spot.thing
        return spot and self._flight.seen(spot)

    def _crew(self) -> Indices:
        fixture, name = self._fixture, self._step.lead
        if name is None and fixture and _is_for_fish(fixture):
            name = "fish"
        rows = followers(self._world, name)
        if fixture and fixture.only and len(own := self._world.terrain.affected(fixture, rows)):
            return own
        return rows

    def _did_its_work(self) -> bool:
        fixture, events = self._fixture, self._flight.events
        if self._step.go is None or self._step.beyond or self._step.circle:
            return False
        if self._gathers:  # it gathers all that are together
            self._joined |= any(event.kind == "joined" for event in events)
            spot = locate(self._world, self._flight.chart, self._target, self._place)
            return self._joined and not (spot and abs(spot.place - self._place) < TOGETHER)
        if not fixture:
            return not isinstance(self._target, tuple) and any(e.kind == "caught" for e in events)
        if any(event.kind in ARRIVALS and event.other == fixture.id for event in events):
            return True
        return bool(self._wanted) and not wanted_at(self._world, fixture)

    def _point(self, target: Spot, rows: Indices) -> list[Intent]:
        flight, near = self._flight, self._step.near
        pointer = flight.on_screen(target.place)
        there = abs(flight.hand.pointer - pointer) < ON_THE_SPOT + 3 * flight.skill.tremor
        there = there or self._world.tick - self._began > TICK_RATE
        if len(rows):
            self._place = middle_of(self._world, rows).place
        if near is not None:
            self._arrived = abs(self._place - target.place) < (near or ARRIVED)
        else:
            self._arrived = there
        return flight.sweep(pointer, target.velocity, self._pressing(there))

    def _go(self, target: Spot, rows: Indices) -> list[Intent]:
        flight, step, world, chart = self._flight, self._step, self._world, self._flight.chart
        who = needs_of(world, chart, rows, step.berth)
        if len(rows) > 1:
            places = places_of(world, rows)
            fixed = self._fixture and self._fixture.fixed and target.thing
            gaps = way_to(chart, who, target, self._place).distance(places) if fixed else None
            if gaps is None:
                gaps = abs(places - target.place)
            most = self._fixture and wanted_at(world, self._fixture)
            led = middle_of(world, rows, gaps, int(most * 1.4) if most and most > 1 else 0)
        else:
            led = middle_of(world, rows)
        self._place, led = led.place, flight.foreseen(led)
        way = chart.shortest(target.place - led.place)
        reach = step.near or (who.radius + target.radius if target.thing else ARRIVED)
        gap = abs(way)
        if isinstance(target.thing, v.Fixture) and target.thing.fixed:
            gap = outline_of(target.thing.shape).clearance_anywhere(np.array([led.place]))[0]
        by_event = self._wanted or self._gathers or getattr(target.thing, "catchable", 0)
        if step.near or not by_event:
            portal = isinstance(target.thing, v.Portal) and target.thing.to and not step.near
            self._arrived = not portal and gap < reach + (len(rows) > 1) * led.radius * 0.7
        buttons = self._pressing(True)
        if step.circle and abs(way) < abs(step.circle) * 1.8 + 60:
            return flight.lure(led, self._round(who, led, way) * step.pace, buttons)
        speed = max(getattr(led.thing, "speed", 1.0), 1.0)
        if self._can_go_straight(who, led, target, gap):
            stays = not step.ends_on_arrival or (self._wanted or 0) > 1
            if stays and abs(way) < 60 + led.radius and not buttons & FIRE:
                return flight.sweep(target.place, target.velocity, buttons)
            heading = unit(way + target.velocity * min(abs(way) / speed, 0.8))
            if stays:
                heading *= min(1.0, 0.3 + abs(way) / 200)
        else:
            field = way_to(chart, who, target, led.place)
            heading = field.heading_at(led.place)
            ahead = led.place + led.velocity * 0.12
            if min(each.at(ahead)[0] for each in chart.obstacles(who)) > who.radius:
                heading = unit(heading + field.heading_at(ahead))
        return flight.lure(led, heading * step.pace, buttons)

    def _can_go_straight(self, who: RouteNeeds, led: Spot, target: Spot, gap: float) -> bool:
        chart, thing = self._flight.chart, target.thing
        if isinstance(thing, v.Fixture) and thing.fixed:
            return bool(gap < who.radius + (16 if thing.solid else 0))
        if abs(target.place - led.place) < 2 * who.radius:
            return True
        # It is enough that a hazard is not grazed: the berth is for routes that must go round.
        wide = who._replace(radius=who.radius * 1.4 + min(who.berth, 56) * 0.3)
        return chart.in_sight(wide, led.place, target.place)

    def _round(self, who: RouteNeeds, led: Spot, way: complex) -> complex:
        """The heading that circles a target, bent away from what is in the way."""
        radius, inward = self._step.circle, unit(way)
        pull = min(max((abs(way) - abs(radius)) / 60 + 0.25, -1.0), 2.0)
        heading = unit(inward * (pull - 1j * math.copysign(1, radius)))
        for outline in self._flight.chart.obstacles(who):
            room, out = outline.at(led.place + led.velocity * 0.2)
            if (crowding := 1 - (room - who.radius) / 40) > 0:
                heading += out * min(crowding, 1.5) * (0.3 + max(-dot(heading, out), 0))
        return complex(unit(heading))

    def _pressing(self, there: bool) -> int:
        """`fire` waits for the lure to be there, unless it dims. Boost is let go to refill."""
        buttons, power = self._buttons, self._world.rules.terms.power
        if buttons & FIRE and power != "dim":
            held = bool(self._flight.buttons & FIRE)
            if power == "decoy":
                pressing = there and not (held or self._fired)
                self._arrived &= pressing or self._fired
            else:
                pressing = there or held
            self._fired |= pressing
            buttons &= ~(0 if pressing else FIRE)
        if buttons & BOOST:
            fuel = self._world.mechanic(Boost).fuel
            self._spent = fuel < (0.5 if self._spent else 0.02)
            buttons &= ~(BOOST if self._spent else 0)
        return buttons


def _is_for_fish(fixture: v.Fixture) -> bool:
    if isinstance(fixture, v.Switch):
        return fixture.by == "fish" or fixture.needs > 1
    return isinstance(fixture, v.Exit) and fixture.needs > 0
