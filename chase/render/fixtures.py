"""All of a level's fixtures: the parts that are drawn once, and those drawn on each frame."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from chase.level.level import Level
from chase.level.shapes import Box, Point
from chase.level.vocabulary import Fixture
from chase.render.layers import Shares, overlap
from chase.render.looks import LOOKS
from chase.render.looks.base import FixtureLook, Moment, Setting
from chase.render.looks.solids import bare_ground
from chase.render.meshes import Floats
from chase.render.pieces import Pieces
from chase.render.sketch import Sketch

RAISED = 3  # the depth from which a look is a solid
MOST_HIDDEN = 0.4  # of a wash; a twinkling tile is not worth redrawing a screenful for
REACH = 90  # px; no look draws further than this outside its box


def _nowhere(low: Floats, high: Floats) -> Shares:
    return np.zeros(len(low))


def _meet(one: Box, other: Box) -> bool:
    return one[2] > other[0] and one[3] > other[1] and one[0] < other[2] and one[1] < other[3]


class Fixtures:
    def __init__(self, level: Level, restless: Callable[[Floats, Floats], Shares] | None) -> None:
        """`restless` tells how much of each box moving scenery would hide, if drawn only once."""
        restless, setting = restless or _nowhere, Setting(level)
        looks = [LOOKS[type(one)](one, setting) for one in level.rules.all(Fixture) if one.id]
        self.looks: list[FixtureLook[Any]] = sorted(looks, key=lambda look: look.depth)
        # Strokes lie over all the areas of a sketch, so solids get a sketch of their own.
        still = Sketch(), Sketch()
        self.decals = [drawing for look in self.looks for drawing in look.decals()]
        self._redrawn: list[tuple[Sketch, Box, bool]] = []  # with whether each is raised
        bodies, marks = [(bare_ground(level, setting), RAISED, False)], Sketch()
        for look in self.looks:
            look.marks(marks)
            if not look.pictured:
                look.body(body := Sketch())
                bodies.append((body, look.depth, look.is_wash))
        # A body's parts overlap, so they stay together. Marks are sparse, and can be parted.
        for body, depth, is_wash in bodies:
            pieces = Pieces(body)
            if not (box := pieces.box):
                continue
            if is_wash:
                moving = restless(np.array([box[:2]]), np.array([box[2:]]))[0] > MOST_HIDDEN
            else:
                moving = restless(pieces.low, pieces.high).any()
            if moving:
                self._redrawn.append((body, box, depth >= RAISED))
                self.decals.append(body)
            else:
                still[depth >= RAISED].add(body)
        pieces = Pieces(marks)
        hidden = restless(pieces.low, pieces.high) > 0
        for _, box, is_raised in self._redrawn:
            if not is_raised:
                hidden |= overlap(pieces.low, pieces.high, box)
        still[0].add(pieces.pick(~hidden))
        self._redrawn_marks = pieces.pick(hidden)
        self.still = [Pieces(sketch) for sketch in still]

    def redrawn(self, view: Box) -> tuple[Sketch, Sketch]:
        """Still parts that moving scenery would hide: the floor's, and those that stand on it."""
        floor, raised = Sketch(), Sketch()
        for body, box, is_raised in self._redrawn:
            if _meet(box, view):
                (raised if is_raised else floor).stick(body)
        floor.add(self._redrawn_marks)
        return floor, raised

    def live(self, now: Moment, view: Box, floor: Sketch, raised: Sketch, top: Sketch) -> None:
        """Add each one's state. `top` is shown over the bodies."""
        near = view[0] - REACH, view[1] - REACH, view[2] + REACH, view[3] + REACH
        for look in self.looks:
            if _meet(look.extent(now), near):
                sketch = raised if look.depth >= RAISED else floor
                look.live(top if look.over_bodies or look.pictured else sketch, now)

    def goals(self, now: Moment) -> Iterator[Point]:
        return (look.thing.shape.centre for look in self.looks if look.wanted(now))
