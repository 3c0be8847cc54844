"""Warnings for maps that load, but do not play as they look in Tiled, or will not elsewhere."""

import numpy as np

from chase.level.problems import Reporter, likely
from chase.level.properties import map_properties, properties
from chase.level.song import remedy
from chase.level.terrain import WALLS
from chase.level.values import fold, quoted
from chase.level.vocabulary import CLASSES, Hazard, Wall
from chase.tiled import geometry
from chase.tiled.model import Layer, Map, ObjectLayer, Reference, TileLayer


def advise(tiled: Map, played: set[int], music: Reference | None, report: Reporter) -> None:
    for layer in tiled.layers:
        _layer(tiled, layer, played, report.at(layer.full_name))
    for layer, drawn in tiled.objects():
        if drawn.id in played or drawn.class_name.strip() or drawn.text:
            continue
        name = Wall.kind() if fold(layer.name) == WALLS else fold(drawn.name)
        if name in CLASSES and (not drawn.tile or fold(layer.name) == WALLS):
            report.at(layer.full_name, drawn.id, geometry.origin(drawn)).warn(
                "this object has no class, so it is scenery",
                f"To make it a {name}, set its Class (Type, before Tiled 1.9) to '{name}'.",
            )
    _files(tiled, music, report)


def _layer(tiled: Map, layer: Layer, played: set[int], report: Reporter) -> None:
    plays = isinstance(layer, ObjectLayer) and any(each.id in played for each in layer.objects)
    if isinstance(layer, TileLayer):
        suspect = fold(layer.name) != WALLS and likely(fold(layer.name), [WALLS], cutoff=0.8)
        if suspect or layer.parallax != (1, 1):
            gids = np.unique(layer.gids[layer.gids != 0]).tolist()
            kinds = {fold(tiled.tile(gid).class_name) for gid in gids}
            plays = fold(layer.name) == WALLS or bool(kinds & {Wall.kind(), Hazard.kind()})
            if suspect and kinds - {Wall.kind(), Hazard.kind()}:
                report.warn(
                    "tiles with no class on this layer are scenery",
                    f"To make them solid, name the layer '{WALLS}'.",
                )
    if plays and layer.parallax != (1, 1):
        report.warn(
            "parallax moves this layer's pictures, but not the things that they stand for",
            "Set its Parallax Factor to 1, 1.",
        )
    for written in layer.properties:
        name = fold(written)
        if name in map_properties():
            fix = "Set it under Map > Map Properties."
        elif any(name in properties(cls) for cls in CLASSES.values()):
            fix = "Set it on the objects, or on the tiles in their tileset."
        else:
            continue
        report.warn(f"the game ignores {quoted(written)} on a layer", fix)


def _files(tiled: Map, music: Reference | None, report: Reporter) -> None:
    for each in tiled.references:
        if not each.fault or (music and each.path == music.path):
            continue
        # A file property other than the music is the designer's own business.
        note = report.warn if each.kind in ("property", "project") else report.lack
        owner = [each.place, "" if each.by == tiled.path else each.by.name]
        note(
            f"the {'file' if each.kind == 'property' else each.kind} {each.written!r}"
            f"{''.join(f' in {part}' for part in owner if part)} {each.fault}",
            remedy(each),
        )
