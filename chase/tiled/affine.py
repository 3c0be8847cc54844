"""Moves, turns, scales and flips of the plane, as one kind of value."""

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom


class Affine(NamedTuple):
    """Sends (x, y) to (a·x + b·y + c, d·x + e·y + f). `p @ q` does q first, then p."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 0.0
    e: float = 1.0
    f: float = 0.0

    def __call__(self, x: float, y: float) -> Point:
        return self.a * x + self.b * y + self.c, self.d * x + self.e * y + self.f

    def __matmul__(self, first: "Affine") -> "Affine":
        a, b, _, d, e, _ = self
        x, y = self(first.c, first.f)
        return Affine(
            a * first.a + b * first.d, a * first.b + b * first.e, x,
            d * first.a + e * first.d, d * first.b + e * first.e, y,
        )  # fmt: skip

    def all(self, points: Iterable[Point]) -> tuple[Point, ...]:
        return tuple(self(x, y) for x, y in points)

    @property
    def determinant(self) -> float:
        return self.a * self.e - self.b * self.d

    def inverse(self) -> "Affine":
        k = 1 / self.determinant
        linear = Affine(self.e * k, -self.b * k, 0, -self.d * k, self.a * k, 0)
        return linear @ move(-self.c, -self.f)


def move(x: float, y: float) -> Affine:
    return Affine(c=x, f=y)


def scale(x: float, y: float) -> Affine:
    return Affine(a=x, e=y)


def turn(degrees: float) -> Affine:
    """Clockwise on screen, as in Tiled."""
    # Rounding makes quarter turns exact, and hides the last bit, in which maths libraries differ.
    angle = math.radians(degrees % 360)
    cos, sin = round(math.cos(angle), 12), round(math.sin(angle), 12)
    return Affine(cos, -sin, 0, sin, cos, 0)


def corners(width: float, height: float) -> tuple[Point, ...]:
    return (0.0, 0.0), (width, 0.0), (width, height), (0.0, height)


def box_round(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
