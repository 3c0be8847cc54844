"""Quick answers to "is this inside that shape?", for one point or for many."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from chase.level.geometry import to_shapely
from chase.level.shapes import Box, Point, Shape
from chase.level.units import GRID
from chase.sim.edges import paths
from chase.sim.vectors import TINY, Flags, Indices, Scalars, Vectors, dot

FEW = 32  # points; up to here a plain loop beats numpy
MANY_ZONES = 100  # past this, an index picks out the zones that are worth asking


class Zone:
    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self._box = left, top, right, bottom = shape.box
        self._low, self._high = np.array([[left], [top]]), np.array([[right], [bottom]])
        corners = {(left, top), (right, top), (right, bottom), (left, bottom)}
        self._is_box = len(shape.rings) == 1 and set(shape.rings[0]) == corners

    def holds(self, point: Point) -> bool:
        left, top, right, bottom = self._box
        if not (left <= point[0] <= right and top <= point[1] <= bottom):
            return False
        return self._is_box or bool(self._exactly(*point))

    def hold(self, points: Vectors) -> Flags:
        within = (points >= self._low) & (points <= self._high)
        inside: Flags = within[0] & within[1]
        if not self._is_box and np.count_nonzero(inside):
            inside[inside] = self._exactly(*points[:, inside])
        return inside

    def crossed(self, start: Point, end: Point) -> bool:
        """Whether a move ends inside, or goes in and out again."""
        if self.holds(end) or start == end or self.holds(start):
            return self.holds(end)
        path = shapely.linestrings((start, end))
        if self.shape.circle:
            x, y, radius = self.shape.circle
            return bool(shapely.dwithin(path, shapely.Point(x, y), radius - 1 / GRID))
        return bool(shapely.intersects(to_shapely(self.shape), path))

    def nearest(self, point: Point) -> Point:
        """The point itself if it is inside, else the closest on the outline."""
        if self.holds(point):
            return point
        if self._is_box:
            left, top, right, bottom = self._box
            return min(max(point[0], left), right), min(max(point[1], top), bottom)
        starts = np.concatenate(self.shape.rings).T
        along = np.concatenate([ring[1:] + ring[:1] for ring in self.shape.rings]).T - starts
        offset = np.array(point).reshape(2, 1) - starts
        feet = along * np.clip(dot(offset, along) / (dot(along, along) + TINY), 0, 1)
        x, y = (starts + feet)[:, dot(offset - feet, offset - feet).argmin()].tolist()
        return x, y

    def _exactly(self, x: Any, y: Any) -> Any:
        """For floats or arrays alike."""
        if self.shape.circle:
            centre_x, centre_y, radius = self.shape.circle
            dx, dy = x - centre_x, y - centre_y
            return dx * dx + dy * dy <= radius * radius
        return shapely.intersects_xy(to_shapely(self.shape), x, y)


class Boxes:
    """Upright boxes, indexed. Answers are places in the list that it was given, in order."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self.all = boxes
        self._tree = shapely.STRtree(np.asarray(shapely.box(*np.reshape(boxes, (-1, 4)).T)))

    def meeting(self, box: Box) -> list[int]:
        if len(self.all) > MANY_ZONES:
            return sorted(self._tree.query(shapely.box(*box)).tolist())
        x, y, far_x, far_y = box
        return [
            index
            for index, (left, top, right, bottom) in enumerate(self.all)
            if left <= far_x and x <= right and top <= far_y and y <= bottom
        ]

    def near(self, figures: NDArray[np.object_], reach: Scalars | float = 0) -> list[list[int]]:
        """Pairs of one of shapely's figures and a box that may be within reach of it."""
        left, top, right, bottom = shapely.bounds(figures).T
        grown = shapely.box(left - reach, top - reach, right + reach, bottom + reach)
        return sorted(self._tree.query(grown).T.tolist())


class Zones:
    def __init__(self, shapes: Sequence[Shape]) -> None:
        self._zones = [Zone(shape) for shape in shapes]
        self._boxes = Boxes([shape.box for shape in shapes])

    def crossed(self, starts: Vectors, ends: Vectors) -> list[tuple[int, int | Indices]]:
        """As `visitors` of the ends, with the moves that went into a zone and out again."""
        if starts.shape[1] > FEW:
            near = self._boxes.near(paths(starts, ends))
        else:
            moves = enumerate(zip(starts.T.tolist(), ends.T.tolist(), strict=True))
            near = [[n, index] for n, move in moves for index in self._boxes.meeting(_box(*move))]
        inside: defaultdict[int, list[int]] = defaultdict(list)
        for column, index in near:
            if self._zones[index].crossed(starts[:, column].tolist(), ends[:, column].tolist()):
                inside[index].append(column)
        return [(index, np.array(inside[index])) for index in sorted(inside)]

    def visitors(self, points: Vectors) -> list[tuple[int, int | Indices]]:
        """Pairs of a zone and a point or points in it, in the zones' order."""
        if len(self._zones) > MANY_ZONES:
            near = {index for _, index in self._boxes.near(np.asarray(shapely.points(points.T)))}
            held = ((n, np.flatnonzero(self._zones[n].hold(points))) for n in sorted(near))
            return [(index, inside) for index, inside in held if len(inside)]
        if points.shape[1] > FEW:
            each = ((n, np.flatnonzero(zone.hold(points))) for n, zone in enumerate(self._zones))
            return [(index, inside) for index, inside in each if len(inside)]
        places = list(enumerate(points.T.tolist()))
        return [
            (index, column)
            for index, (left, top, right, bottom) in enumerate(self._boxes.all)
            for column, (x, y) in places
            if left <= x <= right and top <= y <= bottom and self._zones[index].holds((x, y))
        ]


def _box(start: Point, end: Point) -> Box:
    (x, y), (far_x, far_y) = start, end
    return min(x, far_x), min(y, far_y), max(x, far_x), max(y, far_y)
