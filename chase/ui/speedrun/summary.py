"""What follows a finished run: its time, where the time went, and its file."""

from collections.abc import Callable, Sequence

from chase.level.units import VIEW_WIDTH
from chase.profile.records import Saved
from chase.runs.clock import format_gap, format_seconds, format_time
from chase.runs.ghost import Ghost
from chase.runs.medals import medal_times
from chase.runs.route import gaps_along
from chase.ui.kit import marks
from chase.ui.kit.canvas import Canvas
from chase.ui.kit.confetti import paint_confetti
from chase.ui.kit.marks import Prompt
from chase.ui.kit.style import GOOD, MARGIN, MUTED, TEXT, WHITE, Rect, eased, faded
from chase.ui.kit.widgets import Button, Widget
from chase.ui.menu_screen import CONFIRM, FOOTER, MenuScreen
from chase.ui.screen import ENTRANCE, Held
from chase.ui.speedrun import figures, plots
from chase.ui.speedrun.figures import GOLD, time_or_dash
from chase.ui.speedrun.segments import SegmentPlot
from chase.ui.speedrun.session import RECENT, Session

LINGER = 0.45  # seconds in which the last burst is seen, and a stray click presses nothing
BODY = Rect(MARGIN, 216, VIEW_WIDTH - 2 * MARGIN, 352)
WIDE = BODY._replace(width=800)
NARROW = BODY._replace(x=WIDE.right + 16, width=BODY.width - WIDE.width - 16)


