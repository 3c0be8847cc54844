"""The designer's view of signals: each wire, each timer and counter, and which signals are on."""

import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.shapes import Box, Point
from chase.level.units import TICK_RATE
from chase.level.wiring import read_by, senders
from chase.render.ink import GOOD, GREY, NIGHT, WHITE, solid
from chase.render.looks.base import FrameState
from chase.render.sketch import Sketch
from chase.sim.mechanics.logic import Counters, Timers
from chase.sim.world import World

MOST_WIRES, MOST_LABELS, MOST_LISTED = 400, 40, 18
LONGEST = 32  # characters of a name or a condition
ROW = 19  # px


class Wire(NamedTuple):
    name: str
    sender: v.Thing
    listener: v.Thing


class WireOverlay:
    def __init__(self, rules: Rules) -> None:
        self._senders = senders(rules.things)
        listeners = defaultdict(list)
        for thing in rules.things:
            for name in {name for condition in read_by(thing) for name in condition.names}:
                listeners[name].append(thing)
        self._wires: list[Wire] = []
        for name, things in self._senders.items():
            for sender in things:
                room = MOST_WIRES - len(self._wires)
                self._wires += [Wire(name, sender, one) for one in listeners[name][:room]]
        self._labelled = [one for one in rules.things if one.when or isinstance(one, v.Logic)]

    def draw(self, sketch: Sketch, now: FrameState, view: Box) -> None:
        world, on = now.world, now.world.signals.on
        if self._wires:
            starts = np.array([_place(wire.sender, world) for wire in self._wires])
            ends = np.array([_place(wire.listener, world) for wire in self._wires])
            live = np.array([wire.name in on for wire in self._wires])
            inks = np.where(live[:, None], solid(GOOD), solid(GREY, 0.55))
            # It narrows toward its listener, which shows its way.
            sketch.lines(starts, ends, np.where(live, 4, 3), inks, tip=0.8)
        placed = ((thing, _place(thing, world)) for thing in self._labelled)
        seen = [
            (one, x, y) for one, (x, y) in placed if view[0] < x < view[2] and view[1] < y < view[3]
        ]
        for thing, x, y in seen[:MOST_LABELS]:
            if isinstance(thing, v.Logic):
                _pill(sketch, (x, y), _state(thing, world), thing.sends in on)
            if thing.when:
                holds = world.signals.holds(thing.when)
                below = ROW * (2 if getattr(thing, "rides", 0) else 1)  # clear of its carrier's
                _pill(sketch, (x, y + below), f"when {thing.when[:LONGEST]}", holds)
        self._list(sketch, world, view[2] - 16, view[1] + 60)

    def _list(self, sketch: Sketch, world: World, right: float, top: float) -> None:
        """Down the right side. If they do not all fit, those that are on come first."""
        on, terms = world.signals.on, world.rules.terms
        names = sorted(self._senders)
        if len(names) > MOST_LISTED:
            names = sorted(names, key=lambda name: name not in on)[:MOST_LISTED]
        rows = [(name[:LONGEST], name in on) for name in names]
        for word, condition in ("win", terms.win), ("lose", terms.lose):
            if condition:
                rows.append((f"{word}: {condition[:LONGEST]}", world.signals.holds(condition)))
        for row, (text, lit) in enumerate(rows):
            _pill(sketch, (right - _half(text) - 8, top + ROW * row), text, lit)


def _place(thing: v.Thing, world: World) -> Point:
    if isinstance(thing, v.Fixture):
        return world.terrain.centre(thing)
    assert isinstance(thing, v.Body | v.Logic)
    if thing.id in world.bodies:
        return world.bodies.place(world.bodies.row(thing.id))
    return thing.area.centre if isinstance(thing, v.Body) and thing.area else (thing.x, thing.y)


def _state(thing: v.Logic, world: World) -> str:
    name = thing.sends[:LONGEST]
    if isinstance(thing, v.Counter):
        return f"{name}  {world.mechanic(Counters).counted.get(thing.id, 0)} / {thing.needs}"
    if not (due := world.mechanic(Timers).due.get(thing.id)):
        return name
    seconds = math.ceil(10 * max(0, due[0] - world.tick) / TICK_RATE) / 10
    return f"{name}  {'on' if due[1] else 'off'} in {seconds:.1f}"


def _half(text: str) -> float:
    return 3.3 * len(text)


def _pill(sketch: Sketch, at: Point, text: str, lit: bool) -> None:
    (x, y), half = at, _half(text)
    sketch.line((x - half, y), (x + half, y), ROW - 2, solid(GOOD) if lit else solid(NIGHT, 0.85))
    sketch.label(text, at, 12, solid(NIGHT if lit else WHITE))
