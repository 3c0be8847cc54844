"""Keeps text from files, and the files' names, from driving the terminal."""

import errno
import io
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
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
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe its old code page, which cannot carry every name.
            old = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if old else None, errors="backslashreplace")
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


@contextmanager
def _closed_pipe_named() -> Iterator[None]:
    """Windows reports a write to one as an invalid argument."""
    try:
        yield
    except OSError as error:
        if error.errno == errno.EINVAL:
            raise BrokenPipeError(errno.EPIPE, "the pipe is closed") from error
        raise


class _Guarded(io.TextIOBase):
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._stream.encoding

    def write(self, text: str) -> int:
        with _closed_pipe_named():
            self._stream.write("\n".join(map(printable, text.split("\n"))))
        return len(text)

    def flush(self) -> None:
        with _closed_pipe_named():
            self._stream.flush()

    def fileno(self) -> int:
        return self._stream.fileno()

    def isatty(self) -> bool:
        return self._stream.isatty()
