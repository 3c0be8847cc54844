"""Outlines, indexed to answer "did this move cross one?" and "how far is the nearest?"."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from chase.level import vocabulary as v
from chase.level.shapes import Box, Point, Ring
from chase.sim.vectors import Indices, Scalars, Vectors, length

MARGIN = 64  # px of the clearance map beyond the level's edges
MOST_CELLS = 250_000
FINEST_CELL = 4
REACH = 48  # px; clearance is not measured beyond this
SAMPLES_AT_ONCE = 500_000


class Crossing(NamedTuple):
    share: float  # of the move that was done when it met the edge
    edge: int
    normal: Point  # a unit vector across the edge, the way that the move went


class Edges:
    def __init__(self, fixtures: Sequence[v.Fixture]) -> None:
        rings = [(owner, ring) for owner in fixtures for ring in owner.shape.rings]
        self.owners = [owner for owner, ring in rings for _ in ring]
        self.ends = edge_ends(ring for _, ring in rings)
        self.tree = shapely.STRtree(np.asarray(shapely.linestrings(self.ends)))

    def met(self, starts: Vectors, ends: Vectors) -> Indices:
        """Pairs of a move and an edge that it touches, as two rows."""
        paths = np.asarray(shapely.linestrings(np.stack((starts.T, ends.T), axis=1)))
        return np.asarray(self.tree.query(paths, "intersects"), dtype=np.intp)

    def first_crossing(self, start: Point, end: Point, met: Iterable[int]) -> Crossing | None:
        """Among the edges that `met` gave for this move."""
        (x, y), (end_x, end_y) = start, end
        crossings = []
        for edge in met:
            (ax, ay), (bx, by) = self.ends[edge].tolist()
            nx, ny = by - ay, ax - bx
            gap, closed = (ax - x) * nx + (ay - y) * ny, (end_x - x) * nx + (end_y - y) * ny
            if gap and closed:  # else it began on the edge's line, and has no side to keep to
                size = math.copysign(math.sqrt(nx * nx + ny * ny), gap)
                crossings.append(Crossing(gap / closed, edge, (nx / size, ny / size)))
        return min(crossings, default=None)


def edge_ends(rings: Iterable[Ring]) -> NDArray[np.float64]:
    """By edge, end and axis."""
    ends = [(ring[n - 1], ring[n]) for ring in rings for n in range(len(ring))]
    return np.array(ends, dtype=float).reshape(-1, 2, 2)


class Clearance:
    """A grid that says, for many points at once, how far each is at least from every edge."""

    def __init__(self, edges: Edges, box: Box) -> None:
        left, top, right, bottom = box
        width, height = right - left + 2 * MARGIN, bottom - top + 2 * MARGIN
        cell = max(FINEST_CELL, math.ceil(math.sqrt(width * height / MOST_CELLS)))
        self._origin = np.array([[left - MARGIN], [top - MARGIN]])
        self._scale, self._columns = 1 / cell, int(width // cell) + 1
        near = np.zeros((int(height // cell) + 1, self._columns), dtype=bool)
        far_corner = self._origin + np.array([[near.shape[1]], [near.shape[0]]]) * cell
        starts, along = _clipped(edges.ends, self._origin, far_corner)
        counts = (length(along) / (cell / 2)).astype(np.intp) + 1
        for batch in np.array_split(np.arange(len(counts)), counts.sum() // SAMPLES_AT_ONCE + 1):
            samples = _samples(starts[:, batch], along[:, batch], counts[batch])
            x, y = np.floor((samples - self._origin) * self._scale).astype(np.intp)
            within = (x >= 0) & (x < near.shape[1]) & (y >= 0) & (y < near.shape[0])
            near[y[within], x[within]] = True
        # Each ring of cells farther from a sample is a cell clearer. An edge strays a quarter
        # of a cell from its samples at most.
        rings = np.zeros(near.shape, np.uint8)
        for _ in range(REACH // cell + 1):
            near[1:] |= near[:-1]
            near[:-1] |= near[1:]
            near[:, 1:] |= near[:, :-1]
            near[:, :-1] |= near[:, 1:]
            rings += ~near
        self._grid = (rings.ravel() - 0.25) * cell

    def at(self, points: Vectors) -> Scalars:
        """For each point, how far it can surely go along each axis and meet no edge."""
        cells = ((points - self._origin) * self._scale).astype(np.intp)
        clear: Scalars = self._grid.take(cells[1] * self._columns + cells[0], mode="clip")
        return clear


def _clipped(ends: NDArray[np.float64], low: Vectors, high: Vectors) -> tuple[Vectors, Vectors]:
    """Each edge's start and length, less what overshoots a box: an edge may dwarf its map."""
    starts, along = ends[:, 0].T, (ends[:, 1] - ends[:, 0]).T
    slope = np.where(along == 0, 1e-9, along)
    shares = np.clip([(low - starts) / slope, (high - starts) / slope], 0, 1)
    enters, leaves = shares.min(axis=0).max(axis=0), shares.max(axis=0).min(axis=0)
    return starts + along * enters, along * np.maximum(leaves - enters, 0)


def _samples(starts: Vectors, along: Vectors, counts: Indices) -> Vectors:
    edge = np.repeat(np.arange(len(counts)), counts)
    share = (np.arange(len(edge)) - (np.cumsum(counts) - counts)[edge] + 0.5) / counts[edge]
    samples: Vectors = starts[:, edge] + along[:, edge] * share
    return samples
