"""The wait while a category's maps are read."""

from collections.abc import Callable
from functools import partial

from chase.packs.category import Category
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import INK, MUTED, VIEW, WHITE, Color, Rect, faded
from chase.speedrun.course import Course
from chase.threads import in_background
from chase.ui.screens.base import BACK, Navigator, Screen
from chase.ui.widgets import marks


class CourseLoading:
    def __init__(self, category: Category, practice: bool = False) -> None:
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


class LoadingView(Screen):
    """For a run that was named on the command line. An unusable map raises ChaseError out of it."""

    def __init__(self, go: Navigator, category: Category, then: Callable[[Course], None]) -> None:
        super().__init__(go)
        self._category, self._then, self._loading = category, then, CourseLoading(category)

    def update(self, seconds: float) -> None:
        if self._loading.course.done():
            self._then(self._loading.course.result())

    def pressed(self, control: str) -> None:
        if control in BACK:
            self.go.categories(self._category)

    def paint(self, canvas: Canvas) -> None:
        self._loading.paint(canvas, self.palette.accent)
