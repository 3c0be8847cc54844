"""All that the simulation reads of a level. A replay embeds it; times are kept under its hash."""

import hashlib
from functools import cache, lru_cache
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from chase.level.shapes import Box, Coordinate, Frozen, Route, Shape, rectangle
from chase.level.vocabulary import COSMETIC, AnyThing, Id, Terms, Thing

T = TypeVar("T", bound=Thing)
# A replay is inputs, so it holds only under the rules that it was played by. A correction to play
# is therefore a new revision, with one `if` at each corrected place. docs/replays.md lists them.
REVISION = 2

Side = Annotated[float, Meta(ge=1, le=32_768)]


class Rules(Frozen, frozen=True, kw_only=True):
    width: Side
    height: Side
    # An infinite map starts wherever its tiles do.
    left: Coordinate = 0.0
    top: Coordinate = 0.0
    # With `until_song_ends`, the song's length is already in `terms.time_limit`.
    terms: Terms = Terms()
    things: tuple[AnyThing, ...] = ()  # in order of id, so the order of layers does not matter
    routes: tuple[Route, ...] = ()
    next_id: Id = 1  # above the map's highest id, scenery included
    revision: Annotated[int, Meta(ge=1)] = 1  # a map is loaded with the newest

    @property
    def box(self) -> Box:
        return self.left, self.top, self.left + self.width, self.top + self.height

    @property
    def outline(self) -> Shape:
        return rectangle(self.left, self.top, self.width, self.height)

    def all(self, cls: type[T]) -> list[T]:
        return [thing for thing in self.things if isinstance(thing, cls)]


@lru_cache(maxsize=128)
def fingerprint(rules: Rules) -> str:
    """A hash that changes when the level's play does, and not with its colours or scenery."""
    return hashlib.sha256(msgspec.json.encode(_essence(rules), order="sorted")).hexdigest()[:32]


def _essence(value: object) -> object:
    """Leaves out what is at its default, so typing a default in, or adding one, keeps the hash."""
    if isinstance(value, Frozen):
        own = {
            field.name: _essence(getattr(value, field.name))
            for field in _fields(type(value))
            if field.name not in (*COSMETIC, "next_id", "revision")
            and getattr(value, field.name) != field.default
        }
        return own | {"class": value.kind()} if isinstance(value, Thing) else own
    if isinstance(value, tuple):
        return [_essence(part) for part in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


_fields = cache(msgspec.structs.fields)
