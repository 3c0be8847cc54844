"""Walls, hazards, movers, bumpers and launchers."""

from functools import cached_property

import numpy as np
import shapely

from chase.level.level import Level
from chase.level.shapes import Box, Point
from chase.level.units import TICK_RATE
from chase.level.vocabulary import Bumper, Hazard, Launcher, Mover, Wall
from chase.render import meshes
from chase.render.ink import (
    AMBER,
    DANGER,
    FIRE,
    GREY,
    NIGHT,
    PINK,
    SAND,
    WHITE,
    light,
    mix,
    rgb,
    solid,
)
from chase.render.looks import motifs
from chase.render.looks.base import FixtureLook, Moment, Setting, area_of
from chase.render.sketch import Sketch
from chase.sim.mechanics.launchers import Launchers

WARNING_SECONDS = 1.0
AIM_EVERY = 5  # ticks


def bare_ground(level: Level, setting: Setting) -> Sketch:
    """All the walls and hazards that no tile pictures, merged so that they show no joins."""
    sketch = Sketch()
    if level.look.bare_hazards:
        motifs.spiked(sketch, shapely.union_all([area_of(s) for s in level.look.bare_hazards]))
    drawn = [w for w in level.rules.all(Wall) if w.id and not w.brittle]
    shapes = [*level.look.bare_walls, *(w.shape for w in drawn if w.id not in setting.pictured)]
    if shapes:
        area = shapely.union_all([area_of(shape) for shape in shapes])
        motifs.slab(sketch, area, rgb(setting.palette.wall), rgb(setting.palette.rim))
    return sketch


class WallLook(FixtureLook[Wall]):
    """Only a brittle one has anything to draw here."""

    depth = 3

    @cached_property
    def _cracked(self) -> Sketch:
        sketch = Sketch()
        motifs.slab(sketch, self.area, mix(NIGHT, SAND, 0.24), SAND)
        seeds = meshes.lattice(self.area.buffer(24), 24)
        seeds += np.random.default_rng(self.thing.id).uniform(-8, 8, seeds.shape)
        cracks = shapely.voronoi_polygons(shapely.multipoints(seeds), only_edges=True)
        motifs.trace(
            sketch,
            shapely.union_all(cracks).intersection(self.area),
            1.4,
            solid(mix(NIGHT, SAND, 0.8)),
        )
        return sketch

    def decals(self) -> list[Sketch]:
        return [self._cracked] if self.thing.brittle and not self.pictured else []

    def place(self, now: Moment) -> tuple[Point, float]:
        return (0, 0), 0 if self.thing.id in now.world.terrain.gone else 1

    def live(self, sketch: Sketch, now: Moment) -> None:
        if self.thing.brittle and not self.pictured and self.place(now)[1]:
            sketch.stick(self._cracked)


class HazardLook(FixtureLook[Hazard]):
    depth = 1

    def body(self, sketch: Sketch) -> None:
        motifs.spiked(sketch, self.area, urchin=self.thing.shape.circle is not None)


class MoverLook(FixtureLook[Mover]):
    depth = 4

    def __init__(self, thing: Mover, setting: Setting) -> None:
        super().__init__(thing, setting)
        paddle = mix(rgb(setting.palette.accent), WHITE, 0.6)
        self._color = DANGER if thing.deadly else paddle if thing.follow else AMBER

    def marks(self, sketch: Sketch) -> None:
        for route in self.setting.rules.routes:
            if self.setting.tracers.get(route.id) == self.thing.id:
                points = [*route.points, route.points[0]] if route.closed else route.points
                motifs.dotted(sketch, shapely.LineString(points), 11, 2.6, solid(self._color, 0.4))
                for end in () if route.closed else (points[0], points[-1]):
                    sketch.ring(end, 5, 1.6, solid(self._color, 0.55))

    @cached_property
    def _block(self) -> Sketch:
        sketch, color = Sketch(), self._color
        if self.thing.deadly:
            motifs.spiked(sketch, self.area, self.thing.shape.circle is not None, moves=True)
            return sketch
        motifs.slab(sketch, self.area, mix(NIGHT, color, 0.5 if self.thing.follow else 0.2), color)
        if self.thing.follow:
            # The lure's own sign, since that is what it follows.
            sketch.ring(self.middle, min(7, self.room - 3), 2, solid(WHITE))
        else:
            motifs.stripes(sketch, self.area.buffer(-9), 13, 3.5, solid(color, 0.45))
        return sketch

    def decals(self) -> list[Sketch]:
        return [] if self.pictured else [self._block]

    def place(self, now: Moment) -> tuple[Point, float]:
        return now.shift(self.thing), 1

    def extent(self, now: Moment) -> Box:
        (left, top, right, bottom), (x, y) = self.box, now.shift(self.thing)
        return left + x, top + y, right + x, bottom + y

    def live(self, sketch: Sketch, now: Moment) -> None:
        if not self.pictured:
            sketch.stick(self._block, now.shift(self.thing))


