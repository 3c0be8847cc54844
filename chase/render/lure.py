"""The lure, as its power leaves it: lit, dimmed or repelling, with its decoy and its uses left."""

import math

import numpy as np

from chase.level.shapes import Point
from chase.render.ink import NIGHT, POWER, WHITE, Rgb, light, mix, solid
from chase.render.looks import motifs
from chase.render.looks.base import FrameState
from chase.render.sketch import Sketch
from chase.sim.mechanics.power import Power

RADIUS = 21.0  # wider than a plane or a star, which are then seen through it
MOST_PIPS = 8  # more uses than this are counted only in the HUD
FARTHEST = 2000  # px; a longer range has no edge in view


def draw_lure(sketch: Sketch, now: FrameState, at: Point, accent: Rgb) -> None:
    """Each part has a dark casing, so that it shows on the brightest body."""
    power = now.world.mechanic(Power)
    dimmed, repels = (power.on and power.kind == kind for kind in ("dim", "repel"))
    if power.kind == "repel" and (power.uses_left or repels) and power.range < FARTHEST:
        _range(sketch, now, at, power.range, repels)
    if dimmed:  # an eclipse
        sketch.disc(at, 12, solid(NIGHT, 0.9))
        sketch.ring(at, 8.5, 2.4, solid(WHITE))
    else:
        color = POWER if repels else accent
        sketch.disc(at, 4, light(color, 0.8), blur=42)
        sweep, start = 1 if repels else 0.55, now.drift / 4
        sketch.ring(at, RADIUS, 6, solid(NIGHT, 0.7), sweep=sweep, start=start, dashes=3)
        if repels:
            motifs.rays(sketch, at, RADIUS - 1, RADIUS + 12, 8, 5, solid(mix(POWER, WHITE, 0.6)))
        ink = solid(mix(color, WHITE, 0.75))
        sketch.ring(at, RADIUS, 3, ink, sweep=sweep, start=start, dashes=3)
        sketch.disc(at, 7.4, solid(NIGHT, 0.9))
        sketch.disc(at, 5.5, solid(WHITE))
    if 0 < (uses := now.world.rules.terms.power_uses) <= MOST_PIPS and power.active:
        motifs.pips(sketch, (at[0], at[1] + RADIUS + 14), power.uses_left, uses, POWER, 3)


def draw_decoy(sketch: Sketch, now: FrameState) -> None:
    """A diamond, in a ring that runs down with its time."""
    power = now.world.mechanic(Power)
    if not (at := power.decoy):
        return
    left, bright = max(0.0, power.time_left), solid(mix(POWER, WHITE, 0.35))
    sketch.disc(at, 4, light(POWER, 0.35 + 0.35 * left), blur=30)
    sketch.disc(at, 19, solid(NIGHT, 0.6))
    sketch.ring(at, 16, 1.2, solid(POWER, 0.35))
    sketch.ring(at, 16, 3, bright, sweep=left)
    sketch.polygon(at, 8, 4, 2.6, bright)
    sketch.disc(at, 2, bright)


def _range(sketch: Sketch, now: FrameState, at: Point, radius: float, on: bool) -> None:
    """As dashes, since one ring would cost every pixel that it surrounds."""
    count = max(12, round(radius / (6 if on else 9)))
    ways = np.exp(np.arange(count) * (1j * math.tau / count)).view(float).reshape(-1, 2)
    edge, along = at + ways * radius, ways[:, ::-1] * (-1, 1)
    if not on:
        sketch.lines(edge, edge, 2.6, light(POWER, 0.4))
        return
    sketch.lines(edge - along * 11, edge + along * 11, 2.2, light(POWER, 0.8))
    ways, along = ways[::3], along[::3]
    for wave in range(2):
        age = (now.drift * 1.3 + wave / 2 + 0.3) % 1
        tips, ink = at + ways * radius * (0.15 + 0.85 * age), light(POWER, math.sin(math.pi * age))
        for side in (along, -along):
            sketch.lines(tips, tips + (side - ways) * (3 + 6 * age), 2.2, ink)
