"""All of a level's fixtures: the parts that are drawn once, and those drawn on each frame.

This is the one place where a look is moved, turned or hidden, as the terrain says.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from chase.level.shapes import Box, Point
from chase.render.layers import AnimatedRegions
from chase.render.looks import LOOKS
from chase.render.looks.base import FixtureLook, FrameState, LevelContext
from chase.render.sketch import Sketch, SketchParts, overlap
from chase.sim.pose import Pose
from chase.tiled.affine import box_round

RAISED = 3  # the depth from which a look is a solid
MOST_HIDDEN = 0.4  # of a wash; a twinkling tile is not worth redrawing a screenful for
REACH = 90  # px; no live part is further than this outside its look's box

Placement = tuple[Pose | None, float]  # and its opacity
AS_DRAWN: Placement = None, 1.0


def _meet(one: Box, other: Box) -> bool:
    return one[2] > other[0] and one[3] > other[1] and one[0] < other[2] and one[1] < other[3]


class FixtureLayer:
    def __init__(self, context: LevelContext, animated: AnimatedRegions) -> None:
        looks = [LOOKS[type(one)](one, context) for one in context.fixtures.values()]
        self.looks: list[FixtureLook[Any]] = sorted(looks, key=lambda look: look.depth)
        self.decals = [drawing for look in self.looks for drawing in look.decals()]
        self._loose: dict[FixtureLook[Any], Sketch] = {}  # those that may move or go
        marks = Sketch()
        bodies: list[tuple[Sketch, int, bool, bool]] = []
        classes = [look for look in LOOKS.values() if issubclass(look, FixtureLook)]
        for cls in sorted(classes, key=lambda cls: cls.depth):
            cls.merged(merged := Sketch(), context)
            bodies.append((merged, RAISED, False, True))
        for look in self.looks:
            look.trace(marks)
            body = Sketch()
            if not look.pictured:
                look.body(body)
            if look.still:
                look.marks(marks)
                bodies.append((body, look.depth, look.is_wash, look.is_opaque))
            else:
                look.marks(body)
                look.box = box_round(
                    _corners(look.box) + _corners(SketchParts(body).box or look.box)
                )
                self._loose[look] = body
                self.decals.append(body)
        self._keep(bodies, SketchParts(marks), animated)

    def _keep(
        self,
        bodies: list[tuple[Sketch, int, bool, bool]],
        marks: SketchParts,
        animated: AnimatedRegions,
    ) -> None:
        """Sort the still parts into those that are drawn once, and those over animated scenery."""
        # Strokes lie over all the areas of a sketch, so solids get a sketch of their own.
        still = Sketch(), Sketch()
        self._redrawn: list[tuple[Sketch, Box, bool]] = []  # with whether each is raised
        self.patched: tuple[list[Sketch], ...] = [], []  # drawn once, and again in patches
        # A body's parts overlap, so they stay together. Marks are sparse, and can be parted.
        for body, depth, is_wash, is_opaque in bodies:
            pieces = SketchParts(body)
            if not (box := pieces.box):
                continue
            if is_wash:
                covered = animated.share(np.array([box[:2]]), np.array([box[2:]]))[0] > MOST_HIDDEN
            else:
                covered = animated.share(pieces.low, pieces.high).any()
            if covered and is_opaque:
                self.patched[depth >= RAISED].append(body)
            if covered and not is_opaque:
                self._redrawn.append((body, box, depth >= RAISED))
                self.decals.append(body)
            else:
                still[depth >= RAISED].add(body)
        hidden = animated.share(marks.low, marks.high) > 0
        for _, box, is_raised in self._redrawn:
            if not is_raised:
                hidden |= overlap(marks.low, marks.high, box)
        still[0].add(marks.pick(~hidden))
        self._redrawn_marks = marks.pick(hidden)
        self.still = [SketchParts(sketch) for sketch in still]

    def redrawn(self, view: Box) -> tuple[Sketch, Sketch]:
        """Still parts that animated scenery would hide: the floor's, and those that stand on it."""
        floor, raised = Sketch(), Sketch()
        for body, box, is_raised in self._redrawn:
            if _meet(box, view):
                (raised if is_raised else floor).stick(body)
        floor.add(self._redrawn_marks)
        return floor, raised

    def place(self, now: FrameState) -> None:
        """Call once a frame, before drawing."""
        self._placements: dict[FixtureLook[Any], Placement] = {}
        for look in self._loose:
            thing = look.thing
            gone = thing.id in now.world.terrain.gone
            opacity = 1 - now.since("gone", thing.id, look.fade_seconds) if gone else 1.0
            self._placements[look] = now.pose(thing), 0.0 if look.is_spent(now) else opacity

    def placements(self) -> Iterator[tuple[int, Pose | None, float]]:
        """Each one's id, pose and opacity."""
        return ((look.thing.id, *self._placements.get(look, AS_DRAWN)) for look in self.looks)

    def live(self, now: FrameState, view: Box, floor: Sketch, raised: Sketch, top: Sketch) -> None:
        """Add each one's state, and all of any that is not still. `top` is over the bodies."""
        near = view[0] - REACH, view[1] - REACH, view[2] + REACH, view[3] + REACH
        for look in self.looks:
            own = top if look.pictured else raised if look.depth >= RAISED else floor
            state = top if look.over_bodies else own
            if look not in self._loose:
                if _meet(look.box, near):
                    look.live(state, now)
                continue
            (pose, opacity), box = self._placements[look], look.box
            if pose:
                box = box_round([pose.to_map(*corner) for corner in _corners(box)])
            if opacity and _meet(box, near):
                own.stick(self._loose[look], pose, opacity)
                look.live(drawn := Sketch(), now)
                state.add(drawn, pose, opacity)

    def goals(self, now: FrameState) -> list[Point]:
        return [now.world.terrain.centre(look.thing) for look in self.looks if look.wanted(now)]

    def threats(self, now: FrameState) -> list[Point]:
        present = (look for look in self._loose if look.threatens and self._placements[look][1])
        return [now.world.terrain.centre(look.thing) for look in present]


def _corners(box: Box) -> list[Point]:
    return [(x, y) for x in box[::2] for y in box[1::2]]
