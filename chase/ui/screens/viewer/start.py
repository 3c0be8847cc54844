"""Opens the window on a replay."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from chase.level.level import Level
from chase.replay.replay import Replay
from chase.ui.start import run

if TYPE_CHECKING:
    from chase.ui.screen import Screen
    from chase.ui.window import GameWindow


def open_viewer(replay: Replay, path: Path, levels: Sequence[Level]) -> None:
    def watching(game: "GameWindow") -> "Screen":
        from chase.ui.screens.viewer.view import ViewerView

        return ViewerView(game, replay, path.absolute(), levels=levels)

    run(watching)
