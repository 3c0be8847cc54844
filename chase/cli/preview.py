"""`chase preview`: a still picture of a level, with no display."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from chase.cli.outputs import PNG, OutputFile
from chase.cli.parameters import Force, LevelName
from chase.errors import ChaseError


def preview(
    level: LevelName,
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The picture to write.", metavar="PNG")
    ],
    plain: Annotated[bool, typer.Option("--plain", help="Only what Tiled shows.")] = False,
    scale: Annotated[float, typer.Option(metavar="FACTOR", help="0.5 is half size.")] = 1.0,
    force: Force = False,
) -> None:
    """Draw a level as a PNG."""
    from chase.level.load import load_level
    from chase.packs.catalogue import find_level
    from chase.render.plain.picture import draw_map, shown_box
    from chase.render.plain.raster import MAX_PIXELS, fitting_scale
    from chase.render.stills import picture_of
    from chase.tiled.read import read_map

    if not 0.001 <= scale <= 16:
        raise ChaseError(f"--scale is {scale:g}. Give a number from 0.001 to 16.")
    path = find_level(level)
    loaded = None if plain else load_level(path)
    tiled = (loaded and loaded.look.map) or read_map(path)
    file = OutputFile(output, PNG, force)
    file.check(tiled.files)
    try:
        image, note = picture_of(loaded, scale) if loaded else (draw_map(tiled, scale), "")
    except ChaseError as error:
        raise ChaseError(f"{path}: {error}") from None
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=3)
    file.write(png.getvalue())

    if note:
        print(f"chase: {note}", file=sys.stderr)
    for each in tiled.references:
        if each.kind == "image" and not each.found:
            print(f"chase: {each.by}: the image {each.written!r} {each.fault}.", file=sys.stderr)
    if (drawn := fitting_scale(tiled.bounds if loaded else shown_box(tiled), scale)) < scale:
        limit = f"the limit of {MAX_PIXELS:,} pixels"
        print(f"chase: drawn at scale {drawn:.3g}, to stay within {limit}.", file=sys.stderr)
