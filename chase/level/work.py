"""Counts the cost of geometry before it is worked out, so that no map can ask for too much.

Corners alone do not bound it: n long edges can cross n² times. The unit is the cost of one corner,
some microseconds. It is a count and not a time, so every computer refuses the same maps.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from chase.level.contours import Edges, edges_along
from chase.tiled.errors import MapError, Place

MOST_WORK = 1_000_000

SHAPE = 25  # each separate shape, beside its corners
CROSSING = 4  # of two edges
NEAR_EDGES = 1 / 40  # two edges whose boxes meet
NEAR_RINGS = 1 / 4  # likewise
FEW_EDGES = 16  # so few cannot cost more than a shape or two, and are quicker done than counted
AT_ONCE = 2**20  # pairs

Indices = NDArray[np.intp]


class TooMuchWorkError(Exception):
    pass


class Work:
    def __init__(self) -> None:
        self._spent = 0.0

    def spend(self, corners: float) -> None:
        self._spent += corners
        if self._spent > MOST_WORK:
            raise TooMuchWorkError

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Refuses the map, at this place, if the work runs out."""
        try:
            yield
        except TooMuchWorkError:
            raise MapError(
                place,
                f"the shapes that play are past the limit of {MOST_WORK:,} corners, "
                "counting their crossings and overlaps",
                "Draw fewer and simpler ones, with outlines that seldom cross.",
            ) from None

    def overlay(self, areas: Sequence[BaseGeometry]) -> None:
        """Before a union or a difference of valid areas."""
        if shapely.get_num_coordinates(areas).sum() > FEW_EDGES:
            rings = shapely.get_rings(shapely.get_parts(areas))
            self.nesting(shapely.bounds(rings))
            self.crossings(edges_along(rings))

    def nesting(self, boxes: NDArray[np.float64]) -> None:
        """Before finding which of the rings in these boxes lie inside which."""
        for _ in self._pairs(boxes, NEAR_RINGS):
            pass

    def neighbours(self, edges: Edges, reach: float = 0, cost: float = NEAR_EDGES) -> None:
        """Before each edge is compared with those that come so near."""
        if len(edges) > FEW_EDGES:
            for _ in self._pairs(_boxes(edges, reach), cost):
                pass

    def crossings(self, edges: Edges, *, touching: bool = False) -> int:
        """Before the edges are cut where they cross, or else wherever they meet. Says how often."""
        found = 0
        for first, second in self._pairs(_boxes(edges, 0), NEAR_EDGES):
            one, other = edges[first], edges[second]
            sides = np.maximum(_straddle(one, other), _straddle(other, one))
            count = int(np.count_nonzero(sides <= 0 if touching else sides < 0))
            self.spend(count * CROSSING)
            found += count
        return found

    def repair(self, ring: Edges) -> None:
        """Before an outline that crosses itself is filled, which takes a pass for each layer."""
        crossings = max(self.crossings(ring, touching=True) - len(ring), 1)
        layers = min(crossings, _most_met(ring[..., 0]), _most_met(ring[..., 1]))
        self.spend((len(ring) + crossings) * layers)

    def _pairs(self, boxes: NDArray[np.float64], cost: float) -> Iterator[tuple[Indices, Indices]]:
        """Of boxes that meet, a few at a time, as all of them might fill the memory."""
        diagonals = np.asarray(shapely.linestrings(boxes.reshape(-1, 2, 2)))
        tree = shapely.STRtree(diagonals)
        most = np.cumsum(np.minimum(_met(boxes[:, 0::2]), _met(boxes[:, 1::2])))
        starts = np.flatnonzero(np.diff(most // AT_ONCE, prepend=-1)).tolist()
        for start, end in pairwise([*starts, len(boxes)]):
            first, second = tree.query(diagonals[start:end])
            once = first + start < second
            self.spend(np.count_nonzero(once) * cost)
            yield first[once] + start, second[once]


def _boxes(edges: Edges, reach: float) -> NDArray[np.float64]:
    return np.hstack([edges.min(axis=1) - reach, edges.max(axis=1) + reach])


def _straddle(lines: Edges, edges: Edges) -> NDArray[np.float64]:
    """Below 0 where an edge's ends are on both sides of a line, and 0 where one is on it."""
    along, ends = lines[:, 1:] - lines[:, :1], edges - lines[:, :1]
    sides = along[..., 0] * ends[..., 1] - along[..., 1] * ends[..., 0]
    return np.asarray(sides[:, 0] * sides[:, 1])


def _met(spans: NDArray[np.float64]) -> Indices:
    """How many of these intervals each one meets."""
    starts, ends = spans.T
    begun = np.searchsorted(np.sort(starts), ends, "right")
    return np.asarray(begun - np.searchsorted(np.sort(ends), starts))


def _most_met(spans: NDArray[np.float64]) -> int:
    """The most of these intervals that hold one point."""
    starts, ends = np.sort(spans.min(axis=1)), np.sort(spans.max(axis=1))
    return int((np.arange(1, len(spans) + 1) - np.searchsorted(ends, starts, "right")).max())
