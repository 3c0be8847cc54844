"""The window as the desktop sees it: size, icon, cursor and refresh rate, and its input devices."""

from typing import Any

import arcade
import pyglet
from PIL import Image
from pyglet.window import mouse

from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.profile.settings import Settings
from chase.ui.input import keyboard
from chase.ui.input.controls import Controls
from chase.ui.input.mouse import Mouse
from chase.ui.input.pads import Pads
from chase.ui.widgets.marks import sprite

TITLE = "chase"
SMALLEST = 480, 270
ICON_SIDES = 32, 64  # pyglet converts each slowly, byte by byte
BUTTONS = {
    mouse.LEFT: "mouse:left",
    mouse.MIDDLE: "mouse:middle",
    mouse.RIGHT: "mouse:right",
    mouse.MOUSE4: "mouse:back",
    mouse.MOUSE5: "mouse:forward",
}


class DesktopWindow(arcade.Window):
    """It reports its keyboard, mouse and pads as named controls, to the methods left to fill in."""

    def __init__(self, settings: Settings, size: tuple[int, int] | None) -> None:
        self.settings = settings
        self.controls = Controls(settings, self.control)
        self.pads = Pads(self.controls, settings, self.notify, self.interrupt)
        self._pressed_as: dict[str, str] = {}
        width, height = size or _first_size()
        # Shapes smooth their own edges, and multisampling is slow in software.
        super().__init__(
            width,
            height,
            TITLE,
            resizable=True,
            antialiasing=False,
            vsync=settings.vsync,
            enable_polling=False,
        )
        self._cursor_hidden = False
        self.set_minimum_size(*SMALLEST)
        self._x11 = getattr(self, "_x_display", None)
        self.cursor = Mouse(self, self._x11)
        self.controls.keycaps = keyboard.keycaps(self._x11)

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

    @property
    def takes_any_control(self) -> bool:
        raise NotImplementedError

    def control(self, control: str, down: bool) -> None:
        raise NotImplementedError

    def pointed(self) -> None:
        raise NotImplementedError

    def interrupt(self) -> None:
        raise NotImplementedError

    def notify(self, text: str) -> None:
        raise NotImplementedError

    def match_fullscreen(self) -> None:
        """On X11 this makes a new window, which would take a key that is still down for a press."""
        fullscreen = self.settings.fullscreen
        if fullscreen == self.fullscreen or any(c[:4] == "key:" for c in self.controls.down):
            return
        self.interrupt()
        self.cursor.release()
        self.set_fullscreen(fullscreen)
        self.show_icon()
        self.set_vsync(self.settings.vsync)
        self._let_go()

    def close(self) -> None:
        self.cursor.release()
        self.pads.close()
        super().close()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if not self.cursor.seen:
            self.controls.device = "key"  # or hints would name a mouse that may not be there
        key = control = keyboard.key_control(symbol)
        if not (self.takes_any_control or self.controls.actions(key)):
            control = keyboard.KEYPAD_ARROWS.get(key, key)
        self._pressed_as[key] = control
        self.controls.push(control, 1)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        key = keyboard.key_control(symbol)
        self.controls.push(self._pressed_as.pop(key, key), 0)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if self.cursor.report(x, y, dx, dy):
            self.controls.device = "mouse"
            self.pointed()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.cursor.report(x, y)
        if button in BUTTONS:
            self.controls.push(BUTTONS[button], 1)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in BUTTONS:
            self.controls.push(BUTTONS[button], 0)

    def on_activate(self) -> None:
        self.pads.listening = True
        self.controls.keycaps = keyboard.keycaps(self._x11)

    def on_deactivate(self) -> None:
        self.pads.listening = False
        self.interrupt()
        self.cursor.release()
        self._let_go()

    def _let_go(self) -> None:
        self.controls.release_all()
        # pyglet would take the next press of a key that it believes is down for a repeat.
        getattr(self, "pressed_keys", set()).clear()

    if pyglet.compat_platform.startswith("linux"):

        def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
            """pyglet's X11 window drops the key's place, and this is the last that sees it."""
            text, symbol = super()._event_text_symbol(event)
            return text, keyboard.place_symbol(event.xkey.keycode, symbol)


def _first_size() -> tuple[int, int]:
    """The view's own size, or a multiple of a half of it on a large screen."""
    screen = pyglet.display.get_display().get_default_screen()
    fits = min(screen.width / VIEW_WIDTH, screen.height / VIEW_HEIGHT)
    scale = 0.9 * fits if fits < 1 else max(1, int(0.8 * fits * 2) / 2)
    return round(VIEW_WIDTH * scale), round(VIEW_HEIGHT * scale)


def _icon(side: int) -> pyglet.image.ImageData:
    image = sprite("icon").resize((side, side), Image.Resampling.LANCZOS)
    return pyglet.image.ImageData(side, side, "RGBA", image.tobytes(), pitch=-4 * side)
