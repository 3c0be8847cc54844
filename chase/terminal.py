"""Keeps text from files, and the files' names, from driving the terminal."""

import io
import json
import re
import sys
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from rich.progress import Progress, ProgressColumn

# Control characters, those that reorder or break a line, and the bytes of a name that are no text.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: object) -> str:
    """On one line, with an escape for each unsafe character. They are JSON's, so JSON stays so."""
    return _UNSAFE.sub(lambda found: json.dumps(found[0])[1:-1], str(text))


def guard_streams() -> None:
    """From now on, each line of standard output and standard error is `printable`."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows cannot carry every name
        sys.stdout.reconfigure(errors="backslashreplace")
    sys.stdout, sys.stderr = (stream and _Guarded(stream) for stream in (sys.stdout, sys.stderr))


def progress_bar(*columns: "ProgressColumn") -> "Progress":
    """A bar on standard error, if that is a terminal. It is unguarded: show only our own words."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(file=sys.__stderr__)
    return Progress(
        *columns,
        console=console,
        transient=True,
        disable=not console.is_terminal,
        redirect_stdout=False,
        redirect_stderr=False,
    )


class _Guarded(io.TextIOBase):
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._stream.encoding

    def write(self, text: str) -> int:
        self._stream.write("\n".join(map(printable, text.split("\n"))))
        return len(text)

    def flush(self) -> None:
        self._stream.flush()

    def fileno(self) -> int:
        return self._stream.fileno()

    def isatty(self) -> bool:
        return self._stream.isatty()
