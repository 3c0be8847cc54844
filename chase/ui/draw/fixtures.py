"""All of a level's fixtures: the parts that are drawn once, and those drawn on each frame."""

from collections.abc import Callable, Iterator
from typing import Any

from chase.level.level import Level
from chase.level.shapes import Box, Point
from chase.level.vocabulary import Fixture
from chase.ui.draw.looks import LOOKS
from chase.ui.draw.looks.base import FixtureLook, Moment, Setting
from chase.ui.draw.looks.solids import bare_ground
from chase.ui.draw.sketch import Sketch

RAISED = 3  # the depth from which a look is a solid
REACH = 90  # px; no look draws further than this outside its box


class Fixtures:
    def __init__(self, level: Level, is_restless: Callable[[Box], bool] | None) -> None:
        """`is_restless` tells where moving scenery would hide what was drawn once."""
        is_restless = is_restless or (lambda _: False)
        setting = Setting(level)
        looks = [LOOKS[type(one)](one, setting) for one in level.rules.all(Fixture) if one.id]
        self.looks: list[FixtureLook[Any]] = sorted(looks, key=lambda look: look.depth)
        # Strokes lie over all the areas of a sketch, so solids get a sketch of their own.
        self.still = floor, raised = Sketch(), Sketch()
        self._redrawn: dict[int, Sketch] = {}
        self._ground = bare_ground(level, setting)
        if not is_restless(self._ground.box()):
            raised.add(self._ground)
            self._ground = Sketch()
        for look in self.looks:
            look.rehearse()
            own = Sketch()
            if not look.pictured:
                look.body(own)
            if is_restless(look.thing.shape.box):
                self._redrawn[look.thing.id] = own
            else:
                (raised if look.depth >= RAISED else floor).add(own)
            marks = Sketch()
            look.marks(marks)
            if is_restless(marks.box()):
                self._redrawn.setdefault(look.thing.id, Sketch()).add(marks)
            else:
                floor.add(marks)

    def live(self, now: Moment, view: Box) -> tuple[Sketch, Sketch, Sketch]:
        """The floor, what stands on it, and what is shown over the bodies."""
        floor, raised, top = Sketch(), Sketch(), Sketch()
        raised.add(self._ground)
        near = view[0] - REACH, view[1] - REACH, view[2] + REACH, view[3] + REACH
        for look in self.looks:
            sketch, box = raised if look.depth >= RAISED else floor, look.extent(now)
            if redrawn := self._redrawn.get(look.thing.id):
                sketch.add(redrawn)
            if box[2] > near[0] and box[3] > near[1] and box[0] < near[2] and box[1] < near[3]:
                look.live(top if look.over_bodies or look.pictured else sketch, now)
        return floor, raised, top

    def goals(self, now: Moment) -> Iterator[Point]:
        return (look.thing.shape.centre for look in self.looks if look.wanted(now))
