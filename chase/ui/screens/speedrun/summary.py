"""What follows a finished run: its time, where the time went, and its file."""

from collections.abc import Callable

from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import GOOD, MARGIN, WHITE, Rect, eased
from chase.ui.play.run_session import RunSession
from chase.ui.screens.base import (
    CONFIRM,
    ENTRANCE,
    FOOTER,
    LINGER,
    Navigator,
    OutcomeScreen,
)
from chase.ui.screens.online.rank_panel import RankPanel
from chase.ui.screens.speedrun.figures import GOLD
from chase.ui.screens.speedrun.plots import SegmentPlot
from chase.ui.screens.speedrun.summary_sheet import BODY, NARROW, SummarySheet
from chase.ui.screens.speedrun.timers import paint_timers
from chase.ui.widgets.marks import Prompt, paint_confetti
from chase.ui.widgets.widgets import Button, menu_of

COMPARE = Rect(BODY.x, BODY.bottom + 18, 264, 42)


class SummaryView(OutcomeScreen):
    def __init__(self, go: Navigator, session: RunSession) -> None:
        super().__init__(go)
        self.session, self.holds, self.levels_in_play = session, [session], session.course.recorded
        self.theme = session.player.recorded.info.theme
        self.sheet = SummarySheet(session, self.palette, self._watch_there)
        self.saved, self.replay = self.sheet.saved, self.sheet.replay
        self.rank = RankPanel(self, self.replay, self.saved, session.title, self.again)
        self.rank.rect, self.sheet.narrow_is_taken = NARROW, self.rank.shown
        self._lay_out()
        self.game.mixer.cue("win")
        if self.saved.is_best:
            self.game.mixer.cue("medal" if self.sheet.new_medal else "best", LINGER + 0.2)

    @property
    def plot(self) -> SegmentPlot | None:
        return self.sheet.plot

    def again(self) -> None:
        self.session.reset()
        self.go.run(self.session)

    def back(self) -> None:
        self.go.categories(self.session.course.category)

    def pressed(self, control: str) -> None:
        actions = self.game.controls.actions(control)
        if {"restart", "reset_run"}.intersection(actions) and control not in CONFIRM:
            self.again()
        elif "compare" in actions and not self.knows(control):
            self.session.paces.switch()
        elif not self.rank.take(control):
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
        self.session.paces.update()
        if self.sheet.compare():
            self._lay_out()
        self.rank.update()

    def prompts(self) -> list[Prompt]:
        select, back = super().prompts()
        if self.plot and self.focus.current is self.plot:
            select = select[0], "Watch this part"
        first = self.rank.prompts() or self.game.controls.prompts({"restart": "Run again"})
        return [*first, select, back]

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
        self.sheet.paint(canvas, None if self.game.settings.reduced_motion else since)
        self.rank.paint(canvas, self.palette.deep)
        self.paint_widgets(canvas)

    def _lay_out(self) -> None:
        choices: dict[str, Callable[[], object]] = {"Run again": self.again, "Watch": self._watch}
        choices["Export"] = self._export
        if self.saved.attempt.path:
            choices["Copy path"] = self._copy
        choices["Categories"] = self.back
        widgets = menu_of(Button, choices, Rect(MARGIN, FOOTER - 24, 128, 46), 8)
        widgets[0].selected = True
        paces = self.session.paces
        compare = Button(
            COMPARE, f"Compare: {paces.name}" if paces.name else "Compare", paces.switch
        )
        compare.enabled = paces.has_others
        if self.plot:
            self.plot.selected = True  # so that going up lands on it
        self.focus.set([widgets[0], *filter(None, [self.plot]), *widgets[1:], compare])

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
