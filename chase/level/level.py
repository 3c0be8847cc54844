"""A level's two halves: the rules that the simulation reads, and the look that it does not."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from msgspec import structs

from chase.level.problems import Problem
from chase.level.rules import Rules, with_all_gems
from chase.level.shapes import Shape
from chase.level.themes import Theme, theme_named
from chase.level.vocabulary import Gem, Hazard, LevelInfo, Wall
from chase.tiled.model import Map, Reference


@dataclass(frozen=True, eq=False, kw_only=True)
class Look:
    """How a level is presented. Nothing here changes how it plays."""

    info: LevelInfo
    map: Map | None = None  # None for a replay that is watched without its map
    song: Path | None = None
    music: Reference | None = None  # the designer's own song, whether or not it was found
    # Things drawn as tile objects, by id: their own tile pictures them, wherever they move.
    pictured: frozenset[int] = frozenset()
    # Every object that became a thing or a mover's route. The map's other objects are scenery.
    played: frozenset[int] = frozenset()
    # The parts of the merged walls and hazards (id 0) that no visible tile pictures.
    bare_walls: tuple[Shape, ...] = ()
    bare_hazards: tuple[Shape, ...] = ()
    wall_colors: tuple[tuple[Shape, str], ...] = ()  # of plain walls, which merge all the same
    text_conditions: Mapping[int, str] = field(default_factory=dict)  # each `when`, by its id
    layers: Mapping[int, str] = field(default_factory=dict)  # each object's layer, by its id
    files: tuple[Path, ...] = ()  # all that it was read from, the map first
    warnings: tuple[Problem, ...] = ()


@dataclass(frozen=True, eq=False)
class Level:
    rules: Rules
    look: Look

    @property
    def path(self) -> Path | None:
        return self.look.files[0] if self.look.files else None

    @property
    def theme(self) -> Theme:
        return theme_named(self.look.info.theme)

    @property
    def gems(self) -> int:
        return len(self.rules.all(Gem))

    def with_all_gems(self) -> "Level":
        """Its gems are one more goal, if it has any. Its medals are for the quick line, and go."""
        if not self.gems:
            return self
        info = structs.replace(self.look.info, ace=0.0, gold=0.0, silver=0.0, bronze=0.0)
        return Level(with_all_gems(self.rules), replace(self.look, info=info))

    @classmethod
    def plain(cls, rules: Rules, info: LevelInfo | None = None) -> "Level":
        """A level with no map behind it, drawn as bare geometry."""
        info = info or LevelInfo()
        look = Look(
            info=info,
            song=theme_named(info.theme).song,
            bare_walls=tuple(one.shape for one in rules.all(Wall) if not (one.id or one.only)),
            bare_hazards=tuple(one.shape for one in rules.all(Hazard) if not (one.id or one.only)),
        )
        return cls(rules, look)
