"""All of a level's fixtures: the parts that are drawn once, and those drawn on each frame.

This is the one place where a look is moved, turned or hidden, as the terrain says.
"""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from chase.level.shapes import Box, Point
from chase.level.vocabulary import Fixture
from chase.render.ink import GREY, NIGHT, WHITE, mix, solid
from chase.render.layers import AnimatedRegions
from chase.render.looks import LOOKS
from chase.render.looks.badges import Badges
from chase.render.looks.base import FixtureLook, FrameState, LevelContext
from chase.render.sketch import Sketch, SketchParts, overlap
from chase.sim.mechanics.doors import Doors
from chase.sim.mechanics.presence import Presence
from chase.sim.pose import Pose
from chase.tiled.affine import box_round

RAISED = 3  # the depth from which a look is a solid
RIDING = 10  # added to the depth of a rider
FAINT = 0.3  # the outline of what is absent
WAITING = 0.95  # the warning of a solid that waits for room
MOST_HIDDEN = 0.4  # of a wash; a twinkling tile is not worth redrawing a screenful for
REACH = 90  # px; no live part is further than this outside its look's box

Placement = tuple[Pose | None, float]  # and its opacity
AS_DRAWN: Placement = None, 1.0


def _meet(one: Box, other: Box) -> bool:
    return one[2] > other[0] and one[3] > other[1] and one[0] < other[2] and one[1] < other[3]


class FixtureLayer:
    def __init__(self, context: LevelContext, animated: AnimatedRegions) -> None:
        fixtures = filter(_has_own_look, context.rules.all(Fixture))
        looks = [LOOKS[type(one)](one, context) for one in fixtures]
        self.looks: list[FixtureLook[Any]] = sorted(looks, key=_depth)
        self._badges: dict[FixtureLook[Any], Badges] = {}
        self._outlines: dict[FixtureLook[Any], Sketch] = {}
        # A tile object is drawn just under the bodies, and a hunter would hide what rides it.
        self._on_top = {
            look
            for look in self.looks
            if (look.pictured and look.thing.id)
            or (look.thing.rides and look.thing.rides not in context.fixtures and not look.is_wash)
        }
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
            body, badges = Sketch(), Badges(look)
            if badges.any:
                self._badges[look] = badges
            if not look.pictured:
                look.body(body)
            if not _is_bare(look):
                look.marks(marks if look.still else body)
                badges.marks(body)
            if look.still:
                bodies.append((body, look.depth, look.is_wash, look.is_opaque and not look.tags))
            else:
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

    def place(self, now: FrameState, view: Box) -> None:
        """Call once a frame, before drawing."""
        self._placements: dict[FixtureLook[Any], Placement] = {}
        for look in self._loose:
            thing = look.thing
            gone = thing.id in now.world.terrain.gone
            opacity = 1 - now.since("gone", thing.id, look.fade_seconds) if gone else 1.0
            shows = thing.rides or _meet(look.box, view)
            if shows and thing.when and not thing.moves and (warning := _warning(thing, now)):
                # What is still there never looks gone, and what is coming never looks there.
                pulse = _pulse(warning, now)
                opacity = max(opacity, (0.12 + 0.3 * warning) * pulse) if gone else 1 - 0.4 * pulse
            self._placements[look] = now.pose(thing), 0.0 if look.is_spent(now) else opacity

    def placements(self) -> Iterator[tuple[int, Pose | None, float]]:
        """Each one's id, pose and opacity."""
        return ((look.thing.id, *self._placements.get(look, AS_DRAWN)) for look in self.looks)

    def live(self, now: FrameState, view: Box, floor: Sketch, raised: Sketch, top: Sketch) -> None:
        """Add each one's state, and all of any that is not still. `top` is over the bodies."""
        near = view[0] - REACH, view[1] - REACH, view[2] + REACH, view[3] + REACH
        for look in self.looks:
            thing = look.thing
            own = top if look in self._on_top else raised if _depth(look) >= RAISED else floor
            state = top if look.over_bodies else own
            if look not in self._loose:
                if _meet(look.box, near):
                    self._state(look, state, now)
                continue
            (pose, opacity), box = self._placements[look], look.box
            if pose:
                box = box_round([pose.to_map(*corner) for corner in _corners(box)])
            if not _meet(box, near):
                continue
            if thing.when and (pose or thing.fixed) and not look.is_spent(now):
                self._foretell(look, own, pose, now)
            if opacity:
                if pose and thing.rides:
                    _strut(floor, look, pose, opacity)
                own.stick(self._loose[look], pose, opacity)
                self._state(look, drawn := Sketch(), now)
                state.add(drawn, pose, opacity)

    def _state(self, look: FixtureLook[Any], sketch: Sketch, now: FrameState) -> None:
        if not _is_bare(look):
            look.live(sketch, now)
            if look in self._badges:
                self._badges[look].live(sketch, now)

    def _foretell(
        self, look: FixtureLook[Any], sketch: Sketch, pose: Pose | None, now: FrameState
    ) -> None:
        """Its outline: faint while it may come, and bright as a signal changes it."""
        thing = look.thing
        warning, is_out = _warning(thing, now), now.world.terrain.reasons(thing) == {"signal"}
        faint = FAINT * (is_out and now.outlook.may_come(thing.when))
        strength = max(faint, warning**0.5, 1 - now.since("appeared", thing.id, 0.3))
        if not strength:
            return
        if look not in self._outlines:
            outline = self._outlines[look] = Sketch()
            outline.dashed(look.area, 2.2, solid(mix(look.color, WHITE, 0.2)), gap=13)
        sketch.add(self._outlines[look], pose, strength)
        if faint and look in self._badges and not _is_bare(look):
            self._badges[look].live(worn := Sketch(), now)
            sketch.add(worn, pose, 0.6)

    def goals(self, now: FrameState) -> list[Point]:
        terrain, awaited = now.world.terrain, now.outlook.awaited()
        wanted = (look.thing for look in self.looks if look.wanted(now) or look.thing.id in awaited)
        return [terrain.centre(one) for one in wanted if one.id not in terrain.gone]

    def threats(self, now: FrameState) -> list[Point]:
        present = (look for look in self._loose if look.threatens and self._placements[look][1])
        return [now.world.terrain.centre(look.thing) for look in present]


