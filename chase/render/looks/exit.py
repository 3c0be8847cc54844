"""An exit: padlocked until it opens, and then lit, with a count of the fish that it needs."""

import math
from functools import cached_property

from chase.level.vocabulary import (
    Exit,
)
from chase.render.ink import (
    GOOD,
    GREY,
    NIGHT,
    WHITE,
    light,
    mix,
    solid,
)
from chase.render.looks import motifs
from chase.render.looks.base import (
    Burst,
    FixtureLook,
    FrameState,
)
from chase.render.sketch import Sketch
from chase.sim.mechanics.exits import Exits


class ExitLook(FixtureLook[Exit]):
    colors = (GOOD,)
    bursts = {"delivered": Burst(GOOD, 3, 22)}

    @cached_property
    def _closed(self) -> Sketch:
        sketch = Sketch()
        if not self.pictured:
            sketch.fill(self.floor, solid(NIGHT, 0.35))
        sketch.dashed(self.floor, 2, solid(mix(GREY, self.color, 0.4), 0.8))
        return sketch

    @cached_property
    def _open(self) -> Sketch:
        sketch = Sketch()
        if not self.pictured:
            sketch.fill(self.floor, light(self.color, 0.1))
            sketch.neon(self.floor, self.color, 1.5)
        return sketch

    def decals(self) -> list[Sketch]:
        return [self._closed, self._open]

    def wanted(self, now: FrameState) -> bool:
        exits = now.world.mechanic(Exits)
        return exits.open and exits.reached[self.thing.id] < max(1, self.thing.needs)

    def live(self, sketch: Sketch, now: FrameState) -> None:
        (x, y), size, needs = self.middle, min(44.0, self.room), self.thing.needs
        if not now.world.mechanic(Exits).open:
            sketch.stick(self._closed)
            motifs.padlock(sketch, (x, y - 3 - 7 * bool(needs)), min(15, size * 0.6), solid(GREY))
            if needs:
                sketch.label(str(needs), (x, y + 18), 14, solid(GREY))
            return
        sketch.stick(self._open)
        bright = solid(mix(self.color, WHITE, 0.7))
        if needs:
            have, size = now.world.mechanic(Exits).reached[self.thing.id], max(26, size * 0.8)
            sketch.ring((x, y), size, 4, solid(self.color, 0.2))
            sketch.ring((x, y), size, 4, bright, sweep=min(1, have / needs))
            if have < needs:
                sketch.label(str(needs - have), (x, y), size * 0.66, bright)
            else:
                motifs.tick(sketch, (x, y), size * 0.5, bright)
            return
        for wave in range(3):
            age = (now.drift * 0.55 + wave / 3 + 0.1) % 1
            ink = light(self.color, 0.9 * math.sin(math.pi * age))
            sketch.polygon((x, y), size * (0.9 - 0.7 * age), 4, 2, ink)
        sketch.disc((x, y), 2, light(self.color), blur=size * 0.8)
        sketch.disc((x, y), 3.5, bright)
