"""Themes: the palette, backdrop, song, tileset and looks that a map names with `theme`.

Each is one file in assets/themes. docs/themes.md describes them.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from chase.level.shapes import Frozen, Point
from chase.resources import ASSETS

FOLDER = ASSETS / "themes"
THEME_NAMES = tuple(sorted(path.stem for path in FOLDER.glob("*.toml")))
DEFAULT_THEME = "homing"

Color = tuple[int, int, int]
HexColor = Annotated[str, msgspec.Meta(pattern=r"\A#[0-9a-fA-F]{6}\Z")]
HexInk = Annotated[str, msgspec.Meta(pattern=r"\A#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?\Z")]
Length = Annotated[float, msgspec.Meta(gt=0)]


class Palette(Frozen, frozen=True):
    deep: Color  # the backdrop's darkest
    haze: Color  # the backdrop's lightest
    wall: Color
    rim: Color  # the lit edge of a wall
    accent: Color


class Band(Frozen, frozen=True, tag="band"):
    """Colours all that lies `inset` px inside the edge, or fades out over `fade` px from there."""

    color: HexInk
    inset: float = 0
    fade: float = 0
    shift: Point = 0, 0  # makes what is left uncovered wider on one side, as a lit bevel is


class Cells(Frozen, frozen=True, tag="cells"):
    """Breaks what lies `inset` px inside the edge into stones or plates."""

    colors: tuple[HexColor, ...]
    size: tuple[Length, Length]
    seam: HexInk
    seam_width: float = 1.5
    inset: float = 0
    grain: Length = 1  # well over 1 lays them in courses, and well under it in columns


class Mark(Frozen, frozen=True):
    """A line through its points. One point is a dot, or with a `radius` a ring."""

    color: HexInk
    width: float
    points: Annotated[tuple[Point, ...], msgspec.Meta(min_length=1)] = ((0, 0),)
    tip: float | None = None  # the width that it tapers to
    radius: float = 0
    arc: tuple[float, float, int] = 0, 1, 1  # a ring's start and sweep in turns, and its dashes
    blur: float = 0  # px; a blurred mark is light, which adds to what is under it
    repeat: int = 1  # copies, turned evenly about the origin


class Stamp(Frozen, frozen=True, tag="stamp"):
    """Marks that are repeated along the edge with y inward, strewn inside, or set in the middle."""

    place: Literal["edge", "inside", "middle"]
    marks: Annotated[tuple[Mark, ...], msgspec.Meta(min_length=1)]
    gap: Length = 40
    inset: float = 0
    share: float = 1  # of its places that get one
    scale: tuple[Length, Length] = 1, 1  # each one's is between these
    turns: bool = False  # each at random


Ornament = Band | Cells | Stamp


class Teeth(Frozen, frozen=True):
    outline: Annotated[tuple[Point, ...], msgspec.Meta(min_length=3)]
    length: Length  # px
    gap: Length  # in lengths
    uneven: float = 0  # the share of its length that a tooth may lack


class ThemedLook(Frozen, frozen=True):
    """What a theme changes in the look of one class. What it leaves unset stays as usual."""

    colors: tuple[HexColor, ...] = ()
    figure: str = ""  # GLSL that draws a body; see render/shaders/body.frag
    extent: tuple[float, float, float, float] = -2, -2, 2, 2  # of that figure, in radii
    turns: bool = False  # that figure faces its velocity, even if the class's own stays upright
    ornaments: tuple[Ornament, ...] = ()  # on a wall or a hazard, from the bottom up
    teeth: Teeth | None = None
    round_ornaments: tuple[Ornament, ...] = ()  # on a hazard that is a circle
    round_teeth: Teeth | None = None


class Theme(Frozen, frozen=True):
    title: str
    palette: Palette
    backdrop: str  # GLSL; see render/shaders/backdrop.frag
    song: Path
    tileset: Path
    looks: dict[str, ThemedLook] = {}  # noqa: RUF012 (msgspec copies it)


def theme_named(name: str) -> Theme:
    """The default theme stands in for an unknown one, which a newer game's replay may name."""
    return _load(name if name in THEME_NAMES else DEFAULT_THEME)


@cache
def _load(name: str) -> Theme:
    return msgspec.convert(_read(name), Theme, dec_hook=lambda _, path: ASSETS / path)


def _read(name: str) -> dict[str, Any]:
    own = tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8"))
    base = _read(own.pop("extends")) if "extends" in own else {}
    palette = {key: tuple(bytes.fromhex(text[1:])) for key, text in own.get("palette", {}).items()}
    tables = {"palette": palette, "looks": own.get("looks", {})}
    return base | own | {key: base.get(key, {}) | table for key, table in tables.items()}
