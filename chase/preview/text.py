"""A text object as a picture. The window uses it too, so that both set text alike."""

import re
from collections.abc import Iterator

from PIL import Image, ImageDraw

from chase.preview.fonts import Font, font_for
from chase.tiled.model import Text

LARGEST = 4096  # px a side
MOST_CHARACTERS = 20_000
# In ems. These are the metrics of the usual sans-serif fonts, so that lines fall as in Tiled.
LINE, ASCENT = 1.17, 0.93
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
    font = font_for(text.family, text.bold, text.italic, words, size)
    lines = [
        line
        for paragraph in words.splitlines()
        for line in (_wrapped(paragraph, font, mask.width) if text.wrap else [(paragraph, True)])
    ]
    pen = ImageDraw.Draw(mask)
    top = (mask.height - len(lines) * LINE * size) * _SHARE.get(text.valign, 0)
    for number, (line, is_last) in enumerate(lines):
        base = top + (number * LINE + ASCENT) * size
        if not -size < base < mask.height + size:
            continue
        length = font.getlength(line)
        spare = mask.width - length
        start = x = spare * _SHARE.get(text.halign, 0)
        stretch = 0.0
        if text.halign == "justify" and not is_last and " " in line:
            stretch, length = spare / line.count(" "), mask.width
        # In short runs, so that the part of a long line that is outside the box costs nothing.
        for run in re.findall(r"[^ ]{1,40} ?| ", line):
            advance = font.getlength(run)
            if -advance < x < mask.width:
                pen.text((x, round(base)), run, 255, font, anchor="ls")
            x += advance + stretch * run.endswith(" ")
        for wanted, drop in (text.underline, 0.1), (text.strikeout, -0.28):
            if wanted and length:
                y = round(base + drop * size)
                pen.line([(start, y), (start + length, y)], 255, max(round(size / 16), 1))


def _wrapped(paragraph: str, font: Font, width: float) -> Iterator[tuple[str, bool]]:
    """Lines, and whether each is the last. A word breaks only if it is wider than the box."""
    line, used = "", 0.0
    for word in re.findall(r"[^ -]*(?:-| +|$)", paragraph):
        pieces = [word] if font.getlength(word.rstrip()) <= width else list(word)
        for piece in pieces:
            if line and piece.strip() and used + font.getlength(piece.rstrip()) > width:
                yield line.rstrip(), False
                line, used = "", 0.0
            line, used = line + piece, used + font.getlength(piece)
    yield line.rstrip(), True
