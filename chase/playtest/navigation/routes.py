"""The way to a goal from everywhere, for a body of one size."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse import csgraph

from chase.playtest.navigation.grid import Grid
from chase.playtest.navigation.outline import Outline
from chase.playtest.points import Array, clamp, dot, unit

NO_WAY = 1e6  # px
LOOK_AHEAD = 40.0  # px along the route; it rounds corners and hides the grid
# Knight's moves too, or routes would keep to eight directions.
STEPS = [(x, y) for x in range(-2, 3) for y in range(-2, 3) if np.gcd(x, y) == 1]


class Passage(NamedTuple):
    """A fixture that sends whatever enters it somewhere else."""

    entrance: Outline
    arrival: complex
    turn: complex  # multiplies a velocity

    def entered(self, start: Array, end: Array) -> Array:
        inside = self.entrance.clearance_anywhere
        return (inside(end) < 0) & (inside(start) >= 0)


class Field(NamedTuple):
    grid: Grid
    distances: Array  # px, with a toll for tight and dangerous places
    headings: Array
    passages: Sequence[Passage] = ()

    def distance(self, points: Array) -> Array:
        return self.distances.take(self.grid.cells(points), mode="clip")

    def heading(self, points: Array) -> Array:
        return self.headings.take(self.grid.cells(points), mode="clip")

    def distance_from(self, point: complex) -> float:
        return float(self.distances.item(self.grid.cell_of(point)))

    def heading_at(self, point: complex) -> complex:
        return complex(self.headings.item(self.grid.cell_of(point)))

    def route(self, point: complex) -> Array:
        """Points along the way, as far as the goal or the map's edge."""
        points = [point]
        for _ in range(int(min(self.distance_from(point), 1e5) / self.grid.cell)):
            point += self.headings.item(self.grid.cell_of(point)) * self.grid.cell
            for passage in self.passages:
                if passage.entered(np.array(points[-1:]), np.array([point]))[0]:
                    point = passage.arrival
            points.append(point)
        return np.array(points)


class Network:
    """The cells where a body fits, and what each step between them costs."""

    def __init__(
        self,
        grid: Grid,
        room: Array,
        toll: Array,
        flow: Array,
        wraps: bool,
        passages: Sequence[Passage] = (),
    ) -> None:
        """For each cell on the map: the px to spare, the cost of a px, and the current over the
        body's own acceleration."""
        self.grid, self._wraps, self._passages = grid, wraps, passages
        inner = (slice(grid.rim, -grid.rim),) * 2
        self.centres, room, toll, flow = (a[inner] for a in (grid.centres(), room, toll, flow))
        self.fits = room > -0.3 * grid.cell
        if not self.fits.any():
            self.fits = room == room.max()
        self._lap = complex(*room.shape[::-1]) * grid.cell
        index = np.arange(room.size, dtype=np.int32).reshape(room.shape)
        rows, columns = np.indices(room.shape)
        steps = []
        for x, y in STEPS:
            to = np.roll(index, (-y, -x), (0, 1))
            usable = self.fits & self.fits.take(to)
            if not wraps:
                usable &= (to // room.shape[1] == rows + y) & (to % room.shape[1] == columns + x)
            for part in (np.trunc, np.sign):  # the cells in between, so as to jump no thin wall
                half = -int(part(y / 2)), -int(part(x / 2))
                usable &= np.roll(self.fits, half, (0, 1))
            step = complex(x, y)
            pace = clamp(1 + 0.9 * dot(flow, unit(step)), 0.03, 1.3)
            cost = abs(step) * grid.cell * (toll + toll.take(to)) / (2 * pace)
            steps.append((cost[usable], to[usable], index[usable]))
        costs, ends, starts = map(np.concatenate, zip(*steps, strict=True))
        costs, ends, starts = self._through_passages(costs, ends, starts)
        # Backwards, because the search spreads out from the goal.
        self._graph = sparse.csr_array((costs, (ends, starts)), shape=(room.size, room.size))
        found = ndimage.distance_transform_edt(
            ~self.fits, return_distances=False, return_indices=True
        )
        self._nearest_fit = index[tuple(np.asarray(found))].ravel()

    def _through_passages(self, costs: Array, ends: Array, starts: Array) -> tuple[Array, ...]:
        """A step into a passage ends at its arrival. A body that is inside has just arrived."""
        centres = self.centres.ravel()
        self._jumps: list[tuple[Array, int, complex]] = []  # from these cells to that, by a point
        for passage in self._passages:
            depth = -passage.entrance.clearance_anywhere(centres)
            inside = depth > -0.7 * self.grid.cell  # a route must not graze it either
            entering = inside[ends] & ~inside[starts]
            brink = np.unique(starts[entering])
            arrival = int(abs(centres - passage.arrival).argmin())
            self._jumps.append((brink, arrival, centres[depth.argmax()]))
            costs, ends, starts = costs[~entering], ends[~entering], starts[~entering]
        for brink, arrival, _ in self._jumps:
            costs = np.append(costs, np.full(len(brink), self.grid.cell))
            ends = np.append(ends, np.full(len(brink), arrival, ends.dtype))
            starts = np.append(starts, brink)
        return costs, ends, starts

    def field(self, gaps: Array) -> Field:
        """To the cells whose gap is 0 or less, or else to the nearest where the body fits."""
        gaps = np.where(self.fits, gaps, np.inf).ravel()
        goals = np.flatnonzero(gaps <= max(0.0, gaps.min()))
        distance, onward, _ = csgraph.dijkstra(
            self._graph, indices=goals, return_predecessors=True, min_only=True
        )
        onward = np.where(onward < 0, np.arange(len(onward)), onward)
        ahead, centres = self._nearest_fit, self.centres.ravel()
        distance = np.minimum(distance, NO_WAY)[ahead] + abs(centres[ahead] - centres)
        aims = centres.copy()
        for brink, arrival, deepest in self._jumps:  # a look ahead ends in the passage
            taken = brink[onward[brink] == arrival]
            onward[taken], aims[taken] = taken, deepest
        for _ in range(max(1, round(LOOK_AHEAD / 2 / self.grid.cell))):
            ahead = onward[ahead]
        way = aims[ahead] - centres
        if self._wraps:
            way.real -= self._lap.real * np.rint(way.real / self._lap.real)
            way.imag -= self._lap.imag * np.rint(way.imag / self._lap.imag)
        distance, way = distance.astype(np.float32), unit(way).astype(np.complex64)
        return Field(self.grid, self._with_rim(distance), self._with_rim(way), self._passages)

    def _with_rim(self, values: Array) -> Array:
        square = values.reshape(self.fits.shape)
        return np.pad(square, self.grid.rim, "wrap" if self._wraps else "edge").ravel()
