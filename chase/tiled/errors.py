"""A refusal, with the place in a map that caused it."""

from pathlib import Path
from typing import NamedTuple

from chase.errors import ChaseError
from chase.terminal import printable

RESAVE = "Correct it in Tiled and save, or restore an earlier copy of the file."


class Place(NamedTuple):
    file: Path
    layer: str | None = None
    id: int | None = None  # an object's
    part: str = ""  # anything else that narrows it down, such as "tile 3"

    @property
    def within(self) -> str:
        """Where in the file. May be empty."""
        layer = "" if self.layer is None else f"layer {quote(self.layer)}"
        thing = "" if self.id is None else f"object {self.id}"
        return ", ".join(filter(None, (layer, self.part, thing)))

    def __str__(self) -> str:
        return ", ".join(filter(None, (printable(self.file), self.within)))


class MapError(ChaseError):
    """A map, or a file that it needs, that cannot be read."""

    def __init__(self, place: Place, cause: str, fix: str = RESAVE) -> None:
        super().__init__(place, cause, fix)
        self.place, self.cause, self.fix = place, cause, fix
        self.files: tuple[Path, ...] = (place.file,)  # saving one of these may cure it

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}.\n{self.fix}"


def quote(value: object, most: int = 60) -> str:
    """A value from a file, short and safe enough for a message."""
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a group of values"
    text = str(value)
    return f"'{printable(text[:most])}{'…' * (len(text) > most)}'"
