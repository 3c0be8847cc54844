"""A button that shows a category's first place, and opens its board."""

from dataclasses import dataclass

from chase.online.api import Entry
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import FAINT, INK, MUTED, TEXT, Color
from chase.replay.clock import format_time
from chase.ui.screens.online.entries import GOLD, paint_crown
from chase.ui.widgets import marks
from chase.ui.widgets.widgets import Widget


@dataclass(eq=False)
class RecordButton(Widget):
    entry: Entry | None = None

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect, entry, y = self.rect, self.entry, self.rect.centre[1]
        marks.panel(canvas, rect, INK, 0.8)
        if self.glow:
            marks.focus_ring(canvas, rect, accent, self.glow, 16)
        paint_crown(canvas, (rect.x + 26, y), 9, GOLD if entry else FAINT)
        marks.chevron(canvas, (rect.right - 20, y), 6, accent if self.enabled else FAINT)
        words, color = (
            format_time(entry.ticks) if entry else self.label,
            TEXT if self.enabled else FAINT,
        )
        x = rect.x + 56 + canvas.text(words, rect.x + 46, y, 17, color, "Bold")
        if entry:
            canvas.text(entry.runner, x, y, 16, MUTED, width=rect.right - 34 - x)
