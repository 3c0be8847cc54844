"""A map's tiles, images and texts, drawn as Tiled draws them."""

import math
from collections.abc import Collection, Hashable, Iterable
from itertools import groupby, pairwise

import numpy as np
from arcade.gl import Texture2D
from numpy.typing import NDArray

from chase.level.shapes import Box, Point
from chase.render.atlas import Atlas, Place, cut
from chase.render.layers import (
    AnimatedRegions,
    Batch,
    Subject,
    Subjects,
    batches,
    posed,
    quad_of,
    row_of,
)
from chase.render.meshes import Floats
from chase.render.renderer import Renderer
from chase.render.text_objects import set_text
from chase.sim.pose import Pose
from chase.tiled import placement
from chase.tiled.model import Map, Picture, Rect, TileLayer

LARGEST_TEXT = 4096  # screen pixels a side
MOST_TEXT = 2 * LARGEST_TEXT**2  # screen pixels in all texts; more are set less sharply
STRIDE = 128  # px that the view can move before the animated tiles near it are picked again
Piece = tuple[Floats, NDArray[np.int32], str]  # rows, their subjects, and a blend mode
Call = tuple[Texture2D, Floats, str, bool]  # a page, rows, a blend mode, and whether they are exact


class Scenery:
    """Objects whose ids are in `actors` are left out of the layers, for `draw_actors`."""

    def __init__(
        self, renderer: Renderer, tiled: Map, actors: Collection[int] = (), *, scrolls: bool = True
    ) -> None:
        self._renderer, self._map = renderer, tiled
        self._subjects = Subjects()
        self._atlas: Atlas | None = None
        self._scale = 0.0
        self._animations: list[tuple[int, placement.Sprite, dict[int, Place]]] = []
        self._frames: list[int] = []  # which each animation is at
        self._last: tuple[object, list[Call]] = None, []  # the live calls, and what they hang on
        self.actors: dict[int, tuple[list[float], int]] = {}  # each one's row and subject
        fixed: list[placement.Drawable] = []
        for each in placement.place(tiled):
            if isinstance(each, placement.TileObject) and each.object.id in actors:
                number = self._subjects.number(each.sprite)
                self.actors[each.object.id] = row_of(each.quad, each).tolist(), number
            elif not (each.visible and each.opacity > 0):
                continue
            elif isinstance(each, placement.Label) and each.object.id in actors:
                row = row_of(quad_of(each), each).tolist()
                self.actors[each.object.id] = row, self._subjects.number(each)
            else:
                fixed.append(each)
        self._sort(list(batches(fixed, self._subjects)), scrolls)
        self.slides = any(batch.layer.parallax != (1, 1) for batch in self._live)

    def _sort(self, every: list[Batch], scrolls: bool) -> None:
        cell = max(8, self._map.tile_width), max(8, self._map.tile_height)
        self.animated = AnimatedRegions(self._map.bounds, cell)
        animated = self._subjects.animated()
        self._still: list[Batch] = []
        self._live: list[Batch] = []
        for batch in every:
            live = animated[batch.which] | (self.animated.share(batch.low, batch.high) > 0)
            slides = batch.layer.parallax != (1, 1)
            roams = slides or any(batch.repeats)
            # Quads that may overlap each other have to stay together, to keep their order.
            crowded = (batch.high - batch.low > cell).any() or not isinstance(
                batch.layer, TileLayer
            )
            if (slides and scrolls) or (roams and self._live) or (crowded and live.any()):
                live[:] = True
            if not live.all():
                self._still.append(batch.part(~live))
            if live.any():
                self._live.append(batch.part(live))
                if roams:
                    self.animated.mark_all()
                else:
                    self.animated.mark(batch.low[live], batch.high[live])

    def area(self, box: Box) -> float:
        """Of all that it draws in a box, counted again wherever it overlaps."""
        low, high, total = np.array(box[:2]), np.array(box[2:]), 0.0
        for batch in (*self._still, *self._live):
            sides = batch.high.clip(low, high) - batch.low.clip(low, high)
            total += np.where(batch.repeats, high - low, sides).prod(axis=1).sum()
        return total

    def prepare(self, scale: float, seconds: float) -> None:
        """Call before drawing a frame."""
        if scale != self._scale:
            self._pack(scale)
        self._frames = [id(sprite.frame_at(seconds * 1000)) for _, sprite, _ in self._animations]
        for (number, _, places), frame in zip(self._animations, self._frames, strict=True):
            self._places[number] = places[frame]

    def draw_still(self, centre: Point) -> None:
        self._draw(self._calls(self._seen(self._still, self._renderer.lens.box, centre)))

    def draw_live(self, centre: Point) -> None:
        """Most frames can send just what the one before did."""
        left, top, right, bottom = (side // STRIDE * STRIDE for side in self._renderer.lens.box)
        box = left, top, right + STRIDE, bottom + STRIDE
        moment = box, self._frames, self.slides and centre
        if moment != self._last[0]:
            self._last = moment, list(self._calls(self._seen(self._live, box, centre)))
        self._draw(self._last[1])

    def is_animated(self, actor: int) -> bool:
        return actor in self.actors and bool(self._subjects.animated()[self.actors[actor][1]])

    def draw_actors(self, placements: Iterable[tuple[int, Pose | None, float]]) -> None:
        """Each is an object's id, with the pose and opacity of a thing that it may picture."""
        shown = [
            (posed(actor[0], pose, opacity), actor[1])
            for thing, pose, opacity in placements
            if opacity and (actor := self.actors.get(thing))
        ]
        if shown:
            rows, numbers = zip(*shown, strict=True)
            piece = np.array(rows, np.float32), np.array(numbers, np.int32), "normal"
            self._draw(self._calls([piece]))

    def release(self) -> None:
        if self._atlas:
            self._atlas.release()
        self._atlas, self._scale, self._last = None, 0.0, (None, [])

    def _pack(self, scale: float) -> None:
        self.release()
        subjects = self._subjects.all
        sprites = [one for one in subjects if isinstance(one, placement.Sprite)]
        cuttings = {(frame.picture, frame.rect): 0 for one in sprites for frame in one.frames}
        cuttings |= {_whole(one): 0 for one in subjects if isinstance(one, placement.Backdrop)}
        images = cut(cuttings, scale)
        labels = [one for one in subjects if isinstance(one, placement.Label)]
        boxes = [(max(1, one.object.width), max(1, one.object.height)) for one in labels]
        finest = math.sqrt(MOST_TEXT / max(sum(map(math.prod, boxes)), 1))
        for one, (width, height) in zip(labels, boxes, strict=True):
            zoom = min(scale, finest, LARGEST_TEXT / max(width, height))
            images[one] = set_text(one.text, width, height, zoom).convert("RGBa")
        self._atlas, self._scale = Atlas(self._renderer.ctx, images), scale
        places = [self._atlas.places[_key(one)] for one in subjects]
        self._places = np.array(places, np.float32).reshape(-1, 5)
        # Each animated tile, with its frames' places. A frame's own hash is slow to work out.
        known = self._atlas.places
        self._animations = [
            (number, one, {id(frame): known[frame.picture, frame.rect] for frame in one.frames})
            for number, one in enumerate(subjects)
            if isinstance(one, placement.Sprite) and len(one.frames) > 1
        ]

    def _seen(self, chosen: list[Batch], box: Box, centre: Point) -> Iterable[Piece]:
        left, top, right, bottom = box
        for batch in chosen:
            shift = placement.parallax_shift(self._map, batch.layer, centre)
            # Like Tiled, put each layer on whole screen pixels, which keeps it sharp.
            dx, dy = (
                math.floor((slid + offset) * self._scale + 0.5) / self._scale - offset
                for slid, offset in zip(shift, batch.layer.offset, strict=True)
            )
            rows, which = batch.within((left - dx, top - dy, right - dx, bottom - dy))
            rows[:, :2] += (dx, dy)
            yield rows, which, batch.layer.blend

    def _calls(self, pieces: Iterable[Piece]) -> Iterable[Call]:
        """Just one, unless the blend mode or the atlas's page changes on the way."""
        assert self._atlas
        for blend, group in groupby(pieces, key=lambda piece: piece[2]):
            parts, numbers, _ = zip(*group, strict=True)
            rows, places = np.concatenate(parts), self._places[np.concatenate(numbers)]
            rows[:, 6:10] = places[:, 1:]
            turns = np.flatnonzero(np.diff(places[:, 0], prepend=-1))
            for start, end in pairwise([*turns, len(rows)]):
                page = self._atlas.pages[int(places[start, 0])]
                yield page, rows[start:end], blend, _is_exact(rows[start:end], self._scale)

    def _draw(self, calls: Iterable[Call]) -> None:
        for page, rows, blend, exact in calls:
            self._renderer.pictures(page, rows, blend, exact=exact)


def _is_exact(rows: Floats, scale: float) -> bool:
    """Whether each texel falls on one whole pixel of the screen."""
    pixels = rows[:, :6] * scale
    sides = np.abs(pixels[:, 2::2]), np.abs(pixels[:, 3::2])
    sizes = rows[:, 8:10] - rows[:, 6:8]
    upright = (np.maximum(*sides) == sizes) & (np.minimum(*sides) == 0)
    return bool(upright.all() and (pixels == np.rint(pixels)).all())


def _key(subject: Subject) -> Hashable:
    """What the atlas knows a subject's first picture by."""
    if isinstance(subject, placement.Sprite):
        frame = subject.frames[0]
        return frame.picture, frame.rect
    return _whole(subject) if isinstance(subject, placement.Backdrop) else subject


def _whole(layer: placement.Backdrop) -> tuple[Picture | None, Rect]:
    return layer.picture, (0, 0, layer.picture.width, layer.picture.height)
