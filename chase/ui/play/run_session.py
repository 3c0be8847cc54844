"""Repeated attempts at one category in the window: the level on screen, and LiveSplit."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

from chase.errors import ChaseError
from chase.level.level import Level
from chase.profile.attempts import Attempts
from chase.profile.database import Attempt
from chase.render.overlay.style import VIEW
from chase.render.renderer import Renderer
from chase.render.scene import Scene
from chase.replay.recorder import Recorder
from chase.sim.command import Command
from chase.sim.events import Event
from chase.speedrun.course import Course
from chase.speedrun.livesplit import LiveSplit
from chase.speedrun.run import Run
from chase.threads import in_background
from chase.ui.play.level_player import LevelPlayer
from chase.ui.play.practice import Practice
from chase.ui.play.run_paces import RunPaces
from chase.ui.widgets.framed_layout import FRAME
from chase.ui.window.game_window import GameWindow

RECENT = 60  # attempts
LAST_WORDS = 0.05  # seconds for which LiveSplit's last lines may delay leaving


class RunScenes:
    """A run's scenes. The next is laid out while the last level's win is still on show.

    A scene makes no OpenGL call until it is drawn, so another thread can make it.
    Each is kept for later attempts. It holds textures only while it is on screen.
    """

    def __init__(self, renderer: Renderer, levels: Sequence[Level]) -> None:
        self._renderer, self._levels = renderer, levels
        self._made: dict[int, Future[Scene]] = {}

    def prepare(self, index: int) -> None:
        if index not in self._made:
            self._made[index] = in_background(partial(Scene, self._renderer, self._levels[index]))

    def get(self, index: int) -> Scene:
        self.prepare(index)
        return self._made[index].result()


class RunPlayer(LevelPlayer):
    """One level of a run. Its ticks go through the run, which decides when they count.

    No click starts it: the lure is live through the countdown, and the level is not.
    """

    def __init__(self, session: "RunSession", level: Level, scene: Scene) -> None:
        self._attempts, self._paces = session.attempts, session.paces
        super().__init__(session.game, level, session.run.level, session.practice, scene)

    @property
    def current(self) -> bool:
        """False once the run has gone on to another try."""
        return self.recorder is self._attempts.run.recorder

    @property
    def running(self) -> bool:
        return self.current and self._attempts.run.phase == "playing"

    def restart(self, recorder: Recorder | None = None) -> None:
        super().restart(recorder or self._attempts.run.recorder)
        self.started = self._just_started = True  # so no load eats into the countdown

    def enter(self) -> None:
        self.frame = FRAME if self.game.settings.splits_panel else VIEW
        self.game.cursor.measure_in(self.frame)
        super().enter()
        if not self.running:
            self.resume()

    def tick(self) -> list[Event]:
        if self.running:
            return super().tick()
        if self.current:
            self._attempts.step(self.input.command(self.world, self.scene.camera))
        return []

    def _step(self, command: Command) -> list[Event]:
        return self._attempts.step(command)

    def _carry_on(self, rebuilt: Recorder) -> None:
        self._attempts.run.go_back(rebuilt)
        super()._carry_on(self._attempts.run.recorder)

    def _find_ghosts(self) -> None:
        self.ghosts.refresh(self._attempts.best, self._paces.medal)


class RunSession:
    def __init__(self, game: GameWindow, course: Course, practice: bool = False) -> None:
        self.game, self.course = game, course
        self.single = len(course.recorded) == 1
        self.title = course.recorded[0].title if self.single else course.category.title
        self.practice = Practice(allowed=practice)  # a slip of a finger must not mark a real run
        self.attempts = Attempts(course.category.name, course.recorded, game.records)
        self.paces = RunPaces(game, course, self.attempts)
        self.recent = self._recent()
        self._server: str | None = None
        self._scenes = RunScenes(game.renderer, course.levels)
        self.player = self._lay_out()

    @property
    def run(self) -> Run:
        return self.attempts.run

    @property
    def index(self) -> int:
        """The current level's place in the course, of which practice may run only the end."""
        return self.attempts.first + self.run.index

    def start_at(self, first: int) -> None:
        """Practice: reset, and from now on begin at this level."""
        self.attempts.reset(first)
        self.recent = self._recent()

    def end_practice(self) -> None:
        partial_run = self.attempts.first or self.run.borrowed
        self.practice.allow(False)
        if partial_run:
            self.start_at(0)

    def retry(self) -> None:
        """In a run of one level, a failed try would only be time lost: start the next attempt."""
        if self.single:
            self.reset()
        else:
            self.run.retry()

    def reset(self) -> None:
        if self.run.ticks:
            self.start_at(self.attempts.first)

    def follow(self) -> bool:
        """Show the try that the run is on. Tells whether that took a new `player`."""
        if self.single and self.run.tries:
            self.reset()
        self.paces.update()
        if self.player.current:
            if self.run.moving_on:
                self._scenes.prepare(self.index + 1)
            return False
        if self.player.level is self.course.levels[self.index]:
            self.player.restart()
            return False
        left, self.player = self.player, self._lay_out()
        left.release()
        return True

    def link(self) -> None:
        """Take the runner's name, and connect to LiveSplit or hang up, as the settings now say."""
        settings = self.game.settings
        self.attempts.runner = settings.runner
        server = settings.livesplit_server if settings.livesplit else None
        if server == self._server:
            return
        self._hang_up()
        self._server = server
        try:
            self.attempts.link(None if server is None else LiveSplit(server))
        except ChaseError as error:
            self.game.notify(f"livesplit_server in settings.json: {error}")

    def save(self) -> None:
        """Record the attempt that is under way, and hang up. This needs no display."""
        self.attempts.close()
        self._hang_up()

    def release(self) -> None:
        self.save()
        self.player.release()

    def _hang_up(self) -> None:
        timer = self.attempts.timer
        self.attempts.link(None)
        if timer:
            timer.close(LAST_WORDS)

    def _lay_out(self) -> RunPlayer:
        return RunPlayer(self, self.course.levels[self.index], self._scenes.get(self.index))

    def _recent(self) -> list[Attempt]:
        return self.game.records.history(self.attempts.key, RECENT)
