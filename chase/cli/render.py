"""`chase render`"""

import math
import mmap
import os
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from chase.errors import ChaseError

if TYPE_CHECKING:
    from chase.level.level import Level
    from chase.runs.replay import Replay


def render(
    replay: Annotated[Path, typer.Argument(metavar="REPLAY", readable=False)],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="GIF", readable=False)],
    width: Annotated[int, typer.Option(min=160, max=3840, help="In pixels; it is 16:9.")] = 800,
    fps: Annotated[int, typer.Option(min=1, max=50, help="Frames a second.")] = 25,
    start: Annotated[float, typer.Option("--from", min=0, help="Seconds into the replay.")] = 0,
    end: Annotated[float | None, typer.Option("--to", help="Seconds; the end if unset.")] = None,
    caption: Annotated[bool, typer.Option(help="Show the title, clock and goal.")] = True,
    maps: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="LEVEL", help="A map of your own to take the art from."),
    ] = None,
) -> None:
    """Draw a replay as an animated GIF. It needs no display."""
    from rich.console import Console
    from rich.progress import Progress

    from chase.files import write_output
    from chase.runs.storage import read_replay
    from chase.ui.offscreen import open_renderer

    played = read_replay(replay)
    end = math.inf if end is None else end
    _check_range(replay, played, start, end)
    _check_output(output, replay)
    art = art_for(maps or [], played)
    renderer = open_renderer()
    from chase.ui.filming import Shot, Studio

    shot, console = Shot(width, fps, start, end, caption), Console(stderr=True)
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    try:
        # It is spooled, so memory stays flat and an earlier file survives a failure.
        with bar, tempfile.TemporaryFile() as spool:
            task = bar.add_task("Drawing", total=1)
            studio = Studio(renderer, played, art)
            studio.write_gif(spool, shot, lambda done: bar.update(task, completed=done))
            spool.flush()
            with mmap.mmap(spool.fileno(), 0, access=mmap.ACCESS_READ) as data:
                write_output(output, cast(bytes, data))
                size = len(data)
    except OSError as error:
        raise ChaseError(
            f"{tempfile.gettempdir()}: the draft cannot be written: {error.strerror}.\n"
            "Free some space, or draw less with --to, --width or --fps."
        ) from None
    typer.echo(f"{output}: {len(shot.moments(played))} frames, {size / 1e6:.1f} MB", err=True)


def _check_range(path: Path, replay: "Replay", start: float, end: float) -> None:
    from chase.level.units import TICK_RATE
    from chase.runs.clock import format_time

    if not start <= replay.ticks / TICK_RATE:
        length = format_time(replay.ticks)
        raise ChaseError(f"{path}: --from {start:g} is past its end, which is at {length}.")
    if not end > start:
        raise ChaseError(f"--to {end:g} must be later than --from {start:g}.")


def _check_output(output: Path, replay: Path) -> None:
    """Before the drawing, which can take minutes."""
    if output.suffix.lower() not in (".gif", ""):
        raise ChaseError(f"{output}: the animation is a GIF. Give it a name that ends in .gif.")
    try:
        nearest = next(path for path in (output, *output.absolute().parents) if path.exists())
        usable = nearest.is_dir() == (nearest != output) and os.access(nearest, os.W_OK)
        usable = usable and not nearest.samefile(replay)
    except OSError:
        usable = False
    if not usable:
        raise ChaseError(
            f"{output}: cannot be written.\nChoose a new file in a folder that you can write to."
        )


def art_for(names: list[str], replay: "Replay") -> dict[str, "Level"]:
    from chase.level.campaign import find_level
    from chase.level.load import load_level
    from chase.level.rules import fingerprint

    levels = {}
    for name in names:
        level = load_level(find_level(name))
        if (key := fingerprint(level.rules)) not in {stage.key for stage in replay.stages}:
            raise ChaseError(
                f"{name}: it does not play as any level of the replay does.\n"
                "Give the map as it was when the replay was recorded, or leave --map out."
            )
        levels[key] = level
    return levels
