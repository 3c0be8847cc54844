"""Which bodies can get to what, with the doors opened in whatever order they can be."""

import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from chase.level import vocabulary as v
from chase.level.checks.space import Space, Traveller
from chase.level.checks.survey import Survey
from chase.level.checks.taming import least_radius
from chase.level.geometry import clear_of, to_shapely
from chase.level.properties import default_radius

SLACK = 1.0


def number(travellers: list[Traveller]) -> int:
    # An area that was too crowded to fill stands as one body with its count.
    return sum(1 if not each.spec or each.spec.area else each.spec.count for each in travellers)


class Roaming:
    """Where everything can go, once every door is open and wall broken that can be."""

    def __init__(self, survey: Survey) -> None:
        self._rules = rules = survey.rules
        self._travellers = list(_travellers(survey))
        sizes = len({math.floor(each.radius) for each in self._travellers})
        self._near: dict[tuple[int, BaseGeometry, float], bool] = {}
        passable: set[int] = set()
        while True:
            self._space = Space(rules, passable, sizes)
            self._near.clear()
            waiting = (s for s in rules.all(v.Switch) if s.door and s.door not in passable)
            brittle = (w for w in rules.all(v.Wall) if w.brittle and w.id not in passable)
            cleared = {switch.door for switch in waiting if self.presses(switch)}
            cleared |= {wall.id for wall in brittle if any(self.touching(wall, "missile"))}
            if not cleared:
                break
            passable |= cleared

    def of(self, kind: str) -> list[Traveller]:
        return [each for each in self._travellers if kind in (each.kind, "any")]

    def range_of(self, traveller: Traveller) -> BaseGeometry:
        return self._space.range_of(traveller)

    def comes_within(self, traveller: Traveller, target: BaseGeometry, distance: float) -> bool:
        ground = self.range_of(traveller)
        key = id(ground), target, distance  # a shoal shares one range
        if key not in self._near:
            self._near[key] = bool(shapely.dwithin(ground, target, distance + SLACK))
        return self._near[key]

    def touching(self, fixture: v.Fixture, kind: str) -> Iterator[Traveller]:
        area = to_shapely(fixture.shape)
        for each in self.of(kind):
            if self.comes_within(
                each, area, each.spec.reach * each.radius if each.spec else each.radius
            ):
                yield each

    def leaves_by(self, way_out: v.Exit) -> bool:
        visitors = self.touching(way_out, "fish" if way_out.needs else "player")
        return number(list(visitors)) >= max(way_out.needs, 1)

    def fills(self, hole: v.Hole) -> bool | None:
        """None if no ball is fit for it, wherever they are."""
        centre, verdict = shapely.minimum_bounding_circle(to_shapely(hole.shape)).centroid, None
        for ball in self.of("ball"):
            if isinstance(ball.spec, v.Ball) and ball.spec.rub:
                least = least_radius(hole, ball.spec)
                if ball.radius >= least:
                    # A hole that is not round leaves more play across its narrow way.
                    play = ball.spec.reach * ball.radius - (least if hole.shape.circle else 0)
                    if verdict := self.comes_within(ball, centre, play):
                        break
        return verdict

    def presses(self, switch: v.Switch) -> bool:
        if switch.by != "locked":
            return any(self.touching(switch, switch.by))
        across = 2 * max((ball.radius for ball in self.of("ball")), default=0) * math.sqrt(2)
        area = to_shapely(switch.shape)
        holes = (h for h in self._rules.all(v.Hole) if area.dwithin(to_shapely(h.shape), across))
        return any(map(self.fills, holes))


def _travellers(survey: Survey) -> Iterator[Traveller]:
    rules = survey.rules
    for spec, bodies in survey.placed.items():
        respawns = isinstance(spec, v.Quarry) and spec.respawn
        area = to_shapely(spec.area).envelope if respawns and spec.area else None
        for body in bodies:
            yield Traveller(spec.kind(), body.radius, area or shapely.Point(body.x, body.y), spec)
    radius, walls = default_radius(v.Missile), [wall.shape for wall in rules.all(v.Wall)]
    for launcher in rules.all(v.Launcher):
        (x, y), (left, top, right, bottom) = launcher.shape.centre, launcher.shape.box
        muzzle: BaseGeometry = shapely.Point(x, y)
        if not clear_of(walls, x, y, radius + 1)[0]:  # it fires from the first free place
            muzzle = muzzle.buffer(max(right - left, bottom - top) + 2 * radius)
        yield Traveller("missile", radius, muzzle)
    if survey.terms.shots:
        for pad in rules.all(v.Pad):
            yield Traveller("ball", pad.radius, to_shapely(pad.shape))
        if not survey.count["pad"]:
            yield Traveller("ball", default_radius(v.Pad), shapely.box(*rules.box))
