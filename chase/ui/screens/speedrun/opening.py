"""Starts a run that was named on the command line. A long one first waits for its maps."""

from typing import TYPE_CHECKING

from chase.packs.category import Category
from chase.profile.own_maps import remember
from chase.render.overlay.canvas import Canvas
from chase.ui.ghost_option import ghost_option
from chase.ui.menu_screen import BACK
from chase.ui.screen import Screen
from chase.ui.screens.speedrun.course import Course
from chase.ui.screens.speedrun.loading import Loading
from chase.ui.screens.speedrun.session import RunSession
from chase.ui.screens.speedrun.setup import SetupView
from chase.ui.screens.speedrun.view import RunView

if TYPE_CHECKING:
    from chase.ui.window import GameWindow


def open_session(game: "GameWindow", course: Course, practice: bool) -> RunSession:
    """Maps of the player's own are listed among theirs from now on."""
    remember(game.settings, [one.path for one in course.category.levels if not one.shipped])
    return RunSession(game, course, practice)


class OpeningView(Screen):
    """An unusable map or ghost raises ChaseError out of the window, so the command exits 2."""

    def __init__(
        self, game: "GameWindow", category: Category, ghost: str | None, practice: bool
    ) -> None:
        super().__init__(game)
        self._category, self._ghost = category, ghost
        self._loading = Loading(category, practice)

    def update(self, seconds: float) -> None:
        if not self._loading.course.done():
            return
        course = self._loading.course.result()
        ghost_option(self._ghost, course.recorded)(self.game.settings)
        self.game.show_view(RunView(open_session(self.game, course, self._loading.practice)))

    def pressed(self, control: str) -> None:
        if control in BACK:
            self.game.show_view(SetupView(self.game, self._category))

    def paint(self, canvas: Canvas) -> None:
        self._loading.paint(canvas, self.palette.accent)
