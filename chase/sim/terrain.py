"""The solids as they stand now, and where there is room among them."""

from typing import TYPE_CHECKING

import numpy as np

from chase.level import vocabulary as v
from chase.level.geometry import touches
from chase.level.scatter import reach
from chase.level.shapes import Point, Shape
from chase.sim.edges import edges_of
from chase.sim.vectors import Indices, dot

if TYPE_CHECKING:
    from chase.sim.world import World

HAIR = 0.0123  # px, so that things which exactly touch are not left to rounding


class Terrain:
    def __init__(self, world: "World") -> None:
        self._world = world
        self.edges = edges_of(world.rules)
        self.gone: set[int] = set()  # the ids of open doors and broken walls
        for solid in self.edges.solids:
            world.physics.add_solid(solid)

    @property
    def solids(self) -> list[v.Fixture]:
        return [solid for solid in self.edges.solids if solid.id not in self.gone]

    def remove(self, solid: v.Fixture) -> None:
        self.gone.add(solid.id)
        self._world.physics.remove_fixture(solid)

    def restore(self, solid: v.Fixture) -> None:
        self.gone.remove(solid.id)
        self._world.physics.add_solid(solid)

    def in_sight(self, start: Point, end: Point) -> bool:
        met = self.edges.met(np.reshape(start, (2, 1)), np.reshape(end, (2, 1)))
        return all(self.edges.owners[edge].id in self.gone for edge in met[1].tolist())

    def has_room(self, point: Point, radius: float, but: int | None = None) -> bool:
        """Whether a circle here is on the map and clear of solids, movers and bodies."""
        bodies, (x, y) = self._world.bodies, point
        left, top, right, bottom = self._world.rules.box
        if not (left + radius <= x <= right - radius and top + radius <= y <= bottom - radius):
            return False
        offset = bodies.position - np.array([[x], [y]])
        apart = bodies.radius * bodies.gather(_farthest) + radius
        near = (dot(offset, offset) < apart * apart) & (bodies.state != "locked")
        for row in np.flatnonzero(near).tolist():
            spec = bodies.specs[row]
            if isinstance(spec, v.Mover):
                drawn_x, drawn_y = spec.shape.centre - offset[:, row]
                if touches(spec.shape, drawn_x, drawn_y, radius + HAIR)[0]:
                    return False
            elif bodies.id[row] != but:
                return False
        return self.clear_of_solids(point, radius)

    def clear_of_solids(self, point: Point, radius: float) -> bool:
        return not any(touches(solid.shape, *point, radius - HAIR)[0] for solid in self.solids)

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
        far = (bodies.radius * bodies.gather(_farthest))[rows[near]]
        touching: Indices = rows[near][touches(shape, x[near], y[near], far - HAIR)]
        return touching


def _farthest(spec: v.Body | v.Mover) -> float:
    return reach(spec, 1.0) if isinstance(spec, v.Body) else 1.0
