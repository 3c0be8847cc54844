"""A finished run's figures and plots."""

from collections.abc import Callable

from chase.level.medals import medal_among, medal_to_chase
from chase.level.themes import Palette
from chase.level.units import VIEW_WIDTH
from chase.profile.records import Saved
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import (
    GOOD,
    MARGIN,
    MEDAL_COLORS,
    MUTED,
    TEXT,
    WHITE,
    Color,
    Rect,
)
from chase.replay.clock import format_gap, format_seconds, format_time
from chase.replay.ghost import Ghost
from chase.speedrun.comparison import step_rows
from chase.speedrun.pace import Pace, retimed, steps_in
from chase.speedrun.route import gaps_along
from chase.ui.play.run_session import RECENT, RunSession
from chase.ui.play.words import all_marks
from chase.ui.screens.speedrun import figures, plots
from chase.ui.screens.speedrun.figures import BEHIND, GOLD
from chase.ui.screens.speedrun.plots import SegmentPlot
from chase.ui.widgets import marks

BODY = Rect(MARGIN, 216, VIEW_WIDTH - 2 * MARGIN, 352)
WIDE = BODY._replace(width=800)
NARROW = BODY._replace(x=WIDE.right + 16, width=BODY.width - WIDE.width - 16)
FILE_LEFT = BODY.x + 288  # beside the button that changes the comparison


