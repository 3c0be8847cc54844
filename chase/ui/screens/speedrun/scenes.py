"""A run's scenes. The next is laid out while the last level's win is still on show."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

from chase.level.level import Level
from chase.render.renderer import Renderer
from chase.render.scene import Scene
from chase.ui.library import in_background


class Scenes:
    """A scene makes no OpenGL call until it is drawn, so another thread can make it.

    Each is kept for later attempts. It holds textures only while it is on screen.
    """

    def __init__(self, renderer: Renderer, levels: Sequence[Level]) -> None:
        self._renderer, self._levels = renderer, levels
        self._made: dict[int, Future[Scene]] = {}

    def prepare(self, index: int) -> None:
        if index not in self._made:
            self._made[index] = in_background(partial(Scene, self._renderer, self._levels[index]))

    def get(self, index: int) -> Scene:
        self.prepare(index)
        return self._made[index].result()
