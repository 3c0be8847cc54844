"""Writes a GIF one frame at a time, so that memory does not grow with its length."""

from functools import lru_cache
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image, ImageChops

COLORS = 255
UNCHANGED = 255  # the one index left over is transparent, and lets the last frame show through
SAMPLE = 12_000  # colours compared with a palette at once
DITHER = 3  # levels either way
Packed = NDArray[np.uint32]


def _packed(picture: Image.Image) -> Packed:
    """Each pixel as one number, red lowest."""
    pixels: Packed = np.frombuffer(picture.convert("RGBX").tobytes(), "<u4") & np.uint32(0xFFFFFF)
    return pixels.reshape(picture.height, picture.width)


def _unpacked(colors: Packed) -> NDArray[np.uint8]:
    return colors.astype("<u4").view(np.uint8).reshape(-1, 4)[:, :3]


class ColorCounts:
    """Counts the colours of some frames, to choose a palette for all of them."""

    def __init__(self) -> None:
        self._colors: Packed = np.empty(0, np.uint32)
        self._counts: NDArray[np.float64] = np.empty(0)

    def add(self, picture: Image.Image) -> None:
        colors, counts = np.unique(_packed(picture), return_counts=True)
        self._colors, places = np.unique(np.append(self._colors, colors), return_inverse=True)
        self._counts = np.bincount(places, np.append(self._counts, counts)).astype(float)

    def palette(self) -> "GifPalette":
        """By k-means, since Pillow's ways starve either the dark gradients or the bright specks."""
        # A power below 1 gives a small bright craft some say against a screenful of backdrop.
        weights, chance = self._counts**0.9, np.random.default_rng(0)
        drawn = chance.choice(self._colors, SAMPLE, p=weights / weights.sum())
        sample = _unpacked(drawn).astype(np.float32)
        centres, gaps = np.empty((COLORS, 3), np.float32), np.full(SAMPLE, 1e6)
        for centre in centres:  # each starts far from those before it, most likely
            centre[:] = sample[chance.choice(SAMPLE, p=gaps / gaps.sum())]
            gaps = np.minimum(gaps, np.linalg.norm(sample - centre, axis=1) ** 1.5 + 1e-6)
        for _ in range(4):
            nearest = _nearest(sample, centres)
            sums = np.stack([np.bincount(nearest, part, COLORS) for part in sample.T], axis=1)
            counts = np.bincount(nearest, minlength=COLORS)[:, None]
            centres = np.where(counts > 0, sums / np.maximum(counts, 1), centres).astype(np.float32)
        return GifPalette(centres.round().astype(np.uint8))


def _nearest(colors: NDArray[np.float32], entries: NDArray[np.float32]) -> NDArray[np.intp]:
    likeness = colors @ (2 * entries.T) - (entries**2).sum(axis=1)
    return np.asarray(likeness.argmax(axis=1))


@lru_cache(maxsize=1)
def _weave(width: int, height: int) -> Image.Image:
    """Bayer's dither. It is the same in every frame, so what stands still costs no bytes."""
    order = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
    cell = np.stack([order, order, order.T], axis=2) * 2 * DITHER / 15
    tiled = np.tile(cell.round().astype(np.uint8), (height // 4 + 1, width // 4 + 1, 1))
    return Image.fromarray(np.ascontiguousarray(tiled[:height, :width]))


class GifPalette:
    """Finds each colour's nearest entry exactly. Pillow's quicker way puts bands in dark skies."""

    def __init__(self, colors: NDArray[np.uint8]) -> None:
        self.table = colors.tobytes().ljust(768, b"\0")
        self._colors = colors.astype(np.float32)
        self._known: NDArray[np.uint8] = np.full(1 << 24, UNCHANGED, np.uint8)

    def indices(self, picture: Image.Image) -> NDArray[np.uint8]:
        pixels = _packed(ImageChops.add(picture, _weave(*picture.size), offset=-DITHER))
        indices = self._known.take(pixels)
        strangers = pixels[indices == UNCHANGED]
        new = np.unique(strangers)
        for start in range(0, len(new), SAMPLE):
            some = new[start : start + SAMPLE]
            self._known[some] = _nearest(_unpacked(some).astype(np.float32), self._colors)
        indices[indices == UNCHANGED] = self._known[strangers]
        return indices


class GifWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._last: tuple[GifPalette, NDArray[np.uint8]] | None = None
        self._seconds = 0.0

    def add(self, picture: Image.Image, palette: GifPalette, seconds: float) -> None:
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


def _image(indices: NDArray[np.uint8], palette: GifPalette) -> Image.Image:
    image = Image.fromarray(np.ascontiguousarray(indices))
    image.putpalette(palette.table)
    return image
