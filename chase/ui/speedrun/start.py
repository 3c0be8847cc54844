"""Opens the window on a run, or on the choice of one. What is unusable is refused before that."""

from typing import TYPE_CHECKING

from chase.errors import ChaseError
from chase.runs.category import find_category
from chase.ui.ghost_option import ghost_option
from chase.ui.speedrun.course import Course
from chase.ui.start import run

if TYPE_CHECKING:
    from chase.ui.screen import Screen
    from chase.ui.window import GameWindow


def open_speedrun(category: str | None, ghost: str | None, practice: bool) -> None:
    if practice and category is None:
        raise ChaseError("--practice needs a category, such as `chase speedrun homing --practice`.")
    course = None if category is None else Course.load(find_category(category))
    choose_ghost = ghost_option(ghost, course.stages if course else ())

    def first(game: "GameWindow") -> "Screen":
        from chase.ui.shelves import OWN, remember
        from chase.ui.speedrun.catalogue import shelf_of
        from chase.ui.speedrun.session import Session
        from chase.ui.speedrun.setup import SetupView
        from chase.ui.speedrun.view import RunView

        choose_ghost(game.settings)
        if not course:
            return SetupView(game)
        if shelf_of(course.category) == OWN:
            remember(game.settings, [path.absolute() for path in course.category.paths])
        session = Session(game, course, practice)
        game.dispatch_events()  # a new window may hear that it lost the focus as it takes it
        return RunView(session)

    run(first)
