"""One level of a run. Its ticks go through the run, which decides when they count."""

from typing import TYPE_CHECKING

from chase.level.level import Level
from chase.profile.attempts import Attempts
from chase.render.overlay.style import VIEW
from chase.render.scene import Scene
from chase.replay.recorder import Recorder
from chase.sim.command import Command
from chase.sim.events import Event
from chase.ui.frame import FRAME
from chase.ui.play.level_player import LevelPlayer
from chase.ui.play.practice import Practice

if TYPE_CHECKING:
    from chase.ui.window import GameWindow


class RunPlayer(LevelPlayer):
    """No click starts it: the lure is live through the countdown, and the level is not."""

    def __init__(
        self, game: "GameWindow", level: Level, attempts: Attempts, practice: Practice, scene: Scene
    ) -> None:
        self._attempts = attempts
        super().__init__(game, level, attempts.run.level, practice, scene)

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

    def _rewind(self, ticks: int) -> None:
        self._attempts.run.rewind(ticks)

    def _find_ghosts(self) -> None:
        self.ghosts.refresh(self._attempts.best)
