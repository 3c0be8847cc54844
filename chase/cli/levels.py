"""`chase levels`: list the campaign."""

import json
from typing import Annotated

import typer

MEDALS = ("gold", "silver", "bronze")


def levels(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """List the campaign's levels and their medal times."""
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from chase.level.load import load_info
    from chase.packs.campaign import campaign, playgrounds

    billed = [(entry, load_info(entry.path)) for entry in campaign()]
    if as_json:
        rows = [
            {"id": entry.id, "title": info.title, "world": entry.world, "path": str(entry.path)}
            | {medal: getattr(info, medal) or None for medal in MEDALS}
            | {"proof": entry.proof and str(entry.proof)}
            for entry, info in billed
        ]
        print(json.dumps(rows, indent=2))
        return
    times = (Column(medal.title(), justify="right") for medal in MEDALS)
    table = Table("Level", "Title", *times, box=None, pad_edge=False)
    for entry, info in billed:
        seconds = (f"{getattr(info, medal):.1f} s" for medal in MEDALS)
        table.add_row(entry.id, Text(info.title), *seconds)
    console = Console(highlight=False, color_system=None)
    console.print(table)
    console.print(Text(f"\nPlaygrounds: {', '.join(entry.id for entry in playgrounds())}"))
