"""All that the simulation reads of a level. A replay embeds it; times are kept under its hash."""

import hashlib
from functools import lru_cache
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from chase.level.shapes import Box, Coordinate, Frozen, Route
from chase.level.vocabulary import COSMETIC, AnyThing, Id, Terms, Thing

T = TypeVar("T", bound=Thing)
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

    @property
    def box(self) -> Box:
        return self.left, self.top, self.left + self.width, self.top + self.height

    def all(self, cls: type[T]) -> list[T]:
        return [thing for thing in self.things if isinstance(thing, cls)]


@lru_cache(maxsize=128)
def fingerprint(rules: Rules) -> str:
    """A hash that changes when the level's play does, and not with its colours or scenery."""
    # Through the decoder once, so that 3 and 3.0 hash alike.
    plain = msgspec.to_builtins(msgspec.convert(msgspec.to_builtins(rules), Rules))
    plain.pop("next_id", None)
    for thing in plain.get("things", ()):
        for name in COSMETIC:
            thing.pop(name, None)
    return hashlib.sha256(msgspec.json.encode(plain, order="sorted")).hexdigest()[:32]
