"""What lies under the bodies: the backdrop, the map's layers and its fixtures' still parts."""

from collections.abc import Iterator

import numpy as np

from chase.level.shapes import Box
from chase.render.backdrop import LevelBackdrop
from chase.render.cache import StillCache
from chase.render.camera import Camera, Viewport
from chase.render.decals import Decals
from chase.render.fixtures import FixtureLayer
from chase.render.layers import AnimatedRegions
from chase.render.looks.base import FrameState, LevelContext
from chase.render.patches import Patches
from chase.render.renderer import Lens, Renderer
from chase.render.scenery import Scenery
from chase.render.sketch import Sketch
from chase.sim.pose import Pose


class Ground:
    def __init__(self, renderer: Renderer, context: LevelContext, camera: Camera) -> None:
        self._renderer, self._camera = renderer, camera
        level = context.level
        tiled, actors = level.look.map, {*level.look.pictured, *level.look.text_conditions}
        self.scenery = Scenery(renderer, tiled, actors, scrolls=camera.scrolls) if tiled else None
        animated = self.scenery.animated if self.scenery else AnimatedRegions((0, 0, 1, 1), (1, 1))
        self.fixtures = FixtureLayer(context, animated)
        # A wash is wide, so a tile that pictures one is kept with the still pixels if it can be.
        self._kept = [
            look.thing.id
            for look in self.fixtures.looks
            if look.is_wash and look.still and self.scenery
            if not self.scenery.is_animated(look.thing.id)
        ]
        self.decals = Decals(renderer, self.fixtures.decals)
        self._patches = Patches(renderer, self.fixtures.patched, animated)
        self.cache = StillCache(renderer, level.rules.box, self._draw_still)
        self._backdrop = LevelBackdrop(context)
        self._frozen = False  # animated tiles stand still, and are kept with the rest

    def prepare(self, lens: Lens, now: FrameState) -> None:
        """Call before drawing a frame."""
        scenery, was_frozen = self.scenery, self._frozen
        self.decals.prepare(lens.scale)
        self._patches.prepare(lens.scale)
        if scenery:
            self._frozen = now.options.quality == "low" and not scenery.slides
            scenery.prepare(lens.scale, 0 if self._frozen else now.drift)
        if self._frozen and not was_frozen:
            self.cache.paint_over(lens, self._draw_frozen)
        elif was_frozen and not self._frozen:
            self.cache.release()
        self.cache.prepare(lens)

    def draw(self, viewport: Viewport) -> tuple[Sketch, Sketch]:
        """Returns what is still to paint over it: the floor, and what stands on that."""
        self.cache.copy(viewport)
        return (Sketch(), Sketch()) if self._frozen else self._draw_animated()

    def draw_afresh(self) -> tuple[Sketch, Sketch]:
        """In place of `prepare` and `draw`, for a picture that is drawn only once."""
        if self.scenery:
            self.scenery.prepare(self._renderer.lens.scale, 0)
        self._draw_still()
        return self._draw_animated()

    def paint(self, sketch: Sketch) -> None:
        """With the fixtures' decals that are stuck on it."""
        self.decals.draw(sketch.decals)
        self._renderer.paint(sketch)

    def placements(self) -> Iterator[tuple[int, Pose | None, float]]:
        """Of the fixtures whose tiles are still to draw."""
        kept = set(self._kept)
        return (placed for placed in self.fixtures.placements() if placed[0] not in kept)

    def area(self, box: Box) -> float:
        """Of its layers and fixtures in a box, counted again wherever they overlap."""
        boxes = np.reshape([look.box for look in self.fixtures.looks], (-1, 2, 2))
        own = np.diff(boxes.clip(box[:2], box[2:]), axis=1).prod(axis=2).sum()
        return float(own) + (self.scenery.area(box) if self.scenery else 0)

    def release(self) -> None:
        self.cache.release()
        self.decals.release()
        self._patches.release()
        if self.scenery:
            self.scenery.release()

    def _draw_still(self) -> None:
        self._backdrop.draw(self._renderer)
        if self.scenery:
            self.scenery.draw_still(self._camera.centre)
            self.scenery.draw_actors((thing, None, 1.0) for thing in self._kept)
        for pieces in self.fixtures.still:
            self._renderer.paint(pieces.within(self._renderer.lens.box))
        if self._frozen:
            self._draw_frozen()

    def _draw_animated(self) -> tuple[Sketch, Sketch]:
        if self.scenery:
            self.scenery.draw_live(self._camera.centre)
        self._patches.draw()
        return self.fixtures.redrawn(self._renderer.lens.box)

    def _draw_frozen(self) -> None:
        for sketch in self._draw_animated():
            self.paint(sketch)
