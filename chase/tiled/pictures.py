"""The pixels of a map's images."""

import io
import warnings
from pathlib import Path

import numpy as np
from PIL import Image

from chase.tiled.errors import MapError, Place
from chase.tiled.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE
from chase.tiled.model import Picture

# Named, because Pillow hands some other formats to outside programs.
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM", "ICO", "TGA")
# What Pillow's decoders raise for a damaged file.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError)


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
