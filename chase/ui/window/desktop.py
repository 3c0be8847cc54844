"""The window as the desktop sees it: size, icon, cursor and refresh rate, and its input devices."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import arcade
import pyglet
from PIL import Image
from pyglet.window import mouse

from chase.level.shapes import Point
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.profile.settings import Settings
from chase.ui.input import keyboard
from chase.ui.input.controls import Controls
from chase.ui.input.mouse import Mouse
from chase.ui.input.pads import Pads
from chase.ui.system import System, kind_of_system, system_of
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
        self._monitor: Any = None  # the screen that it is on, once it is open
        self._scroll = 0.0  # that has not yet made a step
        self._windowed = size or first_size(pyglet.display.get_display().get_default_screen())
        # Going fullscreen later makes a new window on X11, whose loss of focus would pause a run.
        width, height = (None, None) if settings.fullscreen else self._windowed
        # Shapes smooth their own edges, and multisampling is slow in software.
        super().__init__(
            width,  # type: ignore[arg-type]
            height,  # type: ignore[arg-type]
            TITLE,
            fullscreen=settings.fullscreen,
            resizable=True,
            antialiasing=False,
            vsync=settings.vsync,
            enable_polling=False,
        )
        self._cursor_hidden = False
        self.set_minimum_size(*SMALLEST)
        self.cursor = Mouse(self, self.system)
        self.controls.keycaps = keyboard.keycaps(self.system)
        self._monitor = self.screen

    @cached_property
    def system(self) -> System:
        return system_of(self)

    def set_vsync(self, vsync: bool) -> None:
        super().set_vsync(vsync)
        self.system.apply_vsync(vsync)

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
            rate = getattr(self._monitor.get_mode(), "rate", 0) or 0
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

    def scrolled(self, steps: int) -> None:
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
        if fullscreen:
            self._windowed = self.get_size()
            self.set_fullscreen(True, self._monitor)
        else:
            # pyglet makes the window again at the size that it first asked for.
            self._windowed_size = self._requested_width, self._requested_height = self._windowed
            self.set_fullscreen(False)
        self.cursor.warp(self.cursor.spot)
        self.show_icon()
        self.set_vsync(self.settings.vsync)
        self._let_go()

    def close(self) -> None:
        self.cursor.release()
        self.pads.close()
        super().close()

    def on_move(self, x: int, y: int) -> None:
        if self.fullscreen or not self._monitor:
            return
        (x, y), half = self.get_location(), self.system.scale_of(self._monitor) / 2
        middle = x + self.width * half, y + self.height * half
        monitor = nearest(self.display.get_screens(), middle)
        if (monitor.x, monitor.y) != (self._monitor.x, self._monitor.y):
            self._monitor = monitor
            self.set_update_rate(self.frame_interval())

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if symbol is None:  # macOS has none for some keys
            return
        if not self.cursor.seen:
            self.controls.device = "key"  # or hints would name a mouse that may not be there
        key = control = keyboard.key_control(symbol, self.system.key_place)
        if not (self.takes_any_control or self.controls.actions(key)):
            control = keyboard.KEYPAD_ARROWS.get(key, key)
        self._pressed_as[key] = control
        self.controls.push(control, 1)

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol is not None:
            key = keyboard.key_control(symbol, self.system.key_place)
            self.controls.push(self._pressed_as.pop(key, key), 0)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._moved(x, y, *self.system.travel(dx, dy, dragging=False))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._moved(x, y, *self.system.travel(dx, dy, dragging=True))

    def _moved(self, x: float, y: float, dx: float, dy: float) -> None:
        if self.cursor.report(x, y, dx, dy):
            self.controls.device = "mouse"
            self.pointed()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        """A wheel sends whole steps, and a trackpad many small parts of one."""
        down = -scroll_y * self.system.scroll_sign
        self._scroll = down + (self._scroll if self._scroll * down >= 0 else 0.0)
        if steps := int(self._scroll):
            self._scroll -= steps
            self.scrolled(steps)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.cursor.report(x, y)
        if button in BUTTONS:
            self.controls.push(BUTTONS[button], 1)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in BUTTONS:
            self.controls.push(BUTTONS[button], 0)

    def on_activate(self) -> None:
        self.pads.listening = True
        self.controls.keycaps = keyboard.keycaps(self.system)
        self.system.activated(self.cursor.captured)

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


def first_size(screen: Any) -> tuple[int, int]:
    """The view's own size, or a multiple of a half of it on a large screen."""
    fits = min(screen.width / VIEW_WIDTH, screen.height / VIEW_HEIGHT)
    fits /= kind_of_system().scale_of(screen)
    scale = 0.9 * fits if fits < 1 else max(1, int(0.8 * fits * 2) / 2)
    return round(VIEW_WIDTH * scale), round(VIEW_HEIGHT * scale)


def nearest(screens: Sequence[Any], point: Point) -> Any:
    def gap(screen: Any) -> float:
        across = max(screen.x - point[0], point[0] - screen.x - screen.width, 0)
        return math.hypot(across, max(screen.y - point[1], point[1] - screen.y - screen.height, 0))

    return min(screens, key=gap)


def _icon(side: int) -> pyglet.image.ImageData:
    image = sprite("icon").resize((side, side), Image.Resampling.LANCZOS)
    return pyglet.image.ImageData(side, side, "RGBA", image.tobytes(), pitch=-4 * side)
