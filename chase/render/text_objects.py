"""A text object as a picture. The window uses it too, so that both set text alike."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby

from PIL import Image, ImageDraw

from chase.render.fonts import Font, font_for
from chase.tiled.model import Text

LARGEST = 4096  # px a side
MOST_CHARACTERS = 20_000
# In ems. These are the metrics of the usual sans-serif fonts, so that lines fall as in Tiled.
LINE, ASCENT = 1.17, 0.93
# Short, so that each can have its own font, and those outside the box cost nothing.
_RUNS = re.compile(r"[^ ]{1,40}| ")
_SHARE = {"center": 0.5, "right": 1.0, "bottom": 1.0}


def set_text(text: Text, width: float, height: float, scale: float = 1.0) -> Image.Image:
    """The object's box as RGBA, at `scale` or as near as LARGEST allows. Overflow is clipped."""
    scale = min(scale, LARGEST / max(width, height, text.size, 1))
    across, down = max(round(width * scale), 1), max(round(height * scale), 1)
    size = text.size * scale
    # Small type is set large and reduced: fitted to the pixel grid, its spacing would be uneven.
    finer = max(min(4, int(64 // max(size, 1)), LARGEST // max(across, down)), 1)
    mask = Image.new("L", (across * finer, down * finer))
    if size * finer >= 1:
        _write(mask, text, size * finer)
    mask = mask.reduce(finer)
    image = Image.new("RGBA", mask.size, text.color.rgba)
    image.putalpha(mask.point([level * text.color.alpha // 255 for level in range(256)]))
    return image


def _write(mask: Image.Image, text: Text, size: float) -> None:
    words = text.text[:MOST_CHARACTERS].expandtabs()

    @cache
    def face(run: str) -> tuple[Font, float]:
        font = font_for(text.family, text.bold, text.italic, run, size)
        return font, font.getlength(run)

    def measure(line: str) -> float:
        return sum(face(run)[1] for run in _RUNS.findall(line))

    lines = [
        line
        for paragraph in words.splitlines()
        for line in (_wrapped(paragraph, measure, mask.width) if text.wrap else [(paragraph, True)])
    ]
    # Tiled stops at the first line that reaches the bottom of the box, and aligns what it has.
    del lines[math.ceil(mask.height / (LINE * size)) :]
    pen = ImageDraw.Draw(mask)
    top = (mask.height - len(lines) * LINE * size) * _SHARE.get(text.valign, 0)
    for number, (line, is_last) in enumerate(lines):
        base = top + (number * LINE + ASCENT) * size
        if not -size < base < mask.height + size:
            continue
        length = measure(line)
        spare = mask.width - length
        start = x = spare * _SHARE.get(text.halign, 0)
        stretch = 0.0
        if text.halign == "justify" and not is_last and " " in line:
            stretch, length = spare / line.count(" "), mask.width
        for run in _left_to_right(_RUNS.findall(line)):
            font, advance = face(run)
            if -advance < x < mask.width:
                pen.text((x, round(base)), run, 255, font, anchor="ls")
            x += advance + stretch * (run == " ")
        for wanted, drop in (text.underline, 0.1), (text.strikeout, -0.28):
            if wanted and length:
                y = round(base + drop * size)
                pen.line([(start, y), (start + length, y)], 255, max(round(size / 16), 1))


def _left_to_right(runs: list[str]) -> Iterator[str]:
    """With each stretch of Hebrew or Arabic words reversed."""
    backward = [unicodedata.bidirectional(run[0]) in ("R", "AL") for run in runs]
    for n in range(1, len(runs) - 1):
        backward[n] |= runs[n] == " " and backward[n - 1] and backward[n + 1]
    for reverse, stretch in groupby(range(len(runs)), backward.__getitem__):
        yield from (runs[n] for n in sorted(stretch, reverse=reverse))


def _wrapped(
    paragraph: str, measure: Callable[[str], float], width: float
) -> Iterator[tuple[str, bool]]:
    """Lines, and whether each is the last. A word breaks only if it is wider than the box."""
    line, used = "", 0.0
    for word in re.findall(r"[^ -]*(?:-| +|$)", paragraph):
        pieces = [word] if measure(word.rstrip()) <= width else list(word)
        for piece in pieces:
            if line and piece.strip() and used + measure(piece.rstrip()) > width:
                yield line.rstrip(), False
                line, used = "", 0.0
            line, used = line + piece, used + measure(piece)
    yield line.rstrip(), True
