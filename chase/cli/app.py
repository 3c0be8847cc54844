"""The entry point."""

import errno
import os
import sys

from chase.errors import ChaseError
from chase.terminal import guard_streams


def main() -> None:
    guard_streams()
    try:
        try:
            _run()
        finally:
            print(end="", flush=True)  # so that a full disk shows here, and not as Python exits
    except ChaseError as error:
        print(f"chase: {error}", file=sys.stderr)
        sys.exit(2)
    except MemoryError:
        print("chase: there is not enough memory. Close some programs.", file=sys.stderr)
        sys.exit(2)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EPIPE):
            raise
        if error.errno == errno.ENOSPC:
            print("chase: the output cannot be written: the disk is full.", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or it is tried again
        sys.exit(2)


def _run() -> None:
    if sys.argv[1:]:
        from chase.cli.commands import app

        app(prog_name="chase")
    else:
        from chase.ui.start import run  # without waiting for Typer to be imported

        run(lambda go: go.menu())
