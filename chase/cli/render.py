"""`chase render`: draw a replay as a GIF."""

import math
import mmap
import tempfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chase.cli.outputs import GIF, OutputFile
from chase.cli.parameters import Force, Maps, ReplayFile
from chase.errors import ChaseError
from chase.terminal import printable, progress_bar

if TYPE_CHECKING:
    from chase.replay.replay import Replay


def render(
    replay: ReplayFile,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="GIF", readable=False, help="The file to write."),
    ],
    width: Annotated[
        int, typer.Option(metavar="PIXELS", min=160, max=3840, help="The picture is 16:9.")
    ] = 800,
    fps: Annotated[int, typer.Option(metavar="N", min=1, max=50, help="Frames a second.")] = 25,
    start: Annotated[
        float, typer.Option("--from", metavar="SECONDS", min=0, help="Where to start.")
    ] = 0,
    end: Annotated[
        float | None, typer.Option("--to", metavar="SECONDS", help="Where to stop; unset: the end.")
    ] = None,
    caption: Annotated[bool, typer.Option(help="Show the title, clock and goal.")] = True,
    maps: Maps = None,
    force: Force = False,
) -> None:
    """Draw a replay as an animated GIF. It needs no display."""
    from chase.profile.own_maps import own_maps
    from chase.profile.settings import SettingsFile
    from chase.render.offscreen import open_renderer
    from chase.replay.art import MapFinder, named_maps
    from chase.replay.storage import read_replay

    played = read_replay(replay)
    end = math.inf if end is None else end
    _check_range(replay, played, start, end)
    own = partial(own_maps, SettingsFile().settings)
    finder = MapFinder(replay, named_maps(maps or [], played), own)
    file = OutputFile(output, GIF, force)
    file.check([replay, *(each for one in played.levels for each in finder.find(one).look.files)])
    renderer = open_renderer()
    from chase.render.filming import Film, Shot

    if plain := [one.id for one in played.levels if not finder.find(one).look.map]:
        names = printable(", ".join(plain))
        typer.echo(f"chase: {names}: drawn as plain geometry. --map gives the art.", err=True)
    shot, bar = Shot(width, fps, start, end, caption), progress_bar()
    try:
        # It is spooled, so memory stays flat and an earlier file survives a failure.
        with bar, tempfile.TemporaryFile() as spool:
            task = bar.add_task("Drawing", total=1)
            film = Film(renderer, played, finder)
            film.write_gif(spool, shot, lambda done: bar.update(task, completed=done))
            spool.flush()
            size = spool.tell()
            file.write(memoryview(mmap.mmap(spool.fileno(), 0, access=mmap.ACCESS_READ)))
    except OSError as error:
        raise ChaseError(
            f"{tempfile.gettempdir()}: the draft cannot be written: {error.strerror}.\n"
            "Free some space, or draw less with --to, --width or --fps."
        ) from None
    typer.echo(f"{output}: {len(shot.moments(played))} frames, {size / 1e6:.1f} MB", err=True)


def _check_range(path: Path, replay: "Replay", start: float, end: float) -> None:
    from chase.level.units import TICK_RATE
    from chase.replay.clock import format_time

    if not start <= replay.ticks / TICK_RATE:
        length = format_time(replay.ticks)
        raise ChaseError(f"{path}: --from {start:g} is past its end, which is at {length}.")
    if not end > start:
        raise ChaseError(f"--to {end:g} must be later than --from {start:g}.")
