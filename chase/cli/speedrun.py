"""`chase speedrun`"""

from typing import Annotated

import typer

from chase.cli.parameters import Ghost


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
    from chase.ui.screens.speedrun.start import open_speedrun

    open_speedrun(category, ghost, practice)
