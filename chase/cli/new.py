"""`chase new`: a playable map to start from."""

import os
import shlex
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from chase.cli.parameters import Force
from chase.errors import ChaseError
from chase.level.themes import DEFAULT_THEME, THEME_NAMES


def new(
    name: Annotated[str, typer.Argument(metavar="MAP", help="The map to make: .tmx or .tmj.")],
    theme: Annotated[
        str, typer.Option(metavar="NAME", help=f"One of {', '.join(THEME_NAMES)}.")
    ] = DEFAULT_THEME,
    force: Force = False,
) -> None:
    """Make a playable starter map. Its tileset and Tiled project go beside it."""
    from chase.level.editor.starter import create, folder_named

    if (chosen := theme.strip().lower()) not in THEME_NAMES:
        raise ChaseError(f"there is no theme {theme!r}.\nPick one of {', '.join(THEME_NAMES)}.")
    if name.endswith(("/", os.sep)):  # a Path forgets this
        raise folder_named(Path(name))
    made = create(Path(name), chosen, force=force)
    typed = (subprocess.list2cmdline if os.name == "nt" else shlex.join)([str(made.map)])
    print(f"Made {made.map}, with a tileset, templates and a Tiled project beside it.")
    for kept in made.differing:
        print(f"Kept {kept} as it was. To get the game's own, move it away and make another map.")
    print(f"  chase edit {typed}    opens it in Tiled, where F5 plays it")
    print(f"  chase play {typed}    plays it, and reloads it when you save")
