"""The window as the desktop sees it: its size, title, icon, cursor and refresh rate."""

import arcade
import pyglet
from PIL import Image

from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.ui.widgets.marks import sprite

TITLE = "chase"
SMALLEST = 480, 270
ICON_SIDES = 32, 64  # pyglet converts each slowly, byte by byte


class SystemWindow(arcade.Window):
    def __init__(self, size: tuple[int, int] | None, vsync: bool) -> None:
        width, height = size or _first_size()
        # Shapes smooth their own edges, and multisampling is slow in software.
        super().__init__(
            width,
            height,
            TITLE,
            resizable=True,
            antialiasing=False,
            vsync=vsync,
            enable_polling=False,
        )
        self._cursor_hidden = False
        self.set_minimum_size(*SMALLEST)

    def show_icon(self) -> None:
        self.set_icon(*(_icon(side) for side in ICON_SIDES))

    def _create(self) -> None:
        self._file_drops = True  # arcade does not pass this argument on to pyglet
        super()._create()

    def hide_cursor(self, hidden: bool) -> None:
        if hidden != self._cursor_hidden:
            self._cursor_hidden = hidden
            self.set_mouse_visible(not hidden)

    def frame_interval(self) -> float:
        """With vsync, the display sets the pace; this only holds back a driver that ignores it."""
        if not self.vsync:
            return 1 / 300
        try:
            rate = getattr(self.screen.get_mode(), "rate", 0) or 0
        except (OSError, ArithmeticError, NotImplementedError):
            rate = 0
        return 1 / (1.03 * (rate if 60 <= rate <= 500 else 60))


def _first_size() -> tuple[int, int]:
    """The view's own size, or a multiple of a half of it on a large screen."""
    screen = pyglet.display.get_display().get_default_screen()
    fits = min(screen.width / VIEW_WIDTH, screen.height / VIEW_HEIGHT)
    scale = 0.9 * fits if fits < 1 else max(1, int(0.8 * fits * 2) / 2)
    return round(VIEW_WIDTH * scale), round(VIEW_HEIGHT * scale)


def _icon(side: int) -> pyglet.image.ImageData:
    image = sprite("icon").resize((side, side), Image.Resampling.LANCZOS)
    return pyglet.image.ImageData(side, side, "RGBA", image.tobytes(), pitch=-4 * side)
