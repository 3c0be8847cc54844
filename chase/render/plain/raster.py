"""An image that is painted in map pixels, with smooth edges at any scale.

Large shapes are painted a window at a time, so that scratch images stay small.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from shapely.geometry.base import BaseGeometry

from chase.errors import ChaseError
from chase.render.plain.blending import blend
from chase.tiled.affine import Affine, Box, Point, box_round, corners, move, scale

Rgb = tuple[int, int, int]
Window = tuple[int, int, int, int]  # left, top, right, bottom, in an image's pixels

MAX_PIXELS = 8192 * 8192
WINDOW = 1280
SAMPLES = 4  # a side, for each pixel at a shape's edge
PIECE = 24  # segments
MAX_WORK = 2e9  # pixels painted, some tens of seconds
STEP_COST = 2000  # what starting any step costs, in pixels painted


def fitting_scale(box: Box, wanted: float = 1.0) -> float:
    """`wanted`, or less if the image would be past MAX_PIXELS."""
    width, height = box[2] - box[0], box[3] - box[1]
    return min(wanted, math.sqrt(MAX_PIXELS / (width * height)), 32_768 / max(width, height))


def check_work(pixels: float) -> None:
    if pixels > MAX_WORK:
        raise ChaseError(
            f"the picture is past the limit of {MAX_WORK:,.0f} pixels painted.\n"
            "Draw it smaller with --scale, or hide some of the layers that overlap."
        )


class Raster:
    def __init__(self, box: Box, zoom: float = 1.0) -> None:
        """A clear image of this part of the map, with `zoom` pixels to each of the map's."""
        self.box, self.zoom = box, zoom
        self.view = scale(zoom, zoom) @ move(-box[0], -box[1])
        width, height = self.view(box[2], box[3])
        self.image = Image.new("RGBA", (max(round(width), 1), max(round(height), 1)))
        self._work = 0.0

    def fill(self, area: BaseGeometry, color: Rgb, opacity: float = 1.0) -> None:
        if area.is_empty:
            return
        area = shapely.transform(area, lambda points: (points - self.box[:2]) * self.zoom)
        self.spend(20 * STEP_COST)
        for window in self.windows(area.bounds):
            if mask := _mask(area, window):
                paint = Image.new("RGBA", (window[2] - window[0], window[3] - window[1]), color)
                paint.putalpha(faded(mask.reduce(SAMPLES), opacity))
                self.image.alpha_composite(paint, window[:2])

    def stroke(self, line: Sequence[Point], width: float, color: Rgb, opacity: float) -> None:
        """It stays visible however small the picture is."""
        # In short pieces: working out where lines cross is slow, and the mask has no need.
        starts = range(0, len(line) - 1, PIECE)
        pieces = [shapely.LineString(line[start : start + PIECE + 1]) for start in starts]
        self.spend(len(pieces) * 4 * STEP_COST)
        strips = shapely.buffer(pieces, max(width, 0.8 / self.zoom) / 2, quad_segs=3)
        self.fill(shapely.GeometryCollection(list(strips)), color, opacity)

    def stamp(self, picture: Image.Image, quad: Affine, mode: str = "normal") -> None:
        """Stretch a picture over a quad: where the unit square goes, in map pixels."""
        to = self.view @ quad @ scale(1 / picture.width, 1 / picture.height)
        if abs(to.determinant) < 1e-9:
            return
        if to[:2] + to[3:5] == (1, 0, 0, 1):
            self.lay(picture, math.floor(to.c + 0.5), math.floor(to.f + 0.5), mode)
            return
        # Sampling skips pixels when it shrinks a picture much, so average them first.
        across = min(max(int(1 / math.hypot(to.a, to.d)), 1), picture.width)
        down = min(max(int(1 / math.hypot(to.b, to.e)), 1), picture.height)
        if across * down > 1:
            self.spend(picture.width * picture.height)
            picture = picture.resize(
                (picture.width // across, picture.height // down), Image.Resampling.BOX
            )
            to = self.view @ quad @ scale(1 / picture.width, 1 / picture.height)
        for left, top, right, bottom in self.windows(box_round(to.all(corners(*picture.size)))):
            self.spend(picture.width * picture.height + 8 * (right - left) * (bottom - top))
            back = to.inverse() @ move(left, top)
            size = right - left, bottom - top
            part = picture.transform(size, Image.Transform.AFFINE, back, Image.Resampling.BILINEAR)
            self.lay(part, left, top, mode)

    def lay(self, picture: Image.Image, x: int, y: int, mode: str = "normal") -> None:
        """Put a picture over what is there, pixel for pixel."""
        for window in self.windows((x, y, x + picture.width, y + picture.height)):
            part = picture.crop((window[0] - x, window[1] - y, window[2] - x, window[3] - y))
            self.image.paste(blend(self.image.crop(window), part, mode), window)

    def windows(self, box: Box) -> Iterator[Window]:
        """The part of the image inside a box of its own pixels, in pieces."""
        left, top = max(math.floor(box[0]), 0), max(math.floor(box[1]), 0)
        right = min(math.ceil(box[2]), self.image.width)
        bottom = min(math.ceil(box[3]), self.image.height)
        self.spend(max(right - left, 0) * max(bottom - top, 0))
        for y in range(top, bottom, WINDOW):
            for x in range(left, right, WINDOW):
                yield x, y, min(x + WINDOW, right), min(y + WINDOW, bottom)

    def spend(self, pixels: float) -> None:
        self._work += STEP_COST + pixels
        check_work(self._work)


def faded(channel: Image.Image, share: float) -> Image.Image:
    return channel.point(np.minimum(np.arange(256) * share + 0.5, 255).astype(int).tolist())


def _mask(area: BaseGeometry, window: Window) -> Image.Image | None:
    """White wherever any of the area's polygons is. None if none reaches the window."""
    left, top, right, bottom = window
    parts = shapely.get_parts(shapely.get_parts(area))
    # An outline that crosses itself cannot be clipped, but Pillow fills it as Tiled does.
    tangled = ~shapely.is_valid(parts) & (shapely.get_num_interior_rings(parts) == 0)
    clipped = shapely.clip_by_rect(parts[~tangled], left - 1, top - 1, right + 1, bottom + 1)
    shown = *shapely.get_parts(clipped), *parts[tangled]
    polygons = [part for part in shown if isinstance(part, shapely.Polygon) and not part.is_empty]
    if not polygons:
        return None
    mask = Image.new("L", ((right - left) * SAMPLES, (bottom - top) * SAMPLES))
    pen = ImageDraw.Draw(mask)
    for polygon in polygons:
        outlines = map(shapely.get_coordinates, shapely.get_rings(polygon))
        rings = [_pixels((ring - (left, top)) * SAMPLES) for ring in outlines]
        if len(rings) == 1:
            pen.polygon(rings[0].ravel().tolist(), 255)
            continue
        # On a sheet of its own, so that its holes do not erase other polygons.
        corner = rings[0].min(axis=0)
        own = Image.new("1", tuple((rings[0].max(axis=0) - corner + 1).tolist()))
        own_pen = ImageDraw.Draw(own)
        for number, ring in enumerate(rings):
            own_pen.polygon((ring - corner).ravel().tolist(), int(number == 0))
        mask.paste(255, tuple(corner.tolist()), own)
    return mask


def _pixels(ring: NDArray[np.float64]) -> NDArray[np.int64]:
    """The pixel just inside each corner. Pillow fills the outline too, which would fatten it."""
    x, y = ring[:-1].T
    along = np.concatenate([ring[1:2] - ring[-2:-1], ring[2:] - ring[:-2]])
    clockwise = np.sign(x @ along[:, 1] - y @ along[:, 0])
    inward = np.sign(along[:, ::-1]) * (-clockwise, clockwise)
    return np.array(np.floor(ring[:-1] + inward / 2), np.int64)
