"""A list of any length, of which only the rows in sight are painted."""

from collections.abc import Callable
from dataclasses import dataclass

from chase.level.shapes import Point
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import WHITE, Color, Rect, faded
from chase.ui.widgets import marks
from chase.ui.widgets.widgets import Focus, Widget

BAR = 18  # px at the right, for the scroll bar
SHORTEST_THUMB = 28


@dataclass(eq=False, kw_only=True)
class ScrollList(Widget):
    """A click or a key chooses a row, and a second click presses it. Pointing changes nothing."""

    step: float  # a row's height
    count: Callable[[], int]
    paint_row: Callable[[Canvas, Rect, int], None]
    changed: Callable[[], None] = lambda: None
    chosen: int = 0
    first: int = 0
    _grabbed: bool = False

    @property
    def room(self) -> int:
        return int(self.rect.height // self.step)

    def choose(self, index: int) -> bool:
        """Brings it into sight. False if that is no change."""
        before, self.chosen = self.chosen, max(0, min(self.count() - 1, index))
        self.scroll_to(max(min(self.first, self.chosen), self.chosen - self.room + 1))
        if self.chosen != before:
            self.changed()
        return self.chosen != before

    def scroll_to(self, first: int) -> None:
        self.first = max(0, min(self.count() - self.room, first))

    def row(self, index: int) -> Rect:
        rect = self.rect
        return Rect(rect.x, rect.y + self.step * (index - self.first), rect.width - BAR, self.step)

    def press(self, point: Point | None) -> None:
        self._grabbed = point is not None and point[0] >= self.rect.right - BAR
        index = self.first + int((point[1] - self.rect.y) // self.step) if point else self.chosen
        if point and self._grabbed:
            self.drag(point)
        elif index < self.count() and not self.choose(index):
            self.action()

    def drag(self, point: Point) -> None:
        if self._grabbed:
            thumb = self._thumb_height
            share = (point[1] - self.rect.y - thumb / 2) / max(1, self.rect.height - thumb)
            self.scroll_to(round(share * (self.count() - self.room)))

    def paint(self, canvas: Canvas, accent: Color) -> None:
        for index in range(self.first, min(self.count(), self.first + self.room)):
            row = self.row(index)
            if index == self.chosen:
                canvas.box(row.grown(-1), faded(accent, 0.13), 10)
                canvas.box(Rect(row.x + 1, row.y + 11, 3, row.height - 22), accent, 2)
                if self.glow:
                    marks.focus_ring(canvas, row.grown(-1), accent, self.glow)
            self.paint_row(canvas, row, index)
        if (hidden := self.count() - self.room) > 0:
            track, thumb = self.rect._replace(x=self.rect.right - 9, width=5), self._thumb_height
            canvas.box(track, faded(WHITE, 0.08), 2.5)
            y = track.y + (track.height - thumb) * self.first / hidden
            canvas.box(track._replace(y=y, height=thumb), faded(accent, 0.7), 2.5)

    @property
    def _thumb_height(self) -> float:
        return max(SHORTEST_THUMB, self.rect.height * self.room / max(self.room, self.count()))


class ListFocus(Focus):
    """Up and down go through a list's rows, and leave it at its ends."""

    def toward(self, way: str) -> Widget | None:
        here, step = self.current, {"up": -1, "down": 1}.get(way)
        if step and isinstance(here, ScrollList) and here.choose(here.chosen + step):
            return here
        return super().toward(way)
