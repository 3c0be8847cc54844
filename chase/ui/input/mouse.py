"""Where the mouse is in the view, and keeping it in the window during play."""

import math

import arcade

from chase.level.shapes import Point
from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH
from chase.render.camera import Viewport, letterbox
from chase.render.overlay.style import VIEW, Rect
from chase.ui.system import System
from chase.ui.widgets.framed_layout import within


class Mouse:
    """A captured pointer is the real one, fenced in, so it feels as it does on the desktop.

    On macOS, and at another sensitivity, it is hidden and its movements are added up.
    """

    def __init__(self, window: arcade.Window, system: System) -> None:
        self._window, self._system = window, system
        self.spot: Point = (VIEW_WIDTH / 2, VIEW_HEIGHT / 2)
        self.seen = False  # until it first moves, nobody knows where it is
        self.captured = False
        self._warped = False
        self._gain = 0.0  # while movements are added up
        self._area = VIEW

    def measure_in(self, area: Rect) -> None:
        """From now on, this part of the view stands for the whole, as a run's frame does."""
        was, self._area = self._area, area
        x, y = (part * was.width / VIEW_WIDTH for part in self.spot)
        scale = VIEW_WIDTH / area.width
        self.spot = (was.x + x - area.x) * scale, (was.y + y - area.y) * scale

    def report(self, x: float, y: float, dx: float = 0, dy: float = 0) -> bool:
        """Take a position and movement in the window's coordinates. Tells whether it has moved."""
        before, self.seen = self.spot, True
        left, bottom, width, _ = self._pixels()
        scale = VIEW_WIDTH / width
        if self._gain:
            step = scale * self._gain
            self.spot = inside_view((self.spot[0] + dx * step, self.spot[1] - dy * step))
        else:
            top = y + self._system.pixel_height
            spot = (x - left) * scale, VIEW_HEIGHT - (top - bottom) * scale
            # The echo of a warp is not the player's doing.
            if not (self._warped and math.dist(spot, before) < scale):
                self.spot, self._warped = spot, False
        return self.spot != before

    def warp(self, spot: Point) -> None:
        self.spot, self._warped = spot, True
        if not self._gain:
            left, bottom, width, _ = self._pixels()
            scale = width / VIEW_WIDTH
            x, y = left + spot[0] * scale, bottom + (VIEW_HEIGHT - spot[1]) * scale
            self._system.move_pointer(x, y)

    def capture(self, sensitivity: float) -> None:
        if self.captured:
            return
        self.captured = True
        if self._system.fences and sensitivity == 1:
            self._system.fence(True)
        else:
            self._gain = sensitivity
            self._window.set_exclusive_mouse(True)

    def release(self) -> None:
        if not self.captured:
            return
        self.captured = False
        if self._gain:
            self._gain = 0.0
            self._window.set_exclusive_mouse(False)
            self.warp(self.spot)
        else:
            self._system.fence(False)

    def _pixels(self) -> Viewport:
        return within(letterbox(*self._window.size), self._area)


def inside_view(spot: Point) -> Point:
    return max(0.0, min(VIEW_WIDTH, spot[0])), max(0.0, min(VIEW_HEIGHT, spot[1]))
