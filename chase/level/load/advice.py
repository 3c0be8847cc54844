"""Warnings for maps that load, but do not play as they look in Tiled, or will not elsewhere."""

import re

import numpy as np

from chase.errors import likely
from chase.level.load.tiles import WALLS
from chase.level.load.values import fold, quoted
from chase.level.problems import Reporter
from chase.level.properties import map_properties, properties
from chase.level.vocabulary import CLASSES, Hazard, Wall
from chase.tiled import geometry
from chase.tiled.model import GID_MASK, Layer, Map, ObjectLayer, Reference, TileLayer

WALL, HAZARD = Wall.kind(), Hazard.kind()
# What a layer may be called by someone who means all that is on it to be of a class.
LAYER_NAMES = (
    {f"{name}{ending}": name for name in CLASSES for ending in ("", "s", "es")}
    | dict.fromkeys(("solid", "solids", "collision", "collisions", "obstacles"), WALL)
    | dict.fromkeys(("spikes", "danger"), HAZARD)
)
_NUMBERED = re.compile(r"^copy of |[\d _-]+(copy[\d ]*)?$")


def advise(tiled: Map, played: set[int], music: Reference | None, report: Reporter) -> None:
    for layer in dict.fromkeys(each for own in tiled.layers for each in (*own.groups, own)):
        here = report.at(layer.full_name)
        if isinstance(layer, TileLayer):
            _tiles(tiled, layer, here)
        elif isinstance(layer, ObjectLayer):
            _objects(layer, played, here)
        elif layer in tiled.layers and _meant(layer) in (WALL, HAZARD):
            here.warn("an image is always scenery", f"Draw objects of class {_meant(layer)} on it.")
        _properties(layer, here)
    _files(tiled, music, report)


def _meant(layer: Layer) -> str | None:
    """The class that a layer's name or class suggests, or those of a group that it is in."""
    for each in (layer, *reversed(layer.groups)):
        name = _NUMBERED.sub("", fold(each.name)[:40])
        if meant := LAYER_NAMES.get(fold(each.class_name)) or LAYER_NAMES.get(name):
            return meant
        if slip := likely(name, [WALLS, f"{HAZARD}s"], cutoff=0.8):
            return LAYER_NAMES[slip] if name[0] == slip[0] else None  # "halls" is no slip
    return None


def _tiles(tiled: Map, layer: TileLayer, report: Reporter) -> None:
    gids = np.unique(np.unique(layer.gids) & GID_MASK).tolist()
    tiles = [(tiled.tile(gid), tiled.tileset(gid)[1]) for gid in gids if gid]
    on_walls = fold(layer.name) == WALLS
    scenery = {own for tile, own in tiles if fold(tile.class_name) not in (WALL, HAZARD)}
    if tiles and (on_walls or any(fold(tile.class_name) in (WALL, HAZARD) for tile, _ in tiles)):
        _parallax(layer, report)
    if on_walls or not scenery:
        return
    meant = {_meant(layer), *(LAYER_NAMES.get(fold(each.class_name)) for each in scenery)}
    cause = "tiles with no class on this layer are scenery"
    if WALL in meant:
        report.warn(cause, f"To make them solid, name the layer '{WALLS}'.")
    elif HAZARD in meant:
        report.warn(cause, f"To make them deadly, give each the class '{HAZARD}' in its tileset.")


def _objects(layer: ObjectLayer, played: set[int], report: Reporter) -> None:
    if any(each.id in played for each in layer.objects):
        _parallax(layer, report)
    meant = _meant(layer)
    for drawn in layer.objects:
        if drawn.id in played or drawn.class_name.strip() or drawn.text:
            continue
        if (name := meant or fold(drawn.name)) in CLASSES and (meant or not drawn.tile):
            report.at(layer.full_name, drawn.id, geometry.origin(drawn)).warn(
                "this object has no class, so it is scenery",
                f"To make it a {name}, set its Class (Type, before Tiled 1.9) to '{name}'.",
            )


def _parallax(layer: Layer, report: Reporter) -> None:
    if layer.parallax != (1, 1):
        report.warn(
            "parallax moves this layer's pictures, but not the things that they stand for",
            "Set its Parallax Factor to 1, 1.",
        )


def _properties(layer: Layer, report: Reporter) -> None:
    on_objects = {name for cls in CLASSES.values() for name in properties(cls)}
    on_map = map_properties()
    for written in layer.properties:
        if fold(written) in on_map:
            fix = "Set it under Map > Map Properties."
        elif fold(written) in on_objects:
            fix = "Set it on the objects, or on the tiles in their tileset."
        else:
            continue
        report.warn(f"the game ignores {quoted(written)} on a layer", fix)


def _files(tiled: Map, music: Reference | None, report: Reporter) -> None:
    for each in tiled.references:
        if each.fault and not (music and each.path == music.path):
            # A file property other than the music is the designer's own business.
            note = report.warn if each.kind in ("property", "project") else report.lack
            note(f"{described(each, tiled)} {each.fault}", each.fix)


def described(link: Reference, tiled: Map) -> str:
    owner = [link.place, "" if link.by == tiled.path else link.by.name]
    kind = "file" if link.kind in ("property", "project") else link.kind
    return f"the {kind} {link.written!r}{''.join(f' in {part}' for part in owner if part)}"
