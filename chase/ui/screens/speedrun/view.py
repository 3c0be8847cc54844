"""A run being played, and its pause."""

import math
from collections.abc import Callable, Sequence

from chase.render.clock import LONGEST_FRAME
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import VIEW
from chase.ui.frame import FRAME, paint_surround
from chase.ui.input.mouse import inside_view
from chase.ui.play.hud import paint_status
from chase.ui.screen import Resource, Screen
from chase.ui.screens.pause import PauseScreen, pauses
from chase.ui.screens.speedrun import banners, footer, panel
from chase.ui.screens.speedrun.session import RunSession
from chase.ui.screens.speedrun.summary import SummaryView

RESET_HOLD = 0.5  # seconds


class RunView(Screen):
    hides_cursor = sets_effects = True

    def __init__(self, session: RunSession) -> None:
        super().__init__(session.game)
        self.session, self.levels_in_play = session, session.course.recorded
        self._resetting: float | None = None  # for how long the key has been held
        self._beat = self._splits = 0
        self._loss: tuple[str, str] | None = None
        self._arrived = 0.0  # seconds since this level came in
        self._follow()

    def holds(self) -> Sequence[Resource]:
        return [self.session]

    def on_show_view(self) -> None:
        self._resetting = None
        self.session.link()
        self._follow()
        self.session.run.resume()
        self.session.player.enter()

    def on_hide_view(self) -> None:
        self.session.player.leave()
        self.game.cursor.measure_in(VIEW)

    def update(self, seconds: float) -> None:
        session = self.session
        self._hold_reset(min(seconds, LONGEST_FRAME))
        self._arrived += min(seconds, LONGEST_FRAME / 2)
        phase = session.run.phase
        session.player.update(seconds)
        if session.run.phase == "finished":
            self.game.show_view(SummaryView(session))
            return
        self._announce(phase)
        if self._follow():
            session.player.enter()

    def pressed(self, control: str) -> None:
        actions = self.game.controls.actions(control)
        if pauses(self.game, control):
            self.interrupted()
        elif "restart" in actions:
            self.session.retry()
            self._follow()
        elif "reset_run" in actions:
            self._resetting = 0.0
        else:
            self.session.player.pressed(control)

    def released(self, control: str) -> None:
        self.session.player.released(control)

    def pointed(self) -> None:
        """The pointer stays on the level, or the way back from the splits would move nothing."""
        cursor = self.game.cursor
        if cursor.captured and math.dist(cursor.spot, inside := inside_view(cursor.spot)) > 4:
            cursor.warp(inside)

    def interrupted(self) -> None:
        self.session.run.pause()
        self.game.show_view(RunPauseView(self))

    def draw_world(self) -> None:
        self.session.player.draw()

    def paint(self, canvas: Canvas) -> None:
        session, accent = self.session, self.palette.accent
        player = session.player
        banners.paint_dissolve(canvas, session, self._arrived)
        banners.paint_countdown(canvas, session, accent)
        paint_timers(canvas, session, self)
        if self._loss:
            banners.paint_loss(canvas, player.frame, *self._loss)
        if self._resetting is not None:
            banners.paint_reset(canvas, player.frame, self._resetting / RESET_HOLD)

    def _follow(self) -> bool:
        changed = self.session.follow()
        self.theme = self.session.player.recorded.info.theme
        if changed:
            self._arrived = 0.0
        return changed

    def _hold_reset(self, seconds: float) -> None:
        if self._resetting is None or not self.game.controls.held("reset_run"):
            self._resetting = None
        elif (held := self._resetting + seconds) < RESET_HOLD:
            self._resetting = held
        else:
            self._resetting = None
            self.game.mixer.cue("back")
            self.session.reset()

    def _announce(self, was: str) -> None:
        session, cue = self.session, self.game.mixer.cue
        run, player = session.run, session.player
        beat = banners.beat_of(run.countdown)
        if beat != self._beat and (beat or run.phase == "playing"):
            cue("countdown" if beat else "go")
        self._beat = beat
        if len(run.times) > self._splits:
            cue("behind" if (session.attempts.gap or 0) > 0 else "ahead")
        self._splits = len(run.times)
        if run.phase == "playing":
            self._loss = None
        elif was == "playing" and player.world.outcome == "lost":
            self._loss = banners.loss_words(player)
            cue("lose")


def paint_timers(canvas: Canvas, session: RunSession, screen: Screen) -> None:
    """Every figure of the run: round the frame, or in the top strip if the level fills the view."""
    player, accent = session.player, screen.palette.accent
    framed = player.frame == FRAME
    if framed:
        paint_surround(canvas, screen.palette)
        panel.paint_panel(canvas, session, accent)
        footer.paint_footer(canvas, session, accent)
    else:
        footer.paint_compact(canvas, session, accent)
    paint_status(canvas, player.world, player.recorded.info, accent, player.frame.right)


class RunPauseView(PauseScreen):
    def __init__(self, running: RunView) -> None:
        session = self.session = running.session
        place = f"{session.title}  ·  attempt {session.attempts.attempt:,}"
        super().__init__(running, session.player, place)

    @property
    def ticks(self) -> int:
        return self.session.run.ticks

    def choices(self) -> dict[str, Callable[[], object]]:
        found: dict[str, Callable[[], object]] = {"Resume": self.back}
        if not self.session.single:
            found["Retry the level"] = self.restart
        return {
            **found,
            "Reset the run": self._reset,
            "End practice" if self.session.practice.allowed else "Practice": self._practise,
            "Settings": self.open_settings,
            "Categories": self._leave,
        }

    def restart(self) -> None:
        self.session.retry()
        self.back()

    def _reset(self) -> None:
        self.session.reset()
        self.back()

    def _practise(self) -> None:
        self.session.practice.allow(not self.session.practice.allowed)
        self.back()

    def _leave(self) -> None:
        from chase.ui.screens.speedrun.setup import SetupView

        self.session.attempts.close()  # so that the next screen counts this attempt
        self.game.show_view(SetupView(self.game, self.session.course.category))
