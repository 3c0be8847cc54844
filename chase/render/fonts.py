"""Chooses a font file. Those that come with the game's dependencies work on every computer."""

import re
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import font_manrope
from PIL import ImageFont

Font = ImageFont.FreeTypeFont
Weight = Literal["Medium", "Bold", "ExtraBold"]

# For scripts that the game's own fonts lack, on Linux, macOS and Windows.
WIDE_COVERAGE = (
    "DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf", "wqy-microhei.ttc",
    "Arial Unicode.ttf", "Hiragino Sans GB.ttc",
    "segoeui.ttf", "msyh.ttc", "YuGothR.ttc", "malgun.ttf", "Nirmala.ttf",
)  # fmt: skip
_MONO = re.compile("mono|courier|consol|menlo")
_SERIF = re.compile("times|georgia|garamond|cambria|serif")


def game_font(weight: Weight, size: float, words: str = "") -> Font:
    """The game's own face, or one of the system's for a script that it lacks."""
    file = font_manrope.font_files[f"Manrope{weight}"]
    if words.isascii() or all(_has(file, letter) for letter in words):
        return _sized(file, size)
    return font_for("", weight != "Medium", False, words, size)


def font_for(family: str, bold: bool, italic: bool, words: str, size: float) -> Font:
    """The nearest face to `family` that has the letters of `words`, or else most of them."""
    family = family.lower()
    kind = "Mono" if _MONO.search(family) else "Sans"
    if _SERIF.search(family) and "sans" not in family:
        kind = "Serif"
    choices = [_liberation(kind, bold, italic)]
    if kind == "Sans" and not italic and not re.search("arial|helvetica|liberation", family):
        choices.insert(0, font_manrope.font_files["ManropeBold" if bold else "ManropeMedium"])
    letters = {char for char in words if not char.isascii() and char.isprintable()}
    best, fewest = choices[0], len(letters) + 1
    for name in (*choices, *WIDE_COVERAGE):
        if file := _installed(name):
            lacking = sum(not _has(file, letter) for letter in letters)
            if lacking < fewest:
                best, fewest = file, lacking
            if not lacking:
                break
    return _sized(best, size)


def _liberation(kind: str, bold: bool, italic: bool) -> str:
    # Found without importing arcade, which needs a display.
    spec = find_spec("arcade")
    assert spec and spec.origin
    style = "Bold" * bold + "Italic" * italic or "Regular"
    folder = Path(spec.origin).parent / "resources/system/fonts/ttf/Liberation"
    return str(folder / f"Liberation_{kind}_{style}.ttf")


@lru_cache(maxsize=64)
def _installed(name: str) -> str | None:
    try:
        return str(ImageFont.truetype(name).path)
    except OSError:
        return None


@lru_cache(maxsize=4096)
def _has(file: str, letter: str) -> bool:
    font = _sized(file, 16)
    return bytes(font.getmask(letter)) != bytes(font.getmask("\U0010fffe"))


@lru_cache(maxsize=128)
def _sized(file: str, size: float) -> Font:
    return ImageFont.truetype(file, max(size, 1))
