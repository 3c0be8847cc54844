"""A pocket: a dark whirl."""

from chase.level.vocabulary import Pocket
from chase.render.ink import WHITE, light, mix, named, solid
from chase.render.looks.base import Burst, FixtureLook, FrameState
from chase.render.sketch import Sketch


class PocketLook(FixtureLook[Pocket]):
    colors = (named("#a99bff"),)
    bursts = {"potted": Burst(named("#b9adff"), 26, 84, flash=True, shake=0.25)}

    def body(self, sketch: Sketch) -> None:
        sketch.glow(self.area, 20, light(self.color, 0.36))
        sketch.fill(self.area, solid((0, 0, 0.01)))
        sketch.glow(self.area, -min(18, self.room * 0.8), light(self.color, 0.4))
        sketch.outline(self.area, 2.6, solid(mix(self.color, WHITE, 0.3)))

    def wanted(self, now: FrameState) -> bool:
        return self.context.rules.terms.pots > 0

    def live(self, sketch: Sketch, now: FrameState) -> None:
        # A whirl, quicker toward the middle.
        for share, pace in ((0.72, 0.1), (0.5, 0.17), (0.28, 0.3)):
            radius, start = min(60, self.room) * share, now.drift * pace + share
            ink = light(self.color, share * 0.85)
            sketch.ring(self.middle, radius, 1.8, ink, sweep=0.6, start=start, dashes=3)
