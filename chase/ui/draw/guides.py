"""What helps the player and is no part of the world: the lure, the aim, arrows and ghosts."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from chase.level.shapes import Box, Point
from chase.level.units import TOP_SPEED
from chase.level.vocabulary import Ball, Missile, Quarry, Rival, Terms
from chase.sim.bodies import Spec
from chase.ui.draw.ink import DANGER, GOLD, GOOD, NIGHT, WHITE, Rgb, light, mix, solid
from chase.ui.draw.looks.base import Moment
from chase.ui.draw.options import Ghost
from chase.ui.draw.sketch import Sketch

ARROW_INSET, ARROW_INSET_TOP = 24, 62  # the top is left to the HUD
ARROW_GAP = 26  # px; of two arrows nearer than this, only the more urgent is shown
MOST_ARROWS = 4  # of each kind, nearest first
DART = (1.5, 0), (-0.95, 1.1), (-0.45, 0), (-0.95, -1.1), (1.5, 0)


def lure(sketch: Sketch, now: Moment, at: Point, color: Rgb) -> None:
    sketch.disc(at, 3, light(color, 0.5), blur=24)
    sketch.ring(at, 10, 4.5, solid(NIGHT, 0.45))
    sketch.ring(at, 10, 2, solid(mix(color, WHITE, 0.6)), sweep=0.7, start=now.drift / 4, dashes=3)
    sketch.disc(at, 3, solid(WHITE))


def aim(sketch: Sketch, now: Moment, pointer: Point | None) -> None:
    """The slingshot: where the ball will appear, the band pulled back, and the line of the shot."""
    firing = now.world.firing
    at = firing.anchor or pointer
    if not (firing.shots_left and at):
        return
    pad, held, allowed = firing.pad_at(at), firing.anchor is not None, firing.can_fire(at)
    if not (pad or held):
        return
    (x, y), radius = at, pad.radius if pad else 12
    ink = solid(WHITE if allowed else DANGER, 0.9 if held else 0.4)
    sketch.ring(at, radius, 1.8, ink, sweep=1 if held else 0.6, dashes=12)
    if not allowed:
        slash = radius * 0.7
        sketch.line((x - slash, y + slash), (x + slash, y - slash), 1.8, ink)
    elif held:
        sketch.disc(at, radius, solid(WHITE, 0.16))
    pointer = pointer or now.world.pointer
    velocity = firing.aim(pointer) or (0, 0)
    if not (pad and (speed := math.hypot(*velocity))):
        return
    dx, dy = velocity[0] / speed, velocity[1] / speed
    for side in (-radius, radius):
        sketch.line((x - dy * side, y + dx * side), pointer, 1.4, ink)
    sketch.ring(at, radius + 6, 3, solid(GOLD), sweep=speed / min(pad.speed, TOP_SPEED))
    reach = radius + 70 + 420 * speed / TOP_SPEED
    along = np.arange(radius + 18, reach - 6, 13)[:, None]
    dots = (x, y) + along * (dx, dy)
    sketch.lines(dots, dots, 3.6, (1 - 0.6 * along / reach) * ink)
    sketch.chevron((x + dx * reach, y + dy * reach), (dx, dy), 7, 2.4, ink)


def arrows(sketch: Sketch, now: Moment, view: Box, goals: Iterable[Point]) -> None:
    """At the view's edge, toward whatever matters beyond it. Each kind has its own sign."""
    left, top, right, bottom = view
    centre = np.array([left + right, top + bottom]) / 2
    half = np.array([right - left, bottom - top]) / 2
    bodies = now.world.bodies
    kinds = [
        (bodies.position[:, bodies.of(Missile)].T, DANGER),
        (np.array(list(goals)).reshape(-1, 2), GOOD),
        (bodies.position[:, bodies.where(partial(_is_prize, terms=now.world.rules.terms))].T, GOLD),
    ]
    taken: list[Point] = []
    for points, color in kinds:
        offsets = points - centre
        offsets = offsets[(np.abs(offsets) > half).any(axis=1)]
        for dx, dy in offsets[np.argsort((offsets**2).sum(axis=1))[:MOST_ARROWS]].tolist():
            room = half[0] - ARROW_INSET, half[1] - (ARROW_INSET_TOP if dy < 0 else ARROW_INSET)
            share = 1 / max(abs(dx) / room[0], abs(dy) / room[1])
            far = math.hypot(dx, dy)
            at = centre[0] + dx * share, centre[1] + dy * share
            if all(math.dist(at, other) > ARROW_GAP for other in taken):
                taken.append(at)
                _arrow(sketch, at, (dx / far, dy / far), color)


def _is_prize(spec: Spec, terms: Terms) -> bool:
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


class Ghosts:
    """Remembers where each was, to face it the way that it last moved."""

    def __init__(self) -> None:
        self._last: dict[int, tuple[Point, Point]] = {}

    def draw(self, sketch: Sketch, ghosts: Sequence[Ghost]) -> None:
        ink = solid(WHITE, 0.55)
        for number, (x, y, radius, label) in enumerate(ghosts):
            was, (dx, dy) = self._last.get(number, ((x, y), (1.0, 0.0)))
            if 0.05 < (moved := math.dist(was, (x, y))) < 100:
                dx, dy = (x - was[0]) / moved, (y - was[1]) / moved
            self._last[number] = (x, y), (dx, dy)
            outline = [
                (x + (a * dx - b * dy) * radius, y + (a * dy + b * dx) * radius) for a, b in DART
            ]
            sketch.path(outline, 1.5, ink)
            if label:
                sketch.label(label[:24], (x, y - radius * 1.5 - 9), 11, ink)
