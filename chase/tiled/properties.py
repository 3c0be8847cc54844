"""Custom properties as typed values, and the defaults that classes give them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from chase.tiled.errors import MapError, quote
from chase.tiled.limits import MAX_GROUP_DEPTH, Budget
from chase.tiled.links import Links
from chase.tiled.record import Record, as_color, as_flag, as_text
from chase.tiled.values import ClassValue, ObjectRef, Properties, Value

CLASS_COST = 10  # plain properties that take as long to read as one class value
CHARACTERS = 100  # of inherited text, that count as one more property


@dataclass
class Types:
    """What a Tiled project declares, by name."""

    classes: dict[tuple[str, str], Record] = field(default_factory=dict)  # by use, then name
    enums: dict[str, Record] = field(default_factory=dict)


class PropertyReader:
    """A value that does not fit its type stays text, for whoever uses it to judge."""

    def __init__(self, types: Types, links: Links, budget: Budget) -> None:
        self._types, self._links, self._budget = types, links, budget
        self._defaults: dict[tuple[str, str], Properties] = {}

    def own(self, owner: Record, depth: int = 0) -> dict[str, Value]:
        return {each.text("name"): self._value(each, depth) for each in _entries(owner)}

    def defaults(self, use: str, name: str) -> Properties:
        """A class's members, if it is one that an object, a map or the like (`use`) may have."""
        if (use, name) not in self._defaults:
            declared = self._types.classes.get((use, name))
            self._defaults[use, name] = self.own(declared) if declared else {}
        return self._defaults[use, name]

    def _value(self, entry: Record, depth: int) -> Value:
        self._budget.spend(1, "properties", entry.place)
        if depth > MAX_GROUP_DEPTH:
            raise MapError(
                entry.place,
                f"property {quote(entry.text('name'))} is past the limit of {MAX_GROUP_DEPTH} deep",
                "Nest classes and lists less deeply. A class cannot be a member of itself.",
            )
        raw = entry.data.get("value")
        kind = entry.text("type")
        if kind == "class" or isinstance(raw, dict):
            return self._instance(entry, depth + 1)
        if kind == "list" or isinstance(raw, list):
            return tuple(self._value(item, depth + 1) for item in entry.children("value"))
        if kind == "file":
            return self._file(entry)
        value = _plain(kind, raw)
        if type(value) is int and (enum := self._types.enums.get(_type_name(entry))):
            return _enum_text(enum, value)
        return value

    def _file(self, entry: Record) -> Path | None:
        if not entry.text("value").strip():
            return None
        reference = self._links.follow(entry.text("value"), entry.place, "property")
        return reference.found or reference.path

    def _instance(self, entry: Record, depth: int) -> ClassValue:
        self._budget.spend(CLASS_COST, "properties", entry.place)
        name = _type_name(entry)
        declared = self._types.classes.get(("property", name))
        members = {each.text("name"): each for each in _entries(declared)} if declared else {}
        # JSON saves members bare, so only the project knows their types.
        for key, raw in entry.child("value").data.items():
            typed = members[key].data if key in members else {}
            if isinstance(raw, dict) and isinstance(typed.get("value"), dict):
                raw = typed["value"] | raw
            members[key] = Record({**typed, "name": key, "value": raw}, entry.place)
        members |= {each.text("name"): each for each in _entries(entry)}
        values = {as_text(key): self._value(each, depth) for key, each in members.items()}
        return ClassValue(name, values)


def weight(properties: Properties) -> int:
    """What they count as for each heir, which will read them all again."""
    return sum(len(name) // CHARACTERS + _weight(value) for name, value in properties.items())


def _weight(value: Value) -> int:
    if isinstance(value, ClassValue):
        return 1 + weight(value.members)
    if isinstance(value, tuple):
        return 1 + sum(map(_weight, value))
    return 1 + (len(str(value)) // CHARACTERS if isinstance(value, str | Path) else 0)


def _entries(owner: Record) -> Iterator[Record]:
    values = owner.data.get("properties")
    if isinstance(values, dict):  # as JSON had them before Tiled 1.2
        types = owner.child("propertytypes").data
        for name, value in values.items():
            yield Record({"name": name, "type": types.get(name), "value": value}, owner.place)
    else:
        yield from owner.children("members" if "members" in owner else "properties")


def _type_name(entry: Record) -> str:
    return entry.text("propertytype") or entry.text("propertyType")


def _plain(kind: str, raw: object) -> Value:
    if raw is None:
        return None
    if not kind and isinstance(raw, bool | int | float):
        return raw
    text = as_text(raw)
    try:
        match kind:
            case "int":
                return int(text)
            case "float":
                return float(text)
            case "object":
                return ObjectRef(int(text or 0))
    except ValueError:
        return raw if isinstance(raw, float) else text
    if kind == "bool" and (flag := as_flag(text)) is not None:
        return flag
    if kind == "color":
        return as_color(text.strip()) or text or None
    return text


def _enum_text(enum: Record, number: int) -> str | int:
    """What the editor shows for an enum that is saved as a number."""
    names = enum.data.get("values")
    if not isinstance(names, list):
        return number
    if enum.flag("valuesAsFlags"):
        return ",".join(as_text(name) for bit, name in enumerate(names[:32]) if number >> bit & 1)
    return as_text(names[number]) if 0 <= number < len(names) else number
