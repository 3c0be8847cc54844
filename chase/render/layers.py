"""A map's layers as arrays of quads, sorted into what can be drawn once and what cannot."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from chase.level.shapes import Box
from chase.render.meshes import Floats
from chase.render.sketch import overlap
from chase.sim.pose import Pose
from chase.tiled import placement
from chase.tiled.affine import Affine, move, scale
from chase.tiled.model import Layer

Mask = NDArray[np.bool_]
Shares = NDArray[np.float64]
# What a quad shows: a tile, the whole picture of an image layer, or a text.
Subject = placement.Sprite | placement.Backdrop | placement.Label


@dataclass(eq=False)
class Batch:
    """Quads of one layer, in drawing order."""

    layer: Layer
    rows: Floats  # as `Renderer.pictures` takes them, with the source still blank
    which: NDArray[np.int32]  # each row's place in the list of subjects
    repeats: tuple[bool, bool] = (False, False)
    _near: tuple[Box, NDArray[np.intp]] | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        origin, across, down = self.rows[:, 0:2], self.rows[:, 2:4], self.rows[:, 4:6]
        self.low = origin + np.minimum(across, 0) + np.minimum(down, 0)
        self.high = origin + np.maximum(across, 0) + np.maximum(down, 0)

    def part(self, chosen: Mask) -> "Batch":
        return Batch(self.layer, self.rows[chosen], self.which[chosen], self.repeats)

    def within(self, box: Box) -> tuple[Floats, NDArray[np.int32]]:
        """Copies of the rows that reach into a box, and their subjects."""
        if any(self.repeats):
            return self._repeated(box)
        # A wide neighbourhood is remembered, so that scrolling does not search the whole layer.
        if not self._near or not _holds(self._near[0], box):
            wide = box[0] - 1500, box[1] - 1500, box[2] + 1500, box[3] + 1500
            self._near = wide, np.flatnonzero(overlap(self.low, self.high, wide))
        near = self._near[1]
        seen = near[overlap(self.low[near], self.high[near], box)]
        return self.rows[seen], self.which[seen]

    def _repeated(self, box: Box) -> tuple[Floats, NDArray[np.int32]]:
        steps = []
        for axis, repeats in enumerate(self.repeats):
            start, size = self.low[0, axis], self.high[0, axis] - self.low[0, axis]
            first, end = (box[axis] - start) // size, (box[axis + 2] - start) // size + 1
            steps.append(np.arange(first, end) * size if repeats else np.zeros(1))
        x, y = np.meshgrid(*steps)
        rows = np.repeat(self.rows, x.size, axis=0)
        rows[:, 0] += x.ravel()
        rows[:, 1] += y.ravel()
        return rows, np.repeat(self.which, x.size)


class Subjects:
    """Numbers each distinct thing that a quad can show."""

    def __init__(self) -> None:
        self.all: list[Subject] = []
        self._numbers: dict[Hashable, int] = {}

    def number(self, subject: Subject) -> int:
        if subject not in self._numbers:
            self._numbers[subject] = len(self.all)
            self.all.append(subject)
        return self._numbers[subject]

    def animated(self) -> Mask:
        frames = [len(one.frames) if isinstance(one, placement.Sprite) else 1 for one in self.all]
        return np.array(frames, int) > 1


def batches(drawables: list[placement.Drawable], subjects: Subjects) -> Iterator[Batch]:
    for layer, group in groupby(drawables, key=lambda drawable: drawable.layer):
        singles = []
        for each in group:
            if isinstance(each, placement.Tiles):
                numbers = np.array([subjects.number(sprite) for sprite in each.sprites], np.int32)
                yield Batch(layer, _rows(each.quads, each), numbers[each.which])
            elif isinstance(each, placement.Backdrop):
                size = max(1, each.picture.width), max(1, each.picture.height)
                rows = _rows(np.array([move(*each.at) @ scale(*size)]), each)
                which = np.array([subjects.number(each)], np.int32)
                yield Batch(layer, rows, which, (each.repeat_x, each.repeat_y))
            elif isinstance(each, placement.TileObject):
                singles.append((row_of(each.quad, each), subjects.number(each.sprite)))
            elif isinstance(each, placement.Label):
                singles.append((row_of(quad_of(each), each), subjects.number(each)))
        if singles:
            every, numbered = zip(*singles, strict=True)
            yield Batch(layer, np.array(every), np.array(numbered, np.int32))


def quad_of(label: placement.Label) -> Affine:
    return label.frame @ scale(label.object.width, label.object.height)


def row_of(quad: Affine, placed: placement.PlacedItem) -> Floats:
    row: Floats = _rows(np.array([quad]), placed)[0]
    return row


def posed(row: Sequence[float], pose: Pose | None, opacity: float) -> tuple[float, ...]:
    """A picture's row, moved and faded."""
    quad = row[:6]
    if pose:
        quad = *pose.to_map(*row[:2]), *pose.turned(*row[2:4]), *pose.turned(*row[4:6])
    return *quad, *row[6:10], *(part * opacity for part in row[10:])


