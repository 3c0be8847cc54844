"""Arrows at the view's edge, toward whatever matters beyond it. Each kind has its own sign."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from chase.level.shapes import Box, Point
from chase.render.fixtures import FixtureLayer
from chase.render.ink import DANGER, GOLD, GOOD, NIGHT, Rgb, solid
from chase.render.looks.base import BodyLook, FrameState
from chase.render.sketch import Sketch
from chase.sim.vectors import Vectors
from chase.sim.world import World

INSET, TOP_INSET = 24, 62  # the top is left to the HUD
GAP = 26  # px; of two arrows nearer than this, only the more urgent is shown
NEAR = 160  # px; a deadly mover hunts nobody, so it is no threat from further off than this
MOST = 4  # of each kind, nearest first


class Arrows:
    def __init__(self, looks: Mapping[type, BodyLook[Any]]) -> None:
        self._looks = looks
        self._sorted: tuple[World, int] | None = None
        self._sent: object = None  # what `_senders` was worked out from

    def draw(self, sketch: Sketch, now: FrameState, view: Box, fixtures: FixtureLayer) -> None:
        bodies, looks = now.world.bodies, self._looks
        if self._sorted != (now.world, bodies.version):
            self._sorted = now.world, bodies.version
            threats = bodies.where(lambda s: type(s) in looks and looks[type(s)].is_threat(s))
            prizes = bodies.where(lambda s: type(s) in looks and looks[type(s)].is_prize(s))
            self._threats = np.flatnonzero(threats)
            self._prizes = np.flatnonzero(prizes & (bodies.state != "locked"))
            self._sighted = bodies.values("sight")[self._threats] > 0
        if self._sent != (sent := (self._sorted, now.outlook.awaited())):
            self._sent = sent
            self._senders = np.flatnonzero(bodies.where(lambda spec: spec.id in sent[1]))
        awake = ~self._sighted | (bodies.intent[self._threats] > 0)  # a sleeper is no threat yet
        left, top, right, bottom = view
        x, y = (left + right) / 2, (top + bottom) / 2
        kinds = [
            (bodies.position[:, self._threats[awake]], DANGER),
            (_near(np.reshape(fixtures.threats(now), (-1, 2)).T, view), DANGER),
            (np.reshape(fixtures.goals(now), (-1, 2)).T, GOOD),
            (bodies.position[:, self._senders], GOLD),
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
