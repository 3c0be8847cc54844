"""Vector drawing, gathered into arrays so that any amount of it is painted in three calls."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from shapely import get_num_coordinates
from shapely.geometry.base import BaseGeometry

from chase.level.shapes import Box, Point
from chase.render import meshes
from chase.render.ink import Ink, Rgb, faded, light, solid
from chase.render.meshes import VERTEX, Floats
from chase.sim.pose import Pose
from chase.sim.vectors import Flags

STROKE = 15  # both ends; radius, both half widths, blur; start, sweep, dashes; a colour
# Shares of a glow's reach, and its strength there.
FALLOFF = (0, 1), (0.18, 0.54), (0.4, 0.24), (0.68, 0.06), (1, 0)
MOST_GLOWING = 3000  # corners; an area with more would be slow to load
NOTHING = {width: np.empty((0, width), np.float32) for width in (VERTEX, STROKE)}


class Caption(NamedTuple):
    text: str
    x: float  # of its middle
    y: float
    size: float
    ink: Ink


class Decal(NamedTuple):
    """A drawing that never changes, where it is just now."""

    drawing: "Sketch"
    pose: Pose | None
    opacity: float


class Sketch:
    """From the bottom: decals, areas, strokes and labels. Each kind keeps its own order."""

    def __init__(self) -> None:
        self.decals: list[Decal] = []
        self.labels: list[Caption] = []
        self._meshes: list[Floats] = []
        self._blocks: list[Floats] = []
        self._rows: list[tuple[float, ...]] = []

    def fill(self, area: BaseGeometry, ink: Ink) -> None:
        """Its edge is not smoothed: give it an outline."""
        self._meshes.append(meshes.filled(area, ink))

    def outline(self, area: BaseGeometry, width: float, ink: Ink) -> None:
        self._meshes += [meshes.ribbon(ring, width, ink) for ring in meshes.rings(area)]

    def glow(self, area: BaseGeometry, reach: float, ink: Ink) -> None:
        """Fade from an area's edge: outward, or inward if `reach` is negative."""
        if get_num_coordinates(area) > MOST_GLOWING:
            return
        near = area.simplify(0.6)  # light has no edge to be true to, and slivers are slow to draw
        steps = FALLOFF if abs(reach) > 20 else FALLOFF[::2]
        for (start, brighter), (end, dimmer) in pairwise(steps):
            far = near.buffer(reach * (end - start), quad_segs=3).simplify(0.4)
            self._meshes.append(meshes.shaded(near, far, faded(ink, brighter), faded(ink, dimmer)))
            near = far

    def neon(self, area: BaseGeometry, color: Rgb, strength: float = 1.0) -> None:
        """A lit edge, glowing on both sides."""
        self.glow(area, 12, light(color, 0.24 * strength))
        self.glow(area, -12, light(color, 0.26 * strength))
        self.outline(area, 2, solid(color, min(1, 0.3 + 0.7 * strength)))

    def dashed(self, area: BaseGeometry, width: float, ink: Ink, gap: float = 14) -> None:
        points, normals = meshes.spaced(area, gap)
        along = normals[:, ::-1] * (gap / 5, -gap / 5)
        self.lines(points - along, points + along, width, ink)

    def line(self, start: Point, end: Point, width: float, ink: Ink, tip: float = -1) -> None:
        """With round ends. It tapers if `tip` gives the width at its end."""
        tip = width if tip < 0 else tip
        self._rows.append((*start, *end, 0, width / 2, tip / 2, 0, 0, 1, 1, *ink))

    def path(self, points: Sequence[Point], width: float, ink: Ink) -> None:
        for start, end in pairwise(points):
            self.line(start, end, width, ink)

    def chevron(self, at: Point, way: Point, size: float, width: float, ink: Ink) -> None:
        (x, y), dx, dy = at, way[0] * size, way[1] * size
        left, right = (x - dx / 2 + dy, y - dy / 2 - dx), (x - dx / 2 - dy, y - dy / 2 + dx)
        self.path([left, (x + dx / 2, y + dy / 2), right], width, ink)

    def polygon(self, at: Point, radius: float, sides: int, width: float, ink: Ink) -> None:
        """Regular, with a corner at the top."""
        turns = [math.tau * i / sides for i in range(sides + 1)]
        corners = [(at[0] + radius * math.sin(t), at[1] - radius * math.cos(t)) for t in turns]
        self.path(corners, width, ink)

    def disc(self, at: Point, radius: float, ink: Ink, blur: float = 0) -> None:
        self._rows.append((*at, *at, 0, radius, radius, blur, 0, 1, 1, *ink))

    def ring(
        self,
        at: Point,
        radius: float,
        width: float,
        ink: Ink,
        *,
        sweep: float = 1,
        start: float = 0,
        dashes: int = 1,
    ) -> None:
        """Each dash covers `sweep` of its share. `start` is in turns, clockwise from the top."""
        if sweep > 0:
            half = width / 2
            self._rows.append((*at, *at, radius, half, half, 0, start, sweep, dashes, *ink))

    def lines(
        self,
        starts: ArrayLike,
        ends: ArrayLike,
        width: ArrayLike,
        ink: ArrayLike,
        *,
        tip: ArrayLike | None = None,
        radius: ArrayLike = 0,
        blur: ArrayLike = 0,
    ) -> None:
        """Many at once, from rows of points. One with a radius and no length is a ring."""
        starts = np.asarray(starts)
        if len(starts):
            block = np.empty((len(starts), STROKE), np.float32)
            block[:, 0:2], block[:, 2:4], block[:, 4] = starts, ends, radius
            block[:, 5], block[:, 6] = width, width if tip is None else tip
            block[:, 5:7] /= 2
            block[:, 7], block[:, 8:11], block[:, 11:] = blur, (0, 1, 1), ink
            self._flush()
            self._blocks.append(block)

    def label(self, text: str, at: Point, size: float, ink: Ink) -> None:
        self.labels.append(Caption(text, *at, size, ink))

    def stick(self, drawing: "Sketch", pose: Pose | None = None, opacity: float = 1) -> None:
        """Like `add`, and far cheaper for a drawing that the scene keeps as a decal."""
        self.decals.append(Decal(drawing, pose, opacity))

    def extend(self, mesh: Floats, strokes: Floats = NOTHING[STROKE]) -> None:
        self._flush()
        self._meshes.append(mesh)
        self._blocks.append(strokes)

    def add(self, other: "Sketch", pose: Pose | None = None, opacity: float = 1) -> None:
        """Lay another sketch over this one. Its labels stay upright."""
        for decal in other.decals:
            self.stick(decal.drawing, decal.pose or pose, decal.opacity * opacity)
        for text, x, y, size, ink in other.labels:
            self.label(text, pose.to_map(x, y) if pose else (x, y), size, faded(ink, opacity))
        mesh, strokes = other.mesh(), other.strokes()
        if not (len(mesh) or len(strokes)):
            return
        if pose or opacity != 1:
            mesh, strokes = mesh.copy(), strokes.copy()
            mesh[:, -4:] *= opacity
            strokes[:, -4:] *= opacity
        if pose:
            for points in (mesh.T[:2], strokes.T[:2], strokes.T[2:4]):
                points[:] = pose.to_map(*points)
            strokes[:, 8] += math.atan2(pose.sin, pose.cos) / math.tau  # where arcs start
        self.extend(mesh, strokes)

    def mesh(self) -> Floats:
        return _joined(self._meshes, VERTEX)

    def strokes(self) -> Floats:
        self._flush()
        return _joined(self._blocks, STROKE)

    def _flush(self) -> None:
        if self._rows:
            self._blocks.append(np.array(self._rows, np.float32))
            self._rows = []


