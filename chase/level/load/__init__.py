"""A Tiled map becomes a level."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from chase.level import limits
from chase.level import vocabulary as v
from chase.level.level import Level, Look
from chase.level.load import advice
from chase.level.load.connections import Entry
from chase.level.load.objects import MapObjects
from chase.level.load.song import find_music, read_song
from chase.level.load.tiles import TileMerger
from chase.level.load.values import read_properties
from chase.level.problems import LevelError, Reporter
from chase.level.properties import map_properties, properties
from chase.level.rules import REVISION, Rules
from chase.level.shapes import MAX_COORDINATE, Box
from chase.level.units import LONGEST_TEXT, snap
from chase.level.work import Work
from chase.tiled.errors import MapError, Place
from chase.tiled.model import Map
from chase.tiled.properties import Types
from chase.tiled.read import read_map, read_map_properties


def load_level(path: Path) -> Level:
    """Raises `ChaseError` if the file is no map, or `LevelError` with all that stops its play."""
    level, report = draft_level(read_map(path), str(path))
    if any(problem.severity == "error" for problem in report.problems):
        raise LevelError(report.problems, level.look.files)
    return level


def load_info(path: Path, projects: dict[Path, Types] | None = None) -> v.LevelInfo:
    """A map's title, theme and medals, without the cost of its layers. Nothing is checked.

    For many maps, give each call the same `projects`, empty at first.
    """
    report = Reporter([], str(path))
    own = read_map_properties(path, {} if projects is None else projects)
    values = read_properties(own, map_properties(), "a map", report)
    return _info(values, path, report)


def draft_level(tiled: Map, name: str, *, strict: bool = False) -> tuple[Level, Reporter]:
    """The level as far as it can be made out. With errors, it is fit only for further checks.

    `name` is the file's in messages. `strict` also asks whether it is fit to be shared.
    """
    report = Reporter([], name, strict=strict)
    values = read_properties(tiled, map_properties(), "a map", report)
    terms, info = v.MapRules(**_own(v.MapRules, values)), _info(values, tiled.path, report)
    music = find_music(info, tiled.path)
    song, song_limit = read_song(info, music, report)
    if song_limit:
        terms = replace(terms, time_limit=min(song_limit, terms.time_limit or song_limit))

    work = Work()
    objects = MapObjects(tiled, report, work)
    merger = TileMerger(work, objects.tags)
    for layer in tiled.tile_layers():
        with work.at(Place(tiled.path, layer.full_name)):
            merger.add_layer(tiled, layer, report)
    with work.at(Place(tiled.path)):
        objects.connect(own := Entry(terms, report), merger)
        merged = merger.merged()
    _refuse_far(tiled, [thing.shape.box for thing, _ in merged])
    left, top, right, bottom = map(snap, tiled.bounds)
    rules = Rules(
        left=left,
        top=top,
        width=right - left,
        height=bottom - top,
        terms=own.value,
        things=(*(thing for thing, _ in merged), *objects.things),
        routes=objects.routes,
        next_id=objects.next_id,
        revision=REVISION,
    )
    if past := limits.excess(rules):
        raise MapError(Place(tiled.path), f"the map is past the limit of {past.limit}", past.fix)
    rules = objects.fitted(rules)
    advice.advise(tiled, objects.played, music, report)
    look = Look(
        info=replace(info, music=music.path.name if music else ""),
        map=tiled,
        song=song,
        music=music,
        pictured=frozenset(objects.pictured),
        played=frozenset(objects.played),
        bare_walls=tuple(bare for thing, bare in merged if bare and isinstance(thing, v.Wall)),
        bare_hazards=tuple(bare for thing, bare in merged if bare and isinstance(thing, v.Hazard)),
        wall_colors=tuple(objects.wall_colors),
        text_conditions=objects.text_conditions,
        layers={drawn.id: layer.full_name for layer, drawn in tiled.objects()},
        files=tuple(dict.fromkeys([*tiled.files, *([music.found or music.path] if music else [])])),
        warnings=tuple(problem for problem in report.problems if problem.severity == "warning"),
    )
    return Level(rules, look), report


def _refuse_far(tiled: Map, boxes: list[Box]) -> None:
    """No replay could hold it."""
    if any(abs(side) > MAX_COORDINATE for box in (tiled.bounds[:2], *boxes) for side in box):
        raise MapError(
            Place(tiled.path),
            f"the map or its walls lie past the limit of {MAX_COORDINATE:,.0f} px from the origin",
            "Move it nearer with Map > Offset Map, and check each layer's offset.",
        )


def _info(values: dict[str, Any], path: Path, report: Reporter) -> v.LevelInfo:
    info = v.LevelInfo(**_own(v.LevelInfo, values))
    for name in ("title", "hint", "author", "win_text"):
        if len(text := getattr(info, name)) > LONGEST_TEXT:
            report.warn(
                f"the {name} is past the limit of {LONGEST_TEXT:,} characters, so it is cut short",
                "Shorten it. A story can go on the map, as text objects.",
            )
            info = replace(info, **{name: text[: LONGEST_TEXT - 1] + "…"})
    return replace(info, title=info.title or path.stem)


def _own(cls: type[v.MapRules | v.LevelInfo], values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name in properties(cls)}
