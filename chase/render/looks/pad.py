"""A pad: a dotted mat with a dashed edge."""

from chase.level.vocabulary import Pad
from chase.render import meshes
from chase.render.ink import DANGER, WHITE, light, named, solid
from chase.render.looks.base import Burst, FixtureLook
from chase.render.sketch import Sketch


class PadLook(FixtureLook[Pad]):
    colors = (named("#f2e2b0"),)
    bursts = {"fired": Burst(WHITE, 6, 42), "misfired": Burst(DANGER, 0, 28)}
    is_wash = True

    def body(self, sketch: Sketch) -> None:
        sketch.fill(self.floor, light(self.color, 0.045))
        sketch.glow(self.floor, -14, light(self.color, 0.1))
        sketch.dashed(self.floor, 2, solid(self.color, 0.8))
        dots = meshes.lattice(self.floor.buffer(-9), 16)
        sketch.lines(dots, dots, 2, solid(self.color, 0.25))
