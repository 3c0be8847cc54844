"""A level's geometry as pymunk shapes, and which of them can meet."""

from collections.abc import Iterable
from typing import get_args

import pymunk

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.shapes import Point, Shape
from chase.sim.physics.convex import convex_pieces

BODIES: tuple[str, ...] = get_args(v.BodyClass)
_CATEGORIES = (*BODIES, "locked", "solid", "mover", "sensor", "feeler")

FEELER_INSET = 0.51  # px, so that a mover that just fits a corridor slides along it


class Filters:
    """Two shapes meet only if each one's mask has the other's category, and they share no group.

    That is two tests, so one can ask for a class and the other for a tag: a fixture's mask lists
    classes, and one with `only` has those tags as its category, which a tagged body's mask holds.
    A carrier and its riders share a group.
    """

    def __init__(self, rules: Rules) -> None:
        tags = sorted({f"#{body.tag}" for body in rules.all(v.Body) if body.tag})
        self._bits = {name: 1 << place for place, name in enumerate((*_CATEGORIES, *tags))}
        self._carriers = {fixture.rides for fixture in rules.all(v.Fixture)}
        self._made: dict[v.Body, pymunk.ShapeFilter] = {}

    def of_body(self, body: v.Body) -> pymunk.ShapeFilter:
        if body not in self._made:
            meets = *BODIES, "solid", "mover", "sensor", f"#{body.tag}"
            self._made[body] = self._filter(body.id, [body.kind()], meets)
        return self._made[body]

    def of_locked(self, ball: v.Body) -> pymunk.ShapeFilter:
        return self._filter(0, ["locked"], ["sensor", f"#{ball.tag}"])

    def of_fixture(
        self, fixture: v.Fixture, category: str, meets: Iterable[str]
    ) -> pymunk.ShapeFilter:
        tags = [f"#{tag}" for tag in fixture.only.split(",") if tag and category != "feeler"]
        return self._filter(fixture.rides or fixture.id, tags or [category], meets)

    def _filter(
        self, carrier: int, categories: Iterable[str], meets: Iterable[str]
    ) -> pymunk.ShapeFilter:
        bits = (sum({self._bits.get(name, 0) for name in names}) for names in (categories, meets))
        return pymunk.ShapeFilter(carrier if carrier in self._carriers else 0, *bits)


def is_square(spec: v.Thing) -> bool:
    return isinstance(spec, v.Ball) and spec.square


def of_body(body: pymunk.Body, spec: v.Body, radius: float) -> pymunk.Shape:
    if is_square(spec):
        return pymunk.Poly.create_box(body, (2 * radius, 2 * radius))
    return pymunk.Circle(body, radius)


def outline(body: pymunk.Body, shape: Shape) -> list[pymunk.Shape]:
    """A hollow shape has no inner seams for a body to catch on."""
    if shape.circle:
        return filled(body, shape)
    segments: list[pymunk.Shape] = []
    for ring in shape.rings:
        for index in range(len(ring)):
            before, start, end, after = (ring[(index + step) % len(ring)] for step in (-1, 0, 1, 2))
            if start != end:
                segment = pymunk.Segment(body, start, end, 0)
                segment.set_neighbors(before, after)  # so that a corner is hit only from outside
                segments.append(segment)
    return segments


def filled(
    body: pymunk.Body, shape: Shape, origin: Point = (0, 0), inset: float = 0
) -> list[pymunk.Shape]:
    """The whole area, placed about a body that is at `origin`."""
    if shape.circle:
        x, y, radius = shape.circle
        offset = x - origin[0], y - origin[1]
        return [pymunk.Circle(body, max(radius - inset, radius / 2), offset)]

    def inward(part: float) -> float:
        return part - max(-inset, min(inset, part / 2))

    return [
        pymunk.Poly(body, [(inward(x - origin[0]), inward(y - origin[1])) for x, y in piece])
        for piece in convex_pieces(shape)
    ]
