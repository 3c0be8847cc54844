"""An image that is painted in map pixels, with smooth edges at any scale.

Large shapes are painted a window at a time, so that scratch images stay small.
"""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter
from shapely.geometry.base import BaseGeometry

from chase.errors import ChaseError
from chase.render.plain.blending import blend
from chase.render.plain.fonts import game_font
from chase.render.plain.masks import Window, mask_of
from chase.tiled.affine import Affine, Box, Point, box_round, corners, move, scale

Rgb = tuple[int, int, int]

MAX_PIXELS = 8192 * 8192
WINDOW = 1280
SAMPLES = 4  # a side, for each pixel at a shape's edge
MAX_WORK = 2e9  # pixels painted, some tens of seconds
STEP_COST = 2000  # what starting any step costs, in pixels painted


def fitting_scale(box: Box, wanted: float = 1.0) -> float:
    """`wanted`, or less if the image would be past MAX_PIXELS."""
    width, height = box[2] - box[0], box[3] - box[1]
    return min(wanted, math.sqrt(MAX_PIXELS / (width * height)), 32_768 / max(width, height))


class Canvas:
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
        area = self._in_pixels(area)
        self.spend(20 * STEP_COST)
        for window in self.windows(area.bounds):
            if mask := mask_of(area, window, SAMPLES):
                self._paint(mask.reduce(SAMPLES), window, color, opacity)

    def stroke(self, shape: BaseGeometry, width: float, color: Rgb, opacity: float = 1.0) -> None:
        """Along a line, or round an area. It stays visible however small the picture is."""
        lines = shape.boundary if shapely.get_dimensions(shape) == 2 else shape
        if lines is not None and not lines.is_empty:
            reach = max(width, 0.8 / self.zoom) / 2
            # In short pieces: working out where lines cross is slow, and the mask has no need.
            pieces = [piece for line in shapely.get_parts(lines) for piece in _pieces(line)]
            self.spend(len(pieces) * 4 * STEP_COST)
            strips = shapely.buffer(pieces, reach, quad_segs=3)
            self.fill(shapely.GeometryCollection(list(strips)), color, opacity)

    def glow(self, area: BaseGeometry, reach: float, color: Rgb, opacity: float) -> None:
        """Soft light about an area's edge: outside it, or inside for a negative `reach`."""
        blur = abs(reach) * self.zoom / 2
        if area.is_empty or blur < 0.5:
            return
        area, pad = self._in_pixels(area), min(math.ceil(3 * blur), WINDOW)
        grow = pad if reach > 0 else 0
        left, top, right, bottom = area.bounds
        for window in self.windows((left - grow, top - grow, right + grow, bottom + grow)):
            wide = window[0] - pad, window[1] - pad, window[2] + pad, window[3] + pad
            if sharp := mask_of(area, wide, 1):
                inner = pad, pad, sharp.width - pad, sharp.height - pad
                soft = np.asarray(sharp.filter(ImageFilter.GaussianBlur(blur)).crop(inner))
                side = np.where(np.asarray(sharp.crop(inner)), ~soft, 0) if reach < 0 else soft
                # At the edge itself, a blur is half as strong as its source.
                self._paint(Image.fromarray(np.minimum(side, 127)), window, color, 2 * opacity)

    def label(self, text: str, at: Point, size: float, color: Rgb) -> None:
        """Centred on a point. Left out where it would be too small to read."""
        if 5 <= size * self.zoom <= WINDOW:
            font = game_font(round(size * self.zoom * 2) / 2)
            ImageDraw.Draw(self.image).text(self.view(*at), text, color, font, anchor="mm")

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
        if self._work > MAX_WORK:
            raise ChaseError(
                f"the picture is past the limit of {MAX_WORK:,.0f} pixels painted.\n"
                "Draw it smaller with --scale, or hide some of the layers that overlap."
            )

    def _in_pixels(self, shape: BaseGeometry) -> BaseGeometry:
        return shapely.transform(shape, lambda points: (points - self.box[:2]) * self.zoom)

    def _paint(self, mask: Image.Image, window: Window, color: Rgb, opacity: float) -> None:
        paint = Image.new("RGBA", mask.size, color)
        paint.putalpha(mask if opacity == 1 else faded(mask, opacity))
        self.image.alpha_composite(paint, window[:2])


def _pieces(line: BaseGeometry, most: int = 24) -> list[BaseGeometry]:
    if shapely.get_num_coordinates(line) <= most:
        return [line]
    points = shapely.get_coordinates(line)
    return [shapely.LineString(points[n : n + most + 1]) for n in range(0, len(points) - 1, most)]


def faded(channel: Image.Image, share: float) -> Image.Image:
    return channel.point(np.minimum(np.arange(256) * share + 0.5, 255).astype(int).tolist())


def mix(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
