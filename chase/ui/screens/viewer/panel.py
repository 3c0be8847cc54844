"""The column beside a replay: what it claims, its tries, and the input of this tick."""

from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import (
    BAD,
    FAINT,
    MEDAL_COLORS,
    MUTED,
    TEXT,
    WHITE,
    Color,
    Rect,
)
from chase.replay.clock import format_seconds, format_time
from chase.replay.replay import is_clean
from chase.sim.command import Command
from chase.speedrun.splits import run_title
from chase.ui.play.words import all_marks
from chase.ui.screens.viewer.player import ViewerPlayer
from chase.ui.widgets import input_display, marks
from chase.ui.widgets.framed_layout import BESIDE, COLUMN, paint_rule

LEFT, RIGHT = COLUMN.x, COLUMN.right
TRIES = Rect(BESIDE.x, 184, BESIDE.width, 240)
STEP = 30
INPUT = TRIES.bottom + 8


def listed(player: ViewerPlayer) -> range:
    """The tries in sight."""
    count, room = len(player.starts), int(TRIES.height // STEP)
    first = max(0, min(player.index - room // 2, count - room))
    return range(first, min(count, first + room))


def paint_panel(canvas: Canvas, player: ViewerPlayer, accent: Color) -> None:
    replay = player.replay
    canvas.text(
        run_title(replay.category, replay.levels),
        LEFT,
        24,
        20,
        WHITE,
        "ExtraBold",
        width=COLUMN.width,
    )
    claim = f"{replay.outcome.capitalize()} {format_time(replay.ticks)}"
    x = LEFT + canvas.text(claim, LEFT, 50, 15, accent, "Bold") + 8
    real = f"real {format_seconds(replay.real)}" if 0 < replay.real < 1e6 else ""
    canvas.text(real, RIGHT, 50, 15, MUTED, align="right", width=max(0, RIGHT - x))
    paint_rule(canvas, 94)
    canvas.text(format_time(player.tick), RIGHT, 128, 38, WHITE, "ExtraBold", "right")
    canvas.text(f"Tick {_ticks_into_try(player)}", RIGHT, 162, 15, MUTED, align="right")
    noted = all_marks(replay.marks)
    color = MUTED if is_clean(replay.marks) else MEDAL_COLORS["gold"]
    words = f"Marked: {noted}" if noted else "No marks"
    x = LEFT + canvas.text(words, LEFT, 73, 15, color, "Bold", width=COLUMN.width) + 10
    canvas.text(replay.runner, RIGHT, 73, 15, TEXT, "Bold", "right", max(0, RIGHT - x))
    paint_rule(canvas, TRIES.y - 2)
    _tries(canvas, player, accent)
    paint_rule(canvas, INPUT)
    _input(canvas, player, accent)


def _ticks_into_try(player: ViewerPlayer) -> int:
    return min(player.tick, player.replay.ticks) - player.starts[player.index]


def _tries(canvas: Canvas, player: ViewerPlayer, accent: Color) -> None:
    for place, index in enumerate(listed(player)):
        played = player.replay.tries[index]
        band = TRIES._replace(y=TRIES.y + STEP * place, height=STEP)
        y, current, won = band.centre[1], index == player.index, played.outcome == "won"
        if current:
            marks.current_row(canvas, band, accent)
        time = format_time(played.ticks)
        x = RIGHT - canvas.text(time, RIGHT, y, 15, TEXT if won else BAD, "Bold", "right") - 8
        if not won:
            last = index == len(player.starts) - 1
            words = "lost" if played.outcome == "lost" else "open" if last else "retried"
            x -= canvas.text(words, x, y, 15, BAD, align="right") + 8
        canvas.text(played.level.title, LEFT, y, 15, WHITE if current else MUTED, width=x - LEFT)


def _input(canvas: Canvas, player: ViewerPlayer, accent: Color) -> None:
    marks.eyebrow(canvas, "Pointer", LEFT, INPUT + 22, FAINT)
    marks.eyebrow(canvas, "Move", RIGHT - 76, INPUT + 22, FAINT)
    commands, done = player.replay.tries[player.index].commands, _ticks_into_try(player)
    past = input_display.traced(commands, done)
    now = past[0] if past else Command(0, 0)
    if past:
        place = "{:.0f}, {:.0f}".format(*now.pointer)
        canvas.text(place, LEFT + 8, INPUT + 114, 14, MUTED, width=124)
    input_display.paint_pointer(canvas, Rect(LEFT, INPUT + 40, 140, 86), past, accent)
    input_display.paint_move(canvas, Rect(RIGHT - 76, INPUT + 40, 76, 86), now, accent)
    for index, name in enumerate(input_display.SHOWN):
        key = Rect(LEFT + 77 * index, INPUT + 136, 70, 32)
        input_display.paint_button(canvas, key, name, now, accent)