def _has_own_look(fixture: Fixture) -> bool:
    """Painted walls and hazards are drawn by their tiles, or as one shape."""
    return bool(fixture.id or fixture.only or fixture.flow(0.0, 0.0))


def _is_bare(look: FixtureLook[Any]) -> bool:
    return look.pictured and not look.thing.badge


def _depth(look: FixtureLook[Any]) -> int:
    return look.depth + RIDING * bool(look.thing.rides)


def _warning(fixture: Fixture, now: FrameState) -> float:
    """From 0 to 1 as its `when` is about to bring it, take it or move it."""
    world = now.world
    reasons, holds = world.terrain.reasons(fixture), world.signals.holds(fixture.when)
    if reasons - {"signal", "open"}:
        return 0.0
    if (fixture, "signal") in world.mechanic(Presence).waiting:
        return WAITING
    if "open" in reasons and not holds:  # a switch holds it, or it waits for its doorway to clear
        return WAITING * (fixture.id in world.mechanic(Doors).closing)
    return now.outlook.warning(fixture.when)


def _pulse(warning: float, now: FrameState) -> float:
    """Twice from 0 to 1 over a warning, which is under three flashes a second."""
    if now.options.reduced_flashes:
        return warning
    return 0.5 - 0.5 * math.cos(warning * 3 * math.pi)


def _strut(sketch: Sketch, look: FixtureLook[Any], pose: Pose, opacity: float) -> None:
    """From a rider to its carrier."""
    if not look.thing.moves:
        ends = (pose.x, pose.y), pose.to_map(*look.thing.shape.centre)
        sketch.line(*ends, 7, solid(NIGHT, 0.7 * opacity))
        sketch.line(*ends, 3, solid(GREY, 0.55 * opacity))


def _corners(box: Box) -> list[Point]:
    return [(x, y) for x in box[::2] for y in box[1::2]]
