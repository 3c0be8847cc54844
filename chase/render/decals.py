"""Rigid drawings, such as a door or a mover, kept as finished pixels.

One of them is hundreds of thin triangles, and in software a triangle costs what a hundred pixels
do. As a decal it is two.
"""

import math
from collections.abc import Iterable, Mapping
from itertools import groupby

import numpy as np
from arcade.gl import Texture2D

from chase.level.shapes import Box
from chase.render.layers import posed
from chase.render.packing import ShelfPacker
from chase.render.renderer import Lens, Renderer
from chase.render.sketch import Decal, Sketch, SketchParts
from chase.sim.pose import Pose

LARGEST = 120_000  # square map pixels; a larger drawing is mostly empty, or mostly plain
MOST = 200  # drawings; each takes about a millisecond to make
SHEET = 2048  # screen pixels a side, at the view's own size


class Decals:
    """A drawing that is too large, or finds no room, is drawn afresh from its triangles."""

    def __init__(
        self, renderer: Renderer, drawings: Iterable[Sketch], crops: Mapping[Sketch, Box] = {}
    ) -> None:
        self._renderer = renderer
        boxes = ((one, crops.get(one) or SketchParts(one).box) for one in drawings)
        self._boxes = [(each, box) for each, box in boxes if box and _area(box) <= LARGEST][:MOST]
        self._places: dict[Sketch, tuple[Lens, int, int]] = {}  # each one's pixels, and where kept
        self._sheet: Texture2D | None = None
        self._scale = 0.0

    @property
    def kept(self) -> int:
        return len(self._places)

    def prepare(self, scale: float) -> None:
        """Call before drawing a frame."""
        if scale == self._scale:
            return
        self.release()
        self._scale, renderer = scale, self._renderer
        packer = ShelfPacker(min(SHEET * math.ceil(scale), renderer.ctx.info.MAX_TEXTURE_SIZE))
        lenses = [(drawing, Lens.over(box, scale)) for drawing, box in self._boxes]
        for drawing, lens in sorted(lenses, key=lambda pair: -pair[1].height):
            if corner := packer.place(lens.width, lens.height):
                self._places[drawing] = lens._replace(top_down=True), *corner
        if not self._places:
            return
        self._sheet = renderer.ctx.texture(packer.size)
        framebuffer = renderer.ctx.framebuffer(color_attachments=[self._sheet])
        framebuffer.clear(color=(0, 0, 0, 0))
        with framebuffer.activate():
            for drawing, (lens, x, y) in self._places.items():
                with renderer.drawing((x, y, lens.width, lens.height), lens):
                    renderer.paint(drawing)
        framebuffer.delete()

    def draw(self, decals: list[Decal]) -> None:
        runs = groupby(decals, key=lambda one: (one.drawing in self._places, _is_turned(one.pose)))
        for (kept, turned), run in runs:
            if kept:
                assert self._sheet
                rows = np.array([self._row(*decal) for decal in run], np.float32)
                self._renderer.pictures(self._sheet, rows, exact=not turned)
            else:
                sketch = Sketch()
                for decal in run:
                    sketch.add(*decal)
                self._renderer.paint(sketch)

    def release(self) -> None:
        if self._sheet:
            self._sheet.delete()
        self._sheet, self._places, self._scale = None, {}, 0.0

    def _row(self, drawing: Sketch, pose: Pose | None, opacity: float) -> tuple[float, ...]:
        """Unless it is turned, it moves by whole screen pixels, and so stays sharp."""
        (left, top, width, height, scale, _), x, y = self._places[drawing]
        if pose and not _is_turned(pose):
            dx, dy = pose.to_map(0, 0)
            left, top, pose = left + round(dx * scale), top + round(dy * scale), None
        quad = left / scale, top / scale, width / scale, 0, 0, height / scale
        return posed((*quad, x, y, x + width, y + height, 1, 1, 1, 1), pose, opacity)


def _is_turned(pose: Pose | None) -> bool:
    return pose is not None and pose.cos != 1


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])
