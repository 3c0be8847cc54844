"""The chart of a category's finishes. Each point is a replay."""

from dataclasses import dataclass, field
from datetime import date
from statistics import median

from chase.level.shapes import Point
from chase.profile.history import Finish, day_of
from chase.render.overlay.canvas import Canvas, steady
from chase.render.overlay.style import FAINT, MUTED, TEXT, WHITE, Color, Rect, faded
from chase.replay.clock import format_time
from chase.ui.play.words import all_marks
from chase.ui.screens.dates import day_words, moment_words
from chase.ui.screens.speedrun.figures import GOLD
from chase.ui.screens.speedrun.plots import PlotScale, paint_line
from chase.ui.widgets import marks
from chase.ui.widgets.widgets import Widget

DATE_ROOM = 110  # px along the bottom for each date


@dataclass(eq=False, kw_only=True)
class FinishChart(Widget):
    """Oldest first, with a line under them for the best so far. A marked time is hollow."""

    finishes: list[Finish]
    chosen: int = field(init=False)

    def __post_init__(self) -> None:
        attempts, rect = [one.attempt for one in self.finishes], self.rect
        self._best = self.chosen = min(range(len(attempts)), key=lambda n: attempts[n].rank)
        ceiling = 2 * median(
            one.ticks for one in attempts
        )  # one disaster must not flatten the rest
        times, best = [min(one.ticks, ceiling) for one in attempts], attempts[self.chosen].ticks
        plot = Rect(rect.x + 12, rect.y + 62, rect.width - 36, rect.height - 158)
        self._scale = scale = PlotScale(plot, [best * 0.98, best * 1.02, *times])
        self._step = scale.area.width / len(times)
        self.points = [
            (scale.area.x + self._step * (n + 0.5), scale.y(ticks)) for n, ticks in enumerate(times)
        ]

    def choose_day(self, day: date) -> None:
        """Its best finish, if the chart has any of that day."""
        attempts = [one.attempt for one in self.finishes]
        places = [n for n, one in enumerate(attempts) if day_of(one.started) == day]
        self.chosen = min(places, key=lambda n: attempts[n].rank, default=self.chosen)

    def adjust(self, step: int) -> bool:
        self.chosen = (self.chosen + step) % len(self.points)
        return True

    def press(self, point: Point | None) -> None:
        if point:
            self.drag(point)
        self.action()

    def drag(self, point: Point) -> None:
        column = int((point[0] - self._scale.area.x) // self._step)
        self.chosen = max(0, min(len(self.points) - 1, column))

    def paint(self, canvas: Canvas, accent: Color) -> None:
        if self.glow:
            canvas.box(self.rect, faded(accent, self.glow), 16, outline=2)
        _paint_points(canvas, self, accent)
        at, area = self.points[self.chosen], self._scale.area
        canvas.fill(area._replace(x=at[0], width=1), faded(WHITE, 0.25))
        canvas.disc(at, 9, WHITE, outline=2)
        self._paint_detail(canvas, self.finishes[self.chosen])

    def paint_points(self, canvas: Canvas, accent: Color) -> None:
        self._scale.paint(canvas)
        area, attempts = self._scale.area, [one.attempt for one in self.finishes]
        clean = [at for at, one in zip(self.points, attempts, strict=True) if one.clean]
        bests: list[Point] = []
        for at in clean:
            if not bests or at[1] > bests[-1][1]:
                bests.append(at)
        ends = [*(x for x, _ in bests[1:]), area.right]
        steps = [at for (x, y), end in zip(bests, ends, strict=False) for at in ((x, y), (end, y))]
        paint_line(canvas, steps, faded(GOLD, 0.6), 1.5)
        free, last = area.x, None
        for place, (at, one) in enumerate(zip(self.points, attempts, strict=True)):
            radius = 5.5 if place == self._best else 3.5
            color = GOLD if at in bests else accent
            canvas.disc(at, radius + (not one.clean), color, outline=0 if one.clean else 1.5)
            if (day := day_of(one.started)) != last and free <= at[0] < area.right - 50:
                canvas.fill(Rect(at[0], area.bottom + 4, 1, 20), faded(WHITE, 0.25))
                canvas.text(day_words(day), at[0] + 6, area.bottom + 18, 14, FAINT)
                free = at[0] + DATE_ROOM
            last = day

    def _paint_detail(self, canvas: Canvas, finish: Finish) -> None:
        rect, attempt = self.rect, finish.attempt
        canvas.fill(Rect(rect.x + 24, rect.bottom - 54, rect.width - 48, 1), faded(WHITE, 0.1))
        x, y = rect.x + 42, rect.bottom - 27
        marks.chevron(canvas, (rect.x + 28, y), 5, MUTED)
        x += canvas.text(format_time(attempt.ticks), x, y, 20, WHITE, "ExtraBold") + 16
        words = "  ·  ".join(
            filter(None, (moment_words(attempt.started), all_marks(attempt.marks)))
        )
        canvas.text(words, x, y, 16, TEXT, width=340)
        words = f"Finish {finish.number:,}" + f", the best of {finish.among:,}" * (finish.among > 1)
        canvas.text(words, rect.right - 24, y, 15, MUTED, align="right")


@steady
def _paint_points(canvas: Canvas, chart: FinishChart, accent: Color) -> None:
    chart.paint_points(canvas, accent)
