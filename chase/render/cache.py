"""Keeps whatever never moves as finished pixels, so that a frame starts with one plain copy.

The map is cut into square chunks of screen pixels. They are kept in a store that wraps round, so
a map of any size scrolls through it, and one that fits is drawn only once.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import product

from pyglet import gl

from chase.level.shapes import Box
from chase.render.camera import Viewport
from chase.render.effects import SHAKE_PIXELS
from chase.render.renderer import Lens, Renderer, gl_name

CHUNK = 96
AHEAD = 3  # chunks round the view, when the whole map fits
BLOCK = 3  # chunks a side that an idle frame draws
MOST_PIXELS = 16_000_000
Chunk = tuple[int, int]
Patch = tuple[int, int, int, int]  # left, top, width, height


class PixelStore:
    """Pixels laid out as the active framebuffer's are, so that copying them there is quick.

    Mesa's software renderer turns a blit into a plain memory copy only when both sides have the
    same byte order and row order, and that is fifteen times cheaper than any shader. A window is
    BGRA from the top down, and a texture RGBA from the bottom up.
    """

    def __init__(self, renderer: Renderer, width: int, height: int) -> None:
        ctx = renderer.ctx
        self._renderer, self.size = renderer, (width, height)
        self._top_down = ctx.active_framebuffer.is_default
        self._texture = ctx.texture(self.size, filter=(ctx.NEAREST, ctx.NEAREST))
        if self._top_down:
            self._texture.use(0)
            layout = gl.GL_RGBA, width, height, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE
            gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, *layout, None)
        self._framebuffer = ctx.framebuffer(color_attachments=[self._texture])
        # A driver may force multisampling on the window, and then refuse a blit.
        self._blits = not ctx.info.get(gl.GL_SAMPLE_BUFFERS)

    @contextmanager
    def drawing(self, left: int, top: int, lens: Lens) -> Iterator[None]:
        viewport = left, min(self._rows(top, lens.height)), lens.width, lens.height
        lens = lens._replace(top_down=self._top_down)
        with self._framebuffer.activate(), self._renderer.drawing(viewport, lens):
            yield

    def copy(self, source: Patch, x: int, y: int) -> None:
        """To the active framebuffer, with the patch's bottom left corner at (x, y)."""
        left, top, width, height = source
        lower, upper = self._rows(top, height)
        renderer = self._renderer
        if self._blits:
            corners = left, lower, left + width, upper, x, y, x + width, y + height
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, gl_name(self._framebuffer))
            gl.glBlitFramebuffer(*corners, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
            gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, gl_name(renderer.ctx.active_framebuffer))
            return
        viewport = renderer.ctx.info.get_int_tuple(gl.GL_VIEWPORT, 4)
        program = renderer.program("copy", source=(left, lower, left + width, upper))
        self._texture.use(0)
        gl.glViewport(x, y, width, height)
        renderer.flood(program)
        gl.glViewport(*viewport)

    def release(self) -> None:
        self._framebuffer.delete()
        self._texture.delete()

    def _rows(self, top: int, height: int) -> tuple[int, int]:
        """Where a patch's bottom and top edges are in the texture."""
        if self._top_down:
            return top + height, top
        return self.size[1] - top - height, self.size[1] - top


