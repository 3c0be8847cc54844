"""How a board's entries are worded and drawn."""

from chase.level.shapes import Point
from chase.online.api import Entry
from chase.render.overlay.canvas import Canvas, steady
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import INK, MEDAL_COLORS, MUTED, TEXT, Color, Rect, faded
from chase.replay.clock import format_time
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt
from chase.ui.window.game_window import GameWindow

GOLD = MEDAL_COLORS["gold"]
PODIUM = {1: GOLD, 2: MEDAL_COLORS["silver"], 3: MEDAL_COLORS["bronze"]}
CROWN = (-0.8, 0.7), (-1, -0.5), (-0.42, 0.05), (0, -0.8), (0.42, 0.05), (1, -0.5), (0.8, 0.7)
OPENS_BOARD = "key:l", "pad:x"


def ordinal(rank: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(rank % 10 * (rank % 100 // 10 != 1), "th")
    return f"{rank:,}{ending}"


def board_prompt(game: GameWindow) -> Prompt:
    controls = game.controls
    return controls.name(OPENS_BOARD[controls.device == "pad"]), "Board"


def paint_crown(canvas: Canvas, at: Point, size: float, color: Color = GOLD) -> None:
    marks.stroke(canvas, at, size, [*CROWN, CROWN[0]], color)


def record_chip(frame: Rect, entry: Entry) -> Rect:
    """At the top left of a level's picture."""
    return Rect(frame.x + 6, frame.y + 6, measure(format_time(entry.ticks), 14, "Bold") + 42, 24)


@steady
def paint_record(canvas: Canvas, frame: Rect, entry: Entry, own: bool, named: bool) -> None:
    """First place, on a level's picture. It is gold if it is the player's own."""
    chip, color = record_chip(frame, entry), GOLD if own else TEXT
    name, y = ("You" if own else entry.runner) * named, chip.centre[1]
    room = min(measure(name, 14) + 10 * named, frame.right - 6 - chip.right)
    canvas.box(chip._replace(width=chip.width + room), faded(INK, 0.85), 12)
    paint_crown(canvas, (chip.x + 16, y), 7)
    canvas.text(format_time(entry.ticks), chip.x + 31, y, 14, color, "Bold")
    canvas.text(name, chip.right - 2, y, 14, MUTED, width=room - 8)


@steady
def paint_entry(
    canvas: Canvas,
    rect: Rect,
    entry: Entry,
    own: Color | None,
    size: float,
    digits: int,
    hint: str = "",
) -> None:
    """Rank, runner and time. The player's row is in the colour `own`."""
    x, y, right = rect.x + 12 + 0.62 * size * digits, rect.centre[1], rect.right - 12
    canvas.text(str(entry.rank), x, y, size, PODIUM.get(entry.rank, MUTED), "ExtraBold", "right")
    right -= canvas.text(format_time(entry.ticks), right, y, size, own or TEXT, "Bold", "right")
    right -= canvas.text(hint, right - 10, y, 14, MUTED, align="right") + 6 * bool(hint)
    canvas.text(entry.runner, x + 14, y, size, own or TEXT, "Bold", width=right - x - 26)
