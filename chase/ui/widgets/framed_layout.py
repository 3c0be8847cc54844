"""The layout of runs and replays: the level in a frame, so that no figure lies over the play."""

from chase.level.themes import Palette
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.render.camera import Viewport
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import INK, WHITE, Rect, faded, mixed

FRAME = Rect(0, 40, 1024, 576)
ABOVE = Rect(0, 0, FRAME.width, FRAME.y)
BELOW = Rect(0, FRAME.bottom, FRAME.width, VIEW_HEIGHT - FRAME.bottom)
BESIDE = Rect(FRAME.right, 0, VIEW_WIDTH - FRAME.right, VIEW_HEIGHT)
COLUMN = Rect(BESIDE.x + 16, 0, BESIDE.width - 32, VIEW_HEIGHT)  # where its text goes


def within(viewport: Viewport, area: Rect) -> Viewport:
    """The pixels that a part of the view takes, rounded as the canvas rounds them."""
    x, y, width, height = viewport
    scale = width / VIEW_WIDTH
    left, top, right, bottom = (
        round(edge * scale) for edge in (area.x, area.y, area.right, area.bottom)
    )
    bottom = height if area.bottom == VIEW_HEIGHT else bottom
    return x + left, y + height - bottom, max(1, right - left), max(1, bottom - top)


def paint_surround(canvas: Canvas, palette: Palette) -> None:
    dark = mixed(palette.deep, INK, 0.5)
    canvas.fill(ABOVE, mixed(dark, palette.haze, 0.3))
    canvas.fill(BELOW._replace(height=BELOW.height + 4), mixed(dark, palette.haze, 0.3))
    canvas.fill(BESIDE._replace(height=BESIDE.height + 4), dark)
    for edge in (ABOVE._replace(y=FRAME.y - 1), BELOW):
        canvas.fill(edge._replace(height=1), faded(WHITE, 0.14))
    canvas.fill(BESIDE._replace(width=1), faded(WHITE, 0.14))


def paint_rule(canvas: Canvas, y: float) -> None:
    canvas.fill(COLUMN._replace(y=y, height=1), faded(WHITE, 0.12))
