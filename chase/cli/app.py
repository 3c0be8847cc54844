"""The entry point."""

import errno
import os
import sys
from pathlib import Path

from chase.errors import ChaseError
from chase.terminal import guard_streams


def main(console: bool = True) -> None:
    """With no `console`, nobody sees standard error."""
    guard_streams()
    try:
        try:
            _run()
        finally:
            print(end="", flush=True)  # so that a full disk shows here, and not as Python exits
    except Exception as error:
        from chase.crash import report

        code = error.errno if isinstance(error, OSError) else None
        if isinstance(error, ChaseError):
            report(str(error), console)
        elif isinstance(error, MemoryError):
            report("there is not enough memory. Close some programs.", console)
        elif code in (errno.ENOSPC, errno.EPIPE):
            if code == errno.ENOSPC:
                report("the output cannot be written: the disk is full.", console)
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or it is tried again
        else:
            report(f"an unexpected error ended it: {error!r}", console, error)
        sys.exit(2)


def _run() -> None:
    words = sys.argv[1:]
    # A double click on a file gives its path as the only argument.
    suffix = Path(words[0]).suffix.lower() if len(words) == 1 else ""
    if words and suffix != ".chasepack":
        from chase.cli.commands import app

        command = {".chase": ["watch"], ".tmx": ["play"], ".tmj": ["play"]}.get(suffix, [])
        app([*command, *words], prog_name="chase")
    else:
        from chase.ui.start import run_menu  # without waiting for Typer to be imported

        run_menu([Path(word).absolute() for word in words])
