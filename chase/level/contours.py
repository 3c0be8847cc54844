"""The outline of a grid's filled cells, in time that grows only with the outline's length.

A polygon union of the same cells gives the same rings and takes some fifty times as long.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from chase.level.outlines import snapped
from chase.level.shapes import Point


def trace(filled: NDArray[np.bool_], origin: Point, cell: Point) -> Iterator[list[Point]]:
    """Rings of corners that never cross or touch themselves. `filled` is [row, column]."""
    padded = np.pad(filled, 1)
    up_left, up_right = padded[:-1, :-1], padded[:-1, 1:]
    down_left, down_right = padded[1:, :-1], padded[1:, 1:]
    # One or three filled cells meet at a corner. Two on a diagonal make two corners at one point.
    single = up_left ^ up_right ^ down_left ^ down_right
    double = (up_left == down_right) & (up_right == down_left) & (up_left != up_right)
    rows, columns = np.nonzero(single | double)
    place = np.repeat(np.arange(len(rows)), 1 + double[rows, columns])
    rows, columns = rows[place], columns[place]

    # Along a row, corners pair off into level edges: the partner of corner n is n ^ 1. They pair
    # off down a column too, where the twins of a double go in the order that parts its two cells.
    second = np.diff(place, prepend=-1) == 0
    downward = np.lexsort((second ^ up_right[rows, columns], rows, columns))
    partners = np.empty_like(downward)
    partners[downward] = downward[np.arange(len(downward)) ^ 1]

    xs = snapped(origin[0] + columns.astype(float) * cell[0]).tolist()
    ys = snapped(origin[1] + rows.astype(float) * cell[1]).tolist()
    upright, done = partners.tolist(), bytearray(len(xs))
    for start in range(0, len(xs), 2):
        walk, corner = [], start
        while not done[corner]:
            done[corner] = done[corner ^ 1] = True
            walk += [(xs[corner], ys[corner]), (xs[corner ^ 1], ys[corner ^ 1])]
            corner = upright[corner ^ 1]
        if walk:
            yield from _loops(walk)


def _loops(walk: list[Point]) -> Iterator[list[Point]]:
    """Cuts a closed walk wherever it comes back to a point."""
    path: dict[Point, None] = {}
    for point in walk:
        if point in path:
            loop = [path.popitem()[0]]
            while loop[-1] != point:
                loop.append(path.popitem()[0])
            yield loop
        path[point] = None
    yield list(path)
