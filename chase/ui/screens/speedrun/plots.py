"""Plots of a run against the best, and of the attempts that led to it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from chase.level.shapes import Point
from chase.level.units import TICK_RATE
from chase.profile.database import Attempt
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import FAINT, MUTED, TEXT, WHITE, Color, Rect, faded
from chase.replay.clock import format_gap, format_time
from chase.replay.replay import Replay
from chase.speedrun.comparison import SplitRow
from chase.ui.screens.speedrun.figures import AHEAD, BEHIND, GOLD, gap_color
from chase.ui.widgets import marks
from chase.ui.widgets.widgets import Widget

GUTTER = 58  # for the scale's figures
STEPS = 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800, 3600, 7200
NAMED = 70  # px; a narrower column has its level's number for a name
WIDEST_BAR = 56


class PlotScale:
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
    scale = PlotScale(rect._replace(height=rect.height - 24), [0, *(gap for _, gap in gaps)], True)
    scale.paint(canvas)
    area, length, level = scale.area, max(1.0, gaps[-1][0]), scale.y(0)
    points = [(area.x + area.width * ticks / length, scale.y(gap)) for ticks, gap in gaps]
    for (left, one), (right, other) in pairwise(points):
        y = (one + other) / 2
        band = Rect(left, min(y, level), right - left, abs(y - level))
        canvas.fill(band, faded(BEHIND if y < level else AHEAD, 0.35))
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
        words = f"No finish in the last {len(attempts)} attempts" if best else "No finish yet"
        canvas.box(rect, faded(WHITE, 0.03), 10)
        canvas.text(words, *rect.centre, 16, MUTED, align="centre")
        return
    # One disaster must not flatten the rest.
    ceiling = 2 * sorted(win.ticks for win in wins)[len(wins) // 2]
    times = [min(win.ticks, ceiling) for win in wins]
    scale = PlotScale(rect, [best.ticks * 0.98, best.ticks * 1.02, *times])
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


@dataclass(eq=False, kw_only=True)
class SegmentPlot(Widget):
    """Bars for the time won or lost to a pace, and a line for the gap that they add up to.

    A first run may have no pace to lose to, so its bars are the segments' own times.
    """

    rows: list[SplitRow]
    replay: Replay
    against: str  # what the gaps are to
    chosen: int = field(init=False)

    def __post_init__(self) -> None:
        self.compared = any(row.change is not None for row in self.rows)
        self.bars = [(row.change if self.compared else row.segment) or 0 for row in self.rows]
        self.chosen = self.bars.index(max(self.bars))  # where most went
        bars, gaps = [0, *self.bars], [0, *(row.gap or 0 for row in self.rows)]
        rect = self.rect
        plot = Rect(rect.x + 12, rect.y + 58, rect.width - 36, rect.height - 152)
        self._scale = self._gap_scale = PlotScale(plot, [*bars, *gaps], signed=self.compared)
        if max(gaps) - min(gaps) > 2 * (max(bars) - min(bars)):  # it would flatten the bars
            self._gap_scale = PlotScale(plot._replace(height=70), gaps, signed=True)
            self._scale = PlotScale(
                plot._replace(y=plot.bottom - 108, height=108), bars, signed=True
            )
        self._step = (plot.width - GUTTER) / len(self.rows)

    @property
    def began(self) -> int:
        """The tick at which the chosen segment starts."""
        row = self.rows[self.chosen]
        return (row.ticks or 0) - (row.segment or 0)

    def adjust(self, step: int) -> bool:
        self.chosen = (self.chosen + step) % len(self.rows)
        return True

    def press(self, point: Point | None) -> None:
        if point:
            self.drag(point)
        self.action()

    def drag(self, point: Point) -> None:
        column = int((point[0] - self._scale.area.x) // self._step)
        self.chosen = max(0, min(len(self.rows) - 1, column))

    def paint(self, canvas: Canvas, accent: Color) -> None:
        scale, step, area = self._scale, self._step, self._scale.area
        if self.glow:
            canvas.box(self.rect, faded(accent, self.glow), 16, outline=2)
        top = self._gap_scale.area.y - 8
        column = Rect(area.x + step * self.chosen, top, step, area.bottom + 30 - top)
        canvas.box(column, faded(WHITE, 0.08), 6)
        for each in dict.fromkeys((scale, self._gap_scale)):
            each.paint(canvas)
        gaps, level = [(area.x, self._gap_scale.y(0))], scale.y(0)
        for place, (row, bar) in enumerate(zip(self.rows, self.bars, strict=True)):
            x, y, width = area.x + step * (place + 0.5), scale.y(bar), min(WIDEST_BAR, step * 0.7)
            color = (
                GOLD if row.gold else (BEHIND if bar > 0 else AHEAD) if self.compared else accent
            )
            canvas.box(Rect(x - width / 2, min(y, level), width, max(2, abs(y - level))), color, 2)
            if row.gold:
                marks.diamond(canvas, (x, max(y, level) + 10), 5, GOLD)
            self._paint_name(canvas, row, x, area.bottom + 18, place == self.chosen)
            if row.gap is not None:
                gaps.append((x, self._gap_scale.y(row.gap)))
        paint_line(canvas, gaps, WHITE)
        for point in gaps[1:] if step >= NAMED else ():
            canvas.disc(point, 3.5, WHITE)
        if self.compared:
            self._paint_key(canvas)
        self._paint_detail(canvas, self.rows[self.chosen])

    def _paint_name(self, canvas: Canvas, row: SplitRow, x: float, y: float, chosen: bool) -> None:
        split, color = row.split, WHITE if chosen else FAINT
        if self._step >= NAMED:
            name = split.title.replace("Checkpoint", "CP") if split.checkpoint else split.title
            canvas.text(name, x, y, 14, color, align="centre", width=self._step - 8)
        elif len(self.replay.levels) == 1:  # such as "Catch 7"
            name = split.title.rpartition(" ")[2]
            canvas.text(name, x, y, 14, color, align="centre", width=self._step - 2)
        elif not split.checkpoint and (split.level + 1) % (1 + int(20 // self._step)) == 0:
            canvas.text(str(split.level + 1), x, y, 14, color, align="centre")

    def _paint_key(self, canvas: Canvas) -> None:
        x, y = self.rect.right - 24, self.rect.y + 28
        golds = [("Best segment", GOLD)] * any(row.gold for row in self.rows)
        for words, color in (("Gap", WHITE), *golds, ("Won", AHEAD), ("Lost", BEHIND)):
            x -= canvas.text(words, x, y, 14, MUTED, align="right") + 12
            if color == GOLD:
                marks.diamond(canvas, (x, y), 5, GOLD)
            else:
                canvas.box(Rect.around(x, y, 12, 2 if color == WHITE else 10), color, 2)
            x -= 20

    def _paint_detail(self, canvas: Canvas, row: SplitRow) -> None:
        rect, split = self.rect, row.split
        canvas.fill(Rect(rect.x + 24, rect.bottom - 54, rect.width - 48, 1), faded(WHITE, 0.1))
        x, y = rect.right - 24, rect.bottom - 27
        tries = [one for one in self.replay.tries if one.level == self.replay.levels[split.level]]
        failed = [one.ticks for one in tries if one.outcome != "won" and not split.checkpoint]
        parts = [(format_time(row.segment or 0), "", TEXT)]
        if row.change is not None:
            parts.append((format_gap(row.change), f"on {self.against}", gap_color(row.change)))
        if row.over_best is not None and not failed:
            parts.append(
                (format_gap(row.over_best), "on the best segment", GOLD if row.gold else TEXT)
            )
        if failed:
            lost = f"in {len(failed)} failed {'try' if len(failed) == 1 else 'tries'}"
            parts.append((format_time(sum(failed)), lost, BEHIND))
        for figure, words, color in reversed(parts):
            x -= canvas.text(words, x, y, 15, MUTED, align="right") + 6 * bool(words)
            x -= canvas.text(figure, x, y, 17, color, "ExtraBold", "right") + 22
        title = self.replay.levels[split.level].title
        if split.checkpoint:
            title = f"{title}: {split.title}" if len(self.replay.levels) > 1 else split.title
        marks.chevron(canvas, (rect.x + 28, y), 5, MUTED)
        canvas.text(title, rect.x + 42, y, 17, WHITE, "Bold", width=x - rect.x - 42)
