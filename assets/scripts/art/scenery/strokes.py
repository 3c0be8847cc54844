"""What the worlds' scenery has in common."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from ..canvas import Canvas, Color, Point, disc, fade, line, polar, taper, union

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


def oval(x: float, y: float, across: float, down: float, degrees: float = 0) -> BaseGeometry:
    return affinity.rotate(affinity.scale(disc(x, y, 1), across, down), degrees)


def edge(shape: BaseGeometry, width: float = 1) -> BaseGeometry:
    return shape.boundary.buffer(width / 2, quad_segs=2)


def curve(points: Sequence[Point]) -> list[Point]:
    """Smoothed by Chaikin's corner cutting, with the same ends."""
    for _ in range(3):
        pairs = pairwise(points)
        cut = [(a + (c - a) * k, b + (d - b) * k) for (a, b), (c, d) in pairs for k in (0.25, 0.75)]
        points = [points[0], *cut, points[-1]]
    return list(points)


def limb(points: Sequence[Point], root: float, tip: float) -> BaseGeometry:
    """A smooth stroke that tapers evenly."""
    path = curve(points)
    return taper(path, (root + (tip - root) * i / (len(path) - 1) for i in range(len(path))))


def stalk(foot: Point, degrees: float, length: float, sway: float, phase: float) -> list[Point]:
    """Points up a stem, with a wave that runs from its foot to its tip."""
    points = [foot]
    for i in range(8):
        points.append(polar(*points[-1], length / 8, degrees + sway * i / 7 * wave(phase - i / 12)))
    return points


def spiral(x: float, y: float, inner: float, outer: float, turns: float) -> list[Point]:
    """Logarithmic, as a shell's is. It ends on the right."""
    shares = [i / (36 * turns) for i in range(round(36 * turns) + 1)]
    return [polar(x, y, inner * (outer / inner) ** k, 360 * turns * (k - 1)) for k in shares]


def truss(start: Point, end: Point, girth: float) -> BaseGeometry:
    length = math.dist(start, end)
    bays, half = round(length / girth), girth / 2
    braces = line([(length * i / bays, half * (-1) ** i) for i in range(bays + 1)], 1)
    girder = union([braces, *(line([(0, y), (length, y)], 1.5) for y in (-half, half))])
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return affinity.translate(affinity.rotate(girder, angle, origin=(0, 0)), *start)


def shade(c: Canvas, shape: BaseGeometry, color: Color, alpha: float = 0.2) -> None:
    """A large prop, which is lighter toward its top."""
    _, top, _, bottom = shape.bounds
    c.fill(shape, color, alpha * (0.5 + 0.5 * fade(c.y, bottom, top)))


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
