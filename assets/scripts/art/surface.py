"""A wall tile being painted, and the strokes that follow its edge."""

import random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from .canvas import BLACK, SHARP, TILE, WHITE, Canvas, Color, Field, cycle, fade, mix, under
from .walls import TRIM, Form


class Surface(Canvas):
    """Variant 0 is the plain tile. The others must match it along the sides of the cell."""

    def __init__(self, form: Form, variant: int) -> None:
        super().__init__(form.side, form.side)
        self.variant = variant
        self.chance = random.Random(variant)
        depth = form.depth(self.x, self.y)
        down, across = np.gradient(depth, 1 / SHARP)
        steepness = np.clip(np.hypot(across, down), 1, 2**0.5)
        self.depth: Field = np.minimum(depth, TRIM + 1)
        self.distance: Field = depth / steepness
        if form.cut is not None:
            gaps = shapely.distance(form.cut, shapely.points(self.x, self.y))
            self.distance = np.minimum(self.distance, gaps)
        # From 1 where the edge faces the light, high on the left, to -1 where it faces away.
        self.light: Field = (0.45 * across + 0.89 * down) / steepness
        self.x, self.y = self.x % TILE, self.y % TILE
        level = np.abs(down) > np.abs(across) - 0.01
        self.along: Field = np.where(level, self.x, self.y)
        # 0 on the sides of the cell, where a pattern on a slope could not match its neighbour's.
        self.apart: Field = 1 - under(
            np.minimum(abs(cycle(self.x, TILE)), abs(cycle(self.y, TILE))), 0.6
        )
        self._steepness: Field = steepness
        lean = np.where(level, across, down)
        self._foot: Field = self.along - lean * depth / steepness**2
        self._stretch: Field = steepness / np.maximum(np.maximum(abs(across), abs(down)), 0.5)

    def fill(
        self, shape: BaseGeometry, color: Color, alpha: Field | float = 1, blur: float = 0
    ) -> None:
        """A shape in the cell is repeated in each cell of a larger form."""
        side = TILE * SHARP
        cells = len(self.x) // side
        self.paint(np.tile(self.mask(shape, blur)[:side, :side], (cells, cells)) * alpha, color)

    def band(self, start: Field | float, end: Field | float) -> Field:
        return under(self.depth, end) * (1 - under(self.depth, start))

    def studs(self, depth: float, period: float = TILE) -> tuple[Field, Field]:
        """The offset, along the edge and into the wall, from the nearest of a row of points."""
        inward = (self.depth - depth) / self._steepness
        along = cycle(self._foot, period, period / 2) * self._stretch
        return along, np.where(self.depth > TRIM, TILE, inward)

    def bevel(self, cover: Field, color: Color, contrast: float) -> None:
        self.paint(cover, color)
        self.paint(cover * self.light * contrast * 0.6, mix(color, WHITE, 0.6))
        self.paint(cover * -self.light * contrast, BLACK)

    def shadow(self, start: float, strength: float) -> None:
        """What the trim casts on the wall inside it."""
        self.paint(fade(self.depth, TRIM, start) * strength, BLACK)

    def rim(self, color: Color, bloom: float, width: float = 2) -> None:
        self.paint(fade(self.depth, 8, -2) ** 2 * bloom, color)
        self.paint(under(self.distance, width), color)
        self.paint(under(self.distance, width * 0.6) * (0.3 + 0.3 * self.light), WHITE)
