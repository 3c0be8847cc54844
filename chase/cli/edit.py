"""`chase edit`: opens a map in Tiled."""

from chase.cli.parameters import LevelName
from chase.errors import ChaseError


def edit(name: LevelName) -> None:
    """Open a map in Tiled, with its project. F5 there plays it."""
    from chase.level.campaign import find_level
    from chase.level.kit.editor import open_in_tiled
    from chase.resources import LEVELS

    path = find_level(name)
    if not path.is_file():
        raise ChaseError(f"{path} is not a file.\nName a map, or make one with `chase new`.")
    if open_in_tiled(path):
        print(f"Opened {path} in Tiled. F5 plays it, and F6 checks it.")
    else:
        print(f"Opened {path} in Tiled, without the game's classes or F5: it has no project.")
        print("Run `chase new` for any map in its folder to add one.")
    if path.resolve().is_relative_to(LEVELS):
        print("This is the game's own file: a change that you save becomes part of your game.")
