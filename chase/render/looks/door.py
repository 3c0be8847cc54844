"""A door: a striped slab, in a dashed frame that stays when it opens."""

from chase.level.vocabulary import Door
from chase.render.ink import GOLD, GOOD, NIGHT, mix, solid
from chase.render.looks import motifs
from chase.render.looks.base import Burst, FixtureLook, LevelContext
from chase.render.sketch import Sketch


class DoorLook(FixtureLook[Door]):
    bursts = {"opened": Burst(GOOD, 14, 70), "closed": None}
    depth = 3

    def __init__(self, thing: Door, context: LevelContext) -> None:
        super().__init__(thing, context)
        heard = (circuit for _, circuit in context.circuits.heard_by(thing))
        circuit = context.circuits.of_door.get(thing.id) or next(heard, None)
        self.color = self.own_color or (circuit.color if circuit else GOLD)

    def trace(self, sketch: Sketch) -> None:
        if self.thing.fixed:
            sketch.dashed(self.area.buffer(-1), 1.5, solid(self.color, 0.4), gap=10)

    def body(self, sketch: Sketch) -> None:
        if self.tags:
            motifs.sieve(sketch, self.floor, self.color, self.tags)
        else:
            motifs.slab(sketch, self.floor, mix(NIGHT, self.color, 0.16), self.color)
        motifs.stripes(sketch, self.floor.buffer(-2), 9, 1.5, solid(self.color, 0.55))