class SummaryView(MenuScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session.game)
        grind, store = session.grind, session.game.store
        assert grind.saved
        self.session, self.courses = session, session.course.stages
        self.saved: Saved = grind.saved
        self.replay = session.run.replay()
        self.theme = session.surface.stage.billing.theme
        self._shown = 0.0  # seconds; unlike `age`, it carries on after a visit to the viewer
        self._history = store.history(grind.key, RECENT)
        self._best = store.best(grind.key)
        self._sum_of_best = grind.standing().sum_of_best
        taken = [row for row in grind.rows if row.state == "taken"]
        self._golds = sum(row.gold for row in taken)
        self.plot: SegmentPlot | None = None
        self.route = self._route() if len(taken) == 1 else []
        if len(taken) > 1:
            self.plot = SegmentPlot(
                WIDE, "Segments", self._watch_there, rows=taken, replay=self.replay
            )
        self._lay_out()
        self.game.mixer.cue("win")
        if self.saved.is_best:
            self.game.mixer.cue("best", LINGER + 0.2)

    def holds(self) -> Sequence[Held]:
        return [self.session]

    def again(self) -> None:
        from chase.ui.speedrun.view import RunView

        self.session.reset()
        self.game.show_view(RunView(self.session))

    def back(self) -> None:
        from chase.ui.speedrun.setup import SetupView

        self.game.show_view(SetupView(self.game, self.session.course.category))

    def pressed(self, control: str) -> None:
        actions = self.game.controls.actions(control)
        if {"restart", "reset_run"}.intersection(actions) and control not in CONFIRM:
            self.again()
        elif self._shown >= LINGER or control in ("key:enter", "key:escape"):
            super().pressed(control)

    def pointed(self) -> None:
        """The mouse ends a run over the plot, and must not take Enter away from running again."""
        if self._shown < LINGER + ENTRANCE:
            return
        if self.plot and self.plot.rect.holds(self.game.cursor.spot):
            self.plot.drag(self.game.cursor.spot)
        else:
            super().pointed()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._shown += min(seconds, 0.1)
        self.session.surface.scene.advance(min(seconds, 0.1))

    def prompts(self) -> list[Prompt]:
        select, back = super().prompts()
        if self.plot and self.focus.current is self.plot:
            select = select[0], "Watch this part"
        return [(self.game.controls.label("restart"), "Run again"), select, back]

    def draw_world(self) -> None:
        if self._shown < LINGER:
            self.session.surface.draw(lure=False)
        else:
            super().draw_world()

    def paint(self, canvas: Canvas) -> None:
        from chase.ui.speedrun.view import paint_desk

        since, accent = self._shown - LINGER, self.palette.accent
        if since < 0:
            paint_desk(canvas, self.session, self)
            return
        if self.saved.is_best and not self.game.settings.reduced_motion:
            paint_confetti(canvas, (470, 110), since, (GOLD, accent, WHITE, GOOD))
        canvas.opacity = eased(since / ENTRANCE)
        self._paint_headline(canvas)
        self._paint_figures(canvas)
        self._paint_plots(canvas)
        self._paint_file(canvas)
        self.paint_widgets(canvas)

    def _lay_out(self) -> None:
        choices: dict[str, Callable[[], object]] = {"Run again": self.again, "Watch": self._watch}
        if self.saved.attempt.path:
            choices["Copy path"] = self._copy
        choices["Categories"] = self.back
        widgets: list[Widget] = [
            Button(Rect(MARGIN + 156 * n, FOOTER - 24, 146, 46), label, action, group="list")
            for n, (label, action) in enumerate(choices.items())
        ]
        widgets[0].selected = True
        self.focus.set([widgets[0], *filter(None, [self.plot]), *widgets[1:]])

    def _route(self) -> list[tuple[float, float]]:
        """One split says nothing of where, so the path is held against the old best's."""
        previous, stage = self.saved.previous, self.replay.stages[0]
        old = self.game.store.replay(previous) if previous else None
        theirs = Ghost.of(old, stage) if old else None
        if not theirs or theirs.subject == "pointer":
            return []
        return gaps_along(Ghost(self.replay.tries[-1]), theirs)

    def _watch(self, tick: int = 0) -> None:
        from chase.ui.viewer.view import ViewerView

        levels, path = self.session.course.levels, self.saved.attempt.path
        self.game.show_view(ViewerView(self.game, self.replay, path, self, levels, tick))

    def _watch_there(self) -> None:
        self._watch(self.plot.began if self.plot else 0)

    def _copy(self) -> None:
        self.game.set_clipboard_text(str(self.saved.attempt.path))
        self.game.notify("The replay’s path is on the clipboard.")

    def _paint_headline(self, canvas: Canvas) -> None:
        attempt, previous = self.saved.attempt, self.saved.previous
        place = f"{self.session.title}  ·  attempt {self.session.grind.attempt:,}"
        marks.eyebrow(canvas, place, MARGIN, 52, self.palette.accent)
        canvas.text(format_time(attempt.ticks), MARGIN - 3, 112, 76, WHITE, "ExtraBold", width=520)
        x, y = float(MARGIN), 176
        if self.saved.is_best:
            words = "New best!" if previous else "Your first finish"
            x += canvas.text(words, x, y, 24, GOOD, "ExtraBold") + 16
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
        if self.session.single and (gold := medal_times(self.courses[0].billing).get("gold")):
            cells.append(("Gold medal", format_time(gold), GOLD if attempt.ticks <= gold else TEXT))
        if self.plot:
            cells.append(("Sum of best", time_or_dash(self._sum_of_best), TEXT))
            cells.append(("New best segments", str(self._golds), GOLD if self._golds else TEXT))
        if not self.session.single:
            cells.append(("In failed tries", time_or_dash(sum(failed) or None), TEXT))
        x = BODY.right
        for name, figure, color in reversed(cells):
            widths = (
                canvas.text(name, x, 90, 15, MUTED, align="right"),
                canvas.text(figure, x, 122, 26, color, "ExtraBold", "right"),
            )
            x -= max(widths) + 40
        noted = figures.all_marks(attempt.marks)
        tag, x = f"Marked: {noted}" if noted else "No marks", BODY.right
        x -= marks.keycap_width(tag)
        marks.keycap(canvas, tag, x, 176)
        if not attempt.clean:
            canvas.text("Cannot replace an unmarked best", x - 12, 176, 15, GOLD, align="right")

    def _paint_plots(self, canvas: Canvas) -> None:
        accent, history = self.palette.accent, BODY
        if self.plot or self.route:
            history = NARROW
            marks.panel(canvas, WIDE, self.palette.deep, 0.8)
            marks.eyebrow(canvas, "Where the time went", WIDE.x + 24, WIDE.y + 28, accent)
        if self.route:
            words = "The gap to your best at the same place on the route"
            canvas.text(words, WIDE.right - 24, WIDE.y + 28, 14, MUTED, align="right")
            plots.paint_route(canvas, _inside(WIDE), self.route)
        marks.panel(canvas, history, self.palette.deep, 0.8)
        marks.eyebrow(canvas, "Latest finishes", history.x + 24, history.y + 28, accent)
        plots.paint_history(canvas, _inside(history), self._history, self._best, accent)

    def _paint_file(self, canvas: Canvas) -> None:
        path, y = self.saved.attempt.path, BODY.bottom + 30
        if not path:
            canvas.text("This run’s replay could not be saved.", MARGIN, y, 17, GOLD, "Bold")
            return
        x = MARGIN + canvas.text("Replay", MARGIN, y, 17, MUTED) + 14
        x += canvas.text(path.name, x, y, 17, WHITE, "Bold", width=720) + 14
        canvas.text("Send this file to a moderator.", x, y, 17, MUTED, width=BODY.right - x)
        canvas.text(f"in {path.parent}", MARGIN, y + 26, 15, faded(MUTED, 0.8), width=BODY.width)


def _inside(panel: Rect) -> Rect:
    return Rect(panel.x + 12, panel.y + 62, panel.width - 36, panel.height - 86)
