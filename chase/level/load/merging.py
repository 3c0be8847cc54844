"""Unions and differences that leave alone every ring which the other side does not come near."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from chase.level import outlines
from chase.level.geometry import area_within
from chase.level.shapes import Ring, Shape
from chase.level.work import Work

Piece = Shape | BaseGeometry


def merge(pieces: Sequence[Piece], work: Work) -> Shape | None:
    shapes = [piece for piece in pieces if isinstance(piece, Shape)]
    if not shapes:
        return outlines.to_shape(_union(pieces, work)) if pieces else None
    largest = max(shapes, key=lambda shape: sum(map(len, shape.rings)))
    others = list(pieces)
    others.remove(largest)
    if not others:
        return largest
    added = _union(others, work)
    near, far = _split(largest, added)
    work.overlay([area := _area(near, work), added])
    joined = outlines.to_shape(area.union(added))
    return Shape(tuple(sorted([*far, *(joined.rings if joined else ())])))


def without(shape: Shape, other: Shape, work: Work) -> Shape | None:
    area = _area(shape.rings, work)
    work.overlay([area, taken := _area(_split(other, area)[0], work)])
    return outlines.to_shape(area.difference(taken))


def _union(pieces: Sequence[Piece], work: Work) -> BaseGeometry:
    areas = [_area(each.rings, work) if isinstance(each, Shape) else each for each in pieces]
    return outlines.union(areas, work)


def _area(rings: Sequence[Ring], work: Work) -> BaseGeometry:
    if len(rings) > 1:
        work.spend(sum(map(len, rings)))
        work.nesting(_boxes(rings))
    return area_within(rings)


def _boxes(rings: Sequence[Ring]) -> NDArray[np.float64]:
    points = np.array([point for ring in rings for point in ring])
    starts = np.cumsum([0, *map(len, rings[:-1])])
    return np.hstack([np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts)])


def _split(shape: Shape, area: BaseGeometry) -> tuple[list[Ring], list[Ring]]:
    """The rings whose boxes meet the area's parts, and the rest."""
    boxes = np.asarray(shapely.box(*_boxes(shape.rings).T))
    tree, near = shapely.STRtree(shapely.get_parts(area)), set[int]()
    for start in range(0, len(boxes), 64):  # all at once, the pairs might fill the memory
        near.update((start + np.unique(tree.query(boxes[start : start + 64])[0])).tolist())
    rings = list(enumerate(shape.rings))
    return [ring for n, ring in rings if n in near], [ring for n, ring in rings if n not in near]
