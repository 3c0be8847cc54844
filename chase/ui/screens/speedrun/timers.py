"""A run's figures: splits and clocks round the level, or one small timer over it."""

from chase.level.medals import Medal, medal, medal_times
from chase.level.themes import Palette
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.lettering import measure
from chase.render.overlay.style import FAINT, GOOD, INK, MUTED, TEXT, WHITE, Color, Rect, faded
from chase.replay.clock import format_gap, format_seconds, format_time
from chase.replay.replay import is_clean
from chase.speedrun.comparison import SplitRow
from chase.ui.play.hud import paint_status
from chase.ui.play.run_session import RunSession
from chase.ui.play.words import all_marks, lessons
from chase.ui.screens.speedrun import figures
from chase.ui.screens.speedrun.figures import GOLD, NONE, time_or_dash
from chase.ui.widgets import input_display, marks
from chase.ui.widgets.framed_layout import BELOW, BESIDE, COLUMN, FRAME, paint_rule, paint_surround
from chase.ui.widgets.marks import Prompt

LEFT, RIGHT = COLUMN.x, COLUMN.right
TOP, STEP, MOST_ROWS = 70, 30, 12
CLOCKS = TOP + STEP * MOST_ROWS + 6
LOOK_AHEAD = 3  # rows
FOOTER = Rect(BELOW.x + 20, BELOW.y + 20, BELOW.width - 40, BELOW.height - 41)  # its three lines
INPUTS = BELOW.right - input_display.WIDTH - 10, BELOW.y + 10


def paint_timers(canvas: Canvas, session: RunSession, palette: Palette) -> None:
    """Every figure of the run: round the frame, or in the top strip if the level fills the view."""
    player, accent = session.player, palette.accent
    framed = player.frame == FRAME
    if framed:
        paint_surround(canvas, palette)
        _paint_panel(canvas, session, accent)
        _paint_footer(canvas, session, accent)
        player.paint_inputs(canvas, accent, *INPUTS)
    else:
        _paint_compact(canvas, session, accent)
        player.paint_inputs(canvas, accent, 10, VIEW_HEIGHT - input_display.HEIGHT - 46)
    paint_status(canvas, player.world, player.recorded.info, accent, player.frame.right)


def listed(rows: list[SplitRow], level: int, most: int = MOST_ROWS) -> list[SplitRow]:
    """Each level, and this one's checkpoints. A long list scrolls, but its end stays in sight."""
    rows = [row for row in rows if not row.split.checkpoint or row.split.level == level]
    if len(rows) <= most:
        return rows
    current = next((n for n, row in enumerate(rows) if row.state == "current"), len(rows))
    first = max(0, min(current + LOOK_AHEAD + 2 - most, len(rows) - most))
    return [*rows[first : first + most - 1], rows[-1]]


def _paint_panel(canvas: Canvas, session: RunSession, accent: Color) -> None:
    attempts, rows = session.attempts, session.attempts.rows
    canvas.text(session.title, LEFT, 24, 20, WHITE, "ExtraBold", width=COLUMN.width)
    canvas.text(f"Attempt {attempts.attempt:,}", LEFT, 49, 15, accent, "Bold")
    if attempts.timer:
        linked = attempts.timer.connected
        x = RIGHT - canvas.text(
            "LiveSplit", RIGHT, 49, 15, MUTED if linked else FAINT, align="right"
        )
        canvas.disc((x - 10, 49), 4, GOOD if linked else FAINT, outline=0 if linked else 1.2)
    paint_rule(canvas, TOP - 2)
    shown = listed(rows, session.run.index)
    widest = measure(figures.short_time(session.run.ticks), 15, "Bold")  # so that gaps line up
    for place, row in enumerate(shown):
        _row(canvas, row, TOP + STEP * place, widest, accent, _medal_of(session, row))
    if len(shown) > 1 and shown[-1].split.level > shown[-2].split.level + 1:
        paint_rule(canvas, TOP + STEP * (len(shown) - 1))
    _recent(canvas, session, len(shown))
    _clocks(canvas, session)
    _prospects(canvas, session, rows)


