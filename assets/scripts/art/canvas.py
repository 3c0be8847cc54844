"""A small vector painter. Lengths are map pixels, whatever the resolution of the picture."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter
from shapely import affinity
from shapely.geometry.base import BaseGeometry

TILE = 40
SHARP = 3  # picture pixels to a map pixel in a tileset's sharp twin
SAMPLES = 4  # along each side of a picture pixel, for smooth edges

Field = NDArray[np.floating]  # one number for each picture pixel
Color = Sequence[float]
Point = tuple[float, float]

WHITE, BLACK = (255, 255, 255), (0, 0, 0)


class Canvas:
    def __init__(self, width: int = TILE, height: int = TILE, scale: int = SHARP) -> None:
        self.scale = scale
        self.size = (width * scale, height * scale)
        across, down = ((np.arange(side, dtype=np.float32) + 0.5) / scale for side in self.size)
        self.x: Field
        self.y: Field
        self.x, self.y = np.meshgrid(across, down)
        self._pixels = np.zeros((4, *self.x.shape), np.float32)  # premultiplied by alpha

    def mask(self, shape: BaseGeometry, blur: float = 0) -> Field:
        """How much of each pixel the shape covers."""
        fine = self.scale * SAMPLES
        picture = Image.new("L", (self.size[0] * SAMPLES, self.size[1] * SAMPLES))
        pen = ImageDraw.Draw(picture)
        parts = [p for p in shapely.get_parts(shape) if isinstance(p, shapely.Polygon) and p.area]
        # Outermost first, so that an island in a hole is drawn after the hole.
        for part in sorted(parts, key=lambda part: -part.envelope.area):
            for ring, ink in [(part.exterior, 255), *((hole, 0) for hole in part.interiors)]:
                pen.polygon([(x * fine, y * fine) for x, y in ring.coords], ink)
        picture = picture.reduce(SAMPLES)
        if blur:
            picture = picture.filter(ImageFilter.GaussianBlur(blur * self.scale))
        return np.asarray(picture, np.float32) / 255

    def paint(self, cover: Field | float, color: Color) -> None:
        ink = np.array([*color, 255], np.float32)[:, None, None]
        self._pixels += (ink - self._pixels) * np.clip(cover, 0, 1).astype(np.float32)

    def fill(
        self, shape: BaseGeometry, color: Color, alpha: Field | float = 1, blur: float = 0
    ) -> None:
        self.paint(self.mask(shape, blur) * alpha, color)

    def glow(self, shape: BaseGeometry, color: Color, alpha: Field | float, reach: float) -> None:
        """The shape, and its light around it."""
        self.fill(shape, color, alpha, reach)
        self.fill(shape, color, alpha)

    def keep(self, cover: Field) -> None:
        self._pixels *= cover.astype(np.float32)

    def image(self) -> Image.Image:
        alpha = self._pixels[3]
        color = self._pixels[:3] * 255 / np.maximum(alpha, 1e-3) * (alpha >= 0.5)
        channels = np.stack([*color, alpha], axis=-1)
        return Image.fromarray(np.clip(channels.round(), 0, 255).astype(np.uint8))


def mix(one: Color, other: Color, share: float) -> Color:
    return tuple(a + (b - a) * share for a, b in zip(one, other, strict=True))


def fade(value: Field, start: float, end: float) -> Field:
    """0 at `start`, rising smoothly to 1 at `end`."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def under(value: Field, limit: Field | float) -> Field:
    """1 where a length is below the limit, with an edge one picture pixel wide."""
    return np.clip((limit - value) * SHARP + 0.5, 0, 1)


def cycle(value: Field, period: float, centre: float = 0) -> Field:
    """The signed distance to the nearest of evenly spaced marks, one of them at `centre`."""
    return (value - centre + period / 2) % period - period / 2


def disc(x: float, y: float, radius: float) -> BaseGeometry:
    return shapely.Point(x, y).buffer(radius, quad_segs=24)


def ring(x: float, y: float, radius: float, width: float) -> BaseGeometry:
    return disc(x, y, radius).boundary.buffer(width / 2)


def line(points: Iterable[Point], width: float) -> BaseGeometry:
    return shapely.LineString(list(points)).buffer(width / 2, quad_segs=4)


def taper(points: Sequence[Point], widths: Iterable[float]) -> BaseGeometry:
    """A stroke with its own width at each point."""
    beads = [shapely.Point(p).buffer(w / 2) for p, w in zip(points, widths, strict=True)]
    return union((beads[i] | beads[i + 1]).convex_hull for i in range(len(beads) - 1))


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def star(x: float, y: float, outer: float, inner: float, points: int) -> BaseGeometry:
    """A star with one point straight up."""
    radii = [outer, inner] * points
    return shapely.Polygon([polar(x, y, r, i * 180 / points - 90) for i, r in enumerate(radii)])


def turn(shape: BaseGeometry, degrees: float, about: Point = (20, 20)) -> BaseGeometry:
    return affinity.rotate(shape, degrees, origin=about)


def union(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    return shapely.union_all(list(shapes))
