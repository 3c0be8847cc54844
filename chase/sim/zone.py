"""Quick answers to "is this inside that shape?", for one point or for many."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from chase.level.geometry import to_shapely
from chase.level.shapes import Point, Shape
from chase.sim.vectors import TINY, Flags, Indices, Vectors, dot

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


class Zones:
    def __init__(self, shapes: Sequence[Shape]) -> None:
        self._zones = [Zone(shape) for shape in shapes]
        self._boxes = [shape.box for shape in shapes]
        self._tree = shapely.STRtree([shapely.box(*box) for box in self._boxes])

    def visitors(self, points: Vectors) -> list[tuple[int, int | Indices]]:
        """Pairs of a zone and a point or points in it, in the zones' order."""
        if len(self._zones) > MANY_ZONES:
            near = np.unique(self._tree.query(np.asarray(shapely.points(points.T)))[1]).tolist()
            held = ((n, np.flatnonzero(self._zones[n].hold(points))) for n in near)
            return [(index, inside) for index, inside in held if len(inside)]
        if points.shape[1] > FEW:
            each = ((n, np.flatnonzero(zone.hold(points))) for n, zone in enumerate(self._zones))
            return [(index, inside) for index, inside in each if len(inside)]
        places = list(enumerate(points.T.tolist()))
        return [
            (index, column)
            for index, (left, top, right, bottom) in enumerate(self._boxes)
            for column, (x, y) in places
            if left <= x <= right and top <= y <= bottom and self._zones[index].holds((x, y))
        ]
