"""What becomes of a replay that is dropped on the window."""

from pathlib import Path
from typing import TYPE_CHECKING

from chase.errors import ChaseError
from chase.replay.storage import SUFFIX, is_replay, read_replay
from chase.ui.screens.viewer.view import ViewerView

if TYPE_CHECKING:
    from chase.ui.window import GameWindow


def take_replay(game: "GameWindow", paths: list[Path]) -> bool:
    """On a level of its own it is a ghost; anywhere else it is watched. False if there is none."""
    path = next((one for one in paths if is_replay(one) or one.suffix.lower() == SUFFIX), None)
    if not path:
        return False
    try:
        replay = read_replay(path)
    except ChaseError as error:
        game.notify(str(error).replace(str(path), path.name))
        return True
    screen = game.showing
    if {one.level.key for one in replay.tries} & {one.key for one in screen.levels_in_play}:
        use_as_ghost(game, path)
    else:
        parent = screen.parent if isinstance(screen, ViewerView) else screen
        game.show_view(ViewerView(game, replay, path, parent))
    return True


def use_as_ghost(game: "GameWindow", path: Path) -> None:
    game.settings.ghost, game.settings.ghost_file = "file", str(path.absolute())
    game.notify(f"{path.name} is now the ghost.")
