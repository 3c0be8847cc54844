"""Plain geometry as it is stored in a level's rules, in map pixels on the simulation's grid."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

MAX_COORDINATE = 1e6

Coordinate = Annotated[float, Meta(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Point = tuple[Coordinate, Coordinate]
Ring = Annotated[tuple[Point, ...], Meta(min_length=3)]
Box = tuple[float, float, float, float]  # left, top, right, bottom


class Frozen(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """Level data. Defaults are left out when it is saved, so new properties keep old hashes."""


class Shape(Frozen, frozen=True):
    """An area. A point is inside when an odd number of the rings surround it.

    Rings never cross and do not repeat their first point. A true circle also keeps its centre and
    radius, so that bounces off it are round.
    """

    rings: Annotated[tuple[Ring, ...], Meta(min_length=1)]
    circle: tuple[Coordinate, Coordinate, Annotated[float, Meta(gt=0, le=1e6)]] | None = None

    @property
    def box(self) -> Box:
        if self.circle:
            x, y, radius = self.circle
            return x - radius, y - radius, x + radius, y + radius
        return _box_of(self)

    @property
    def centre(self) -> Point:
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2


@lru_cache(maxsize=4096)
def _box_of(shape: Shape) -> Box:
    xs = [x for ring in shape.rings for x, _ in ring]
    ys = [y for ring in shape.rings for _, y in ring]
    return min(xs), min(ys), max(xs), max(ys)


class Route(Frozen, frozen=True):
    """The line that a mover follows: there and back, or round and round when it is closed."""

    id: int
    points: Annotated[tuple[Point, ...], Meta(min_length=2)]
    closed: bool = False


def rectangle(left: float, top: float, width: float, height: float) -> Shape:
    right, bottom = left + width, top + height
    return Shape((((left, top), (right, top), (right, bottom), (left, bottom)),))
