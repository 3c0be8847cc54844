"""Draws the routes that tries took, and where they ended, over a picture of the map."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from chase.level.shapes import Box, Point
from chase.playtest.tries import Result

BEST, WON, LOST, GAVE_UP, SEARCH = "#ffe066", "#5cf29b", "#ff5470", "#ffa94d", "#9fb4d9"
KEY = {
    "best try": BEST,
    "modelled: won": WON,
    "lost": LOST,
    "gave up": GAVE_UP,
    "search": SEARCH,
}
JUMP = 130  # px between samples; more is a wrap, a respawn or another ball
MOST_SEARCHES = 30


def draw_routes(
    picture: Image.Image, box: Box, results: Sequence[Result], best: Result | None
) -> Image.Image:
    """`picture` shows the part of the map in `box`."""
    fine = 2 if picture.width * picture.height < 8e6 else 1  # drawn large, for smooth lines
    sheet = Image.new("RGBA", (picture.width * fine, picture.height * fine))
    pen, zoom = ImageDraw.Draw(sheet), sheet.width / (box[2] - box[0])

    size = 5 * fine

    def cross(place: Point, color: str) -> None:
        x, y = (place[0] - box[0]) * zoom, (place[1] - box[1]) * zoom
        for side in (size, -size):
            pen.line((x - size, y - side, x + size, y + side), color, 2 * fine)

    def draw(result: Result, color: str, width: int) -> None:
        for leg in _legs(result.route):
            line = [((x - box[0]) * zoom, (y - box[1]) * zoom) for x, y in leg]
            pen.line(line, color, width * fine, "curve")
        *returns, end = [
            one.place
            for one in result.mishaps
            if one.tick < result.ticks and one.cause != result.ending
        ] + result.route[-1:]
        for place in returns:
            cross(place, LOST)
        x, y = (end[0] - box[0]) * zoom, (end[1] - box[1]) * zoom
        solid = color[:7]
        if result.won:
            pen.circle((x, y), size, solid)
        elif not result.lost:
            pen.circle((x, y), size, None, solid, 2 * fine)
        else:
            cross(end, solid)

    for result in [r for r in results if r.order.role == "search" and r.ticks][:MOST_SEARCHES]:
        draw(result, SEARCH + "60", 1)
    for result in (r for r in results if r.order.role == "model"):
        draw(result, (WON if result.won else LOST if result.lost else GAVE_UP) + "a0", 1)
    if best:
        draw(best, BEST, 3)

    font, x = ImageFont.load_default(14 * fine), 8.0 * fine
    pen.rectangle((0, 0, sum(font.getlength(k) + 2 * x for k in KEY), 24 * fine), "#000000c0")
    for label, color in KEY.items():
        pen.text((x, 4 * fine), label, color, font)
        x += font.getlength(label) + 16 * fine
    return Image.alpha_composite(picture.convert("RGBA"), sheet.reduce(fine))


def _legs(route: list[Point]) -> Iterator[list[Point]]:
    leg = route[:1]
    for before, point in pairwise(route):
        if math.dist(before, point) > JUMP:
            yield leg
            leg = []
        leg.append(point)
    yield leg
