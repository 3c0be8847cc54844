"""A gate: a numbered beam between two posts, lit in its turn. A lap's last is chequered."""

import math
from functools import cached_property
from itertools import pairwise, product

import numpy as np
import shapely

from chase.level.shapes import Point
from chase.level.vocabulary import Gate
from chase.render.ink import GOLD, GOOD, NIGHT, WHITE, light, mix, solid
from chase.render.looks import motifs
from chase.render.looks.base import Burst, FixtureLook, FrameState, LevelContext
from chase.render.sketch import Sketch
from chase.sim.mechanics.gates import Gates

SLENDER = 1.6  # times as long as it is wide; a stouter gate is a hoop, with no posts
CHEQUER, MOST_CHEQUERS = 8.0, 2000  # px a side


def _turns(context: LevelContext) -> dict[int, int]:
    """Each `order`, as a number from 1."""
    orders = sorted({gate.order for gate in context.rules.all(Gate)})
    return {order: turn for turn, order in enumerate(orders, 1)}


class GateLook(FixtureLook[Gate]):
    colors = (GOLD,)
    bursts = {"passed": Burst(GOLD, 14, 70), "lap": Burst(GOOD, 36, 140, flash=True)}

    def __init__(self, thing: Gate, context: LevelContext) -> None:
        super().__init__(thing, context)
        turns = context.shared(_turns)
        self._turn, self._last = turns[thing.order], len(turns)

    @cached_property
    def _posts(self) -> list[Point]:
        """The middles of its two short sides."""
        corners = shapely.get_coordinates(shapely.oriented_envelope(self.floor)).tolist()
        sides = sorted(pairwise(corners), key=lambda side: math.dist(*side))
        if len(sides) < 4 or math.dist(*sides[-1]) < SLENDER * math.dist(*sides[0]):
            return []
        return [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in sides[:2]]

    def body(self, sketch: Sketch) -> None:
        if self._turn == self._last:
            left, top, right, bottom = self.floor.bounds
            side = max(CHEQUER, math.sqrt((right - left) * (bottom - top) / MOST_CHEQUERS))
            across, down = (
                min(MOST_CHEQUERS, int(n / side) + 1) for n in (right - left, bottom - top)
            )
            cells = [
                shapely.box(x := left + i * side, y := top + j * side, x + side, y + side)
                for i, j in product(range(across), range(down))
                if (i + j) % 2
            ]
            cut = shapely.intersection(np.array(cells, object), self.floor)
            sketch.fill(shapely.GeometryCollection(cut.tolist()), light(WHITE, 0.16))
        if self._posts:
            motifs.dotted(sketch, shapely.LineString(self._posts), 10, 2.6, solid(self.color, 0.45))
        else:
            sketch.dashed(self.floor, 2, solid(self.color, 0.45), gap=9)
        for post in self._posts:
            sketch.polygon(post, 8, 4, 2, solid(self.color, 0.6))

    @cached_property
    def _lit(self) -> Sketch:
        sketch, bright = Sketch(), solid(mix(self.color, WHITE, 0.45))
        sketch.fill(self.floor, light(self.color, 0.12))
        sketch.glow(self.floor, 18, light(self.color, 0.12))
        if self._posts:
            sketch.lines(self._posts[:1], self._posts[1:], 2, light(self.color, 0.7), blur=16)
            sketch.path(self._posts, 3, bright)
        else:
            sketch.neon(self.floor, self.color, 1.5)
        for post in self._posts:
            sketch.disc(post, 4, light(self.color), blur=24)
            sketch.polygon(post, 8, 4, 3, bright)
            sketch.disc(post, 5, bright)
        return sketch

    def decals(self) -> list[Sketch]:
        return [self._lit]

    def wanted(self, now: FrameState) -> bool:
        return self.thing.id in now.world.mechanic(Gates).next

    def live(self, sketch: Sketch, now: FrameState) -> None:
        gates, due = now.world.mechanic(Gates), self.wanted(now)
        turn = gates.turn + 1 if gates.next else self._last + 1
        last_lap = gates.laps >= self.context.rules.terms.laps - 1
        if due:
            sketch.stick(self._lit)
            age = now.drift * 1.1 % 1
            sketch.ring(self.middle, 15 + 16 * age, 2, light(self.color, 1 - age))
            motifs.badge(sketch, self.middle, str(self._turn), self.color, True, 14)
        elif last_lap and self._turn <= turn:
            motifs.tick(sketch, self.middle, 9, solid(GOOD, 0.7))
        else:
            follows = self._turn == turn % self._last + 1
            if follows:  # so that a racer can plan a line through both
                sketch.stick(self._lit, opacity=0.22)
            color = self.color if follows else mix(NIGHT, self.color, 0.55)
            motifs.badge(sketch, self.middle, str(self._turn), color, False)
