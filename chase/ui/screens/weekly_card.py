"""The main menu's card of this week's five levels."""

from dataclasses import dataclass
from functools import cached_property

from chase.level.themes import theme_named
from chase.packs import official
from chase.packs.category import Category
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import MUTED, TEXT, WHITE, Color
from chase.ui.widgets import marks
from chase.ui.widgets.widgets import Widget

LINE = 25


@dataclass(eq=False, kw_only=True)
class WeeklyCard(Widget):
    week: Category

    @cached_property
    def _titles(self) -> list[str]:
        """From the official list, since the menu must not wait for maps."""
        return [official.listing().levels[entry.id][0] for entry in self.week.levels]

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect = self.rect
        marks.panel(canvas, rect, opacity=0.96)
        if self.glow:
            marks.focus_ring(canvas, rect, accent, self.glow)
        inside = rect.grown(-18)
        canvas.text(self.label, inside.x, inside.y + 8, 20, WHITE, "ExtraBold")
        week = self.week.name.partition("/")[2]
        canvas.text(week, inside.right, inside.y + 9, 15, MUTED, "Bold", "right")
        for row, (entry, title) in enumerate(zip(self.week.levels, self._titles, strict=True)):
            assert entry.world
            y, color = inside.y + 40 + LINE * row, theme_named(entry.world.theme).palette.accent
            taken = canvas.text(entry.place, inside.right, y, 14, color, "Bold", "right")
            canvas.text(title, inside.x, y, 16, TEXT, width=inside.width - taken - 10)
