"""The solids and zones as they stand now, and where there is room among them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
import shapely

from chase.level import vocabulary as v
from chase.level.geometry import to_shapely, touches
from chase.level.rules import Rules
from chase.level.shapes import Point, Shape
from chase.sim.edges import Clearance, Edges
from chase.sim.vectors import Indices, dot
from chase.sim.zone import Boxes

if TYPE_CHECKING:
    from chase.sim.world import World

HAIR = 0.0123  # px, so that things which exactly touch are not left to rounding


class Layout:
    """The indexes of a level's fixtures, which every try shares to keep a restart quick."""

    def __init__(self, rules: Rules) -> None:
        self.fixtures = [f for f in rules.all(v.Fixture) if not isinstance(f, v.Mover)]
        self.boxes = Boxes([fixture.shape.box for fixture in self.fixtures])
        self.solids = [fixture for fixture in self.fixtures if fixture.solid]
        self.border = v.Wall(id=0, shape=rules.outline)
        self.edges = Edges([*self.solids, *[self.border] * (rules.terms.edges == "bounce")])
        self.clearance = Clearance(self.edges, rules.box)


layout_of = lru_cache(maxsize=4)(Layout)


class Terrain:
    def __init__(self, world: "World") -> None:
        self._world = world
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

    def near(self, point: Point, reach: float) -> list[v.Fixture]:
        """The fixtures that are there now and may be within reach. Movers are not among them."""
        (x, y), layout = point, self.layout
        found = layout.boxes.meeting((x - reach, y - reach, x + reach, y + reach))
        return [one for n in found if (one := layout.fixtures[n]).id not in self.gone]

    def solids_at(self, point: Point, radius: float) -> Iterator[v.Fixture]:
        """The still solids that a circle overlaps."""
        for one in self.near(point, radius):
            if one.solid and touches(one.shape, *point, radius)[0]:
                yield one

    def movers_at(self, point: Point, radius: float) -> Iterator[v.Mover]:
        """The movers that a circle overlaps."""
        bodies = self._world.bodies
        rows = bodies.of(v.Mover)
        if len(rows):
            offset = bodies.position[:, rows] - np.reshape(point, (2, 1))
            near = dot(offset, offset) < np.square(bodies.radius[rows] + radius)
            for row, (dx, dy) in zip(rows[near].tolist(), offset.T[near].tolist(), strict=True):
                mover = bodies.specs[row]
                assert isinstance(mover, v.Mover)
                x, y = mover.shape.centre
                if touches(mover.shape, x - dx, y - dy, radius)[0]:
                    yield mover

    def gap(self, point: Point, most: float) -> float:
        """From a point to the nearest still solid or bouncing edge, up to `most`."""
        (x, y), rules = point, self._world.rules
        gaps = [most]
        if rules.terms.edges == "bounce":
            left, top, right, bottom = rules.box
            gaps += x - left, right - x, y - top, bottom - y
        for one in self.near(point, most):
            if one.solid:
                gaps.append(shapely.distance(to_shapely(one.shape), shapely.Point(point)))
        return min(gaps)

    def in_sight(self, start: Point, end: Point) -> bool:
        edges, (x, y), (far_x, far_y) = self.edges, start, end
        left, top, right, bottom = self._world.rules.box
        on_the_map = left < min(x, far_x) <= max(x, far_x) < right
        if not self.layout.solids and on_the_map and top < min(y, far_y) <= max(y, far_y) < bottom:
            return True
        met = edges.tree.query(shapely.linestrings((start, end)), "intersects")
        return all(edges.owners[edge].id in self.gone for edge in met.tolist())

    def has_room(self, point: Point, radius: float, but: int | None = None) -> bool:
        """Whether a circle here is on the map and clear of solids, movers and bodies."""
        bodies, (x, y) = self._world.bodies, point
        left, top, right, bottom = self._world.rules.box
        if not (left + radius <= x <= right - radius and top + radius <= y <= bottom - radius):
            return False
        offset = bodies.position - np.array([[x], [y]])
        apart = bodies.radius * bodies.values("reach") + radius
        for row in np.flatnonzero(dot(offset, offset) < apart * apart).tolist():
            if bodies.mass[row] and bodies.id[row] != but:  # movers and locked balls have none
                return False
        return not any(self.movers_at(point, radius + HAIR)) and self.clear_of_solids(point, radius)

    def clear_of_solids(self, point: Point, radius: float) -> bool:
        return not any(self.solids_at(point, radius - HAIR))

    def touching(self, shape: Shape, rows: Indices) -> Indices:
        """Those of these bodies that touch a shape."""
        bodies, (left, top, right, bottom) = self._world.bodies, shape.box
        x, y = bodies.position[:, rows]
        radius = bodies.radius[rows]
        near = (
            (x > left - radius) & (x < right + radius) & (y > top - radius) & (y < bottom + radius)
        )
        if not near.any():
            return rows[:0]
        far = (bodies.radius * bodies.values("reach"))[rows[near]]
        touching: Indices = rows[near][touches(shape, x[near], y[near], far - HAIR)]
        return touching
