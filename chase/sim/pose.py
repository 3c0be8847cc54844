"""Where a moving fixture is now, compared with where it was drawn."""

from typing import Any, NamedTuple

from chase.level import vocabulary as v
from chase.level.shapes import Point


class Pose(NamedTuple):
    """A shift, and a clockwise turn about a pivot. Its methods take floats or arrays alike."""

    x: float  # where the pivot is now
    y: float
    pivot: Point  # where it was drawn
    cos: float = 1.0
    sin: float = 0.0

    def turned(self, x: Any, y: Any) -> tuple[Any, Any]:
        """A direction as drawn, as it points now."""
        return x * self.cos - y * self.sin, x * self.sin + y * self.cos

    def to_map(self, x: Any, y: Any) -> tuple[Any, Any]:
        x, y = self.turned(x - self.pivot[0], y - self.pivot[1])
        return x + self.x, y + self.y

    def to_drawn(self, x: Any, y: Any) -> tuple[Any, Any]:
        """A place on the map, as the fixture sees it: standing still where it was drawn."""
        x, y = x - self.x, y - self.y
        return x * self.cos + y * self.sin + self.pivot[
            0
        ], y * self.cos - x * self.sin + self.pivot[1]


def pivot_of(carrier: v.Body | v.Fixture) -> Point:
    """Where a body or a mover was drawn."""
    return (carrier.x, carrier.y) if isinstance(carrier, v.Body) else carrier.shape.centre
