"""Short messages that show for a few seconds over any screen."""

from dataclasses import dataclass

from chase.level.units import VIEW_WIDTH
from chase.render.overlay import lettering
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import TEXT, Rect, eased
from chase.ui.widgets import marks

SHOWN, KEPT = 3, 12
SIZE, WIDEST = 16, 420


@dataclass
class Notice:
    text: str
    age: float = 0.0

    @property
    def left(self) -> float:
        """Seconds until it goes; a long one stays long enough to read."""
        return min(12.0, 2.0 + len(self.text) / 16) - self.age


class Notices:
    def __init__(self) -> None:
        self.waiting: list[Notice] = []

    def add(self, text: str) -> None:
        others = [notice for notice in self.waiting if notice.text != text]
        self.waiting = [*others, Notice(text)][-KEPT:]

    def update(self, seconds: float) -> None:
        for notice in self.waiting[:SHOWN]:
            notice.age += seconds
        self.waiting = [notice for notice in self.waiting if notice.left > 0]

    def paint(self, canvas: Canvas) -> None:
        y = 52.0
        for notice in self.waiting[:SHOWN]:
            lines = lettering.wrapped(notice.text, SIZE, WIDEST, 5)
            width = max((lettering.measure(line, SIZE) for line in lines), default=0) + 36
            rect = Rect(VIEW_WIDTH - 16 - width, y, width, len(lines) * 22 + 22)
            canvas.opacity = eased(min(notice.age, notice.left) / 0.25)
            marks.panel(canvas, rect, opacity=0.96)
            for row, line in enumerate(lines):
                canvas.text(line, rect.x + 18, y + 22 + row * 22, SIZE, TEXT)
            y = rect.bottom + 8
        canvas.opacity = 1.0
