"""The layer tree, flattened: each layer takes on what its groups give it."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from chase.tiled.cells import read_cells
from chase.tiled.errors import MapError
from chase.tiled.limits import MAX_GROUP_DEPTH
from chase.tiled.markup import too_deep
from chase.tiled.model import GID_MASK, ImageLayer, Layer, ObjectLayer, Tile, TileLayer, Tileset
from chase.tiled.objects import read_object
from chase.tiled.pictures import PixelCount
from chase.tiled.record import Record
from chase.tiled.sources import Sources
from chase.tiled.tilesets import Tilesets, read_template
from chase.tiled.values import WHITE

KINDS = ("tilelayer", "objectgroup", "imagelayer", "group")
LONGEST_NAME = 1000  # characters kept, as every object repeats its layer's


class LayerReader:
    def __init__(self, tilesets: Tilesets, sources: Sources, infinite: bool) -> None:
        self._tilesets, self._sources, self._infinite = tilesets, sources, infinite
        self._known = {0}  # gids that name a real tile
        self._shown: set[Tile] = set()
        self._pixels = PixelCount(sources.budget)

    def read(self, parent: Record, group: Layer | None = None) -> Iterator[Layer]:
        for record in parent.children("layers"):
            common = self._common(record, group)
            record = record.at(layer=Layer(**common).full_name)
            self._sources.budget.spend(1, "layers", record.place)
            common |= self._sources.classed(record, "layer", record.text("class"))
            match record.choice("type", KINDS, ""):
                case "tilelayer":
                    yield self._tiles(record, common)
                case "objectgroup":
                    yield self._objects(record, common)
                case "imagelayer":
                    yield self._image(record, common)
                case _:
                    if len(Layer(**common).groups) >= MAX_GROUP_DEPTH:
                        raise too_deep(record.place)
                    yield from self.read(record, Layer(**common))

    def _common(self, record: Record, group: Layer | None) -> dict[str, Any]:
        name = record.text("name")[:LONGEST_NAME]
        record = record.at(layer=name)
        outer = group or Layer()
        x, y = record.number("offsetx", 0.0), record.number("offsety", 0.0)
        if record.text("type") == "imagelayer" and "offsetx" not in record:
            x, y = record.number("x", 0.0), record.number("y", 0.0)  # before offsets existed
        return {
            "id": record.integer("id", 0),
            "name": name,
            "group": group,
            "visible": record.flag("visible", True) and outer.visible,
            "opacity": record.share("opacity", 1.0) * outer.opacity,
            "tint": (record.color("tintcolor") or WHITE) * outer.tint,
            "offset": (x + outer.offset[0], y + outer.offset[1]),
            "parallax": (
                record.number("parallaxx", 1.0) * outer.parallax[0],
                record.number("parallaxy", 1.0) * outer.parallax[1],
            ),
            "blend": record.text("mode") or outer.blend,
        }

    def _tiles(self, record: Record, common: dict[str, Any]) -> TileLayer:
        data = record.data.get("data") or ""
        if self._infinite and "chunks" not in record and not str(data).strip():
            record = Record({**record.data, "chunks": []}, record.place)
        gids, column, row = read_cells(record, self._sources.budget)
        plain = gids & GID_MASK
        kinds = np.unique(gids)
        self._sources.budget.spend(len(kinds), "kinds of tile", record.place)
        for gid in np.unique(kinds & GID_MASK).tolist():
            if gid not in self._known:
                try:
                    self._show(*self._tilesets.find(gid, record), record)
                except MapError as error:
                    y, x = np.argwhere(plain == gid)[0].tolist()
                    place = record.place._replace(part=f"cell ({column + x}, {row + y})")
                    raise MapError(place, error.cause, error.fix) from None
                self._known.add(gid)
        gids.flags.writeable = False
        return TileLayer(gids=gids, column=column, row=row, **common)

    def _objects(self, record: Record, common: dict[str, Any]) -> ObjectLayer:
        objects = tuple(
            read_object(each, self._sources, self._tilesets.find, read_template, common["offset"])
            for each in record.children("objects")
        )
        for each in objects:
            if each.tile and each.tileset:
                self._show(each.tile, each.tileset, record.at(id=each.id))
        top_down = record.choice("draworder", ("topdown", "index"), "topdown") == "topdown"
        return ObjectLayer(
            objects=objects, color=record.color("color"), top_down=top_down, **common
        )

    def _show(self, tile: Tile, tileset: Tileset, user: Record) -> None:
        if tile not in self._shown:
            self._shown.add(tile)
            for frame in (tile, *(tileset.tiles[id_] for id_, _ in tile.animation)):
                self._pixels.add(frame.picture, frame.rect, user.place)

    def _image(self, record: Record, common: dict[str, Any]) -> ImageLayer:
        if picture := self._sources.picture(record):
            self._pixels.add(picture, (0, 0, picture.width, picture.height), record.place)
        return ImageLayer(
            picture=picture,
            repeat_x=record.flag("repeatx"),
            repeat_y=record.flag("repeaty"),
            **common,
        )
