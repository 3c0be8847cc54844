"""Plots of a run against the best, and of the attempts that led to it."""

import math
from collections.abc import Sequence
from itertools import pairwise

from chase.level.shapes import Point
from chase.level.units import TICK_RATE
from chase.profile.index import Attempt
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, FAINT, GOOD, MUTED, WHITE, Color, Rect, faded
from chase.ui.screens.speedrun.figures import GOLD

GUTTER = 58  # for the scale's figures
STEPS = 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 3600, 7200


class Scale:
    """Ticks up a plot, between round numbers of seconds."""

    def __init__(self, rect: Rect, values: Sequence[float], signed: bool = False) -> None:
        self.area = Rect(rect.x + GUTTER, rect.y, rect.width - GUTTER, rect.height)
        self._signed = signed
        low, high = min(values) / TICK_RATE, max(values) / TICK_RATE
        lines = max(1, int(rect.height // 44))
        self._step = next((step for step in STEPS if high - low <= step * lines), STEPS[-1])
        self._first = math.floor(low / self._step)
        self._last = max(self._first + 1, math.ceil(high / self._step))

    def y(self, ticks: float) -> float:
        share = (ticks / TICK_RATE / self._step - self._first) / (self._last - self._first)
        return self.area.bottom - share * self.area.height

    def paint(self, canvas: Canvas) -> None:
        for line in range(self._first, self._last + 1):
            seconds = line * self._step
            y = self.y(seconds * TICK_RATE)
            canvas.fill(self.area._replace(y=y, height=1), faded(WHITE, 0.07 if line else 0.3))
            minutes, rest = divmod(abs(seconds), 60)
            figure = f"{minutes:.0f}:{'0' * (rest < 10)}{rest:.3g}" if minutes else f"{rest:.4g} s"
            sign = "−" if line < 0 else "+" * (self._signed and line > 0)
            canvas.text(sign + figure, self.area.x - 8, y, 14, FAINT, align="right")


def paint_line(canvas: Canvas, points: Sequence[Point], color: Color, width: float = 2) -> None:
    for start, end in pairwise(points):
        canvas.line(start, end, color, width)


def paint_route(canvas: Canvas, rect: Rect, gaps: Sequence[tuple[float, float]]) -> None:
    """The gap to the best at each moment of one level."""
    scale = Scale(rect._replace(height=rect.height - 24), [0, *(gap for _, gap in gaps)], True)
    scale.paint(canvas)
    area, length, level = scale.area, max(1.0, gaps[-1][0]), scale.y(0)
    points = [(area.x + area.width * ticks / length, scale.y(gap)) for ticks, gap in gaps]
    for (left, one), (right, other) in pairwise(points):
        y = (one + other) / 2
        band = Rect(left, min(y, level), right - left, abs(y - level))
        canvas.fill(band, faded(BAD if y < level else GOOD, 0.3))
    paint_line(canvas, points, WHITE)
    for quarter in range(1, 5):
        x, words = area.x + area.width * quarter / 4, f"{length * quarter / 4 / TICK_RATE:.1f} s"
        canvas.text(
            words, x, rect.bottom - 6, 14, FAINT, align="right" if quarter == 4 else "centre"
        )


def paint_history(
    canvas: Canvas, rect: Rect, attempts: Sequence[Attempt], best: Attempt | None, accent: Color
) -> None:
    """Finished times, oldest first. A marked one is hollow, and the best is gold."""
    wins = [attempt for attempt in attempts if attempt.outcome == "won"]
    if not wins or not best:
        words = f"No finish in the last {len(attempts)} attempts"
        canvas.box(rect, faded(WHITE, 0.03), 10)
        canvas.text(words, *rect.centre, 16, MUTED, align="centre")
        return
    # One disaster must not flatten the rest.
    ceiling = 2 * sorted(win.ticks for win in wins)[len(wins) // 2]
    times = [min(win.ticks, ceiling) for win in wins]
    scale = Scale(rect, [best.ticks * 0.98, best.ticks * 1.02, *times])
    scale.paint(canvas)
    area = scale.area
    canvas.fill(area._replace(y=scale.y(best.ticks), height=1), faded(GOLD, 0.55))
    step = area.width / len(wins)
    points = [(area.x + step * (n + 0.5), scale.y(ticks)) for n, ticks in enumerate(times)]
    paint_line(canvas, points, faded(accent, 0.35), 1.5)
    for win, point in zip(wins, points, strict=True):
        color = GOLD if win == best else accent
        radius = 5.5 if win == best else 3.5
        canvas.disc(point, radius + (not win.clean), color, outline=0 if win.clean else 1.5)
