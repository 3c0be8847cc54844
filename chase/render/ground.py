"""What lies under the bodies: the backdrop, the map's layers and its fixtures' still parts."""

from chase.level.level import Level
from chase.render.backdrop import Backdrop
from chase.render.cache import Cache
from chase.render.camera import Camera, Viewport
from chase.render.decals import Decals
from chase.render.fixtures import Fixtures
from chase.render.looks.base import Moment
from chase.render.renderer import Lens, Renderer
from chase.render.scenery import Scenery
from chase.render.sketch import Sketch


class Ground:
    def __init__(self, renderer: Renderer, level: Level, camera: Camera) -> None:
        self._renderer, self._camera = renderer, camera
        tiled, pictured = level.look.map, level.look.pictured
        self.scenery = Scenery(renderer, tiled, pictured, scrolls=camera.scrolls) if tiled else None
        self.fixtures = Fixtures(level, self.scenery.restless if self.scenery else None)
        self.decals = Decals(renderer, self.fixtures.decals)
        self.cache = Cache(renderer, level.rules.box, self._draw_still)
        self._backdrop = Backdrop(level)
        self._frozen = False  # animated tiles stand still, and are kept with the rest

    def prepare(self, lens: Lens, now: Moment) -> None:
        """Call before drawing a frame."""
        scenery, was_frozen = self.scenery, self._frozen
        self.decals.prepare(lens.scale)
        if scenery:
            self._frozen = now.options.quality == "low" and not scenery.slides
            scenery.prepare(lens.scale, 0 if self._frozen else now.drift)
        if self._frozen and not was_frozen:
            self.cache.coat(lens, self._draw_frozen)
        elif was_frozen and not self._frozen:
            self.cache.release()
        self.cache.prepare(lens)

    def draw(self, viewport: Viewport) -> tuple[Sketch, Sketch]:
        """Returns what is still to paint over it: the floor, and what stands on that."""
        self.cache.copy(viewport)
        return (Sketch(), Sketch()) if self._frozen else self._draw_animated()

    def paint(self, sketch: Sketch) -> None:
        """With the fixtures' decals that are stuck on it."""
        self.decals.draw(sketch.decals)
        self._renderer.paint(sketch)

    def release(self) -> None:
        self.cache.release()
        self.decals.release()
        if self.scenery:
            self.scenery.release()

    def _draw_still(self) -> None:
        self._backdrop.draw(self._renderer)
        if self.scenery:
            self.scenery.draw_still(self._camera.centre)
        for pieces in self.fixtures.still:
            self._renderer.paint(pieces.within(self._renderer.lens.box))
        if self._frozen:
            self._draw_frozen()

    def _draw_animated(self) -> tuple[Sketch, Sketch]:
        if self.scenery:
            self.scenery.draw_live(self._camera.centre)
        return self.fixtures.redrawn(self._renderer.lens.box)

    def _draw_frozen(self) -> None:
        for sketch in self._draw_animated():
            self.paint(sketch)
