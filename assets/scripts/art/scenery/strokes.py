"""What the worlds' scenery has in common."""

import math
import random
from collections.abc import Iterable, Iterator

from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from ..canvas import Canvas, Color, Point, fade, line, polar, union

SPAN = 320  # the horizon repeats after this many px


def wave(phase: float) -> float:
    return math.sin(phase * math.tau)


def strewn(seed: int, count: int, width: float = 40, height: float = 40) -> Iterator[Point]:
    """Points clear of the canvas's sides; the same ones for the same seed."""
    chance = random.Random(seed)
    for _ in range(count):
        yield chance.uniform(8, width - 8), chance.uniform(8, height - 8)


def arc(x: float, y: float, radius: float, start: float, end: float, width: float) -> BaseGeometry:
    return line((polar(x, y, radius, start + (end - start) * i / 32) for i in range(33)), width)


def spokes(x: float, y: float, inner: float, outer: float, count: int) -> BaseGeometry:
    angles = [i * 360 / count for i in range(count)]
    return union(line([polar(x, y, inner, a), polar(x, y, outer, a)], 1) for a in angles)


def branches(
    start: Point, degrees: float, length: float, forks: int, chance: random.Random
) -> Iterator[BaseGeometry]:
    end = polar(*start, length, degrees)
    yield line([start, end], 0.9 + 0.5 * forks)
    for side in (-1, 1) if forks else ():
        bend = side * chance.uniform(16, 36)
        yield from branches(
            end, degrees + bend, length * chance.uniform(0.65, 0.85), forks - 1, chance
        )


def ridge(heights: Iterable[float]) -> BaseGeometry:
    """Land under evenly spaced points, which comes back to the first after one SPAN."""
    tops = list(heights)
    points = [(i * SPAN / len(tops), y) for i, y in enumerate([*tops, tops[0]])]
    return Polygon([*points, (SPAN, 130), (0, 130)])


def distance(c: Canvas, land: BaseGeometry, color: Color, alpha: float) -> None:
    """One layer of a horizon. It sinks into mist, so it can end in mid-air."""
    endless = union(affinity.translate(land, shift) for shift in (-SPAN, 0, SPAN))
    c.fill(endless, color, alpha * fade(c.y, 120, 36))
