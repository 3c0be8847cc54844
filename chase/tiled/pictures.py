"""The pixels of a map's images."""

import io
import struct
import warnings
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import IcoImagePlugin, Image

from chase.tiled.errors import MapError, Place
from chase.tiled.limits import MAX_ICON_SIDE, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE, Budget
from chase.tiled.model import Picture, Rect

# Named, because Pillow hands some other formats to outside programs.
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM", "ICO", "TGA")
EXPORT = "Export it as a PNG, and choose that in Tiled."
# What Pillow's decoders raise for a damaged file.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError)


class PixelCount:
    """Of the images that a map shows. One counts for more if its tiles overlap or overhang it."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._parts: set[tuple[Picture, Rect]] = set()
        self._uncut: dict[Picture, int] = {}  # paid for, and in no part yet

    def add(self, picture: Picture | None, part: Rect, place: Place) -> None:
        if picture is None or picture.missing or (picture, part) in self._parts:
            return
        self._parts.add((picture, part))
        if picture not in self._uncut:
            self._uncut[picture] = picture.width * picture.height
            self._budget.spend(self._uncut[picture], "pixels of images", place)
        left = self._uncut[picture] - part[2] * part[3]
        self._uncut[picture] = max(left, 0)
        self._budget.spend(max(-left, 0), "pixels of images", place)


def why_unreadable(path: Path) -> str:
    """For a file that `measure` cannot."""
    if path.suffix.lower() in (".svg", ".svgz"):
        return "is an SVG, which the game does not read"
    return "is not an image that can be read"


def measure(path: Path, data: bytes | None = None) -> tuple[int, int] | None:
    """An image's size, from its header alone. None if it is no image that can be read."""
    try:
        with _open(path, data) as image:
            return image.width, image.height
    except DAMAGE:
        return None


def open_picture(picture: Picture | None) -> Image.Image | None:
    """Its pixels as RGBA, with its transparent colour cleared. None if they cannot be read."""
    if picture is None or picture.missing:
        return None
    try:
        with _open(picture.path, picture.data) as stored:
            # Converting 16-bit grey would clip it to white.
            deep = stored.mode.startswith("I;16")
            image = Image.fromarray((np.asarray(stored) >> 8).astype(np.uint8)) if deep else stored
            image = image.convert("RGBA")
    except DAMAGE:
        return None
    if picture.trans:
        pixels = np.array(image)
        pixels[(pixels == picture.trans.rgba).all(axis=2)] = 0
        image = Image.fromarray(pixels)
    return image


def _open(path: Path, data: bytes | None) -> Image.Image:
    too_big = MapError(
        Place(path),
        f"the image is past the limit of {MAX_IMAGE_SIDE:,} px a side "
        f"and {MAX_IMAGE_PIXELS:,} px in all",
        "Scale it down, or split it.",
    )
    _refuse_large_icon(path, data)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            image = Image.open(path if data is None else io.BytesIO(data), formats=FORMATS)
        except Image.DecompressionBombError:
            raise too_big from None
    if max(image.size) > MAX_IMAGE_SIDE or image.width * image.height > MAX_IMAGE_PIXELS:
        image.close()
        raise too_big
    return image


def _refuse_large_icon(path: Path, data: bytes | None) -> None:
    """Pillow decodes an ICO as it opens it, and the PNG inside may be of any size."""
    file = path.open("rb") if data is None else io.BytesIO(data)
    with file, suppress(SyntaxError, IndexError, struct.error):  # it is no icon
        file.seek(IcoImagePlugin.IcoFile(file).entry[0].offset + 12)
        chunk, *size = struct.unpack(">4s2I", file.read(12))
        if chunk == b"IHDR" and max(size) > MAX_ICON_SIDE:
            raise MapError(Place(path), f"the icon is past the limit of {MAX_ICON_SIDE} px", EXPORT)
