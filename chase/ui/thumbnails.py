"""Thumbnails of levels, kept in the data folder because each takes a moment to draw."""

import hashlib
import io
from contextlib import suppress
from pathlib import Path

from PIL import Image

from chase.files import write_atomically
from chase.level.level import Level
from chase.profile.home import data_folder

SIZE = 640, 360


def kept_thumbnail(level: Level) -> Image.Image | None:
    """The one that was drawn earlier, if none of the level's files has changed since."""
    with (
        suppress(OSError, ValueError, SyntaxError),
        Image.open(_file(level), formats=["PNG"]) as image,
    ):
        return image.convert("RGBA") if image.size == SIZE else None
    return None


def drawn_thumbnail(level: Level) -> Image.Image:
    from chase.preview.thumbnail import thumbnail

    if picture := kept_thumbnail(level):
        return picture
    picture, data = thumbnail(level, SIZE), io.BytesIO()
    picture.convert("RGB").save(data, "PNG", compress_level=2)
    with suppress(OSError):
        file = _file(level)
        for stale in file.parent.glob(f"{_hash(level.path)}-*.png"):
            stale.unlink()
        write_atomically(file, data.getvalue())
    return picture


def _file(level: Level) -> Path:
    stamps = [(path, path.exists() and path.stat().st_mtime_ns) for path in level.look.files]
    return data_folder() / "thumbnails" / f"{_hash(level.path)}-{_hash(stamps)}.png"


def _hash(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]
