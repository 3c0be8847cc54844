"""Playing one level, and its pause."""

from collections.abc import Callable

from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import INK, VIEW, faded
from chase.ui.play.briefing import Briefing, unlearned
from chase.ui.play.hud import paint_hud
from chase.ui.play.level_session import LevelSession
from chase.ui.screens.base import Navigator, Screen
from chase.ui.screens.pause import PauseScreen, pauses


class PlayView(Screen):
    sets_effects = True

    def __init__(self, go: Navigator, session: LevelSession, arriving: bool = False) -> None:
        super().__init__(go)
        self.session, self.player = session, session.player
        self.theme = self.player.recorded.info.theme
        self.levels_in_play = [self.player.recorded]
        self.briefing = Briefing(self.player, session.entry.place)
        self.holds = [session]
        self._arriving = arriving

    @property
    def hides_cursor(self) -> bool:  # type: ignore[override]
        """Until it is captured, a mouse that is off the glass has no lure to show where it is."""
        return self.game.cursor.captured or not self.player.world.bounds.confines

    def on_show_view(self) -> None:
        self.player.enter()

    def on_hide_view(self) -> None:
        self.player.leave()

    def update(self, seconds: float) -> None:
        if self.session.reload():
            self.go.resume(self.session)
            return
        player = self.player
        self.briefing.update(seconds)
        if player.started and self.session.early:
            player.recorder.marks.add("assist")
        player.update(seconds)
        if player.world.outcome != "open" and not player.practice.rewinding:
            self._finish()

    def draw_world(self) -> None:
        self.player.draw()

    def paint(self, canvas: Canvas) -> None:
        accent = self.palette.accent
        paint_hud(canvas, self.player, accent)
        if self.player.started and self.player.practice.active:
            self.player.paint_practice(canvas, accent, (VIEW_WIDTH / 2, VIEW_HEIGHT - 21))
        elif self.player.started:
            self.briefing.paint_hints(canvas)
        elif not self.player.tried:
            self.briefing.paint(canvas, accent, self.session.best)
        else:
            self.briefing.paint_brief(canvas, accent)
        if self._arriving and self.entrance < 1:
            canvas.fill(VIEW, faded(INK, 1 - self.entrance))
        self.session.paint_fault(canvas)

    def pressed(self, control: str) -> None:
        if pauses(self.game, control):
            self._pause()
        elif "restart" in self.game.controls.actions(control):
            self.player.restart()
        else:
            self.player.pressed(control)

    def released(self, control: str) -> None:
        self.player.released(control)

    def interrupted(self) -> None:
        if self.player.running or self.player.practice.rewinding:
            self._pause()

    def _pause(self) -> None:
        self.game.show_view(PauseView(self))

    def _finish(self) -> None:
        if self.player.world.outcome == "won":
            self.game.settings.learned += unlearned(self.player)
        self.go.results(self.session)


class PauseView(PauseScreen):
    def __init__(self, playing: PlayView) -> None:
        self.session = playing.session
        super().__init__(playing, playing.player, self.session.entry.place)

    def choices(self) -> dict[str, Callable[[], object]]:
        return {
            **super().choices(),
            "Levels": lambda: self.go.levels(self.session.entry),
            "Main menu": self.go.menu,
        }

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.session.reload():
            self.go.resume(self.session)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.session.paint_fault(canvas)
