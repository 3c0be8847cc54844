"""A door: a striped slab, in a dashed frame that stays when it opens."""

from chase.level.vocabulary import Door
from chase.render.ink import GOLD, GOOD, NIGHT, Rgb, mix, named, solid
from chase.render.looks import motifs
from chase.render.looks.base import Burst, FixtureLook, LevelContext
from chase.render.sketch import Sketch

CIRCUITS = tuple(map(named, ("#c4f25c", "#6cc4ff", "#ffc9f0", "#fff1a8")))


def circuit(context: LevelContext, door: int) -> tuple[str, Rgb]:
    """A door and its switches share a letter and a colour."""
    if (number := context.link_numbers.get(door)) is None:
        return "", GOLD
    colors = context.colors(Door, CIRCUITS)
    return chr(ord("A") + number % 26), colors[number % len(colors)]


class DoorLook(FixtureLook[Door]):
    bursts = {"opened": Burst(GOOD, 14, 70), "closed": None}
    depth = 3

    def __init__(self, thing: Door, context: LevelContext) -> None:
        super().__init__(thing, context)
        self._letter, self.color = circuit(context, thing.id)

    def trace(self, sketch: Sketch) -> None:
        if self.thing.fixed:
            sketch.dashed(self.area.buffer(-1), 1.5, solid(self.color, 0.4), gap=10)

    def body(self, sketch: Sketch) -> None:
        motifs.slab(sketch, self.floor, mix(NIGHT, self.color, 0.16), self.color)
        motifs.stripes(sketch, self.floor.buffer(-2), 9, 1.5, solid(self.color, 0.55))

    def marks(self, sketch: Sketch) -> None:
        if self._letter:
            motifs.badge(sketch, self.middle, self._letter, self.color, lit=False)
