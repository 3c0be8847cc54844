"""A level's geometry as pilots ask about it. All of it is worked out once, when first wanted."""

import cmath
import math
from collections.abc import Set
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely
from scipy import ndimage

from chase.level import vocabulary as v
from chase.level.conditions import Condition, parse
from chase.level.geometry import to_shapely
from chase.level.rules import Rules
from chase.level.shapes import Shape
from chase.playtest.navigation.grid import Grid
from chase.playtest.navigation.outline import Outline, outline_of
from chase.playtest.navigation.routes import Field, Network, Passage
from chase.playtest.points import Array, clamp, pair, unit
from chase.sim.zones import region_of

Gone = frozenset[int]  # the ids of open doors, broken walls and absent fixtures
SPOT = 40.0  # px
STRONGEST = 1e6  # px/s²; a current beyond this would only overflow the forecasts
PATCH = 260.0  # px across a part of the map that a route likes or dislikes


class RouteNeeds(NamedTuple):
    """What a route depends on."""

    kind: str
    radius: float
    accel: float  # with which it can fight a current
    berth: float  # px that it would like between itself and a hazard
    gone: Gone
    taste: int = 0  # seeds a dislike of some parts of the map, so that tries take other routes
    tag: str = ""


class Chart:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.box = rules, rules.box
        self.wraps = rules.terms.edges == "wrap"
        self.centre = complex(rules.left + rules.width / 2, rules.top + rules.height / 2)
        self.grid = Grid(rules.box, 10.0, 50_000)
        self.bumpers = rules.all(v.Bumper)
        fixtures = [fixture for fixture in rules.all(v.Fixture) if fixture.fixed]
        flowing = [fixture for fixture in fixtures if fixture.flow(0.0, 0.0)]
        self.has_currents = bool(flowing)
        centres = self.grid.centres().ravel()
        self._currents = np.zeros(len(centres), complex)
        for zone in flowing:
            inside = region_of(zone.shape).hold(centres.real, centres.imag)
            ax, ay = zone.flow(centres.real[inside], centres.imag[inside]) or (0, 0)
            self._currents[inside] += ax + 1j * ay
        np.putmask(
            self._currents, abs(self._currents) > STRONGEST, unit(self._currents) * STRONGEST
        )
        self._fixed, by_id = fixtures, {fixture.id: fixture for fixture in fixtures}
        self.passages = [
            Passage(
                outline_of(one.shape),
                complex(*by_id[one.leads_to].shape.centre),
                cmath.rect(1, math.radians(getattr(one, "turn", 0))),
            )
            for one in fixtures
            if one.leads_to and one.leads_to in by_id
        ]
        self.by_id: dict[object, v.Thing] = {thing.id: thing for thing in rules.things if thing.id}
        self.barriers = [
            one for one in fixtures if one.transient and (one.solid or isinstance(one, v.Hazard))
        ]
        self._barrier_ids = frozenset(one.id for one in self.barriers)
        self._beats = {one.sends for one in rules.all(v.Timer) if one.on and one.off}
        self.solids = lru_cache(64)(self._solids)
        self.hazards = lru_cache(64)(self._hazards)
        self.outline = lru_cache(48)(self._outline)
        self.field = lru_cache(128)(self._field)
        self._springs = self.outline(tuple(bumper.shape for bumper in self.bumpers))
        self.pockets = self.outline(tuple(pocket.shape for pocket in rules.all(v.Pocket)))
        # Forecasts give all the walls the bounce of the longest.
        walls = sorted(rules.all(v.Wall), key=lambda wall: to_shapely(wall.shape).length)
        self.wall_bounce = walls[-1].bounce if walls else 1.0
        self._network = lru_cache(16)(self._new_network)
        self._spot_field = lru_cache(400)(self._new_spot_field)

    def blinks(self, fixture: v.Fixture) -> bool:
        """Whether a timer that repeats has a say in its coming and going."""
        return bool(fixture.when and parse(fixture.when).names & self._beats)

    def passable(self, gone: Set[int], signals: Set[str]) -> Gone:
        """The barriers that a route may cross: those that are away, or are on every beat."""
        may_be_on, always_on = signals | self._beats, signals - self._beats
        blinking = (
            one.id
            for one in (self.barriers if self._beats else ())
            if self.blinks(one) and away_when(one).may_hold(may_be_on, always_on)
        )
        return (self._barrier_ids & gone).union(blinking)

    def current(self, points: Array) -> Array:
        return self._currents.take(self.grid.cells(points), mode="clip")

    def current_at(self, point: complex) -> complex:
        return complex(self._currents.item(self.grid.cell_of(point)))

    def kick_at(self, points: Array, radius: Array) -> Array:
        """What a bumper adds to the bounce of a body here; all are taken to kick alike."""
        return (self._springs.clearance(points) < radius + 3) * self.bumpers[0].kick

    def shortest(self, offset: Any, radius: Any = 0.0) -> Any:
        """Across the edges, if they wrap and that is shorter."""
        if not self.wraps:
            return offset
        across, down = self.rules.width + 2 * radius, self.rules.height + 2 * radius
        laps = across * np.rint(offset.real / across) + 1j * down * np.rint(offset.imag / down)
        return offset - laps

    def wrapped(self, points: Any, radius: Any = 0.0) -> Any:
        if not self.wraps:
            return points
        return self.centre + self.shortest(points - self.centre, radius)

    def field_to(self, who: RouteNeeds, point: complex, within: float = SPOT) -> Field:
        """Points that are within so many px of each other share a field, if no wall parts them."""
        x, y = pair(point / within)
        spot = complex(round(x), round(y)) * within
        if not self.in_sight(who._replace(radius=4.0), point, spot):
            spot = complex(round(point.real, -1), round(point.imag, -1))
        return self._spot_field(who._replace(taste=0), spot)

    def in_sight(self, who: RouteNeeds, start: complex, end: complex) -> bool:
        """Whether it can go straight there."""
        way = self.shortest(end - start, who.radius)
        count = int(abs(way) / max(who.radius, 6.0)) + 1
        line = self.wrapped(start + way * (np.arange(count) / count), who.radius)
        solids, hazards = self.obstacles(who)
        room = np.minimum(solids.clearance(line), hazards.clearance(line) - 4)
        for passage in self.passages:
            if (inside := passage.entrance.clearance_anywhere(line) < 0).any() and not inside[0]:
                return False
        return bool(room.min() > min(who.radius * 0.7, room[0] - 1))

    def obstacles(self, who: RouteNeeds) -> tuple[Outline, Outline]:
        """The solids and the hazards that a route keeps off."""
        return self.solids(who.gone, who.tag), self.hazards(who.kind, who.gone, who.tag)

    def _solids(self, gone: Gone, tag: str = "") -> Outline:
        body = v.Ball(id=0, x=0, y=0, tag=tag)
        there = (one for one in self._fixed if one.solid and one.id not in gone)
        return self.outline(tuple(one.shape for one in there if one.acts_on(body)), not self.wraps)

    def _hazards(self, kind: str, gone: Gone = frozenset(), tag: str = "") -> Outline:
        body = v.CLASSES[kind](id=0, x=0, y=0, tag=tag)  # type: ignore[call-arg]
        assert isinstance(body, v.Body)
        there = (one for one in self._fixed if one.id not in gone)
        return self.outline(tuple(one.shape for one in there if one.harms(body)))

    def _outline(self, shapes: tuple[Shape, ...], fenced: bool = False) -> Outline:
        return Outline(shapes, self.box, fenced)

    def _new_network(self, who: RouteNeeds) -> Network:
        centres = self.grid.centres()
        room, safety = (each.clearance(centres) - who.radius for each in self.obstacles(who))
        toll = 1 + 0.8 * clamp(1 - room / (8 + who.berth / 2), 0, 1)
        toll += 4 * clamp(1 - safety / (who.berth + 4), 0, 1) ** 2
        if self.bumpers:
            toll += 2 * clamp(1 - (self._springs.clearance(centres) - who.radius) / 16, 0, 1)
        if who.taste:
            toll += self._distaste(who)
        flow = self.current(centres) / max(who.accel, 1.0)
        return Network(self.grid, np.minimum(room, safety), toll, flow, self.wraps, self.passages)

    def _distaste(self, who: RouteNeeds) -> Array:
        """Smooth hills of extra cost. Odd tastes are wary too: of launchers, of deadly movers'
        paths, and of currents too strong to swim against."""
        cells = np.indices((self.grid.rows, self.grid.columns)) * (self.grid.cell / PATCH)
        shape = int(cells[0].max()) + 2, int(cells[1].max()) + 2
        hills = np.random.default_rng(who.taste).random(shape) ** 2
        toll: Array = ndimage.map_coordinates(hills, cells, order=1) * (0.7 if who.taste > 1 else 0)
        if who.taste % 2:
            centres = self.grid.centres()
            toll += 3 * (abs(self.current(centres)) > who.accel)
            for launcher in self.rules.all(v.Launcher):
                gap = abs(centres - complex(*launcher.shape.centre))
                toll += 2 * clamp(1 - gap / (launcher.range or 400), 0, 1)
            paths = {route.id: route.points for route in self.rules.routes}
            for mover in self.rules.all(v.Mover):
                if mover.deadly and mover.path in paths:
                    swept = shapely.LineString(paths[mover.path])
                    reach = outline_of(mover.shape).radius + who.berth
                    toll += shapely.contains_xy(swept.buffer(reach), centres.real, centres.imag)
        return toll

    def _field(self, who: RouteNeeds, shapes: tuple[Shape, ...], reach: float = 0.0) -> Field:
        """To within `reach` of any of the shapes."""
        network = self._network(who)
        gaps = [outline_of(shape).clearance_anywhere(network.centres) for shape in shapes]
        return network.field(np.min(gaps, axis=0) - reach)

    def _new_spot_field(self, who: RouteNeeds, spot: complex) -> Field:
        network = self._network(who)
        return network.field(abs(network.centres - spot))


def away_when(fixture: v.Fixture) -> Condition:
    """The condition under which a fixture with a `when` is out of the way."""
    return opposite(fixture.when) if fixture.comes_and_goes else parse(fixture.when)


def opposite(condition: str) -> Condition:
    parsed = parse(condition)
    return parsed._replace(text=f"not ({parsed.text})", postfix=(*parsed.postfix, "not"))


@lru_cache(maxsize=2)
def chart_of(rules: Rules) -> Chart:
    return Chart(rules)
