"""Repeated attempts at one category in the window: the level on screen, and LiveSplit."""

from typing import TYPE_CHECKING

from chase.errors import ChaseError
from chase.profile.attempts import Attempts
from chase.profile.index import Attempt
from chase.speedrun.livesplit import LiveSplit
from chase.speedrun.run import Run
from chase.ui.play.practice import Practice
from chase.ui.screens.speedrun.course import Course
from chase.ui.screens.speedrun.scenes import Scenes
from chase.ui.screens.speedrun.surface import RunPlayer

if TYPE_CHECKING:
    from chase.ui.window import GameWindow

RECENT = 60  # attempts
LAST_WORDS = 0.05  # seconds for which LiveSplit's last lines may delay leaving


class RunSession:
    def __init__(self, game: "GameWindow", course: Course, practice: bool = False) -> None:
        self.game, self.course = game, course
        self.single = len(course.recorded) == 1
        self.title = course.recorded[0].title if self.single else course.category.title
        self.practice = Practice(allowed=practice)  # a slip of a finger must not mark a real run
        self.attempts = Attempts(course.category.name, course.recorded, game.records)
        self.recent = self._recent()
        self._server: str | None = None
        self._scenes = Scenes(game.renderer, course.levels)
        self.player = self._lay_out()

    @property
    def run(self) -> Run:
        return self.attempts.run

    def retry(self) -> None:
        """In a run of one level, a failed try would only be time lost: start the next attempt."""
        if self.single:
            self.reset()
        else:
            self.run.retry()

    def reset(self) -> None:
        if self.run.ticks:
            self.attempts.reset()
            self.recent = self._recent()

    def follow(self) -> bool:
        """Show the try that the run is on. Tells whether that took a new `player`."""
        if self.player.current:
            if self.run.moving_on:
                self._scenes.prepare(self.run.index + 1)
            return False
        if self.single and self.run.tries:
            self.reset()
        if self.player.level is self.course.levels[self.run.index]:
            self.player.restart()
            return False
        left, self.player = self.player, self._lay_out()
        left.release()
        return True

    def link(self) -> None:
        """Connect to LiveSplit or hang up, as the settings now say."""
        settings = self.game.settings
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
        level = self.course.levels[self.run.index]
        return RunPlayer(
            self.game, level, self.attempts, self.practice, self._scenes.get(self.run.index)
        )

    def _recent(self) -> list[Attempt]:
        return self.game.records.history(self.attempts.key, RECENT)
