"""Which bodies can get to what, with the doors opened in whatever order they can be."""

import math
from collections.abc import Collection, Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from chase.level import vocabulary as v
from chase.level.checks.launchers import muzzle_reach
from chase.level.checks.space import Space, Traveller
from chase.level.checks.survey import ShapeIndex, Survey
from chase.level.checks.taming import least_radius
from chase.level.conditions import parse
from chase.level.geometry import clear_of, to_shapely
from chase.level.wiring import sent_by
from chase.level.work import SHAPE, Work

SLACK = 1.0


def number(travellers: list[Traveller]) -> int:
    return sum(each.number for each in travellers)


class Roaming:
    """Where everything can go, once every door is open that can be, and some walls are broken."""

    def __init__(
        self, survey: Survey, work: Work, *, as_points: bool, broken: Collection[int] = ()
    ) -> None:
        self.survey, self.work, self._as_points = survey, work, as_points
        self._rules = survey.rules
        self._holes = self._rules.all(v.Hole)
        self._travellers = list(_travellers(survey, work))
        self._passable = set(broken)
        self._signals: set[str] = set()
        self._unsent: list[v.Thing] = [thing for thing in self._rules.things if any(sent_by(thing))]
        self._open_doors()

    def break_walls(self) -> bool:
        """Breaks every wall that a missile or a ram can get to now. Says whether there was one."""
        whole = (
            w for w in self._rules.all(v.Fixture) if w.breakable and w.id not in self._passable
        )
        hit = {
            w.id
            for w in whole
            if any(one.spec.explodes or one.spec.ram for one in self.touching(w, "any"))
        }
        if hit:
            self._passable |= hit
            self._open_doors()
        return bool(hit)

    def _open_doors(self) -> None:
        while True:
            self._space = Space(self._rules, self._passable, self.work, as_points=self._as_points)
            self._parties: dict[str, list[Traveller]] = {}
            self._near: dict[tuple[int, int, float], tuple[BaseGeometry, bool]] = {}
            switches = self._rules.all(v.Switch)
            waiting = (s for s in switches if s.door and s.door not in self._passable)
            opened = {switch.door for switch in waiting if self.presses(switch)}
            self._send_signals()
            doors = (one for one in self._rules.all(v.Door) if one.when and self.may_hold(one.when))
            if not (opened := opened | ({door.id for door in doors} - self._passable)):
                return
            self._passable |= opened

    def may_hold(self, condition: str) -> bool:
        return not condition or parse(condition).may_hold(self._signals)

    def _send_signals(self) -> None:
        """Find the signals that can be on, with the doors as they are."""
        while fresh := [one for one in self._unsent if self._may_send(one)]:
            self._unsent = sorted(set(self._unsent) - set(fresh), key=lambda one: one.id)
            self._signals.update(name for one in fresh for name in sent_by(one))

    def _may_send(self, thing: v.Thing) -> bool:
        self.work.spend(2)
        if not (self.may_hold(thing.when) and self.may_hold(getattr(thing, "counts", ""))):
            return False
        if isinstance(thing, v.Switch):
            return self.presses(thing)
        if isinstance(thing, v.Fixture):
            return (
                thing.id in self._passable if thing.breakable else any(self.touching(thing, "any"))
            )
        return True

    def of(self, kind: str) -> list[Traveller]:
        """Those of one object that share a range and a size are one party, led by the largest."""
        if kind not in self._parties:
            self.work.spend(len(self._travellers) / 50)
            parties: dict[object, Traveller] = {}
            for each in self._travellers:
                if kind in (each.spec.kind(), "any"):
                    spec = each.spec.kind() if each.fired else each.spec
                    key = spec, math.floor(each.radius), id(self.range_of(each))
                    if party := parties.get(key):
                        leader = max(party, each, key=lambda one: one.radius)
                        each = leader._replace(number=party.number + each.number)
                    parties[key] = each
            self._parties[kind] = list(parties.values())
        return self._parties[kind]

    def range_of(self, traveller: Traveller) -> BaseGeometry:
        return self._space.range_of(traveller)

    def comes_within(self, traveller: Traveller, target: BaseGeometry, distance: float) -> bool:
        ground = self.range_of(traveller)
        key = id(ground), id(target), distance  # the target is kept, so that its id is too
        self.work.spend(0.5)
        if key not in self._near:
            self.work.spend(5 + shapely.get_num_coordinates(target) / 4)
            self._near[key] = target, bool(shapely.dwithin(ground, target, distance + SLACK))
        return self._near[key][1]

    def touching(self, fixture: v.Fixture, kind: str) -> Iterator[Traveller]:
        area = to_shapely(fixture.shape)
        for each in self.of(kind):
            if fixture.acts_on(each.spec) and (
                fixture.rides or self.comes_within(each, area, _farthest(each))
            ):
                yield each

    def leaves_by(self, way_out: v.Exit) -> bool:
        visitors = self.touching(way_out, "fish" if way_out.needs else "player")
        return number(list(visitors)) >= max(way_out.needs, 1)

    def fills(self, hole: v.Hole) -> bool | None:
        """None if no ball is fit for it, wherever they are."""
        corners = len(hole.shape.rings[0])
        centre, verdict = shapely.minimum_bounding_circle(to_shapely(hole.shape)).centroid, None
        self.work.spend(SHAPE + corners)
        for ball in self.of("ball"):
            self.work.spend(0.5 if hole.shape.circle else corners)
            if isinstance(ball.spec, v.Ball) and ball.spec.rub:
                least = least_radius(hole, ball.spec)
                if ball.radius >= least:
                    # A hole that is not round leaves more play across its narrow way.
                    play = _farthest(ball) - (least if hole.shape.circle else 0)
                    if verdict := bool(hole.rides) or self.comes_within(ball, centre, play):
                        break
        return verdict

    def presses(self, switch: v.Switch) -> bool:
        if switch.by != "locked":
            return any(self.touching(switch, switch.by))
        self.work.spend(len(self.of("ball")) / 50 + 10 * len(self._holes))
        across = 2 * max((ball.radius for ball in self.of("ball")), default=0) * math.sqrt(2)
        area = to_shapely(switch.shape)
        holes = (hole for hole in self._holes if area.dwithin(to_shapely(hole.shape), across))
        return any(map(self.fills, holes))


