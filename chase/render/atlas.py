"""A map's pictures at the sharpness that the screen needs, packed into as few textures as fit."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping

import numpy as np
from arcade import ArcadeContext
from PIL import Image

from chase.render.packing import ShelfPacker
from chase.render.plain.layers import missing_marker
from chase.render.sharp_art import SHARP, sharp_version
from chase.tiled.model import Picture, Rect
from chase.tiled.pictures import open_picture

PAGE = 4096
MOST_SHARP = 2 * PAGE**2  # px of sharper versions in all; past it, the plain ones are drawn
DENSITIES = (0.125, 0.25, 0.5, 1, 2, SHARP)

Cutting = tuple[Picture | None, Rect]
Place = tuple[int, int, int, int, int]  # a page, then left, top, right and bottom there


def cut(cuttings: Iterable[Cutting], scale: float) -> dict[Hashable, Image.Image]:
    """Each part of a picture, premultiplied, and scaled alone so that no neighbour bleeds in."""
    density = next((each for each in DENSITIES if each >= scale), SHARP)
    parts: defaultdict[Picture | None, list[Rect]] = defaultdict(list)
    for picture, rect in cuttings:
        parts[picture].append(rect)
    images: dict[Hashable, Image.Image] = {}
    spare = MOST_SHARP
    for picture, rects in parts.items():  # one at a time, as each may be large
        sharp = sharp_version(picture) if picture and density > 1 else None
        if sharp and (spare := spare - sum(w * h for *_, w, h in rects) * SHARP**2) < 0:
            sharp = None
        sheet, times = open_picture(sharp or picture), SHARP if sharp else 1
        sheet = sheet and sheet.convert("RGBa")
        for rect in rects:
            images[picture, rect] = _part(sheet, rect, times, density)
    return images


def _part(sheet: Image.Image | None, rect: Rect, times: int, density: float) -> Image.Image:
    x, y, width, height = rect
    if not (sheet and width and height):
        return missing_marker().convert("RGBa")
    box = x * times, y * times, (x + width) * times, (y + height) * times
    image = sheet if box == (0, 0, *sheet.size) else sheet.crop(box)
    if density < times:
        size = max(1, round(width * density)), max(1, round(height * density))
        image = image.resize(size, Image.Resampling.HAMMING)
    return image


class Atlas:
    def __init__(self, ctx: ArcadeContext, images: Mapping[Hashable, Image.Image]) -> None:
        self.places: dict[Hashable, Place] = {}
        most = ctx.info.MAX_TEXTURE_SIZE
        pages: list[tuple[ShelfPacker, list[tuple[Image.Image, int, int]]]] = []
        for key, image in sorted(images.items(), key=lambda item: -item[1].height):
            if max(image.size) > most:
                image = image.resize((min(most, image.width), min(most, image.height)))
            while not (corner := pages[-1][0].place(*image.size) if pages else None):
                pages.append((ShelfPacker(max(PAGE, *image.size)), []))
            x, y = corner
            pages[-1][1].append((image, x, y))
            self.places[key] = len(pages) - 1, x, y, x + image.width, y + image.height
        self.pages = []
        for packer, placed in pages:
            pixels = np.zeros((*packer.size[::-1], 4), np.uint8)
            for image, x, y in placed:
                pixels[y : y + image.height, x : x + image.width] = np.asarray(image)
            self.pages.append(ctx.texture(packer.size, data=pixels.data.cast("B")))

    def release(self) -> None:
        for page in self.pages:
            page.delete()
        self.pages = []
