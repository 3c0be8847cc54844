"""`chase verify`: play replays again, and say which are true."""

import json
import math
import sys
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chase.terminal import printable, progress_bar

if TYPE_CHECKING:
    from chase.replay.replay import Verdict


def verify(
    replays: Annotated[
        list[Path], typer.Argument(metavar="REPLAY", readable=False, help=".chase files.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON list.")] = False,
    cpu_seconds: Annotated[
        float | None,
        typer.Option(metavar="N", min=0.001, help="Leave unread any file that needs more."),
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="PACK|FOLDER|MAP", help="They must be of exactly these maps."),
    ] = None,
) -> None:
    """Play replays again, and check every claim. Exits 1 if one is false, or of other maps."""
    from chase.speedrun.verify_files import verify_files

    if cpu_seconds is not None and math.isnan(cpu_seconds):
        raise typer.BadParameter("it is not a number.", param_hint="--cpu-seconds")
    differs = None if against is None else _matcher(against)
    each = verify_files(replays, cpu_seconds or math.inf)
    verdicts = []
    with progress_bar() as progress:
        for verdict in progress.track(each, len(replays), description="Verifying"):
            verdicts.append(verdict)
    rows = []
    for path, verdict in zip(replays, verdicts, strict=True):
        rows.append(row := _row(path, verdict))
        words = _describe(verdict)
        if differs:
            mismatch = differs(path) if verdict.outcome else "it is unread"
            row |= {"matches": not mismatch, "mismatch": mismatch}
            words += f"; NOT ON {against}: {mismatch}" if mismatch else f"; played on {against}"
        if verdict.outcome is None:
            print(f"chase: {printable(verdict.reason)}", file=sys.stderr)
        elif not as_json:
            print(printable(f"{path}: {words}"))
    if as_json:
        print(json.dumps(rows, indent=2))
    if any(verdict.outcome is None for verdict in verdicts):
        raise typer.Exit(2)
    raise typer.Exit(0 if all(row["valid"] and row.get("matches", True) for row in rows) else 1)


def _matcher(name: str) -> Callable[[Path], str | None]:
    from chase.packs.category import find_maps
    from chase.replay.matching import MapMatcher
    from chase.replay.storage import read_replay

    matcher = MapMatcher(find_maps(name))
    return lambda path: matcher.difference(read_replay(path))


def _row(path: Path, verdict: "Verdict") -> dict[str, object]:
    splits = [{"name": name, "ticks": ticks} for name, ticks in verdict.splits]
    return {"file": str(path), **asdict(verdict), "splits": splits}


def _describe(verdict: "Verdict") -> str:
    from chase.replay.clock import format_time

    if not verdict.valid:
        return f"FALSE: {verdict.reason}"
    standing = "official" if verdict.official else f"not official ({verdict.unofficial})"
    ending = {"won": "won in", "lost": "lost after"}.get(verdict.outcome or "", "unfinished after")
    marks = f"; marks: {', '.join(verdict.marks)}" if verdict.marks else ""
    time = f"{format_time(verdict.ticks or 0)} ({verdict.ticks} ticks)"
    runner = f"; runner: {verdict.runner}" if verdict.runner else ""
    return f"valid, {standing}: {verdict.category} {ending} {time}{marks}{runner}"
