"""Rows that each show and change one value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from chase.level.shapes import Point
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import FAINT, INK, MUTED, TEXT, WHITE, Color, Rect, faded
from chase.ui.widgets import marks
from chase.ui.widgets.widgets import Widget

CONTROL_WIDTH = 300


@dataclass(eq=False, kw_only=True)
class Row(Widget):
    get: Callable[[], Any]
    put: Callable[[Any], None]

    @property
    def control(self) -> Rect:
        rect = self.rect
        return Rect(rect.right - CONTROL_WIDTH - 24, rect.y, CONTROL_WIDTH, rect.height)

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect = self.rect
        canvas.box(rect, faded(WHITE, 0.045), 10)
        if self.glow:
            marks.focus_ring(canvas, rect, accent, self.glow)
        x, y, room = rect.x + 24, rect.centre[1], rect.width - CONTROL_WIDTH - 64
        canvas.text(self.label, x, y - 12 * bool(self.note), 20, TEXT, "Bold", width=room)
        if self.note:
            canvas.text(self.note, x, y + 14, 16, MUTED, width=room)


class Opener(Row):
    """Its value is changed on another screen, which its action opens."""

    def paint(self, canvas: Canvas, accent: Color) -> None:
        super().paint(canvas, accent)
        right, y, value = self.control.right, self.rect.centre[1], self.get()
        marks.chevron(canvas, (right - 8, y), 6, accent if self.glow else FAINT)
        color, room = TEXT if value else MUTED, CONTROL_WIDTH - 28
        canvas.text(value or "Not set", right - 28, y, 18, color, "Bold", "right", room)


class Toggle(Row):
    def paint(self, canvas: Canvas, accent: Color) -> None:
        super().paint(canvas, accent)
        on, right, y = self.get(), self.control.right, self.rect.centre[1]
        canvas.box(Rect(right - 54, y - 14, 54, 28), accent if on else faded(WHITE, 0.16), 14)
        canvas.disc((right - (14 if on else 40), y), 10, INK if on else MUTED)
        canvas.text("On" if on else "Off", right - 68, y, 18, TEXT if on else MUTED, align="right")

    def press(self, point: Point | None) -> None:
        self.put(not self.get())

    def adjust(self, step: int) -> bool:
        self.put(step > 0)
        return True


@dataclass(eq=False, kw_only=True)
class Choice(Row):
    options: Mapping[Any, str]

    def paint(self, canvas: Canvas, accent: Color) -> None:
        super().paint(canvas, accent)
        control = self.control
        x, y = control.centre
        canvas.text(self.options[self.get()], x, y - 3, 18, TEXT, "Bold", "centre", 240)
        color = accent if self.glow else FAINT
        marks.chevron(canvas, (control.x + 8, y), -6, color)
        marks.chevron(canvas, (control.right - 8, y), 6, color)
        if len(self.options) <= 12:
            for index, value in enumerate(self.options):
                dot = (x + (index - (len(self.options) - 1) / 2) * 12, y + 15)
                canvas.disc(dot, 2.5, accent if value == self.get() else faded(WHITE, 0.2))

    def press(self, point: Point | None) -> None:
        back = point is not None and abs(point[0] - self.control.x - 20) < 50
        self.adjust(-1 if back else 1)

    def adjust(self, step: int) -> bool:
        values = list(self.options)
        self.put(values[(values.index(self.get()) + step) % len(values)])
        return True


@dataclass(eq=False, kw_only=True)
class Slider(Row):
    """Shown as a percentage."""

    least: float = 0.0
    most: float = 1.0
    step: float = 0.05
    _grabbed: bool = False

    @property
    def track(self) -> Rect:
        return Rect(self.control.x, self.rect.centre[1] - 3, CONTROL_WIDTH - 76, 6)

    def paint(self, canvas: Canvas, accent: Color) -> None:
        super().paint(canvas, accent)
        track, y = self.track, self.rect.centre[1]
        share = (self.get() - self.least) / (self.most - self.least)
        marks.progress_bar(canvas, track, share, accent)
        canvas.disc((track.x + track.width * share, y), 8 + 2 * self.glow, WHITE)
        canvas.text(f"{self.get():.0%}", self.control.right, y, 18, TEXT, align="right")

    def press(self, point: Point | None) -> None:
        self._grabbed = point is not None and self.track.grown(24).holds(point)
        if point:
            self.drag(point)

    def drag(self, point: Point) -> None:
        if self._grabbed:
            share = (point[0] - self.track.x) / self.track.width
            self._settle(self.least + share * (self.most - self.least))

    def adjust(self, step: int) -> bool:
        self._settle(self.get() + step * self.step)
        return True

    def _settle(self, value: float) -> None:
        self.put(max(self.least, min(self.most, round(round(value / self.step) * self.step, 2))))
