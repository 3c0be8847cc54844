"""A category's records in the set-up: its row in the list, and its card."""

from dataclasses import dataclass
from datetime import datetime

from PIL import Image

from chase.level.medals import Medal, MedalTimes, medal_among, medal_to_chase, run_medal_times
from chase.packs.category import Category, gems_title
from chase.profile.database import Attempt
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import (
    BAD,
    FAINT,
    INK,
    MUTED,
    TEXT,
    WHITE,
    Color,
    Rect,
    faded,
    mixed,
)
from chase.replay.clock import format_time
from chase.replay.replay import RecordedLevel, key_of
from chase.speedrun.comparison import Comparison
from chase.ui.play.run_session import RECENT
from chase.ui.play.words import all_marks, counted, marks_words
from chase.ui.screens.speedrun import plots
from chase.ui.screens.speedrun.figures import time_or_dash
from chase.ui.widgets import marks
from chase.ui.widgets.widgets import Focus, Widget
from chase.ui.window.game_window import GameWindow

MOST_OLDER, MOST_LINES = 2, 4
LINE = 31


class CategoryRecords:
    """Times are kept by how the maps play, so nothing is known until all of them are read."""

    def __init__(self, game: GameWindow, category: Category) -> None:
        self._game, self.category = game, category
        self.levels: list[RecordedLevel] = []
        self.gems = 0  # in those levels
        self.error = ""
        self.best: Attempt | None = None
        self.watchable = False  # whether the best has a replay
        self.attempts = 0
        self.sum_of_best: int | None = None
        self.medal_times: MedalTimes = {}
        self.history: list[Attempt] = []
        self.older: list[Attempt] = []  # bests from before a map's play changed

    @property
    def ready(self) -> bool:
        return len(self.levels) == len(self.category.levels)

    @property
    def title(self) -> str:
        first = self.levels[0].title if self.ready else self.category.levels[0].path.stem
        return self.category.title or gems_title(first, self.category.gems)

    @property
    def picture(self) -> Image.Image | None:
        """Of its first level."""
        card = self._game.library.card(self.category.levels[0].path, pictured=True)
        return card.picture if card else None

    @property
    def medal(self) -> Medal | None:
        return medal_among(self.medal_times, self.best.ticks) if self.best else None

    def update(self) -> None:
        """Ask the library for the next map. It reads one at a time, off this thread."""
        while not (self.ready or self.error):
            path = self.category.levels[len(self.levels)].path
            card = self._game.library.card(path)
            if not (card and card.level):
                self.error = card.error.replace(str(path), path.name) if card else ""
                return
            self.gems += card.gems
            self.levels.append((self.category.gems and card.with_gems) or card.level)
            if self.ready:
                self._look_up()

    def _look_up(self) -> None:
        if self.category.gems and not self.gems:
            self.error = "There are no gems here."
            return
        records, key = self._game.records, key_of(self.levels)
        self.best, self.attempts = records.best(key), records.attempts(key)
        self.watchable = bool(self.best and records.has_replay(self.best))
        self.medal_times = run_medal_times([level.info for level in self.levels])
        self.history = records.history(key, RECENT)
        self.older = records.older_bests(self.category.name, self.levels)
        times = self.best.times if self.best else {}
        self.sum_of_best = Comparison(self.levels, times, records.best_segments(key)).sum_of_best


