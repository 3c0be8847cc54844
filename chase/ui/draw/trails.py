"""The recent paths of a few dozen bodies, drawn as ribbons that taper and fade."""

import numpy as np
from numpy.typing import NDArray

from chase.level.units import TICK_RATE, TOP_SPEED
from chase.ui.draw.meshes import FRINGE, VERTEX, Floats, Points

EVERY = 4  # ticks between samples
SAMPLES = 44
# No body covers this between samples, so it wrapped or was put somewhere else.
LEAP = 1.5 * TOP_SPEED * EVERY / TICK_RATE


class Trails:
    def __init__(self) -> None:
        self._ids: NDArray[np.int64] = np.empty(0, np.int64)
        self._past: Points = np.empty((0, SAMPLES, 2))  # newest first
        self._sampled = 0

    def follow(self, ids: NDArray[np.int64], places: Points) -> None:
        """Trail these bodies from now on. Any that had a trail keeps it."""
        past = np.repeat(places[:, None], SAMPLES, axis=1)
        _, new, old = np.intersect1d(ids, self._ids, assume_unique=True, return_indices=True)
        past[new] = self._past[old]
        self._ids, self._past = ids, past

    def sample(self, tick: int, places: Points) -> None:
        self._past = np.concatenate([places[:, None], self._past[:, :-1]], axis=1)
        self._sampled = tick

    def mesh(
        self, tick: float, heads: Floats, seconds: Floats, widths: Floats, inks: Floats
    ) -> Floats:
        """For the first few bodies, which are drawn at `heads`. The tick may have a fraction."""
        late = int(tick < self._sampled)  # the newest sample lies ahead of what is drawn
        points = np.concatenate([heads[:, None], self._past[: len(heads), late:]], axis=1)
        ages = tick - self._sampled + EVERY * np.arange(late - 1, SAMPLES)
        left = np.clip(1 - np.maximum(ages, 0) / TICK_RATE / seconds[:, None], 0, 1)
        steps = np.diff(points, axis=1)
        lengths = np.sqrt((steps * steps).sum(axis=2))
        shown = (left[:, :-1] > 0) & (lengths < LEAP) & (lengths > 0.05)
        if not shown.any():
            return np.empty((0, VERTEX), np.float32)
        steps[lengths >= LEAP] = 0
        way = np.zeros_like(points)
        way[:, 1:] += steps
        way[:, :-1] += steps
        way /= np.sqrt((way * way).sum(axis=2, keepdims=True)) + 1e-9
        half = widths[:, None] / 2 * left
        sides = np.empty((*left.shape, 2, VERTEX), np.float32)
        for index, sign in enumerate((-1, 1)):
            reach = sign * (half + FRINGE)
            sides[:, :, index, :2] = points + way[..., ::-1] * (1, -1) * reach[..., None]
            sides[:, :, index, 2] = reach
        sides[..., 3] = half[..., None]
        sides[..., 4:] = (inks[:, None] * (left * (0.35 + 0.65 * left))[..., None])[:, :, None]
        quads = np.concatenate([sides[:, :-1][shown], sides[:, 1:][shown]], axis=1)
        return quads[:, [0, 1, 2, 2, 1, 3]].reshape(-1, VERTEX)
