"""What helps the player and is no part of the world: the lure, the aim and ghosts."""

import math
from collections.abc import Sequence

import numpy as np

from chase.level.shapes import Point
from chase.level.units import TOP_SPEED
from chase.render.ink import DANGER, GOLD, NIGHT, WHITE, Rgb, light, mix, solid
from chase.render.looks.base import FrameState
from chase.render.options import GhostOutline
from chase.render.sketch import Sketch
from chase.sim.mechanics.firing import Firing

DART = (1.5, 0), (-0.95, 1.1), (-0.45, 0), (-0.95, -1.1), (1.5, 0)


def lure(sketch: Sketch, now: FrameState, at: Point, color: Rgb) -> None:
    sketch.disc(at, 3, light(color, 0.5), blur=24)
    sketch.ring(at, 10, 4.5, solid(NIGHT, 0.45))
    sketch.ring(at, 10, 2, solid(mix(color, WHITE, 0.6)), sweep=0.7, start=now.drift / 4, dashes=3)
    sketch.disc(at, 3, solid(WHITE))


def aim(sketch: Sketch, now: FrameState, pointer: Point | None) -> None:
    """The slingshot: where the ball will appear, the band pulled back, and the line of the shot."""
    firing = now.world.mechanic(Firing)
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


class GhostPainter:
    """Remembers where each ghost was, to face it the way that it last moved."""

    def __init__(self) -> None:
        self._last: dict[int, tuple[Point, Point]] = {}

    def draw(self, sketch: Sketch, ghosts: Sequence[GhostOutline]) -> None:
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
                sketch.label(label[:24], (x, y - radius * 1.5 - 11), 15, ink)
