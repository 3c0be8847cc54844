"""The wait while a category's maps are read."""

from functools import partial

from chase.packs.category import Category
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import INK, MUTED, VIEW, WHITE, Color, Rect, faded
from chase.ui.library import in_background
from chase.ui.screens.speedrun.course import Course
from chase.ui.widgets import marks


class Loading:
    def __init__(self, category: Category, practice: bool) -> None:
        self.practice = practice
        self._count, self._done = len(category.levels), 0
        self.course = in_background(partial(Course.load, category, partial(setattr, self, "_done")))

    def paint(self, canvas: Canvas, accent: Color) -> None:
        if self._count == 1:
            return
        canvas.fill(VIEW, faded(INK, 0.6))
        rect = Rect.around(*VIEW.centre, 440, 112)
        marks.panel(canvas, rect, opacity=1)
        bar = Rect(rect.x + 28, rect.bottom - 38, rect.width - 56, 8)
        canvas.text("Reading the maps", bar.x, rect.y + 40, 22, WHITE, "ExtraBold")
        count = f"{self._done + 1} / {self._count}"
        canvas.text(count, bar.right, rect.y + 40, 18, MUTED, "Bold", "right")
        marks.progress_bar(canvas, bar, (self._done + 1) / self._count, accent)
