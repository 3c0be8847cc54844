"""A finished sketch, from which parts can be picked by where they lie."""

import numpy as np

from chase.level.shapes import Box
from chase.render.layers import Mask, overlap
from chase.render.meshes import VERTEX
from chase.render.sketch import Sketch


class Pieces:
    """`low` and `high` are the corners of each triangle, then each stroke, then each label."""

    def __init__(self, sketch: Sketch) -> None:
        self._triangles = sketch.mesh().reshape(-1, 3, VERTEX)
        self._strokes, self._labels = sketch.strokes(), sketch.labels
        corners, ends = self._triangles[..., :2], self._strokes[:, :4].reshape(-1, 2, 2)
        reach = self._strokes[:, 4:8].sum(axis=1, keepdims=True) + 4
        texts = [(x, y, size * len(text), size) for text, x, y, size, _ in self._labels]
        middles, halves = np.hsplit(np.array(texts, np.float32).reshape(-1, 4), 2)
        self.low = np.concatenate([corners.min(1), ends.min(1) - reach, middles - halves])
        self.high = np.concatenate([corners.max(1), ends.max(1) + reach, middles + halves])

    @property
    def box(self) -> Box | None:
        """Round them all, if there are any."""
        if not len(self.low):
            return None
        (left, top), (right, bottom) = self.low.min(axis=0).tolist(), self.high.max(axis=0).tolist()
        return left, top, right, bottom

    def within(self, box: Box) -> Sketch:
        return self.pick(overlap(self.low, self.high, box))

    def pick(self, chosen: Mask) -> Sketch:
        sketch = Sketch()
        if not chosen.any():
            return sketch
        first, end = len(self._triangles), len(self._triangles) + len(self._strokes)
        triangles, strokes, labels = chosen[:first], chosen[first:end], chosen[end:]
        sketch.extend(self._triangles[triangles].reshape(-1, VERTEX), self._strokes[strokes])
        sketch.labels = [self._labels[index] for index in np.flatnonzero(labels)]
        return sketch
