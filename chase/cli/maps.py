"""`chase new` and `chase edit`: make a map, and open one in Tiled."""

import os
import shlex
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from chase.cli.parameters import Force, LevelName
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


def edit(
    name: LevelName,
    force: Annotated[
        bool, typer.Option("--force", help="Replace your copy of a shipped level with a fresh one.")
    ] = False,
) -> None:
    """Open a map in Tiled, with its project. A shipped level is copied first."""
    from chase.level.editor.launch import find_tiled, open_in_tiled
    from chase.packs.catalogue import find_level
    from chase.resources import LEVELS

    path = find_level(name)
    if not path.is_file():
        raise ChaseError(f"{path} is not a file.\nName a map, or make one with `chase new`.")
    find_tiled()  # with no Tiled, no copy is left behind
    if path.resolve().is_relative_to(LEVELS):
        path = _own_copy(path.resolve(), force)
    if open_in_tiled(path):
        print(f"Opened {path} in Tiled. F5 plays it, and F6 checks it.")
    else:
        print(f"Opened {path} in Tiled, without the game's classes or F5: it has no project.")
        print("Run `chase new` for any map in its folder to add one.")


def _own_copy(shipped: Path, force: bool) -> Path:
    """It has a folder to itself, so that no other map's repainted tileset changes it."""
    from chase.level.editor.starter import copy_shipped
    from chase.profile.own_maps import levels_folder

    path = levels_folder() / shipped.stem / shipped.name
    if path.is_file() and not force:
        print(f"This is your earlier copy of {shipped.stem}. --force starts it afresh.")
    else:
        copy_shipped(shipped, path, force=force)
        print(f"Copied {shipped.stem} to Your maps. The game's own stays as it is.")
    return path
