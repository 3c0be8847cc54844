"""The designer's overlay: collision shapes, velocities, steering forces, ids and signals."""

from functools import cached_property

import numpy as np

from chase.level.rules import Rules
from chase.level.shapes import Box
from chase.level.vocabulary import Fixture
from chase.render.fixtures import FixtureLayer
from chase.render.ink import GOLD, NIGHT, WHITE, named, solid
from chase.render.looks.base import FrameState, area_of
from chase.render.sketch import Sketch
from chase.render.wires import WireOverlay

SHAPE, VELOCITY, FORCE = solid(named("#39ff88")), solid(named("#58b6ff")), solid(GOLD)
VELOCITY_SECONDS = 0.25  # a line ends where its body would be by then
FORCE_PIXELS = 0.06  # to one px/s² of acceleration
MOST_IDS = 120


class DebugOverlay:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    @cached_property
    def _outlines(self) -> dict[int, Sketch]:
        outlines: dict[int, Sketch] = {}
        for fixture in self._rules.all(Fixture):
            sketch = outlines.setdefault(fixture.id, Sketch())
            sketch.outline(area_of(fixture.shape), 1.2, SHAPE)
            if fixture.id:
                left, top, _, _ = fixture.shape.box
                _tag(sketch, fixture.id, left + 12, top - 9)
        return outlines

    @cached_property
    def _wires(self) -> WireOverlay:
        return WireOverlay(self._rules)

    def draw(self, sketch: Sketch, now: FrameState, fixtures: FixtureLayer, view: Box) -> None:
        sketch.add(self._outlines.get(0, Sketch()))
        for fixture, pose, opacity in fixtures.placements():
            if fixture:
                sketch.add(self._outlines[fixture], pose, max(0.3, opacity))
        bodies = now.world.bodies
        at = (bodies.previous + (bodies.position - bodies.previous) * now.alpha).T
        seen = ((at > view[:2]) & (at < view[2:])).all(axis=1)
        square = bodies.values("square") > 0
        round_ = (bodies.values("moves") == 0) & ~square
        sketch.lines(
            at[seen & round_], at[seen & round_], 1.2, SHAPE, radius=bodies.radius[seen & round_]
        )
        middles, reach = at[seen & square], bodies.radius[seen & square, None]
        for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1)):
            sketch.lines(middles + reach * (x, y), middles + reach * (y, -x), 1.2, SHAPE)
        at = at[seen]
        sketch.lines(at, at + bodies.velocity.T[seen] * VELOCITY_SECONDS, 1.5, VELOCITY)
        push = bodies.push.T[seen] * FORCE_PIXELS
        push /= np.maximum(1, np.hypot(*push.T) / 120)[:, None]
        sketch.lines(at, at + push, 5, FORCE, tip=0.5)
        # A shoal's ids are not on the map, and would hide it.
        shoal = bodies.values("shoals") * bodies.values("count") > 1
        for row in np.flatnonzero(seen & (round_ | square) & ~shoal)[:MOST_IDS].tolist():
            x, y = bodies.position[:, row].tolist()
            _tag(sketch, int(bodies.id[row]), x, y - float(bodies.radius[row]) - 11)
        self._wires.draw(sketch, now, view)
        self._key(sketch, view[0] + 20, view[3] - 76)

    def _key(self, sketch: Sketch, x: float, y: float) -> None:
        sketch.line((x + 8, y), (x + 292, y), 26, solid(NIGHT, 0.85))
        sketch.ring((x + 16, y), 6, 1.2, SHAPE)
        sketch.line((x + 86, y), (x + 106, y), 1.5, VELOCITY)
        sketch.line((x + 186, y), (x + 208, y), 5, FORCE, tip=0.5)
        for text, middle in (("shape", 48), ("velocity", 140), ("steering", 244)):
            sketch.label(text, (x + middle, y), 12, solid(WHITE))


def _tag(sketch: Sketch, number: int, x: float, y: float) -> None:
    half = 3.4 * len(str(number)) - 2
    sketch.line((x - half, y), (x + half, y), 14, solid(NIGHT, 0.8))
    sketch.label(str(number), (x, y), 11, solid(WHITE))
