"""Merges wall tiles and plain walls into seamless geometry, and hazards and currents likewise."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from chase.level import contours, outlines
from chase.level.geometry import to_shapely
from chase.level.load.connections import known_tags
from chase.level.load.merging import Piece, merge, without
from chase.level.load.things import with_push
from chase.level.load.values import fold, quoted, read_properties
from chase.level.problems import Reporter
from chase.level.properties import Value, properties
from chase.level.shapes import Shape
from chase.level.units import snap
from chase.level.vocabulary import CLASSES, Current, Hazard, Wall
from chase.level.work import SHAPE, Work
from chase.tiled import geometry
from chase.tiled.affine import Affine
from chase.tiled.model import Layer, Map, Tile, TileLayer

WALLS = "walls"
AS_OBJECT = "Place it on an object layer with the Insert Tile tool."
# What must be equal for two pieces to merge: the class, and its properties that are not default.
Painted = Wall | Hazard | Current
Material = tuple[type[Painted], tuple[tuple[str, Value], ...]]


def material(cls: type[Painted], values: dict[str, Value]) -> Material:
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


class TileMerger:
    def __init__(self, work: Work, body_tags: Collection[str] = ()) -> None:
        self._work, self._body_tags = work, body_tags
        self.tags: set[str] = set()  # those that a tile's `only` names
        self._heaps: defaultdict[Material, _Heap] = defaultdict(_Heap)
        self._read: dict[tuple[Tile, bool], list[Material]] = {}

    def add(self, made_of: Material, piece: Piece, *, pictured: bool) -> None:
        heap = self._heaps[made_of]
        if isinstance(piece, Shape) and piece.circle:
            heap.circles[piece] = pictured or heap.circles.get(piece, False)
        else:
            (heap.pictured if pictured else heap.bare).append(piece)

    def add_layer(self, tiled: Map, layer: TileLayer, report: Reporter) -> None:
        work = self._work
        width, height = cell = tiled.tile_width, tiled.tile_height
        left = snap(layer.column * width + layer.offset[0])
        top = snap(layer.row * height + layer.offset[1])
        first_cell = shapely.box(left, top, left + width, top + height)
        whole: defaultdict[tuple[Material, bool], list[int]] = defaultdict(list)
        edges: defaultdict[tuple[Material, bool], list[contours.Edges]] = defaultdict(list)
        for gid, cells in _painted(layer):
            tile, shifts = tiled.tile(gid), cells * cell
            x, y = (shifts[0] + (left + width / 2, top + height / 2)).tolist()
            for cls, values in self._materials(
                tile, layer, report.at(layer.full_name, None, (x, y))
            ):
                placement = geometry.tile_in_cell(tiled, layer, gid)
                made_of = material(cls, with_push(dict(values), placement))
                key = made_of, is_shown(layer, tile)
                area = _collision_area(tile, placement, work)
                if area is None or area.equals(first_cell):
                    whole[key].append(gid)
                elif first_cell.covers(area):
                    own = contours.edges_of(area)
                    work.spend(len(own) * len(cells) / 2)
                    edges[key].append((own + shifts[:, None, None]).reshape(-1, 2, 2))
                else:
                    work.spend((shapely.get_num_coordinates(area) + SHAPE / 2) * len(cells))
                    for copy in _copies(area, shifts):
                        self.add(made_of, copy, pictured=key[1])
        for key, gids in whole.items():
            filled = np.isin(layer.gids, gids)
            corners, sides = contours.count_cells(filled)
            work.spend(corners + sides / 4 + filled.size / 200)
            edges[key].append(contours.edges_of_cells(filled, (left, top), cell))
        for (made_of, shown), all_edges in edges.items():
            work.spend(2 * SHAPE)
            if shape := outlines.from_rings(contours.trace(np.concatenate(all_edges))):
                self.add(made_of, shape, pictured=shown)

    def _materials(self, tile: Tile, layer: TileLayer, report: Reporter) -> list[Material]:
        key = tile, fold(layer.name) == WALLS
        if key not in self._read:
            self._read[key] = _materials(*key, self._body_tags, report)
            named = (str(dict(values).get("only", "")) for _, values in self._read[key])
            self.tags.update(tag for only in named for tag in only.split(","))
        return self._read[key]

    def merged(self) -> list[tuple[Painted, Shape | None]]:
        """Each thing, with the part of it that no visible tile pictures."""
        found: list[tuple[Painted, Shape | None]] = []
        for made_of in sorted(self._heaps, key=lambda each: (each[0].kind(), each[1])):
            heap, cls, work = self._heaps[made_of], made_of[0], self._work
            values: dict[str, Any] = dict(made_of[1])
            pictured, bare = merge(heap.pictured, work), merge(heap.bare, work)
            shape = pictured or bare
            if pictured and bare:
                shape, bare = merge([pictured, bare], work), without(bare, pictured, work)
            if shape:
                found.append((cls(id=0, shape=shape, **values), bare))
            for circle in sorted(heap.circles, key=lambda each: each.rings):
                bare = None if heap.circles[circle] else circle
                found.append((cls(id=0, shape=circle, **values), bare))
        return found


def _painted(layer: TileLayer) -> Iterator[tuple[int, NDArray[np.intp]]]:
    """Each gid, with the column and row of every cell that has it."""
    cells = np.argwhere(layer.gids)
    gids = layer.gids[layer.gids != 0]
    order = np.argsort(gids, kind="stable")
    kinds, starts = np.unique(gids[order], return_index=True)
    return zip(kinds.tolist(), np.split(cells[order, ::-1], starts[1:]), strict=False)


def _collision_area(tile: Tile, within: Affine, work: Work) -> BaseGeometry | None:
    work.spend(len(tile.shapes) / 50)
    shapes = outlines.collision_shapes(tile.shapes)
    shape = merge([outlines.area_of(shape, within, work) for shape in shapes], work)
    return to_shapely(shape) if shape else None


def _copies(area: BaseGeometry, shifts: NDArray[Any]) -> list[BaseGeometry]:
    each = np.repeat(shifts, shapely.get_num_coordinates(area), axis=0)
    return list(shapely.transform(np.full(len(shifts), area), lambda points: points + each))


def _materials(
    tile: Tile, on_walls: bool, tags: Collection[str], report: Reporter
) -> list[Material]:
    name, materials = fold(tile.class_name), []

    def read(cls: type[Painted]) -> Material:
        known = properties(cls)
        values = read_properties(tile, known, f"a {cls.kind()} tile", report)
        # Painted tiles merge into one thing, which can neither break, move nor come and go.
        for own in ("brittle", "when", "sends", "rides"):
            if values.pop(own, False):
                cause = (
                    "be brittle, so this one is a plain wall"
                    if own == "brittle"
                    else f"have {own}, so that is ignored"
                )
                report.warn(f"a tile that is painted on a layer cannot {cause}", AS_OBJECT)
        values["only"] = known_tags(str(values.get("only", "")), tags, report)
        return material(
            cls, {own: value for own, value in values.items() if not known[own].cosmetic}
        )

    flows = name == Current.kind() and "push" in dict((current := read(Current))[1])
    if name == Hazard.kind():
        materials += [read(Hazard)] + [material(Wall, {})] * on_walls
    elif name == Wall.kind() or on_walls:
        materials.append(read(Wall))
    if flows:
        materials.append(current)
    elif name == Current.kind():
        fix = f"Give the tile a push, which turns and flips with it. Or: {AS_OBJECT}"
        report.warn("a tile of class current that is painted on a layer acts only by its push", fix)
    elif name in CLASSES.keys() - {Wall.kind(), Hazard.kind()}:
        report.warn(
            f"a tile of class {name} that is painted on a layer does not act as one", AS_OBJECT
        )
    elif name and name not in CLASSES:
        match = report.likely(name, [Wall.kind(), Hazard.kind()])
        report.warn(
            f"the game has no class {quoted(tile.class_name)}, which tile {tile.id} has",
            f"Did you mean '{match}'?"
            if match
            else "Painted tiles can be 'wall', 'hazard' or 'current'.",
        )
    return materials
