"""The glass, with a meter of the rubbing rate that shows each ball's numbered band."""

import numpy as np
import shapely

from chase.level.vocabulary import Glass
from chase.render.ink import GOOD, NIGHT, WHITE, light, mix, named, solid
from chase.render.looks.base import FixtureLook, FrameState, LevelContext
from chase.render.sketch import Sketch
from chase.sim.mechanics.taming import BAND, Taming
from chase.sim.world import World


def _charges(world: World) -> dict[float, float]:
    """How near each rate is to taming a ball, for the rates that have a free ball left."""
    bodies = world.bodies
    rubs = bodies.values("rub")
    free = np.flatnonzero((rubs > 0) & (bodies.state == "free"))
    rates, first = np.unique(rubs[free], return_index=True)
    return dict(
        zip(rates.tolist(), map(world.mechanic(Taming).charge, free[first].tolist()), strict=True)
    )


class GlassLook(FixtureLook[Glass]):
    colors = (named("#a8e6ff"),)
    depth = 2
    is_wash = over_bodies = True

    def __init__(self, thing: Glass, context: LevelContext) -> None:
        super().__init__(thing, context)
        rates = sorted({getattr(thing, "rub", 0.0) for thing in context.rules.things} - {0.0})
        self._numbers = {rate: number for number, rate in enumerate(rates, 1)}
        self._fastest = max(self._numbers, default=3) + 0.8
        left, top, right, bottom = thing.shape.box
        self._width = min(420, max(right - left - 36, 30 * len(self._numbers), 90))
        self._left = (left + right - self._width) / 2
        self._level = min(bottom - 14, (top + bottom) / 2 + 34)

    def _x(self, rate: float) -> float:
        return self._left + self._width * max(0, min(1, rate / self._fastest))

    def body(self, sketch: Sketch) -> None:
        sketch.fill(self.area, solid(mix(NIGHT, self.color, 0.16), 0.7))
        left, top, _, bottom = self.thing.shape.box
        lean = (bottom - top) * 0.6
        for start, width in ((16, 30), (54, 9)):
            x = left + start
            corners = (x, bottom), (x + width, bottom), (x + width + lean, top), (x + lean, top)
            glint = shapely.Polygon(corners).intersection(self.area)
            sketch.fill(glint, light(self.color, 0.04))
            sketch.outline(glint, 1, light(self.color, 0.025))
        sketch.neon(self.area, self.color, 0.9)

    def marks(self, sketch: Sketch) -> None:
        y = self._level
        sketch.line((self._left, y), (self._left + self._width, y), 12, solid(NIGHT, 0.85))
        for text, x in (("SLOW", self._left + 12), ("FAST", self._left + self._width - 12)):
            if self.thing.shape.box[3] - y > 24:
                sketch.label(text, (x, y + 16), 10, solid(self.color, 0.6))

    def live(self, sketch: Sketch, now: FrameState) -> None:
        y, rate = self._level, now.world.mechanic(Taming).rate
        charges = _charges(now.world)
        radius = max(7, min(11, self._width / self._fastest * 0.36))
        if rate:
            sketch.line((self._left, y), (self._x(rate), y), 3, solid(self.color, 0.6))
        for band, number in self._numbers.items():
            charge = charges.get(band)  # None once no ball of this rate is free
            within = charge is not None and abs(rate - band) <= BAND
            color = GOOD if charge is None else WHITE if within else self.color
            low, high = (self._x(band + side * BAND) for side in (-1, 1))
            ends = (min(low + 4, high - 4), y), (max(low + 4, high - 4), y)
            sketch.line(*ends, 8, solid(color, 0.95 if within else 0.45))
            at = self._x(band), y - 14 - radius
            sketch.disc(at, radius, solid(GOOD if charge is None else NIGHT, 0.9))
            sketch.ring(at, radius, 1.4, solid(color, 0.8))
            sketch.ring(at, radius + 1, 3.5, solid(GOOD), sweep=charge or 0)
            sketch.label(str(number), at, radius * 1.3, solid(NIGHT if charge is None else WHITE))
        x = self._x(rate)
        sketch.line((x, y - 9), (x, y + 9), 6, solid(NIGHT))
        sketch.line((x, y - 9), (x, y + 9), 3, solid(WHITE))
