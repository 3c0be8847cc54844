"""A current: a soft tint, with chevrons and streaks that show its way."""

import math

import numpy as np
import shapely

from chase.level.vocabulary import (
    Current,
)
from chase.render import meshes
from chase.render.ink import (
    NIGHT,
    light,
    mix,
    named,
    solid,
)
from chase.render.looks.base import (
    FixtureLook,
    FrameState,
    LevelContext,
)
from chase.render.sketch import Sketch

STREAK_TRAVEL = 70.0


class CurrentLook(FixtureLook[Current]):
    colors = (named("#6cb8ff"),)
    depth = -1
    is_wash = True

    def __init__(self, thing: Current, context: LevelContext) -> None:
        super().__init__(thing, context)
        shapely.prepare(self.floor)
        push = math.hypot(thing.ax, thing.ay)
        self._way = np.array([thing.ax, thing.ay]) / (push or 1)
        self._rate = min(2.5, 0.35 + math.sqrt(push) / 22)  # streaks' lives a second
        chance = np.random.default_rng(thing.id)
        seeds = meshes.lattice(self.floor, 44, most=600) if push else np.empty((0, 2))
        self._seeds = seeds + chance.uniform(-18, 18, seeds.shape)
        self._phases = chance.random(len(seeds))

    def body(self, sketch: Sketch) -> None:
        # Its edge is soft, so that it is never taken for a solid.
        tint, core = light(named("#2a7dff"), 0.12), self.floor.buffer(-5, quad_segs=4)
        sketch.fill(core, tint)
        sketch.glow(core, 16, tint)

    def marks(self, sketch: Sketch) -> None:
        if self._way.any():
            places = meshes.lattice(self.floor.buffer(-12), 64).tolist() or [self.middle]
            for x, y in places:
                sketch.chevron(
                    (x, y), tuple(self._way), 6.5, 2, solid(mix(NIGHT, self.color, 0.75))
                )

    def live(self, sketch: Sketch, now: FrameState) -> None:
        if now.options.reduced_motion or now.options.quality == "low":
            return  # its chevrons still show the way
        step = 2 if now.options.quality == "medium" else 1
        ages = (self._phases[::step] + now.seconds * self._rate) % 1
        heads = self._seeds[::step] + (ages[:, None] - 0.4) * STREAK_TRAVEL * self._way
        strength = np.sin(ages * math.pi)[:, None]
        tails = heads - self._way * 34 * strength
        inside = shapely.contains_xy(self.floor, heads) & shapely.contains_xy(self.floor, tails)
        inks = strength[inside] * light(self.color, 0.6)
        sketch.lines(tails[inside], heads[inside], 0.2, inks, tip=2.2)
