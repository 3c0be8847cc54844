"""`chase watch`"""

from pathlib import Path
from typing import Annotated

import typer


def watch(
    replay: Annotated[Path, typer.Argument(metavar="REPLAY", readable=False)],
    maps: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="LEVEL", help="A map of your own to take the art from."),
    ] = None,
) -> None:
    """Watch a replay, with pause, seek, speed and its inputs."""
    from chase.cli.render import art_for
    from chase.runs.storage import read_replay
    from chase.ui.viewer.start import open_viewer

    played = read_replay(replay)
    open_viewer(played, replay, list(art_for(maps or [], played).values()))
