"""How far any point is from some shapes, and which way is out."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from scipy import ndimage

from chase.level.geometry import to_shapely
from chase.level.shapes import Box, Shape
from chase.playtest.navigation.grid import MARGIN, Grid
from chase.playtest.points import TINY, Array, clamp, dot, into, unit

FAR = 1e6


class Outline:
    """Each cell of a grid knows its nearest edge. Clearance is negative inside a shape."""

    def __init__(self, shapes: Sequence[Shape], box: Box, fenced: bool = False) -> None:
        """With `fenced`, all that lies outside the box counts as one more shape."""
        self.grid = grid = Grid(box, 4.0, 300_000)
        self._reach = (
            box[0] - MARGIN + 1,
            box[1] - MARGIN + 1,
            box[2] + MARGIN - 1,
            box[3] + MARGIN - 1,
        )
        low, high = complex(*box[:2]), complex(*box[2:])
        self.centre, self.radius = (
            (low + high) / 2,
            abs(high - low) / 2,
        )  # of a circle round the box
        self._round = len(shapes) == 1 and bool(shapes[0].circle) and shapes[0].box == box
        if self._round:
            self.radius = (high - low).real / 2
        edges = [edge for shape in shapes for edge in _edges(shape)]
        if fenced:
            corners = [complex(box[x], box[y]) for x, y in ((0, 1), (2, 1), (2, 3), (0, 3))]
            edges += [(corners[n - 1], corners[n], 0.0) for n in range(4)]
        self.empty = not edges
        starts, ends, radii = zip(*(edges or [(FAR + 0j, FAR + 0j, 0.0)]), strict=True)
        self._start, self._radius = np.array(starts), np.array(radii)
        self._along = np.array(ends) - self._start
        self._inverse = 1 / (abs(self._along) ** 2 + TINY)

        centres = grid.centres()
        inside = np.zeros(centres.shape, bool)
        for shape in shapes:
            left, top, right, bottom = shape.box
            x, y = centres.real, centres.imag
            near = np.ix_((y[:, 0] > top) & (y[:, 0] < bottom), (x[0] > left) & (x[0] < right))
            inside[near] |= shapely.contains_xy(to_shapely(shape), x[near], y[near])
        if fenced:
            inside |= into(box, centres) != centres
        self._edge = self._nearest_edges().ravel()
        distance, self._normal = self._measure(centres.ravel(), self._edge)
        self._clearance = np.where(inside.ravel(), -abs(distance), abs(distance))
        self._normal[distance * self._clearance < 0] *= -1

    def clearance(self, points: Array) -> Array:
        """Right to within a cell, for points in or near the box."""
        return self._clearance.take(self.grid.cells(points), mode="clip")

    def clearance_in(self, cells: Array) -> Array:
        return self._clearance.take(cells, mode="clip")

    def clearance_anywhere(self, points: Array) -> Array:
        if self._round:
            return abs(points - self.centre) - self.radius
        near = into(self._reach, points)
        return self.clearance(near) + abs(points - near)

    def normal(self, points: Array) -> Array:
        return self._normal.take(self.grid.cells(points), mode="clip")

    def at(self, point: complex) -> tuple[float, complex]:
        """The clearance and the normal of one point."""
        cell = self.grid.cell_of(point)
        return self._clearance.item(cell), self._normal.item(cell)

    def contact(self, points: Array) -> tuple[Array, Array]:
        """The exact clearance, and the way out."""
        if self._round:
            return abs(points - self.centre) - self.radius, unit(points - self.centre)
        cells = self.grid.cells(points)
        gap, normal = self._measure(points, self._edge.take(cells, mode="clip"))
        side = np.sign(dot(normal, self._normal.take(cells, mode="clip")) + 0.5)
        return gap * side, normal * side

    def _measure(self, points: Array, edge: Array) -> tuple[Array, Array]:
        offset, along = points - self._start[edge], self._along[edge]
        offset = offset - along * clamp(dot(offset, along) * self._inverse[edge], 0.0, 1.0)
        return abs(offset) - self._radius[edge], unit(offset)

    def _nearest_edges(self) -> Array:
        grid, around = self.grid, 2 * np.pi * self._radius
        counts = np.minimum((abs(self._along) + around) * 2 / grid.cell, 1e5).astype(np.intp) + 1
        edge = np.repeat(np.arange(len(counts)), counts)
        share = (np.arange(len(edge)) - (np.cumsum(counts) - counts)[edge] + 0.5) / counts[edge]
        samples = self._start[edge] + self._along[edge] * share
        samples += self._radius[edge] * np.exp(2j * np.pi * share)
        seen = into(self._reach, samples) == samples
        owner = np.full((grid.rows, grid.columns), -1, np.int32)
        owner.flat[grid.cells(samples[seen])] = edge[seen]
        if not seen.any():
            return owner + 1
        found = ndimage.distance_transform_edt(
            owner < 0, return_distances=False, return_indices=True
        )
        return owner[tuple(np.asarray(found))]


def _edges(shape: Shape) -> list[tuple[complex, complex, float]]:
    """Each one's ends and thickness. A circle is a thick point."""
    if shape.circle:
        x, y, radius = shape.circle
        return [(complex(x, y), complex(x, y), radius)]
    return [
        (complex(*ring[n - 1]), complex(*ring[n]), 0.0)
        for ring in shape.rings
        for n in range(len(ring))
    ]


@lru_cache(maxsize=256)
def outline_of(shape: Shape) -> Outline:
    """Of one shape where it is drawn, on a grid of its own."""
    return Outline([shape], shape.box)
