"""Tells when every body has stopped, with nothing left that could start one again."""

import math
from typing import TYPE_CHECKING

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE
from chase.sim.mechanics.movers import Movers
from chase.sim.vectors import length

if TYPE_CHECKING:
    from chase.sim.world import World

# A body has stopped when drag will end its roll within a few pixels, or it barely creeps.
LAST_ROLL = 3.0  # px
CREEP = 0.5  # px/s
EVERY = 4  # ticks between looks
SETTLE = TICK_RATE // 4  # a ball that a current turns round is slow for a moment too
ROAMING = 15 * TICK_RATE  # how long a mover with no path gets to find a ball


class Stillness:
    def __init__(self, world: "World") -> None:
        self._world = world
        self._until: float | None = None  # the tick that the present stillness must last to

    def for_good(self) -> bool:
        """Call on every tick."""
        world, bodies = self._world, self._world.bodies
        if world.tick % EVERY:
            return False
        rows = bodies.of(v.Body)
        speed, before = length(bodies.velocity[:, rows]), length(bodies.before[2:, rows])
        slow = speed < np.maximum(CREEP, LAST_ROLL * bodies.values("drag")[rows])
        if not (slow & (speed <= before)).all():
            self._until = None
            return False
        if self._until is None:
            self._until = world.tick + max([SETTLE, *map(self._wait_for, bodies.of(v.Mover))])
        return world.tick >= self._until

    def _wait_for(self, row: int) -> float:
        """Ticks within which this mover would hit a resting body, if it ever will."""
        bodies = self._world.bodies
        follower = self._world.mechanic(Movers).followers.get(bodies.id.item(row))
        if follower is None or follower.mover.spin:
            return ROAMING if bodies.velocity[:, row].any() or bodies.values("spin")[row] else 0
        for other in bodies.of(v.Body):
            reach = bodies.radius.item(row) + bodies.radius.item(other) * math.sqrt(2)
            if follower.stride and follower.gap_to(bodies.place(other)) < reach:
                return follower.track.length * (1 if follower.track.closed else 2) / follower.stride
        return 0
