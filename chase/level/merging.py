"""Unions and differences that leave alone every ring which the other side does not come near."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from chase.level import outlines
from chase.level.geometry import area_within
from chase.level.shapes import Ring, Shape

Piece = Shape | BaseGeometry


def merge(pieces: Sequence[Piece]) -> Shape | None:
    shapes = [piece for piece in pieces if isinstance(piece, Shape)]
    if not shapes:
        return outlines.to_shape(_union(pieces))
    largest = max(shapes, key=lambda shape: sum(map(len, shape.rings)))
    others = list(pieces)
    others.remove(largest)
    if not others:
        return largest
    added = _union(others)
    near, far = _split(largest, added)
    joined = outlines.to_shape(area_within(near).union(added))
    return Shape(tuple(sorted([*far, *(joined.rings if joined else ())])))


def without(shape: Shape, other: Shape) -> Shape | None:
    area = area_within(shape.rings)
    return outlines.to_shape(area.difference(area_within(_split(other, area)[0])))


def _union(pieces: Sequence[Piece]) -> BaseGeometry:
    return outlines.union([area_within(p.rings) if isinstance(p, Shape) else p for p in pieces])


def _split(shape: Shape, area: BaseGeometry) -> tuple[list[Ring], list[Ring]]:
    """The rings whose boxes meet the area's parts, and the rest."""
    points = np.array([point for ring in shape.rings for point in ring])
    starts = np.cumsum([0, *map(len, shape.rings[:-1])])
    low, high = np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)
    boxes = shapely.box(*low.T, *high.T)
    near = set(shapely.STRtree(shapely.get_parts(area)).query(boxes)[0].tolist())
    rings = list(enumerate(shape.rings))
    return [ring for n, ring in rings if n in near], [ring for n, ring in rings if n not in near]
