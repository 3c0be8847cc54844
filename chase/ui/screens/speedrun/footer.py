"""The strip under a run's level, and the small timer that stands in when there is no frame."""

from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import INK, MUTED, TEXT, WHITE, Color, Rect, faded
from chase.replay.clock import format_gap, format_seconds, format_time
from chase.ui.frame import BELOW
from chase.ui.play.ghosts import NAMES
from chase.ui.screens.speedrun import figures
from chase.ui.screens.speedrun.session import RunSession
from chase.ui.widgets import marks
from chase.ui.widgets.marks import Prompt

LEFT, RIGHT = BELOW.x + 20, BELOW.right - 20
TITLE, KEYS = BELOW.y + 30, BELOW.bottom - 30


def paint_footer(canvas: Canvas, session: RunSession, accent: Color) -> None:
    player, x = session.player, LEFT
    if not session.single:
        x += canvas.text(_place(session), x, TITLE, 20, accent, "ExtraBold") + 14
    x += canvas.text(player.recorded.title, x, TITLE, 20, WHITE, "ExtraBold", width=360) + 16
    canvas.text(player.recorded.info.hint, x, TITLE + 1, 16, MUTED, width=RIGHT - x)
    row = _prompts(session)
    if session.practice.allowed:
        row = [prompt for prompt in row[:-1] if prompt[1] != "Hold to reset"]
        session.practice.paint(canvas, player, accent, RIGHT, KEYS, "right")
    marks.prompts(canvas, row, LEFT, KEYS)


def paint_compact(canvas: Canvas, session: RunSession, accent: Color) -> None:
    run, gap = session.run, session.attempts.gap
    parts = [
        (format_time(run.ticks), 20, WHITE),
        ("" if gap is None else format_gap(gap), 16, figures.gap_color(gap)),
        (f"Real {format_seconds(run.real)}", 15, MUTED),
    ]
    parts = [part for part in parts if part[0]]
    width = sum(measure(text, size, "Bold") + 14 for text, size, _ in parts) + 16
    pill = Rect.around(VIEW_WIDTH / 2, 20, width, 30)
    canvas.box(pill, faded(INK, 0.78), 15)
    x = pill.x + 15
    for text, size, color in parts:
        x += canvas.text(text, x, 20, size, color, "Bold") + 14
    y = VIEW_HEIGHT - 21
    if noted := figures.all_marks(run.marks):
        noted = f"Marked: {noted}"
        chip = Rect(10, y - 15, measure(noted, 15, "Bold") + 28, 30)
        canvas.box(chip, faded(INK, 0.78), 15)
        canvas.text(noted, *chip.centre, 15, MUTED, "Bold", "centre")
    if run.countdown:
        words = f"Attempt {session.attempts.attempt:,}  ·  {_place(session)}  {run.level.title}"
        rect = Rect.around(VIEW_WIDTH / 2, y, min(800, measure(words, 16, "Bold")) + 40, 34)
        marks.panel(canvas, rect, opacity=0.85)
        canvas.text(words, *rect.centre, 16, TEXT, "Bold", "centre", 800)
    elif session.practice.allowed:
        session.practice.paint(canvas, session.player, accent, VIEW_WIDTH / 2, y)


def _place(session: RunSession) -> str:
    return "" if session.single else f"{session.run.index + 1} / {len(session.run.levels)}"


def _prompts(session: RunSession) -> list[Prompt]:
    label = session.game.controls.label
    row = [(label("restart"), "Next attempt" if session.single else "Retry")]
    if not session.single:
        row.append((label("reset_run"), "Hold to reset"))
    ghost = NAMES[session.player.ghosts.shown].lower()
    return [*row, (label("ghost"), f"Ghost: {ghost}"), (label("pause"), "Pause")]
