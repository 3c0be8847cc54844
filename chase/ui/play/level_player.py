"""A level being played: input becomes commands, commands ticks, and ticks picture and sound.

It knows nothing of screens, so ordinary play, speedruns and practice all use it.
"""

import gc
import time
from concurrent.futures import Future

from chase.level.level import Level
from chase.level.shapes import Point
from chase.level.units import TICK_RATE, to_ticks
from chase.render.camera import subject
from chase.render.clock import LONGEST_FRAME, Clock
from chase.render.overlay.canvas import Align, Canvas
from chase.render.overlay.style import VIEW, Color
from chase.render.scene import Scene
from chase.replay.moments import Bookmark, Moment, checkpoints_of
from chase.replay.recorder import Recorder
from chase.replay.replay import RecordedLevel
from chase.sim.command import Command
from chase.sim.events import Event
from chase.sim.world import World
from chase.threads import in_background
from chase.ui.input.player_input import PlayerInput
from chase.ui.play.ghosts import LevelGhosts
from chase.ui.play.loss_cause import LossCause
from chase.ui.play.practice import Practice
from chase.ui.play.words import LOSSES, SONG_ENDED, downfall_words
from chase.ui.widgets import input_display
from chase.ui.widgets.framed_layout import within
from chase.ui.window.game_window import GameWindow

SLOW = 0.008  # seconds; with the frame that follows, more than this may not fit in two frames
WAIT = 0.04  # seconds; two threads share Python's time, and the restart's own frame comes first
STUDY_AFTER = 1.5  # seconds. On a quick retry, a lure near the edge must not pan the map away.
COUNTDOWN = 5  # the last seconds of a time limit are sounded
# These are on their way to another program, or to another keyboard layout.
NOT_STARTERS = ("key:alt", "key:ctrl", "key:super", "key:tab", "key:print", "pad:leftstick-")


def starts(control: str) -> bool:
    return not control.startswith(NOT_STARTERS)


class WorldPrebuilder:
    """Keeps a restart instant: after a world that is slow to build, the next is built ahead."""

    def __init__(self, level: RecordedLevel) -> None:
        self._level = level
        self._next: Future[tuple[Recorder, float]] | None = None

    def take(self) -> Recorder:
        recorder, seconds = self._next.result() if self._next else self._build()
        self._next = in_background(self._build_ahead) if seconds > SLOW else None
        return recorder

    def _build(self) -> tuple[Recorder, float]:
        began = time.thread_time()
        return Recorder(self._level), time.thread_time() - began

    def _build_ahead(self) -> tuple[Recorder, float]:
        time.sleep(WAIT)
        built = self._build()
        gc.collect()  # the world just left is full of cycles: free it now, and not in mid-play
        return built


