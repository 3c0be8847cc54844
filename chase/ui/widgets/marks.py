"""Small pictures that many screens share."""

import math
import random
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from PIL import Image

from chase.level.shapes import Point
from chase.render.overlay.canvas import SHARES, Align, Canvas, steady
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import (
    INK,
    MEDAL_COLORS,
    MUTED,
    TEXT,
    WHITE,
    Color,
    Rect,
    eased,
    faded,
    mixed,
)
from chase.resources import ASSETS

Prompt = tuple[str, str]  # a control's name, and what it does
RAYS = 20
GEM: Color = 143, 212, 255
GEM_CUT = (-0.55, -0.72), (0.55, -0.72), (1, -0.2), (0, 1), (-1, -0.2), (-0.55, -0.72)
MOST_GEMS = 5
CONFETTI_PIECES = 70
CONFETTI_LIFE = 1.8  # seconds
DRAG, FALL = 3.0, 70.0  # per second; px/s²


@cache
def sprite(name: str) -> Image.Image:
    return Image.open(ASSETS / "sprites" / f"{name}.png").convert("RGBA")


@steady
def panel(canvas: Canvas, rect: Rect, deep: Color = INK, opacity: float = 0.9) -> None:
    radius = min(16, rect.height / 2)
    canvas.box(rect, faded(mixed(deep, WHITE, 0.03), opacity), radius)
    canvas.box(rect, faded(WHITE, 0.13), radius, outline=1)


def progress_bar(canvas: Canvas, rect: Rect, share: float, color: Color) -> None:
    canvas.box(rect, faded(WHITE, 0.16), rect.height / 2)
    canvas.box(rect._replace(width=rect.width * share), color, rect.height / 2)


def current_row(canvas: Canvas, rect: Rect, accent: Color) -> None:
    canvas.fill(rect, faded(accent, 0.2), faded(accent, 0.04))
    canvas.fill(rect._replace(width=3), accent)


def focus_ring(canvas: Canvas, rect: Rect, accent: Color, glow: float, radius: float = 10) -> None:
    canvas.box(rect, faded(accent, 0.1 * glow), radius)
    canvas.box(rect, faded(accent, glow), radius, outline=2)


def stroke(canvas: Canvas, at: Point, size: float, path: Sequence[Point], color: Color) -> None:
    points = [(at[0] + x * size, at[1] + y * size) for x, y in path]
    for start, end in pairwise(points):
        canvas.line(start, end, color, max(1.5, abs(size) * 0.38))


def chevron(canvas: Canvas, at: Point, size: float, color: Color) -> None:
    """Points right, or left if its size is negative."""
    stroke(canvas, at, size, [(-0.5, -1), (0.5, 0), (-0.5, 1)], color)


def tick(canvas: Canvas, at: Point, size: float, color: Color) -> None:
    stroke(canvas, at, size, [(-1, 0), (-0.3, 0.7), (1, -0.7)], color)


def diamond(canvas: Canvas, at: Point, size: float, color: Color) -> None:
    stroke(canvas, at, size, [(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)], color)


def gems(canvas: Canvas, right: float, y: float, size: float, taken: int, total: int) -> float:
    """A stone for each gem, lit if it is taken, or a count of many. Returns its width."""
    x, taken = right, min(taken, total)
    if total > MOST_GEMS:
        x -= canvas.text(f"{taken} / {total}", x, y, size * 2, GEM, "Bold", "right") + 4
        taken, total = int(taken > 0), 1
    for place in reversed(range(total)):
        x -= size * 2.7
        at, lit = (x + size * 1.5, y), place < taken
        stroke(canvas, at, size, GEM_CUT, GEM if lit else faded(WHITE, 0.28))
        if lit:
            canvas.disc((at[0], y - size * 0.05), size * 0.62, GEM)
    return right - x


def padlock(canvas: Canvas, at: Point, size: float, color: Color) -> None:
    x, y = at
    shackle = Rect.around(x, y - size * 0.35, size * 1.1, size * 1.5)
    canvas.box(shackle, color, size, outline=size * 0.22)
    canvas.box(Rect.around(x, y + size * 0.35, size * 1.6, size * 1.2), color, size * 0.25)


