"""A category's records, and its row in the set-up."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from PIL import Image

from chase.level.medals import medal_times
from chase.packs.category import Category
from chase.profile.index import Attempt
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, FAINT, INK, MUTED, TEXT, WHITE, Color, faded, mixed
from chase.replay.replay import RecordedLevel, key_of
from chase.speedrun.comparison import Comparison
from chase.ui.play.words import marks_words
from chase.ui.screens.speedrun.figures import counted, time_or_dash
from chase.ui.screens.speedrun.session import RECENT
from chase.ui.widgets import marks
from chase.ui.widgets.focus import Focus
from chase.ui.widgets.widgets import Widget

if TYPE_CHECKING:
    from chase.ui.window import GameWindow


class Board:
    """Times are kept by how the maps play, so nothing is known until all of them are read."""

    def __init__(self, game: "GameWindow", category: Category) -> None:
        self._game, self.category = game, category
        self.levels: list[RecordedLevel] = []
        self.error = ""
        self.best: Attempt | None = None
        self.attempts = 0
        self.sum_of_best: int | None = None
        self.history: list[Attempt] = []
        self.older: list[Attempt] = []  # bests from before a map's play changed

    @property
    def ready(self) -> bool:
        return len(self.levels) == len(self.category.levels)

    @property
    def title(self) -> str:
        first = self.levels[0].title if self.ready else self.category.levels[0].path.stem
        return self.category.title or first

    @property
    def picture(self) -> Image.Image | None:
        """Of its first level."""
        card = self._game.library.card(self.category.levels[0].path, pictured=True)
        return card.picture if card else None

    @property
    def gold(self) -> int | None:
        """The time of a run with a gold medal in every level, if each has one."""
        times = [medal_times(level.info).get("gold", 0) for level in self.levels]
        return sum(times) if all(times) else None

    def update(self) -> None:
        """Ask the library for the next map. It reads one at a time, off this thread."""
        while not (self.ready or self.error):
            path = self.category.levels[len(self.levels)].path
            if not (card := self._game.library.card(path)):
                return
            if not card.level:
                self.error = card.error.replace(str(path), path.name)
                return
            self.levels.append(card.level)
            if self.ready:
                self._look_up()

    def _look_up(self) -> None:
        records, key = self._game.records, key_of(self.levels)
        self.best, self.attempts = records.best(key), records.attempts(key)
        self.history = records.history(key, RECENT)
        self.older = records.older_bests(self.category.name, self.levels)
        times = self.best.times if self.best else {}
        self.sum_of_best = Comparison(self.levels, times, records.best_segments(key)).sum_of_best


@dataclass(eq=False, kw_only=True)
class CategoryRow(Widget):
    board: Board
    number: str = ""  # a level's place in its world

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect, board = self.rect, self.board
        y = rect.centre[1]
        canvas.box(rect, faded(mixed(INK, accent, 0.16 if self.selected else 0.05), 0.88), 10)
        canvas.box(rect, faded(WHITE, 0.1), 10, outline=1)
        if self.glow:
            marks.focus_ring(canvas, rect, accent, self.glow)
        time = time_or_dash(board.best.ticks if board.best else None) if board.ready else ""
        color = FAINT if not board.best else WHITE if board.best.clean else MUTED
        right = rect.right - 18
        right -= canvas.text(time, right, y, 20, color, "ExtraBold", "right") + 12
        x = rect.x + 18
        if self.number:
            canvas.text(self.number, x, y, 22, accent, "ExtraBold")
            x += 14 + 14 * len(self.number)
        notes = [counted(len(board.category.levels), "level")] * bool(board.category.title)
        notes += [counted(board.attempts, "attempt")] * bool(board.attempts)
        notes += [marks_words(board.best.marks)] if board.best and not board.best.clean else []
        notes += ["changed"] * bool(board.older and not board.best)
        note = "Cannot be played" if board.error else "  ·  ".join(notes)
        canvas.text(board.title, x, y - 10 * bool(note), 19, TEXT, "Bold", width=right - x)
        canvas.text(note, x, y + 13, 15, BAD if board.error else MUTED, width=right - x)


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
