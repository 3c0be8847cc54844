"""Finds a level's thumbnail: beside its map, or in the data folder, where it is drawn once."""

import hashlib
import io
from contextlib import suppress
from pathlib import Path

from PIL import Image

from chase.errors import ChaseError
from chase.files import write_atomically
from chase.level.level import Level
from chase.render.thumbnails import SIZE, SUFFIX, draw_thumbnail, read_thumbnail
from chase.workers import Worker


def _try_drawing(path: Path) -> bytes | None:
    with suppress(ChaseError):
        return draw_thumbnail(path)
    return None


# Drawing one takes several frames' time, and the window's context belongs to the game's thread.
_WORKER = Worker(_try_drawing)


def kept_thumbnail(level: Level, folder: Path) -> Image.Image | None:
    """One that was drawn earlier, if none of the level's files has changed since."""
    assert level.path
    found = map(read_thumbnail, (level.path.with_suffix(SUFFIX), _file(level.path, folder)))
    return next((one.picture for one in found if one and one.shows(level)), None)


def drawn_thumbnail(level: Level, folder: Path) -> Image.Image:
    """It waits for the drawing. A map that cannot be drawn gets its theme's colour."""
    assert level.path
    if picture := kept_thumbnail(level, folder):
        return picture
    if not (data := _WORKER.do(level.path.absolute())):
        return Image.new("RGBA", SIZE, level.theme.palette.haze)
    with suppress(OSError):
        write_atomically(_file(level.path, folder), data)
    return Image.open(io.BytesIO(data)).convert("RGBA")


def _file(map_path: Path, folder: Path) -> Path:
    return folder / (hashlib.sha256(ascii(map_path).encode()).hexdigest()[:16] + SUFFIX)
