"""The outlines of a level's solids, indexed to answer "did this move cross one?"."""

import math
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.sim.vectors import Indices, Scalars, Vectors, length

MARGIN = 64  # px of the clearance map beyond the level's edges
MOST_CELLS = 250_000
FINEST_CELL = 4
REACH = 48  # px; clearance is not measured beyond this


class Edges:
    def __init__(self, rules: Rules) -> None:
        self.solids = [f for f in rules.all(v.Fixture) if isinstance(f, v.Wall | v.Door | v.Bumper)]
        owners: list[v.Fixture] = list(self.solids)
        if rules.terms.edges == "bounce":
            owners.append(v.Wall(id=0, shape=rules.outline))
        rings = [(owner, ring) for owner in owners for ring in owner.shape.rings]
        self.owners = [owner for owner, ring in rings for _ in ring]
        ends = [(ring[n - 1], ring[n]) for _, ring in rings for n in range(len(ring))]
        self.ends: NDArray[np.float64] = np.array(ends, dtype=float).reshape(-1, 2, 2)
        self._tree = shapely.STRtree(np.asarray(shapely.linestrings(self.ends)))
        self._map_clearance(rules)

    def clearance(self, points: Vectors) -> Scalars:
        """For each point, how far it can surely go along each axis and meet no edge."""
        cells = ((points - self._origin) * self._scale).astype(np.intp)
        clear: Scalars = self._clearance.take(cells[1] * self._columns + cells[0], mode="clip")
        return clear

    def met(self, starts: Vectors, ends: Vectors) -> Indices:
        """Pairs of a move and an edge that it touches, as two rows."""
        paths = np.asarray(shapely.linestrings(np.stack((starts.T, ends.T), axis=1)))
        return np.asarray(self._tree.query(paths, predicate="intersects"), dtype=np.intp)

    def _map_clearance(self, rules: Rules) -> None:
        width, height = rules.width + 2 * MARGIN, rules.height + 2 * MARGIN
        cell = max(FINEST_CELL, math.ceil(math.sqrt(width * height / MOST_CELLS)))
        self._origin = np.array([[rules.left - MARGIN], [rules.top - MARGIN]])
        self._scale, self._columns = 1 / cell, int(width // cell) + 1
        near = np.zeros((int(height // cell) + 1, self._columns), dtype=bool)
        x, y = np.floor((self._samples(cell / 2) - self._origin) * self._scale).astype(np.intp)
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
        self._clearance = (rings.ravel() - 0.25) * cell

    def _samples(self, spacing: float) -> Vectors:
        starts, along = self.ends[:, 0].T, (self.ends[:, 1] - self.ends[:, 0]).T
        counts = (length(along) / spacing).astype(np.intp) + 1
        edge = np.repeat(np.arange(len(counts)), counts)
        share = (np.arange(len(edge)) - (np.cumsum(counts) - counts)[edge] + 0.5) / counts[edge]
        samples: Vectors = starts[:, edge] + along[:, edge] * share
        return samples


@lru_cache(maxsize=4)
def edges_of(rules: Rules) -> Edges:
    """Shared by every try at a level, which keeps a restart quick."""
    return Edges(rules)
