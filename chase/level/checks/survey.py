"""What every check wants to know of a level, and where its findings go."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

import shapely

from chase.level import vocabulary as v
from chase.level.level import Level
from chase.level.problems import Reporter
from chase.level.scatter import Placed, place_bodies
from chase.level.shapes import Shape
from chase.level.units import to_ticks
from chase.level.wiring import may_repeat
from chase.level.work import MOST_WORK, TooMuchWorkError, Work
from chase.tiled import geometry

ENDLESS = 10**9


class Survey:
    def __init__(self, level: Level, name: str) -> None:
        self.rules, self.look, self.terms = level.rules, level.look, level.rules.terms
        self.report = Reporter([], name)
        drawn = level.look.map.objects() if level.look.map else ()
        self._origins = {each.id: geometry.origin(each) for _, each in drawn}
        # How many missiles each launcher can fire in a try.
        self.salvos = {each: _salvo(each, self.terms) for each in self.rules.all(v.Launcher)}

    @contextmanager
    def bounded(self, question: str) -> Iterator[Work]:
        """For a test whose cost can grow faster than the map. If it runs out, that is reported."""
        try:
            yield Work()
        except TooMuchWorkError:
            self.skipped(question)

    def skipped(self, question: str) -> None:
        self.report.warn(
            f"a test was skipped: {question} was not checked, as that would be past the limit of "
            f"{MOST_WORK:,} corners of work",
            "See to it by playing, or draw the map with fewer corners, doors or sizes of body.",
        )

    def at(self, thing: v.Thing) -> Reporter:
        if isinstance(thing, v.Fixture) and not thing.id:  # painted tiles
            return self.report.at(None, None, thing.shape.rings[0][0])
        return self.report.at(self.look.layers.get(thing.id), thing.id, self._origins.get(thing.id))

    @cached_property
    def placed(self) -> dict[v.Thing, list[Placed]]:
        """The bodies that each object gives."""
        found: dict[v.Thing, list[Placed]] = {}
        for body in place_bodies(self.rules, self.terms.seed):
            found.setdefault(body.spec, []).append(body)
        for spec in self.rules.all(v.Body):
            if spec.when and spec.number:  # one stands for each that will enter
                size = max(spec.radius, spec.radius_max)
                found[spec] = [Placed(spec.id, spec, spec.x, spec.y, 0, 0, size)] * min(
                    spec.number, 64
                )
        return found

    @cached_property
    def count(self) -> Counter[str]:
        """How many the map has, by class. Those that enter again and again count as very many."""
        found: Counter[str] = Counter()
        for thing in self.rules.things:
            found[thing.kind()] += self.supply(thing) if isinstance(thing, v.Body) else 1
        return found

    def supply(self, body: v.Body) -> int:
        return body.count * (ENDLESS if body.when and may_repeat(self.rules, body.when) else 1)

    def ever_has(self, kind: str) -> bool:
        """Whether a body of this class is there at the start, or can be fired."""
        fired = {"ball": self.terms.shots, "missile": self.salvos}
        return bool(self.count[kind] or fired.get(kind))


class ShapeIndex:
    def __init__(self, shapes: list[Shape]) -> None:
        self._shapes = shapes
        self._tree = shapely.STRtree([shapely.box(*shape.box) for shape in shapes])

    def near(self, x: float, y: float, reach: float, work: Work) -> list[Shape]:
        found = self._tree.query(shapely.box(x - reach, y - reach, x + reach, y + reach))
        work.spend(10 * (1 + len(found)))
        return [self._shapes[index] for index in found]


def _salvo(launcher: v.Launcher, terms: v.MapRules) -> float:
    most = launcher.count if launcher.count > 0 else math.inf
    if not terms.time_limit:
        return most
    ticks = to_ticks(terms.time_limit) - to_ticks(launcher.delay)
    return min(most, max(math.ceil(ticks / max(to_ticks(launcher.every), 1)), 0))
