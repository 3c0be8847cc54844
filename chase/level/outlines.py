"""From what is drawn in Tiled to shapes on the simulation's grid, in one canonical form.

Equal areas give equal shapes however they were drawn, so repainting a wall keeps a level's records.
"""

import math
from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from chase.level.contours import Edges, edges_along
from chase.level.shapes import Point, Shape
from chase.level.units import GRID, ODD_HALF, snap
from chase.level.work import FEW_EDGES, SHAPE, Work
from chase.tiled import geometry
from chase.tiled.affine import Affine
from chase.tiled.model import Object

LINE_WIDTH = 4.0
NOTHING = shapely.Polygon()


def on_grid(points: Iterable[Point]) -> list[Point]:
    return [(snap(x), snap(y)) for x, y in points]


def snapped(coordinates: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.floor(coordinates * GRID + ODD_HALF) / GRID


def parts(drawn: Object) -> list[tuple[Object, Affine]]:
    """What counts of an object: itself, or its tile's collision shapes where it has them."""
    if drawn.tile and (shapes := collision_shapes(drawn.tile.shapes)):
        return [(shape, geometry.tile_in_object(drawn)) for shape in shapes]
    return [(drawn, geometry.IN_PLACE)]


def collision_shapes(shapes: Iterable[Object]) -> list[Object]:
    """Points mark places on a tile; they are not its outline."""
    return [shape for shape in shapes if shape.points or shape.width or shape.height]


def area_of(drawn: Object, within: Affine, work: Work) -> BaseGeometry:
    """What one shape covers. Anything flat is a line, and has a line's thickness."""
    points = on_grid(geometry.outline(drawn, within))
    work.spend(SHAPE + len(points))
    if len(set(points)) < 2:
        return NOTHING
    if drawn.shape != "polyline" and len(points) > 2:
        polygon = shapely.Polygon(points)
        if drawn.shape == "polygon" and len(points) > FEW_EDGES:
            work.neighbours(edges_along(polygon))
        if not (area := _valid(polygon, work)).is_empty:
            return area
        points = [min(points), max(points)]
    middle = shapely.LineString(points)
    if len(points) > 4:
        work.crossings(_sides(edges_along(middle)), touching=True)
    line = middle.buffer(LINE_WIDTH / 2, cap_style="flat", join_style="mitre", mitre_limit=2)
    return _valid(shapely.transform(line, snapped), work)


def _sides(line: Edges) -> Edges:
    """Of a line with a thickness."""
    along = line[:, 1:] - line[:, :1]
    across = along[..., ::-1] * (1, -1) * LINE_WIDTH / 2 / np.linalg.norm(along, axis=2)[..., None]
    return np.concatenate([line + across, line - across])


def _valid(area: BaseGeometry, work: Work) -> BaseGeometry:
    """An outline that crosses itself is filled as Tiled fills it: even and odd by turns."""
    if area.is_valid:
        return area
    work.spend(2 * SHAPE)
    work.repair(edges_along(shapely.get_rings(shapely.get_parts(area))))
    return shapely.MultiPolygon(list(_polygons(shapely.make_valid(area))))


def _polygons(area: BaseGeometry) -> NDArray[np.object_]:
    pieces: NDArray[np.object_] = shapely.get_parts(shapely.get_parts(area))
    is_polygon = shapely.get_type_id(pieces) == shapely.GeometryType.POLYGON
    return np.asarray(pieces[is_polygon & ~shapely.is_empty(pieces)])


def circle_of(drawn: Object, within: Affine) -> Shape | None:
    """The shape as a true circle, if it is one."""
    if drawn.shape not in ("ellipse", "capsule"):
        return None
    placed = within @ geometry.frame(drawn)
    x, y = placed(drawn.width / 2, drawn.height / 2)
    across = placed.a * drawn.width, placed.d * drawn.width
    down = placed.b * drawn.height, placed.e * drawn.height
    width, height = math.hypot(*across), math.hypot(*down)
    skew = across[0] * down[0] + across[1] * down[1]
    if abs(width - height) > 0.01 or abs(skew) > 1e-6 * width * height or width < 0.1:
        return None
    return disc(x, y, width / 2)


def disc(x: float, y: float, radius: float) -> Shape:
    x, y, radius = snap(x), snap(y), snap(radius)
    box = Object(
        id=0, shape="ellipse", x=x - radius, y=y - radius, width=2 * radius, height=2 * radius
    )
    ring = list(dict.fromkeys(on_grid(geometry.outline(box))))
    return Shape((_canonical(ring),), (x, y, radius))


def shape_of(drawn: Object, work: Work) -> Shape | None:
    """None for an object with no size."""
    if drawn.shape == "rectangle" and min(drawn.width, drawn.height) >= 1:
        work.spend(SHAPE)
        return from_rings([on_grid(geometry.outline(drawn))])  # the same, five times as quickly
    own = parts(drawn)
    if len(own) == 1 and (circle := circle_of(*own[0])):
        work.spend(len(circle.rings[0]))
        return circle
    return to_shape(union([area_of(*part, work) for part in own], work))


def union(areas: Sequence[BaseGeometry], work: Work) -> BaseGeometry:
    if len(areas) == 1:
        return areas[0]
    work.overlay(areas)
    return shapely.union_all(areas)


def to_shape(area: BaseGeometry) -> Shape | None:
    coordinates = shapely.get_coordinates(area)
    if (snapped(coordinates) != coordinates).any():  # edges crossed between the grid's points
        area = shapely.set_precision(shapely.MultiPolygon(list(_polygons(area))), 1 / GRID)
    rings = shapely.get_rings(shapely.remove_repeated_points(_polygons(area)))
    xs, ys = (shapely.get_coordinates(rings) + 0.0).T.tolist()  # no negative zero
    points, ends = list(zip(xs, ys, strict=True)), np.cumsum(shapely.get_num_coordinates(rings))
    spans = zip([0, *ends.tolist()], ends.tolist(), strict=False)
    return from_rings(points[start : end - 1] for start, end in spans)


def from_rings(rings: Iterable[list[Point]]) -> Shape | None:
    kept = sorted(ring for ring in map(_canonical, rings) if ring)
    return Shape(tuple(kept)) if kept else None


def _canonical(ring: list[Point]) -> tuple[Point, ...]:
    """Its corners alone, clockwise on screen from the least."""
    corners = []
    (ax, ay), (bx, by) = ring[-2:]
    for cx, cy in ring:
        if (bx - ax) * (cy - by) != (by - ay) * (cx - bx):
            corners.append((bx, by))
        ax, ay, bx, by = bx, by, cx, cy
    if len(corners) < 3:
        return ()
    first = corners.index(min(corners))
    corners = corners[first:] + corners[:first]
    if _turn(corners[-1], corners[0], corners[1]) < 0:
        corners[1:] = corners[:0:-1]
    return tuple(corners)


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
