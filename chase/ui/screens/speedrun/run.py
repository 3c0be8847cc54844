"""A run being played: its countdown, its losses, its reset and its pause."""

import math
from collections.abc import Callable

from chase.level.medals import medal, medal_times
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.level.vocabulary import LevelInfo
from chase.profile.records import Saved
from chase.render.camera import subject
from chase.render.clock import LONGEST_FRAME
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import BAD, INK, MEDAL_COLORS, TEXT, VIEW, WHITE, Color, Rect, faded
from chase.replay.clock import format_time
from chase.sim.focus import subject_of
from chase.ui.input.mouse import inside_view
from chase.ui.play.loss_cause import Culprit, paint_culprits
from chase.ui.play.run_session import RunSession
from chase.ui.screens.base import Navigator, Screen
from chase.ui.screens.pause import PauseScreen, pauses
from chase.ui.screens.practice import PracticeView
from chase.ui.screens.speedrun.timers import paint_timers
from chase.ui.widgets import marks

RESET_HOLD = 0.5  # seconds
BEAT = 0.5  # seconds for each number of a countdown
DISSOLVE = 0.15  # seconds


class RunView(Screen):
    hides_cursor = sets_effects = True

    def __init__(self, go: Navigator, session: RunSession) -> None:
        super().__init__(go)
        self.session, self.holds, self.levels_in_play = session, [session], session.course.recorded
        self._resetting: float | None = None  # for how long the key has been held
        self._beat = self._splits = 0
        self._loss: tuple[str, str] | None = None
        self._culprits: list[Culprit] = []
        self._award: tuple[Saved, LevelInfo] | None = None  # the latest level to be won
        self._since_end = 0.0  # seconds since the latest try ended
        self._arrived = 0.0  # seconds since this level came in
        self._follow()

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
        self._since_end += min(seconds, LONGEST_FRAME)
        phase = session.run.phase
        session.player.update(seconds)
        if session.run.phase == "finished":
            self.go.summary(session)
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
        elif "compare" in actions:
            self.session.paces.switch()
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
        _paint_dissolve(canvas, session, self._arrived)
        _paint_countdown(canvas, session, accent)
        paint_timers(canvas, session, self.palette)
        if self._loss:
            if session.run.phase == "ended":
                closing = self._since_end / DISSOLVE
                paint_culprits(canvas, self._culprits, player.scene.camera, player.frame, closing)
            _paint_loss(canvas, player.frame, *self._loss)
        elif self._award and session.run.phase != "playing":
            seconds = None if self.game.settings.reduced_motion else self._since_end
            _paint_award(canvas, player.frame, *self._award, seconds)
        if self._resetting is not None:
            _paint_reset(canvas, player.frame, self._resetting / RESET_HOLD)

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
        beat = _beat_of(run.countdown)
        if beat != self._beat and (beat or run.phase == "playing"):
            cue("countdown" if beat else "go")
        self._beat = beat
        if len(run.times) > self._splits:
            cue("behind" if (session.attempts.gap or 0) > 0 else "ahead")
        self._splits = len(run.times)
        if run.phase == "playing":
            self._loss = self._award = None
        elif was == "playing" and player.world.outcome == "lost":
            self._loss, self._since_end = player.loss_words(), 0.0
            self._culprits = player.loss_cause.culprits(player.recorder)
            cue("lose")
        elif was == "playing" and (saved := session.attempts.levels_saved.get(run.index)):
            self._award, self._since_end = (saved, player.recorded.info), 0.0
            if saved.new_medal(medal_times(player.recorded.info)):
                cue("medal")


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
            "Practice": self._practise,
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
        self.session.practice.allowed = True
        self.game.show_view(PracticeView(self, self.player, self.back, self.session))

    def _leave(self) -> None:
        self.session.attempts.close()  # so that the next screen counts this attempt
        self.go.categories(self.session.course.category)


def _beat_of(countdown: float) -> int:
    return math.ceil(countdown / BEAT)


def _paint_dissolve(canvas: Canvas, session: RunSession, since: float) -> None:
    """Levels change in the dark, where the frame that first draws a map may take its time."""
    seconds = min(since, session.run.moving_on or DISSOLVE)
    if seconds < DISSOLVE:
        canvas.fill(session.player.frame, faded(INK, 1 - seconds / DISSOLVE))


def _paint_countdown(canvas: Canvas, session: RunSession, accent: Color) -> None:
    """A ring closes on whatever is about to move, so that the eye is there when it does."""
    player, left = session.player, session.run.countdown
    if not left:
        return
    frame, scale = player.frame, player.frame.width / VIEW_WIDTH
    x, y = player.scene.camera.to_view(subject(player.world) or player.world.pointer)
    if subject_of(player.level.rules) != "pointer":
        at = frame.x + x * scale, frame.y + y * scale
        canvas.disc(at, 26 + 44 * left, faded(accent, 0.85), outline=2.5)
    # The number keeps to the half of the level that the start is not in.
    middle = frame.centre[0], frame.y + frame.height * (0.27 if y > 360 else 0.73)
    canvas.disc(middle, 46, faded(INK, 0.85))
    canvas.disc(middle, 46, accent, outline=3)
    canvas.text(str(_beat_of(left)), *middle, 60, WHITE, "ExtraBold", "centre")


def _paint_loss(canvas: Canvas, frame: Rect, title: str, why: str) -> None:
    width = measure(title, 20, "ExtraBold") + measure(why, 16) + 56
    rect = Rect.around(frame.centre[0], 76, width, 40)
    marks.panel(canvas, rect)
    x = rect.x + 20 + canvas.text(title, rect.x + 20, rect.centre[1], 20, BAD, "ExtraBold")
    canvas.text(why, x + 16, rect.centre[1] + 1, 16, TEXT)


def _paint_award(
    canvas: Canvas, frame: Rect, saved: Saved, info: LevelInfo, seconds: float | None
) -> None:
    """The medal of the level just won, until the next is under way."""
    if not (earned := medal(info, saved.attempt.ticks)):
        return
    new, color = saved.new_medal(medal_times(info)), MEDAL_COLORS[earned]
    title = f"{earned.capitalize()}{' medal!' * bool(new)}"
    words = f"{info.title[:30]}  {format_time(saved.attempt.ticks)}"
    width = measure(title, 22, "ExtraBold") + measure(words, 16) + 108
    rect = Rect.around(frame.centre[0], 80, width, 56)
    at = rect.x + 36, rect.centre[1]
    if new and seconds is not None:
        marks.paint_confetti(canvas, at, seconds * 1.5, (color, WHITE))
    marks.panel(canvas, rect)
    marks.award(canvas, at, 17, earned, seconds)
    x = rect.x + 72 + canvas.text(title, rect.x + 72, at[1], 22, color, "ExtraBold")
    canvas.text(words, x + 16, at[1] + 2, 16, TEXT)


def _paint_reset(canvas: Canvas, frame: Rect, share: float) -> None:
    rect = Rect.around(frame.centre[0], VIEW_HEIGHT - 36, 280, 52)
    marks.panel(canvas, rect, opacity=1)
    canvas.text("Keep holding to reset", rect.centre[0], rect.y + 19, 17, TEXT, "Bold", "centre")
    bar = Rect(rect.x + 20, rect.bottom - 16, rect.width - 40, 6)
    marks.progress_bar(canvas, bar, share, BAD)
