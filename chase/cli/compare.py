"""`chase compare`: where one replay gains and loses on another."""

import io
import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chase.cli.outputs import PNG, OutputFile
from chase.cli.parameters import Force
from chase.errors import ChaseError
from chase.terminal import printable

if TYPE_CHECKING:
    from chase.replay.replay import Replay
    from chase.speedrun.head_to_head import Milestone


def compare(
    a: Annotated[Path, typer.Argument(metavar="A", readable=False, help="A .chase file.")],
    b: Annotated[Path, typer.Argument(metavar="B", readable=False, help="One of the same levels.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="PNG", readable=False, help="Plot the gap."),
    ] = None,
    force: Force = False,
) -> None:
    """Compare two replays, split by split. The gap is B's time less A's."""
    from chase.speedrun.head_to_head import milestones

    file = output and OutputFile(output, PNG, force)
    if file:
        file.check([a, b])
    first, second = read_pair(a, b)
    rows = milestones(first, second)
    if file:
        file.write(_picture(first, second, rows))
    if as_json:
        times = {"a": first.ticks, "b": second.ticks, "gap": second.ticks - first.ticks}
        more = {"outcomes": [first.outcome, second.outcome], "splits": [r._asdict() for r in rows]}
        print(json.dumps(times | more, indent=2))
    else:
        _print_table({"A": (a, first), "B": (b, second)}, rows)


def read_pair(a: Path, b: Path) -> tuple["Replay", "Replay"]:
    from chase.replay.storage import read_replay
    from chase.speedrun.head_to_head import paired

    replays = read_replay(a), read_replay(b)
    try:
        return paired(*replays)
    except ChaseError as error:
        raise ChaseError(f"{a} and {b} cannot be compared: {printable(error)}") from None


def _print_table(runs: dict[str, tuple[Path, "Replay"]], rows: list["Milestone"]) -> None:
    from chase.replay.clock import format_gap, format_time

    for letter, (path, replay) in runs.items():
        notes = (
            replay.runner,
            f"{replay.outcome} {format_time(replay.ticks)}",
            *sorted(replay.marks),
        )
        print(printable(f"{letter}: {path} ({', '.join(filter(None, notes))})"))
    names = [printable(row.name)[:40] for row in rows]
    width = max(map(len, names))
    print(f"\n{'':{width}} {'A':>11} {'B':>11} {'B − A':>11}")
    for name, row in zip(names, rows, strict=True):
        a, b = ("-" if ticks is None else format_time(ticks) for ticks in (row.a, row.b))
        print(
            f"{name:{width}} {a:>11} {b:>11} {'' if row.gap is None else format_gap(row.gap):>11}"
        )


def _picture(a: "Replay", b: "Replay", rows: list["Milestone"]) -> bytes:
    from chase.render.offscreen import open_renderer

    renderer, file = open_renderer(), io.BytesIO()
    from chase.ui.screens.viewer.gap import gap_picture

    gap_picture(renderer, a, b, rows).save(file, "PNG")
    return file.getvalue()
