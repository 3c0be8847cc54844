"""Points and vectors as complex numbers, which halves the numpy calls that a forecast makes."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from chase.level.shapes import Box

# numpy's stubs lose the type of most arithmetic on complex arrays, hence the second half.
Array: TypeAlias = NDArray[Any] | Any
TINY = 1e-9


def pair(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def unit(vectors: Any) -> Any:
    """Of one vector or of many. Zero stays zero."""
    return vectors * (1 / (abs(vectors) + TINY))


def dot(a: Any, b: Any) -> Any:
    return (a * b.conjugate()).real


def limit(vectors: Any, most: Any) -> Any:
    """Shorten those that are longer than `most`."""
    return vectors * np.minimum(most / (abs(vectors) + TINY), 1.0)


def clamp(values: Any, low: Any, high: Any) -> Any:
    """`np.clip`, which is slow to call."""
    return np.minimum(np.maximum(values, low), high)


def into(box: Box, points: Array) -> Array:
    """The nearest points of a box."""
    inside = np.array(points, dtype=complex)
    inside.real = clamp(inside.real, box[0], box[2])
    inside.imag = clamp(inside.imag, box[1], box[3])
    return inside


def scatter(chance: np.random.Generator, shape: int | tuple[int, ...]) -> Array:
    """Random vectors whose parts have a standard deviation of 1."""
    return chance.standard_normal(shape) + 1j * chance.standard_normal(shape)


def bearings(chance: np.random.Generator, count: int) -> Array:
    return np.exp(2j * np.pi * chance.random(count))
