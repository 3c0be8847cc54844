"""The gap between two runs as they go, for the viewer and for `chase compare`'s picture."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image

from chase.level.shapes import Point
from chase.level.themes import theme_named
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.render.offscreen import OffscreenTarget
from chase.render.overlay.canvas import Canvas, steady
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import FAINT, MARGIN, MUTED, TEXT, VIEW, WHITE, Color, Rect, faded
from chase.render.renderer import Renderer
from chase.replay.clock import format_time
from chase.replay.replay import Replay
from chase.speedrun.head_to_head import Milestone, names
from chase.speedrun.splits import run_title
from chase.ui.screens.speedrun.plots import PlotScale, paint_line

COLORS: tuple[Color, Color] = (104, 190, 255), (255, 176, 84)  # all kinds of eye tell these apart
MOST_POINTS = 120
BAND = 3  # px; the area under the line is filled in strips


class GapPlot:
    """Time runs across, and the line is above zero while A is ahead."""

    def __init__(
        self, rect: Rect, milestones: Sequence[Milestone], length: int, names: tuple[str, str]
    ) -> None:
        self._rect, self._length, self._names = rect, max(1, length), names
        both = ((one.a, one.b, one.name) for one in milestones)
        # Each stands where the leader reaches it.
        self._gaps = sorted((min(a, b), b - a, name) for a, b, name in both if a and b)
        self._finished = milestones[-1].gap is not None
        values = [-2, 2, *(gap for _, gap, _ in self._gaps)]
        self._scale = PlotScale(rect._replace(height=rect.height - 28), values, signed=True)
        self.area = self._scale.area

    def standing(self, tick: int) -> tuple[str, Color]:
        """Who leads at the last milestone so far, and by how much."""
        if not (passed := bisect_right(self._gaps, tick, key=lambda one: one[0])):
            return "Level so far" if self._gaps else "They reach no split in common", MUTED
        _, gap, name = self._gaps[passed - 1]
        where = "at the end" if passed == len(self._gaps) and self._finished else f"at {name}"
        if not gap:
            return f"Level {where}", TEXT
        return f"{self._names[gap < 0]} leads by {format_time(abs(gap))} {where}", COLORS[gap < 0]

    def paint(self, canvas: Canvas, tick: int | None = None) -> None:
        _paint_lines(canvas, self)
        if tick is not None:
            canvas.fill(self.area._replace(x=self._x(tick) - 1, width=2), faded(WHITE, 0.7))

    def paint_lines(self, canvas: Canvas) -> None:
        scale, zero = self._scale, self._scale.y(0)
        scale.paint(canvas)
        shown = self._gaps[:: -1 - len(self._gaps) // MOST_POINTS][::-1]
        points = [(self.area.x, zero), *((self._x(tick), scale.y(gap)) for tick, gap, _ in shown)]
        for start, end in pairwise(points):
            _paint_band(canvas, start, end, zero)
        paint_line(canvas, points, WHITE)
        free = self._rect.right + 12.0
        for (x, y), (_, gap, name) in zip(points[:0:-1], shown[::-1], strict=True):
            canvas.disc((x, y), 4 if len(shown) < 60 else 1, COLORS[gap < 0] if gap else WHITE)
            width = min(160, measure(name, 14))
            left = min(x - width / 2, self._rect.right - width)
            if self.area.x - 40 < left < free - width - 11:
                canvas.text(name, left, self._rect.bottom - 8, 14, FAINT, width=160)
                free = left

    def _x(self, tick: int) -> float:
        return self.area.x + self.area.width * tick / self._length


@steady
def _paint_lines(canvas: Canvas, plot: GapPlot) -> None:
    plot.paint_lines(canvas)


def _paint_band(canvas: Canvas, start: Point, end: Point, zero: float) -> None:
    strips = max(1, round((end[0] - start[0]) / BAND))
    width = (end[0] - start[0]) / strips
    for strip in range(strips if width else 0):
        y = start[1] + (end[1] - start[1]) * (strip + 0.5) / strips
        band = Rect(start[0] + width * strip, min(y, zero), width, abs(y - zero))
        canvas.fill(band, faded(COLORS[y > zero], 0.28))


def gap_picture(renderer: Renderer, a: Replay, b: Replay, rows: Sequence[Milestone]) -> Image.Image:
    target, canvas = OffscreenTarget(renderer, VIEW_WIDTH, VIEW_HEIGHT), Canvas(renderer.ctx)
    length, called = max(a.ticks, b.ticks), names(a, b)
    plot = GapPlot(Rect(40, 200, 1176, 470), rows, length, called)
    with target.framebuffer.activate():
        canvas.begin(target.viewport)
        canvas.fill(VIEW, theme_named(a.levels[0].info.theme).palette.deep)
        canvas.text(run_title(a.category, a.levels), MARGIN, 72, 40, WHITE, "ExtraBold", width=700)
        words, color = plot.standing(length)
        canvas.text(words, MARGIN, 128, 24, color, "Bold", width=700)
        for side, replay in enumerate((a, b)):
            x, claim = (
                1016 + 200 * side,
                f"{replay.outcome.capitalize()} {format_time(replay.ticks)}",
            )
            canvas.text(called[side], x, 72, 22, COLORS[side], "ExtraBold", "right", 185)
            canvas.text(claim, x, 106, 22, TEXT, "Bold", "right")
            canvas.text(
                ", ".join(sorted(replay.marks)), x, 134, 15, MUTED, align="right", width=185
            )
        plot.paint(canvas)
        canvas.flush()
    picture = target.picture()
    target.release()
    return picture
