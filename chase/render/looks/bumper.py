"""A bumper: a studded slab that flashes as it kicks."""

from functools import cached_property

from chase.level.vocabulary import Bumper
from chase.render.ink import (
    NIGHT,
    WHITE,
    light,
    mix,
    named,
    solid,
)
from chase.render.looks import motifs
from chase.render.looks.base import Burst, FixtureLook, FrameState
from chase.render.sketch import Sketch


class BumperLook(FixtureLook[Bumper]):
    colors = (named("#ff7ad9"),)
    bursts = {"kicked": Burst(colors[0], 8, 38)}
    depth = 3

    def body(self, sketch: Sketch) -> None:
        motifs.slab(sketch, self.area, mix(NIGHT, self.color, 0.16), self.color)
        sketch.dashed(
            self.area.buffer(-min(8, self.room * 0.3)), 3, solid(self.color, 0.85), gap=12
        )
        sketch.disc(self.middle, self.room * 0.25, light(self.color, 0.6), blur=self.room * 0.5)
        sketch.disc(self.middle, min(10, self.room * 0.25), solid(mix(self.color, WHITE, 0.75)))

    @cached_property
    def _lit(self) -> Sketch:
        sketch = Sketch()
        sketch.fill(self.area, light(self.color, 0.6))
        sketch.glow(self.area, 20, light(self.color, 0.7))
        sketch.outline(self.area, 4, solid(WHITE))
        return sketch

    def decals(self) -> list[Sketch]:
        return [self._lit]

    def live(self, sketch: Sketch, now: FrameState) -> None:
        if fresh := 1 - now.since("kicked", self.thing.id, 0.28):
            sketch.stick(self._lit, opacity=fresh * (0.25 if now.options.reduced_flashes else 1))