class StillCache:
    def __init__(self, renderer: Renderer, box: Box, paint: Callable[[], None]) -> None:
        """`paint` draws whatever the renderer's lens sees."""
        self._renderer, self._box, self._paint = renderer, box, paint
        self._store: PixelStore | None = None
        self._fitted: object = None
        self._slots, self._whole = [0, 0], False
        self._late = False  # this frame is long enough already
        self._planned: object = None
        self._reach = range(0), range(0)  # what the plan covers
        self._queue: list[Chunk] = []
        self._held: dict[Chunk, Chunk] = {}  # by its slot
        self._ready: tuple[range, range] | None = None

    def prepare(self, lens: Lens) -> None:
        """Draw the chunks that the lens needs."""
        if self._fitted != (fit := self._fit_of(lens)):
            self.release()
            self._fit(lens)
            self._fitted = fit
        needed = self._chunks(lens, SHAKE_PIXELS * lens.scale + 1)
        missing = self._missing(*needed) if needed != self._ready else []
        if missing:
            columns, rows = (range(min(each), max(each) + 1) for each in zip(*missing, strict=True))
            self._bake(columns, rows, lens.scale)
        self._ready, self._late = needed, bool(missing)

    def get_ahead(self, lens: Lens, idle: bool) -> None:
        """Draw a little that the lens may need soon, nearest first, so that play never stutters.

        While `idle`, it works quickly through the whole map, if that fits.
        """
        needed, hurry = self._ready, idle and self._whole
        assert needed
        if self._planned != (needed, hurry):
            margin = math.inf if hurry else CHUNK * (AHEAD if self._whole else 1)
            self._planned, self._reach = (needed, hurry), self._chunks(lens, margin)
            ahead = self._missing(*self._reach)
            self._queue = sorted(ahead, key=lambda chunk: -max(map(_beyond, chunk, needed)))
        if self._queue and not self._late:
            side = BLOCK if hurry else 1
            columns, rows = map(partial(_block, side), self._queue[-1], self._reach)
            self._bake(columns, rows, lens.scale)
            self._queue = [(x, y) for x, y in self._queue if x not in columns or y not in rows]

    def paint_over(self, lens: Lens, paint: Callable[[], None]) -> None:
        """Paint over all that is kept, which is far quicker than drawing it again."""
        if self._store and self._whole and self._fitted == self._fit_of(lens):
            self._cover(*self._chunks(lens, math.inf), lens.scale, paint)
        else:
            self.release()

    def copy(self, viewport: Viewport) -> None:
        assert self._store
        left, top, width, height, *_ = self._renderer.lens
        wide, high = self._store.size
        columns, rows = range(left, left + width), range(top, top + height)
        for across, down in product(_unbroken(columns, wide), _unbroken(rows, high)):
            source = across.start % wide, down.start % high, len(across), len(down)
            x, y = viewport[0] + across.start - left, viewport[1] + rows.stop - down.stop
            self._store.copy(source, x, y)

    def release(self) -> None:
        if self._store:
            self._store.release()
        self._store = self._ready = self._fitted = self._planned = None
        self._held.clear()

    def _fit_of(self, lens: Lens) -> object:
        return lens.width, lens.height, lens.scale, self._renderer.ctx.active_framebuffer.is_default

    def _fit(self, lens: Lens) -> None:
        left, top, right, bottom = self._box
        least = [math.ceil(side / CHUNK) + 3 for side in (lens.width, lens.height)]
        whole = [math.ceil(side * lens.scale / CHUNK) + 3 for side in (right - left, bottom - top)]
        slots = [max(pair) for pair in zip(least, whole, strict=True)]
        longest = self._renderer.ctx.info.MAX_TEXTURE_SIZE
        fits = math.prod(slots) * CHUNK**2 <= MOST_PIXELS and max(slots) * CHUNK <= longest
        self._slots, self._whole = slots if fits else least, fits
        self._store = PixelStore(self._renderer, self._slots[0] * CHUNK, self._slots[1] * CHUNK)

    def _chunks(self, lens: Lens, margin: float) -> tuple[range, range]:
        """Those that the lens sees, and those within a margin of it that a view can ever show."""
        shake = SHAKE_PIXELS * lens.scale + 1
        spans = []
        for axis in (0, 1):
            start, length = lens[axis], lens[axis + 2]
            low, high = self._box[axis] * lens.scale, self._box[axis + 2] * lens.scale
            spare = max(0, length - (high - low)) / 2 + shake
            first = min(start, max(start - margin, low - spare))
            end = max(start + length, min(start + length + margin, high + spare))
            spans.append(range(math.floor(first / CHUNK), math.ceil(end / CHUNK)))
        return spans[0], spans[1]

    def _slot(self, column: int, row: int) -> Chunk:
        return column % self._slots[0], row % self._slots[1]

    def _missing(self, columns: range, rows: range) -> list[Chunk]:
        return [
            each for each in product(columns, rows) if self._held.get(self._slot(*each)) != each
        ]

    def _bake(self, columns: range, rows: range, scale: float) -> None:
        self._cover(columns, rows, scale, self._paint)
        self._held.update({self._slot(*chunk): chunk for chunk in product(columns, rows)})

    def _cover(self, columns: range, rows: range, scale: float, paint: Callable[[], None]) -> None:
        assert self._store
        for across, down in product(*map(_unbroken, (columns, rows), self._slots)):
            left, top = self._slot(across.start, down.start)
            size = len(across) * CHUNK, len(down) * CHUNK
            lens = Lens(across.start * CHUNK, down.start * CHUNK, *size, scale)
            with self._store.drawing(left * CHUNK, top * CHUNK, lens):
                paint()


def _block(side: int, place: int, places: range) -> range:
    """The run of at most `side` places that holds this one."""
    start = place - (place - places.start) % side
    return range(start, min(start + side, places.stop))


def _beyond(place: int, places: range) -> int:
    return max(places.start - place, place + 1 - places.stop)


def _unbroken(places: range, period: int) -> list[range]:
    """Cut where the store wraps."""
    cut = min(places.stop, (places.start // period + 1) * period)
    return [part for part in (range(places.start, cut), range(cut, places.stop)) if part]
