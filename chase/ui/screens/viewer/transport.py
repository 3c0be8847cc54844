"""The viewer's seek bar, and its buttons with icons."""

from collections.abc import Callable
from dataclasses import dataclass

from chase.level.shapes import Point
from chase.level.themes import theme_named
from chase.level.units import TICK_RATE
from chase.render.overlay.canvas import Canvas
from chase.render.overlay.style import BAD, INK, MUTED, TEXT, WHITE, Color, Rect, faded, mixed
from chase.ui.screens.viewer.player import ViewerPlayer
from chase.ui.widgets import marks
from chase.ui.widgets.widgets import Button, Widget

MOST_PIECES = 300  # tries; with more, the bar is one piece


def stride(player: ViewerPlayer) -> int:
    """How far left and right go, in ticks."""
    return TICK_RATE * (1 if player.length <= 60 * TICK_RATE else 5)


@dataclass(eq=False, kw_only=True)
class SeekBar(Widget):
    """A piece for each try, red if it failed."""

    player: ViewerPlayer

    def press(self, point: Point | None) -> None:
        if point:
            self.drag(point)
        else:
            self.player.toggle()

    def drag(self, point: Point) -> None:
        self.player.seek((point[0] - self.rect.x) / self.rect.width * self.player.length)

    def adjust(self, step: int) -> bool:
        self.player.seek(self.player.tick + step * stride(self.player))
        return True

    def paint(self, canvas: Canvas, accent: Color) -> None:
        player, y = self.player, self.rect.centre[1]
        now = self._x(player.tick)
        pieces: list[tuple[int, int, Color]] = [(0, player.length, accent)]
        if len(player.starts) <= MOST_PIECES:
            pieces = [
                (start, one.ticks, theme_named(one.level.info.theme).palette.accent)
                if one.outcome == "won" or len(player.starts) == 1
                else (start, one.ticks, BAD)
                for start, one in zip(player.starts, player.replay.tries, strict=True)
            ]
            if rest := player.length - player.replay.ticks:  # a second run goes on
                pieces.append((player.replay.ticks, rest, MUTED))
        for start, ticks, color in pieces:
            left = self._x(start) + 3 * bool(start)
            piece = Rect(left, y - 4, max(1, self._x(start + ticks) - left), 8)
            canvas.box(piece, faded(color, 0.28), 3)
            if now > left:
                canvas.box(piece._replace(width=min(piece.width, now - left)), color, 3)
        if self.glow:
            canvas.disc((now, y), 14, faded(accent, self.glow), outline=2)
        canvas.disc((now, y), 9, WHITE)

    def _x(self, tick: int) -> float:
        return self.rect.x + self.rect.width * tick / max(1, self.player.length)


@dataclass(eq=False, kw_only=True)
class IconButton(Button):
    icon: Callable[[], str]

    def paint(self, canvas: Canvas, accent: Color) -> None:
        canvas.box(self.rect, faded(mixed(WHITE, accent, self.glow), 0.08 + 0.92 * self.glow), 10)
        color = mixed(TEXT, INK, self.glow)
        name = self.icon()
        for path in ICONS[name.removeprefix("-")]:
            marks.stroke(canvas, self.rect.centre, -7 if name[0] == "-" else 7, path, color)


# A name that begins with "-" is turned round.
ICONS: dict[str, list[list[Point]]] = {
    "play": [[(-0.6, -1), (1, 0), (-0.6, 1), (-0.6, -1)]],
    "pause": [[(-0.5, -1), (-0.5, 1)], [(0.5, -1), (0.5, 1)]],
    "step": [[(-0.4, -0.8), (0.4, 0), (-0.4, 0.8)]],
    "skip": [[(-0.8, -0.8), (0, 0), (-0.8, 0.8)], [(0.8, -0.8), (0.8, 0.8)]],
    "minus": [[(-0.8, 0), (0.8, 0)]],
    "plus": [[(-0.8, 0), (0.8, 0)], [(0, -0.8), (0, 0.8)]],
}  # fmt: skip
