"""What every check wants to know of a level, and where its findings go."""

from collections import Counter
from functools import cached_property

from chase.level import vocabulary as v
from chase.level.level import Level
from chase.level.problems import Reporter
from chase.level.scatter import Placed, place_bodies
from chase.tiled import geometry


class Survey:
    def __init__(self, level: Level, name: str) -> None:
        self.rules, self.look, self.terms = level.rules, level.look, level.rules.terms
        self.report = Reporter([], name)
        drawn = level.look.map.objects() if level.look.map else ()
        self._origins = {each.id: geometry.origin(each) for _, each in drawn}

    def at(self, thing: v.Thing) -> Reporter:
        if isinstance(thing, v.Fixture) and not thing.id:  # painted tiles
            return self.report.at(None, None, thing.shape.rings[0][0])
        return self.report.at(self.look.layers.get(thing.id), thing.id, self._origins.get(thing.id))

    @cached_property
    def placed(self) -> dict[v.Body, list[Placed]]:
        """The bodies that each object gives at the start."""
        found: dict[v.Body, list[Placed]] = {}
        for body in place_bodies(self.rules, self.terms.seed):
            found.setdefault(body.spec, []).append(body)
        return found

    @cached_property
    def count(self) -> Counter[str]:
        """How many the map starts with, by class."""
        found: Counter[str] = Counter()
        for thing in self.rules.things:
            found[thing.kind()] += thing.count if isinstance(thing, v.Body) else 1
        return found

    def ever_has(self, kind: str) -> bool:
        """Whether a body of this class is there at the start, or can be fired."""
        fired = {"ball": self.terms.shots, "missile": self.count["launcher"]}
        return bool(self.count[kind] or fired.get(kind))


def counted(number: int, noun: str) -> str:
    plural = noun if noun in ("fish", "quarry") else f"{noun}s"
    return f"{number or 'no'} {noun if number == 1 else plural}"
