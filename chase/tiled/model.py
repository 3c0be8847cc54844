"""A map with nothing left to look up: templates, tile inheritance and groups are resolved.

Lengths are pixels, y down. `chase.tiled.geometry` says where objects and tiles lie.
"""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from chase.tiled.affine import Box, Point
from chase.tiled.values import BLACK, WHITE, Classed, Color

# A gid's top four bits are flags. The fourth turns hexagonal tiles and means nothing here.
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
FLIPS = FLIP_X | FLIP_Y | FLIP_DIAGONAL
GID_MASK = (1 << 28) - 1

Rect = tuple[int, int, int, int]  # x, y, width, height
Gids = NDArray[np.uint32]
ShapeKind = Literal[
    "rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"
]
ReferenceKind = Literal["tileset", "template", "image", "property", "project"]


@dataclass(frozen=True)
class Picture:
    """An image file. `chase.tiled.pictures.open_picture` gives its pixels."""

    path: Path
    width: int
    height: int
    trans: Color | None = None  # the colour that is drawn as nothing
    missing: bool = False  # absent or unreadable, so the size is only what the map claims
    data: bytes | None = field(default=None, repr=False)  # when embedded in the file at `path`


@dataclass(frozen=True, kw_only=True, eq=False)
class Tile(Classed):
    id: int
    picture: Picture | None
    rect: Rect  # its part of the picture
    shapes: tuple["Object", ...] = ()  # collision shapes, in the tile's own pixels
    animation: tuple[tuple[int, int], ...] = ()  # tile id, milliseconds
    # These four are its tileset's.
    offset: Point = (0.0, 0.0)
    anchor: Point = (0.0, 1.0)  # where a tile object's origin is, as shares of its size
    fits_grid: bool = False  # drawn at the size of the map's cells
    keeps_aspect: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return self.rect[2], self.rect[3]


@dataclass(frozen=True, kw_only=True, eq=False)
class Tileset(Classed):
    name: str
    path: Path  # the file that declares it: the map, if it is embedded
    tiles: Mapping[int, Tile]


@dataclass(frozen=True, kw_only=True)
class Text:
    text: str
    family: str = "sans-serif"
    size: int = 16
    color: Color = BLACK
    wrap: bool = False
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strikeout: bool = False
    kerning: bool = True
    halign: str = "left"  # center, right, justify
    valign: str = "top"  # center, bottom


@dataclass(frozen=True, kw_only=True, eq=False)
class Object(Classed):
    id: int
    name: str = ""
    shape: ShapeKind = "rectangle"
    x: float = 0.0  # as Tiled's panel shows it, without `offset`
    y: float = 0.0
    width: float = 0.0
    height: float = 0.0
    rotation: float = 0.0  # degrees clockwise about (x, y)
    offset: Point = (0.0, 0.0)  # its layer's
    visible: bool = True
    opacity: float = 1.0
    points: tuple[Point, ...] = ()  # a polygon's or polyline's, from (x, y)
    text: Text | None = None
    tile: Tile | None = None
    tileset: Tileset | None = None
    flips: int = 0  # FLIP_ bits
    template: Path | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Layer(Classed):
    """Its groups' offsets, opacity, tint, parallax and visibility are already part of its own."""

    id: int = 0
    name: str = ""
    group: "Layer | None" = None  # the one that it is directly in
    visible: bool = True
    opacity: float = 1.0
    tint: Color = WHITE
    offset: Point = (0.0, 0.0)
    parallax: Point = (1.0, 1.0)
    blend: str = "normal"

    @cached_property
    def groups(self) -> tuple["Layer", ...]:
        """All that it is in, outermost first."""
        return (*self.group.groups, self.group) if self.group else ()

    @cached_property
    def full_name(self) -> str:
        return f"{self.group.full_name}/{self.name}" if self.group else self.name


@dataclass(frozen=True, kw_only=True, eq=False)
class TileLayer(Layer):
    gids: Gids  # [row, column], with FLIPS bits; 0 is empty, and every other names a real tile
    column: int = 0  # the map's cell at gids[0, 0], which only an infinite map moves
    row: int = 0


@dataclass(frozen=True, kw_only=True, eq=False)
class ObjectLayer(Layer):
    objects: tuple[Object, ...] = ()  # in the file's order
    color: Color | None = None
    top_down: bool = True  # drawn in order of y, not in the file's order


@dataclass(frozen=True, kw_only=True, eq=False)
class ImageLayer(Layer):
    picture: Picture | None = None
    repeat_x: bool = False
    repeat_y: bool = False


@dataclass(frozen=True)
class Reference:
    """One file's mention of another."""

    path: Path  # absolute, in the letter case that was written
    written: str
    by: Path
    place: str  # such as "layer 'sky'"; may be empty
    kind: ReferenceKind
    fault: str = ""  # what is wrong, such as "does not exist"; empty when nothing is
    found: Path | None = None  # the file used. With a fault, it differs from `path` in letter case
    fix: str = ""  # for the fault


@dataclass(frozen=True, kw_only=True, eq=False)
class Map(Classed):
    path: Path
    tile_width: int
    tile_height: int
    # An infinite map covers its tiles, and any chunks beyond them that hold objects with a class.
    bounds: Box
    infinite: bool = False
    render_order: str = "right-down"
    background: Color | None = None
    parallax_origin: Point = (0.0, 0.0)
    tilesets: tuple[tuple[int, Tileset], ...] = ()  # with their first gids, rising
    layers: tuple[Layer, ...] = ()  # bottom first
    references: tuple[Reference, ...] = ()
    class_colors: Mapping[str, Color] = field(default_factory=dict)  # from the Tiled project

    @property
    def files(self) -> tuple[Path, ...]:
        """The map and every file that it needs, present or not."""
        needed = (each.found or each.path for each in self.references)
        return tuple(dict.fromkeys([self.path, *needed]))

    def tileset(self, gid: int) -> tuple[int, Tileset]:
        """The tileset that a gid falls in, with its first gid."""
        after = bisect_right(self.tilesets, gid & GID_MASK, key=lambda entry: entry[0])
        return self.tilesets[after - 1]

    def tile(self, gid: int) -> Tile:
        first, tileset = self.tileset(gid)
        return tileset.tiles[(gid & GID_MASK) - first]

    def tile_layers(self) -> list[TileLayer]:
        return [layer for layer in self.layers if isinstance(layer, TileLayer)]

    def objects(self) -> Iterator[tuple[ObjectLayer, Object]]:
        for layer in self.layers:
            if isinstance(layer, ObjectLayer):
                for each in layer.objects:
                    yield layer, each
