"""Reads a map that Tiled saved, as XML or JSON, with every file that it needs."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from chase.tiled.affine import Box
from chase.tiled.documents import read_document
from chase.tiled.errors import MapError, Place, quote
from chase.tiled.extent import check_bounds, infinite_bounds
from chase.tiled.layers import LayerReader
from chase.tiled.limits import Budget
from chase.tiled.links import Links, absolute
from chase.tiled.model import Layer, Map, ObjectLayer, Reference
from chase.tiled.pictures import EXPORT, why_unreadable
from chase.tiled.project import read_types
from chase.tiled.properties import Types
from chase.tiled.record import Record
from chase.tiled.sources import Sources, expect
from chase.tiled.tilesets import Tilesets
from chase.tiled.values import Classed

ORDERS = ("right-down", "right-up", "left-down", "left-up")


def read_map(path: Path | str, *, allow_missing: bool = False) -> Map:
    """The map at `path`, or a MapError that says what is wrong and where.

    Missing images and other faulty links are listed in `references`. A missing tileset or template
    would change what the map means, so it is refused, unless `allow_missing` asks for blanks.
    """
    path = absolute(Path(path))
    budget = Budget()
    links = Links(budget)
    try:
        tiled = _read(read_document(path, budget), links, budget)
        if not allow_missing:
            _refuse_missing(tiled.references)
    except MapError as error:
        mentioned = (each.found or each.path for each in links.references)
        error.files = tuple(dict.fromkeys([path, *error.files, *mentioned]))
        raise
    return tiled


def read_map_properties(path: Path, projects: dict[Path, Types]) -> Classed:
    """The map's own class and properties. Its tilesets and layers are not looked at.

    `projects` keeps each folder's classes, which take longer to read than a map.
    """
    budget = Budget()
    links, record = Links(budget), read_document(absolute(path), budget)
    expect(record, "map")
    if (folder := record.place.file.parent) not in projects:
        projects[folder] = read_types(record, links, budget)
    sources = Sources(projects[folder], links, budget)
    return Classed(**sources.classed(record, "map", record.text("class")))


def _read(record: Record, links: Links, budget: Budget) -> Map:
    expect(record, "map")
    orientation = record.text("orientation", "orthogonal")
    if orientation.strip().lower() != "orthogonal":
        raise MapError(
            record.place,
            f"the map is {quote(orientation)}, and only orthogonal maps play",
            "Set Orientation to Orthogonal in Map > Map Properties.",
        )
    infinite = record.flag("infinite")
    cell = record.integer("tilewidth", least=1), record.integer("tileheight", least=1)
    columns, rows = (record.integer(key, least=int(not infinite)) for key in ("width", "height"))
    bounds: Box = 0, 0, max(columns, 1) * cell[0], max(rows, 1) * cell[1]
    if not infinite:
        check_bounds(bounds, cell, record.place)

    types = read_types(record, links, budget)
    sources = Sources(types, links, budget)
    tilesets = Tilesets(record.children("tilesets"), sources, cell)
    layers = list(LayerReader(tilesets, sources, infinite).read(record))
    if infinite:
        bounds = infinite_bounds(layers, cell, bounds)
        check_bounds(bounds, cell, record.place)
    classed = sources.classed(record, "map", record.text("class"))
    colors = {name: each.color("color") for (_, name), each in types.classes.items()}
    return Map(
        path=record.place.file,
        tile_width=cell[0],
        tile_height=cell[1],
        bounds=bounds,
        infinite=infinite,
        render_order=record.choice("renderorder", ORDERS, ORDERS[0]),
        background=record.color("backgroundcolor"),
        parallax_origin=(record.number("parallaxoriginx", 0), record.number("parallaxoriginy", 0)),
        tilesets=tilesets.by_first_gid,
        layers=tuple(_numbered(layers, record.integer("nextobjectid", 1))),
        references=tuple(_references(sources)),
        class_colors={name: color for name, color in colors.items() if color},
        **classed,
    )


def _numbered(layers: list[Layer], next_id: int) -> Iterator[Layer]:
    """With an id for each object that was saved without one, as Tiled gives on opening."""
    ids = [each.id for layer in layers if isinstance(layer, ObjectLayer) for each in layer.objects]
    fresh = count(max(next_id, max(ids, default=0) + 1))
    for layer in layers:
        if isinstance(layer, ObjectLayer) and not all(each.id for each in layer.objects):
            objects = (each if each.id else replace(each, id=next(fresh)) for each in layer.objects)
            layer = replace(layer, objects=tuple(objects))
        yield layer


def _references(sources: Sources) -> Iterator[Reference]:
    for each in sources.links.references:
        if each.kind == "image" and each.found in sources.unreadable:
            each = replace(each, found=None, fault=why_unreadable(each.path), fix=EXPORT)
        yield each


def _refuse_missing(references: tuple[Reference, ...]) -> None:
    for each in references:
        if each.kind in ("tileset", "template") and not each.found:
            raise MapError(
                Place(each.by, part=each.place),
                f"the {each.kind} {quote(each.written, 200)} {each.fault}",
                each.fix,
            )
