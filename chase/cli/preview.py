"""`chase preview`: a still picture of a level, with no display."""

import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chase.cli.outputs import PNG, OutputFile
from chase.cli.parameters import Force, LevelsName
from chase.errors import ChaseError
from chase.terminal import progress_bar

if TYPE_CHECKING:
    from PIL import Image

    from chase.packs.category import Category


def preview(
    level: LevelsName,
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The picture to write.", metavar="PNG")
    ],
    plain: Annotated[bool, typer.Option("--plain", help="Only what Tiled shows.")] = False,
    scale: Annotated[float, typer.Option(metavar="FACTOR", help="0.5 is half size.")] = 1.0,
    force: Force = False,
) -> None:
    """Draw a level as a PNG, or a whole pack on one sheet."""
    from chase.level.load import load_level
    from chase.packs.catalogue import find_level
    from chase.packs.category import find_maps
    from chase.render.plain.picture import draw_map, shown_box
    from chase.render.plain.raster import MAX_PIXELS, fitting_scale
    from chase.render.stills import picture_of
    from chase.tiled.read import read_map

    if not 0.001 <= scale <= 16:
        raise ChaseError(f"--scale is {scale:g}. Give a number from 0.001 to 16.")
    file = OutputFile(output, PNG, force)
    if (found := find_maps(level)).title:
        _preview_pack(found, file, plain, scale)
        return
    path = find_level(level)
    loaded = None if plain else load_level(path)
    tiled = (loaded and loaded.look.map) or read_map(path)
    file.check(tiled.files)
    try:
        image, note = picture_of(loaded, scale) if loaded else (draw_map(tiled, scale), "")
    except ChaseError as error:
        raise ChaseError(f"{path}: {error}") from None
    _write(file, image)

    if note:
        print(f"chase: {note}", file=sys.stderr)
    for each in tiled.references:
        if each.kind == "image" and not each.found:
            print(f"chase: {each.by}: the image {each.written!r} {each.fault}.", file=sys.stderr)
    if (drawn := fitting_scale(tiled.bounds if loaded else shown_box(tiled), scale)) < scale:
        limit = f"the limit of {MAX_PIXELS:,} pixels"
        print(f"chase: drawn at scale {drawn:.3g}, to stay within {limit}.", file=sys.stderr)


def _preview_pack(found: "Category", file: OutputFile, plain: bool, scale: float) -> None:
    from chase.level.load import load_info, load_level
    from chase.render.contact_sheet import contact_sheet
    from chase.render.plain.picture import draw_map
    from chase.render.stills import picture_of
    from chase.tiled.read import read_map

    notes = set()

    def draw(place: int, size: tuple[int, int]) -> "Image.Image":
        loaded = None if plain else load_level(found.levels[place].path)
        tiled = (loaded and loaded.look.map) or read_map(found.levels[place].path)
        file.check(tiled.files)
        left, top, right, bottom = tiled.bounds
        fit = min(size[0] / (right - left), size[1] / (bottom - top))
        image, note = picture_of(loaded, fit) if loaded else (draw_map(tiled, fit), "")
        notes.add(note)
        bar.advance(task)
        return image

    with progress_bar() as bar:
        task = bar.add_task("Drawing", total=len(found.levels))
        names = [f"{one.place}  ·  {load_info(one.path).title}" for one in found.levels]
        _write(file, contact_sheet(names, draw, scale))
    for note in notes - {""}:
        print(f"chase: {note}", file=sys.stderr)


def _write(file: OutputFile, image: "Image.Image") -> None:
    image.save(png := io.BytesIO(), "PNG", compress_level=3)
    file.write(png.getvalue())
