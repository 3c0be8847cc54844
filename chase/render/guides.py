"""The aim of a shot, which helps the player and is no part of the world."""

import math

import numpy as np

from chase.level.shapes import Point
from chase.level.units import TOP_SPEED
from chase.render.ink import DANGER, GOLD, WHITE, solid
from chase.render.looks.base import FrameState
from chase.render.sketch import Sketch
from chase.sim.mechanics.firing import Firing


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
