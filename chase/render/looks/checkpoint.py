"""A checkpoint: a flag, filled in once it is passed."""

from chase.level.vocabulary import Checkpoint
from chase.render.ink import GOOD, WHITE, light, solid
from chase.render.looks.base import Burst, FixtureLook, FrameState
from chase.render.sketch import Sketch
from chase.sim.mechanics.checkpoints import Checkpoints


class CheckpointLook(FixtureLook[Checkpoint]):
    bursts = {"split": Burst(GOOD, 16, 70), "returned": Burst(WHITE, 14, 70)}
    is_wash = True

    def body(self, sketch: Sketch) -> None:
        sketch.fill(self.floor, light(self.color, 0.03))
        sketch.dashed(self.floor, 1.5, solid(self.color, 0.35), gap=12)

    def live(self, sketch: Sketch, now: FrameState) -> None:
        x, y = self.middle
        passed = self.thing.id in now.world.mechanic(Checkpoints).passed
        ink = solid(GOOD) if passed else solid(self.color, 0.75)
        top = y - 15
        sketch.line((x - 7, y - 15), (x - 7, y + 15), 2, ink)
        sketch.path([(x - 7, top), (x + 11, top + 6.5), (x - 7, top + 13)], 2, ink)
        if passed:  # the flag is filled in
            sketch.line((x - 3, top + 6.5), (x + 9, top + 6.5), 9, ink, tip=2)