class SketchParts:
    """A finished sketch, from which parts can be picked by where they lie.

    `low` and `high` are the corners of each triangle, then each stroke, then each label.
    """

    def __init__(self, sketch: Sketch) -> None:
        self._triangles = sketch.mesh().reshape(-1, 3, VERTEX)
        self._strokes, self._labels = sketch.strokes(), sketch.labels
        corners, ends = self._triangles[..., :2], self._strokes[:, :4].reshape(-1, 2, 2)
        reach = self._strokes[:, 4:8].sum(axis=1, keepdims=True) + 4
        texts = [(x, y, size * len(text), size) for text, x, y, size, _ in self._labels]
        middles, halves = np.hsplit(np.array(texts, np.float32).reshape(-1, 4), 2)
        self.low = np.concatenate([corners.min(1), ends.min(1) - reach, middles - halves])
        self.high = np.concatenate([corners.max(1), ends.max(1) + reach, middles + halves])

    @property
    def box(self) -> Box | None:
        """Round them all, if there are any."""
        if not len(self.low):
            return None
        (left, top), (right, bottom) = self.low.min(axis=0).tolist(), self.high.max(axis=0).tolist()
        return left, top, right, bottom

    def within(self, box: Box) -> Sketch:
        return self.pick(overlap(self.low, self.high, box))

    def pick(self, chosen: Flags) -> Sketch:
        sketch = Sketch()
        if not chosen.any():
            return sketch
        first, end = len(self._triangles), len(self._triangles) + len(self._strokes)
        triangles, strokes, labels = chosen[:first], chosen[first:end], chosen[end:]
        sketch.extend(self._triangles[triangles].reshape(-1, VERTEX), self._strokes[strokes])
        sketch.labels = [self._labels[index] for index in np.flatnonzero(labels)]
        return sketch


def overlap(low: Floats, high: Floats, box: Box) -> Flags:
    return (
        (high[:, 0] > box[0]) & (high[:, 1] > box[1]) & (low[:, 0] < box[2]) & (low[:, 1] < box[3])
    )


def _joined(blocks: list[Floats], width: int) -> Floats:
    """The blocks as one, which replaces them so that a kept sketch is joined only once."""
    if not blocks:
        return NOTHING[width]
    if len(blocks) > 1:
        blocks[:] = [np.concatenate(blocks)]
    return blocks[0]
