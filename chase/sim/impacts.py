"""The bounces of the last tick, worked out only when something wants to draw or sound them."""

from typing import NamedTuple

import numpy as np

from chase.level.units import TICK_RATE
from chase.sim.bodies import Bodies
from chase.sim.vectors import Indices, Scalars, Vectors, length

GENTLEST = 30.0  # px/s; less is jostling


class Impacts(NamedTuple):
    rows: Indices  # of the bodies that were hit
    position: Vectors  # on each one's rim
    normal: Vectors  # the way that it was knocked
    strength: Scalars  # its change of velocity, px/s


NONE = Impacts(np.empty(0, np.intp), np.empty((2, 0)), np.empty((2, 0)), np.empty(0))


def impacts_on(bodies: Bodies) -> Impacts:
    """A hit is whatever changed a velocity that no force explains."""
    change = bodies.velocity - bodies.before[2:] - bodies.push / TICK_RATE
    strength = length(change)
    if not np.count_nonzero(hard := strength > GENTLEST):
        return NONE
    rows = np.flatnonzero(hard & (bodies.mass > 0))
    normal = change[:, rows] / strength[rows]
    rim = bodies.position[:, rows] - normal * bodies.radius[rows]
    return Impacts(rows, rim, normal, strength[rows])
