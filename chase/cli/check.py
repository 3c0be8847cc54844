"""`chase check`: everything that is wrong with some levels."""

import json
import sys
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from chase.errors import ChaseError
from chase.terminal import printable

if TYPE_CHECKING:
    from chase.level.problems import Problem


class _Report(NamedTuple):
    problems: list["Problem"]
    refusal: str = ""  # why the file could not be checked at all


def check(
    levels: Annotated[list[str], typer.Argument(metavar="LEVEL", help="Maps or level ids.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one list of problems.")] = False,
) -> None:
    """Find a level's errors and warnings. Exits 1 on an error, 2 if a file is no map."""
    from chase.level.problems import grouped, tally
    from chase.workers import each_apart

    found: list[Problem] = []
    status = 0
    for name, report in zip(levels, each_apart(_check, levels, _failed), strict=True):
        found += report.problems
        if report.refusal:
            print(f"chase: {report.refusal}", file=sys.stderr)
            status = 2
            continue
        status = max(status, any(problem.severity == "error" for problem in report.problems))
        if not as_json:
            verdict = f"{printable(name)}: {tally(report.problems)}"
            print(*grouped(report.problems), verdict, sep="\n", flush=True)
    if as_json:
        print(json.dumps([vars(problem) for problem in found], indent=2))
    raise typer.Exit(int(status))


def _check(name: str) -> _Report:
    """In a process of its own, which Ctrl+C can end at any moment."""
    from chase.level.checks import examine
    from chase.level.problems import Reporter, refusal
    from chase.packs.catalogue import find_level

    try:
        path = find_level(name)
        level, problems = examine(path)
        if path.with_suffix(".chase").is_file() and all(p.severity != "error" for p in problems):
            from chase.replay.proof import check_proof

            check_proof(level, path.with_suffix(".chase"), Reporter(problems, str(path)))
    except ChaseError as error:
        return _Report([refusal(error, name)], str(error))
    except MemoryError:
        return _failed(name, "ran out of memory")
    except Exception as error:
        return _failed(name, f"failed with {error!r:.200}")
    return _Report(problems)


def _failed(name: str, how: str) -> _Report:
    from chase.level.problems import Problem

    cause = f"the map was not checked: the check {how}"
    fix = "Free some memory. If it happens again, it is a fault in chase."
    problem = Problem(severity="error", file=name, message=cause, fix=fix)
    return _Report([problem], f"{printable(name)}: {cause}.\n{fix}")
