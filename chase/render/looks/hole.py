"""A hole: a lit well, ringed while it waits for a ball."""

from chase.level.vocabulary import Hole
from chase.render.ink import GOOD, NIGHT, light, solid
from chase.render.looks.base import Burst, FixtureLook, FrameState
from chase.render.sketch import Sketch
from chase.sim.mechanics.holes import Holes


class HoleLook(FixtureLook[Hole]):
    colors = (GOOD,)
    bursts = {"locked": Burst(GOOD, 28, 100, flash=True, shake=0.3)}

    def body(self, sketch: Sketch) -> None:
        sketch.glow(self.area, 18, light(self.color, 0.22))
        sketch.fill(self.area, solid(NIGHT))
        sketch.glow(self.area, -min(10, self.room * 0.7), light(self.color, 0.3))
        sketch.outline(self.area, 2, solid(self.color))

    def wanted(self, now: FrameState) -> bool:
        return self.thing.id not in now.world.mechanic(Holes).filled

    def live(self, sketch: Sketch, now: FrameState) -> None:
        if self.wanted(now):
            start, ink = now.drift * 0.06 + 0.07, solid(self.color, 0.65)
            sketch.ring(self.middle, self.room + 8, 2, ink, sweep=0.45, start=start, dashes=4)
            sketch.disc(self.middle, 2, solid(self.color))
