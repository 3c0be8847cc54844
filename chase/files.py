"""Writing a file so that a crash or a full disk leaves the old one whole."""

import contextlib
import os
import secrets
from pathlib import Path

from chase.errors import ChaseError


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path` with `data`, or leave it as it was and raise OSError. Makes its folder."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a pipe or a device must be written to, not replaced
        return
    path = path.resolve()  # a link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def write_output(path: Path, data: bytes) -> None:
    """Write a file that the user asked for; a failure is theirs to read."""
    try:
        write_atomically(path, data)
    except OSError as error:
        raise ChaseError(
            f"{path}: cannot be written: {error.strerror or error}.\n"
            "Choose a file in a folder that you can write to, with free space."
        ) from error


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name that nothing has, and return that name."""
    number = 1
    while True:
        aside = path.with_name(f"{path.stem}.damaged-{number}{path.suffix}")
        try:
            aside.touch(exist_ok=False)  # claims the name, even against another game
        except FileExistsError:
            number += 1
            continue
        try:
            return path.replace(aside)
        except OSError:
            aside.unlink()
            raise
