"""Places in the rectangle that a designer drew for some bodies, turned or not."""

import math

from chase.level.chance import Chance
from chase.level.shapes import Point, Shape


class Area:
    def __init__(self, shape: Shape) -> None:
        (self._x, self._y), right, *_, below = shape.rings[0]
        self.width, self._across = self._side(right)
        self.height, self._down = self._side(below)

    def _side(self, corner: Point) -> tuple[float, Point]:
        x, y = corner[0] - self._x, corner[1] - self._y
        length = math.sqrt(x * x + y * y)
        return length, (x / length, y / length) if length else (0.0, 0.0)

    def _at(self, across: float, down: float) -> Point:
        return (
            self._x + self._across[0] * across + self._down[0] * down,
            self._y + self._across[1] * across + self._down[1] * down,
        )

    def _inset(self, radius: float) -> Point:
        # A body wider than its area sits on the middle line.
        return min(radius, self.width / 2), min(radius, self.height / 2)

    def anywhere(self, chance: Chance, radius: float) -> Point:
        left, top = self._inset(radius)
        return self._at(
            chance.between(left, self.width - left), chance.between(top, self.height - top)
        )

    def lattice(self, radius: float, spacing: float, *, staggered: bool, most: int) -> list[Point]:
        """Up to about `most` places, `spacing` apart or more: in rows, or in a honeycomb."""
        left, top = self._inset(radius)
        width, height = self.width - 2 * left, self.height - 2 * top
        spacing = max(spacing, math.sqrt(width * height / most))
        rise = spacing * math.sqrt(3) / 2 if staggered else spacing
        places = []
        for row in range(int(height / rise) + 1):
            shift = spacing / 2 if staggered and row % 2 else 0.0
            for column in range(math.floor((width - shift) / spacing) + 1):
                places.append(self._at(left + shift + column * spacing, top + row * rise))
        return places
