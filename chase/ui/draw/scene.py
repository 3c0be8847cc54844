"""Draws a level and its world into any viewport."""

from collections.abc import Sequence

from chase.level.level import Level
from chase.level.shapes import Point
from chase.sim.events import Event
from chase.sim.world import World
from chase.ui.draw.camera import Camera, Viewport
from chase.ui.draw.options import Ghost, Options
from chase.ui.draw.renderer import Renderer


class Scene:
    """Make one for each level, `start` it for each attempt, and `release` it when done."""

    def __init__(self, renderer: Renderer, level: Level) -> None:
        self.renderer, self.level = renderer, level
        self.camera = Camera(level.rules.box)

    def start(self, world: World) -> None:
        """Show this world from now on, with no trails or particles and the camera on its subject."""
        self.world = world

    def observe(self, world: World, events: Sequence[Event]) -> None:
        """Call after each tick."""
        self.world = world

    def advance(self, seconds: float, study: Point | None = None) -> None:
        """Call once a frame, with game seconds: moves the camera and ages the effects.

        Before the start, pass the pointer's world point as `study`: near an edge it pans the map.
        """

    def draw(
        self,
        viewport: Viewport,
        alpha: float = 1.0,
        options: Options | None = None,
        *,
        lure: Point | None = None,
        ghosts: Sequence[Ghost] = (),
    ) -> None:
        """Fill a viewport of the active framebuffer, `alpha` of the way through the last tick.

        `lure` is the world point at which to draw the pointer, if at all. Nothing outside the
        viewport is touched, and the framebuffer's own viewport is left as it was.
        """

    def release(self) -> None:
        """Free the level's textures and buffers."""
