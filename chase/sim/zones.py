"""Which bodies are in which zones, for many of both at once."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import numpy as np
import shapely

from chase.level import vocabulary as v
from chase.level.geometry import to_shapely, touches
from chase.level.shapes import Box, Point, Shape
from chase.level.units import GRID
from chase.sim.vectors import TINY, Flags, Indices, Scalars, Vectors, dot

if TYPE_CHECKING:
    from chase.sim.world import World

F = TypeVar("F", bound=v.Fixture)

FEW = 32  # points; up to here a plain loop beats numpy
MOST_CELLS, MOST_ENTRIES = 128, 200_000  # of a grid: along a side, and zones listed in all cells
FARTHEST_STEP = 16  # px; a body's own speed takes it 10, and a shove a little more


class Region:
    """One shape's answers to "is this inside?", for one point or for many."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.box = left, top, right, bottom = shape.box
        corners = {(left, top), (right, top), (right, bottom), (left, bottom)}
        self._is_box = len(shape.rings) == 1 and set(shape.rings[0]) == corners

    def holds(self, x: float, y: float) -> bool:
        left, top, right, bottom = self.box
        if not (left <= x <= right and top <= y <= bottom):
            return False
        return self._is_box or bool(self._exactly(x, y))

    def hold(self, x: Scalars, y: Scalars) -> Flags:
        if self.shape.circle:
            return self._exactly(x, y)  # type: ignore[no-any-return]
        inside = self.near(x, y, 0)
        if not self._is_box and np.count_nonzero(inside):
            inside[inside] = self._exactly(x[inside], y[inside])
        return inside

    def near(self, x: Scalars, y: Scalars, reach: Scalars | float) -> Flags:
        """Which points are within reach of its box."""
        left, top, right, bottom = self.box
        return (
            (x >= left - reach) & (x <= right + reach) & (y >= top - reach) & (y <= bottom + reach)
        )

    def touch(self, x: Scalars, y: Scalars, radius: Scalars) -> Flags:
        """Which circles overlap it."""
        found = self.near(x, y, radius)
        if np.count_nonzero(found):
            # Most of a shoal that is near a zone is inside it, which is far quicker to tell.
            rim = found & ~self.hold(x, y)
            found[rim] = touches(self.shape, x[rim], y[rim], radius[rim])
        return found

    def entered(self, start: Point, end: Point) -> bool:
        """Whether a move ends inside, or goes in and out again."""
        if self.holds(*end):
            return True
        (x, y), (far_x, far_y), (left, top, right, bottom) = start, end, self.box
        if max(x, far_x) < left or min(x, far_x) > right or start == end:
            return False
        if max(y, far_y) < top or min(y, far_y) > bottom or self.holds(x, y):
            return False
        path = shapely.linestrings((start, end))
        if self.shape.circle:
            x, y, radius = self.shape.circle
            return bool(shapely.dwithin(path, shapely.Point(x, y), radius - 1 / GRID))
        return bool(shapely.intersects(to_shapely(self.shape), path))

    def nearest(self, point: Point) -> Point:
        """The point itself if it is inside, else the closest on the outline."""
        if self.holds(*point):
            return point
        if self._is_box:
            left, top, right, bottom = self.box
            return min(max(point[0], left), right), min(max(point[1], top), bottom)
        starts = np.concatenate(self.shape.rings).T
        along = np.concatenate([ring[1:] + ring[:1] for ring in self.shape.rings]).T - starts
        offset = np.array(point).reshape(2, 1) - starts
        feet = along * np.clip(dot(offset, along) / (dot(along, along) + TINY), 0, 1)
        x, y = (starts + feet)[:, dot(offset - feet, offset - feet).argmin()].tolist()
        return x, y

    def _exactly(self, x: Any, y: Any) -> Any:
        if self.shape.circle:
            centre_x, centre_y, radius = self.shape.circle
            dx, dy = x - centre_x, y - centre_y
            return dx * dx + dy * dy <= radius * radius
        return shapely.intersects_xy(to_shapely(self.shape), x, y)


region_of = lru_cache(maxsize=4096)(Region)


