"""Which widget has the focus, and how a direction or the mouse moves it."""

from collections.abc import Sequence

from chase.level.shapes import Point
from chase.render.overlay.style import Rect
from chase.ui.widgets.widgets import Widget

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
GLOW_RATE = 12.0  # per second


class Focus:
    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.current: Widget | None = None

    def set(self, widgets: Sequence[Widget], on: Widget | None = None) -> None:
        """Replace the widgets. The focus goes `on` one, else keeps its place, else to the first."""
        place = self.current.rect if self.current else None
        self.widgets = list(widgets)
        same = next((widget for widget in widgets if widget.rect == place), None)
        self.current = on or same or next(iter(widgets), None)
        if self.current:
            self.current.glow = 1.0

    def under(self, point: Point) -> Widget | None:
        return next((widget for widget in self.widgets if widget.rect.holds(point)), None)

    def toward(self, way: str) -> Widget | None:
        """The nearest widget in a direction; failing that, round from the far side of its group."""
        if (here := self.current) is None:
            return None
        step = STEPS[way]
        gaps = [(widget, *_gaps(here.rect, widget.rect, step)) for widget in self.widgets]
        # Sideways moves stay in their row, but a column of tabs can be left from any height.
        ahead = [
            (along + 3 * across + 0.01 * _offset(here.rect, widget.rect), index)
            for index, (widget, along, across) in enumerate(gaps)
            if along >= 0 and (across == 0 or _may_jump(here, widget, upright=step[0] == 0))
        ]
        behind = [
            (along, index)
            for index, (widget, along, across) in enumerate(gaps)
            if across == 0 and widget is not here and widget.group == here.group == "list"
        ]
        if not (choices := ahead or behind):
            return None
        there = self.widgets[min(choices)[1]]
        if there.group != here.group:
            return next((w for w in self.widgets if w.group == there.group and w.selected), there)
        return there

    def update(self, seconds: float) -> None:
        for widget in self.widgets:
            change = GLOW_RATE * seconds * (1 if widget is self.current else -1)
            widget.glow = max(0.0, min(1.0, widget.glow + change))


def _may_jump(here: Widget, there: Widget, upright: bool) -> bool:
    beside = "side" in (here.group, there.group) and here.group != there.group
    return upright != beside


def _gaps(start: Rect, end: Rect, step: tuple[int, int]) -> tuple[float, float]:
    """The clear space between two rectangles along a direction, and across it."""
    right, left = end.x - start.right, start.x - end.right
    below, above = end.y - start.bottom, start.y - end.bottom
    if step[0]:
        return (right if step[0] > 0 else left), max(0.0, below + 1, above + 1)
    return (below if step[1] > 0 else above), max(0.0, right + 1, left + 1)


def _offset(start: Rect, end: Rect) -> float:
    return abs(end.x - start.x) + abs(end.y - start.y)
