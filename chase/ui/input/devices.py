"""A window that reports its keyboard, mouse and pads as named controls."""

from typing import Any

import pyglet
from pyglet.window import mouse

from chase.profile.settings import Settings
from chase.ui.input import keyboard
from chase.ui.input.controls import Controls
from chase.ui.input.mouse import Mouse
from chase.ui.input.pads import Pads
from chase.ui.system import SystemWindow

BUTTONS = {
    mouse.LEFT: "mouse:left",
    mouse.MIDDLE: "mouse:middle",
    mouse.RIGHT: "mouse:right",
    mouse.MOUSE4: "mouse:back",
    mouse.MOUSE5: "mouse:forward",
}


class InputWindow(SystemWindow):
    def __init__(self, settings: Settings, size: tuple[int, int] | None) -> None:
        self.settings = settings
        self.controls = Controls(settings, self.control)
        self.pads = Pads(self.controls, settings, self.notify, self.interrupt)
        super().__init__(size, settings.vsync)
        self._x11 = getattr(self, "_x_display", None)
        self.cursor = Mouse(self, self._x11)
        self.controls.keycaps = keyboard.keycaps(self._x11)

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
        self.controls.push(keyboard.key_control(symbol), 1)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.controls.push(keyboard.key_control(symbol), 0)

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
