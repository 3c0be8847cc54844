"""What screens draw on. Calls are collected and sent together at the end of the frame.

Nothing is kept from frame to frame but caches, so a screen has nothing to rebuild on a resize.
"""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from functools import wraps
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

from arcade import ArcadeContext
from arcade.gl import Texture2D
from PIL import Image, ImageOps

from chase.level.shapes import Point
from chase.level.units import VIEW_WIDTH
from chase.render.camera import Viewport
from chase.render.fonts import Weight
from chase.render.overlay import lettering
from chase.render.overlay.lettering import CAP_HEIGHT, Lettering, Stamp, TextureFullError
from chase.render.overlay.quads import FLAT, LETTERS, PICTURE, SHAPE, Quad, Quads, packed
from chase.render.overlay.style import TEXT, WHITE, Color, Rect

Align = Literal["left", "centre", "right"]
SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}
UPRIGHT, WHOLE = (1.0, 0.0, 0.0), (0.0, 0.0, 1.0, 1.0)
PICTURES_KEPT = 32
HOLLOW = 1000  # pixels inside an outline that are worth three more quads to skip
SOLID = 20_000  # pixels between a box's corners that are worth a call to the cheaper, flat shader

P = ParamSpec("P")
T = TypeVar("T")
Part = tuple[float, float, float, float]  # left, top, right and bottom, from 0 to 1
Record = tuple[list[Quad], list[str], Any]  # what a painter drew, wrote and returned


def steady(
    paint: Callable[Concatenate["Canvas", P], T],
) -> Callable[Concatenate["Canvas", P], T]:
    """For a painter that hangs on its arguments alone: while they stay, its quads are reused."""

    @wraps(paint)
    def repeat(canvas: "Canvas", /, *args: P.args, **named: P.kwargs) -> T:
        key = paint, canvas.opacity, args, *named.items()
        return canvas.reuse(key, lambda: paint(canvas, *args, **named))

    return repeat


