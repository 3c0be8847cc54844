"""What follows a finished run: its time, where the time went, and its file."""

from collections.abc import Callable

from chase.level.medals import medal_times
from chase.level.themes import Palette
from chase.level.units import VIEW_WIDTH
from chase.profile.records import Saved
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, GOOD, MARGIN, MUTED, TEXT, WHITE, Rect, eased
from chase.replay.clock import format_gap, format_seconds, format_time
from chase.replay.ghost import Ghost
from chase.speedrun.route import gaps_along
from chase.ui.play.run_session import RECENT, RunSession
from chase.ui.play.words import all_marks
from chase.ui.screens.base import (
    CONFIRM,
    ENTRANCE,
    FOOTER,
    LINGER,
    Navigator,
    OutcomeScreen,
)
from chase.ui.screens.speedrun import figures, plots
from chase.ui.screens.speedrun.figures import GOLD
from chase.ui.screens.speedrun.plots import SegmentPlot
from chase.ui.screens.speedrun.timers import paint_timers
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt, paint_confetti
from chase.ui.widgets.widgets import Button, menu_of

BODY = Rect(MARGIN, 216, VIEW_WIDTH - 2 * MARGIN, 352)
WIDE = BODY._replace(width=800)
NARROW = BODY._replace(x=WIDE.right + 16, width=BODY.width - WIDE.width - 16)


class SummaryView(OutcomeScreen):
    def __init__(self, go: Navigator, session: RunSession) -> None:
        super().__init__(go)
        self.session, self.holds, self.levels_in_play = session, [session], session.course.recorded
        self.theme = session.player.recorded.info.theme
        self.sheet = SummarySheet(session, self.palette, self._watch_there)
        self.saved, self.replay, self.plot = self.sheet.saved, self.sheet.replay, self.sheet.plot
        self._lay_out()
        self.game.mixer.cue("win")
        if self.saved.is_best:
            self.game.mixer.cue("best", LINGER + 0.2)

    def again(self) -> None:
        self.session.reset()
        self.go.run(self.session)

    def back(self) -> None:
        self.go.categories(self.session.course.category)

    def pressed(self, control: str) -> None:
        actions = self.game.controls.actions(control)
        if {"restart", "reset_run"}.intersection(actions) and control not in CONFIRM:
            self.again()
        else:
            super().pressed(control)

    def pointed(self) -> None:
        """The mouse ends a run over the plot, and must not take Enter away from running again."""
        spot = self.game.cursor.spot
        if self.plot and self.plot.rect.holds(spot) and self.shown >= LINGER + ENTRANCE:
            self.plot.drag(spot)
        else:
            super().pointed()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.session.player.scene.advance(min(seconds, 0.1))

    def prompts(self) -> list[Prompt]:
        select, back = super().prompts()
        if self.plot and self.focus.current is self.plot:
            select = select[0], "Watch this part"
        return [(self.game.controls.label("restart"), "Run again"), select, back]

    def draw_world(self) -> None:
        if self.shown < LINGER:
            self.session.player.draw(lure=False)
        else:
            super().draw_world()

    def paint(self, canvas: Canvas) -> None:
        since, accent = self.shown - LINGER, self.palette.accent
        if since < 0:
            paint_timers(canvas, self.session, self.palette)
            return
        if self.saved.is_best and not self.game.settings.reduced_motion:
            paint_confetti(canvas, (470, 110), since, (GOLD, accent, WHITE, GOOD))
        canvas.opacity = eased(since / ENTRANCE)
        self.sheet.paint(canvas)
        self.paint_widgets(canvas)

    def _lay_out(self) -> None:
        choices: dict[str, Callable[[], object]] = {"Run again": self.again, "Watch": self._watch}
        choices["Export"] = self._export
        if self.saved.attempt.path:
            choices["Copy path"] = self._copy
        choices["Categories"] = self.back
        widgets = menu_of(Button, choices, Rect(MARGIN, FOOTER - 24, 128, 46), 8)
        widgets[0].selected = True
        self.focus.set([widgets[0], *filter(None, [self.plot]), *widgets[1:]])

    def _watch(self, tick: int = 0) -> None:
        levels, path = self.session.course.levels, self.saved.attempt.path
        self.go.watch(self.replay, path, levels, tick)

    def _watch_there(self) -> None:
        self._watch(self.plot.began if self.plot else 0)

    def _export(self) -> None:
        self.go.export(self.replay, self.saved.attempt.path, self.session.course.levels)

    def _copy(self) -> None:
        self.game.set_clipboard_text(str(self.saved.attempt.path))
        self.game.notify("The replay’s path is on the clipboard.")


