"""`chase serve`: run a leaderboard server."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from chase.errors import ChaseError

NEEDED = "django", "axes", "dj_database_url", "huey", "psycopg", "waitress", "whitenoise"


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free one.")
    ] = 8000,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Its folder. Unset: `server` in the game's data folder."),
    ] = None,
    workers: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=64, help="Runs verified at once. Unset: up to 4."),
    ] = None,
    web: Annotated[bool, typer.Option(help="Serve the site and the API, or only verify.")] = True,
) -> None:
    """Run a leaderboard server, which checks every run."""
    if not all(map(find_spec, NEEDED)):
        raise ChaseError("the server is not installed. Run: pip install 'chase[server]'")
    if workers == 0 and not web:
        raise typer.BadParameter(
            "with --no-web, there would be nothing to do.", param_hint="--workers"
        )

    from chase.server import environment
    from chase.workers import usable_cores

    os.environ[environment.HOST] = host
    if data:
        os.environ[environment.DATA] = str(data)

    from chase.server.serve import serve

    serve((host, port) if web else None, min(4, usable_cores()) if workers is None else workers)
