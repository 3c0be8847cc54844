"""Redraw the art: `python -m assets.scripts.art [NAME...]`, from the repository's root."""

import sys
from pathlib import Path

from . import logo, medals
from .canvas import SHARP
from .materials import MATERIALS
from .packing import paletted
from .sheet import sharp_image
from .tsx import tileset_text

ASSETS = Path(__file__).resolve().parents[2]
SPRITES = {
    "title": logo.title,
    "icon": logo.icon,
    "medal-ace": medals.ace,
    "medal-gold": medals.gold,
    "medal-silver": medals.silver,
    "medal-bronze": medals.bronze,
}


def write_tileset(theme: str, folder: Path) -> None:
    sharp = sharp_image(theme)
    paletted(sharp).save(folder / f"{theme}@{SHARP}x.png", optimize=True)
    sharp.reduce(SHARP).save(folder / f"{theme}.png", optimize=True)
    (folder / f"{theme}.tsx").write_text(tileset_text(theme), "utf-8", newline="\n")


def main(names: list[str]) -> None:
    known = [*MATERIALS, *SPRITES]
    if unknown := set(names) - set(known):
        sys.exit(f"No such art: {', '.join(sorted(unknown))}. Choose from {', '.join(known)}.")
    for theme in MATERIALS:
        if theme in (names or known):
            write_tileset(theme, ASSETS / "tilesets")
    for name, draw in SPRITES.items():
        if name in (names or known):
            draw().image().save(ASSETS / "sprites" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