def bookmark(canvas: Canvas, at: Point, size: float, color: Color) -> None:
    stroke(
        canvas, at, size, [(-0.7, -1), (0.7, -1), (0.7, 1), (0, 0.4), (-0.7, 1), (-0.7, -1)], color
    )


def medal(canvas: Canvas, at: Point, radius: float, name: str | None, zoom: float = 1.0) -> None:
    """With no name, the empty socket."""
    if name is None:
        canvas.disc(at, radius * 0.8, faded(WHITE, 0.22), outline=1.5)
    else:
        canvas.picture(
            sprite(f"medal-{name}"), Rect.around(*at, 2.3 * radius, 2.3 * radius), zoom=zoom
        )


def award(canvas: Canvas, at: Point, radius: float, name: str, seconds: float | None) -> None:
    """A medal that has just been won: it grows, and its rays wheel, unless `seconds` is None."""
    zoom, color = 1 if seconds is None else 0.6 + 0.4 * eased(seconds / 0.3), MEDAL_COLORS[name]
    canvas.disc(at, radius * 0.86 * zoom, faded(color, 0.25), blur=radius / 2)
    inner = radius * 1.17 * zoom
    for ray in range(RAYS):
        angle = math.tau * ray / RAYS + 0.15 * (seconds or 0)
        start, end = (
            (at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle))
            for reach in (inner, inner + radius * (0.12 if ray % 2 else 0.31))
        )
        canvas.line(start, end, faded(color, 0.5), max(1.5, radius / 23))
    medal(canvas, at, radius, name, zoom)


@steady
def keycap(canvas: Canvas, name: str, x: float, y: float, size: float = 15) -> float:
    """Drawn from `x` rightward. Returns its width."""
    rect = Rect(x, y - size * 0.85, keycap_width(name, size), size * 1.7)
    canvas.box(rect, faded(WHITE, 0.13), 6)
    canvas.box(rect, faded(WHITE, 0.3), 6, outline=1)
    canvas.text(name, *rect.centre, size, TEXT, "Bold", "centre")
    return rect.width


def keycap_width(name: str, size: float = 15) -> float:
    return max(size * 1.7, measure(name, size, "Bold") + size * 1.1)


def prompts_width(row: Sequence[Prompt]) -> float:
    return sum(keycap_width(name) + measure(does, 16) + 32 for name, does in row) - 24


def fitted(row: Sequence[Prompt], width: float) -> list[Prompt]:
    """As many of the first as fit."""
    row = list(row)
    while len(row) > 1 and prompts_width(row) > width:
        row.pop()
    return row


def prompts(
    canvas: Canvas, row: Sequence[Prompt], x: float, y: float, align: Align = "left"
) -> None:
    x -= prompts_width(row) * SHARES[align]
    for name, does in row:
        x += keycap(canvas, name, x, y) + 8
        x += canvas.text(does, x, y, 16, MUTED) + 24


def eyebrow(
    canvas: Canvas, text: str, x: float, y: float, color: Color, align: Align = "left"
) -> float:
    """A small heading in capitals."""
    return canvas.text(text.upper(), x, y, 15, color, "ExtraBold", align, 600)


def paint_confetti(
    canvas: Canvas, origin: Point, seconds: float, colors: Sequence[Color], seed: int = 0
) -> None:
    """A burst for a celebration. It is a function of time, so there is nothing to keep."""
    if not 0 < seconds < CONFETTI_LIFE:
        return
    chance = random.Random(seed)
    spent = 1 - math.exp(-DRAG * seconds)
    for index in range(CONFETTI_PIECES):
        angle, reach = chance.uniform(0, math.tau), chance.uniform(60, 340)
        life, spin = CONFETTI_LIFE * chance.uniform(0.55, 1), chance.uniform(-9, 9)
        if seconds >= life:
            continue
        x = origin[0] + math.cos(angle) * reach * spent
        y = origin[1] + math.sin(angle) * reach * spent + FALL * seconds**2
        turn, half = angle + spin * seconds**2, 2.5 + 14 * (1 - spent)
        dx, dy = math.cos(turn) * half, math.sin(turn) * half
        color = faded(colors[index % len(colors)], min(1.0, 3 * (1 - seconds / life)))
        canvas.line((x - dx, y - dy), (x + dx, y + dy), color, 3)