class LevelPlayer:
    def __init__(
        self,
        game: GameWindow,
        level: Level,
        recorded: RecordedLevel,
        practice: Practice | None = None,
        scene: Scene | None = None,
    ) -> None:
        self.game, self.level, self.recorded = game, level, recorded
        self.scene = scene or Scene(game.renderer, level)
        self.input = PlayerInput(game.controls, game.cursor, game.settings)
        self.frame = VIEW  # where in the view it is drawn
        self.ghosts = LevelGhosts(game, level, recorded)
        self.practice = practice or Practice()
        self.clock = Clock()
        self._worlds = WorldPrebuilder(recorded)
        self.tried = False  # it has been started at least once
        self.restart()
        game.pacing.forgive()

    @property
    def world(self) -> World:
        return self.recorder.world

    @property
    def running(self) -> bool:
        return self.started and self.world.outcome == "open"

    def restart(self, recorder: Recorder | None = None) -> None:
        """Go back to the frozen start, with a new recorder or the one given."""
        self.recorder = recorder or self._worlds.take()
        self.started = self._just_started = False
        self._frozen = 0.0  # seconds
        self._downfall = ""  # what destroyed the player, in words
        self.loss_cause = LossCause()
        self.clock.reset()
        self.scene.start(self.world)
        self.input.reset(self.scene.camera.to_view(self.world.pointer))
        self.lure = self.world.pointer
        self.practice.settle(self.recorded.key)
        self._find_ghosts()

    def start(self) -> None:
        self.started = self.tried = self._just_started = True
        self.practice.skip_breath()
        self._capture()

    def enter(self) -> None:
        """Take over the sound, and the mouse if the try is under way. Also resumes."""
        look = self.level.look
        self.game.mixer.play_song(look.song, locked=look.info.until_song_ends)
        if self.running:
            self.resume()

    def resume(self) -> None:
        """Put the pointer back where the lure is."""
        self._just_started = True
        self.game.cursor.warp(self.input.spot)
        self._capture()

    def start_from(self, checkpoint_id: int | None) -> None:
        """Practice: have each try begin at a checkpoint, or with None at the start again."""
        level, found = self.recorded, self.ghosts.opponents(wait=True)
        self.practice.starts.pop(level.key, None)
        for checkpoint in checkpoints_of(level):
            if checkpoint.id == checkpoint_id:
                lines = [found[name].played for name in ("best", "proof") if name in found]
                moment = Moment.at_checkpoint(level, checkpoint, lines)
                self.practice.starts[level.key] = checkpoint.id, Bookmark(moment)

    def leave(self) -> None:
        """Stop the clock and free the mouse. A try that is under way is noted as paused."""
        self.recorder.pause()
        self.input.let_go()
        self.game.cursor.release()
        if self.world.outcome == "won":
            self.game.mixer.play_song(self.level.look.song)  # it carries on, off the clock
        else:
            self._keep_song(paused=True)

    def pressed(self, control: str) -> None:
        """The first click or key only starts the level, unless it pans a large map."""
        controls, camera = self.game.controls, self.scene.camera
        actions = controls.actions(control)
        pans = camera.scrolls and controls.pans(control)
        if "ghost" in actions:
            self.ghosts.switch()
        elif self.use(*actions):
            pass
        elif self.started:
            self.input.note(control, True)
        elif not pans and starts(control):
            # The clock must not run while the view glides back from a far look.
            camera.snap(subject(self.world) or camera.centre)
            self.start()

    def use(self, *actions: str) -> bool:
        """Tells whether any of these is one of practice's. Loading a moment also starts the try."""
        used = self.practice.pressed(self.recorder, actions)
        if used and "load_moment" in actions and self.practice.saved:
            self.started = self.tried = True
        return used

    def released(self, control: str) -> None:
        if self.started:
            self.input.note(control, False)

    def update(self, seconds: float) -> list[Event]:
        """Play a frame's worth of ticks, and return their events."""
        events: list[Event] = []
        practice, passed = self.practice, min(seconds, LONGEST_FRAME)
        if rebuilt := practice.go_back(self.recorder, self.game.controls, passed):
            self._carry_on(rebuilt)
        steps = practice.update(passed, self.game.controls, self.running)
        if practice.speed < 1:
            self.recorder.marks.add("practice")
        for _ in range(steps):
            events += self.tick()
            self.scene.advance(1 / TICK_RATE)
        self.clock.speed = self.practice.speed * self.game.settings.game_speed
        if not self.started:
            self.lure = self.input.point(passed, self.world, self.scene.camera)
            self._frozen += passed
            way = self.game.controls.vector("move")
            settled = not self.tried or self._frozen > STUDY_AFTER
            by_lure = settled and self.input.pointing and not any(way)
            study = self.lure if by_lure else self.scene.camera.beckoning(way)
            self.scene.advance(passed, study=study)
        else:
            if self._just_started:
                # Most of this frame passed before the click, perhaps in loading.
                self._just_started, seconds = False, min(seconds, 1 / TICK_RATE)
            for _ in range(self.clock.ticks(seconds)):
                events += self.tick()
            self.scene.advance(self.clock.game_seconds(seconds))
        if self.world.outcome != "won":
            self._keep_song(paused=not self.running or not self.practice.speed)
        return events

    def tick(self) -> list[Event]:
        if self.world.outcome != "open":
            return []
        command = self.input.command(self.world, self.scene.camera)
        if self.game.settings.game_speed < 1 or self.input.rubbing.used:
            self.recorder.marks.add("assist")
        events = self._step(command)
        for event in events:
            self._downfall = downfall_words(event, self.world) or self._downfall
        if limit := to_ticks(self.level.rules.terms.time_limit):
            seconds, part = divmod(limit - self.recorder.ticks, TICK_RATE)
            if 0 < seconds <= COUNTDOWN and not part:
                self.game.mixer.cue("countdown")
        self.loss_cause.observe(events)
        self.scene.observe(self.world, events)
        self.game.mixer.hear(self.world, events, self.scene.camera.centre)
        return events

    def draw(self, *, lure: bool = True) -> None:
        alpha = self.clock.alpha if self.running and self.practice.speed else 1.0
        if self.started:
            # From the hand, not from the last tick: on a fast display a frame may have no tick.
            self.lure = self.input.point(0, self.world, self.scene.camera) if lure else self.lure
        at = self.world.pointer if self.input.rubbing.active else self.lure
        game = self.game
        if landing := self.practice.landing:
            ghosts = list(filter(None, [self.ghosts.figure.outline(*landing, "Back to here")]))
        else:
            ghosts = self.ghosts.outlines(self.recorder.ticks - 1 + alpha)
        viewport = within(game.picture, self.frame)
        self.scene.draw(viewport, alpha, game.options, lure=at if lure else None, ghosts=ghosts)

    def paint_practice(
        self, canvas: Canvas, accent: Color, at: Point, align: Align = "centre"
    ) -> None:
        self.practice.paint(canvas, self.game.controls, self.recorder.ticks, accent, *at, align)

    def paint_inputs(self, canvas: Canvas, accent: Color, x: float, y: float) -> None:
        if self.game.settings.input_display:
            ticks = self.recorder.ticks
            latest = self.recorder.commands(max(0, ticks - input_display.TRACED), ticks)
            input_display.paint_strip(
                canvas, x, y, input_display.traced(latest, len(latest)), accent
            )

    def loss_words(self) -> tuple[str, str]:
        """Why the try was lost: a title, and a sentence."""
        reason = self.world.reason or ""
        if reason == "time" and self.recorded.info.until_song_ends:
            return SONG_ENDED
        title, why = LOSSES[reason]
        return title, self._downfall or why if reason == "destroyed" else why

    def release(self) -> None:
        self.scene.release()

    def _step(self, command: Command) -> list[Event]:
        return self.recorder.step(command)

    def _carry_on(self, rebuilt: Recorder) -> None:
        """From another moment, with the pointer where it then was."""
        self.recorder, self._downfall = rebuilt, ""
        self.scene.start(self.world)
        self.input.reset(spot := self.scene.camera.to_view(self.world.pointer))
        if self.started:
            self.input.spot = spot
            self.resume()

    def _find_ghosts(self) -> None:
        self.ghosts.refresh()

    def _capture(self) -> None:
        cursor = self.game.cursor
        if not cursor.captured and not self.input.by_mouse:
            cursor.warp(self.input.spot)  # or fencing it in would drag the lure to the edge
        cursor.capture(self.game.settings.mouse_sensitivity)

    def _keep_song(self, paused: bool) -> None:
        seconds = (self.recorder.ticks + self.clock.alpha) / TICK_RATE
        self.game.mixer.follow(seconds, self.clock.speed or 1.0, paused=paused)
