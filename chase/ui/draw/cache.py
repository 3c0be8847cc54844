"""Keeps whatever never moves as finished pixels, so that a frame starts with one plain copy.

The map is cut into square chunks of screen pixels. They are kept in a texture that wraps round,
so a map of any size scrolls through it, and one that fits is drawn only once.
"""

import math
from collections.abc import Callable
from itertools import product

from arcade.gl import Framebuffer

from chase.level.shapes import Box
from chase.ui.draw.camera import Viewport
from chase.ui.draw.renderer import Lens, Renderer

CHUNK = 96
MOST_PIXELS = 16_000_000
Chunk = tuple[int, int]


class Cache:
    def __init__(self, renderer: Renderer, box: Box, paint: Callable[[], None]) -> None:
        """`paint` draws whatever the renderer's lens sees."""
        self._renderer, self._box, self._paint = renderer, box, paint
        self._store: Framebuffer | None = None
        self._fitted = 0, 0, 0.0
        self._held: dict[Chunk, Chunk] = {}  # by its slot
        self._ready: tuple[range, range] | None = None

    def prepare(self, lens: Lens) -> None:
        """Draw the chunks that the lens needs, or else one that it may need soon."""
        if self._fitted != lens[2:]:
            self._fit(lens)
        near = self._chunks(lens, 1)
        if near == self._ready:
            return
        if missing := self._missing(*self._chunks(lens, 0)):
            columns, rows = zip(*missing, strict=True)
            for across, down in product(self._unbroken(columns, 0), self._unbroken(rows, 1)):
                self._bake(across, down, lens.scale)
        elif missing := self._missing(*near):
            column, row = missing[0]
            self._bake(range(column, column + 1), range(row, row + 1), lens.scale)
        else:
            self._ready = near

    def copy(self) -> None:
        assert self._store
        left, top, width, height, _ = self._renderer.lens
        wide, high = self._store.size
        # The texture's rows run up and the map's run down.
        left, bottom = left % wide, -(top + height) % high
        program = self._renderer.program("copy")
        program["source"] = (
            left / wide,
            bottom / high,
            (left + width) / wide,
            (bottom + height) / high,
        )
        self._store.color_attachments[0].use(0)
        self._renderer.flood(program)

    def release(self) -> None:
        if self._store:
            self._store.color_attachments[0].delete()
            self._store.delete()
        self._store, self._ready, self._fitted = None, None, (0, 0, 0.0)
        self._held.clear()

    def _fit(self, lens: Lens) -> None:
        self.release()
        ctx, (left, top, right, bottom) = self._renderer.ctx, self._box
        least = [math.ceil(side / CHUNK) + 3 for side in (lens.width, lens.height)]
        whole = [math.ceil(side * lens.scale / CHUNK) + 3 for side in (right - left, bottom - top)]
        slots = [max(pair) for pair in zip(least, whole, strict=True)]
        if (
            math.prod(slots) * CHUNK**2 > MOST_PIXELS
            or max(slots) * CHUNK > ctx.info.MAX_TEXTURE_SIZE
        ):
            slots = least
        self._slots = slots
        size = slots[0] * CHUNK, slots[1] * CHUNK
        texture = ctx.texture(size, filter=(ctx.NEAREST, ctx.NEAREST))
        self._store = ctx.framebuffer(color_attachments=[texture])
        self._fitted = lens[2:]

    def _chunks(self, lens: Lens, margin: int) -> tuple[range, range]:
        columns, rows = (
            range(start // CHUNK - margin, (start + length - 1) // CHUNK + 1 + margin)
            for start, length in ((lens.left, lens.width), (lens.top, lens.height))
        )
        return columns, rows

    def _slot(self, column: int, row: int) -> Chunk:
        return column % self._slots[0], row % self._slots[1]

    def _missing(self, columns: range, rows: range) -> list[Chunk]:
        return [
            each for each in product(columns, rows) if self._held.get(self._slot(*each)) != each
        ]

    def _unbroken(self, places: tuple[int, ...], axis: int) -> list[range]:
        """From the least place to the greatest, cut where the texture wraps."""
        first, end, slots = min(places), max(places) + 1, self._slots[axis]
        cut = min(end, (first // slots + 1) * slots)
        return [part for part in (range(first, cut), range(cut, end)) if part]

    def _bake(self, columns: range, rows: range, scale: float) -> None:
        assert self._store
        width, height = len(columns) * CHUNK, len(rows) * CHUNK
        left, top = self._slot(columns.start, rows.start)
        viewport: Viewport = left * CHUNK, self._store.height - top * CHUNK - height, width, height
        lens = Lens(columns.start * CHUNK, rows.start * CHUNK, width, height, scale)
        with self._store.activate(), self._renderer.drawing(viewport, lens):
            self._paint()
        self._held.update({self._slot(*chunk): chunk for chunk in product(columns, rows)})
        self._ready = None
