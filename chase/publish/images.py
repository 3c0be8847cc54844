"""Images without their metadata, in which editors and cameras leave names, places and paths."""

import io
import re
from pathlib import Path

from chase.errors import ChaseError
from chase.tiled.model import Picture
from chase.tiled.pictures import open_picture

PNG, JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
PIXEL_CHUNKS = b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"
SCAN, END, COMMENT = 0xDA, 0xD9, 0xFE
# Of the applications' segments, these two say how its colours are stored.
COLOR_SEGMENTS = {0xE0: b"JFIF\0", 0xEE: b"Adobe"}
_MARKER = re.compile(rb"\xff([^\x00\x01\xd0-\xd8\xff])")


def image_suffixes(path: Path) -> tuple[str, ...]:
    """Those that suit what `bare_image` makes of it."""
    with path.open("rb") as file:
        return (".jpg", ".jpeg") if file.read(3) == JPEG else (".png",)


def bare_image(data: bytes, path: Path) -> bytes:
    """A JPEG or a PNG, with the same pixels. `path` is only for messages."""
    if data.startswith(PNG):
        return _bare_png(data)
    if data.startswith(JPEG):
        return _bare_jpeg(data)
    if not (image := open_picture(Picture(path, 0, 0, None, False, data))):
        raise ChaseError(f"{path}: the image is damaged. Export it again.")
    image.info.clear()
    image.save(file := io.BytesIO(), "PNG")
    return _bare_png(file.getvalue())


def _bare_png(data: bytes) -> bytes:
    kept, at, kind = [PNG], len(PNG), b""
    while at < len(data) and kind != b"IEND":
        end, kind = at + 12 + int.from_bytes(data[at : at + 4]), data[at + 4 : at + 8]
        if kind in PIXEL_CHUNKS:
            kept.append(data[at:end])
        at = end
    return b"".join(kept)


def _bare_jpeg(data: bytes) -> bytes:
    """What follows its end goes too: phones put more pictures there."""
    kept, at, scanning = [data[:2]], 2, False
    while (marker := _MARKER.search(data, at)) and (kind := marker[1][0]) != END:
        kept.append(data[at : marker.start()] * scanning)
        at, scanning = (
            marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2]),
            kind == SCAN,
        )
        segment = data[marker.start() : at]
        extra = kind == COMMENT or 0xE0 <= kind <= 0xEF
        if not extra or (kind in COLOR_SEGMENTS and segment[4:].startswith(COLOR_SEGMENTS[kind])):
            kept.append(segment)
    return b"".join([*kept, data[at : marker.start() if marker else None] * scanning, b"\xff\xd9"])
