"""A category's history: its totals, a chart of its finishes, and the days of play."""

from functools import partial

from chase.profile.history import History
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import FAINT, MARGIN, MUTED, TEXT, WHITE, Rect
from chase.ui.screens.base import FOOTER, MenuScreen, Screen
from chase.ui.screens.dates import day_words, duration_words
from chase.ui.screens.replays.chart import FinishChart
from chase.ui.screens.speedrun.figures import GOLD, NONE, time_or_dash
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.scroll_list import ListFocus, ScrollList
from chase.ui.widgets.widgets import Button, Tab, Widget

CHART = Rect(MARGIN, 208, 760, 424)
DAYS = Rect(CHART.right + 16, CHART.y, 376, CHART.height)
POINTS = 100
SPANS = {"All": None, "Last 1,000": 1000, "Last 100": POINTS}  # finishes
DAY_COLUMNS = {"Tries": 172, "Played": 258, "Best": 340}  # their right edges


class HistoryView(MenuScreen):
    def __init__(self, parent: Screen, title: str, key: str, theme: str) -> None:
        super().__init__(parent.go)
        self.parent, self.holds, self.theme, self._title = parent, parent.holds, theme, title
        self.history, self._best = History(self.game.records, key), self.game.records.best(key)
        self._days = list(reversed(self.history.days.items()))
        rows = Rect(DAYS.x + 8, DAYS.y + 52, DAYS.width - 12, 360)
        self.days = ScrollList(
            rows, "Days", step=36, count=self._days.__len__, paint_row=self._paint_day,
            changed=self._point_to_day,
        )  # fmt: skip
        self.focus = ListFocus()
        self.chart: FinishChart | None = None
        finishes = self.history.total.finishes
        self._spans = [name for name, span in SPANS.items() if (span or 0) < finishes]
        self._show_span("All")
        self.focus.set(self.focus.widgets, self.focus.widgets[0])

    def back(self) -> None:
        self.game.show_view(self.parent)

    def turn(self, step: int) -> None:
        if spans := self._spans:
            self._show_span(spans[(spans.index(self._span) + step) % len(spans)])

    def scrolled(self, steps: int) -> None:
        self.days.scroll_to(self.days.first + 3 * steps)

    def pointed(self) -> None:
        super().pointed()
        if self.chart and self.chart.rect.holds(spot := self.game.cursor.spot):
            self.chart.drag(spot)

    def prompts(self) -> list[Prompt]:
        (select, does), back = super().prompts()
        if self.focus.current is self.chart:
            return [("←  →", "Finish"), (select, "Watch"), back]
        return [(select, does), back]

    def paint(self, canvas: Canvas) -> None:
        canvas.opacity, accent = self.entrance, self.palette.accent
        total, days = self.history.total, list(self.history.days)
        since = f"  ·  since {day_words(days[0])}" if days else ""
        marks.eyebrow(canvas, f"History{since}", MARGIN, 44, accent)
        canvas.text(self._title, MARGIN - 2, 84, 40, WHITE, "ExtraBold", width=1100)
        shares = [
            f"{count / total.attempts:.0%}" if total.attempts else NONE
            for count in (total.resets, total.attempts - total.resets - total.finishes)
        ]
        figures = {
            "Best": time_or_dash(self._best.ticks if self._best else None),
            "Attempts": f"{total.attempts:,}",
            "Finishes": f"{total.finishes:,}",
            "Reset rate": shares[0],
            "Loss rate": shares[1],
            "Time played": duration_words(total.seconds),
        }
        for column, (name, figure) in enumerate(figures.items()):
            canvas.text(name, MARGIN + 194 * column, 138, 15, MUTED)
            color = TEXT if column else GOLD
            canvas.text(figure, MARGIN + 194 * column, 168, 26, color, "ExtraBold", width=186)
        for rect, heading in ((CHART, "Finishes"), (DAYS, "Days")):
            marks.panel(canvas, rect, self.palette.deep, 0.94)
            marks.eyebrow(canvas, heading, rect.x + 24, rect.y + 28, accent)
        for name, x in DAY_COLUMNS.items():
            canvas.text(name, DAYS.x + 8 + x - 8, DAYS.y + 28, 14, FAINT, align="right")
        if not self.chart:
            canvas.text("No finish yet", *CHART.centre, 20, MUTED, align="centre")
        self.paint_widgets(canvas)

    def _show_span(self, name: str) -> None:
        self._span, finishes = name, self.history.finishes(POINTS, SPANS[name])
        if finishes:
            self.chart = FinishChart(CHART, "Finishes", self._watch, finishes=finishes)
        back = Button(Rect(MARGIN, FOOTER - 20, 110, 40), "Back", self.back)
        widgets: list[Widget] = [*filter(None, [self.chart]), back]
        for place, span in enumerate(self._spans if self._spans[1:] else ()):
            rect = Rect(MARGIN + 130 + 140 * place, FOOTER - 22, 140, 44)
            tab = Tab(rect, span, partial(self._show_span, span), eager=True)
            tab.selected = span == name
            widgets.append(tab)
        self.focus.set([*widgets, *([self.days] if self._days else [])])

    def _watch(self) -> None:
        assert self.chart
        attempt = self.chart.finishes[self.chart.chosen].attempt
        if replay := self.game.records.replay(attempt):
            self.go.watch(replay, attempt.path)
        else:
            self.game.notify("Its replay is gone, or cannot be read.")

    def _point_to_day(self) -> None:
        if self.chart:
            self.chart.choose_day(self._days[self.days.chosen][0])

    def _paint_day(self, canvas: Canvas, rect: Rect, index: int) -> None:
        (day, tally), y = self._days[index], rect.centre[1]
        canvas.text(day_words(day), rect.x + 16, y, 15, TEXT, "Bold")
        figures = f"{tally.attempts:,}", duration_words(tally.seconds), time_or_dash(tally.best)
        gold = tally.best is not None and tally.best == self.history.total.best
        colors = MUTED, MUTED, GOLD if gold else TEXT
        for figure, x, color in zip(figures, DAY_COLUMNS.values(), colors, strict=True):
            canvas.text(figure, rect.x + x - 8, y, 15, color, align="right")
