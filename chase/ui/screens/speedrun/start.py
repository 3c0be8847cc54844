"""Opens the window on a run, or on the choice of one."""

from typing import TYPE_CHECKING

from chase.errors import ChaseError
from chase.packs.category import Category, find_category
from chase.ui.ghost_option import ghost_option
from chase.ui.screens.speedrun.course import Course
from chase.ui.start import run

if TYPE_CHECKING:
    from chase.ui.screen import Screen
    from chase.ui.window import GameWindow

READ_FIRST = 6  # maps; more take long enough that the window opens first, and shows the progress


def open_speedrun(category: str | None, ghost: str | None, practice: bool) -> None:
    if practice and category is None:
        raise ChaseError("--practice needs a category, such as `chase speedrun homing --practice`.")
    found = None if category is None else find_category(category)
    if found and len(found.levels) > READ_FIRST:
        _open_while_reading(found, ghost, practice)
        return
    course = found and Course.load(found)
    choose_ghost = ghost_option(ghost, course.recorded if course else ())

    def first(game: "GameWindow") -> "Screen":
        from chase.ui.screens.speedrun.opening import open_session
        from chase.ui.screens.speedrun.setup import SetupView
        from chase.ui.screens.speedrun.view import RunView

        choose_ghost(game.settings)
        if not course:
            return SetupView(game)
        session = open_session(game, course, practice)
        game.dispatch_events()  # a new window may hear that it lost the focus as it takes it
        return RunView(session)

    run(first)


def _open_while_reading(category: Category, ghost: str | None, practice: bool) -> None:
    def opening(game: "GameWindow") -> "Screen":
        from chase.ui.screens.speedrun.opening import OpeningView

        return OpeningView(game, category, ghost, practice)

    ghost_option(ghost, ())  # a file that is no replay is refused at once
    run(opening)