def _medal_of(session: RunSession, row: SplitRow) -> Medal | None:
    """What a level earned in this run."""
    saved = None if row.split.checkpoint else session.attempts.levels_saved.get(row.split.level)
    return medal(session.run.levels[row.split.level].info, saved.attempt.ticks) if saved else None


def _row(
    canvas: Canvas, row: SplitRow, top: float, widest: float, accent: Color, earned: Medal | None
) -> None:
    y, current, taken = top + STEP / 2, row.state == "current", row.state == "taken"
    if current:
        marks.current_row(canvas, BESIDE._replace(y=top, height=STEP), accent)
    time = NONE if row.state == "missed" else figures.short_time(row.ticks if taken else row.best)
    x = RIGHT - canvas.text(time, RIGHT, y, 15, TEXT if taken else MUTED, "Bold", "right") - 10
    if row.gap is not None or row.gold:
        gap = "Best" if row.gap is None else figures.short_gap(row.gap)
        x = min(x, RIGHT - widest - 10)
        x -= canvas.text(gap, x, y, 15, figures.row_color(row), "ExtraBold", "right") + 8
    left, title = LEFT, row.split.title
    if earned:
        marks.medal(canvas, (left + 2, y), 7, earned)
        left += 14
    if row.split.checkpoint:
        canvas.disc((left + 4, y), 3, accent if taken else FAINT, outline=0 if taken else 1.2)
        left += 14
        if measure(title, 15) > x - left:
            title = title.replace("Checkpoint", "CP")
    color = WHITE if current else FAINT if row.state == "missed" else MUTED
    canvas.text(title, left, y, 15, color, "Bold" if current else "Medium", width=x - left)


def _recent(canvas: Canvas, session: RunSession, used: int) -> None:
    """A short list of splits leaves room for the latest attempts."""
    room = MOST_ROWS - used - 2
    if room < 2 or not session.recent:
        return
    y, best = TOP + STEP * (used + 1), session.attempts.best
    marks.eyebrow(canvas, "Last attempts", LEFT, y, FAINT)
    for place, attempt in enumerate(session.recent[::-1][:room], 1):
        won, y = attempt.outcome == "won", y + 27
        color = GOLD if attempt == best else TEXT if won else FAINT
        taken = canvas.text(format_time(attempt.ticks), RIGHT, y, 15, color, "Bold", "right")
        words = f"{session.attempts.attempt - place:,}   {figures.ending(attempt)}"
        canvas.text(words, LEFT, y, 15, FAINT, width=COLUMN.width - taken - 8)


def _clocks(canvas: Canvas, session: RunSession) -> None:
    run, gap = session.run, session.attempts.gap
    paint_rule(canvas, CLOCKS)
    time = format_time(run.ticks)
    size = 46 if measure(time, 46, "ExtraBold") <= COLUMN.width else 34
    color = WHITE if gap is None else figures.gap_color(gap)
    canvas.text(time, RIGHT, CLOCKS + 32, size, color, "ExtraBold", "right")
    if gap is not None:
        canvas.text(format_gap(gap), RIGHT, CLOCKS + 72, 17, color, "ExtraBold", "right")
    if name := session.paces.name:
        canvas.text(f"vs {name}", LEFT, CLOCKS + 72, 15, MUTED, width=COLUMN.width - 62)
    canvas.text(f"Real {format_seconds(run.real)}", RIGHT, CLOCKS + 94, 14, FAINT, align="right")
    paint_rule(canvas, CLOCKS + 110)


