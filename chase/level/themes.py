"""Themes: the palette, backdrop, song, tileset and looks that a map names with `theme`.

Each is one file in assets/themes. docs/themes.md describes them.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from chase.level.shapes import Frozen, Point
from chase.resources import ASSETS

FOLDER = ASSETS / "themes"
THEME_NAMES = tuple(sorted(path.stem for path in FOLDER.glob("*.toml")))
DEFAULT_THEME = "homing"

Color = tuple[int, int, int]
HexColor = Annotated[str, msgspec.Meta(pattern=r"\A#[0-9a-fA-F]{6}\Z")]


class Palette(Frozen, frozen=True):
    deep: Color  # the backdrop's darkest
    haze: Color  # the backdrop's lightest
    wall: Color
    rim: Color  # the lit edge of a wall
    accent: Color


class ThemedLook(Frozen, frozen=True):
    """What a theme changes in the look of one class. What it leaves unset stays as usual."""

    colors: tuple[HexColor, ...] = ()
    figure: str = ""  # GLSL that draws a body; see render/shaders/body.frag
    extent: tuple[float, float, float, float] = -2, -2, 2, 2  # of that figure, in radii
    tooth: Annotated[tuple[Point, ...], msgspec.Meta(min_length=3)] | None = None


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
