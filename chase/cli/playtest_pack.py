"""`chase playtest` of a folder or a pack: each level in turn, with the same options."""

import io
import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import wraps
from typing import Any

import typer

from chase.errors import ChaseError
from chase.terminal import printable

FOR_ONE_LEVEL = {"record": "--record", "output": "-o", "start_from": "--from"}


def also_for_packs(playtest: Callable[..., None]) -> Callable[..., None]:
    @wraps(playtest)
    def command(level: str, **options: Any) -> None:
        from chase.packs.category import find_maps

        found = find_maps(level)
        if options.get("write") and any(
            one.pack and one.pack.origin == "packed" for one in found.levels
        ):
            raise ChaseError(f"{level}: a packed level cannot be changed. `chase edit` copies it.")
        if not found.title:
            playtest(level, **options)
            return
        for name, flag in FOR_ONE_LEVEL.items():
            if options.get(name):
                raise ChaseError(f"{level}: {flag} is for one level. Name a map.")
        statuses, rows = [], []
        for entry in found.levels:
            with redirect_stdout(io.StringIO()) as printed:
                statuses.append(_status(playtest, str(entry.path), options))
            if not options["as_json"]:
                print(f"== {printable(entry.id)}", printed.getvalue(), sep="\n", flush=True)
            elif printed.getvalue():
                rows.append({"level": entry.id} | json.loads(printed.getvalue()))
        won = f"A win was found for {statuses.count(0)} of {len(statuses)}."
        print(json.dumps(rows, indent=2) if options["as_json"] else won)
        raise typer.Exit(max(statuses))

    return command


def _status(playtest: Callable[..., None], path: str, options: dict[str, Any]) -> int:
    """One map's failure costs no other its report."""
    try:
        playtest(path, **options)
    except typer.Exit as done:
        return done.exit_code
    except ChaseError as error:
        print(f"chase: {error}", file=sys.stderr)
        return 2
    return 0