class Canvas:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._painter = Quads(ctx)
        self._quads: list[Quad] = []
        self._records: dict[Hashable, Record] = {}  # this frame's
        self._last_records: dict[Hashable, Record] = {}
        self._lettering = Lettering(ctx, 2048)
        self._pictures: OrderedDict[tuple[int, ...], tuple[Image.Image, Texture2D]] = OrderedDict()
        self._viewport: Viewport = (0, 0, 1, 1)
        self._scale = 1.0
        self.opacity = 1.0  # of everything drawn from now on
        self.written: list[str] = []  # this frame's text

    def begin(self, viewport: Viewport) -> None:
        self._last_records = self._records if viewport == self._viewport else {}
        self._records = {}
        self._viewport, self._scale = viewport, viewport[2] / VIEW_WIDTH
        self.opacity = 1.0
        self.written = []
        if self._scale > 2 and self._lettering.texture.width < 4096:
            self._lettering = Lettering(self._ctx, 4096)

    def flush(self) -> None:
        self._painter.draw(self._quads, self._viewport, self._lettering.texture)
        self._quads = []

    def reuse(self, key: Hashable, paint: Callable[[], T]) -> T:
        """Paint, unless the last frame did under the same key."""
        quads, written = self._quads, self.written
        if record := self._last_records.get(key):
            quads += record[0]
            written += record[1]
        else:
            drawn, said = len(quads), len(written)
            result = paint()
            if quads is not self._quads:  # the lettering was cleared on the way
                return result
            record = quads[drawn:], written[said:], result
        self._records[key] = record
        kept: T = record[2]
        return kept

    def fill(self, rect: Rect, color: Color, to: Color | None = None, down: bool = False) -> None:
        """A plain rectangle, or a gradient across or down it: the cheap way to cover an area."""
        colors = (*self._rgba(color), *self._rgba(to or color))
        self._add((*self._pixels(rect), 1, 0, down, *WHOLE, *colors, 0, 0, 0, FLAT))

    def box(
        self, rect: Rect, color: Color, radius: float = 0, *, outline: float = 0, blur: float = 0
    ) -> None:
        box, scale, rgba = self._pixels(rect), self._scale, self._rgba(color)
        stroke = max(1, round(outline * scale)) if outline else 0
        edge = (min(radius * scale, *box[2:]), stroke, blur * scale, SHAPE)
        hollow = stroke and not blur and 4 * (box[2] - edge[0]) * (box[3] - stroke) > HOLLOW
        parts = [*_frame(box[2], box[3], edge[0], stroke)] if hollow else [WHOLE]
        end = math.ceil(edge[0])
        if not (stroke or blur) and 4 * (box[2] - end) * box[3] > SOLID:
            middle = box[0], box[1], box[2] - end, box[3]
            self._add((*middle, *UPRIGHT, *WHOLE, *rgba, *rgba, 0, 0, 0, FLAT))
            share = (end + 1) / (2 * box[2] + 2)
            parts = [(0, 0, share, 1), (1 - share, 0, 1, 1)]
        for part in parts:
            self._add((*box, *UPRIGHT, *part, *rgba, *rgba, *edge))

    def disc(
        self, centre: Point, radius: float, color: Color, *, outline: float = 0, blur: float = 0
    ) -> None:
        scale, rgba = self._scale, self._rgba(color)
        box = (centre[0] * scale, centre[1] * scale, radius * scale, radius * scale)
        edge = (radius * scale, outline * scale, blur * scale, SHAPE)
        self._add((*box, *UPRIGHT, *WHOLE, *rgba, *rgba, *edge))

    def line(self, start: Point, end: Point, color: Color, width: float = 2) -> None:
        """With round ends."""
        scale, rgba = self._scale, self._rgba(color)
        dx, dy = end[0] - start[0], end[1] - start[1]
        angle, half = math.atan2(dy, dx), width * scale / 2
        x, y = (start[0] + dx / 2) * scale, (start[1] + dy / 2) * scale
        box = (x, y, math.hypot(dx, dy) * scale / 2 + half, half)
        turn = (math.cos(angle), math.sin(angle), 0)
        self._add((*box, *turn, *WHOLE, *rgba, *rgba, half, 0, 0, SHAPE))

    def picture(
        self,
        image: Image.Image,
        rect: Rect,
        radius: float = 0,
        tint: Color = WHITE,
        zoom: float = 1.0,
    ) -> None:
        """An RGBA image that never changes, cropped to fit. It is resampled once for each size."""
        scale, rgba = self._scale, self._rgba(tint)
        size = max(1, round(rect.width * scale)), max(1, round(rect.height * scale))
        x, y = round(rect.x * scale) + size[0] / 2, round(rect.y * scale) + size[1] / 2
        box = x, y, size[0] / 2 * zoom, size[1] / 2 * zoom
        key = (id(image), *size)  # the cache holds the image, so its id cannot be reused
        if key not in self._pictures:
            data = ImageOps.fit(image, size).tobytes()
            self._pictures[key] = image, self._ctx.texture(size, data=data)
            if len(self._pictures) > PICTURES_KEPT:
                self._pictures.popitem(last=False)
        self._pictures.move_to_end(key)
        quad = (*box, *UPRIGHT, *WHOLE, *rgba, *rgba, radius * self._scale, 0, 0, PICTURE)
        self._add(quad, self._pictures[key][1])

    @steady
    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 18,
        color: Color = TEXT,
        weight: Weight = "Medium",
        align: Align = "left",
        width: float = VIEW_WIDTH,
    ) -> float:
        """One line, its capitals centred on `y`, cut short at `width`. Returns how wide it is."""
        text = lettering.shortened(text, size, weight, width)
        self.written.append(text)
        scale, rgba = self._scale, self._rgba(color)
        stamps = self._stamps(text, weight, max(1, round(size * scale * 8) / 8))
        length = sum(stamp.advance for stamp in stamps)
        pen, baseline = (
            x * scale - length * SHARES[align],
            round((y + size * CAP_HEIGHT / 2) * scale),
        )
        for uv, left, top, wide, high, advance in stamps:
            box = (round(pen) + left + wide / 2, baseline + top + high / 2, wide / 2, high / 2)
            self._add((*box, *UPRIGHT, *uv, *rgba, *rgba, 0, 0, 0, LETTERS))
            pen += advance
        return length / scale

    def paragraph(
        self, text: str, rect: Rect, size: float = 18, color: Color = TEXT, align: Align = "left"
    ) -> float:
        """As many wrapped lines as fit. Returns their height."""
        step, x = size * 1.4, rect.x + rect.width * SHARES[align]
        lines = lettering.wrapped(text, size, rect.width, max(1, int(rect.height / step)))
        for row, line in enumerate(lines):
            self.text(line, x, rect.y + (row + 0.5) * step, size, color, align=align)
        return len(lines) * step

    def _add(self, numbers: tuple[float, ...], picture: Texture2D | None = None) -> None:
        self._quads.append(packed(numbers, picture))

    def _stamps(self, text: str, weight: Weight, pixels: float) -> list[Stamp]:
        runs = lettering.RUNS.findall(text)
        try:
            return [self._lettering.stamp(run, weight, pixels) for run in runs]
        except TextureFullError:
            self.flush()
            self._lettering.clear()
            self._records, self._last_records = {}, {}
            return [self._lettering.stamp(run, weight, pixels) for run in runs]

    def _pixels(self, rect: Rect) -> tuple[float, float, float, float]:
        """Centre and half size, with the edges on whole pixels so that they are crisp."""
        scale = self._scale
        left, top = round(rect.x * scale), round(rect.y * scale)
        right, bottom = round(rect.right * scale), round(rect.bottom * scale)
        right, bottom = max(right, left + 1), max(bottom, top + 1)
        return (left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2

    def _rgba(self, color: Color) -> Color:
        return color[0], color[1], color[2], self.opacity * (color[3] if len(color) > 3 else 1)


def _frame(half_width: float, half_height: float, radius: float, stroke: float) -> Iterator[Part]:
    """The two ends of an outline and its top and bottom, which leave out its empty middle."""
    end = min(0.5, (math.ceil(max(radius, stroke)) + 2) / (2 * half_width + 2))
    side = min(0.5, (stroke + 2) / (2 * half_height + 2))
    yield from ((0, 0, end, 1), (1 - end, 0, 1, 1))
    yield from ((end, 0, 1 - end, side), (end, 1 - side, 1 - end, 1))
