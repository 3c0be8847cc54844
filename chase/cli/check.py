"""`chase check`: everything that is wrong with some levels."""

import json
import os
import sys
from pathlib import Path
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
    names: Annotated[
        list[str], typer.Argument(metavar="LEVEL|PACK", help="Maps, folders, packs or ids.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one list of problems.")] = False,
) -> None:
    """Find a level's or a pack's problems. Exits 1 on an error, 2 if a file is no map."""
    from chase.level.problems import grouped, tally
    from chase.workers import each_apart

    found: list[Problem] = []
    status, subjects = 0, [subject for name in names for subject in _subjects(name)]
    checked = each_apart(_check, [name for name, known in subjects if not known], _failed)
    for name, known in subjects:
        report = known or next(checked)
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


def _subjects(name: str) -> list[tuple[str, _Report | None]]:
    """A pack's manifest with its report, and then each of the maps to check."""
    from chase.level.problems import refusal
    from chase.packs.category import find_maps
    from chase.packs.manifest import MANIFEST
    from chase.packs.manifest_check import check_manifest

    folder = Path(name).parent if Path(name).name == MANIFEST else Path(name)
    if os.path.isfile(folder / MANIFEST):  # noqa: PTH113 (Path's raises on a long name)
        problems, maps = check_manifest(folder)
        return [(str(folder / MANIFEST), _Report(problems)), *((str(one), None) for one in maps)]
    try:
        found = find_maps(name)
    except ChaseError as error:
        return [(name, _Report([refusal(error, name)], str(error)))]
    return [(str(level.path), None) for level in found.levels] if found.title else [(name, None)]


def _check(name: str) -> _Report:
    """In a process of its own, which Ctrl+C can end at any moment."""
    from chase.level.checks import examine
    from chase.level.problems import Reporter, refusal
    from chase.packs.catalogue import find_level, level_at

    try:
        path = find_level(name)
        level, problems = examine(path, alone=not level_at(path).pack)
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
