"""Rigid drawings, such as a door or a mover, kept as finished pixels.

One of them is hundreds of thin triangles, and in software a triangle costs what a hundred pixels
do. As a decal it is two.
"""

import math
from collections.abc import Iterable
from itertools import groupby

import numpy as np
from arcade.gl import Texture2D

from chase.level.shapes import Box
from chase.render.pieces import Pieces
from chase.render.renderer import Lens, Renderer
from chase.render.sketch import Decal, Sketch

LARGEST = 120_000  # square map pixels; a larger drawing is mostly empty, or mostly plain
MOST = 200  # drawings; each takes about a millisecond to make
SHEET = 2048  # screen pixels a side, at the view's own size


class Decals:
    """A drawing that is too large, or finds no room, is drawn afresh from its triangles."""

    def __init__(self, renderer: Renderer, drawings: Iterable[Sketch]) -> None:
        self._renderer = renderer
        boxes = ((drawing, Pieces(drawing).box) for drawing in drawings)
        self._boxes = [(each, box) for each, box in boxes if box and _area(box) <= LARGEST][:MOST]
        self._places: dict[Sketch, tuple[Lens, int, int]] = {}  # each one's pixels, and where kept
        self._sheet: Texture2D | None = None
        self._scale = 0.0

    def prepare(self, scale: float) -> None:
        """Call before drawing a frame."""
        if scale == self._scale:
            return
        self.release()
        self._scale, renderer = scale, self._renderer
        size = self._shelve(min(SHEET * math.ceil(scale), renderer.ctx.info.MAX_TEXTURE_SIZE))
        if not self._places:
            return
        self._sheet = renderer.ctx.texture(size)
        framebuffer = renderer.ctx.framebuffer(color_attachments=[self._sheet])
        framebuffer.clear(color=(0, 0, 0, 0))
        with framebuffer.activate():
            for drawing, (lens, x, y) in self._places.items():
                with renderer.drawing((x, y, lens.width, lens.height), lens):
                    renderer.paint(drawing)
        framebuffer.delete()

    def draw(self, decals: list[Decal]) -> None:
        for kept, run in groupby(decals, key=lambda decal: decal.drawing in self._places):
            if kept:
                assert self._sheet
                rows = np.array([self._row(*decal) for decal in run], np.float32)
                self._renderer.pictures(self._sheet, rows, exact=True)
            else:
                sketch = Sketch()
                for decal in run:
                    sketch.add(*decal)
                self._renderer.paint(sketch)

    def release(self) -> None:
        if self._sheet:
            self._sheet.delete()
        self._sheet, self._places, self._scale = None, {}, 0.0

    def _shelve(self, side: int) -> tuple[int, int]:
        """Give each drawing a place in rows, tallest first. Returns the size that they fill."""
        lenses = [(drawing, Lens.over(box, self._scale)) for drawing, box in self._boxes]
        x = y = width = height = 0
        for drawing, lens in sorted(lenses, key=lambda pair: -pair[1].height):
            if x + lens.width > side:
                x, y = 0, height
            if lens.width <= side and y + lens.height <= side:
                self._places[drawing] = lens._replace(top_down=True), x, y
                x += lens.width
                width, height = max(width, x), max(height, y + lens.height)
        return width, height

    def _row(self, drawing: Sketch, shift: tuple[float, float], fade: float) -> tuple[float, ...]:
        """It moves by whole screen pixels, as the view does, and so stays sharp."""
        (left, top, width, height, scale, _), x, y = self._places[drawing]
        left, top = left + round(shift[0] * scale), top + round(shift[1] * scale)
        quad = left / scale, top / scale, width / scale, 0, 0, height / scale
        return *quad, x, y, x + width, y + height, fade, fade, fade, fade


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])
