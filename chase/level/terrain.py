"""Merges wall tiles and plain walls into seamless geometry, and hazard tiles likewise."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from chase.level import outlines
from chase.level.contours import trace
from chase.level.geometry import to_shapely
from chase.level.problems import Reporter, likely
from chase.level.properties import Value, properties
from chase.level.shapes import Shape
from chase.level.values import fold, quoted, read_properties
from chase.level.vocabulary import CLASSES, Hazard, Wall
from chase.tiled import geometry
from chase.tiled.model import Layer, Map, Tile, TileLayer

WALLS = "walls"
# What must be equal for two pieces to merge: the class, and its properties that are not default.
Material = tuple[type[Wall | Hazard], tuple[tuple[str, Value], ...]]
Piece = Shape | BaseGeometry


def material(cls: type[Wall | Hazard], values: dict[str, Value]) -> Material:
    known = properties(cls)
    return cls, tuple(sorted(item for item in values.items() if item[1] != known[item[0]].default))


def is_shown(layer: Layer, tile: Tile | None) -> bool:
    """Whether the player sees this tile's picture."""
    has_picture = bool(tile and tile.picture and not tile.picture.missing)
    return has_picture and layer.visible and layer.opacity > 0 and layer.tint.alpha > 0


@dataclass
class _Heap:
    pictured: list[Piece] = field(default_factory=list)
    bare: list[Piece] = field(default_factory=list)
    # Circles stay apart, so that bounces off them are round. True: a tile pictures it.
    circles: dict[Shape, bool] = field(default_factory=dict)


class Terrain:
    def __init__(self) -> None:
        self._heaps: defaultdict[Material, _Heap] = defaultdict(_Heap)
        self._read: dict[tuple[Tile, bool], list[Material]] = {}

    def add(self, made_of: Material, piece: Piece, *, pictured: bool) -> None:
        heap = self._heaps[made_of]
        if isinstance(piece, Shape) and piece.circle:
            heap.circles[piece] = pictured or heap.circles.get(piece, False)
        else:
            (heap.pictured if pictured else heap.bare).append(piece)

    def add_layer(self, tiled: Map, layer: TileLayer, report: Reporter) -> None:
        cell = tiled.tile_width, tiled.tile_height
        left = layer.column * cell[0] + layer.offset[0]
        top = layer.row * cell[1] + layer.offset[1]
        first_cell = shapely.box(left, top, left + cell[0], top + cell[1])
        whole: defaultdict[tuple[Material, bool], list[int]] = defaultdict(list)
        cells = np.flatnonzero(layer.gids)
        cells = cells[np.argsort(layer.gids.flat[cells], kind="stable")]
        gids, starts = np.unique(layer.gids.flat[cells], return_index=True)
        for gid, own in zip(gids.tolist(), np.split(cells, starts[1:]), strict=False):
            tile, (rows, columns) = tiled.tile(gid), np.divmod(own, layer.gids.shape[1])
            middle = left + (int(columns[0]) + 0.5) * cell[0], top + (int(rows[0]) + 0.5) * cell[1]
            materials = self._materials(tile, layer, report.at(layer.full_name, None, middle))
            shown = is_shown(layer, tile)
            if not materials:
                continue
            within = geometry.tile_in_cell(tiled, layer, gid)
            shapes = outlines.collision_shapes(tile.shapes)
            area = outlines.union([outlines.area_of(shape, within) for shape in shapes])
            for made_of in materials:
                if not shapes or area.equals(first_cell):
                    whole[made_of, shown].append(gid)
                else:
                    for copy in _copies(area, np.stack([columns, rows], 1) * cell):
                        self.add(made_of, copy, pictured=shown)
        for (made_of, shown), filling in whole.items():
            if shape := outlines.from_rings(trace(np.isin(layer.gids, filling), (left, top), cell)):
                self.add(made_of, shape, pictured=shown)

    def _materials(self, tile: Tile, layer: TileLayer, report: Reporter) -> list[Material]:
        key = tile, fold(layer.name) == WALLS
        if key not in self._read:
            self._read[key] = _materials(*key, report)
        return self._read[key]

    def merged(self) -> list[tuple[Wall | Hazard, Shape | None]]:
        """Each thing, with the part of it that no visible tile pictures."""
        found: list[tuple[Wall | Hazard, Shape | None]] = []
        for made_of in sorted(self._heaps, key=lambda each: (each[0].kind(), each[1])):
            heap, cls = self._heaps[made_of], made_of[0]
            values: dict[str, Any] = dict(made_of[1])
            pictured, bare = _union(heap.pictured), _union(heap.bare)
            shape = pictured or bare
            if pictured and bare:
                shape = _union([pictured, bare])
                bare = outlines.to_shape(_area(bare).difference(_area(pictured)))
            if shape:
                found.append((cls(id=0, shape=shape, **values), bare))
            for circle in sorted(heap.circles, key=lambda each: each.rings):
                bare = None if heap.circles[circle] else circle
                found.append((cls(id=0, shape=circle, **values), bare))
        return found


def _area(piece: Piece) -> BaseGeometry:
    return to_shapely.__wrapped__(piece) if isinstance(piece, Shape) else piece


def _union(pieces: list[Piece]) -> Shape | None:
    if len(pieces) == 1 and isinstance(pieces[0], Shape):
        return pieces[0]
    return outlines.to_shape(outlines.union([_area(piece) for piece in pieces]))


def _copies(area: BaseGeometry, shifts: NDArray[Any]) -> list[BaseGeometry]:
    each = np.repeat(shifts, shapely.get_num_coordinates(area), axis=0)
    return list(shapely.transform(np.full(len(shifts), area), lambda points: points + each))


def _materials(tile: Tile, on_walls: bool, report: Reporter) -> list[Material]:
    name, materials = fold(tile.class_name), []
    if name == Hazard.kind():
        values = read_properties(tile, properties(Hazard), "a hazard tile", report)
        materials.append(material(Hazard, values))
        if on_walls:
            materials.append(material(Wall, {}))
    elif name == Wall.kind() or on_walls:
        values = read_properties(tile, properties(Wall), "a wall tile", report)
        if values.pop("brittle", False):
            report.warn(
                "a tile that is painted on a layer cannot be brittle, so this one is a plain wall",
                "Place it on an object layer with the Insert Tile tool.",
            )
        materials.append(material(Wall, values))
    if name in CLASSES.keys() - {Wall.kind(), Hazard.kind()}:
        report.warn(
            f"a tile of class {name} that is painted on a layer does not act as one",
            "Place it on an object layer with the Insert Tile tool.",
        )
    elif name and name not in CLASSES:
        match = likely(name, [Wall.kind(), Hazard.kind()])
        report.warn(
            f"the game has no class {quoted(tile.class_name)}, which tile {tile.id} has",
            f"Did you mean '{match}'?" if match else "Painted tiles can be 'wall' or 'hazard'.",
        )
    return materials
