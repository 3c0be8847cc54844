"""All that the simulation reads of a level. A replay embeds it; times are kept under its hash."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from chase.level.properties import Property, cosmetic_fields, links
from chase.level.shapes import Box, Coordinate, Frozen, Route, Shape, rectangle
from chase.level.vocabulary import AnyThing, Body, Fixture, Id, MapRules, Thing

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
    terms: MapRules = MapRules()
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

    @property
    def lures(self) -> bool:
        """Whether anything follows the pointer."""
        return any(getattr(thing, "lured", False) for thing in self.things)

    @property
    def body_kinds(self) -> list[Body]:
        """Every body that is drawn on the map, and each that a fixture fires."""
        return self.all(Body) + [body for one in self.all(Fixture) if (body := one.fires)]


def broken_links(
    things: Sequence[Thing], routes: Sequence[Route]
) -> Iterator[tuple[Thing, Property]]:
    """Each link to an object that is missing, or is of a class that the link does not take."""
    by_id, lines = {thing.id: thing for thing in things}, {route.id for route in routes}
    for thing in things:
        for link in links(type(thing)):
            if target := getattr(thing, link.name):
                found = (
                    target in lines if "route" in link.targets else _takes(link, by_id.get(target))
                )
                if not found or target == thing.id:
                    yield thing, link


def _takes(link: Property, target: Thing | None) -> bool:
    """An area is no one body to link to, and a rider carries nothing."""
    if not isinstance(target, Body | Fixture) or getattr(target, "area", None):
        return False
    if link.name == "rides" and getattr(target, "rides", False):
        return False
    return "any" in link.targets or target.kind() in link.targets


def with_all_gems(rules: Rules, wanted: bool = True) -> Rules:
    return replace(rules, terms=replace(rules.terms, all_gems=wanted))


@lru_cache(maxsize=128)
def fingerprint(rules: Rules) -> str:
    """A hash that changes when the level's play does, and not with its colours or scenery."""
    if not rules.terms.all_gems:
        rules = replace(rules, things=tuple(thing for thing in rules.things if not thing.inert))
    return hashlib.sha256(msgspec.json.encode(_essence(rules), order="sorted")).hexdigest()[:32]


def _essence(value: object) -> object:
    """Leaves out what is at its default, so typing a default in, or adding one, keeps the hash."""
    if isinstance(value, Frozen):
        own = {
            field.name: _essence(getattr(value, field.name))
            for field in _hashed_fields(type(value))
            if getattr(value, field.name) != field.default
        }
        return own | {"class": value.kind()} if isinstance(value, Thing) else own
    if isinstance(value, tuple):
        return [_essence(part) for part in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


@cache
def _hashed_fields(cls: type[Frozen]) -> list[msgspec.structs.FieldInfo]:
    left_out = {"next_id", "revision", *cosmetic_fields(cls)}
    return [field for field in msgspec.structs.fields(cls) if field.name not in left_out]
