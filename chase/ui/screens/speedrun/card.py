"""The set-up's card: all that is on record for one category."""

from datetime import datetime

from chase.profile.index import Attempt
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, FAINT, INK, MUTED, TEXT, WHITE, Color, Rect, faded
from chase.replay.clock import format_time
from chase.ui.screens.speedrun import figures, plots
from chase.ui.screens.speedrun.board import Board
from chase.ui.widgets import marks

MOST_OLDER, MOST_LINES = 2, 4
LINE = 31


def paint_card(canvas: Canvas, rect: Rect, board: Board, accent: Color) -> None:
    """Fills a panel's inside, from the top."""
    x, right, y = rect.x, rect.right, rect.y
    canvas.text(board.title, x, y + 14, 26, WHITE, "ExtraBold", width=rect.width)
    if board.error:
        canvas.paragraph(board.error, Rect(x, y + 48, rect.width, rect.height - 48), 16, BAD)
        return
    if not board.ready:
        read, total = len(board.levels), len(board.category.levels)
        canvas.text(f"Reading map {read + 1} of {total}…", x, y + 60, 17, MUTED)
        marks.progress_bar(canvas, Rect(x, y + 84, rect.width, 6), read / max(1, total), accent)
        return
    best = board.best
    if best:
        marks.eyebrow(canvas, "Personal best", x, y + 58, accent)
        canvas.text(format_time(best.ticks), x - 2, y + 96, 44, WHITE, "ExtraBold")
        words = "  ·  ".join(filter(None, (figures.all_marks(best.marks), _date(best))))
        canvas.text(words, right, y + 58, 15, MUTED, align="right", width=rect.width - 130)
        y += 134
    else:
        _paint_picture(canvas, Rect(x, y + 46, rect.width, rect.width * 9 / 16), board)
        y += 58 + rect.width * 9 / 16
    for name, figure in _lines(board)[: int((rect.bottom - y) // LINE)]:
        canvas.fill(Rect(x, y, rect.width, 1), faded(WHITE, 0.1))
        canvas.text(name, x, y + 16, 16, MUTED)
        canvas.text(figure, right, y + 16, 17, TEXT, "Bold", "right")
        y += LINE
    if best:
        plot = Rect(x, y + 18, rect.width, rect.bottom - y - 56)
        plots.paint_history(canvas, plot, board.history, best, accent)
        name = best.path.name if best.path else ""
        canvas.text(name, x, rect.bottom - 8, 14, FAINT, width=rect.width)


def paint_invitation(canvas: Canvas, rect: Rect, deep: Color) -> None:
    marks.panel(canvas, rect, deep, 0.6)
    x, y = rect.centre
    words = "Drop a folder of maps on this window"
    canvas.text(words, x, y - 50, 28, WHITE, "ExtraBold", "centre")
    words = "They are run in the order of their names. Or name the folder:"
    canvas.text(words, x, y - 6, 18, MUTED, align="centre")
    command = "chase speedrun my-maps/"
    marks.keycap(canvas, command, x - marks.keycap_width(command, 20) / 2, y + 42, 20)


def _lines(board: Board) -> list[tuple[str, str]]:
    lines = [("Attempts", f"{board.attempts:,}")]
    if board.sum_of_best and not (board.best and board.best.ticks == board.sum_of_best):
        lines.append(("Sum of best", format_time(board.sum_of_best)))
    for old in board.older[:MOST_OLDER]:
        lines.append((f"Earlier version, {_date(old)}".strip(", "), format_time(old.ticks)))
    if gold := board.gold:
        name = "Gold medal" if len(board.levels) == 1 else "Gold in every level"
        lines.append((name, format_time(gold)))
    return lines[:MOST_LINES]


def _paint_picture(canvas: Canvas, rect: Rect, board: Board) -> None:
    canvas.box(rect, faded(WHITE, 0.04), 10)
    if picture := board.picture:
        canvas.picture(picture, rect, 10)
    chip = Rect(rect.x + 10, rect.bottom - 40, 170, 30)
    canvas.box(chip, faded(INK, 0.85), 15)
    canvas.text("No finished run yet", *chip.centre, 15, TEXT, "Bold", "centre")


def _date(attempt: Attempt) -> str:
    """A script's run has none, and a recovered file may claim any."""
    if not 0 < attempt.started < 2**33:
        return ""
    day = datetime.fromtimestamp(attempt.started)
    return f"{day.day} {day:%b %Y}"
