"""Tells maps from the other files in a folder, without parsing them."""

from contextlib import suppress
from pathlib import Path

SNIFFED = 1 << 20  # bytes


def is_map(path: Path) -> bool:
    """Tilesets and templates can be .json too, but they have no layers."""
    suffix = path.suffix.lower()
    with suppress(OSError, ValueError):
        if suffix == ".json" and path.is_file():
            with path.open("rb") as file:
                return b'"layers"' in file.read(SNIFFED).replace(b"\0", b"")
        return suffix in (".tmx", ".tmj") and path.is_file()
    return False
