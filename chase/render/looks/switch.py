"""A switch: a lettered plate, wired to its door, with a ring for the time that it has left."""

import math
from functools import cached_property

import shapely

from chase.level.shapes import Point
from chase.level.vocabulary import (
    Switch,
)
from chase.render.ink import (
    GOLD,
    NIGHT,
    WHITE,
    light,
    mix,
    named,
    solid,
)
from chase.render.looks import motifs
from chase.render.looks.base import (
    Burst,
    FixtureLook,
    FrameState,
    LevelContext,
)
from chase.render.sketch import Sketch
from chase.sim.mechanics.doors import Doors

MOST_WIRES = 3  # to what hears its signal; more would be a tangle, and the letter does the work
MOST_SLOTS = 16


class SwitchLook(FixtureLook[Switch]):
    bursts = {"pressed": Burst(named("#c4f25c"), 10, 54), "released": None}
    shows_letters = True

    def __init__(self, thing: Switch, context: LevelContext) -> None:
        super().__init__(thing, context)
        self.over_bodies = thing.needs > 1  # or the crowd on it would hide its count
        self._letter, self._circuit_color = context.circuits.sent_by(thing) or ("", GOLD)
        self.color = self.own_color or self._circuit_color
        heard = context.circuits.listeners.get(thing.sends, [])
        worked = [context.fixtures[thing.door]] if thing.door else []
        worked += (
            [one for one in heard if not one.comes_and_goes] if len(heard) <= MOST_WIRES else []
        )
        self._ends = [one.shape.centre for one in worked if one.fixed and thing.fixed]
        self._wires = [shapely.LineString(_wiring(self.middle, end)) for end in self._ends]
        self.box = shapely.union_all([self.area, *self._wires]).bounds
        self._lit_wires = Sketch()
        for wire in self._wires:
            motifs.dotted(self._lit_wires, wire, 16, 4.5, solid(self._circuit_color, 0.9))

    def body(self, sketch: Sketch) -> None:
        sketch.fill(self.area, solid(mix(NIGHT, self.color, 0.1), 0.85))
        sketch.neon(self.area, self.color, 0.55)

    def marks(self, sketch: Sketch) -> None:
        for wire in self._wires:
            shown = self.context.unwalled(wire.buffer(0.6).difference(self.area))
            sketch.outline(shown, 0.8, solid(self._circuit_color, 0.2))
            motifs.dotted(sketch, wire, 16, 3.4, solid(self._circuit_color, 0.5))
        if self.thing.by not in ("any", "player"):
            below = self.middle[0], self.thing.shape.box[3] + (13 if self.thing.needs == 1 else 20)
            text = "locked ball" if self.thing.by == "locked" else self.thing.by
            sketch.label(text.upper(), below, 12, solid(self.color, 0.9))

    @cached_property
    def _lit(self) -> Sketch:
        sketch = Sketch()
        sketch.fill(self.area, light(self.color, 0.22))
        sketch.outline(self.area, 3, solid(self.color))
        return sketch

    def decals(self) -> list[Sketch]:
        return [self._lit]

    def wanted(self, now: FrameState) -> bool:
        return self.thing.goal and not now.world.mechanic(Doors).time_left(self.thing)

    def live(self, sketch: Sketch, now: FrameState) -> None:
        held, color = now.world.mechanic(Doors).time_left(self.thing), self._circuit_color
        radius = max(8, min(12, self.room - 7))
        if held:
            sketch.stick(self._lit)
            sketch.add(self._lit_wires)
        if self.thing.seconds:
            sketch.ring(self.middle, radius + 5, 3, solid(color, 0.3), sweep=0.45, dashes=12)
            sketch.ring(self.middle, radius + 5, 3.5, solid(WHITE), sweep=held)
            for end in self._ends if 0 < held < 1 else ():
                sketch.ring(end, 11, 3.5, solid(color), sweep=held)
        if self.thing.needs > 1:
            self._count(sketch, now, bool(held))
        motifs.badge(sketch, self.middle, self._letter, color, bool(held), radius)
        if held and not self._letter:
            motifs.tick(sketch, self.middle, radius * 0.75, solid(NIGHT))
        elif not self._letter:
            sketch.polygon(self.middle, radius * 0.48, 4, 2, solid(color))

    def _count(self, sketch: Sketch, now: FrameState, held: bool) -> None:
        """A ring that fills as bodies come onto it, over the count."""
        needs, (x, y) = self.thing.needs, self.middle
        load = min(needs, now.world.mechanic(Doors).load.get(self.thing.id, 0))
        load = needs if held and not self.thing.seconds else load
        radius, bright = (
            max(24.0, min(90.0, self.room * 0.8 - 2)),
            solid(mix(self.color, WHITE, 0.6)),
        )
        slots = needs if needs <= MOST_SLOTS else 1
        ink, sweep = solid(self.color, 0.3), 0.85 if slots > 1 else 1
        sketch.ring((x, y), radius, 5, ink, sweep=sweep, dashes=slots)
        sketch.ring((x, y), radius, 5, bright, sweep=load / needs)
        text, below = f"{load} / {needs}", y + radius
        sketch.line((x - 3 * len(text), below), (x + 3 * len(text), below), 21, solid(NIGHT, 0.9))
        sketch.label(text, (x, below), 16, bright)


def _wiring(start: Point, end: Point) -> list[Point]:
    """Straight and then diagonal, like a track on a circuit board."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    slant = min(abs(dx), abs(dy))
    return [start, (end[0] - math.copysign(slant, dx), end[1] - math.copysign(slant, dy)), end]