class BoxGrid:
    """Boxes listed in the cells of a grid, so that those far from every point cost nothing."""

    def __init__(self, boxes: tuple[Box, ...], margin: float = 0) -> None:
        grown = np.reshape(boxes, (-1, 2, 2)) + np.array([[-margin], [margin]])
        corners = grown.reshape(-1, 2) if boxes else np.zeros((1, 2))
        self._left, self._top = corners.min(axis=0).tolist()
        self._cell = max(float(np.ptp(corners, axis=0).max()) / MOST_CELLS, 16.0)
        while True:
            spans = ((grown - (self._left, self._top)) // self._cell).astype(np.intp)
            if (np.ptp(spans, axis=1) + 1).prod(axis=1).sum() <= MOST_ENTRIES + 4 * len(boxes):
                break
            self._cell *= 2
        self._cells: dict[tuple[float, float], list[int]] = {}
        for index, ((left, top), (right, bottom)) in enumerate(spans.tolist()):
            for column in range(left, right + 1):
                for row in range(top, bottom + 1):
                    self._cells.setdefault((column, row), []).append(index)
        self._listed = np.zeros((MOST_CELLS + 3, MOST_CELLS + 3), bool)  # with an empty border
        self._listed[*np.array(list(self._cells), np.intp).reshape(-1, 2).T + 1] = True

    def at(self, x: float, y: float) -> Sequence[int]:
        """The boxes that may hold a point, in order."""
        return self._cells.get(((x - self._left) // self._cell, (y - self._top) // self._cell), ())

    def within(self, x: float, y: float, reach: float) -> list[int]:
        """The boxes that may be within reach of a point, in order."""
        columns, rows = (
            range(
                max(0, int((at - reach) // self._cell)),
                min(MOST_CELLS, int((at + reach) // self._cell)) + 1,
            )
            for at in (x - self._left, y - self._top)
        )
        return sorted({n for a in columns for b in rows for n in self._cells.get((a, b), ())})

    def at_any(self, points: Vectors) -> list[int]:
        """The boxes that may hold any of the points, in order."""
        cells = (points - np.array([[self._left], [self._top]])) // self._cell + 1
        columns, rows = np.clip(cells, 0, MOST_CELLS + 2).astype(np.intp)
        visited = np.zeros_like(self._listed)
        visited[columns, rows] = True
        keys = (np.argwhere(visited & self._listed) - 1).tolist()
        return sorted({index for column, row in keys for index in self._cells[column, row]})


grid_of = lru_cache(maxsize=64)(BoxGrid)


class Zones(Generic[F]):
    """A mechanic's own zones, wherever they are now. Those that are away hold nothing.

    Each answer is pairs of a zone and the rows of bodies, in the zones' order.
    """

    def __init__(self, world: "World", zones: Sequence[F], reach: float = 0) -> None:
        """`reach`: the largest radius that `touching` will be asked about."""
        self._world, self._bodies, self._terrain = world, world.bodies, world.terrain
        self.all = zones
        self._regions = [region_of(zone.shape) for zone in zones]
        self._grid = grid_of(tuple(one.box for one in self._regions), reach + FARTHEST_STEP)
        self._margin = reach + FARTHEST_STEP
        self._riding = [index for index, zone in enumerate(zones) if zone.rides]

    def holding(self, rows: Indices | None = None) -> Iterator[tuple[F, int | Indices]]:
        """The bodies, of all or of these, whose centres are inside."""
        position = self._bodies.position
        for zone, region, found in self._nearby(
            position if rows is None else position.take(rows, 1)
        ):
            if isinstance(found, list):
                for column, x, y in found:
                    if region.holds(x, y):
                        yield zone, column if rows is None else rows.item(column)
            else:
                inside = np.flatnonzero(region.hold(found[0], found[1]))
                yield from self._affected(zone, inside if rows is None else rows[inside])

    def entered(self, rows: Indices) -> Iterator[tuple[F, Indices]]:
        """Those whose centres are inside, or went in and out again in this tick."""
        on_map, ends = self._world.guards.moves(rows)
        for zone, region, found in self._nearby(ends):
            starts = on_map
            if zone.rides:
                starts = np.array(self._terrain.as_drawn(zone, on_map[0], on_map[1], True))
            if not isinstance(found, list):
                near = np.flatnonzero(
                    region.near(found[0], found[1], np.abs(found - starts).max(0))
                )
                found = list(zip(near.tolist(), *found[:, near].tolist(), strict=True))
            inside = [
                n for n, x, y in found if region.entered(tuple(starts[:, n].tolist()), (x, y))
            ]
            if inside:
                yield from self._affected(zone, rows[inside])

    def touching(self, rows: Indices) -> Iterator[tuple[F, Indices]]:
        """Those that overlap a zone at all."""
        bodies = self._bodies
        points = bodies.position.take(rows, axis=1)
        for zone, region, found in self._nearby(points):
            x, y = points if isinstance(found, list) else found
            radius = (bodies.radius * bodies.values("reach"))[rows]
            yield from self._affected(zone, rows[region.touch(x, y, radius)])

    def _affected(self, zone: F, rows: Indices) -> list[tuple[F, Indices]]:
        return [(zone, rows)] if len(rows := self._terrain.affected(zone, rows)) else []

    def _near_any(self, points: Vectors) -> list[int]:
        """A shoal keeps together, so the box round it rules out most zones, and cheaply."""
        if len(self.all) > FEW:
            return self._grid.at_any(points)
        left, top = (points.min(axis=1) - self._margin).tolist()
        right, bottom = (points.max(axis=1) + self._margin).tolist()
        return [
            index
            for index, (x, y, far_x, far_y) in enumerate(one.box for one in self._regions)
            if x <= right and y <= bottom and far_x >= left and far_y >= top
        ]

    def _nearby(self, points: Vectors) -> list[tuple[F, Region, list[Any] | Vectors]]:
        """Each zone that is near a point. With it, a few points as (column, x, y), or them all."""
        near: dict[int, list[Any]] = {}
        margin = self._margin
        if points.shape[1] > FEW:
            indices = self._near_any(points)
        else:
            for column, (x, y) in enumerate(points.T.tolist()):
                for index in self._grid.at(x, y):
                    left, top, right, bottom = self._regions[index].box
                    if (
                        left - margin <= x <= right + margin
                        and top - margin <= y <= bottom + margin
                    ):
                        near.setdefault(index, []).append((column, x, y))
            if not (indices := list(near)) and not self._riding:
                return []
        found: list[tuple[F, Region, list[Any] | Vectors]] = []
        for index in sorted({*indices, *self._riding}):
            zone, region = self.all[index], self._regions[index]
            if zone.id in self._terrain.gone:
                continue
            if zone.rides:
                found.append(
                    (zone, region, np.array(self._terrain.as_drawn(zone, points[0], points[1])))
                )
            else:
                found.append((zone, region, near[index] if near and not zone.only else points))
        return found
