"""Works a real window: through the X server as a person would, or frame by frame."""

import subprocess
import time
from itertools import pairwise

from PIL import Image

from chase.level.units import VIEW_HEIGHT, VIEW_WIDTH

PATIENCE = 60  # seconds, for a loaded machine


class Driver:
    def __init__(self, game):
        from chase.ui.navigator import GameNavigator

        self.game, self.go = game, GameNavigator(game)
        self._held = set()

    def close(self):
        """Leave the X server as it was found, even after a failure."""
        from pyglet.libs.x11 import xlib

        if self._held:
            self.xdo("keyup", *self._held)
        pointer_root = 1
        xlib.XSetInputFocus(self.game._x_display, pointer_root, pointer_root, xlib.CurrentTime)
        self.game.close()

    @property
    def view(self):
        return self.game.showing

    @property
    def screen(self):
        return type(self.view).__name__

    @property
    def text(self):
        return " | ".join(self.game.ui.written)

    @property
    def focused(self):
        return self.view.focus.current.label

    def frames(self, count=1, seconds=1 / 30):
        for _ in range(count):
            self.game.dispatch_events()
            self.game.frame(seconds)

    def run(self, seconds, step=0.1):
        """Let game time pass, drawing only the last frame."""
        for _ in range(round(seconds / step) - 1):
            self.view.age += step
            self.view.update(step)
        self.frames(1, step)

    def until(self, condition, seconds=0.05):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"still on {self.screen}: {self.text}"
            self.frames(1, seconds)
            time.sleep(0.005)

    def reach(self, screen):
        self.until(lambda: self.screen == screen)
        self.frames()

    def see(self, words):
        self.until(lambda: words in self.text)

    def tap(self, *controls):
        """Press and release, just past the devices."""
        for control in controls:
            self.game.controls.push(control, 1)
            self.game.controls.push(control, 0)

    def widget(self, label):
        return next(widget for widget in self.view.focus.widgets if widget.label == label)

    def choose(self, label):
        self.view.focus.current = self.widget(label)
        self.tap("key:enter")

    # xdotool returns once the server has its events. A round trip then brings them here.

    def xdo(self, *words):
        from pyglet.libs.x11 import xlib

        self._held |= {now for was, now in pairwise(words) if was == "keydown"}
        self._sync(xlib)
        done = subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True)
        self._sync(xlib)
        return done.stdout.decode()

    def _sync(self, xlib):
        xlib.XSync(self.game._x_display, False)
        self.game.dispatch_events()

    def key(self, *names):
        # A release and a press of one key within a millisecond would be taken for auto-repeat.
        self.xdo("key", "--delay", 6 if len(set(names)) < len(names) else 0, *names)

    def point(self, x, y):
        """Put the real pointer on a point of the view."""
        left, bottom, width, height = self.game.picture
        top = self.game.height - bottom - height
        x, y = left + x * width / VIEW_WIDTH, top + y * height / VIEW_HEIGHT
        self.xdo("mousemove", "--window", self.game._window, round(x), round(y))

    def click(self, label=None):
        if label:
            self.point(*self.widget(label).rect.centre)
        self.xdo("click", "--delay", 0, 1)

    def real_pointer(self):
        found = dict(line.split("=") for line in self.xdo("getmouselocation", "--shell").split())
        return int(found["X"]), int(found["Y"])

    def resize(self, width, height):
        self.xdo("windowsize", self.game._window, width, height)
        self.until(lambda: self.game.size == (width, height))

    def picture(self):
        self.game.on_draw()
        size = self.game.get_framebuffer_size()
        data = self.game.ctx.screen.read(viewport=(0, 0, *size), components=3)
        return Image.frombytes("RGB", size, bytes(data)).transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def play(self, path):
        """Go straight to a map's frozen start, and return its player."""
        from chase.packs.catalogue import level_at

        self.go.play(level_at(path))
        assert self.screen == "PlayView", self.game.notices.waiting
        self.frames()
        return self.view.player

    def hold(self, control, seconds):
        self.game.controls.push(control, 1)
        self.run(seconds)
        self.game.controls.push(control, 0)

    def dash(self, way="right"):
        """Win a `maps.dash` level, or lose it to the left, and wait for the whole results panel."""
        self.game.controls.push(f"key:{way}", 1)
        for _ in range(600):
            if self.screen != "PlayView":
                break
            self.view.update(0.1)
        self.game.controls.push(f"key:{way}", 0)
        self.run(0.8)

    def told(self):
        """The notices that are waiting or on show."""
        self.frames()
        return " | ".join(notice.text for notice in self.game.notices.waiting)
