"""Small pictures of levels, singly or on a captioned sheet."""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw

from chase.level.level import Level
from chase.render.plain.canvas import mix
from chase.render.plain.fonts import game_font
from chase.render.plain.motifs import GREY, NIGHT
from chase.render.plain.picture import Trail, draw_level

GAP, CAPTION = 12, 26  # px


def thumbnail(level: Level, size: tuple[int, int], trails: Iterable[Trail] = ()) -> Image.Image:
    """The whole level, centred in an opaque RGBA image of just this size."""
    scale = min(size[0] / level.rules.width, size[1] / level.rules.height)
    picture = draw_level(level, scale, trails)
    if picture.size == size:
        return picture
    frame = Image.new("RGBA", size, mix(NIGHT, level.theme.palette.deep, 0.5))
    frame.paste(picture, ((size[0] - picture.width) // 2, (size[1] - picture.height) // 2))
    return frame


def contact_sheet(pictures: Sequence[tuple[str, Image.Image]], columns: int = 3) -> Image.Image:
    """Pictures in rows, each over its caption."""
    columns = max(min(columns, len(pictures)), 1)
    across = max((picture.width for _, picture in pictures), default=0) + GAP
    down = max((picture.height for _, picture in pictures), default=0) + CAPTION + GAP
    rows = -(-len(pictures) // columns)
    sheet = Image.new("RGB", (columns * across + GAP, rows * down + GAP), NIGHT)
    pen, font = ImageDraw.Draw(sheet), game_font(15)
    for number, (caption, picture) in enumerate(pictures):
        x, y = GAP + number % columns * across, GAP + number // columns * down
        sheet.paste(picture, (x, y))
        caption = " ".join(caption[:200].split())
        while len(caption) > 1 and font.getlength(caption) > across - GAP:
            caption = caption[:-2] + "…"
        pen.text((x, y + down - GAP - CAPTION / 2), caption, GREY, font, anchor="lm")
    return sheet
