"""What a theme paints on a wall or a hazard of any shape: bands, cells and stamps."""

import math

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from chase.level.themes import Band, Cells, Mark, Ornament, Stamp
from chase.render import meshes
from chase.render.ink import Ink, light, named, solid
from chase.render.meshes import Floats, Points
from chase.render.sketch import NOTHING, STROKE, Sketch

# These keep a vast wall quick to load. Past the first it is plain, and past the second coarser.
MOST_CORNERS = 8000
MOST_PLACES = 3000
RELIEF = 0.3  # how much lighter a cell is at its top than in its middle


def adorn(sketch: Sketch, area: BaseGeometry, ornaments: tuple[Ornament, ...]) -> None:
    if area.is_empty or shapely.get_num_coordinates(area) > MOST_CORNERS:
        return
    for seed, ornament in enumerate(ornaments):
        chance = np.random.default_rng(seed)
        inside = area.buffer(-ornament.inset, quad_segs=4).simplify(0.1)
        if inside.is_empty:
            continue
        match ornament:
            case Band():
                _band(sketch, affinity.translate(inside, *ornament.shift) & area, ornament)
            case Cells():
                _cells(sketch, inside, ornament, chance)
            case Stamp():
                sketch.extend(NOTHING[meshes.VERTEX], _stamps(area, inside, ornament, chance))


def _ink(text: str, is_light: bool = False) -> Ink:
    return (light if is_light else solid)(named(text), int(text[7:] or "ff", 16) / 255)


def _band(sketch: Sketch, area: BaseGeometry, band: Band) -> None:
    ink = _ink(band.color)
    if band.fade:
        sketch.glow(area, -band.fade, ink)
    else:
        sketch.fill(area, ink)
        sketch.outline(area, 0.6, ink)


def _cells(sketch: Sketch, area: BaseGeometry, cells: Cells, chance: np.random.Generator) -> None:
    """Voronoi cells round a shaken grid, found in a space that `grain` stretches."""
    left, top, right, bottom = area.bounds
    size = np.array(cells.size)
    size *= max(1, math.sqrt((right - left) * (bottom - top) / size.prod() / MOST_PLACES))
    grid = np.mgrid[-1 : (right - left) / size[0] + 2, -1 : (bottom - top) / size[1] + 2]
    seeds = grid.reshape(2, -1).T
    # Courses and columns stay straight, so their seeds move only along them.
    seeds += chance.uniform(-0.45, 0.45, seeds.shape) * (cells.grain > 0.2, cells.grain < 5)
    seeds = seeds * size + (left, top)
    stretch = np.array([1, cells.grain])
    stretched = shapely.voronoi_polygons(shapely.multipoints(seeds * stretch), ordered=True)
    pieces = shapely.get_parts(shapely.transform(stretched, lambda points: points / stretch))
    shapely.prepare(area)
    touched = shapely.intersects(area, pieces)
    pieces, seeds = pieces[touched], seeds[touched]
    cut = ~shapely.contains(area, pieces)
    pieces[cut] = shapely.intersection(pieces[cut], area)
    parts, owner = shapely.get_parts(pieces, return_index=True)
    parts, owner = parts[shapely.area(parts) > 1], owner[shapely.area(parts) > 1]

    mesh = meshes.filled(shapely.MultiPolygon(list(parts)), (0, 0, 0, 1))
    middles = mesh[:, :2].reshape(-1, 3, 2).mean(axis=1)
    tree = shapely.STRtree(shapely.points(seeds * stretch))
    nearest = np.repeat(tree.nearest(shapely.points(middles * stretch)), 3)
    colors = chance.choice([named(color) for color in cells.colors], len(seeds))
    height = (seeds[nearest, 1] - mesh[:, 1]) / size[1]
    mesh[:, 4:7] = colors[nearest] * (1 + 2 * RELIEF * height.clip(-1, 1))[:, None]
    sketch.extend(mesh)

    points, ring = shapely.get_coordinates(shapely.get_rings(parts), return_index=True)
    starts, ends = points[:-1][ring[1:] == ring[:-1]], points[1:][ring[1:] == ring[:-1]]
    # Two cells share a seam, and run along it in opposite ways.
    _, once = np.unique((starts + ends).round(2), axis=0, return_index=True)
    sketch.lines(starts[once], ends[once], cells.seam_width, _ink(cells.seam))


