"""Levels' pictures. One that is missing is drawn once, by a process that has the map, and kept."""

import io
import logging
import math
import threading
from pathlib import Path

from chase.packs.catalogue import known_levels
from chase.workers import each_apart

PIXELS, MOST_SCALE, LONGEST_SIDE = 1_600_000, 1.25, 8000

log = logging.getLogger(__name__)
_drawing = threading.Lock()
_waiting = threading.Semaphore(3)  # the rest of the web's threads must stay free
_failed: set[tuple[Path, bool]] = set()


def picture(level: str, whole: bool) -> bytes | None:
    """As WebP: all of a level's map, or else its thumbnail."""
    from chase.server.models import Pack, Picture  # the process that draws has no Django

    def stored() -> bytes | None:
        row = Picture.objects.filter(level=level, whole=whole, pack__listed=True).first()
        return bytes(row.data) if row else None

    if data := stored():
        return data
    entry = next((one for one in known_levels() if one.id == level), None)
    if not (entry and entry.pack and Pack.objects.filter(id=entry.pack.id, listed=True).exists()):
        return None
    if not _waiting.acquire(blocking=False):
        return None
    try:
        with _drawing:
            if (job := (entry.path, whole)) in _failed or (data := stored()):
                return data
            (data,) = each_apart(_draw, [job], lambda *_: None, cpu_seconds=120)
            if data:
                row = Picture(level=level, whole=whole, pack_id=entry.pack.id, data=data)
                Picture.objects.bulk_create([row], ignore_conflicts=True)
            else:
                log.warning("%s cannot be drawn", level)
                _failed.add(job)
            return data
    finally:
        _waiting.release()


def _draw(job: tuple[Path, bool]) -> bytes | None:
    from chase.level.load import load_level
    from chase.render.stills import picture_of
    from chase.render.thumbnails import draw_thumbnail

    path, whole = job
    if not whole:
        return draw_thumbnail(path)
    level, file = load_level(path), io.BytesIO()
    width, height = level.rules.width, level.rules.height
    scale = min(MOST_SCALE, math.sqrt(PIXELS / (width * height)), LONGEST_SIDE / max(width, height))
    picture_of(level, scale)[0].save(file, "WEBP", quality=85)
    return file.getvalue()
