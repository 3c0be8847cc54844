"""What follows a finished run: its time, where the time went, and its file."""

from collections.abc import Callable, Sequence

from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import GOOD, MARGIN, WHITE, Rect, eased
from chase.ui.menu_screen import CONFIRM, FOOTER, MenuScreen
from chase.ui.screen import ENTRANCE, Resource
from chase.ui.screens.speedrun.figures import GOLD
from chase.ui.screens.speedrun.session import RunSession
from chase.ui.screens.speedrun.sheet import Sheet
from chase.ui.widgets.confetti import paint_confetti
from chase.ui.widgets.marks import Prompt
from chase.ui.widgets.widgets import Button, Widget

LINGER = 0.45  # seconds in which the last burst is seen, and a stray click presses nothing


class SummaryView(MenuScreen):
    def __init__(self, session: RunSession) -> None:
        super().__init__(session.game)
        self.session, self.levels_in_play = session, session.course.recorded
        self.theme = session.player.recorded.info.theme
        self._shown = 0.0  # seconds; unlike `age`, it carries on after a visit to the viewer
        self.sheet = Sheet(session, self.palette, self._watch_there)
        self.saved, self.replay, self.plot = self.sheet.saved, self.sheet.replay, self.sheet.plot
        self._lay_out()
        self.game.mixer.cue("win")
        if self.saved.is_best:
            self.game.mixer.cue("best", LINGER + 0.2)

    def holds(self) -> Sequence[Resource]:
        return [self.session]

    def again(self) -> None:
        from chase.ui.screens.speedrun.view import RunView

        self.session.reset()
        self.game.show_view(RunView(self.session))

    def back(self) -> None:
        from chase.ui.screens.speedrun.setup import SetupView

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
        self.session.player.scene.advance(min(seconds, 0.1))

    def prompts(self) -> list[Prompt]:
        select, back = super().prompts()
        if self.plot and self.focus.current is self.plot:
            select = select[0], "Watch this part"
        return [(self.game.controls.label("restart"), "Run again"), select, back]

    def draw_world(self) -> None:
        if self._shown < LINGER:
            self.session.player.draw(lure=False)
        else:
            super().draw_world()

    def paint(self, canvas: Canvas) -> None:
        from chase.ui.screens.speedrun.view import paint_timers

        since, accent = self._shown - LINGER, self.palette.accent
        if since < 0:
            paint_timers(canvas, self.session, self)
            return
        if self.saved.is_best and not self.game.settings.reduced_motion:
            paint_confetti(canvas, (470, 110), since, (GOLD, accent, WHITE, GOOD))
        canvas.opacity = eased(since / ENTRANCE)
        self.sheet.paint(canvas)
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

    def _watch(self, tick: int = 0) -> None:
        from chase.ui.screens.viewer.view import ViewerView

        levels, path = self.session.course.levels, self.saved.attempt.path
        self.game.show_view(ViewerView(self.game, self.replay, path, self, levels, tick))

    def _watch_there(self) -> None:
        self._watch(self.plot.began if self.plot else 0)

    def _copy(self) -> None:
        self.game.set_clipboard_text(str(self.saved.attempt.path))
        self.game.notify("The replay’s path is on the clipboard.")
