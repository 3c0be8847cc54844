"""Questions about shapes, answered by shapely."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely.geometry.base import BaseGeometry

from chase.level.shapes import Shape


@lru_cache(maxsize=1024)
def to_shapely(shape: Shape) -> BaseGeometry:
    """The shape's area, prepared for quick queries."""
    filled = np.array([shapely.Polygon(ring) for ring in shape.rings], dtype=object)
    area = filled[0] if len(filled) == 1 else _nest(filled)
    shapely.prepare(area)
    return area


def _nest(filled: NDArray[np.object_]) -> BaseGeometry:
    """Rings inside an odd number of others are holes, each in the ring just outside it."""
    outer, inner = shapely.STRtree(filled).query(filled, predicate="covers")
    depth = np.bincount(inner, minlength=len(filled)) - 1  # each ring covers itself
    holes: dict[int, list[int]] = {int(index): [] for index in np.flatnonzero(depth % 2 == 0)}
    direct = (depth[inner] % 2 == 1) & (depth[outer] == depth[inner] - 1)
    for shell, hole in zip(outer[direct].tolist(), inner[direct].tolist(), strict=True):
        holes[shell].append(hole)
    return shapely.MultiPolygon(
        [
            shapely.Polygon(filled[shell].exterior, [filled[hole].exterior for hole in own])
            for shell, own in holes.items()
        ]
    )


def touches(shape: Shape, x: ArrayLike, y: ArrayLike, radius: ArrayLike) -> NDArray[np.bool_]:
    """Which of these circles overlap the shape or lie inside it."""
    if shape.circle:
        cx, cy, own = shape.circle
        dx, dy, reach = np.subtract(x, cx), np.subtract(y, cy), np.add(radius, own)
        return np.atleast_1d(dx * dx + dy * dy <= reach * reach)
    points = shapely.points(np.atleast_1d(x), np.atleast_1d(y))
    return np.asarray(shapely.dwithin(to_shapely(shape), points, np.asarray(radius, dtype=float)))


def clear_of(
    shapes: Iterable[Shape], x: ArrayLike, y: ArrayLike, radius: ArrayLike
) -> NDArray[np.bool_]:
    """Which of these circles touch none of the shapes."""
    clear = np.ones(np.size(x), dtype=bool)
    for shape in shapes:
        clear &= ~touches(shape, x, y, radius)
    return clear
