from typing import Annotated

import typer


def play(
    level: Annotated[str, typer.Argument(metavar="LEVEL", help="A map's path or a level's id.")],
) -> None:
    """Play one level, and reload it whenever its files are saved."""
    from chase.level.campaign import find_level
    from chase.ui.start import open_level

    open_level(find_level(level))
