"""Text, set by Pillow at the window's real pixel size and kept in one texture.

Each run of text is set once. Digits are set singly, in cells of one width, so a running clock
costs nothing and does not jiggle.
"""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from arcade import ArcadeContext
from PIL import Image, ImageDraw

from chase.render.fonts import Weight, game_font
from chase.render.packing import ShelfPacker

CAP_HEIGHT = 0.72  # of the size
LONGEST_LINE = 240  # characters; more than fit across the view
# A long run is cut at a space, so that it always fits the texture.
RUNS = re.compile(r"\d|\D{1,40}(?<!\S)|\D{1,40}")
MEASURING_SIZE = 200
DIGIT, SPACE = 0.61, 0.27  # of the size; the face's own space is too narrow for small text


class Stamp(NamedTuple):
    """A run's place in the texture; in pixels, its box from the pen and how far the pen moves."""

    uv: tuple[float, float, float, float]
    left: int
    top: int
    width: int
    height: int
    advance: float


class TextureFullError(Exception):
    pass


@lru_cache(maxsize=4096)
def _advance(run: str, weight: Weight) -> float:
    if run.isdigit():
        return DIGIT
    return sum(_word_advance(word, weight) for word in run.split(" ")) + SPACE * run.count(" ")


@lru_cache(maxsize=4096)
def _word_advance(word: str, weight: Weight) -> float:
    return game_font(weight, MEASURING_SIZE, word).getlength(word) / MEASURING_SIZE


@lru_cache(maxsize=512)
def measure(text: str, size: float, weight: Weight = "Medium") -> float:
    return sum(_advance(run, weight) for run in RUNS.findall(text)) * size


@lru_cache(maxsize=512)
def shortened(text: str, size: float, weight: Weight, width: float) -> str:
    """The text on one line, ending in an ellipsis if it is too wide."""
    text = _printable(text[:LONGEST_LINE])
    if measure(text, size, weight) <= width:
        return text
    while text and measure(text + "…", size, weight) > width:
        text = text[:-1]
    return text.rstrip() + "…"


@lru_cache(maxsize=128)
def wrapped(text: str, size: float, width: float, most: int) -> tuple[str, ...]:
    """The text in at most `most` lines. A word wider than a line, such as a path, is broken."""
    lines: list[str] = []
    for paragraph in text[: LONGEST_LINE * most].splitlines():
        lines.append("")
        for word in re.findall(r"\S+\s*", _printable(paragraph)):
            for piece in [word] if measure(word.rstrip(), size) <= width else word:
                if lines[-1] and measure((lines[-1] + piece).rstrip(), size) > width:
                    lines.append("")
                lines[-1] += piece
    if len(lines) > most:
        lines[most - 1 :] = [shortened(lines[most - 1] + "…", size, "Medium", width)]
    return tuple(line.rstrip() for line in lines)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


class Lettering:
    def __init__(self, ctx: ArcadeContext, side: int) -> None:
        self.texture = ctx.texture((side, side), components=1, filter=(ctx.NEAREST, ctx.NEAREST))
        self.clear()

    def clear(self) -> None:
        self._stamps: dict[tuple[str, Weight, float], Stamp] = {}
        self._packer = ShelfPacker(self.texture.width)

    def stamp(self, run: str, weight: Weight, pixels: float) -> Stamp:
        known = self._stamps.get((run, weight, pixels))
        if known is None:
            known = self._stamps[run, weight, pixels] = self._set(run, weight, pixels)
        return known

    def _set(self, run: str, weight: Weight, pixels: float) -> Stamp:
        side = self.texture.width
        image, left, top = _ink(run, weight, pixels)
        width, height = min(side, image.width), image.height
        if not (corner := self._packer.place(width, height)):
            raise TextureFullError
        x, y = corner
        data = image.crop((0, 0, width, height)).tobytes()
        self.texture.write(data, viewport=(x, y, width, height))
        uv = (x / side, y / side, (x + width) / side, (y + height) / side)
        return Stamp(uv, left, top, width, height, _advance(run, weight) * pixels)


def _ink(run: str, weight: Weight, pixels: float) -> tuple[Image.Image, int, int]:
    """A run's picture, and its top left from the pen.

    Small text is set large and shrunk, because at its own size each letter's place is rounded.
    """
    fine = 1 if pixels > 48 else 2 if pixels > 24 else 4
    size = pixels * fine
    words = [(word, game_font(weight, size, word)) for word in run.split(" ")]
    pen = (DIGIT - _word_advance(run, weight)) * size / 2 if run.isdigit() else 0.0
    lefts, tops, _, bottoms = zip(*(f.getbbox(word, anchor="ls") for word, f in words), strict=True)
    left, top = math.floor(min(0, pen + lefts[0]) / fine), math.floor(min(tops) / fine)
    right = math.ceil((_advance(run, weight) + 0.1) * pixels)
    height = max(1, math.ceil(max(bottoms) / fine) - top)
    image = Image.new("L", (max(1, right - left) * fine, height * fine))
    draw = ImageDraw.Draw(image)
    for word, face in words:
        draw.text((pen - left * fine, -top * fine), word, 255, face, anchor="ls")
        pen += (_word_advance(word, weight) + SPACE) * size
    return image.reduce(fine), left, top
