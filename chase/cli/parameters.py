"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

LevelName = Annotated[str, typer.Argument(metavar="LEVEL", help="A map's path or a level's id.")]
LevelsName = Annotated[
    str, typer.Argument(metavar="LEVEL|PACK", help="A map, a folder, a .chasepack, or an id.")
]
ReplayFile = Annotated[
    Path, typer.Argument(metavar="REPLAY", readable=False, help="A .chase file.")
]
Maps = Annotated[
    list[str] | None,
    typer.Option(
        "--map", metavar="LEVEL", help="A map to take a level's art from. It can be repeated."
    ),
]
Force = Annotated[
    bool, typer.Option("--force", help="Replace a file that chase could not make again.")
]
