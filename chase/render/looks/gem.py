"""A gem: a cut stone that glints until it is taken."""

import math

import shapely

from chase.level.shapes import Point
from chase.level.vocabulary import Gem
from chase.render.ink import NIGHT, WHITE, light, mix, named, solid
from chase.render.looks.base import Burst, FixtureLook, FrameState, LevelContext
from chase.render.sketch import Sketch
from chase.sim.mechanics.gems import Gems

COLOR = named("#8fd4ff")
CUT = (-0.55, -0.72), (0.55, -0.72), (1, -0.2), (0, 1), (-1, -0.2)
# Each with its shade, from dark at -1 to white at 1.
FACETS = (
    (((-0.55, -0.72), (-0.38, -0.2), (-1, -0.2)), 0.45),
    (((-0.55, -0.72), (0, -0.72), (-0.38, -0.2)), 0.1),
    (((0, -0.72), (0.38, -0.2), (-0.38, -0.2)), 0.7),
    (((0, -0.72), (0.55, -0.72), (0.38, -0.2)), -0.1),
    (((0.55, -0.72), (1, -0.2), (0.38, -0.2)), 0.25),
    (((-1, -0.2), (-0.38, -0.2), (0, 1)), -0.2),
    (((-0.38, -0.2), (0.38, -0.2), (0, 1)), 0.12),
    (((0.38, -0.2), (1, -0.2), (0, 1)), -0.5),
)


class GemLook(FixtureLook[Gem]):
    colors = (COLOR,)
    bursts = {"gem": Burst(COLOR, 34, 100, flash=True)}
    depth = 2

    def __init__(self, thing: Gem, context: LevelContext) -> None:
        super().__init__(thing, context)
        self.still = False
        self._size = max(10.0, min(40.0, self.room * 1.1))

    @property
    def fade_seconds(self) -> float:
        return 0.0

    def is_spent(self, now: FrameState) -> bool:
        return self.thing.id in now.world.mechanic(Gems).taken

    def _scaled(self, corners: tuple[Point, ...]) -> shapely.Polygon:
        (x, y), size = self.middle, self._size
        return shapely.Polygon([(x + a * size, y + b * size) for a, b in corners])

    def body(self, sketch: Sketch) -> None:
        stone = self._scaled(CUT)
        sketch.glow(stone, 22, light(self.color, 0.4))
        for corners, shade in FACETS:
            color = mix(self.color, WHITE if shade > 0 else NIGHT, abs(shade))
            sketch.fill(self._scaled(corners), solid(color))
        sketch.outline(stone, 1.4, solid(mix(self.color, WHITE, 0.6)))

    def wanted(self, now: FrameState) -> bool:
        return self.context.rules.terms.all_gems and not self.is_spent(now)

    def live(self, sketch: Sketch, now: FrameState) -> None:
        glint = math.sin(now.drift * 2.2 + self.thing.id) * 3 - 2
        if glint > 0:
            (x, y), size = self.middle, self._size
            x, y, reach = x + size * 0.55, y - size * 0.72, size * 0.7 * glint
            for dx, dy in (reach, 0), (-reach, 0), (0, reach), (0, -reach):
                sketch.line((x, y), (x + dx, y + dy), 2.4, light(WHITE, glint), tip=0.2)
