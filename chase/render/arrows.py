"""Arrows at the view's edge, toward whatever matters beyond it. Each kind has its own sign."""

import math
from collections.abc import Iterable
from functools import partial

import numpy as np

from chase.level.shapes import Box, Point
from chase.level.vocabulary import Ball, MapRules, Missile, Quarry, Rival
from chase.render.ink import DANGER, GOLD, GOOD, NIGHT, Rgb, solid
from chase.render.sketch import Sketch
from chase.sim.bodies import Spec
from chase.sim.vectors import Vectors
from chase.sim.world import World

INSET, TOP_INSET = 24, 62  # the top is left to the HUD
GAP = 26  # px; of two arrows nearer than this, only the more urgent is shown
NEAR = 160  # px; a deadly mover hunts nobody, so it is no threat from further off than this
MOST = 4  # of each kind, nearest first


class Arrows:
    def __init__(self) -> None:
        self._sorted: tuple[World, int] | None = None

    def draw(self, sketch: Sketch, world: World, view: Box, goals: Iterable[Point]) -> None:
        bodies = world.bodies
        if self._sorted != (world, bodies.version):
            self._sorted = world, bodies.version
            prizes = bodies.where(partial(_is_prize, terms=world.rules.terms))
            racing = world.rules.terms.catches > 0
            self._threats = bodies.of(Missile, Rival) if racing else bodies.of(Missile)
            self._blades = np.flatnonzero(bodies.values("deadly"))
            self._prizes = np.flatnonzero(prizes & (bodies.state != "locked"))
        left, top, right, bottom = view
        x, y = (left + right) / 2, (top + bottom) / 2
        kinds = [
            (bodies.position[:, self._threats], DANGER),
            (_near(bodies.position[:, self._blades], view), DANGER),
            (np.array(list(goals)).reshape(-1, 2).T, GOOD),
            (bodies.position[:, self._prizes], GOLD),
        ]
        taken: list[Point] = []
        for points, color in kinds:
            if not points.size:
                continue
            across, down = points[0] - x, points[1] - y
            unseen = np.flatnonzero((np.abs(across) > right - x) | (np.abs(down) > bottom - y))
            for index in unseen[np.hypot(across, down)[unseen].argsort()[:MOST]].tolist():
                dx, dy = across.item(index), down.item(index)
                room = right - x - INSET, bottom - y - (TOP_INSET if dy < 0 else INSET)
                share, far = 1 / max(abs(dx) / room[0], abs(dy) / room[1]), math.hypot(dx, dy)
                at = x + dx * share, y + dy * share
                if all(math.dist(at, other) > GAP for other in taken):
                    taken.append(at)
                    _arrow(sketch, at, (dx / far, dy / far), color)


def _near(points: Vectors, view: Box) -> Vectors:
    if not points.size:
        return points
    low, high = np.reshape(view, (2, 2, 1))
    return points.compress(((points > low - NEAR) & (points < high + NEAR)).all(axis=0), axis=1)


def _is_prize(spec: Spec, terms: MapRules) -> bool:
    if isinstance(spec, Ball):
        return spec.rub > 0 or terms.pots > 0
    return isinstance(spec, Quarry) or (isinstance(spec, Rival) and terms.takedowns > 0)


def _arrow(sketch: Sketch, at: Point, way: Point, color: Rgb) -> None:
    x, y = at[0] - way[0] * 10, at[1] - way[1] * 10
    sketch.disc((x, y), 12, solid(color if color == DANGER else NIGHT, 0.9))
    sketch.ring((x, y), 12, 1.6, solid(color))
    sketch.chevron((x + way[0] * 20, y + way[1] * 20), way, 7, 3, solid(color))
    if color == DANGER:
        sketch.label("!", (x, y), 17, solid(NIGHT))
    elif color == GOOD:
        sketch.polygon((x, y), 6, 4, 1.8, solid(color))
    else:
        sketch.disc((x, y), 5, solid(color))
