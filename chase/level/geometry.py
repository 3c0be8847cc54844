"""Questions about shapes, answered by shapely."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import cast

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely.geometry.base import BaseGeometry

from chase.level.shapes import Ring, Shape


@lru_cache(maxsize=1024)
def to_shapely(shape: Shape) -> BaseGeometry:
    """The shape's area, prepared for quick queries."""
    area = area_within(shape.rings)
    if not area.is_valid:  # where rings overlap, its first answer would differ from the rest
        area = shapely.make_valid(area, method="structure")
    shapely.prepare(area)
    return area


def area_within(rings: Sequence[Ring]) -> BaseGeometry:
    """Rings inside an odd number of others are holes, each in the ring just outside it."""
    if len(rings) < 2:
        return shapely.Polygon(*rings)
    owners = np.repeat(np.arange(len(rings)), [len(ring) for ring in rings])
    lines = np.asarray(shapely.linearrings([p for ring in rings for p in ring], indices=owners))
    filled = np.asarray(shapely.polygons(lines))
    # Rings never cross, so one is inside another if it is smaller and any point within it is.
    within, size = shapely.point_on_surface(filled), shapely.area(filled)
    outer, inner = shapely.STRtree(within).query(filled, predicate="intersects")
    outer, inner = outer[size[outer] > size[inner]], inner[size[outer] > size[inner]]
    depth = np.bincount(inner, minlength=len(rings))
    is_hole, shell = depth % 2 == 1, np.arange(len(rings))
    direct = is_hole[inner] & (depth[outer] == depth[inner] - 1)
    shell[inner[direct]] = outer[direct]
    order = np.lexsort((is_hole, shell))
    numbers = np.cumsum(~is_hole[order]) - 1
    polygons = np.asarray(shapely.polygons(lines[order], indices=numbers))
    return cast(BaseGeometry, shapely.multipolygons(polygons))


def touches(shape: Shape, x: ArrayLike, y: ArrayLike, radius: ArrayLike) -> NDArray[np.bool_]:
    """Which of these circles overlap the shape or lie inside it."""
    if shape.circle:
        cx, cy, own = shape.circle
        dx, dy, reach = np.subtract(x, cx), np.subtract(y, cy), np.add(radius, own)
        return np.atleast_1d(dx * dx + dy * dy <= reach * reach)
    points = shapely.points(np.atleast_1d(x), np.atleast_1d(y))
    distance = cast(float, np.asarray(radius, dtype=float))  # the stubs allow only one
    return np.asarray(shapely.dwithin(to_shapely(shape), points, distance))


def clear_of(
    shapes: Iterable[Shape], x: ArrayLike, y: ArrayLike, radius: ArrayLike
) -> NDArray[np.bool_]:
    """Which of these circles touch none of the shapes."""
    clear = np.ones(np.size(x), dtype=bool)
    x, y, radius = np.broadcast_arrays(np.atleast_1d(x), y, radius)
    for shape in shapes:
        left, top, right, bottom = (
            shapely.bounds(to_shapely(shape)) if not shape.circle else shape.box
        )
        near = clear & (x + radius >= left - 1) & (x - radius <= right + 1)
        near &= (y + radius >= top - 1) & (y - radius <= bottom + 1)
        if near.any():
            clear[near] = ~touches(shape, x[near], y[near], radius[near])
    return clear
