"""Thumbnails of levels, kept in the data folder because each takes a moment to draw."""

import hashlib
import io
from contextlib import suppress
from pathlib import Path

from PIL import Image

from chase.files import write_atomically
from chase.level.level import Level
from chase.level.vocabulary import Fish, Player
from chase.render.plain.thumbnail import thumbnail

SIZE = 640, 360
MOST_CROPPED = 8  # times


def kept_thumbnail(level: Level, folder: Path) -> Image.Image | None:
    """The one that was drawn earlier, if none of the level's files has changed since."""
    with (
        suppress(OSError, ValueError, SyntaxError),
        Image.open(_file(level, folder), formats=["PNG"]) as image,
    ):
        return image.convert("RGBA") if image.size == SIZE else None
    return None


def drawn_thumbnail(level: Level, folder: Path) -> Image.Image:
    if picture := kept_thumbnail(level, folder):
        return picture
    picture, data = _draw(level), io.BytesIO()
    picture.convert("RGB").save(data, "PNG", compress_level=2)
    with suppress(OSError):
        file = _file(level, folder)
        for stale in file.parent.glob(f"{_hash(level.path)}-*.png"):
            stale.unlink()
        write_atomically(file, data.getvalue())
    return picture


def _draw(level: Level) -> Image.Image:
    """A long or tall map fills the picture with the part where it starts."""
    rules = level.rules
    scales = SIZE[0] / rules.width, SIZE[1] / rules.height
    scale = min(max(scales), MOST_CROPPED * min(scales))
    width, height = (
        max(SIZE[0], round(rules.width * scale)),
        max(SIZE[1], round(rules.height * scale)),
    )
    x, y = width / 2, height / 2
    for body in (*rules.all(Player), *rules.all(Fish))[:1]:
        x, y = (body.x - rules.left) * scale, (body.y - rules.top) * scale
    left = round(max(0, min(width - SIZE[0], x - SIZE[0] / 2)))
    top = round(max(0, min(height - SIZE[1], y - SIZE[1] / 2)))
    return thumbnail(level, (width, height)).crop((left, top, left + SIZE[0], top + SIZE[1]))


def _file(level: Level, folder: Path) -> Path:
    stamps = [(path, path.exists() and path.stat().st_mtime_ns) for path in level.look.files]
    return folder / f"{_hash(level.path)}-{_hash(stamps)}.png"


def _hash(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]
