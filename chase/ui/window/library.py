"""Reads maps and draws their thumbnails off the game's thread, so that no menu waits for them."""

from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from chase.errors import ChaseError
from chase.level.vocabulary import LevelInfo
from chase.packs.catalogue import level_at
from chase.replay.replay import RecordedLevel
from chase.resources import LEVELS, data_folder
from chase.threads import in_background
from chase.tiled.seal import sealed_folder

THUMBNAILS_KEPT = 60


@dataclass
class MapCard:
    """A shipped or installed level has its picture, key and info at once, and the rest later."""

    stamp: int
    key: str = ""
    info: LevelInfo | None = None
    level: RecordedLevel | None = None
    error: str = ""  # why it has no level
    picture: Image.Image | None = None
    gems: int = 0
    with_gems: RecordedLevel | None = None  # as a run with all gems plays it


class MapLibrary:
    """Ask each frame for what is on screen, most wanted first.

    One map is read at a time and one is drawn, so that no title waits for a picture.
    """

    def __init__(self) -> None:
        self._folder = data_folder() / "thumbnails"
        self._cards: dict[Path, MapCard] = {}
        self._jobs: dict[bool, tuple[Path, Future[MapCard]]] = {}  # by whether it draws

    def card(self, path: Path, pictured: bool = False) -> MapCard | None:
        """What is known of a map so far."""
        for draws, (read, job) in list(self._jobs.items()):
            if job.done():
                self._keep(read, job.result())
                del self._jobs[draws]
        if pictured and path not in self._cards and (quick := _quick_card(path)):
            self._keep(path, quick)
        card = self._cards.get(path)
        draw = bool(pictured and card and card.level and not card.picture)
        if draw not in self._jobs and (draw or not (card and (card.level or card.error))):
            self._jobs[draw] = path, in_background(lambda: _read(path, self._folder, draw))
        return card

    def refresh(self) -> None:
        """Forget the maps that have been saved since they were read."""
        self._cards = {path: c for path, c in self._cards.items() if c.stamp == _stamp(path)}

    def _keep(self, path: Path, card: MapCard) -> None:
        self._cards.pop(path, None)
        self._cards[path] = card
        for old in [one for one in self._cards.values() if one.picture][:-THUMBNAILS_KEPT]:
            old.picture = None


def _stamp(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


def _quick_card(path: Path) -> MapCard | None:
    """From its thumbnail and its map's properties, which take a few milliseconds to read."""
    from chase.level.load import load_info
    from chase.render.thumbnails import SUFFIX, read_thumbnail

    with suppress(ChaseError):
        if path.is_relative_to(LEVELS) and (found := read_thumbnail(path.with_suffix(SUFFIX))):
            return MapCard(_stamp(path), found.key, load_info(path), picture=found.picture)
    if sealed_folder(path.parent) and (known := level_at(path).summary):
        found = read_thumbnail(path.with_suffix(SUFFIX))
        return MapCard(_stamp(path), known.key, known.info, picture=found and found.picture)
    return None


def _read(path: Path, folder: Path, draw: bool) -> MapCard:
    from chase.level.load import load_level
    from chase.ui.window.thumbnails import drawn_thumbnail, kept_thumbnail

    stamp = _stamp(path)
    try:
        level = load_level(path)
        picture = drawn_thumbnail(level, folder) if draw else kept_thumbnail(level, folder)
    except ChaseError as error:
        return MapCard(stamp, error=str(error))
    except Exception as error:  # no file in a folder may close the game
        return MapCard(stamp, error=f"{path}: cannot be read: {error!r}")
    recorded, gems = RecordedLevel.of(level), level.gems
    card = MapCard(stamp, recorded.key, recorded.info, recorded, picture=picture, gems=gems)
    card.with_gems = RecordedLevel.of(level.with_all_gems()) if gems else recorded
    _ = card.with_gems.key  # it is cached, and this is off the game's thread
    return card
