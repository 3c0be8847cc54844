"""The solids and zones as they stand now, and where there is room among them.

A fixture may be away (`gone`), or somewhere other than where it was drawn (`pose`). Mechanics
ask here, or a `Zones` of their own, and so need to know neither.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
import shapely

from chase.level import vocabulary as v
from chase.level.geometry import to_shapely, touches
from chase.level.rules import Rules
from chase.level.shapes import Point
from chase.level.units import GRID
from chase.sim.edges import Clearance, Edges
from chase.sim.pose import Pose, pivot_of
from chase.sim.vectors import Flags, Indices, dot
from chase.sim.zones import BoxGrid, region_of

if TYPE_CHECKING:
    from chase.sim.world import World

Absence = Literal["open", "broken", "signal", "carrier"]

HAIR = 0.0123  # px, so that things which exactly touch are not left to rounding


class Layout:
    """The indexes of a level's fixtures, which every try shares to keep a restart quick."""

    def __init__(self, rules: Rules) -> None:
        fixtures, by_id = rules.all(v.Fixture), {thing.id: thing for thing in rules.things}
        self.fixtures = [fixture for fixture in fixtures if fixture.fixed]
        self.boxes = tuple(fixture.shape.box for fixture in self.fixtures)
        self.grid = BoxGrid(self.boxes)
        self.solids = [fixture for fixture in self.fixtures if fixture.solid]
        self.border = v.Wall(id=0, shape=rules.outline)
        self.edges = Edges([*self.solids, *[self.border] * (rules.terms.edges == "bounce")])
        self.clearance = Clearance(self.edges, rules.box)
        self.edge_counts = [sum(map(len, solid.shape.rings)) for solid in self.solids]
        # Each that moves goes with a row of the table: its own, or its carrier's.
        self.moving = [fixture for fixture in fixtures if not fixture.fixed]
        self.anchors = {one.id: one.id if one.moves else one.rides for one in self.moving}
        self.pivots = {
            anchor: pivot_of(by_id[anchor])  # type: ignore[arg-type]
            for anchor in {*self.anchors.values(), *(one.rides for one in self.moving)} - {0}
        }
        self.spans = np.array([self._span(fixture) for fixture in self.moving])

    def _span(self, fixture: v.Fixture) -> float:
        """How far it reaches from its pivot."""
        (x, y), (left, top, right, bottom) = (
            self.pivots[self.anchors[fixture.id]],
            fixture.shape.box,
        )
        across, down = max(x - left, right - x), max(y - top, bottom - y)
        return math.sqrt(across * across + down * down)


layout_of = lru_cache(maxsize=4)(Layout)
UNTURNED = (1.0, 0.0), (1.0, 0.0)