class SummarySheet:
    def __init__(self, session: RunSession, palette: Palette, watch: Callable[[], None]) -> None:
        """`watch` is what pressing the plot does."""
        attempts, records = session.attempts, session.game.records
        assert attempts.saved
        self.session, self.palette = session, palette
        self.saved: Saved = attempts.saved
        self.replay = session.run.replay()
        self._history = records.history(attempts.key, RECENT)
        self._best = records.best(attempts.key)
        self._sum_of_best = attempts.standing().sum_of_best
        self._watch, self._medals = watch, session.paces.medal_times if self.saved.kept else {}
        self.medal = medal_among(self._medals, self.saved.attempt.ticks)
        self.new_medal = self.saved.new_medal(self._medals)
        self._golds = sum(row.gold for row in attempts.rows)
        self._pace: Pace | None = None
        self.narrow_is_taken = False  # by the leaderboard
        self.compare()

    def compare(self) -> bool:
        """Plot the run against the chosen pace. Tells whether that has changed.

        A level with one split goes by its goals' steps, and one with a single step by its route.
        """
        attempts, paces = self.session.attempts, self.session.paces
        if self._pace is (pace := attempts.comparison.pace):
            return False
        self._pace, self.route = pace, list[tuple[float, float]]()
        self.plot: SegmentPlot | None = None
        rows, played = [row for row in attempts.rows if row.state == "taken"], self.replay.tries[-1]
        self._gap, self._has_splits = rows[-1].gap, len(rows) > 1
        if not self._has_splits:
            start = self.replay.ticks - played.ticks
            rows = step_rows(retimed(steps_in(played), start), next(iter(pace.steps), ()), rows[0])
        if len(rows) > 1:
            against = "your best" if paces.choice == "best" else paces.name
            self.plot = SegmentPlot(
                WIDE, "Segments", self._watch, rows=rows, replay=self.replay, against=against
            )
        elif paces.line and (theirs := Ghost(paces.line)).subject in ("player", "shoal"):
            self.route = gaps_along(Ghost(played), theirs, rows[0].best)
        return True

    def paint(self, canvas: Canvas, seconds: float | None) -> None:
        """`seconds` moves the medal, unless it is None."""
        self._paint_headline(canvas, seconds)
        self._paint_figures(canvas)
        self._paint_plots(canvas)
        self._paint_file(canvas)

    def _paint_headline(self, canvas: Canvas, seconds: float | None) -> None:
        attempt, previous = self.saved.attempt, self.saved.previous
        place = f"{self.session.title}  ·  attempt {self.session.attempts.attempt:,}"
        marks.eyebrow(canvas, place, MARGIN, 52, self.palette.accent)
        time = format_time(attempt.ticks)
        x = MARGIN + canvas.text(time, MARGIN - 3, 112, 76, WHITE, "ExtraBold", width=420)
        if self.medal and self.new_medal:
            marks.award(canvas, (x + 62, 112), 32, self.medal, seconds)
        elif self.medal:
            marks.medal(canvas, (x + 46, 112), 26, self.medal)
        x, y = float(MARGIN), 176
        if self.medal and self.new_medal:
            words, color = f"{self.medal.capitalize()} medal!", MEDAL_COLORS[self.medal]
            x += canvas.text(words, x, y, 24, color, "ExtraBold") + 16
        if self.saved.is_best:
            words = "New best!" if previous else "Your first finish"
            x += canvas.text(words, x, y, 24, GOOD, "ExtraBold") + 16
        if not self.saved.compared:
            canvas.text("Your records cannot be read just now", x, y, 17, MUTED)
        if previous:
            gap = attempt.ticks - previous.ticks
            x += canvas.text(format_gap(gap), x, y, 24, figures.gap_color(gap), "ExtraBold") + 12
            name = "Old best" if self.saved.is_best else "Your best"
            canvas.text(f"{name}: {format_time(previous.ticks)}", x, y + 2, 17, MUTED)
        elif not self.saved.kept and (late := self._gap) is not None:
            x += canvas.text(format_gap(late), x, y, 24, figures.gap_color(late), "ExtraBold") + 12
            canvas.text(f"to {self.session.paces.name}", x, y + 2, 17, MUTED)

    def _paint_figures(self, canvas: Canvas) -> None:
        attempt = self.saved.attempt
        failed = [played.ticks for played in self.replay.tries if played.outcome != "won"]
        cells: list[tuple[str, str, Color]] = [("Real time", format_seconds(attempt.real), TEXT)]
        if wanted := medal_to_chase(self._medals, (self._best or attempt).ticks):
            time = format_time(self._medals[wanted])
            cells.append((f"Next: {wanted.capitalize()}", time, MEDAL_COLORS[wanted]))
        if self._has_splits and self._sum_of_best:
            cells.append(("Sum of best", format_time(self._sum_of_best), TEXT))
        if self._has_splits and self._golds:
            cells.append(("Best segments", str(self._golds), GOLD))
        if failed:
            cells.append(("In failed tries", format_time(sum(failed)), BEHIND))
        x = BODY.right
        for name, figure, color in reversed(cells):
            widths = (
                canvas.text(name, x, 90, 15, MUTED, align="right"),
                canvas.text(figure, x, 122, 26, color, "ExtraBold", "right"),
            )
            x -= max(widths) + 30
        noted = all_marks(attempt.marks)
        tag, x = f"Marked: {noted}" if noted else "No marks", BODY.right
        x -= marks.keycap_width(tag)
        marks.keycap(canvas, tag, x, 176)
        if self.saved.kept and not attempt.clean:
            standing = self.saved.is_best
            words = (
                "Any unmarked finish replaces it" if standing else "Cannot replace an unmarked best"
            )
            canvas.text(words, x - 12, 176, 15, GOLD, align="right")

    def _paint_plots(self, canvas: Canvas) -> None:
        accent, history = self.palette.accent, WIDE if self.narrow_is_taken else BODY
        if self.plot or self.route:
            history = NARROW
            marks.panel(canvas, WIDE, self.palette.deep, 0.94)
            marks.eyebrow(canvas, "Where the time went", WIDE.x + 24, WIDE.y + 28, accent)
        if self.route:
            words = "The gap at the same place on the route"
            canvas.text(words, WIDE.right - 24, WIDE.y + 28, 14, MUTED, align="right")
            plots.paint_route(canvas, _inside(WIDE), self.route)
        if history is NARROW and self.narrow_is_taken:
            return
        marks.panel(canvas, history, self.palette.deep, 0.94)
        marks.eyebrow(canvas, "Latest finishes", history.x + 24, history.y + 28, accent)
        plots.paint_history(canvas, _inside(history), self._history, self._best, accent)

    def _paint_file(self, canvas: Canvas) -> None:
        path, left, y = self.saved.attempt.path, FILE_LEFT, BODY.bottom + 28
        if not self.saved.kept:
            canvas.text("Practice of a part of the run is not saved.", left, y + 11, 17, MUTED)
        elif not path:
            canvas.text("This run’s replay could not be saved.", left, y + 11, 17, GOLD, "Bold")
        else:
            x = left + canvas.text(path.name, left, y, 17, WHITE, "Bold", width=640) + 14
            canvas.text("This file proves the time.", x, y, 17, MUTED, width=BODY.right - x)
            canvas.text(f"in {path.parent}", left, y + 24, 15, MUTED, width=BODY.right - left)


def _inside(panel: Rect) -> Rect:
    return Rect(panel.x + 12, panel.y + 62, panel.width - 36, panel.height - 86)
