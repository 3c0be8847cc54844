"""Reading a file within a limit, and writing one so that a crash leaves the old one whole."""

import contextlib
import os
import secrets
import shutil
import sys
import time
from functools import partial
from itertools import count
from pathlib import Path

from chase.errors import ChaseError


def read_at_most(path: Path, limit: int, advice: str = "") -> bytes:
    """A file's bytes, or one more than the limit of them. A failure is the user's to read."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise ChaseError(f"{path}: cannot be read: {cause}. {advice}".strip()) from error


def write_atomically(path: Path, *parts: bytes | memoryview, private: bool = False) -> None:
    """Replace `path` with `parts`, or leave it as it was and raise OSError. Makes its folder.

    At no moment can anyone but its owner read a `private` file.
    """
    if path.exists() and not path.is_file():
        with path.open("wb") as file:  # a pipe or a device must be written to, not replaced
            file.writelines(parts)
        return
    path = path.resolve()  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):
            if not private:
                shutil.copymode(path, draft)
        _replace(draft, path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    """Windows replaces no file that is open, and scanners and backups open new ones briefly."""
    for wait in (0.01, 0.03, 0.1, 0.3) if sys.platform == "win32" else ():
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(wait)
    draft.replace(path)


def write_output(path: Path, *parts: bytes | memoryview) -> None:
    """Write a file that the user asked for; a failure is theirs to read."""
    try:
        write_atomically(path, *parts)
    except OSError as error:
        advice = "Choose a file in a folder that you can write to, with free space."
        if sys.platform == "win32" and path.is_file():
            advice = "Close any program that has it open, or choose another name."
        cause = error.strerror or error
        raise ChaseError(f"{path}: cannot be written: {cause}.\n{advice}") from error


def name_as_text(name: str) -> str:
    """A file's name may hold bytes that are no text, which JSON and SQLite refuse."""
    return name.encode(errors="replace").decode()


def same_file(first: Path, second: Path) -> bool:
    """False if either is missing, or has a name that the system refuses."""
    try:
        return first.samefile(second)
    except (OSError, ValueError):
        return False


def keep_damaged_copy(path: Path, data: bytes) -> Path:
    """Keep a damaged file's bytes beside it, once, and return the copy's path."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    copy = next(name for name in names if not name.exists() or name.read_bytes() == data)
    write_atomically(copy, data)
    return copy