@dataclass(eq=False, kw_only=True)
class CategoryRow(Widget):
    records: CategoryRecords
    number: str = ""  # a level's place in its world

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect, records = self.rect, self.records
        y = rect.centre[1]
        canvas.box(rect, faded(mixed(INK, accent, 0.16 if self.selected else 0.05), 0.88), 10)
        canvas.box(rect, faded(accent, 0.6) if self.selected else faded(WHITE, 0.1), 10, outline=1)
        if self.selected:
            canvas.box(Rect(rect.x, rect.y + 12, 4, rect.height - 24), accent, 2)
        if self.glow:
            marks.focus_ring(canvas, rect, accent, self.glow)
        time = time_or_dash(records.best.ticks if records.best else None) if records.ready else ""
        color = FAINT if not records.best else WHITE if records.best.clean else MUTED
        right = rect.right - 18
        if records.medal_times:
            marks.medal(canvas, (right - 10, y), 12, records.medal)
            right -= 34
        right -= canvas.text(time, right, y, 20, color, "ExtraBold", "right") + 12
        x = rect.x + 18
        if self.number:
            canvas.text(self.number, x, y, 22, accent, "ExtraBold")
            x += 14 + 14 * len(self.number)
        notes = [counted(len(records.category.levels), "level")] * bool(records.category.title)
        notes += [counted(records.attempts, "attempt")] * bool(records.attempts)
        if records.best and not records.best.clean:
            notes.append(marks_words(records.best.marks))
        notes += ["changed"] * bool(records.older and not records.best)
        note = "Cannot be played" if records.error else "  ·  ".join(notes)
        canvas.text(records.title, x, y - 10 * bool(note), 19, TEXT, "Bold", width=right - x)
        canvas.text(note, x, y + 13, 15, BAD if records.error else MUTED, width=right - x)


class SetupFocus(Focus):
    """The card's buttons act on the chosen row, so the way to them passes no other."""

    def toward(self, way: str) -> Widget | None:
        row = next((one for one in self.widgets if one.group == "list" and one.selected), None)
        button = next((one for one in self.widgets if one.group == "card"), None)
        if way == "right" and isinstance(self.current, CategoryRow):
            return button
        if way == "left" and self.current is button:
            return row
        return super().toward(way)


def paint_card(canvas: Canvas, rect: Rect, records: CategoryRecords, accent: Color) -> None:
    """Fills a panel's inside, from the top."""
    x, right, y = rect.x, rect.right, rect.y
    canvas.text(records.title, x, y + 14, 26, WHITE, "ExtraBold", width=rect.width)
    if records.error:
        canvas.paragraph(records.error, Rect(x, y + 48, rect.width, rect.height - 48), 16, BAD)
        return
    if not records.ready:
        read, total = len(records.levels), len(records.category.levels)
        canvas.text(f"Reading map {read + 1} of {total}…", x, y + 60, 17, MUTED)
        marks.progress_bar(canvas, Rect(x, y + 84, rect.width, 6), read / max(1, total), accent)
        return
    best = records.best
    if best:
        marks.eyebrow(canvas, "Personal best", x, y + 58, accent)
        canvas.text(format_time(best.ticks), x - 2, y + 96, 44, WHITE, "ExtraBold")
        if records.medal:
            marks.medal(canvas, (right - 22, y + 100), 20, records.medal)
        words = "  ·  ".join(filter(None, (all_marks(best.marks), _date(best))))
        canvas.text(words, right, y + 58, 15, MUTED, align="right", width=rect.width - 130)
        y += 134
    else:
        _paint_picture(canvas, Rect(x, y + 46, rect.width, rect.width * 9 / 16), records)
        y += 58 + rect.width * 9 / 16
    for name, figure in _lines(records)[: int((rect.bottom - y) // LINE)]:
        canvas.fill(Rect(x, y, rect.width, 1), faded(WHITE, 0.1))
        canvas.text(name, x, y + 16, 16, MUTED)
        canvas.text(figure, right, y + 16, 17, TEXT, "Bold", "right")
        y += LINE
    if best:
        plot = Rect(x, y + 18, rect.width, rect.bottom - y - 56)
        plots.paint_history(canvas, plot, records.history, best, accent)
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


def _lines(records: CategoryRecords) -> list[tuple[str, str]]:
    lines = [("Attempts", f"{records.attempts:,}")]
    if records.sum_of_best and not (records.best and records.best.ticks == records.sum_of_best):
        lines.append(("Sum of best", format_time(records.sum_of_best)))
    for old in records.older[:MOST_OLDER]:
        lines.append((f"Earlier version, {_date(old)}".strip(", "), format_time(old.ticks)))
    if wanted := medal_to_chase(records.medal_times, records.best.ticks if records.best else None):
        lines.append((f"Next medal: {wanted}", format_time(records.medal_times[wanted])))
    return lines[:MOST_LINES]


def _paint_picture(canvas: Canvas, rect: Rect, records: CategoryRecords) -> None:
    canvas.box(rect, faded(WHITE, 0.04), 10)
    if picture := records.picture:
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
