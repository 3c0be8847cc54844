"""A stay in one level, across its tries, pauses and results, and across saves in Tiled."""

from typing import TYPE_CHECKING

from chase.errors import ChaseError
from chase.level.campaign import Entry
from chase.level.level import Level
from chase.level.watch import Reloader
from chase.runs.replay import Stage
from chase.ui.kit import lettering, marks
from chase.ui.kit.canvas import Canvas
from chase.ui.kit.style import BAD, MUTED, TEXT, Rect
from chase.ui.play.surface import Surface

if TYPE_CHECKING:
    from chase.ui.window import GameWindow


class Visit:
    def __init__(self, game: "GameWindow", entry: Entry, level: Level, early: bool = False) -> None:
        """`early`: only the assist that opens all levels lets the player in."""
        self.game, self.entry, self.early = game, entry, early
        self.fault = ""  # why the last save cannot be played
        self._reloader = Reloader(entry.path, level)
        self.surface = self._lay_out(level)

    def reload(self) -> bool:
        """Take a save of the map, if there is one. Tells whether there is a new `surface`."""
        news = self._reloader.poll()
        if isinstance(news, ChaseError):
            self.fault = str(news)
        elif news:
            try:
                surface = self._lay_out(news)
            except ChaseError as error:
                self.fault = str(error)
                return False
            self.surface.leave()
            self.surface.release()
            self.surface, self.fault = surface, ""
            self.game.notify(f"Reloaded {self.entry.path.name}")
            return True
        return False

    def paint_fault(self, canvas: Canvas) -> None:
        if not self.fault:
            return
        text = self.fault.replace(str(self.entry.path), self.entry.path.name)
        height = len(lettering.wrapped(text, 17, 900, 12)) * 17 * 1.4
        rect = Rect(166, 56, 948, height + 112)
        canvas.opacity = 1.0
        marks.panel(canvas, rect, opacity=0.96)
        canvas.box(rect, BAD, 16, outline=2)
        x = rect.x + 24
        canvas.text("This save cannot be played", x, rect.y + 32, 22, BAD, "Bold")
        canvas.paragraph(text, Rect(x, rect.y + 58, 900, 12 * 17 * 1.4 + 1), 17, TEXT)
        advice = "The last good version is still here. Fix the map and save it again."
        canvas.text(advice, x, rect.bottom - 28, 16, MUTED)

    def release(self) -> None:
        self.surface.release()

    def _lay_out(self, level: Level) -> Surface:
        stage = Stage.of(self.entry.path, level.rules, level.look.billing)
        surface = Surface(self.game, level, stage)
        self.best = self.game.store.best(stage.key)
        warnings = level.look.warnings
        if warnings:
            more = f" `chase check` lists {len(warnings) - 1} more." * (len(warnings) > 1)
            first = str(warnings[0]).replace(warnings[0].file, self.entry.path.name)
            self.game.notify(" ".join(first.split()) + more)
        return surface
