"""Many vectors at once: an array whose first row is x and whose second is y.

Only + - * / and square roots appear in the simulation, because every machine rounds them alike.
"""

import math

import numpy as np
from numpy.typing import NDArray

from chase.level.units import GRID, ODD_HALF

Vectors = NDArray[np.float64]
Scalars = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

TINY = 1e-100  # added to a divisor, it changes nothing but zero


def dot(a: Vectors, b: Vectors) -> Scalars:
    product = a * b
    total: Scalars = product[0] + product[1]
    return total


def length(vectors: Vectors) -> Scalars:
    return np.sqrt(dot(vectors, vectors))


def cos_sin(degrees: float) -> tuple[float, float]:
    """By their series, because each system's maths library rounds them in its own way."""
    quarters, rest = divmod(degrees + 45, 90)
    x = (rest - 45) * (math.pi / 180)
    cos = sin = 1.0
    for n in range(16, 0, -2):  # from the last term, which is below 1e-15 within 45°
        cos = 1 - cos * x * x / (n * (n - 1))
        sin = 1 - sin * x * x / (n * (n + 1))
    sin *= x
    return ((cos, sin), (-sin, cos), (-cos, -sin), (sin, -cos))[int(quarters) % 4]


# As arrays, which numpy takes in half the time of a float.
_GRID, _ODD_HALF, _CELL = np.array(GRID), np.array(ODD_HALF), np.array(1 / GRID)


def snap_all(values: Vectors, out: Vectors) -> None:
    """`units.snap` for a whole array."""
    np.multiply(values, _GRID, out)
    out += _ODD_HALF
    np.floor(out, out)
    out *= _CELL
