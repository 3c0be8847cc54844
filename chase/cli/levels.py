"""`chase levels` and `chase packs`: list what there is to play."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from chase.terminal import printable

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def levels(
    as_json: AsJson = False,
    pack: Annotated[
        str | None,
        typer.Option(metavar="ID", help="A pack's id, folder or file; unset: the campaign."),
    ] = None,
) -> None:
    """List a pack's levels and their medal times."""
    from chase.level.load import load_info
    from chase.level.medals import MEDALS
    from chase.packs.archive import is_archive
    from chase.packs.catalogue import campaign, find_pack, playgrounds
    from chase.packs.install import unpacked

    listed, projects = campaign(), dict[Path, Any]()
    if pack is not None:
        listed = unpacked(Path(pack)) if is_archive(Path(pack)) else find_pack(pack)
    rows = [
        {"id": level.id, "title": info.title, "world": world.id or None, "path": str(level.path)}
        | {medal: getattr(info, medal) or None for medal in MEDALS}
        | {"proof": level.proof and str(level.proof)}
        for world in listed.worlds
        for level in world.levels
        for info in [level.summary.info if level.summary else load_info(level.path, projects)]
    ]
    if as_json:
        print(json.dumps(rows, indent=2))
        return
    cells = [
        [row["id"], row["title"], *(row[medal] and f"{row[medal]:.1f} s" for medal in MEDALS)]
        for row in rows
    ]
    _print_table(["Level", "Title"], [medal.title() for medal in MEDALS], cells)
    if pack is None:
        print(f"\nPlaygrounds: {', '.join(level.id for level in playgrounds().levels)}")


def packs(as_json: AsJson = False) -> None:
    """List the packs of levels."""
    from chase.packs import catalogue

    names = ["id", "title", "author", "version"]
    rows = [
        {name: getattr(pack, name) for name in names} | {"levels": len(pack.levels)}
        for pack in catalogue.packs()
    ]
    if as_json:
        print(json.dumps(rows, indent=2))
    else:
        _print_table(["Pack", *map(str.title, names[1:])], ["Levels"], map(dict.values, rows))


def _print_table(words: list[str], figures: list[str], rows: Iterable[Iterable[object]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    right = (Column(name, justify="right") for name in figures)
    table = Table(*words, *right, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(printable(cell or "")) for cell in row))
    Console(highlight=False, color_system=None).print(table)
