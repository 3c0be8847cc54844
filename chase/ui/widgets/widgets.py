"""Things that can be focused and pressed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from chase.level.shapes import Point
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import INK, MUTED, TEXT, WHITE, Color, Rect, faded, mixed
from chase.ui.widgets import marks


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
    """Filled while it has the focus."""

    def paint(self, canvas: Canvas, accent: Color) -> None:
        rect, glow = self.rect, self.glow
        radius = min(12, rect.height / 2)
        if glow:
            canvas.box(rect, faded(accent, 0.28 * glow), radius, blur=12)
        canvas.box(rect, faded(mixed(WHITE, accent, glow), 0.08 + 0.92 * glow), radius)
        size = min(20, rect.height * 0.42)
        color = mixed(TEXT, INK, glow)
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
