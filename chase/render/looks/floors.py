"""Currents, holes, pockets and pads."""

import math

import numpy as np
import shapely

from chase.level.vocabulary import Current, Hole, Pad, Pocket
from chase.render import meshes
from chase.render.ink import BLUE, CREAM, GOOD, NIGHT, VIOLET, WHITE, light, mix, named, solid
from chase.render.looks.base import FixtureLook, Moment, Setting
from chase.render.sketch import Sketch
from chase.sim.mechanics.holes import Holes

STREAK_TRAVEL = 70.0


class CurrentLook(FixtureLook[Current]):
    depth = -1
    is_wash = True

    def __init__(self, thing: Current, setting: Setting) -> None:
        super().__init__(thing, setting)
        self._floor = setting.floor(self.area)
        shapely.prepare(self._floor)
        push = math.hypot(thing.ax, thing.ay)
        self._way = np.array([thing.ax, thing.ay]) / (push or 1)
        self._rate = min(2.5, 0.35 + math.sqrt(push) / 22)  # streaks' lives a second
        chance = np.random.default_rng(thing.id)
        seeds = meshes.lattice(self._floor, 44, most=600) if push else np.empty((0, 2))
        self._seeds = seeds + chance.uniform(-18, 18, seeds.shape)
        self._phases = chance.random(len(seeds))

    def body(self, sketch: Sketch) -> None:
        # Its edge is soft, so that it is never taken for a solid.
        tint, core = light(named("#2a7dff"), 0.12), self._floor.buffer(-5, quad_segs=4)
        sketch.fill(core, tint)
        sketch.glow(core, 16, tint)

    def marks(self, sketch: Sketch) -> None:
        if self._way.any():
            places = meshes.lattice(self._floor.buffer(-12), 64).tolist() or [self.middle]
            for x, y in places:
                sketch.chevron((x, y), tuple(self._way), 6.5, 2, solid(mix(NIGHT, BLUE, 0.75)))

    def live(self, sketch: Sketch, now: Moment) -> None:
        if now.options.reduced_motion or now.options.quality == "low":
            return  # its chevrons still show the way
        step = 2 if now.options.quality == "medium" else 1
        ages = (self._phases[::step] + now.seconds * self._rate) % 1
        heads = self._seeds[::step] + (ages[:, None] - 0.4) * STREAK_TRAVEL * self._way
        strength = np.sin(ages * math.pi)[:, None]
        tails = heads - self._way * 34 * strength
        inside = shapely.contains_xy(self._floor, heads) & shapely.contains_xy(self._floor, tails)
        inks = strength[inside] * light(BLUE, 0.6)
        sketch.lines(tails[inside], heads[inside], 0.2, inks, tip=2.2)


class HoleLook(FixtureLook[Hole]):
    def body(self, sketch: Sketch) -> None:
        sketch.glow(self.area, 18, light(GOOD, 0.22))
        sketch.fill(self.area, solid(NIGHT))
        sketch.glow(self.area, -min(10, self.room * 0.7), light(GOOD, 0.3))
        sketch.outline(self.area, 2, solid(GOOD))

    def wanted(self, now: Moment) -> bool:
        return self.thing.id not in now.world.mechanic(Holes).filled

    def live(self, sketch: Sketch, now: Moment) -> None:
        if self.wanted(now):
            start, ink = now.drift * 0.06 + 0.07, solid(GOOD, 0.65)
            sketch.ring(self.middle, self.room + 8, 2, ink, sweep=0.45, start=start, dashes=4)
            sketch.disc(self.middle, 2, solid(GOOD))


class PocketLook(FixtureLook[Pocket]):
    def body(self, sketch: Sketch) -> None:
        sketch.glow(self.area, 20, light(VIOLET, 0.36))
        sketch.fill(self.area, solid((0, 0, 0.01)))
        sketch.glow(self.area, -min(18, self.room * 0.8), light(VIOLET, 0.4))
        sketch.outline(self.area, 2.6, solid(mix(VIOLET, WHITE, 0.3)))

    def wanted(self, now: Moment) -> bool:
        return self.setting.rules.terms.pots > 0

    def live(self, sketch: Sketch, now: Moment) -> None:
        # A whirl, quicker toward the middle.
        for share, pace in ((0.72, 0.1), (0.5, 0.17), (0.28, 0.3)):
            radius, start = min(60, self.room) * share, now.drift * pace + share
            ink = light(VIOLET, share * 0.85)
            sketch.ring(self.middle, radius, 1.8, ink, sweep=0.6, start=start, dashes=3)


class PadLook(FixtureLook[Pad]):
    is_wash = True

    def body(self, sketch: Sketch) -> None:
        floor = self.setting.floor(self.area)
        sketch.fill(floor, light(CREAM, 0.045))
        sketch.glow(floor, -14, light(CREAM, 0.1))
        sketch.dashed(floor, 2, solid(CREAM, 0.8))
        dots = meshes.lattice(floor.buffer(-9), 16)
        sketch.lines(dots, dots, 2, solid(CREAM, 0.25))
