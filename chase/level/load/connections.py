"""Drops each added name that cannot act as the map stands, so that it plays as it would without.

A released map may use these names for its designer's own ends, and must keep its fingerprint.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from chase.level import vocabulary as v
from chase.level.conditions import parse
from chase.level.problems import Reporter
from chase.level.properties import properties, wires
from chase.level.rules import broken_links
from chase.level.wiring import sent_by

ROUNDS = 50  # each drop can leave one more wire loose; any left after so many do no harm


@dataclass
class Entry:
    """Something that holds properties: an object, a text's `when`, or the map's own rules."""

    value: Any  # None once it is only scenery
    report: Reporter

    @property
    def cls(self) -> type[Struct]:
        return type(self.value)

    def ignore(self, name: str, cause: str, fix: str) -> None:
        self.report.warn(f"{name} is ignored: {cause}", fix)
        self.value = replace(self.value, **{name: properties(self.cls)[name].default})

    def leave_out(self, cause: str, fix: str) -> None:
        self.report.warn(f"this {self.value.kind()} is scenery: {cause}", fix)
        self.value = None

    def has(self, name: str) -> bool:
        declared = properties(self.cls).get(name)
        return declared is not None and getattr(self.value, name) != declared.default


def known_tags(only: str, tags: Collection[str], report: Reporter) -> str:
    """An `only`, less the tags that no body has."""
    named = only.split(",") if only else []
    for tag in (tag for tag in named if tag not in tags):
        match = report.likely(tag, tags)
        report.warn(
            f"only names the tag {tag[:40]!r}, which no body has, so that is ignored",
            f"Did you mean '{match}'?" if match else "Give some bodies that tag.",
        )
    return ",".join(tag for tag in named if tag in tags)


def connect(
    objects: list[Entry], texts: list[Entry], terms: Entry, painted_tags: Collection[str]
) -> None:
    """Changes the entries. `painted_tags` are those that the `only` of a painted tile names."""
    _links(objects)
    _lone_properties(list(_live(objects)), terms)
    for _ in range(ROUNDS):
        if not _signals([*_live(objects), *texts, terms]):
            break
    _tags(list(_live(objects)), painted_tags)
    _unsent([*_live(objects), *texts, terms])


def _live(entries: list[Entry], cls: type = object) -> Iterator[Entry]:
    return (one for one in entries if one.value is not None and isinstance(one.value, cls))


def _links(objects: list[Entry]) -> None:
    if not any(_live(objects, v.Player)):
        for gate in list(_live(objects, v.Gate)):
            gate.leave_out("there is no player to pass it", "Add a player.")
    by_thing = {id(one.value): one for one in _live(objects)}
    ids = {one.value.id for one in _live(objects)}
    for thing, link in list(broken_links([one.value for one in _live(objects)], ())):
        if link.added:
            target, kinds = getattr(thing, link.name), " or ".join(link.targets)
            wanted = {
                "any": "one body or a fixture",
                "mover or hunter": "one mover or hunter that rides nothing",
            }.get(kinds, f"a {kinds}")
            fault = (
                "is this object itself"
                if target == thing.id
                else f"is not {wanted}"
                if target in ids
                else "does not exist, or is scenery"
            )
            entry = by_thing[id(thing)]
            entry.report.warn(
                f"{link.name} refers to object {target}, which {fault}, so it is ignored",
                f"Pick another object that is {wanted}, or remove the property.",
            )
            entry.value = replace(entry.value, **{link.name: 0})
    arrivals = {one.value.to for one in _live(objects, v.Portal)}
    for portal in list(_live(objects, v.Portal)):
        if not (portal.value.to or portal.value.id in arrivals):
            portal.leave_out("it leads nowhere, and none leads to it", "Pick a portal as its to.")


def _lone_properties(objects: list[Entry], terms: Entry) -> None:
    """Those that need something else beside them."""
    things = [one.value for one in objects]
    can_ram = any(getattr(one, "breakable", 0) or getattr(one, "takedown", 0) for one in things)
    for one in objects:
        thing = one.value
        if isinstance(thing, v.Player) and thing.when:
            one.ignore("when", "the player is there from the start", "Remove it.")
        if isinstance(thing, v.Wall) and thing.sends and not thing.brittle:
            one.ignore("sends", "a wall sends when it breaks", "Tick brittle.")
        if one.has("length") and not thing.tether:
            one.ignore("length", "there is no rope", "Pick an object as its tether.")
        if one.has("ram") and not can_ram:
            one.ignore("ram", "there is nothing to ram", "Add a brittle wall, a rival or a hunter.")
    if terms.has("laps") and not any(isinstance(thing, v.Gate) for thing in things):
        terms.ignore("laps", "the map has no gate", "Add gates.")
    if terms.has("power") and terms.value.shots:
        terms.report.error("power and shots both need the fire button", "Clear one of them.")
    elif terms.has("power") and not any(isinstance(one, v.Body) and one.lured for one in things):
        terms.ignore("power", "nothing chases the lure", "Add a player or fish.")
    for name, powers in (
        ("range", ["repel"]),
        ("seconds", ["decoy"]),
        ("uses", ["dim", "repel", "decoy"]),
    ):
        if terms.has(f"power_{name}") and terms.value.power not in powers:
            terms.ignore(
                f"power_{name}",
                f"power is {terms.value.power}",
                f"Set power to {' or '.join(powers)}.",
            )


def _conditions(entries: list[Entry]) -> Iterator[tuple[Entry, str, frozenset[str]]]:
    for one in entries:
        for name in wires(one.cls, "condition"):
            if text := getattr(one.value, name):
                yield one, name, parse(text).names


def _sent(entries: list[Entry]) -> set[str]:
    return {name for one in entries for name in sent_by(one.value)}


def _send_it(entry: Entry, name: str, sent: set[str]) -> str:
    match = entry.report.likely(name, sent)
    return f"Did you mean '{match}'?" if match else f"Put {name[:40]} in some object's sends."


def _signals(entries: list[Entry]) -> bool:
    """Says whether it dropped anything."""
    before, sent = [one.value for one in entries], _sent(entries)
    for one, name, names in list(_conditions(entries)):
        if not names & sent:
            one.ignore(name, "it names no signal that is sent", _send_it(one, min(names), sent))
    read = {signal for *_, names in _conditions(entries) for signal in names}
    for one in entries:
        for name in wires(one.cls, "signal"):
            if (signal := getattr(one.value, name)) and signal not in read:
                fix = "Name it in a when, a counts, or the map's win or lose."
                if isinstance(one.value, v.Logic):
                    one.leave_out(f"nothing reads its signal {signal[:40]}", fix)
                else:
                    one.ignore(name, f"nothing reads the signal {signal[:40]}", fix)
        if isinstance(one.value, v.Logic) and not one.value.sends:
            one.leave_out("it sends nothing", "Name a signal in its sends.")
        elif isinstance(one.value, v.Counter) and not one.value.counts:
            one.leave_out("it counts nothing", "Give it a condition in counts.")
    return any(one.value is not old for one, old in zip(entries, before, strict=True))


def _unsent(entries: list[Entry]) -> None:
    sent = _sent(entries)
    for one, name, names in _conditions(entries):
        for signal in sorted(names - sent):
            cause = f"nothing sends {signal[:40]}, so it is always off in {name}"
            one.report.warn(cause, _send_it(one, signal, sent))


def _tags(objects: list[Entry], painted_tags: Collection[str]) -> None:
    tags, named = {one.value.tag for one in _live(objects, v.Body)} - {""}, set(painted_tags)
    for one in _live(objects, v.Fixture):
        if one.value.only:
            one.value = replace(one.value, only=known_tags(one.value.only, tags, one.report))
            named.update(one.value.only.split(","))
    for one in _live(objects, v.Body):
        if one.value.tag and one.value.tag not in named:
            one.ignore("tag", "no fixture's only names it", "Name it in the only of a fixture.")
