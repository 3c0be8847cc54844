"""The entry point."""

import io
import sys

from chase.errors import ChaseError


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows cannot carry every name
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if sys.argv[1:]:
            from chase.cli.commands import app

            app(prog_name="chase")
        else:
            from chase.ui.start import open_menu  # without waiting for Typer to be imported

            open_menu()
    except ChaseError as error:
        print(f"chase: {error}", file=sys.stderr)
        sys.exit(2)
