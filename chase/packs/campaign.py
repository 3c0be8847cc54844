"""The levels that ship with the game, in the order that they are played."""

from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from pathlib import Path

from chase.errors import ChaseError
from chase.resources import LEVELS

WORLDS = "homing", "deep", "rebound", "break", "glass", "pursuit"
PLAYGROUND = "playground"


@dataclass(frozen=True)
class Entry:
    id: str
    world: str  # one of WORLDS, or PLAYGROUND
    path: Path

    @property
    def proof(self) -> Path | None:
        """The replay that shows how to earn gold."""
        path = self.path.with_suffix(".chase")
        return path if path.is_file() else None


def _folder(name: str) -> list[Entry]:
    return [Entry(path.stem, name, path) for path in sorted((LEVELS / name).glob("*.tmx"))]


def campaign() -> list[Entry]:
    return [entry for world in WORLDS for entry in _folder(world)]


def playgrounds() -> list[Entry]:
    return _folder(PLAYGROUND)


def find_level(text: str) -> Path:
    """The map that a person means: a file's path, else a shipped level's id."""
    path = Path(text)
    shipped = {entry.id: entry.path for entry in (*campaign(), *playgrounds())}
    name = text.strip().lower()
    try:
        if name in shipped and not path.is_file():
            return shipped[name]
        if path.exists():
            return path
    except (OSError, ValueError):
        pass  # a name that the system refuses is no map either
    likely = _likely_map(path) or _likely_id(name, list(shipped))
    advice = f"Did you mean {likely}?" if likely else "`chase levels` lists the level ids."
    raise ChaseError(f"{text}: there is no such map file or level. {advice}")


def _likely_map(path: Path) -> str | None:
    """`chase new cave` makes cave.tmx, so a name may lack its ending as well as be misspelt."""
    try:
        maps = [each for each in path.parent.iterdir() if each.suffix.lower() in (".tmx", ".tmj")]
    except (OSError, ValueError):
        return None
    by_stem = {each.stem.lower(): str(each) for each in sorted(maps)}
    close = get_close_matches(path.stem.lower(), by_stem, n=1, cutoff=0.75)
    return by_stem[close[0]] if close else None


def _likely_id(name: str, ids: list[str]) -> str | None:
    """The first of those that are equally like it, so that "homing" suggests homing-1."""
    best = max(ids, key=lambda each: SequenceMatcher(None, each, name).ratio(), default="")
    return best if get_close_matches(name, [best]) else None
