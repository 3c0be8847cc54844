"""`chase playtest`: search for a win, and estimate how hard a level is."""

import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chase.cli.outputs import PNG, REPLAY, OutputFile
from chase.cli.parameters import Force, LevelName
from chase.errors import ChaseError
from chase.terminal import progress_bar
from chase.workers import usable_cores

if TYPE_CHECKING:
    from chase.playtest.session import Playtest

MOST_JOBS = 16  # unless --jobs asks for more
DAY = 86_400
PLAYING = 0.96  # of the time; the rest is for the replay and the picture
WORKERS_PAY_OFF = 5  # s; a process takes a second or two to start


def playtest(
    level: LevelName,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    record: Annotated[
        Path | None, typer.Option(metavar="REPLAY", help="Save the best win.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="PNG", help="Draw the routes taken.")
    ] = None,
    seconds: Annotated[float, typer.Option(metavar="N", help="The most time to take.")] = 60,
    cpu: Annotated[bool, typer.Option("--cpu", help="Count --seconds in CPU time.")] = False,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=60, help="Processes; unset: one a core.")
    ] = None,
    tries: Annotated[
        int, typer.Option(metavar="N", min=0, help="Tries by the modelled player.")
    ] = 20,
    aimless: Annotated[int, typer.Option(metavar="N", min=0, help="Minutes of random input.")] = 5,
    first_seed: Annotated[
        int, typer.Option(metavar="N", min=0, max=2**31, help="Of the tries; each takes the next.")
    ] = 0,
    start_from: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="FILE", help="A replay, input script or plan to start from."
        ),
    ] = None,
    as_is: Annotated[
        bool, typer.Option("--as-is", help="Grade what --from names, with no search.")
    ] = False,
    gems: Annotated[bool, typer.Option("--gems", help="A win must take every gem.")] = False,
    write: Annotated[
        bool, typer.Option("--write", help="Put the medals in the map, and the win beside it.")
    ] = False,
    force: Force = False,
) -> None:
    """Search for a win, and suggest medal times. Exits 1 if no win is found."""
    import time

    began = time.time()
    import msgspec

    from chase.cli.map_writer import MapWriter
    from chase.level.load import load_level
    from chase.level.rules import with_all_gems
    from chase.packs.catalogue import find_level
    from chase.playtest.report import report_on
    from chase.playtest.session import Playtest, PlaytestBudget
    from chase.playtest.start import read_start
    from chase.playtest.wording import in_words
    from chase.replay.recorder import record as record_replay
    from chase.replay.replay import RecordedLevel
    from chase.replay.storage import encode
    from chase.sim.world import World

    if not 0 < seconds <= DAY:
        raise ChaseError(f"--seconds is {seconds:g}. Give a number above 0, up to {DAY:,}.")
    if as_is and not start_from:
        raise ChaseError("--as-is grades what --from names. Add --from FILE.")
    path = find_level(level)
    loaded = load_level(path)
    inputs = [*loaded.look.files, *([start_from] if start_from else [])]
    if record:  # a scripted replay may be replaced by its own improvement
        OutputFile(record, REPLAY, force).check(loaded.look.files)
    if output:
        OutputFile(output, PNG, force).check(inputs)
    if record and output and record.resolve() == output.resolve():
        raise ChaseError(f"{output}: --record and -o name one file. Choose another name.")
    if World(loaded.rules).referee.sandbox:
        raise ChaseError(
            f"{path}: the map has no goal, so it cannot be won.\n"
            "Add an exit or a hole, or set a map property such as catches or pots."
        )
    if gems and not loaded.gems:
        raise ChaseError(f"{path}: the map has no gems. Add some, or leave out --gems.")
    rules = with_all_gems(loaded.rules) if gems else loaded.rules
    writer = MapWriter(loaded, rules, force) if write else None
    start = read_start(start_from, loaded, rules) if start_from else None
    left = seconds if cpu else max(seconds * PLAYING - (time.time() - began), seconds / 2)
    jobs = jobs or (min(usable_cores(), MOST_JOBS) if left > WORKERS_PAY_OFF else 1)
    budget = PlaytestBudget(left, cpu, jobs, tries, aimless, first_seed, searches=not as_is)
    session = Playtest(rules, budget, start, writer.proof if writer else None)
    _run(session)
    report, best = report_on(session), session.search.best
    print(msgspec.json.encode(report).decode() if as_json else in_words(report, session.budget))
    if record and best and best.won:
        recorded = RecordedLevel.of(loaded)
        OutputFile(record, REPLAY, force).write(encode(record_replay(recorded, best.commands)))
    elif record:
        print(f"chase: no win was found, so {record} was not written.", file=sys.stderr)
    if writer:
        writer.write(best, report.medals)
    if output:
        from chase.playtest.picture import draw_routes
        from chase.render.stills import picture_of

        png, (picture, note) = io.BytesIO(), picture_of(loaded)
        if note:
            print(f"chase: {note}", file=sys.stderr)
        picture = draw_routes(picture, loaded.rules.box, session.results, best)
        picture.save(png, "PNG", compress_level=3)
        OutputFile(output, PNG, force).write(png.getvalue())
    raise typer.Exit(0 if report.solved else 1)


def _run(session: "Playtest") -> None:
    from rich.progress import BarColumn, TextColumn

    from chase.level.units import TICK_RATE

    columns = TextColumn("Playtesting"), BarColumn(), TextColumn("{task.description}")
    with progress_bar(*columns) as bar:
        task = bar.add_task("", total=session.budget.seconds)

        def watch() -> None:
            best = session.search.best
            found = f"best {best.ticks / TICK_RATE:.2f} s" if best and best.won else "no win yet"
            words = f"try {len(session.results) + 1}, {found}"
            bar.update(task, completed=session.spent, description=words)

        session.run(watch)
