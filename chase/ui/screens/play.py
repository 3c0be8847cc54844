"""Playing one level, and its pause."""

from collections.abc import Callable

from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import INK, VIEW, Rect, faded
from chase.speedrun.pace import latest_step
from chase.speedrun.splits import SplitTally
from chase.ui.play.briefing import Briefing, unlearned
from chase.ui.play.hud import paint_hud
from chase.ui.play.level_session import LevelSession
from chase.ui.screens.base import Navigator, Screen
from chase.ui.screens.pause import PauseScreen, pauses
from chase.ui.screens.practice import PracticeView
from chase.ui.screens.speedrun.figures import gap_color, short_gap
from chase.ui.widgets import input_display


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
        if player.world.outcome != "open" and not player.practice.going_back:
            self._finish()

    def draw_world(self) -> None:
        self.player.draw()

    def paint(self, canvas: Canvas) -> None:
        accent = self.palette.accent
        paint_hud(canvas, self.player, accent)
        self._paint_gap(canvas)
        self.player.paint_inputs(canvas, accent, 10, VIEW_HEIGHT - input_display.HEIGHT - 46)
        if self.player.practice.going_back or (self.player.started and self.player.practice.active):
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
        if self.player.running or self.player.practice.landing:
            self._pause()

    def _pause(self) -> None:
        self.go.pause(self.session, self)

    def _finish(self) -> None:
        if self.player.world.outcome == "won":
            self.game.settings.learned += unlearned(self.player)
            self.go.results(self.session)
        else:
            self.go.loss(self.session)

    def _paint_gap(self, canvas: Canvas) -> None:
        """Beside the clock, to the last of the ghosts on show."""
        recorder = self.player.recorder
        for opponent in self.player.ghosts.shown[-1:] if recorder.ticks else ():
            comparison, times = opponent.comparison(), SplitTally().including(recorder.passages)
            latest = latest_step(recorder)
            gap = comparison.live_gap(times, recorder.ticks, latest) if comparison else None
            if gap is not None:
                words = short_gap(gap)
                pill = Rect(VIEW_WIDTH / 2 + 76, 7, measure(words, 16, "ExtraBold") + 24, 26)
                canvas.box(pill, faded(INK, 0.78), 13)
                canvas.text(words, *pill.centre, 16, gap_color(gap), "ExtraBold", "centre")


class PauseView(PauseScreen):
    """It is also the menu of a lost try."""

    def __init__(self, session: LevelSession, paused: Screen) -> None:
        self.session = session
        self._lost = session.player.world.outcome == "lost" and not isinstance(paused, PlayView)
        super().__init__(paused, session.player, session.entry.place)
        if self._lost:
            self.heading = self.player.loss_words()[0]

    def choices(self) -> dict[str, Callable[[], object]]:
        first: dict[str, Callable[[], object]] = {"Resume": self.back, "Restart": self.restart}
        if self._lost:
            first = {"Retry": self.restart, "Watch": self._watch}
        return {
            **first,
            "Practice": self._practise,
            "Settings": self.open_settings,
            "Levels": lambda: self.go.levels(self.session.entry),
            "Main menu": self.go.menu,
        }

    def restart(self) -> None:
        self.player.restart()
        self.go.resume(self.session)

    def _practise(self) -> None:
        self.game.show_view(PracticeView(self, self.player, self._play_on, None))

    def _play_on(self) -> None:
        if self.player.world.outcome == "lost" and not self.player.practice.going_back:
            self.player.restart()
        self.go.resume(self.session)

    def _watch(self) -> None:
        assert self.session.last
        replay, saved = self.session.last
        self.go.watch(replay, saved.attempt.path, [self.player.level])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.session.reload():
            self.go.resume(self.session)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.session.paint_fault(canvas)
