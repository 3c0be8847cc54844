"""A launcher: a turret that charges, and warns of its aim before it fires."""

import shapely

from chase.level.shapes import Point
from chase.level.units import TICK_RATE
from chase.level.vocabulary import Launcher
from chase.render.ink import DANGER, FIRE, GREY, NIGHT, WHITE, light, mix, solid
from chase.render.looks.base import Burst, FixtureLook, FrameState, LevelContext
from chase.render.sketch import Sketch
from chase.sim.mechanics.launchers import Launchers

WARNING_SECONDS = 1.0
AIM_EVERY = 5  # ticks


class LauncherLook(FixtureLook[Launcher]):
    colors = (FIRE,)
    bursts = {"launched": Burst(FIRE, 10, 44)}
    depth = 3

    def __init__(self, thing: Launcher, context: LevelContext) -> None:
        super().__init__(thing, context)
        self._size = max(12.0, min(24.0, self.room))
        self._way: Point = (0, -1)
        self._aimed: tuple[int, Point | None] = -1, None

    def body(self, sketch: Sketch) -> None:
        sketch.fill(self.area, solid(mix(NIGHT, self.color, 0.1), 0.9))
        sketch.neon(self.area, self.color, 0.5)

    def marks(self, sketch: Sketch) -> None:
        if 0 < self.thing.range < 2000:
            # As dashes, since one ring would cost every pixel that it surrounds.
            reach = shapely.Point(self.thing.shape.centre).buffer(self.thing.range, quad_segs=48)
            sketch.dashed(reach, 1.4, solid(self.color, 0.22), gap=19)

    def live(self, sketch: Sketch, now: FrameState) -> None:
        (x, y), size = self.thing.shape.centre, self._size
        launchers = now.world.mechanic(Launchers)
        tube = launchers.by_id[self.thing.id]
        # Finding the nearest of a shoal is dear, and a barrel need not turn on every frame.
        if self._aimed[0] != (beat := (now.world.tick + self.thing.id) // AIM_EVERY):
            self._aimed = beat, launchers.aim(tube)
        aim = None if tube.spent else self._aimed[1]
        dx, dy = self._way = aim or self._way
        if pose := now.pose(self.thing):  # it aims across the map, however it is turned
            dx, dy = pose._replace(sin=-pose.sin).turned(dx, dy)
        wait = max(0, tube.due - now.world.tick) / TICK_RATE
        color = GREY if tube.spent else self.color
        if not tube.spent:
            charge = 1 - min(1, wait / max(self.thing.every, self.thing.delay, 0.01))
            sketch.ring((x, y), size * 0.72, 3, solid(self.color), sweep=charge)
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
            reach = size * (0.7 + 0.5 * now.since("launched", self.thing.id, 0.4))  # it recoils
            muzzle = x + dx * reach, y + dy * reach
            sketch.line((x, y), muzzle, size * 0.5 + 3, solid(NIGHT))
            sketch.line((x, y), muzzle, size * 0.5, solid(mix(color, WHITE, 0.35)), tip=size * 0.36)
            sketch.disc((x, y), size * 0.42, solid(mix(color, WHITE, 0.35)))
            sketch.disc((x, y), size * 0.2, solid(NIGHT))
