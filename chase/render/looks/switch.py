"""A switch: a lettered plate, wired to its door, with a ring for the time that it has left."""

import math
from functools import cached_property

import shapely

from chase.level.shapes import Point
from chase.level.vocabulary import (
    Switch,
)
from chase.render.ink import (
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
from chase.render.looks.door import circuit
from chase.render.sketch import Sketch
from chase.sim.mechanics.doors import Doors


class SwitchLook(FixtureLook[Switch]):
    bursts = {"pressed": Burst(named("#c4f25c"), 10, 54), "released": None}

    def __init__(self, thing: Switch, context: LevelContext) -> None:
        super().__init__(thing, context)
        self._letter, self.color = circuit(context, thing.door)
        self._wire: shapely.LineString | None = None
        self._lit_wire = Sketch()
        door = context.fixtures.get(thing.door)
        if door and door.fixed and thing.fixed:
            self._wire = shapely.LineString(_wiring(self.middle, door.shape.centre))
            self.box = shapely.union(self._wire, self.area).bounds
            motifs.dotted(self._lit_wire, self._wire, 16, 4.5, solid(self.color, 0.9))

    def body(self, sketch: Sketch) -> None:
        sketch.fill(self.area, solid(mix(NIGHT, self.color, 0.1), 0.85))
        sketch.neon(self.area, self.color, 0.55)

    def marks(self, sketch: Sketch) -> None:
        if self._wire:
            shown = self.context.unwalled(self._wire.buffer(0.6).difference(self.area))
            sketch.outline(shown, 0.8, solid(self.color, 0.2))
            motifs.dotted(sketch, self._wire, 16, 3.4, solid(self.color, 0.5))
        if self.thing.by not in ("any", "player"):
            below = self.middle[0], self.thing.shape.box[3] + 13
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
        held, color = now.world.mechanic(Doors).time_left(self.thing), self.color
        radius = max(8, min(12, self.room - 7))
        if held:
            sketch.stick(self._lit)
            sketch.add(self._lit_wire)
        if self.thing.seconds:
            sketch.ring(self.middle, radius + 5, 3, solid(color, 0.3), sweep=0.45, dashes=12)
            sketch.ring(self.middle, radius + 5, 3.5, solid(WHITE), sweep=held)
            if 0 < held < 1 and self._wire:
                door = self.context.fixtures[self.thing.door]
                sketch.ring(door.shape.centre, 11, 3.5, solid(color), sweep=held)
        motifs.badge(sketch, self.middle, self._letter, color, bool(held), radius)
        if held and not self._letter:
            motifs.tick(sketch, self.middle, radius * 0.75, solid(NIGHT))
        elif not self._letter:
            sketch.polygon(self.middle, radius * 0.48, 4, 2, solid(color))


def _wiring(start: Point, end: Point) -> list[Point]:
    """Straight and then diagonal, like a track on a circuit board."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    slant = min(abs(dx), abs(dy))
    return [start, (end[0] - math.copysign(slant, dx), end[1] - math.copysign(slant, dy)), end]
