"""Writing a file so that a crash or a full disk leaves the old one whole."""

import contextlib
import os
import secrets
from pathlib import Path

from chase.errors import ChaseError

# What people make and the game only reads: Tiled's files and input scripts.
SOURCES = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json", ".jsonl", ".tiled-project")
REPLAY_START = b"\x89CHASE"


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
        _refuse_to_lose(path, data)
        write_atomically(path, data)
    except OSError as error:
        raise ChaseError(
            f"{path}: cannot be written: {error.strerror or error}.\n"
            "Choose a file in a folder that you can write to, with free space."
        ) from error


def _refuse_to_lose(path: Path, data: bytes) -> None:
    """A slip of tab completion must not put an output over a map, a script or a replay."""
    if not path.is_file():
        return
    with path.open("rb") as file:
        start = file.read(len(REPLAY_START))
    if start == REPLAY_START:
        if data[: len(start)] != start:
            raise ChaseError(f"{path}: this is a replay, and would be lost. Choose another name.")
    elif start and path.suffix.lower() in SOURCES:
        raise ChaseError(f"{path}: this map or script would be lost. Choose another name.")


def same_file(first: Path, second: Path) -> bool:
    """False if either is missing, or has a name that the system refuses."""
    try:
        return first.samefile(second)
    except (OSError, ValueError):
        return False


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
