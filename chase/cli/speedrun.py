"""`chase speedrun`"""

from typing import TYPE_CHECKING, Annotated

import typer

from chase.cli.parameters import Ghost

if TYPE_CHECKING:
    from chase.runs.category import Category
    from chase.ui.screen import Screen
    from chase.ui.window import GameWindow

READ_FIRST = 6  # maps; more take long enough that the window opens first, and shows the progress


def speedrun(
    category: Annotated[
        str | None,
        typer.Argument(
            metavar="CATEGORY",
            help="campaign, a world, a level, a map or a folder of maps. Unset: choose one.",
        ),
    ] = None,
    ghost: Ghost = None,
    practice: Annotated[
        bool, typer.Option("--practice", help="Allow slow motion, single ticks and rewind.")
    ] = False,
) -> None:
    """Run a category against the clock, attempt after attempt."""
    from chase.runs.category import find_category
    from chase.ui.speedrun.start import open_speedrun

    if category is not None and len((found := find_category(category)).paths) > READ_FIRST:
        _open_while_reading(found, ghost, practice)
    else:
        open_speedrun(category, ghost, practice)


def _open_while_reading(category: "Category", ghost: str | None, practice: bool) -> None:
    from chase.ui.ghost_option import ghost_option
    from chase.ui.start import run

    def opening(game: "GameWindow") -> "Screen":
        from chase.ui.speedrun.opening import OpeningView

        return OpeningView(game, category, ghost, practice)

    ghost_option(ghost, ())  # a file that is no replay is refused at once
    run(opening)
