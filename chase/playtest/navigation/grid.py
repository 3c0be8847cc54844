"""Cells over a part of the map, so that one lookup answers for many points."""

import math

import numpy as np

from chase.level.shapes import Box
from chase.playtest.points import Array

MARGIN = 80.0  # px beyond the box, where bodies that wrap or overshoot can be


class Grid:
    def __init__(self, box: Box, finest: float, most_cells: int) -> None:
        width, height = box[2] - box[0], box[3] - box[1]
        self.cell = max(finest, math.sqrt(width * height / most_cells))
        self.rim = math.ceil(MARGIN / self.cell)  # cells
        self.rows = max(1, math.ceil(height / self.cell)) + 2 * self.rim
        self.columns = max(1, math.ceil(width / self.cell)) + 2 * self.rim
        self.origin = complex(box[0], box[1]) - self.rim * self.cell * (1 + 1j)
        self._scale, self._last = 1 / self.cell, self.rows * self.columns - 1

    def centres(self) -> Array:
        across, down = np.arange(self.columns) + 0.5, np.arange(self.rows) + 0.5
        return self.origin + (across + 1j * down[:, None]) * self.cell

    def cells(self, points: Array) -> Array:
        """Flat indices, to be read with `take(mode="clip")`."""
        at = (points - self.origin) * self._scale
        return at.imag.astype(np.intp) * self.columns + at.real.astype(np.intp)

    def cell_of(self, point: complex) -> int:
        at = (point - self.origin) * self._scale
        return min(max(int(at.imag) * self.columns + int(at.real), 0), self._last)
