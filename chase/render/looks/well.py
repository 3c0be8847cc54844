"""A well: a hollow, with streamlines and streaks that show its pull and swirl."""

import math
from functools import cached_property

import numpy as np
import shapely

from chase.level.vocabulary import Well
from chase.render.ink import NIGHT, light, mix, named, solid
from chase.render.looks.base import FixtureLook, FrameState, LevelContext
from chase.render.meshes import Points
from chase.render.sketch import Sketch
from chase.sim.vectors import Flags

EYE = 14.0  # px round the centre that no streamline enters
ARM_GAP, MOST_ARMS = 85.0, 24  # px between streamlines at the edge
STEP = 9.0  # px along a streamline
STREAK_TRAVEL, STREAK_AREA, MOST_STREAKS = 80.0, 2200.0, 160  # px; px² to each


class WellLook(FixtureLook[Well]):
    colors = (named("#8f9bff"),)
    depth = -1
    is_wash = True

    def __init__(self, thing: Well, context: LevelContext) -> None:
        super().__init__(thing, context)
        shapely.prepare(self.floor)
        self._centre = complex(*thing.shape.centre)
        corners = shapely.get_coordinates(self.area) - thing.shape.centre
        self._reach = max(2 * EYE, float(np.hypot(*corners.T).max()))
        self._force = math.hypot(thing.pull, thing.swirl)
        # Its flow at any place, over the direction from the centre to that place.
        self._way = complex(-thing.pull, thing.swirl) / (self._force or 1)
        self._rate = min(2.5, 0.3 + math.sqrt(self._force) / 30)  # streaks' lives a second

    def _carried(self, starts: Points, distances: Points) -> Points:
        """Where the flow takes places, as complex offsets from the centre: along a log spiral."""
        radius, outward = np.abs(starts), self._way.real
        after = np.maximum(radius + outward * distances, EYE / 2)
        steep = abs(outward) > 1e-3
        turn = self._way.imag * (np.log(after / radius) / outward if steep else distances / radius)
        moved: Points = starts * (after / radius) * np.exp(1j * turn)
        return moved

    def _shown(self, offsets: Points) -> tuple[Points, Flags]:
        """As rows of map points, with whether each is in the well and clear of its eye."""
        places = offsets + self._centre
        inside = shapely.contains_xy(self.floor, places.real, places.imag) & (abs(offsets) > EYE)
        return np.stack([places.real, places.imag], -1), inside

    def body(self, sketch: Sketch) -> None:
        # Its edge is soft, so that it is never taken for a solid. One that pushes is a mound.
        centre, tint = self.thing.shape.centre, light(self.color, 0.06)
        core = self.floor.buffer(-4, quad_segs=4)
        sketch.fill(core, tint)
        sketch.glow(core, 14, tint)
        sketch.glow(core, -min(50, self.room * 0.5), light(self.color, 0.07))
        if self.area.contains(shapely.Point(centre)):
            ink = solid(NIGHT, 0.85) if self.thing.pull > 0 else light(self.color, 0.3)
            # One that moves or goes is painted over the still fixtures, which dark would hide.
            if self.thing.pull < 0 or (self.thing.pull and self.still):
                sketch.disc(centre, self.room * 0.12, ink, blur=self.room * 0.85)
            sketch.ring(centre, min(EYE / 2, self.room / 3), 1.6, solid(self.color, 0.7))

    def marks(self, sketch: Sketch) -> None:
        if not self._force:
            return
        reach, outward = self._reach, self._way.real
        arms = max(5, min(MOST_ARMS, round(math.tau * reach / ARM_GAP)))
        # A streamline that only circles would never cross the well, so those start at many radii.
        length = min(reach / max(abs(outward), 1e-3), 1.2 * reach)
        spare = 1 - length * abs(outward) / reach
        radii = reach * (1 - spare * (np.arange(arms) * 0.382 % 1) * 0.8)
        starts = radii * np.exp(1j * math.tau * np.arange(arms) / arms)
        along = np.linspace(0, length, min(200, int(length / STEP) + 2)) * (
            -1 if outward > 0 else 1
        )
        offsets = self._carried(starts[:, None], along)
        points, inside = self._shown(offsets)
        both = inside[:, :-1] & inside[:, 1:]
        ink = solid(mix(NIGHT, self.color, 0.6), 0.3)
        sketch.lines(points[:, :-1][both], points[:, 1:][both], 1.2, ink)
        for arm, step in np.argwhere(inside).tolist():
            if step % 9 == 2 + arm % 2 * 4 and abs(offset := offsets[arm, step]) > 2 * EYE:
                way = self._way * offset / abs(offset)
                ink = solid(mix(NIGHT, self.color, 0.75))
                sketch.chevron(tuple(points[arm, step]), (way.real, way.imag), 5.5, 2, ink)

    @cached_property
    def _seeds(self) -> tuple[Points, Points]:
        count = min(MOST_STREAKS, int(math.pi * self._reach**2 / STREAK_AREA) + 4)
        spread, turn, phases = np.random.default_rng(self.thing.id).random((3, count))
        return (EYE + np.sqrt(spread) * self._reach) * np.exp(1j * math.tau * turn), phases

    def live(self, sketch: Sketch, now: FrameState) -> None:
        if now.options.reduced_motion or now.options.quality == "low" or not self._force:
            return  # its chevrons still show the way
        seeds, phases = (part[:: 1 + (now.options.quality == "medium")] for part in self._seeds)
        ages = (phases + now.seconds * self._rate) % 1
        strength, far = np.sin(ages * math.pi), (ages - 0.4) * STREAK_TRAVEL
        (heads, tails), inside = self._shown(
            self._carried(seeds, np.array([far, far - 22 * strength]))
        )
        shown = inside.all(axis=0)
        inks = strength[shown, None] * light(self.color, 0.6)
        sketch.lines(tails[shown], heads[shown], 0.2, inks, tip=2.4)
