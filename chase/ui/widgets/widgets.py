"""Things that can be focused and pressed, and how a direction or the mouse moves the focus."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from chase.level.shapes import Point
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import FAINT, INK, MUTED, TEXT, WHITE, Color, Rect, faded, mixed
from chase.ui.widgets import marks

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
GLOW_RATE = 12.0  # per second


@dataclass(eq=False)
class Widget:
    rect: Rect
    label: str
    action: Callable[[], object] = lambda: None
    note: str = ""  # what the screen may say about it while it has the focus
    # Coming into a group lands on its `selected` member. A "list" wraps round, and the "side"
    # group is a column that is entered and left sideways.
    group: str = ""
    selected: bool = False
    enabled: bool = True
    eager: bool = False  # arriving by keys or stick presses it, as with a tab
    glow: float = 0.0  # eases to 1 while it has the focus

    def paint(self, canvas: Canvas, accent: Color) -> None:
        raise NotImplementedError

    def press(self, point: Point | None) -> None:
        """`point` is where it was clicked, if it was."""
        self.action()

    def drag(self, point: Point) -> None:
        """The mouse has moved since it was clicked, and is still held."""

    def adjust(self, step: int) -> bool:
        """Take left or right for itself, if it has a use for them."""
        return False


def menu_of(
    kind: type[Widget], choices: Mapping[str, Callable[[], object]], first: Rect, gap: float
) -> list[Widget]:
    """A widget for each choice, from `first` on: links go down a column, and others across."""
    dx, dy = (0.0, first.height + gap) if kind is Link else (first.width + gap, 0.0)
    return [
        kind(first._replace(x=first.x + dx * n, y=first.y + dy * n), label, action, group="list")
        for n, (label, action) in enumerate(choices.items())
    ]


class Button(Widget):
    """Filled while it has the focus. With nothing to act on it is dim, and only outlined."""

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect, glow = self.rect, self.glow
        radius = min(12, rect.height / 2)
        if not self.enabled:
            canvas.box(rect, faded(WHITE, 0.08 + 0.4 * glow), radius, outline=1 + glow)
        else:
            if glow:
                canvas.box(rect, faded(accent, 0.28 * glow), radius, blur=12)
            canvas.box(rect, faded(mixed(WHITE, accent, glow), 0.08 + 0.92 * glow), radius)
        size = min(20, rect.height * 0.42)
        color = mixed(TEXT, INK, glow) if self.enabled else faded(FAINT, 0.7)
        canvas.text(self.label, *rect.centre, size, color, "Bold", "centre", rect.width - 16)


class Link(Widget):
    """A line of a menu in large type, with a plane beside it while it has the focus."""

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect, glow = self.rect, self.glow
        y = rect.centre[1]
        if glow:
            canvas.fill(rect, faded(accent, 0.2 * glow), faded(accent, 0))
            canvas.fill(rect._replace(width=3), faded(accent, glow))
            marks.chevron(canvas, (rect.x + 18 + 6 * glow, y), 7, faded(accent, glow))
        x = rect.x + 26 + 18 * glow
        x += canvas.text(self.label, x, y, 28, mixed(MUTED, WHITE, glow), "Bold") + 16
        if self.note and glow:
            canvas.text(self.note, x, y + 3, 17, faded(accent, glow), width=rect.right - x + 60)


class Tab(Widget):
    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect = self.rect
        if self.glow:
            marks.focus_ring(canvas, rect, accent, self.glow)
        if self.selected:
            canvas.box(Rect(rect.x + 20, rect.bottom - 7, rect.width - 40, 3), accent, 2)
        color = WHITE if self.selected else MUTED
        canvas.text(self.label, rect.centre[0], rect.centre[1] - 2, 20, color, "Bold", "centre")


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
