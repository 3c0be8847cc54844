from typing import Annotated

import typer

from chase.cli.speedrun import GHOST


def play(
    level: Annotated[str, typer.Argument(metavar="LEVEL", help="A map's path or a level's id.")],
    ghost: Annotated[str | None, GHOST] = None,
) -> None:
    """Play one level, and reload it whenever its files are saved."""
    from chase.level.campaign import find_level
    from chase.ui.start import open_level

    open_level(find_level(level), ghost)
