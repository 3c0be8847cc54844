"""Finding a chaser's nearest target, across the map's edges where they wrap."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from chase.level.rules import Rules
from chase.sim.vectors import Indices, Scalars, Vectors, dot

MOST_PAIRS = 100_000  # past this, an index is quicker than measuring every pair

Motion = Sequence[float]  # x, y, vx, vy


class Nearest:
    """Each answer is the way to the target and the target's velocity. The first wins a tie.

    A body leaves a wrapping map wholly before it comes back, so its lap is the map and its width.
    """

    def __init__(self, rules: Rules) -> None:
        self._wraps = rules.terms.edges == "wrap"
        self._width, self._height = rules.width, rules.height
        self._size = np.array([[rules.width], [rules.height]])

    def of_one(self, x: float, y: float, radius: float, targets: Sequence[Motion]) -> Motion:
        best, nearest = math.inf, (0.0, 0.0, 0.0, 0.0)
        for target_x, target_y, ux, uy in targets:
            dx, dy = target_x - x, target_y - y
            if self._wraps:
                across, down = self._width + 2 * radius, self._height + 2 * radius
                dx, dy = dx - across * round(dx / across), dy - down * round(dy / down)
            if (apart := dx * dx + dy * dy) < best:
                best, nearest = apart, (dx, dy, ux, uy)
        return nearest

    def of_many(
        self, own: Vectors, radius: Scalars, targets: Vectors
    ) -> tuple[Scalars, Scalars, Scalars, Scalars]:
        lap = self._size + 2 * radius if self._wraps else None
        if own.shape[1] * targets.shape[1] > MOST_PAIRS:
            targets = targets.take(self._by_index(own, targets[:2]), axis=1)
        elif targets.shape[1] > 1:
            offsets = targets[:2, None, :] - own[:, :, None]
            offsets = _shortest(offsets, None if lap is None else lap[..., None])
            targets = targets.take(dot(offsets, offsets).argmin(axis=1), axis=1)
        offset = _shortest(targets[:2] - own, lap)
        return offset[0], offset[1], targets[2], targets[3]

    def way(self, offset: Vectors, radius: Scalars) -> Vectors:
        """Each offset, or a shorter one across the edges."""
        return _shortest(offset, self._size + 2 * radius if self._wraps else None)

    def _by_index(self, own: Vectors, targets: Vectors) -> Indices:
        count, laps = targets.shape[1], (-1, 0, 1) if self._wraps else (0,)
        copies = np.hstack([targets + self._size * [[x], [y]] for x in laps for y in laps])
        tree = shapely.STRtree(np.asarray(shapely.points(copies.T)))
        asker, found = tree.query_nearest(shapely.points(own.T))
        chosen = np.full(own.shape[1], count, np.intp)
        np.minimum.at(chosen, asker, found % count)
        return chosen


def _shortest(offset: Vectors, lap: Vectors | None) -> Vectors:
    return offset if lap is None else offset - lap * np.rint(offset / lap)
