"""The levels that ship with the game, in the order that they are played."""

from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import get_args

from chase.errors import ChaseError
from chase.level.vocabulary import Theme
from chase.resources import LEVELS

WORLDS: tuple[Theme, ...] = get_args(Theme)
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
    likely = get_close_matches(name, shipped, n=1)
    advice = f"Did you mean {likely[0]}?" if likely else "`chase levels` lists the level ids."
    raise ChaseError(f"{text}: there is no such map file or level. {advice}")
