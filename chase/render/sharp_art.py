"""NAME@3x.png stands in for NAME.png on a large window, unless NAME.png has been repainted."""

import filecmp
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath
from typing import TypeVar

from PIL import Image, ImageChops

from chase.errors import ChaseError
from chase.resources import ASSETS
from chase.tiled.model import Picture
from chase.tiled.pictures import measure, open_picture

AnyPath = TypeVar("AnyPath", bound=PurePath)
SHARP = 3
ALIKE = 16  # levels of a colour; reducing a picture to a palette moves them by up to 10


def sharp_version(picture: Picture) -> Picture | None:
    sharp = replace(picture, path=sharp_path(picture.path))
    with suppress(ChaseError, OSError):  # past the size limit, say: the plain picture will do
        fits = measure(sharp.path) == (picture.width * SHARP, picture.height * SHARP)
        if picture.data is None and fits and _is_current(sharp, picture):
            return sharp
    return None


def sharp_path(path: AnyPath) -> AnyPath:
    return path.with_stem(f"{path.stem}@{SHARP}x")


def _is_current(sharp: Picture, plain: Picture) -> bool:
    # The game's own art is known by its bytes, since copying a folder changes the dates.
    for stock in (ASSETS / "tilesets").glob(f"*@{SHARP}x.png"):
        if filecmp.cmp(sharp.path, stock, shallow=False):
            original = stock.with_stem(stock.stem.rpartition("@")[0])
            return plain.path.read_bytes() == original.read_bytes()
    if sharp.path.stat().st_mtime_ns >= plain.path.stat().st_mtime_ns:
        return True
    return _alike(open_picture(sharp), open_picture(plain))


def _alike(sharp: Image.Image | None, plain: Image.Image | None) -> bool:
    if not (sharp and plain):
        return False
    change = ImageChops.difference(sharp.convert("RGBa").reduce(SHARP), plain.convert("RGBa"))
    return max(change.tobytes()) <= ALIKE
