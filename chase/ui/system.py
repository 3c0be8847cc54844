"""All that the window does differently on X11, Windows and macOS, where pyglet 2.1 differs."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import pyglet

from chase.level.shapes import Point

X11_OFFSET = 8  # from a key's place, which is its PC scan code, to its X keycode
WM_KEYS = 0x100, 0x101, 0x104, 0x105  # down and up, without Alt and with it
MOST_EVENTS = 500  # that are handled before one frame


class System:
    """Places and sizes are in the window's units, which on a scaled screen are several pixels."""

    fences = True  # the real pointer can be kept in the window
    pixel_height = 1  # from the y that a mouse event gives up to the top of that pixel
    scroll_sign = 1
    key_place = 0  # of the key whose event is being handled, if the system tells

    def __init__(self, window: Any) -> None:
        self._window = window

    @staticmethod
    def scale_of(screen: Any) -> float:
        """The units of a screen's size and place, to one of a window's."""
        return float(screen.get_scale())

    def fence(self, up: bool) -> None:
        """Keep the pointer in the window, or stop."""

    def move_pointer(self, x: float, y: float) -> None:
        scale = self._window.scale
        self._window.set_mouse_position(round(x * scale), round(y * scale))

    def travel(self, dx: float, dy: float, dragging: bool) -> Point:
        """What a movement of the hidden pointer comes to."""
        return dx, dy

    def keycap(self, place: int) -> int:
        """The character that the layout has on a key, or 0."""
        return 0

    def apply_vsync(self, on: bool) -> None:
        """Call after pyglet's own."""

    def before_frame(self) -> None: ...

    def activated(self, wants_pointer: bool) -> None: ...

    def on_sudden_end(self, save: Callable[[], None]) -> None:
        """Call this if the system is about to end the process without closing the window."""


class X11(System):
    def fence(self, up: bool) -> None:
        from pyglet.libs.x11 import xlib

        display, handle = self._window._x_display, self._window._window
        if up:
            free = xlib.GrabModeAsync
            xlib.XGrabPointer(display, handle, True, 0, free, free, handle, 0, xlib.CurrentTime)
        else:
            xlib.XUngrabPointer(display, xlib.CurrentTime)
        xlib.XFlush(display)

    def keycap(self, place: int) -> int:
        from pyglet.libs.x11 import xlib

        return int(xlib.XKeycodeToKeysym(self._window._x_display, place + X11_OFFSET, 0))


class Windows(System):
    pixel_height = 0

    def __init__(self, window: Any, user32: Any) -> None:
        super().__init__(window)
        self._user32, self._fenced = user32, False
        handlers = window._event_handlers
        handlers.update({message: partial(self._key, handlers[message]) for message in WM_KEYS})

    def _key(self, handle: Callable[..., Any], message: int, key: int, flags: int) -> Any:
        """pyglet drops the scan code. An extended key, such as the keypad's /, shares another's."""
        self.key_place = 0 if flags >> 24 & 1 else flags >> 16 & 0xFF
        try:
            return handle(message, key, flags)
        finally:
            self.key_place = 0

    def fence(self, up: bool) -> None:
        self._fenced = up
        if up:
            self._window._update_clipped_cursor()
        else:
            self._user32.ClipCursor(None)

    def travel(self, dx: float, dy: float, dragging: bool) -> Point:
        """Both come in the mouse's own counts, but pyglet multiplies a drag's by the scale."""
        scale = self._window.scale ** (2 if dragging else 1)
        return dx / scale, dy / scale

    def keycap(self, place: int) -> int:
        convert = self._user32.MapVirtualKeyW
        return int(convert(convert(place, 1), 2)) & 0xFFFF  # the top bit marks a dead key

    def apply_vsync(self, on: bool) -> None:
        """pyglet turns it off in a window, and since Windows 8 waits for nothing in its place."""
        self._window.context.set_vsync(on)

    def before_frame(self) -> None:
        if self._fenced:  # the window may have moved, and any program can take a fence down
            self.fence(True)


class Mac(System):
    fences = False
    scroll_sign = -1  # pyglet turns the wheel's delta over, as it does the pointer's

    @staticmethod
    def scale_of(screen: Any) -> float:
        return 1.0

    def move_pointer(self, x: float, y: float) -> None:
        self._window.set_mouse_position(round(x), round(y))

    def travel(self, dx: float, dy: float, dragging: bool) -> Point:
        """pyglet gives a drag in points, and other movement in pixels."""
        scale = 1 if dragging else self._window._nswindow.backingScaleFactor()
        return dx / scale, dy / scale

    def before_frame(self) -> None:
        """pyglet's loop handles one event between frames, unless Cocoa's own loop is running."""
        loop: Any = pyglet.app.platform_event_loop
        if type(pyglet.app.event_loop) is pyglet.app.base.EventLoop:
            for _ in range(MOST_EVENTS):
                if loop.step(0):  # it found none
                    break

    def activated(self, wants_pointer: bool) -> None:
        """pyglet hides the pointer again if it was hidden when the focus went."""
        if not wants_pointer:
            self._window.set_exclusive_mouse(False)

    def on_sudden_end(self, save: Callable[[], None]) -> None:
        """At Cmd-Q, pyglet only sets `has_exit` on this loop, and then Cocoa ends the process."""
        loop = pyglet.app.platform_event_loop
        ending = property(fset=lambda *_: save())
        loop.__class__ = type("SavingLoop", (type(loop),), {"has_exit": ending})


def kind_of_system() -> type[System]:
    return {"win32": Windows, "darwin": Mac}.get(sys.platform, X11)


def system_of(window: Any) -> System:
    if sys.platform == "win32":
        from pyglet.libs.win32 import _user32

        return Windows(window, _user32)
    return kind_of_system()(window)
