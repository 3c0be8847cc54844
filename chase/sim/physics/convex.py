"""Cuts any shape into convex pieces, which are all that pymunk can fill.

A library's triangulation may change between its versions, and the pieces decide the order of
contacts, so replays need one that is our own.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

from chase.level.shapes import Point, Shape
from chase.level.units import snap

Edge = tuple[Point, Point]  # its upper end first
Piece = tuple[Point, ...]


@lru_cache(maxsize=512)
def convex_pieces(shape: Shape) -> tuple[Piece, ...]:
    if len(shape.rings) == 1 and _is_convex(shape.rings[0]):
        return shape.rings
    return tuple(_trapezoids(shape))


def _is_convex(ring: Piece) -> bool:
    corners = zip(ring, ring[1:] + ring[:1], ring[2:] + ring[:2], strict=True)
    turns = [
        (bx - ax) * (cy - by) - (by - ay) * (cx - bx) for (ax, ay), (bx, by), (cx, cy) in corners
    ]
    return min(turns) >= 0 or max(turns) <= 0


def _trapezoids(shape: Shape) -> list[Piece]:
    """Sweep down the shape. Between two corners' heights, its edges pair off left and right."""
    starting: defaultdict[float, list[Edge]] = defaultdict(list)
    for ring in shape.rings:
        for a, b in pairwise((*ring, ring[0])):
            if a[1] != b[1]:
                starting[min(a[1], b[1])].append((a, b) if a[1] < b[1] else (b, a))
    heights = sorted({y for ring in shape.rings for _, y in ring})
    pieces: list[Piece] = []
    crossed: list[Edge] = []
    tops: dict[tuple[Edge, Edge], float] = {}
    for y, below in pairwise((*heights, heights[-1])):
        crossed = [edge for edge in crossed if edge[1][1] > y] + starting[y]
        crossed.sort(key=lambda edge: _x_at(edge, (y + below) / 2))
        going_on = {
            pair: tops.get(pair, y) for pair in zip(crossed[::2], crossed[1::2], strict=True)
        }
        for (left, right), top in tops.items():
            if (left, right) not in going_on:
                corners = (left, top), (right, top), (right, y), (left, y)
                pieces.append(tuple((snap(_x_at(edge, at)), at) for edge, at in corners))
        tops = going_on
    return pieces


def _x_at(edge: Edge, y: float) -> float:
    (ax, ay), (bx, by) = edge
    return ax + (bx - ax) * (y - ay) / (by - ay)
