"""`chase new` and `chase edit`: make a map, and open one in Tiled."""

import os
import shlex
import subprocess
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chase.cli.parameters import Force, LevelName
from chase.errors import ChaseError
from chase.level.themes import DEFAULT_THEME, THEME_NAMES

if TYPE_CHECKING:
    from chase.level.editor.starter import Made
    from chase.packs.pack import PackLevel


def new(
    name: Annotated[
        str,
        typer.Argument(metavar="MAP", help="The map to make, .tmx or .tmj; or a pack's folder."),
    ],
    theme: Annotated[
        str, typer.Option(metavar="NAME", help=f"One of {', '.join(THEME_NAMES)}.")
    ] = DEFAULT_THEME,
    pack: Annotated[
        bool, typer.Option("--pack", help="Start a pack: a pack.toml that lists the folder's maps.")
    ] = False,
    force: Force = False,
) -> None:
    """Make a playable starter map, or a pack. Its tileset and Tiled project go beside it."""
    from chase.level.editor.starter import create, folder_named
    from chase.packs.catalogue import level_at
    from chase.packs.manifest import MANIFEST

    if (chosen := theme.strip().lower()) not in THEME_NAMES:
        raise ChaseError(f"there is no theme {theme!r}.\nPick one of {', '.join(THEME_NAMES)}.")
    if pack:
        _new_pack(Path(name), chosen, force)
        return
    if name.endswith(("/", os.sep)):  # a Path forgets this
        raise folder_named(Path(name))
    made = create(Path(name), chosen, force=force)
    _announce(made)
    if (manifest := made.map.with_name(MANIFEST)).is_file() and not level_at(made.map).pack:
        print(f'To make it part of the pack, add "{made.map.name}" to the levels in {manifest}.')


def _new_pack(path: Path, theme: str, force: bool) -> None:
    """A folder that has maps already gets only the manifest."""
    from chase.files import write_output
    from chase.level.editor.starter import JSON_SUFFIXES, create
    from chase.packs.catalogue import exists
    from chase.packs.manifest import MANIFEST
    from chase.packs.pack import maps_if_any
    from chase.packs.starter import starter_manifest

    is_map = path.suffix.lower() in (".tmx", *JSON_SUFFIXES)
    folder = path.parent if is_map else path
    if exists(manifest := folder / MANIFEST):
        raise ChaseError(
            f"{manifest} exists already, and is left as it is.\nLeave out --pack to add a map."
        )
    if is_map or not maps_if_any(folder):
        _announce(create(path if is_map else folder / "first.tmx", theme, force=force))
    write_output(manifest, starter_manifest(folder, theme).encode())
    print(f"Made {manifest}. Give the pack its title and author there, and list its levels.")
    print(f"  chase pack {_typed(folder)} -o FILE.chasepack    makes one file to send")


def _announce(made: "Made") -> None:
    print(f"Made {made.map}, with a tileset, templates and a Tiled project beside it.")
    for kept in made.differing:
        print(f"Kept {kept} as it was. To get the game's own, move it away and make another map.")
    print(f"  chase edit {_typed(made.map)}    opens it in Tiled, where F5 plays it")
    print(f"  chase play {_typed(made.map)}    plays it, and reloads it when you save")


def _typed(path: Path) -> str:
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([str(path)])


def edit(
    name: LevelName,
    force: Annotated[
        bool, typer.Option("--force", help="Replace your copy of a level with a fresh one.")
    ] = False,
) -> None:
    """Open a map in Tiled, with its project. A shipped or installed level is copied first."""
    from chase.level.editor.launch import find_tiled, open_in_tiled
    from chase.packs.catalogue import find_level, level_at
    from chase.resources import LEVELS

    path = find_level(name)
    if not path.is_file():
        raise ChaseError(f"{path} is not a file.\nName a map, or make one with `chase new`.")
    find_tiled()  # with no Tiled, no copy is left behind
    if path.resolve().is_relative_to(LEVELS):
        path = _own_copy(path.resolve(), force)
    elif not (entry := level_at(path)).own:
        path = _copy_of_installed(entry, force)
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


def _copy_of_installed(level: "PackLevel", force: bool) -> Path:
    from chase.profile.own_maps import levels_folder
    from chase.publish.copy import copy_packed

    assert level.pack and level.pack.folder
    folder = levels_folder() / f"{level.pack.id} {level.path.stem}".rstrip(". ")
    path = folder / level.path.relative_to(level.pack.folder)
    if path.is_file() and not force:
        print(f"This is your earlier copy of {level.id}. --force starts it afresh.")
    else:
        copy_packed(level.path, level.pack.folder, folder)
        print(f"Copied {level.id} to Your maps. The pack's own stays as it is.")
    return path
