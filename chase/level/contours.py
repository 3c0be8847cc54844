"""The outline of tiles that each keep to their own cell, in time that grows with its length.

Such tiles can meet only along the grid's lines, where edges that face each other cancel. A general
polygon union gives the same rings, and takes seconds on a large map.
"""

from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from chase.level.shapes import Point

# [edge, start or end, x or y]. Every edge has its solid on the side that +y is of +x.
Edges = NDArray[np.float64]


def edges_along(lines: BaseGeometry | NDArray[np.object_]) -> Edges:
    points, line = shapely.get_coordinates(lines, return_index=True)
    edges: Edges = np.stack([points[:-1], points[1:]], axis=1)
    return np.asarray(edges[(line[:-1] == line[1:]) & (points[:-1] != points[1:]).any(axis=1)])


def edges_of(area: BaseGeometry) -> Edges:
    return edges_along(shapely.get_rings(shapely.get_parts(shapely.orient_polygons(area))))


def count_cells(filled: NDArray[np.bool_]) -> tuple[int, int]:
    """How many corners the outline of the filled cells has, and how many `edges_of_cells`."""
    padded = np.pad(filled, 1).astype(np.int8)
    down, across = np.diff(padded, axis=0), np.diff(padded, axis=1)
    return int(np.abs(np.diff(down, axis=1)).sum()), int(np.abs(down).sum() + np.abs(across).sum())


def edges_of_cells(filled: NDArray[np.bool_], origin: Point, cell: Point) -> Edges:
    """Between each filled cell and each empty neighbour. `filled` is [row, column]."""
    padded, found = np.pad(filled, 1), []
    for neighbours, side in (
        (padded[:-2, 1:-1], [(0, 0), (1, 0)]),
        (padded[1:-1, 2:], [(1, 0), (1, 1)]),
        (padded[2:, 1:-1], [(1, 1), (0, 1)]),
        (padded[1:-1, :-2], [(0, 1), (0, 0)]),
    ):
        found.append(np.argwhere(filled & ~neighbours)[:, None, ::-1] + np.array(side))
    return np.asarray(np.concatenate(found) * cell + origin, dtype=float)


def trace(edges: Edges) -> Iterator[list[Point]]:
    """Rings that never cross or touch themselves."""
    slanted = edges[(edges[:, 0] != edges[:, 1]).all(axis=1)]
    edges = np.concatenate([slanted, _uncancelled(edges, 0), _uncancelled(edges, 1)])
    following, done = _following(edges).tolist(), bytearray(len(edges))
    xs, ys = edges[:, 0].T.tolist()
    for edge in range(len(edges)):
        walk = []
        while not done[edge]:
            done[edge] = True
            walk.append((xs[edge], ys[edge]))
            edge = following[edge]
        if walk:
            yield from _loops(walk)


def _uncancelled(edges: Edges, axis: int) -> Edges:
    """What is left of the edges along one axis, cut wherever any other edge ends on them."""
    points = edges.reshape(-1, 2)
    along = edges[:, 0, 1 - axis] == edges[:, 1, 1 - axis]
    order = np.lexsort((points[:, axis], points[:, 1 - axis]))
    # Walking along each line: one more at an edge's start, one fewer at its end.
    flow = np.cumsum(np.outer(along, [1, -1]).ravel()[order])[:-1]
    points = points[order]
    kept = np.flatnonzero((flow != 0) & (points[:-1, axis] != points[1:, axis]))
    forward = flow[kept] > 0
    return np.stack([points[kept + ~forward], points[kept + forward]], axis=1)


def _following(edges: Edges) -> NDArray[np.intp]:
    """Each edge's successor. Where solids meet at a point, each keeps its own corner."""
    points = edges.reshape(-1, 2)  # the even ones start an edge
    away = edges[:, ::-1].reshape(-1, 2) - points
    order = np.lexsort((np.arctan2(away[:, 1], away[:, 0]), points[:, 1], points[:, 0]))
    # Round a point, an edge that leaves and the next, which arrives, have a solid between them.
    firsts = np.flatnonzero(np.diff(points[order], axis=0, prepend=np.nan).any(axis=1))
    after = np.arange(1, len(order) + 1)
    after[np.roll(firsts, -1) - 1] = firsts
    leaves = order % 2 == 0
    following = np.empty(len(edges), np.intp)
    following[order[after[leaves]] // 2] = order[leaves] // 2
    return following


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
