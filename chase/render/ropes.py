"""Tethers: a slack one is dim and lies in curves, and a taut one is straight and bright."""

import math
from itertools import islice

import numpy as np

from chase.level.vocabulary import Fixture
from chase.render.ink import NIGHT, WHITE, mix, named, solid
from chase.render.looks.base import FrameState
from chase.render.meshes import Floats
from chase.render.sketch import Sketch
from chase.sim.mechanics.tethers import Tethers

HEMP = named("#d9bd8c")
TAUT = 1.5  # px of slack, or less
MOST, MOST_CURVED = 400, 40
ALONG = np.linspace(0, 1, 17)
WAVE = np.sin(ALONG * math.tau)
SWAY = 0.18  # a sine wave of this height, over √(length² − span²), is about as long as its rope


def draw_ropes(sketch: Sketch, now: FrameState, places: Floats) -> None:
    """`places` has a column for every body."""
    tethers = now.world.mechanic(Tethers)
    if not (tethers.active and (ropes := list(islice(tethers.ropes(), MOST)))):
        return
    near = np.array([complex(*places[:, rope.row]) for rope, _ in ropes])
    far = np.array(
        [complex(*(end if r.target_row is None else places[:, r.target_row])) for r, end in ropes]
    )
    lengths, spans = np.array([rope.length for rope, _ in ropes]), np.abs(far - near)
    slack = lengths - spans > TAUT
    curved = slack & (slack.cumsum() <= MOST_CURVED)
    sway = SWAY * np.sqrt(np.maximum(lengths**2 - spans**2, 0))
    aside = 1j * (far - near) / (spans + 1e-9) * sway
    curves = _rows((near[:, None] + (far - near)[:, None] * ALONG + aside[:, None] * WAVE)[curved])
    dim = solid(mix(NIGHT, HEMP, 0.62))
    sketch.lines(curves[:, :-1].reshape(-1, 2), curves[:, 1:].reshape(-1, 2), 2.4, dim)
    near, far = _rows(near), _rows(far)
    sketch.lines(near[slack & ~curved], far[slack & ~curved], 2, dim)
    sketch.lines(near[~slack], far[~slack], 5, solid(NIGHT, 0.6))
    sketch.lines(near[~slack], far[~slack], 2.6, solid(mix(HEMP, WHITE, 0.55)))
    posts = far[[isinstance(rope.target, Fixture) for rope, _ in ropes]]
    sketch.lines(posts, posts, 12, solid(NIGHT))
    sketch.lines(posts, posts, 2.4, solid(HEMP), radius=5)


def _rows(points: Floats) -> Floats:
    return np.stack([points.real, points.imag], axis=-1)