def _farthest(traveller: Traveller) -> float:
    return traveller.radius * traveller.spec.reach


def _travellers(survey: Survey, work: Work) -> Iterator[Traveller]:
    rules = survey.rules
    for spec, bodies in survey.placed.items():
        work.spend(len(bodies))
        assert isinstance(spec, v.Body)
        anywhere = getattr(spec, "respawn", False) or spec.when
        area = to_shapely(spec.area).envelope if anywhere and spec.area else None
        # An area that was too crowded to fill stands as one body with its count.
        each = -(-survey.supply(spec) // len(bodies))
        for body in bodies:
            yield Traveller(spec, body.radius, area or shapely.Point(body.x, body.y), each)
    work.spend(len(rules.things) * bool(survey.salvos))
    solids = (one for one in rules.all(v.Fixture) if survey.salvos and one.solid and one.fixed)
    index = ShapeIndex([solid.shape for solid in solids])
    for launcher in survey.salvos:
        (x, y), radius = launcher.shape.centre, launcher.fires.radius
        muzzle: BaseGeometry = shapely.Point(x, y)
        if launcher.rides:
            muzzle = shapely.box(*rules.box)
        elif not clear_of(index.near(x, y, radius + 1, work), x, y, radius + 1)[0]:
            muzzle = muzzle.buffer(muzzle_reach(launcher))  # it fires from the first free place
        yield Traveller(launcher.fires, radius, muzzle, fired=True)
    if survey.terms.shots:
        for pad in rules.all(v.Pad) or [v.Pad(id=0, shape=rules.outline)]:
            yield Traveller(pad.fires, pad.radius, to_shapely(pad.shape), fired=True)
