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
MOST_PLACES, MOST_STREAKS = 20_000, 600  # a painted one may be a thin stream across a vast map


class CurrentLook(FixtureLook[Current]):
    colors = (named("#6cb8ff"),)
    depth = -1
    is_wash = True

    def __init__(self, thing: Current, context: LevelContext) -> None:
        super().__init__(thing, context)
        shapely.prepare(self.floor)
        self.pictured &= bool(thing.id)  # painted tiles get its tint and streaks too
        push = math.hypot(*(flow := thing.flow(0.0, 0.0)))
        self._way = np.array(flow) / (push or 1)
        self._rate = min(2.5, 0.35 + math.sqrt(push) / 22)  # streaks' lives a second
        chance = np.random.default_rng(thing.id)
        seeds = meshes.lattice(self.floor, 44, most=MOST_PLACES) if push else np.empty((0, 2))
        seeds = seeds[:: len(seeds) // MOST_STREAKS + 1]
        self._seeds = seeds + chance.uniform(-18, 18, seeds.shape)
        self._phases = chance.random(len(seeds))

    def body(self, sketch: Sketch) -> None:
        # Its edge is soft, so that it is never taken for a solid.
        tint, core = (
            light(self.own_color or named("#2a7dff"), 0.12),
            self.floor.buffer(-5, quad_segs=4),
        )
        sketch.fill(core, tint)
        sketch.glow(core, 16, tint)

    def marks(self, sketch: Sketch) -> None:
        painted = not self.thing.id and self.context.level.look.map  # its tiles show the way
        if self._way.any() and not painted:
            places = self._chevrons()
            for x, y in places:
                sketch.chevron(
                    (x, y), tuple(self._way), 6.5, 2, solid(mix(NIGHT, self.color, 0.75))
                )

    def _chevrons(self) -> list[list[float]]:
        """At least one in each of its pieces."""
        places: list[list[float]] = []
        for piece in shapely.get_parts(self.floor)[:MOST_STREAKS]:
            inside = meshes.lattice(piece.buffer(-12), 64).tolist()
            places += inside or shapely.get_coordinates(piece.point_on_surface()).tolist()
        return places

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