class Terrain:
    def __init__(self, world: "World") -> None:
        self._world, self._bodies = world, world.bodies
        self.layout = layout_of(world.rules)
        self.edges = self.layout.edges
        self.gone: set[int] = set()  # the ids of open doors, broken walls and absent fixtures
        self.sensors: dict[v.Fixture, tuple[frozenset[str], bool]] = {}  # as `watch` was told
        self.turns: dict[int, tuple[Point, Point]] = {}  # by mover: cos and sin, now and before
        self.listeners: list[Callable[[v.Fixture], object]] = []  # told of each that comes or goes
        self._reasons: dict[int, set[Absence]] = {}
        self._opaque: dict[str, Flags] = {}
        self._anchor_rows: tuple[int, Indices] = -1, np.zeros(0, np.intp)
        for solid in self.layout.solids:
            world.physics.add_solid(solid)
        for rider in (one for one in self.layout.moving if one.rides):
            if rider.rides in world.bodies:
                if rider.solid and not rider.moves:
                    world.physics.add_solid(rider)
            elif rider.moves:
                self.remove(rider, "carrier")
            else:
                self._reasons[rider.id] = {"carrier"}
                self.gone.add(rider.id)

    def remove(self, fixture: v.Fixture, why: Absence) -> None:
        """It stays away until each reason for that has ended."""
        self._reasons.setdefault(fixture.id, set()).add(why)
        if fixture.id not in self.gone:
            self.gone.add(fixture.id)
            if fixture.solid or fixture in self.sensors:
                self._world.physics.remove_fixture(fixture)
            self._changed(fixture)

    def restore(self, fixture: v.Fixture, why: Absence) -> bool:
        """End one reason. False, and nothing is changed, if a solid must wait for room."""
        reasons = self.reasons(fixture)
        if reasons == {why}:
            if fixture.solid and len(self.touching(fixture, self._bodies.of(v.Body))):
                return False
            self.gone.remove(fixture.id)
            if fixture.solid:
                self._world.physics.add_solid(fixture)
            elif fixture in self.sensors:
                self._world.physics.add_sensor(fixture, *self.sensors[fixture])
            self._changed(fixture)
        reasons.discard(why)
        return True

    def reasons(self, fixture: v.Fixture) -> set[Absence]:
        """Why it is away, if it is."""
        return self._reasons.get(fixture.id, set())

    def _changed(self, fixture: v.Fixture) -> None:
        if fixture.solid:
            self._opaque.clear()
        for listener in self.listeners:
            listener(fixture)

    def watch(self, zone: v.Fixture, classes: Iterable[str], lasting: bool = False) -> None:
        """Report these classes when they first touch it, or on every tick if `lasting`."""
        self.sensors[zone] = frozenset(classes), lasting
        if zone.id not in self.gone:
            self._world.physics.add_sensor(zone, *self.sensors[zone])

    def unwatch(self, zone: v.Fixture) -> None:
        del self.sensors[zone]
        if zone.id not in self.gone:
            self._world.physics.remove_fixture(zone)

    def pose(self, fixture: v.Fixture, a_tick_ago: bool = False) -> Pose | None:
        """None for one that stays where it was drawn, or whose carrier is not on the map."""
        anchor, bodies = self.layout.anchors.get(fixture.id), self._bodies
        if anchor is None or anchor not in bodies:
            return None
        place = (bodies.place_before if a_tick_ago else bodies.place)(bodies.row(anchor))
        turn = self.turns.get(anchor, UNTURNED)[a_tick_ago]
        return Pose(*place, self.layout.pivots[anchor], *turn)

    def as_drawn(
        self, fixture: v.Fixture, x: Any, y: Any, a_tick_ago: bool = False
    ) -> tuple[Any, Any]:
        """Places as a fixture sees them: it stands where it was drawn, and all else moves."""
        pose = self.pose(fixture, a_tick_ago)
        return pose.to_drawn(x, y) if pose else (x, y)

    def centre(self, fixture: v.Fixture) -> Point:
        pose, centre = self.pose(fixture), fixture.shape.centre
        return pose.to_map(*centre) if pose else centre

    def anchor_rows(self) -> Indices:
        """For each of `layout.moving`. Any row will do for one that is gone."""
        bodies = self._bodies
        if self._anchor_rows[0] != bodies.version:
            rows = [bodies.row(one) if one in bodies else 0 for one in self.layout.anchors.values()]
            self._anchor_rows = bodies.version, np.array(rows, np.intp)
        return self._anchor_rows[1]

    def near(self, point: Point, reach: float, body: v.Body) -> list[v.Fixture]:
        """The fixtures that are there now, act on a body and may be within reach of a point."""
        (x, y), layout = point, self.layout
        found = []
        for index in layout.grid.within(x, y, reach):
            left, top, right, bottom = layout.boxes[index]
            if left - reach <= x <= right + reach and top - reach <= y <= bottom + reach:
                found.append(layout.fixtures[index])
        return [one for one in found if self.meets(one, body)] + self.moving_near(
            point, reach, body
        )

    def moving_near(self, point: Point, reach: float, body: v.Body) -> list[v.Fixture]:
        layout, bodies = self.layout, self._bodies
        if not (layout.moving and len(bodies)):
            return []
        offset = bodies.position.take(self.anchor_rows(), axis=1) - np.reshape(point, (2, 1))
        close = np.flatnonzero(dot(offset, offset) < np.square(layout.spans + reach)).tolist()
        return [one for index in close if self.meets(one := layout.moving[index], body)]

    def meets(self, fixture: v.Fixture, body: v.Body) -> bool:
        """Whether a fixture is there for a body. A carrier never meets its riders."""
        carried = fixture.rides == body.id != 0
        return fixture.id not in self.gone and fixture.acts_on(body) and not carried

    def affected(self, fixture: v.Fixture, rows: Indices) -> Indices:
        """Those of these bodies that a fixture acts on."""
        bodies = self._bodies
        if fixture.only:
            rows = rows[bodies.tagged(fixture.only)[rows]]
        return rows[bodies.id[rows] != fixture.rides] if fixture.rides else rows

    def opaque(self, body: v.Body) -> Flags:
        """Which of `edges` a body cannot see through. The map's own edges hide nothing."""
        if body.tag not in self._opaque:
            layout = self.layout
            solid = np.array([self.meets(one, body) for one in layout.solids] + [False])
            border = len(self.edges.owners) - sum(layout.edge_counts)
            self._opaque[body.tag] = np.repeat(solid, [*layout.edge_counts, border])
        return self._opaque[body.tag]

    def holds(self, fixture: v.Fixture, point: Point) -> bool:
        """Whether a point is inside a fixture that is there now."""
        inside = region_of(fixture.shape).holds(*self.as_drawn(fixture, *point))
        return inside and fixture.id not in self.gone

    def overlaps(self, fixture: v.Fixture, point: Point, radius: float) -> bool:
        x, y = self.as_drawn(fixture, *point)
        return bool(touches(fixture.shape, x, y, radius)[0])

    def solids_at(self, point: Point, radius: float, body: v.Body) -> Iterator[v.Fixture]:
        """Those that a circle overlaps, still or moving."""
        near = self.near(point, radius, body)
        return (one for one in near if one.solid and self.overlaps(one, point, radius))

    def is_safe(self, point: Point, radius: float, body: v.Body) -> bool:
        """Whether it would touch no zone that it must keep off."""
        zones = (one for one in self.near(point, radius + HAIR, body) if not one.solid)
        return not any(
            zone.keeps_off(body) and self.overlaps(zone, point, radius + HAIR) for zone in zones
        )

    def gap(self, point: Point, most: float, body: v.Body) -> float:
        """From a point to the nearest still solid or bouncing edge, up to `most`."""
        (x, y), rules = point, self._world.rules
        gaps = [most]
        if rules.terms.edges == "bounce":
            left, top, right, bottom = rules.box
            gaps += x - left, right - x, y - top, bottom - y
        for one in self.near(point, most, body):
            if one.solid and one.fixed:
                gaps.append(shapely.distance(to_shapely(one.shape), shapely.Point(point)))
        return min(gaps)

    def is_open(self, start: Point, end: Point, body: v.Body) -> bool:
        """Whether no still solid or bouncing edge is between."""
        edges, (x, y), (far_x, far_y) = self.edges, start, end
        left, top, right, bottom = self._world.rules.box
        on_the_map = left < min(x, far_x) <= max(x, far_x) < right
        if not self.layout.solids and on_the_map and top < min(y, far_y) <= max(y, far_y) < bottom:
            return True
        met = edges.tree.query(shapely.linestrings((start, end)), "intersects")
        return not any(self.meets(edges.owners[edge], body) for edge in met.tolist())

    def has_room(self, point: Point, radius: float, body: v.Body, but: int | None = None) -> bool:
        """Whether a circle here is on the map and clear of solids, and of all bodies `but` one."""
        bodies, (x, y) = self._bodies, point
        left, top, right, bottom = self._world.rules.box
        if not (left + radius <= x <= right - radius and top + radius <= y <= bottom - radius):
            return False
        offset = bodies.position - np.array([[x], [y]])
        apart = bodies.radius * bodies.values("reach") + radius
        for row in np.flatnonzero(dot(offset, offset) < apart * apart).tolist():
            if bodies.mass[row] and bodies.id[row] != but:  # movers and locked balls have none
                return False
        solids = (one for one in self.near(point, radius + HAIR, body) if one.solid)
        # A body may exactly touch a wall, but not what may be coming toward it.
        return not any(
            self.overlaps(one, point, radius + (-HAIR if one.fixed else HAIR)) for one in solids
        )

    def touching(self, fixture: v.Fixture, rows: Indices) -> Indices:
        """Those of these bodies that touch a fixture and that it acts on, even while it is away."""
        bodies, region = self._bodies, region_of(fixture.shape)
        rows = self.affected(fixture, rows)
        x, y = self.as_drawn(fixture, *bodies.position[:, rows])
        near = region.near(x, y, bodies.radius[rows] - 1 / GRID / 4)
        if not near.any():
            return rows[:0]
        far = (bodies.radius * bodies.values("reach"))[rows[near]]
        touching: Indices = rows[near][region.touch(x[near], y[near], far - HAIR)]
        return touching