def _prospects(canvas: Canvas, session: RunSession, rows: list[SplitRow]) -> None:
    attempts, y = session.attempts, CLOCKS + 129
    marked = attempts.best and not attempts.best.clean
    lines = {"Best (marked)" if marked else "Personal best": attempts.comparison.personal_best}
    if len(rows) > 1:
        lines["Best possible"] = attempts.best_possible
        lines["Sum of best"] = attempts.comparison.sum_of_best
        lines["Best segment"] = attempts.comparison.best_segment(rows)
    else:  # with one split, all of those are the best again
        medals = medal_times(session.run.level.info)
        lines |= {name.capitalize(): ticks for name, ticks in medals.items()}
    for name, ticks in lines.items():
        canvas.text(name, LEFT, y, 15, MUTED)
        canvas.text(time_or_dash(ticks), RIGHT, y, 16, TEXT, "Bold", "right")
        y += 24
    if noted := all_marks(session.run.marks):
        color = MUTED if is_clean(session.run.marks) else GOLD
        chip = COLUMN._replace(y=y - 2, height=32)
        canvas.box(chip, faded(color, 0.14), 8)
        canvas.text(f"Marked: {noted}", *chip.centre, 15, color, "Bold", "centre", chip.width - 12)


def _paint_footer(canvas: Canvas, session: RunSession, accent: Color) -> None:
    """The level, its controls, and the run's."""
    player, x = session.player, FOOTER.x
    right = INPUTS[0] - 10 if session.game.settings.input_display else FOOTER.right
    if not session.single:
        x += canvas.text(_place(session), x, FOOTER.y, 19, accent, "ExtraBold") + 14
    x += canvas.text(player.recorded.title, x, FOOTER.y, 19, WHITE, "ExtraBold", width=360) + 16
    canvas.text(player.recorded.info.hint, x, FOOTER.y + 1, 16, MUTED, width=right - x)
    row = marks.fitted(_level_prompts(session), right - FOOTER.x)
    marks.prompts(canvas, row, FOOTER.x, FOOTER.centre[1])
    if session.practice.allowed:
        player.paint_practice(canvas, accent, (FOOTER.x - 10, FOOTER.bottom + 2), "left")
    else:
        row = marks.fitted(_prompts(session), right - FOOTER.x)
        marks.prompts(canvas, row, FOOTER.x, FOOTER.bottom)


def _paint_compact(canvas: Canvas, session: RunSession, accent: Color) -> None:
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
    if noted := all_marks(run.marks):
        noted = f"Marked: {noted}"
        chip = Rect(10, y - 15, measure(noted, 15, "Bold") + 28, 30)
        canvas.box(chip, faded(INK, 0.78), 15)
        canvas.text(noted, *chip.centre, 15, MUTED, "Bold", "centre")
    if run.countdown:
        words = f"Attempt {session.attempts.attempt:,}  ·  {_place(session)}  {run.level.title}"
        rect = Rect.around(VIEW_WIDTH / 2, y, min(800, measure(words, 16, "Bold")) + 40, 34)
        marks.panel(canvas, rect, opacity=0.85)
        canvas.text(words, *rect.centre, 16, TEXT, "Bold", "centre", 800)
        row = _level_prompts(session)
        rect = Rect.around(VIEW_WIDTH / 2, y - 40, marks.prompts_width(row) + 32, 36)
        if row:
            marks.panel(canvas, rect, opacity=0.85)
            marks.prompts(canvas, row, *rect.centre, "centre")
    elif session.practice.allowed:
        session.player.paint_practice(canvas, accent, (VIEW_WIDTH / 2, y))


def _place(session: RunSession) -> str:
    return "" if session.single else f"{session.index + 1} / {len(session.course.levels)}"


def _level_prompts(session: RunSession) -> list[Prompt]:
    game = session.game
    found = lessons(session.player.world, game.controls, game.settings.hold_to_rub)
    return [prompt for name, prompt in found.items() if name != "restart"]


def _prompts(session: RunSession) -> list[Prompt]:
    does = {
        "restart": "Next attempt" if session.single else "Retry",
        "reset_run": "" if session.single else "Hold to reset",
        "compare": "Compare",
        "ghost": f"Ghosts: {words}" if len(words := session.player.ghosts.words) < 12 else "Ghosts",
        "pause": "Pause",
    }
    return session.game.controls.prompts(does)
