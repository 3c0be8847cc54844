"""Reports of errors: a log in the data folder, and a way to see it where there is no console."""

import platform
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from chase.files import write_atomically
from chase.resources import data_folder

LOGS_KEPT = 20


def write_log(words: str, error: BaseException | None = None) -> Path | None:
    """None if it cannot be written."""
    folder = data_folder() / "logs"
    path = folder / f"{datetime.now():%Y-%m-%d %H-%M-%S %f}.txt"
    about = f"chase {version('chase')}, Python {platform.python_version()}, {platform.platform()}"
    trace = "".join(traceback.format_exception(error)) if error else ""
    text = f"{words}\n\nThis note is {path}\n{about}\nArguments: {sys.argv[1:]}\n\n{trace}"
    try:
        write_atomically(path, text.encode(errors="backslashreplace"))
    except OSError:
        return None
    for old in sorted(folder.glob("????-??-?? ??-??-?? ??????.txt"))[:-LOGS_KEPT]:
        with suppress(OSError):
            old.unlink()
    return path


def report(words: str, console: bool, error: BaseException | None = None) -> None:
    """`error` is one that nobody expected. With no console, the log opens in the text editor."""
    log = write_log(words, error) if error or not console else None
    print(f"chase: {words}", file=sys.stderr)
    if error and log:
        print(f"The details are in {log}", file=sys.stderr)
    elif error:
        traceback.print_exception(error)
    if log and not console:
        import typer

        typer.launch(str(log))
