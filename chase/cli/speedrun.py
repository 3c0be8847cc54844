"""`chase speedrun`"""

from typing import Annotated

import typer

GHOST = typer.Option(metavar="best|proof|off|REPLAY", help="The ghost to play against.")


def speedrun(
    category: Annotated[
        str | None,
        typer.Argument(
            metavar="[CATEGORY]",
            help="campaign, a world, a level, a map or a folder of maps. Unset: choose one.",
        ),
    ] = None,
    ghost: Annotated[str | None, GHOST] = None,
    practice: Annotated[
        bool, typer.Option("--practice", help="Allow slow motion, single ticks and rewind.")
    ] = False,
) -> None:
    """Run a category against the clock, attempt after attempt."""
    from chase.ui.speedrun.start import open_speedrun

    open_speedrun(category, ghost, practice)
