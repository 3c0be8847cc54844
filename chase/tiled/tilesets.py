"""Tilesets and templates. Each can name the other: a tile's collision shape may be an instance."""

from bisect import bisect_right
from dataclasses import replace
from typing import Any

from chase.tiled.errors import MapError, quote
from chase.tiled.limits import MAX_PIXELS_A_SIDE
from chase.tiled.model import GID_MASK, Picture, Rect, Tile, Tileset
from chase.tiled.objects import Fields, read_fields, read_object
from chase.tiled.record import Record
from chase.tiled.sources import Sources

ANCHORS = {
    "unspecified": (0.0, 1.0),
    "topleft": (0.0, 0.0), "top": (0.5, 0.0), "topright": (1.0, 0.0),
    "left": (0.0, 0.5), "center": (0.5, 0.5), "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0), "bottom": (0.5, 1.0), "bottomright": (1.0, 1.0),
}  # fmt: skip


class Tilesets:
    """The tilesets of one map or template, which give its gids their meaning."""

    def __init__(self, entries: list[Record], sources: Sources, cell: tuple[int, int]) -> None:
        self._sources = sources
        read = [
            (each.integer("firstgid", least=1), _entry(each, sources, cell)) for each in entries
        ]
        self.by_first_gid = tuple(sorted(read, key=lambda entry: entry[0]))
        self._firsts = [first for first, _ in self.by_first_gid]

    def find(self, gid: int, user: Record) -> tuple[Tile, Tileset]:
        gid &= GID_MASK
        cause = f"tile {gid} belongs to no tileset"
        if after := bisect_right(self._firsts, gid):
            first, tileset = self.by_first_gid[after - 1]
            if isinstance(tileset.tiles, _Blanks) and gid - first not in tileset.tiles:
                self._sources.budget.spend(1, "tiles", user.place)
            try:
                return tileset.tiles[gid - first], tileset
            except KeyError:
                cause = f"tileset {quote(tileset.name)} has no tile {gid - first} (gid {gid})"
        raise MapError(user.place, cause, "Erase or repaint that tile, or restore the tileset.")


def read_template(record: Record, sources: Sources) -> Fields:
    if "object" not in record:
        raise MapError(record.place, "the template has no object")
    entries = [record.child("tileset")] if "tileset" in record else []
    tilesets = Tilesets(entries, sources, (32, 32))
    return read_fields(record.child("object"), sources, tilesets.find, read_template)


class _Blanks(dict[int, Tile]):
    """The tiles of a missing tileset: a blank one for every id that is asked for."""

    size = (0, 0)

    def __missing__(self, id_: int) -> Tile:
        return self.setdefault(id_, Tile(id=id_, picture=None, rect=(0, 0, *self.size)))


def _entry(entry: Record, sources: Sources, cell: tuple[int, int]) -> Tileset:
    if "source" not in entry:
        return _tileset(entry, sources)
    if tileset := sources.load(entry, "source", "tileset", _tileset):
        return tileset
    path = sources.links.follow(entry.text("source"), entry.place, "tileset").path
    blanks = _Blanks()
    blanks.size = cell
    return Tileset(name=path.stem, path=path, tiles=blanks)


def _tileset(record: Record, sources: Sources) -> Tileset:
    name = record.text("name")
    record = record.at(part=f"tileset {quote(name)}")
    offset = record.child("tileoffset")
    shared: dict[str, Any] = {
        "offset": (offset.number("x", 0.0), offset.number("y", 0.0)),
        "anchor": ANCHORS[record.choice("objectalignment", ANCHORS, "unspecified")],
        "fits_grid": record.choice("tilerendersize", ("tile", "grid"), "tile") == "grid",
        "keeps_aspect": record.text("fillmode") == "preserve-aspect-fit",
    }
    sheet = sources.picture(record)
    size = _size(record, "tilewidth", "tileheight", 0, 0)
    tiles = {
        id_: Tile(id=id_, picture=sheet, rect=rect, **shared)
        for id_, rect in enumerate(_cut(record, sheet, size, sources) if sheet else ())
    }

    def tile(id_: int) -> Tile:
        if id_ not in tiles:
            sources.budget.spend(1, "tiles", record.place)
            tiles[id_] = Tile(id=id_, picture=None, rect=(0, 0, *size), **shared)
        return tiles[id_]

    for each in _described(record):
        id_ = each.integer("id")
        each = each.at(part=f"{record.place.part}, tile {id_}")
        tiles[id_] = _detailed(tile(id_), each, sources)
        for frame, _ in tiles[id_].animation:
            tile(frame)
    classed = sources.classed(record, "tileset", record.text("class"))
    return Tileset(name=name, path=record.place.file, tiles=tiles, **classed)


def _cut(record: Record, sheet: Picture, size: tuple[int, int], sources: Sources) -> list[Rect]:
    """Like Tiled, believe the image rather than the counts that were saved with it."""
    width, height = size
    if not (width and height):
        raise MapError(record.place, f"its tiles are {width} × {height} px, but need a size")
    margin, spacing = record.integer("margin", 0), record.integer("spacing", 0)
    xs = range(margin, sheet.width - width + 1, width + spacing)
    ys = range(margin, sheet.height - height + 1, height + spacing)
    if sheet.missing and not (xs and ys):
        xs, ys = range(record.integer("tilecount", 0)), range(1)
    sources.budget.spend(len(xs) * len(ys), "tiles", record.place)
    return [(x, y, width, height) for y in (ys if xs else ()) for x in xs]


def _described(tileset: Record) -> list[Record]:
    if not isinstance(tileset.data.get("tiles"), dict) and "tileproperties" not in tileset:
        return tileset.children("tiles")
    # Before Tiled 1.2, JSON kept three tables by id.
    tiles, values, types = map(tileset.child, ("tiles", "tileproperties", "tilepropertytypes"))
    return [
        Record(
            tiles.child(id_).data
            | {
                "id": id_,
                "properties": values.child(id_).data,
                "propertytypes": types.child(id_).data,
            },
            tileset.place,
        )
        for id_ in tiles.data | values.data
    ]


def _detailed(tile: Tile, record: Record, sources: Sources) -> Tile:
    if picture := sources.picture(record):
        size = _size(record, "width", "height", picture.width, picture.height)
        corner = record.integer("x", 0), record.integer("y", 0)
        tile = replace(tile, picture=picture, rect=(*corner, *(size if all(size) else tile.size)))
    shapes = record.child("objectgroup").children("objects")
    frames = record.children("animation")
    return replace(
        tile,
        shapes=tuple(read_object(each, sources, None, read_template) for each in shapes),
        animation=tuple((each.integer("tileid"), each.integer("duration", 0)) for each in frames),
        **sources.classed(record, "tile", record.class_name()),
    )


def _size(record: Record, across: str, down: str, width: int, height: int) -> tuple[int, int]:
    size = record.integer(across, width), record.integer(down, height)
    if max(size) > MAX_PIXELS_A_SIDE:
        raise MapError(record.place, f"a tile is past the limit of {MAX_PIXELS_A_SIDE:,} px a side")
    return size
