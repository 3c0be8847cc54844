"""`chase check`: everything that is wrong with some levels."""

import dataclasses
import json
import sys
from typing import Annotated

import typer

from chase.errors import ChaseError
from chase.terminal import printable


def check(
    levels: Annotated[list[str], typer.Argument(metavar="LEVEL", help="Maps or level ids.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one list of problems.")] = False,
) -> None:
    """Find a level's errors and warnings. Exits 1 on an error, 2 if a file is no map."""
    from chase.level.campaign import find_level
    from chase.level.checks import check_map
    from chase.level.checks.survey import counted
    from chase.level.problems import Problem, refusal

    found: list[Problem] = []
    status = 0
    for name in levels:
        try:
            problems = check_map(find_level(name))
        except ChaseError as error:
            print(f"chase: {error}", file=sys.stderr)
            found.append(refusal(error, name))
            status = 2
            continue
        found += problems
        errors = sum(problem.severity == "error" for problem in problems)
        status = max(status, int(errors > 0))
        if not as_json:
            tally = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
            print(*problems, f"{printable(name)}: {tally if problems else 'ok'}", sep="\n")
    if as_json:
        print(json.dumps([dataclasses.asdict(problem) for problem in found], indent=2))
    raise typer.Exit(status)
