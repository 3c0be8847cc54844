"""The assist that rubs the glass while a key is held, by moving the pointer as a hand would."""

import math

from chase.level.shapes import Point
from chase.level.units import TICK_RATE
from chase.level.vocabulary import Ball, Glass
from chase.sim.world import World

REACH = 24.0  # px to each side


class Rubbing:
    """Each press takes the rate of the next wild ball, and keeps it until the key is let go."""

    def __init__(self) -> None:
        self.used = False
        self.active = False
        self._rate = 0.0
        self._ticks = 0

    def pointer(self, world: World, held: bool) -> Point | None:
        if held and not self.active:
            self._choose(world)
        self.active = held and self._rate > 0
        if not self.active:
            return None
        self.used = True
        self._ticks += 1
        x, y = world.rules.all(Glass)[0].shape.centre
        return x + REACH * math.sin(math.tau * self._rate * self._ticks / TICK_RATE), y

    def _choose(self, world: World) -> None:
        bodies = world.bodies
        rates = sorted(
            spec.rub
            for spec, state in zip(bodies.specs, bodies.state, strict=True)
            if isinstance(spec, Ball) and spec.rub and state == "free"
        )
        later = [rate for rate in rates if rate > self._rate]
        self._rate = (later or rates)[0] if rates and world.rules.all(Glass) else 0.0
        self._ticks = 0
