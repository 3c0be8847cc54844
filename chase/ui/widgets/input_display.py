"""What a hand is doing: the pointer's last half second, the push on balls, and the buttons."""

from collections.abc import Sequence

from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import FAINT, INK, WHITE, Color, Rect, faded
from chase.replay.replay import Commands
from chase.sim.command import BUTTONS, Command
from chase.ui.widgets import marks

TRACED = 60  # ticks of the pointer's past
SHOWN = "boost", "fire", "lock"
WIDTH, HEIGHT = 244, 84  # of the strip


def traced(commands: Commands, done: int) -> list[Command]:
    """Newest first."""
    return [commands[tick] for tick in range(done - 1, max(-1, done - 1 - TRACED), -2)]


def paint_strip(canvas: Canvas, x: float, y: float, past: list[Command], accent: Color) -> None:
    """All of it in little room, for play."""
    now = past[0] if past else Command(0, 0)
    marks.panel(canvas, Rect(x, y, WIDTH, HEIGHT), opacity=0.8)
    paint_pointer(canvas, Rect(x + 8, y + 8, 92, 68), past, accent)
    paint_move(canvas, Rect(x + 104, y + 8, 68, 68), now, accent)
    for row, name in enumerate(SHOWN):
        paint_button(canvas, Rect(x + 176, y + 8 + 23.5 * row, 60, 21), name, now, accent)


def paint_pointer(canvas: Canvas, pad: Rect, past: Sequence[Command], accent: Color) -> None:
    """Close up, which shows a rub or a flick as the level cannot."""
    canvas.box(pad, faded(WHITE, 0.05), 8)
    if not past:
        return
    xs, ys = zip(*(command.pointer for command in past), strict=True)
    wide, high = max(xs) - min(xs), max(ys) - min(ys)
    scale = min(0.6, (pad.width - 20) / max(1, wide), (pad.height - 20) / max(1, high))
    left = pad.centre[0] - (min(xs) + wide / 2) * scale
    top = pad.centre[1] - (min(ys) + high / 2) * scale
    points = [(left + x * scale, top + y * scale) for x, y in zip(xs, ys, strict=True)]
    for age in range(1, len(points)):
        canvas.line(points[age - 1], points[age], faded(accent, 1 - 2 * age / TRACED), 2)
    canvas.disc(points[0], 4, WHITE)


def paint_move(canvas: Canvas, pad: Rect, command: Command, accent: Color) -> None:
    (x, y), (dx, dy), arm = pad.centre, command.move, pad.width / 2 - 10
    canvas.box(pad, faded(WHITE, 0.05), 8)
    canvas.line((x - arm, y), (x + arm, y), faded(WHITE, 0.14), 1.5)
    canvas.line((x, y - arm), (x, y + arm), faded(WHITE, 0.14), 1.5)
    reach = arm / max(1, abs(dx), abs(dy))
    canvas.disc((x + dx * reach, y + dy * reach), 8, accent if dx or dy else FAINT)


def paint_button(canvas: Canvas, rect: Rect, name: str, command: Command, accent: Color) -> None:
    down = command.buttons & BUTTONS[name]
    canvas.box(rect, accent if down else faded(WHITE, 0.07), 8)
    size = min(15, rect.height - 8)
    canvas.text(name.capitalize(), *rect.centre, size, INK if down else FAINT, "Bold", "centre")
