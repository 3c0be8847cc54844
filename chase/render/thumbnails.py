"""The small picture of a level that menus show.

A shipped level's lies beside its map, and `python -m chase.render.thumbnails` draws those that are
missing or stale. Each holds a label that says what it was drawn from.
"""

import hashlib
import io
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from chase.files import write_atomically
from chase.level.level import Level
from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.level.shapes import Box
from chase.packs.catalogue import shipped_levels
from chase.render.camera import clamped
from chase.render.offscreen import open_renderer
from chase.sim.focus import focus
from chase.sim.world import World

SIZE = 640, 360
SUFFIX = ".webp"
MOST_CROPPED = 8  # times


class Thumbnail(NamedTuple):
    picture: Image.Image  # RGBA
    key: str  # the fingerprint of the level that it shows
    files: str  # the hash of that level's files

    def shows(self, level: Level) -> bool:
        return f"{self.key} {self.files}" == _label(level)


def _label(level: Level) -> str:
    """Tiled's project, which changes with every new class, counts only by the rules it gives."""
    assert level.look.map
    project = {one.path for one in level.look.map.references if one.kind == "project"}
    digest = hashlib.sha256()
    for path in level.look.map.files:
        if path not in project and path.is_file():
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))  # as git may convert them
    return f"{fingerprint(level.rules)} {digest.hexdigest()}"


def read_thumbnail(path: Path) -> Thumbnail | None:
    """None if it is missing or damaged, or is some other picture."""
    faults = OSError, ValueError, SyntaxError, Image.DecompressionBombError
    with suppress(*faults), Image.open(path, formats=["WEBP"]) as image:
        if image.size == SIZE:
            key, files = image.info.get("xmp", b"").decode().split()
            return Thumbnail(image.convert("RGBA"), key, files)
    return None


def draw_thumbnail(map_path: Path) -> bytes:
    """As a WebP file. It opens a context of its own, so the game calls it in another process."""
    from chase.render.stills import picture_of

    level, file = load_level(map_path), io.BytesIO()
    box = _shown_box(level)
    picture, _ = picture_of(level, SIZE[0] / (box[2] - box[0]), box)
    picture.save(file, "WEBP", quality=90, xmp=_label(level).encode())
    return file.getvalue()


def _shown_box(level: Level) -> Box:
    """A long or tall map fills the picture with the part where it starts."""
    left, top, right, bottom = level.rules.box
    scales = SIZE[0] / (right - left), SIZE[1] / (bottom - top)
    scale = min(max(scales), MOST_CROPPED * min(scales))
    width, height = SIZE[0] / scale, SIZE[1] / scale
    x, y = focus(World(level.rules)) or ((left + right) / 2, (top + bottom) / 2)
    x, y = clamped(x, left, right, width), clamped(y, top, bottom, height)
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def stale_thumbnails() -> list[Path]:
    """The shipped maps whose thumbnail is missing, or shows an earlier version."""
    maps = (level.path for level in shipped_levels())
    found = ((path, read_thumbnail(path.with_suffix(SUFFIX))) for path in maps)
    return [path for path, own in found if not (own and own.shows(load_level(path)))]


if __name__ == "__main__":
    open_renderer()  # the plain picture must never stand in for a shipped one
    for stale in stale_thumbnails():
        write_atomically(stale.with_suffix(SUFFIX), draw_thumbnail(stale))
        print(stale.with_suffix(SUFFIX))
