"""A Tiled map becomes a level."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from chase.level import advice, limits
from chase.level import vocabulary as v
from chase.level.cast import Cast
from chase.level.level import Level, Look
from chase.level.problems import LevelError, Reporter
from chase.level.properties import map_properties, properties
from chase.level.rules import REVISION, Rules
from chase.level.song import find_music, read_song
from chase.level.terrain import Terrain
from chase.level.units import snap
from chase.level.values import read_properties
from chase.tiled.errors import MapError, Place
from chase.tiled.model import Map
from chase.tiled.read import read_map, read_map_properties


def load_level(path: Path) -> Level:
    """Raises `ChaseError` if the file is no map, or `LevelError` with all that stops its play."""
    level, report = draft_level(read_map(path), str(path))
    if any(problem.severity == "error" for problem in report.problems):
        raise LevelError(report.problems, level.look.files)
    return level


def load_billing(path: Path) -> v.Billing:
    """A map's title, theme and medals, without the cost of its layers. Nothing is checked."""
    report = Reporter([], str(path))
    values = read_properties(read_map_properties(path), map_properties(), "a map", report)
    return _billing(values, path)


def draft_level(tiled: Map, name: str, *, strict: bool = False) -> tuple[Level, Reporter]:
    """The level as far as it can be made out. With errors, it is fit only for further checks.

    `name` is the file's in messages. `strict` makes an error of a missing picture or song.
    """
    report = Reporter([], name, strict=strict)
    values = read_properties(tiled, map_properties(), "a map", report)
    terms, billing = v.Terms(**_own(v.Terms, values)), _billing(values, tiled.path)
    music = find_music(billing, tiled.path)
    song, song_limit = read_song(billing, music, report)
    if song_limit:
        terms = replace(terms, time_limit=min(song_limit, terms.time_limit or song_limit))

    terrain = Terrain()
    for layer in tiled.tile_layers():
        terrain.add_layer(tiled, layer, report)
    cast = Cast(tiled, terrain, report)
    merged = terrain.merged()
    left, top, right, bottom = map(snap, tiled.bounds)
    rules = Rules(
        left=left,
        top=top,
        width=right - left,
        height=bottom - top,
        terms=terms,
        things=(*(thing for thing, _ in merged), *cast.things),
        routes=cast.routes,
        next_id=cast.next_id,
        revision=REVISION,
    )
    if past := limits.excess(rules):
        raise MapError(Place(tiled.path), f"the map is past the limit of {past.limit}", past.fix)
    rules = cast.fitted(rules)
    advice.advise(tiled, cast.played, music, report)
    look = Look(
        billing=replace(billing, music=music.path.name if music else ""),
        map=tiled,
        song=song,
        pictured=frozenset(cast.pictured),
        played=frozenset(cast.played),
        bare_walls=tuple(bare for thing, bare in merged if bare and isinstance(thing, v.Wall)),
        bare_hazards=tuple(bare for thing, bare in merged if bare and isinstance(thing, v.Hazard)),
        layers={drawn.id: layer.full_name for layer, drawn in tiled.objects()},
        files=tuple(dict.fromkeys([*tiled.files, *([music.found or music.path] if music else [])])),
        warnings=tuple(problem for problem in report.problems if problem.severity == "warning"),
    )
    return Level(rules, look), report


def _billing(values: dict[str, Any], path: Path) -> v.Billing:
    billing = v.Billing(**_own(v.Billing, values))
    return replace(billing, title=billing.title or path.stem)


def _own(cls: type[v.Terms | v.Billing], values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name in properties(cls)}
