"""Triangles for areas of any shape, concave or with holes, and for ribbons along their edges."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from chase.level.shapes import Point
from chase.render.ink import Ink

Floats = NDArray[np.float32]
Points = NDArray[np.float64]

VERTEX = 8  # x, y, distance across a ribbon, its half width, and a colour
FRINGE = 1.0  # px added to each side of a ribbon, in which its edge fades
UNFADED = 1000.0  # a half width that no ribbon reaches


def rings(area: BaseGeometry) -> list[Points]:
    """Each boundary, unclosed, running so that `(dy, -dx)` points out of the area."""
    polygons = shapely.orient_polygons(shapely.remove_repeated_points(_polygons(area)))
    return [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(polygons)]


def filled(area: BaseGeometry, ink: Ink) -> Floats:
    try:
        triangles = shapely.constrained_delaunay_triangles(_polygons(area))
    except shapely.errors.GEOSException:
        # It gives up on a few slivers. This way cannot fail, and is nearly always right.
        every = shapely.get_parts(shapely.delaunay_triangles(area))
        triangles = every[shapely.intersects(area, shapely.centroid(every))]
    return _flat(shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3].reshape(-1, 2), ink)


def fan(centre: Point, rim: NDArray[np.float64], ink: Ink) -> Floats:
    """The area between a centre and a ring of points round it."""
    corners = np.broadcast_to(centre, rim.shape), rim, np.roll(rim, 1, axis=0)
    return _flat(np.stack(corners, axis=1).reshape(-1, 2), ink)


def _flat(corners: NDArray[np.float64], ink: Ink) -> Floats:
    mesh = np.empty((len(corners), VERTEX), np.float32)
    mesh[:, :2] = corners
    mesh[:, 2:] = 0, UNFADED, *ink
    return mesh


def shaded(near: BaseGeometry, far: BaseGeometry, near_ink: Ink, far_ink: Ink) -> Floats:
    """The band between two areas, one inside the other, blending from one edge to the other."""
    mesh = filled(near.symmetric_difference(far), far_ink)
    edge = shapely.get_coordinates(near).astype(np.float32)
    mesh[np.isin(mesh[:, 0] + 1j * mesh[:, 1], edge[:, 0] + 1j * edge[:, 1]), 4:] = near_ink
    return mesh


def ribbon(ring: Points, width: float, ink: Ink) -> Floats:
    """A closed line with mitred corners. Its pieces do not overlap, so it can be translucent."""
    index = np.arange(len(ring))
    following = (index + 1) % len(ring)
    ahead = ring[following] - ring
    normal = ahead[:, ::-1] * (1, -1) / np.hypot(*ahead.T)[:, None]
    before = normal[index - 1]
    # The floor blunts sharp corners, whose mitres would reach far beyond them.
    mitre = (normal + before) / np.maximum(1 + (normal * before).sum(axis=1), 0.35)[:, None]
    half, reach = width / 2, width / 2 + FRINGE
    sides = np.empty((len(ring), 2, VERTEX), np.float32)
    sides[:, 0, :2], sides[:, 0, 2:] = ring - mitre * reach, (-reach, half, *ink)
    sides[:, 1, :2], sides[:, 1, 2:] = ring + mitre * reach, (reach, half, *ink)
    quads = np.concatenate([sides, sides[following]], axis=1)
    return quads[:, [0, 1, 2, 2, 1, 3]].reshape(-1, VERTEX)


def spaced(area: BaseGeometry, gap: float) -> tuple[Points, Points]:
    """Points at even gaps round an area's edge, and the outward direction at each."""
    points, normals = [np.empty((0, 2))], [np.empty((0, 2))]
    for ring in rings(area):
        ahead = np.roll(ring, -1, axis=0) - ring
        lengths = np.hypot(*ahead.T)
        ends = np.cumsum(lengths)
        count = max(4, round(ends[-1] / gap))
        along = (np.arange(count) + 0.5) * ends[-1] / count
        side = np.searchsorted(ends, along)
        way = ahead[side] / lengths[side, None]
        points.append(ring[side] + way * (along - ends[side] + lengths[side])[:, None])
        normals.append(way[:, ::-1] * (1, -1))
    return np.concatenate(points), np.concatenate(normals)


def lattice(area: BaseGeometry, gap: float, most: int = 4000) -> Points:
    """Points in staggered rows inside an area, `gap` apart unless that makes too many."""
    if area.is_empty:
        return np.empty((0, 2))
    left, top, right, bottom = area.bounds
    gap = max(gap, ((right - left) * (bottom - top) / most) ** 0.5)
    across, down = int((right - left) / gap / 2) + 1, int((bottom - top) / gap / 2) + 1
    column, row = np.meshgrid(np.arange(-across, across + 1), np.arange(-down, down + 1))
    x = (left + right) / 2 + (column + row % 2 / 2) * gap
    y = (top + bottom) / 2 + row * gap
    inside = shapely.contains_xy(area, x, y)
    return np.column_stack([x[inside], y[inside]])


def _polygons(area: BaseGeometry) -> NDArray[np.object_]:
    """Clipping can leave stray lines and points, which have nothing to draw."""
    parts = shapely.get_parts(shapely.get_parts(area))
    polygons: NDArray[np.object_] = parts[shapely.area(parts) > 0]
    return polygons
