"""The solids and zones as they stand now, and where there is room among them.

A fixture may be away (`gone`), or somewhere other than where it was drawn (`pose`). Mechanics
ask here, or a `Zones` of their own, and so need to know neither.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
import shapely

from chase.level import vocabulary as v
from chase.level.geometry import to_shapely, touches
from chase.level.rules import Rules
from chase.level.shapes import Point
from chase.level.units import GRID
from chase.sim.edges import Clearance, Edges
from chase.sim.pose import Pose
from chase.sim.vectors import Indices, dot
from chase.sim.zones import BoxGrid, region_of

if TYPE_CHECKING:
    from chase.sim.world import World

HAIR = 0.0123  # px, so that things which exactly touch are not left to rounding


class Layout:
    """The indexes of a level's still fixtures, which every try shares to keep a restart quick."""

    def __init__(self, rules: Rules) -> None:
        self.fixtures = [fixture for fixture in rules.all(v.Fixture) if not fixture.moves]
        self.boxes = tuple(fixture.shape.box for fixture in self.fixtures)
        self.grid = BoxGrid(self.boxes)
        self.solids = [fixture for fixture in self.fixtures if fixture.solid]
        self.border = v.Wall(id=0, shape=rules.outline)
        self.edges = Edges([*self.solids, *[self.border] * (rules.terms.edges == "bounce")])
        self.clearance = Clearance(self.edges, rules.box)


layout_of = lru_cache(maxsize=4)(Layout)


class Terrain:
    def __init__(self, world: "World") -> None:
        self._world, self._bodies = world, world.bodies
        self.layout = layout_of(world.rules)
        self.edges = self.layout.edges
        self.gone: set[int] = set()  # the ids of open doors and broken walls
        self.sensors: dict[v.Fixture, frozenset[str]] = {}  # each with the classes that it reports
        for solid in self.layout.solids:
            world.physics.add_solid(solid)

    def remove(self, solid: v.Fixture) -> None:
        self.gone.add(solid.id)
        self._world.physics.remove_fixture(solid)

    def restore(self, solid: v.Fixture) -> None:
        self.gone.remove(solid.id)
        self._world.physics.add_solid(solid)

    def watch(self, zone: v.Fixture, classes: Iterable[str], lasting: bool = False) -> None:
        """Report these classes when they first touch it, or on every tick if `lasting`."""
        self.sensors[zone] = frozenset(classes)
        self._world.physics.add_sensor(zone, self.sensors[zone], lasting)

    def unwatch(self, zone: v.Fixture) -> None:
        del self.sensors[zone]
        self._world.physics.remove_fixture(zone)

    def pose(self, fixture: v.Fixture, a_tick_ago: bool = False) -> Pose | None:
        """None for one that stays where it was drawn."""
        if not fixture.moves:
            return None
        bodies = self._bodies
        place = (bodies.place_before if a_tick_ago else bodies.place)(bodies.row(fixture.id))
        return Pose(*place, region_of(fixture.shape).centre)

    def near(self, point: Point, reach: float) -> list[v.Fixture]:
        """The fixtures that are there now and may be within reach, the moving ones last."""
        (x, y), layout, bodies = point, self.layout, self._bodies
        found = []
        for index in layout.grid.within(x, y, reach):
            left, top, right, bottom = layout.boxes[index]
            if left - reach <= x <= right + reach and top - reach <= y <= bottom + reach:
                found.append(layout.fixtures[index])
        if len(rows := bodies.having("moves")):
            offset = bodies.position[:, rows] - np.reshape(point, (2, 1))
            close = dot(offset, offset) < np.square(bodies.radius[rows] + reach)
            specs = (bodies.specs[row] for row in rows[close].tolist())
            found += [spec for spec in specs if isinstance(spec, v.Fixture)]
        return [fixture for fixture in found if fixture.id not in self.gone]

    def centre(self, fixture: v.Fixture) -> Point:
        pose, centre = self.pose(fixture), region_of(fixture.shape).centre
        return pose.to_map(*centre) if pose else centre

    def holds(self, fixture: v.Fixture, point: Point) -> bool:
        """Whether a point is inside a fixture that is there now."""
        pose = self.pose(fixture)
        x, y = pose.to_drawn(*point) if pose else point
        return fixture.id not in self.gone and region_of(fixture.shape).holds(x, y)

    def overlaps(self, fixture: v.Fixture, point: Point, radius: float) -> bool:
        pose = self.pose(fixture)
        x, y = pose.to_drawn(*point) if pose else point
        return bool(touches(fixture.shape, x, y, radius)[0])

    def solids_at(self, point: Point, radius: float) -> Iterator[v.Fixture]:
        """Those that a circle overlaps, still or moving."""
        near = self.near(point, radius)
        return (one for one in near if one.solid and self.overlaps(one, point, radius))

    def is_safe(self, body: v.Body, point: Point, radius: float) -> bool:
        """Whether it would touch no zone that it must keep off."""
        zones = (one for one in self.near(point, radius + HAIR) if not one.solid)
        return not any(
            zone.keeps_off(body) and self.overlaps(zone, point, radius + HAIR) for zone in zones
        )

    def gap(self, point: Point, most: float) -> float:
        """From a point to the nearest still solid or bouncing edge, up to `most`."""
        (x, y), rules = point, self._world.rules
        gaps = [most]
        if rules.terms.edges == "bounce":
            left, top, right, bottom = rules.box
            gaps += x - left, right - x, y - top, bottom - y
        for one in self.near(point, most):
            if one.solid and not self.pose(one):
                gaps.append(shapely.distance(to_shapely(one.shape), shapely.Point(point)))
        return min(gaps)

    def in_sight(self, start: Point, end: Point) -> bool:
        """Whether no still solid is between."""
        edges, (x, y), (far_x, far_y) = self.edges, start, end
        left, top, right, bottom = self._world.rules.box
        on_the_map = left < min(x, far_x) <= max(x, far_x) < right
        if not self.layout.solids and on_the_map and top < min(y, far_y) <= max(y, far_y) < bottom:
            return True
        met = edges.tree.query(shapely.linestrings((start, end)), "intersects")
        return all(edges.owners[edge].id in self.gone for edge in met.tolist())

    def has_room(self, point: Point, radius: float, but: int | None = None) -> bool:
        """Whether a circle here is on the map and clear of solids and bodies."""
        bodies, (x, y) = self._bodies, point
        left, top, right, bottom = self._world.rules.box
        if not (left + radius <= x <= right - radius and top + radius <= y <= bottom - radius):
            return False
        offset = bodies.position - np.array([[x], [y]])
        apart = bodies.radius * bodies.values("reach") + radius
        for row in np.flatnonzero(dot(offset, offset) < apart * apart).tolist():
            if bodies.mass[row] and bodies.id[row] != but:  # movers and locked balls have none
                return False
        solids = (one for one in self.near(point, radius + HAIR) if one.solid)
        # A body may exactly touch a wall, but not what may be coming toward it.
        return not any(
            self.overlaps(one, point, radius + (HAIR if self.pose(one) else -HAIR))
            for one in solids
        )

    def touching(self, fixture: v.Fixture, rows: Indices) -> Indices:
        """Those of these bodies that touch a fixture, even one that is away."""
        bodies, region = self._bodies, region_of(fixture.shape)
        x, y = bodies.position[:, rows]
        near = region.near(x, y, bodies.radius[rows] - 1 / GRID / 4)
        if not near.any():
            return rows[:0]
        far = (bodies.radius * bodies.values("reach"))[rows[near]]
        touching: Indices = rows[near][region.touch(x[near], y[near], far - HAIR)]
        return touching
