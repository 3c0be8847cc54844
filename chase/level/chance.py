"""Seeded randomness that is the same on every machine and in every version of Python."""

import math
import random

from chase.level.shapes import Point

# No part of a random direction is smaller than this, so nothing shuttles along one axis for ever.
LEAST_PART = 0.2
TINTS = 12


class Chance:
    """Built on `random()` alone, the one method whose stream Python promises to keep."""

    def __init__(self, seed: int, purpose: str) -> None:
        self.fraction = random.Random(f"{purpose} {seed}").random

    def between(self, low: float, high: float) -> float:
        """A `high` below `low` is unset, and gives `low`."""
        return low + self.fraction() * max(0.0, high - low)

    def below(self, count: int) -> int:
        return int(self.fraction() * count)

    def tint(self, other_than: int | None = None) -> int:
        if other_than is None:
            return self.below(TINTS)
        return (other_than + 1 + self.below(TINTS - 1)) % TINTS

    def velocity(self, speed: float) -> Point:
        """In a random direction. Drawn from a disc, because sines differ between machines."""
        while True:
            x, y = self.between(-1, 1), self.between(-1, 1)
            length = math.sqrt(x * x + y * y)
            if length <= 1 and min(abs(x), abs(y)) > LEAST_PART * length:
                return x / length * speed, y / length * speed
