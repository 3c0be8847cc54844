"""`chase render`: draw a replay as a GIF or a video."""

import math
import mmap
import tempfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chase.cli import outputs
from chase.cli.outputs import OutputFile
from chase.cli.parameters import Force, Maps, ReplayFile
from chase.errors import ChaseError
from chase.film.shot import GET_VIDEO, GIF, MP4, FilmFormat, Shot, has_video
from chase.terminal import printable, progress_bar

if TYPE_CHECKING:
    from chase.replay.replay import Replay


def render(
    replay: ReplayFile,
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="GIF|MP4", readable=False, help="The file to write."
        ),
    ],
    width: Annotated[
        int | None,
        typer.Option(
            metavar="PIXELS", min=160, max=3840, help="It is 16:9. Unset: 800, or 1280 for video."
        ),
    ] = None,
    fps: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Frames a second. Unset: 25, or 60 for video."),
    ] = None,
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
    """Draw a replay as a GIF, or an MP4 with sound. It needs no display."""
    from chase.profile.own_maps import own_maps
    from chase.profile.settings import SettingsFile
    from chase.render.offscreen import open_renderer
    from chase.replay.art import MapFinder, named_maps
    from chase.replay.storage import read_replay

    kind, end = _format_of(output), math.inf if end is None else end
    if fps and fps > kind.most_fps:
        raise typer.BadParameter(f"the most is {kind.most_fps}.", param_hint="--fps")
    shot = Shot(width or kind.width, fps or kind.fps, start, end, caption, kind)
    played = read_replay(replay)
    _check_range(replay, played, start, end)
    own = partial(own_maps, SettingsFile().settings)
    finder = MapFinder(replay, named_maps(maps or [], played), own)
    file = OutputFile(output, outputs.MP4 if kind == MP4 else outputs.GIF, force)
    file.check([replay, *(each for one in played.levels for each in finder.find(one).look.files)])
    renderer = open_renderer()
    from chase.film.film import Film

    if plain := [one.id for one in played.levels if not finder.find(one).look.map]:
        names = printable(", ".join(plain))
        typer.echo(f"chase: {names}: drawn as plain geometry. --map gives the art.", err=True)
    try:
        # It is drafted on disk, so memory stays flat and an earlier file survives a failure.
        with progress_bar() as bar, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
            task, draft = bar.add_task("Drawing", total=1), Path(name, "draft")
            film = Film(renderer, played, finder)
            film.write(draft, shot, lambda done: bar.update(task, completed=done))
            size = draft.stat().st_size
            with draft.open("rb") as drafted:
                file.write(memoryview(mmap.mmap(drafted.fileno(), 0, access=mmap.ACCESS_READ)))
    except OSError as error:
        raise ChaseError(
            f"{tempfile.gettempdir()}: the draft cannot be written: {error.strerror}.\n"
            "Free some space, or draw less with --to, --width or --fps."
        ) from None
    typer.echo(f"{output}: {len(shot.moments(played.ticks))} frames, {size / 1e6:.1f} MB", err=True)


def _format_of(output: Path) -> FilmFormat:
    """A name with no ending, such as a pipe's, is a GIF."""
    kind = {"": GIF, GIF.suffix: GIF, MP4.suffix: MP4}.get(output.suffix.lower())
    if not kind:
        raise ChaseError(f"{output}: choose another name, which ends in .gif or .mp4.")
    if kind == MP4 and not has_video():
        raise ChaseError(f"{output}: cannot be made. {GET_VIDEO}")
    return kind


def _check_range(path: Path, replay: "Replay", start: float, end: float) -> None:
    from chase.level.units import TICK_RATE
    from chase.replay.clock import format_time

    if not start <= replay.ticks / TICK_RATE:
        length = format_time(replay.ticks)
        raise ChaseError(f"{path}: --from {start:g} is past its end, which is at {length}.")
    if not end > start:
        raise ChaseError(f"--to {end:g} must be later than --from {start:g}.")
