"""Paints a map's tiles, images and text."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from chase.render.plain.raster import Raster, faded
from chase.render.text_objects import set_text
from chase.tiled.affine import Affine, move, scale
from chase.tiled.model import Map, Picture, Rect, TileLayer
from chase.tiled.pictures import open_picture
from chase.tiled.placement import Backdrop, Drawable, Label, PlacedItem, TileObject, Tiles
from chase.tiled.values import WHITE, Color

MARKER = 32  # px


class LayerPainter:
    """Animated tiles are shown at their first frame."""

    def __init__(self, raster: Raster, tiled: Map) -> None:
        self._raster, self._map = raster, tiled
        self._open = lru_cache(maxsize=2)(self._read)
        self._cuttings: dict[tuple[Picture | None, Rect, Color, float], Image.Image] = {}

    def draw(self, placed: Drawable) -> None:
        if not placed.visible or not placed.opacity:
            return
        stamp, mode = self._raster.stamp, placed.layer.blend
        match placed:
            case Tiles():
                self._tiles(placed)
            case TileObject(sprite=sprite):
                frame = sprite.frames[0]
                stamp(self._cut(frame.picture, frame.rect, placed), placed.quad, mode)
            case Backdrop():
                self._backdrop(placed)
            case Label(object=box):
                words = set_text(placed.text, box.width, box.height, self._raster.zoom)
                self._raster.spend(4 * words.width * words.height)
                words.putalpha(faded(words.getchannel("A"), placed.opacity))
                stamp(words, placed.frame @ scale(box.width, box.height), mode)

    def _read(self, picture: Picture | None) -> Image.Image | None:
        self._raster.spend(4 * picture.width * picture.height if picture else 0)
        return open_picture(picture)

    def _cut(self, picture: Picture | None, rect: Rect, placed: PlacedItem) -> Image.Image:
        key = picture, rect, placed.layer.tint, placed.opacity
        if key not in self._cuttings:
            if sum(each.width * each.height for each in self._cuttings.values()) > 2**23:
                self._cuttings.clear()
            whole, (x, y, width, height) = self._open(picture), rect
            if whole and 0 < width <= whole.width - x and 0 < height <= whole.height - y:
                part = whole.crop((x, y, x + width, y + height))
            else:
                part = missing_marker()
            self._raster.spend(part.width * part.height)
            self._cuttings[key] = _tinted(part, placed.layer.tint, placed.opacity)
        return self._cuttings[key]

    def _tiles(self, placed: Tiles) -> None:
        layer, cell = placed.layer, (self._map.tile_width, self._map.tile_height)
        assert isinstance(layer, TileLayer)
        tiles = [sprite.tile for sprite in placed.sprites]
        square = cell[0] == cell[1] or not placed.quads[:, 1].any()
        on_grid = all(tile.size == cell and tile.offset == (0, 0) for tile in tiles)
        if tiles and square and on_grid and max(cell) * self._raster.zoom <= 256:
            self._grid(placed, layer)
            return
        self._raster.spend(2000 * len(placed.which))
        for which, quad in zip(placed.which.tolist(), placed.quads.tolist(), strict=True):
            frame = placed.sprites[which].frames[0]
            picture = self._cut(frame.picture, frame.rect, placed)
            self._raster.stamp(picture, Affine(*quad), layer.blend)

    def _grid(self, placed: Tiles, layer: TileLayer) -> None:
        """Tiles that just fill their cells, joined before they are scaled so that no seam shows."""
        raster, cell = self._raster, (self._map.tile_width, self._map.tile_height)
        size = math.ceil(cell[0] * raster.zoom), math.ceil(cell[1] * raster.zoom)
        frames = {sprite.tile: sprite.frames[0] for sprite in placed.sprites}

        @lru_cache(maxsize=max(2**23 // (size[0] * size[1]), 1))
        def pixels(gid: int) -> Image.Image:
            if not gid:
                return Image.new("RGBA", size)
            frame = frames[self._map.tile(gid)]
            image = self._cut(frame.picture, frame.rect, placed)
            for bit, flip in _FLIPS:
                image = image.transpose(flip) if gid >> bit & 1 else image
            return image.resize(size, Image.Resampling.BILINEAR)

        # From the layer's columns and rows to the image's pixels.
        to = raster.view @ move(*layer.offset) @ scale(*cell)
        to @= move(layer.column, layer.row)
        to = to._replace(c=math.floor(to.c + 0.5), f=math.floor(to.f + 0.5))
        back, gids = to.inverse(), np.pad(layer.gids, 4)
        for window in raster.windows((*to(0, 0), *to(*layer.gids.shape[::-1]))):
            (left, top), (right, bottom) = back(*window[:2]), back(*window[2:])
            column, row = max(math.floor(left) - 1, -4), max(math.floor(top) - 1, -4)
            part = gids[row + 4 : math.ceil(bottom) + 5, column + 4 : math.ceil(right) + 5]
            if not part.any():
                continue
            kinds, which = np.unique(part, return_inverse=True)
            cells = np.stack([np.asarray(pixels(gid)) for gid in kinds.tolist()])
            joined = cells[which.reshape(part.shape)].swapaxes(1, 2)
            image = Image.fromarray(joined.reshape(len(part) * size[1], -1, 4))
            spans = (left - column, top - row, min(right - column, part.shape[1]), bottom - row)
            x0, y0, x1, y1 = (round(span * size[axis % 2], 4) for axis, span in enumerate(spans))
            wanted = window[2] - window[0], window[3] - window[1]
            if (x1 - x0, y1 - y0) == wanted:
                image = image.crop((x0, y0, x1, y1))
            else:
                box = x0, y0, x1, min(y1, image.height)
                image = image.resize(wanted, Image.Resampling.BILINEAR, box)
            raster.lay(image, window[0], window[1], layer.blend)

    def _backdrop(self, placed: Backdrop) -> None:
        raster, picture = self._raster, placed.picture
        if picture.missing:
            return
        image = self._cut(picture, (0, 0, picture.width, picture.height), placed)
        size = [max(round(side * raster.zoom), 1) for side in (picture.width, picture.height)]
        if not (placed.repeat_x or placed.repeat_y) or size[0] * size[1] > 2**25:
            quad = move(*placed.at) @ scale(picture.width, picture.height)
            raster.stamp(image, quad, placed.layer.blend)
            return
        pattern = np.asarray(image.resize((size[0], size[1]), Image.Resampling.BILINEAR))
        x, y = (math.floor(part + 0.5) for part in raster.view(*placed.at))
        left, right = (0, raster.image.width) if placed.repeat_x else (x, x + size[0])
        top, bottom = (0, raster.image.height) if placed.repeat_y else (y, y + size[1])
        for window in raster.windows((left, top, right, bottom)):
            rows = (np.arange(window[1], window[3]) - y) % size[1]
            columns = (np.arange(window[0], window[2]) - x) % size[0]
            part = Image.fromarray(pattern[np.ix_(rows, columns)])
            raster.lay(part, window[0], window[1], placed.layer.blend)


_FLIPS = (
    (29, Image.Transpose.TRANSPOSE),
    (31, Image.Transpose.FLIP_LEFT_RIGHT),
    (30, Image.Transpose.FLIP_TOP_BOTTOM),
)


def _tinted(image: Image.Image, tint: Color, opacity: float) -> Image.Image:
    if tint == WHITE and opacity == 1:
        return image
    shares = np.array(tint.rgba) / 255 * (1, 1, 1, opacity)
    return image.point((np.outer(shares, np.arange(256)) + 0.5).astype(int).ravel().tolist())


def missing_marker() -> Image.Image:
    """Stands in for a missing picture: a red cross in a dark box, much as in Tiled."""
    image = Image.new("RGBA", (MARKER, MARKER), (0, 0, 0, 128))
    far = MARKER - 1
    ImageDraw.Draw(image).line([(0, 0), (far, far), (0, far), (far, 0), (0, 0), (0, far)], "red")
    ImageDraw.Draw(image).line([(far, 0), (far, far)], "red")
    return image
