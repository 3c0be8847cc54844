"""A player's bests and medals, looked up once each for a screen that shows many."""

from collections.abc import Sequence
from functools import cache

from chase.level.medals import Medal, medal
from chase.level.shapes import Point
from chase.packs.pack import LevelSummary, PackLevel
from chase.profile.database import Attempt
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import MUTED, Color, Rect
from chase.ui.widgets import marks
from chase.ui.window.game_window import GameWindow
from chase.ui.window.library import MapCard

MEDALS_IN_A_ROW = 6  # on a tab, which has room for two rows


class Standings:
    def __init__(self, game: GameWindow) -> None:
        self.library, self.cleared = game.library, game.records.cleared()
        self.best, self.gems = cache(game.records.best), cache(game.records.gems)

    def known(self, entry: PackLevel) -> LevelSummary | MapCard | None:
        """Its key and info, from its pack if that lists them, so that its map need not be read."""
        return entry.summary or self.library.card(entry.path)

    def result(self, entry: PackLevel) -> tuple[Attempt | None, Medal | None]:
        """A pack's level is worth reading for this only if it was cleared."""
        if not (entry.own or entry.record_name in self.cleared):
            return None, None
        card = self.known(entry)
        if card and card.info and (best := self.best(card.key)):
            return best, medal(card.info, best.ticks)
        return None, None

    def paint(
        self, canvas: Canvas, entry: PackLevel, at: Point, radius: float, accent: Color
    ) -> None:
        """A level's medal; a tick if it was cleared without one; otherwise an empty socket."""
        best, earned = self.result(entry)
        if earned or not (best or entry.record_name in self.cleared):
            marks.medal(canvas, at, radius, earned)
        else:
            canvas.disc(at, radius, accent, outline=1.5)
            marks.tick(canvas, at, radius * 0.48, accent)

    def paint_world(
        self, entries: Sequence[PackLevel], canvas: Canvas, rect: Rect, accent: Color
    ) -> float:
        """At the right of a tab: each level's medal, or a count of many. Returns its width."""
        right, middle = rect.right - 20, rect.centre[1]
        if (rows := -(-len(entries) // MEDALS_IN_A_ROW)) > 2:
            count = f"{sum(one.record_name in self.cleared for one in entries)} / {len(entries)}"
            return canvas.text(count, right + 6, middle, 15, MUTED, "Bold", "right") + 14
        columns = -(-len(entries) // rows)
        for index, entry in enumerate(entries):
            row, column = divmod(index, columns)
            at = right - 19 * (columns - 1 - column), middle + 19 * (row - (rows - 1) / 2)
            self.paint(canvas, entry, at, 8, accent)
        return 19 * columns + 10
