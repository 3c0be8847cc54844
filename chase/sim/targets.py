"""Finding each chaser's nearest target, across the map's edges where they wrap."""

import numpy as np
import shapely

from chase.level.rules import Rules
from chase.sim.vectors import Indices, Scalars, Vectors, dot

MOST_PAIRS = 100_000  # past this, an index is quicker than measuring every pair


class Sight:
    """How some chasers see the map."""

    def __init__(self, rules: Rules, radius: Scalars) -> None:
        self._wraps = rules.terms.edges == "wrap"
        self._size = np.array([[rules.width], [rules.height]])
        # A body leaves wholly before it comes back, so its lap is longer than the map.
        self._lap = self._size + 2 * radius

    def shortest(self, offset: Vectors) -> Vectors:
        return offset - self._lap * np.rint(offset / self._lap) if self._wraps else offset

    def nearest(self, own: Vectors, targets: Vectors) -> tuple[Vectors, Indices]:
        """The way to each one's nearest target, and which that is. The first wins a tie."""
        if targets.shape[1] == 1:
            return self.shortest(targets - own), np.zeros(1, np.intp)
        if own.shape[1] * targets.shape[1] > MOST_PAIRS:
            chosen = self._by_index(own, targets)
        else:
            offsets = targets[:, None, :] - own[:, :, None]
            if self._wraps:
                offsets -= self._lap[..., None] * np.rint(offsets / self._lap[..., None])
            chosen = dot(offsets, offsets).argmin(axis=1)
        return self.shortest(targets.take(chosen, axis=1) - own), chosen

    def _by_index(self, own: Vectors, targets: Vectors) -> Indices:
        count, laps = targets.shape[1], (-1, 0, 1) if self._wraps else (0,)
        copies = np.hstack([targets + self._size * [[x], [y]] for x in laps for y in laps])
        tree = shapely.STRtree(np.atleast_1d(shapely.points(copies.T)))
        asker, found = tree.query_nearest(shapely.points(own.T))
        chosen = np.full(own.shape[1], count, np.intp)
        np.minimum.at(chosen, asker, found % count)
        return chosen
