"""One picture of many levels, each over its name."""

import math
from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw, ImageOps

from chase.render.fonts import game_font
from chase.render.overlay.style import INK, TEXT
from chase.render.plain.raster import MAX_PIXELS

WIDTH, HEIGHT, CAPTION, GAP = 640, 360, 44, 16  # px, at scale 1


def contact_sheet(
    names: Sequence[str], draw: Callable[[int, tuple[int, int]], Image.Image], scale: float
) -> Image.Image:
    """`draw` is given a level's place in `names`, and the size that its picture is fitted to."""
    columns = math.ceil(math.sqrt(len(names)))
    across, down = (
        (WIDTH + GAP) * columns + GAP,
        (HEIGHT + CAPTION) * -(-len(names) // columns) + GAP,
    )
    scale = min(scale, math.sqrt(MAX_PIXELS / across / down))
    sheet = Image.new("RGB", (max(1, int(across * scale)), max(1, int(down * scale))), _rgb(INK))
    size = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
    for place, name in enumerate(names):
        row, column = divmod(place, columns)
        x, y = (
            round((GAP + (WIDTH + GAP) * column) * scale),
            round((GAP + (HEIGHT + CAPTION) * row) * scale),
        )
        picture = ImageOps.pad(draw(place, size).convert("RGBA"), size)
        sheet.paste(picture, (x, y), picture)
        words = " ".join(name.split())[:56]
        at, font = (x, y + size[1] + 6 * scale), game_font("Bold", 20 * scale, words)
        ImageDraw.Draw(sheet).text(at, words, _rgb(TEXT), font)
    return sheet


def _rgb(color: Sequence[float]) -> tuple[int, ...]:
    return tuple(map(round, color))
