"""Writes a GIF one frame at a time, so that memory does not grow with its length."""

from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

COLORS = 255
UNCHANGED = 255  # the one index left over is transparent, and lets the last frame show through
Packed = NDArray[np.uint32]


def _packed(picture: Image.Image) -> Packed:
    """Each pixel as one number, red lowest."""
    pixels: Packed = np.frombuffer(picture.convert("RGBX").tobytes(), "<u4") & np.uint32(0xFFFFFF)
    return pixels.reshape(picture.height, picture.width)


def _unpacked(colors: Packed) -> NDArray[np.uint8]:
    return colors.astype("<u4").view(np.uint8).reshape(-1, 4)[:, :3]


class Survey:
    """Counts the colours of some frames, to choose a palette for all of them."""

    def __init__(self) -> None:
        self._colors: Packed = np.empty(0, np.uint32)
        self._counts: NDArray[np.float64] = np.empty(0)

    def add(self, picture: Image.Image) -> None:
        colors, counts = np.unique(_packed(picture), return_counts=True)
        self._colors, places = np.unique(np.append(self._colors, colors), return_inverse=True)
        self._counts = np.bincount(places, np.append(self._counts, counts)).astype(float)

    def palette(self) -> "Palette":
        # The root keeps a small bright craft from being outvoted by a screenful of backdrop.
        weights = self._counts**0.75
        drawn = np.random.default_rng(0).choice(self._colors, 60_000, p=weights / weights.sum())
        sample = Image.fromarray(np.ascontiguousarray(_unpacked(drawn)).reshape(200, 300, 3))
        colors = sample.quantize(COLORS, Image.Quantize.MAXCOVERAGE, kmeans=1).getpalette()
        return Palette(np.array(colors, np.uint8).reshape(-1, 3)[:COLORS])


class Palette:
    """Finds each colour's nearest entry exactly. Pillow's quicker way puts bands in dark skies."""

    def __init__(self, colors: NDArray[np.uint8]) -> None:
        self.table = colors.tobytes().ljust(768, b"\0")
        self._colors = colors.astype(np.float32)
        self._nearest: NDArray[np.uint8] = np.full(1 << 24, UNCHANGED, np.uint8)

    def indices(self, picture: Image.Image) -> NDArray[np.uint8]:
        pixels = _packed(picture)
        new = np.unique(pixels[self._nearest[pixels] == UNCHANGED])
        for start in range(0, len(new), 8192):
            some = new[start : start + 8192]
            likeness = 2 * _unpacked(some).astype(np.float32) @ self._colors.T
            self._nearest[some] = (likeness - (self._colors**2).sum(axis=1)).argmax(axis=1)
        return self._nearest[pixels]


class GifWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._last: tuple[Palette, NDArray[np.uint8]] | None = None
        self._seconds = 0.0

    def add(self, picture: Image.Image, palette: Palette, seconds: float) -> None:
        indices = shown = palette.indices(picture)
        left = top = 0
        if self._last is None:
            header, _ = GifImagePlugin.getheader(_image(indices, palette), info={"loop": 0})
            self._file.writelines(header)
        elif self._last[0] is palette:
            changed = indices != self._last[1]
            left, top, right, bottom = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
            shown = np.where(changed, indices, np.uint8(UNCHANGED))[top:bottom, left:right]
        # A GIF counts in hundredths of a second. Rounding the total keeps it from drifting.
        hundredths = round((self._seconds + seconds) * 100) - round(self._seconds * 100)
        frame = GifImagePlugin.getdata(
            _image(shown, palette), (left, top),
            duration=hundredths * 10, transparency=UNCHANGED, disposal=1, include_color_table=True,
        )  # fmt: skip
        self._file.writelines(frame)
        # Pillow hands back a list that belongs to a class, which only the cycle collector frees.
        frame.clear()
        self._last, self._seconds = (palette, indices), self._seconds + seconds

    def finish(self) -> None:
        self._file.write(b";")


def _image(indices: NDArray[np.uint8], palette: Palette) -> Image.Image:
    image = Image.fromarray(np.ascontiguousarray(indices))
    image.putpalette(palette.table)
    return image
