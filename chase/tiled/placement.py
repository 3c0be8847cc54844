"""A map as a list of things to draw, bottom first, so that every renderer agrees with Tiled.

A `quad` sends the unit square onto the map: (0, 0) to where the sprite's top left corner goes and
(1, 1) to its bottom right. Size, offsets, rotation and flips are all in it.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from chase.tiled import geometry
from chase.tiled.affine import Affine, Point, scale
from chase.tiled.model import (
    ImageLayer,
    Layer,
    Map,
    Object,
    ObjectLayer,
    Picture,
    Rect,
    Text,
    Tile,
    TileLayer,
    Tileset,
)


@dataclass(frozen=True)
class Frame:
    picture: Picture | None  # None, or `missing`: draw a marker
    rect: Rect
    milliseconds: int = 0


@dataclass(frozen=True)
class Sprite:
    """What a tile looks like. Every frame is stretched over the same quad."""

    tile: Tile
    frames: tuple[Frame, ...]  # one, if it is still

    def frame_at(self, milliseconds: float) -> Frame:
        left = milliseconds % (sum(frame.milliseconds for frame in self.frames) or 1)
        for frame in self.frames:
            left -= frame.milliseconds
            if left < 0:
                return frame
        return self.frames[0]


@dataclass(frozen=True, eq=False)
class PlacedItem:
    """`layer` has the tint (a multiplier, alpha too), the parallax and the blend mode."""

    layer: Layer
    visible: bool
    opacity: float


@dataclass(frozen=True, eq=False)
class Tiles(PlacedItem):
    """A tile layer's filled cells, in the order that they are drawn."""

    sprites: tuple[Sprite, ...]
    which: NDArray[np.int32]  # (n,) indices into `sprites`
    quads: NDArray[np.float32]  # (n, 6), each row an Affine


@dataclass(frozen=True, eq=False)
class TileObject(PlacedItem):
    object: Object
    sprite: Sprite
    quad: Affine


@dataclass(frozen=True, eq=False)
class Backdrop(PlacedItem):
    """An image layer, at its own size."""

    picture: Picture
    at: Point
    repeat_x: bool
    repeat_y: bool


@dataclass(frozen=True, eq=False)
class Label(PlacedItem):
    """Text, laid out in a box from (0, 0) to the object's (width, height)."""

    object: Object
    text: Text
    frame: Affine  # from that box's pixels to the map's


@dataclass(frozen=True, eq=False)
class Figure(PlacedItem):
    """Any other object. The editor outlines it; a game has its own way to draw it, or none."""

    object: Object


Drawable = Tiles | TileObject | Backdrop | Label | Figure


def place(tiled: Map) -> list[Drawable]:
    """Everything in the map, hidden things too."""
    placed: list[Drawable] = []
    for layer in tiled.layers:
        if isinstance(layer, TileLayer):
            placed.append(_tiles(tiled, layer))
        elif isinstance(layer, ObjectLayer):
            placed.extend(_objects(layer))
        elif isinstance(layer, ImageLayer) and layer.picture:
            repeats = layer.repeat_x, layer.repeat_y
            placed.append(
                Backdrop(layer, layer.visible, layer.opacity, layer.picture, layer.offset, *repeats)
            )
    return placed


def parallax_shift(tiled: Map, layer: Layer, view_centre: Point) -> Point:
    """What to add to a layer's positions while the view is centred on a point of the map."""
    return (
        (1 - layer.parallax[0]) * (view_centre[0] - tiled.parallax_origin[0]),
        (1 - layer.parallax[1]) * (view_centre[1] - tiled.parallax_origin[1]),
    )


def sprite_of(tile: Tile, tileset: Tileset) -> Sprite:
    shown = [(tileset.tiles[id_], time) for id_, time in tile.animation] or [(tile, 0)]
    return Sprite(tile, tuple(Frame(each.picture, each.rect, time) for each, time in shown))


def _tiles(tiled: Map, layer: TileLayer) -> Tiles:
    rows, columns = np.nonzero(layer.gids)
    if tiled.render_order != "right-down":
        across = -columns if tiled.render_order.startswith("left") else columns
        order = np.lexsort((across, -rows if tiled.render_order.endswith("up") else rows))
        rows, columns = rows[order], columns[order]
    gids, kinds = np.unique(layer.gids[rows, columns], return_inverse=True)

    sprites: dict[Tile, Sprite] = {}
    numbers: dict[Tile, int] = {}
    which, first_cell = [], []
    for gid in gids.tolist():
        tile = tiled.tile(gid)
        if tile not in sprites:
            numbers[tile] = len(sprites)
            sprites[tile] = sprite_of(tile, tiled.tileset(gid)[1])
        which.append(numbers[tile])
        first_cell.append(geometry.tile_in_cell(tiled, layer, gid) @ scale(*tile.size))

    quads = np.array(first_cell, np.float32).reshape(-1, 6)[kinds]
    quads[:, 2] += columns * tiled.tile_width
    quads[:, 5] += rows * tiled.tile_height
    indices = np.array(which, np.int32)[kinds]
    return Tiles(layer, layer.visible, layer.opacity, tuple(sprites.values()), indices, quads)


def _objects(layer: ObjectLayer) -> Iterator[Drawable]:
    for each in sorted(layer.objects, key=lambda each: each.y if layer.top_down else 0):
        common = layer, layer.visible and each.visible, layer.opacity * each.opacity, each
        if each.tile and each.tileset:
            quad = geometry.tile_in_object(each) @ scale(*each.tile.size)
            yield TileObject(*common, sprite_of(each.tile, each.tileset), quad)
        elif each.text:
            yield Label(*common, each.text, geometry.frame(each))
        else:
            yield Figure(*common)