class BumperLook(FixtureLook[Bumper]):
    depth = 3

    def body(self, sketch: Sketch) -> None:
        motifs.slab(sketch, self.area, mix(NIGHT, PINK, 0.16), PINK)
        sketch.dashed(self.area.buffer(-min(8, self.room * 0.3)), 3, solid(PINK, 0.85), gap=12)
        sketch.disc(self.middle, self.room * 0.25, light(PINK, 0.6), blur=self.room * 0.5)
        sketch.disc(self.middle, min(10, self.room * 0.25), solid(mix(PINK, WHITE, 0.75)))

    @cached_property
    def _lit(self) -> Sketch:
        sketch = Sketch()
        sketch.fill(self.area, light(PINK, 0.6))
        sketch.glow(self.area, 20, light(PINK, 0.7))
        sketch.outline(self.area, 4, solid(WHITE))
        return sketch

    def decals(self) -> list[Sketch]:
        return [self._lit]

    def live(self, sketch: Sketch, now: Moment) -> None:
        if fresh := 1 - now.since(self.thing.id, 0.28):
            sketch.stick(self._lit, opacity=fresh * (0.25 if now.options.reduced_flashes else 1))


class LauncherLook(FixtureLook[Launcher]):
    depth = 3

    def __init__(self, thing: Launcher, setting: Setting) -> None:
        super().__init__(thing, setting)
        self._size = max(12.0, min(24.0, self.room))
        self._way: Point = (0, -1)
        self._aimed: tuple[int, Point | None] = -1, None

    def body(self, sketch: Sketch) -> None:
        sketch.fill(self.area, solid(mix(NIGHT, FIRE, 0.1), 0.9))
        sketch.neon(self.area, FIRE, 0.5)

    def marks(self, sketch: Sketch) -> None:
        if 0 < self.thing.range < 2000:
            # As dashes, since one ring would cost every pixel that it surrounds.
            reach = shapely.Point(self.thing.shape.centre).buffer(self.thing.range, quad_segs=48)
            sketch.dashed(reach, 1.4, solid(FIRE, 0.22), gap=19)

    def live(self, sketch: Sketch, now: Moment) -> None:
        (x, y), size = self.thing.shape.centre, self._size
        launchers = now.world.mechanic(Launchers)
        tube = next(tube for tube in launchers.tubes if tube.launcher.id == self.thing.id)
        # Finding the nearest of a shoal is dear, and a barrel need not turn on every frame.
        if self._aimed[0] != (beat := (now.world.tick + self.thing.id) // AIM_EVERY):
            self._aimed = beat, launchers.aim(tube)
        aim = None if tube.spent else self._aimed[1]
        dx, dy = self._way = aim or self._way
        wait = max(0, tube.due - now.world.tick) / TICK_RATE
        color = GREY if tube.spent else FIRE
        if not tube.spent:
            charge = 1 - min(1, wait / max(self.thing.every, self.thing.delay, 0.01))
            sketch.ring((x, y), size * 0.72, 3, solid(FIRE), sweep=charge)
        if aim and wait < WARNING_SECONDS:
            near = 1 - wait / WARNING_SECONDS
            sketch.disc((x, y), size * 0.4, light(DANGER, near), blur=size * 1.8)
            sketch.ring(
                (x, y), size * (2.6 - 1.4 * near), 2, solid(DANGER, near), sweep=0.6, dashes=4
            )
            for step in range(3):
                far = size + 18 + 13 * step
                ink = solid(DANGER, max(0, min(1, near * 3.5 - step)))
                sketch.chevron((x + dx * far, y + dy * far), (dx, dy), 6, 2.4, ink)
        if not self.pictured:
            reach = size * (0.7 + 0.5 * now.since(self.thing.id, 0.4))  # it recoils
            muzzle = x + dx * reach, y + dy * reach
            sketch.line((x, y), muzzle, size * 0.5 + 3, solid(NIGHT))
            sketch.line((x, y), muzzle, size * 0.5, solid(mix(color, WHITE, 0.35)), tip=size * 0.36)
            sketch.disc((x, y), size * 0.42, solid(mix(color, WHITE, 0.35)))
            sketch.disc((x, y), size * 0.2, solid(NIGHT))
