"""`chase submit` and `chase board`."""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from chase.cli.account import signed_in
from chase.errors import ChaseError
from chase.files import read_at_most
from chase.terminal import printable

if TYPE_CHECKING:
    from chase.online.api import Entry, Run
    from chase.online.client import Server

T = TypeVar("T")
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON list.")]
PATIENCE = 300  # seconds to wait for a server that is busy, or that has gone with a run unjudged
POLL, SLOWEST_POLL = 0.2, 3.0  # seconds
MOST_PAGES = 2000


def submit(
    replays: Annotated[
        list[Path], typer.Argument(metavar="REPLAY", readable=False, help=".chase files.")
    ],
    as_json: AsJson = False,
) -> None:
    """Send replays to the leaderboard. Exits 1 if one is refused.

    Waits for the verdicts.
    """
    from chase.online.api import MAX_UPLOAD
    from chase.online.client import Server, ServerError

    account = signed_in()
    again = f"Sign in again: `chase login {account.server} --name NAME`."
    if not account.token:
        raise ChaseError(f"the server has signed you out. {again}")
    files = [read_at_most(path, MAX_UPLOAD, "Name a .chase file.") for path in replays]
    server, rows = Server.of(account), []
    try:
        for path, sent in zip(replays, [_send(server, data) for data in files], strict=True):
            run = sent if isinstance(sent, str) else _verdict(server, sent)
            rows.append(_row(path, run))
            if not as_json:
                print(printable(f"{path}: {_describe(run)}"), flush=True)
    except ServerError as error:
        raise ChaseError(f"{error} {again}" if error.status == 401 else str(error)) from error
    if as_json:
        print(json.dumps(rows, indent=2))
    raise typer.Exit(0 if all(row["accepted"] for row in rows) else 1)


def board(
    category: Annotated[
        str, typer.Argument(metavar="CATEGORY", help="A pack, a world, a level, or weekly.")
    ],
    as_json: AsJson = False,
    assisted: Annotated[bool, typer.Option("--assisted", help="The board of marked runs.")] = False,
) -> None:
    """List a leaderboard."""
    from chase.online.client import Server
    from chase.replay.clock import format_time

    server = Server(signed_in().server)
    first = page = _patiently(partial(server.board, category, 1, assisted))
    entries: dict[str, Entry] = {entry.runner: entry for entry in page.entries}
    for number in range(2, min(first.pages, MOST_PAGES) + 1):
        page = _patiently(partial(server.board, first.category, number, assisted))
        # A new best, between two pages, pushes a runner from one to the next.
        if not (new := {one.runner: one for one in page.entries if one.runner not in entries}):
            break
        entries |= new
    if len(entries) < first.runners - len(first.entries):
        print(f"chase: only {len(entries):,} of {first.runners:,} are listed.", file=sys.stderr)
    if as_json:
        names = "rank", "runner", "ticks", "date", "replay"
        rows = [{name: getattr(entry, name) for name in names} for entry in entries.values()]
        print(json.dumps(rows, indent=2))
        return
    print(first.title + ", marked runs" * assisted + ": no runs yet" * (not entries))
    for one in entries.values():
        print(f"{one.rank:>5}  {format_time(one.ticks):>11}  {one.date[:10]}  {one.runner}")


def _send(server: "Server", data: bytes) -> "Run | str":
    """Its run, or why it has none. A file that was named by mistake stays on this computer."""
    from chase.online.api import MAX_UPLOAD
    from chase.online.client import ServerError
    from chase.online.sender import TOO_LARGE
    from chase.replay.storage import MAGIC

    if not data.startswith(MAGIC):
        return "It is not a chase replay."
    try:
        return TOO_LARGE if len(data) > MAX_UPLOAD else _patiently(partial(server.upload, data))
    except ServerError as error:
        if error.status not in (403, 413):
            raise
        return str(error)


def _verdict(server: "Server", run: "Run") -> "Run":
    pause = POLL
    while run.status == "queued":
        time.sleep(pause)
        pause = min(SLOWEST_POLL, pause * 1.2)
        run = _patiently(partial(server.run, run.id), outlast_absence=True)
    return run


def _patiently(request: Callable[[], T], outlast_absence: bool = False) -> T:
    from chase.online.client import ServerError

    began, told = time.monotonic(), ""
    while True:
        try:
            return request()
        except ServerError as error:
            absent = outlast_absence and not 0 < error.status < 500
            wait = error.wait or SLOWEST_POLL * absent
            if not wait or time.monotonic() + wait > began + PATIENCE:
                raise
            if told != (told := str(error)):
                print(f"chase: {error} Waiting to try again.", file=sys.stderr, flush=True)
            time.sleep(wait)


def _row(path: Path, run: "Run | str") -> dict[str, object]:
    row = {"file": str(path), "accepted": False, "rank": None, "reason": run, "assisted": False}
    if isinstance(run, str):
        return row
    if run.status == "accepted":
        row |= {"accepted": True, "rank": run.rank, "assisted": run.assisted}
    return row | {"reason": run.reason}


def _describe(run: "Run | str") -> str:
    from chase.replay.clock import format_time

    if isinstance(run, str) or run.status == "refused":
        return f"REFUSED: {run if isinstance(run, str) else run.reason}"
    words = f"accepted: {run.category} in {format_time(run.ticks or 0)}"
    if run.rank:
        words += f"; rank {run.rank:,}" + " among marked runs" * run.assisted
        words += "" if run.best else ", by an earlier run"
    return f"{words}. {run.reason}" if run.reason else words