def _stamps(
    area: BaseGeometry, inside: BaseGeometry, stamp: Stamp, chance: np.random.Generator
) -> Floats:
    """Strokes for every copy that fits."""
    strokes = strokes_of(stamp.marks)
    ends = strokes[:, :4].reshape(-1, 2)
    girths = np.repeat(strokes[:, 4] + strokes[:, 5:7].max(axis=1), 2)
    if stamp.place == "middle":  # its marks are in radii
        middle = shapely.get_coordinates(inside.centroid)
        return _copies(strokes, middle, np.zeros(1), np.sqrt([inside.area / math.pi]))
    if stamp.place == "edge":
        places, outward = meshes.spaced(inside, max(stamp.gap, inside.length / MOST_PLACES))
        angles = np.arctan2(outward[:, 0], -outward[:, 1])
    else:
        places = meshes.lattice(inside, stamp.gap, MOST_PLACES)
        places += chance.uniform(-0.25, 0.25, places.shape) * stamp.gap
        angles = np.zeros(len(places))
    if stamp.turns:
        angles = chance.uniform(0, math.tau, len(places))
    scales = chance.uniform(*stamp.scale, len(places))
    hull = shapely.MultiPolygon(
        shapely.buffer(shapely.points(ends), girths, quad_segs=2)
    ).convex_hull
    corners = _moved(shapely.get_coordinates(hull.simplify(0.5)), places, angles, scales)
    room = area if stamp.place == "edge" else inside
    shapely.prepare(room)
    kept = shapely.contains_xy(room, corners[..., 0], corners[..., 1]).all(axis=1)
    kept &= chance.random(len(places)) < stamp.share
    return _copies(strokes, places[kept], angles[kept], scales[kept])


def strokes_of(marks: tuple[Mark, ...]) -> Floats:
    blocks = []
    for mark in marks:
        points = np.array(mark.points * 2 if len(mark.points) == 1 else mark.points)
        widths = np.linspace(mark.width, mark.width if mark.tip is None else mark.tip, len(points))
        ink, sketch = _ink(mark.color, is_light=mark.blur > 0), Sketch()
        sketch.lines(
            points[:-1],
            points[1:],
            widths[:-1],
            ink,
            tip=widths[1:],
            radius=mark.radius,
            blur=mark.blur,
        )
        strokes = sketch.strokes()
        strokes[:, 8:11] = mark.arc
        angles = np.linspace(0, math.tau, mark.repeat, endpoint=False)
        blocks.append(_copies(strokes, np.zeros((mark.repeat, 2)), angles, np.ones(mark.repeat)))
    return np.concatenate(blocks)


def _moved(points: Floats | Points, places: Points, angles: Points, scales: Points) -> Points:
    """A row of points for each copy."""
    turned = (points @ (1, 1j)) * (scales * np.exp(1j * angles))[:, None]
    moved: Points = np.stack([turned.real, turned.imag], axis=2) + places[:, None]
    return moved


def _copies(strokes: Floats, places: Points, angles: Points, scales: Points) -> Floats:
    copies = np.tile(strokes, (len(places), 1, 1))
    for end in slice(0, 2), slice(2, 4):
        copies[..., end] = _moved(strokes[:, end], places, angles, scales)
    copies[..., 4:8] *= scales[:, None, None]
    copies[..., 8] += angles[:, None] / math.tau  # where arcs start
    return copies.reshape(-1, STROKE)
