"""Walls and hazards that animated tiles would hide, put back only where those tiles are.

A level's drawn walls are one shape of thousands of triangles, and a frond that touches it must not
have all of that drawn on every frame. So it is kept with the still pixels, and small pictures of it
are laid over the tiles. It is opaque, so drawing it twice changes nothing.
"""

import numpy as np

from chase.render.decals import MOST, Decals
from chase.render.layers import AnimatedRegions
from chase.render.renderer import Renderer
from chase.render.sketch import Decal, Sketch, SketchParts, overlap


class Patches:
    def __init__(
        self, renderer: Renderer, layers: tuple[list[Sketch], ...], animated: AnimatedRegions
    ) -> None:
        """`layers` holds the drawings that are hidden, from the bottom."""
        self._renderer = renderer
        self._layers = [_without_halos(drawings) for drawings in layers if drawings]
        blocks = animated.blocks(MOST * 4) if self._layers else []
        self._too_many = blocks is None
        self._boxes = {
            parts.pick(near): block
            for parts in self._layers
            for block in blocks or ()
            if (near := overlap(parts.low, parts.high, block)).any()
        }
        self._decals = Decals(renderer, self._boxes, self._boxes)

    def prepare(self, scale: float) -> None:
        self._decals.prepare(scale)

    def draw(self) -> None:
        view = self._renderer.lens.box
        if self._too_many or self._decals.kept < len(self._boxes):  # or it is drawn only once
            for parts in self._layers:
                self._renderer.paint(parts.within(view))
        elif self._boxes:
            corners = np.array(list(self._boxes.values()))
            seen = zip(self._boxes, overlap(corners[:, :2], corners[:, 2:], view), strict=True)
            self._decals.draw([Decal(drawing, None, 1.0) for drawing, shows in seen if shows])

    def release(self) -> None:
        self._decals.release()


def _without_halos(drawings: list[Sketch]) -> SketchParts:
    """Light that is laid down before any paint lies outside the shape, and would be doubled."""
    joined = Sketch()
    for drawing in drawings:
        mesh = drawing.mesh()
        joined.extend(mesh[np.argmax(mesh[:, -1] > 0) :], drawing.strokes())
    return SketchParts(joined)
