"""The column beside a replay: what it claims, its tries, and the input of this tick."""

from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import (
    BAD,
    FAINT,
    INK,
    MEDAL_COLORS,
    MUTED,
    TEXT,
    WHITE,
    Color,
    Rect,
    faded,
)
from chase.replay.clock import format_seconds, format_time
from chase.replay.replay import is_clean
from chase.sim.command import BUTTONS, Command
from chase.speedrun.splits import run_title
from chase.ui.play.words import all_marks
from chase.ui.screens.viewer.player import ViewerPlayer
from chase.ui.widgets import marks
from chase.ui.widgets.framed_layout import BESIDE, COLUMN, paint_rule

LEFT, RIGHT = COLUMN.x, COLUMN.right
TRIES = Rect(BESIDE.x, 184, BESIDE.width, 240)
STEP = 30
INPUT = TRIES.bottom + 8
TRACED = 60  # ticks of the pointer's past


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
    claim = f"{replay.outcome.capitalize()} {format_time(player.length)}"
    x = LEFT + canvas.text(claim, LEFT, 50, 15, accent, "Bold") + 8
    real = f"real {format_seconds(replay.real)}" if 0 < replay.real < 1e6 else ""
    canvas.text(real, RIGHT, 50, 15, MUTED, align="right", width=max(0, RIGHT - x))
    paint_rule(canvas, 94)
    canvas.text(format_time(player.tick), RIGHT, 128, 38, WHITE, "ExtraBold", "right")
    canvas.text(f"Tick {_ticks_into_try(player)}", RIGHT, 162, 15, MUTED, align="right")
    noted = all_marks(replay.marks)
    color = MUTED if is_clean(replay.marks) else MEDAL_COLORS["gold"]
    words = f"Marked: {noted}" if noted else "No marks"
    canvas.text(words, LEFT, 73, 15, color, "Bold", width=COLUMN.width)
    paint_rule(canvas, TRIES.y - 2)
    _tries(canvas, player, accent)
    paint_rule(canvas, INPUT)
    _input(canvas, player, accent)


def _ticks_into_try(player: ViewerPlayer) -> int:
    return player.tick - player.starts[player.index]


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
    past = [commands[tick] for tick in range(done - 1, max(-1, done - 1 - TRACED), -2)]
    now = past[0] if past else Command(0, 0)
    if past:
        place = "{:.0f}, {:.0f}".format(*now.pointer)
        canvas.text(place, LEFT + 8, INPUT + 114, 14, MUTED, width=124)
    _pointer(canvas, Rect(LEFT, INPUT + 40, 140, 86), past, accent)
    _move(canvas, Rect(RIGHT - 76, INPUT + 40, 76, 86), now, accent)
    for index, name in enumerate(("boost", "fire", "lock")):
        key, down = Rect(LEFT + 77 * index, INPUT + 136, 70, 32), now.buttons & BUTTONS[name]
        canvas.box(key, accent if down else faded(WHITE, 0.07), 8)
        canvas.text(name.capitalize(), *key.centre, 15, INK if down else FAINT, "Bold", "centre")


def _pointer(canvas: Canvas, pad: Rect, past: list[Command], accent: Color) -> None:
    """The hand's last half second, close up, which shows a rub or a flick as the level cannot."""
    canvas.box(pad, faded(WHITE, 0.05), 8)
    if not past:
        return
    xs, ys = zip(*(command.pointer for command in past), strict=True)
    wide, high = max(xs) - min(xs), max(ys) - min(ys)
    scale = min(0.6, (pad.width - 20) / max(1, wide), (pad.height - 40) / max(1, high))
    left, top = pad.centre[0] - wide * scale / 2, pad.centre[1] - 10 - high * scale / 2
    points = [
        (left + (x - min(xs)) * scale, top + (y - min(ys)) * scale)
        for x, y in zip(xs, ys, strict=True)
    ]
    for age in range(1, len(points)):
        canvas.line(points[age - 1], points[age], faded(accent, 1 - 2 * age / TRACED), 2)
    canvas.disc(points[0], 4, WHITE)


def _move(canvas: Canvas, pad: Rect, command: Command, accent: Color) -> None:
    (x, y), (dx, dy) = pad.centre, command.move
    canvas.box(pad, faded(WHITE, 0.05), 8)
    canvas.line((x - 28, y), (x + 28, y), faded(WHITE, 0.14), 1.5)
    canvas.line((x, y - 28), (x, y + 28), faded(WHITE, 0.14), 1.5)
    reach = 28 / max(1, abs(dx), abs(dy))
    canvas.disc((x + dx * reach, y + dy * reach), 8, accent if dx or dy else FAINT)