class SummarySheet:
    """The summary's figures and plots."""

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
        taken = [row for row in attempts.rows if row.state == "taken"]
        self._golds = sum(row.gold for row in taken)
        self.plot: SegmentPlot | None = None
        self.route = self._route() if len(taken) == 1 else []
        if len(taken) > 1:
            self.plot = SegmentPlot(WIDE, "Segments", watch, rows=taken, replay=self.replay)

    def paint(self, canvas: Canvas) -> None:
        self._paint_headline(canvas)
        self._paint_figures(canvas)
        self._paint_plots(canvas)
        self._paint_file(canvas)

    def _route(self) -> list[tuple[float, float]]:
        """One split says nothing of where, so the path is held against the old best's."""
        previous, level = self.saved.previous, self.replay.levels[0]
        old = self.session.game.records.replay(previous) if previous else None
        theirs = Ghost.of(old, level) if old else None
        if not theirs or theirs.subject not in ("player", "shoal"):
            return []
        return gaps_along(Ghost(self.replay.tries[-1]), theirs)

    def _paint_headline(self, canvas: Canvas) -> None:
        attempt, previous = self.saved.attempt, self.saved.previous
        place = f"{self.session.title}  ·  attempt {self.session.attempts.attempt:,}"
        marks.eyebrow(canvas, place, MARGIN, 52, self.palette.accent)
        canvas.text(format_time(attempt.ticks), MARGIN - 3, 112, 76, WHITE, "ExtraBold", width=520)
        x, y = float(MARGIN), 176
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

    def _paint_figures(self, canvas: Canvas) -> None:
        attempt = self.saved.attempt
        failed = [played.ticks for played in self.replay.tries if played.outcome != "won"]
        cells = [
            ("Real time", format_seconds(attempt.real), TEXT),
        ]
        if self.session.single and (gold := medal_times(self.replay.levels[0].info).get("gold")):
            cells.append(("Gold medal", format_time(gold), GOLD if attempt.ticks <= gold else TEXT))
        if self.plot and self._sum_of_best:
            cells.append(("Sum of best", format_time(self._sum_of_best), TEXT))
        if self.plot and self._golds:
            cells.append(("New best segments", str(self._golds), GOLD))
        if failed:
            cells.append(("In failed tries", format_time(sum(failed)), BAD))
        x = BODY.right
        for name, figure, color in reversed(cells):
            widths = (
                canvas.text(name, x, 90, 15, MUTED, align="right"),
                canvas.text(figure, x, 122, 26, color, "ExtraBold", "right"),
            )
            x -= max(widths) + 40
        noted = all_marks(attempt.marks)
        tag, x = f"Marked: {noted}" if noted else "No marks", BODY.right
        x -= marks.keycap_width(tag)
        marks.keycap(canvas, tag, x, 176)
        if not attempt.clean:
            standing = self.saved.is_best
            words = (
                "Any unmarked finish replaces it" if standing else "Cannot replace an unmarked best"
            )
            canvas.text(words, x - 12, 176, 15, GOLD, align="right")

    def _paint_plots(self, canvas: Canvas) -> None:
        accent, history = self.palette.accent, BODY
        if self.plot or self.route:
            history = NARROW
            marks.panel(canvas, WIDE, self.palette.deep, 0.94)
            marks.eyebrow(canvas, "Where the time went", WIDE.x + 24, WIDE.y + 28, accent)
        if self.route:
            words = "The gap to your best at the same place on the route"
            canvas.text(words, WIDE.right - 24, WIDE.y + 28, 14, MUTED, align="right")
            plots.paint_route(canvas, _inside(WIDE), self.route)
        marks.panel(canvas, history, self.palette.deep, 0.94)
        marks.eyebrow(canvas, "Latest finishes", history.x + 24, history.y + 28, accent)
        plots.paint_history(canvas, _inside(history), self._history, self._best, accent)

    def _paint_file(self, canvas: Canvas) -> None:
        path, y = self.saved.attempt.path, BODY.bottom + 30
        if not path:
            canvas.text("This run’s replay could not be saved.", MARGIN, y, 17, GOLD, "Bold")
            return
        x = MARGIN + canvas.text("Replay", MARGIN, y, 17, MUTED) + 14
        x += canvas.text(path.name, x, y, 17, WHITE, "Bold", width=720) + 14
        canvas.text("This file proves the time.", x, y, 17, MUTED, width=BODY.right - x)
        canvas.text(f"in {path.parent}", MARGIN, y + 26, 15, MUTED, width=BODY.width)


def _inside(panel: Rect) -> Rect:
    return Rect(panel.x + 12, panel.y + 62, panel.width - 36, panel.height - 86)