def _rows(quads: Floats, placed: placement.PlacedItem) -> Floats:
    rows = np.zeros((len(quads), 14), np.float32)
    rows[:, :6] = quads[:, [2, 5, 0, 3, 1, 4]]
    red, green, blue, alpha = (part / 255 for part in placed.layer.tint.rgba)
    rows[:, 10:] = np.multiply((red, green, blue, 1), alpha * placed.opacity)
    return rows


class AnimatedRegions:
    """The parts of the map where something is redrawn every frame, so nothing above can be kept."""

    def __init__(self, box: Box, cell: tuple[float, float]) -> None:
        self._origin, self._cell = np.array(box[:2]), np.array(cell)
        columns, rows = (math.ceil((box[axis + 2] - box[axis]) / cell[axis]) for axis in (0, 1))
        self._cells = np.zeros((max(1, rows), max(1, columns)), bool)
        self._sums: NDArray[np.int32] | None = None  # of all cells above and to the left

    def mark(self, low: Floats, high: Floats) -> None:
        (left, top), (right, bottom) = self._span(low, high)
        steps = np.zeros(np.add(self._cells.shape, 1), np.int32)
        for y, x, sign in (
            (top, left, 1),
            (top, right, -1),
            (bottom, left, -1),
            (bottom, right, 1),
        ):
            np.add.at(steps, (y, x), sign)
        self._cells |= steps.cumsum(0).cumsum(1)[:-1, :-1] > 0
        self._sums = np.pad(self._cells, ((1, 0), (1, 0))).cumsum(0).cumsum(1, dtype=np.int32)

    def mark_all(self) -> None:
        self.mark(np.full((1, 2), -1e9, np.float32), np.full((1, 2), 1e9, np.float32))

    def share(self, low: Floats, high: Floats) -> Shares:
        """How much of each box it covers."""
        if (sums := self._sums) is None:
            return np.zeros(len(low))
        (left, top), (right, bottom) = self._span(low, high)
        cells = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
        return np.asarray(cells / ((right - left) * (bottom - top)))

    def blocks(self, most: int, side: int = 4) -> list[Box] | None:
        """Boxes of up to `side` cells each way that hold it all, or None if it takes too many."""
        cells = np.argwhere(self._cells)[:, ::-1]
        keys, owner = np.unique(cells // side @ (1, 1 << 20), return_inverse=True)
        if len(keys) > most:
            return None
        groups = [cells[owner == number] for number in range(len(keys))]
        corners = [self._origin + self._cell * (each.min(0), each.max(0) + 1) for each in groups]
        return [
            (left, top, right, bottom)
            for (left, top), (right, bottom) in np.array(corners).tolist()
        ]

    def _span(self, low: Floats, high: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Whatever lies off the map counts as on the nearest cell."""
        size = np.array(self._cells.shape[::-1])
        first = np.clip(np.floor((low - self._origin) / self._cell), 0, size - 1)
        end = np.clip(np.ceil((high - self._origin) / self._cell), first + 1, size)
        return first.astype(np.intp).T, end.astype(np.intp).T


def _holds(outer: Box, inner: Box) -> bool:
    return all(outer[axis] <= inner[axis] and inner[axis + 2] <= outer[axis + 2] for axis in (0, 1))
