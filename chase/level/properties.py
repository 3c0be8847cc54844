"""The vocabulary's declarations as records, for the loader, Tiled's project and the manual."""

from dataclasses import dataclass
from functools import cache
from inspect import cleandoc
from typing import Literal

import msgspec
from msgspec import inspect

from chase.level.vocabulary import LevelInfo, MapRules

# Tiled's own property types, with `choice` for one of a list and `choices` for several.
Kind = Literal["bool", "int", "float", "string", "color", "file", "object", "choice", "choices"]
Value = bool | int | float | str | tuple[str, ...]

_PLAIN: dict[type, Kind] = {
    inspect.BoolType: "bool",
    inspect.IntType: "int",
    inspect.FloatType: "float",
    inspect.StrType: "string",
    inspect.LiteralType: "choice",
    inspect.VarTupleType: "choices",
}


@dataclass(frozen=True)
class Property:
    name: str
    kind: Kind
    default: Value
    description: str
    least: float | None = None
    most: float | None = None
    options: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()  # the classes that a link may name
    cosmetic: bool = False
    added: bool = False
    wire: Literal["signal", "condition", None] = None


@cache
def properties(cls: type[msgspec.Struct]) -> dict[str, Property]:
    """What a designer can set on a class: each of its fields that has a description."""
    struct = inspect.type_info(cls)
    assert isinstance(struct, inspect.StructType)
    found = {}
    for field in struct.fields:
        meta = field.type
        if isinstance(meta, inspect.Metadata) and meta.extra_json_schema:
            extra = meta.extra or {}
            found[field.name] = Property(
                name=field.name,
                kind=extra.get("editor") or _PLAIN[type(meta.type)],
                default=field.default,
                description=meta.extra_json_schema["description"],
                least=getattr(meta.type, "ge", None),
                most=getattr(meta.type, "le", None),
                options=extra.get("options") or _options(meta.type),
                targets=extra.get("targets", ()),
                cosmetic=extra.get("cosmetic", False),
                added=extra.get("added", getattr(cls, "added", False)),
                wire=extra.get("wire"),
            )
    return found


@cache
def links(cls: type[msgspec.Struct]) -> tuple[Property, ...]:
    return tuple(one for one in properties(cls).values() if one.targets)


@cache
def wires(cls: type[msgspec.Struct], wire: Literal["signal", "condition"]) -> tuple[str, ...]:
    """The names of its properties that hold a signal that it sends, or a condition."""
    return tuple(name for name, one in properties(cls).items() if one.wire == wire)


def cosmetic_fields(cls: type[msgspec.Struct]) -> set[str]:
    """Whether or not they are properties in Tiled."""
    struct = inspect.type_info(cls)
    assert isinstance(struct, inspect.StructType)
    return {
        one.name for one in struct.fields if "cosmetic" in (getattr(one.type, "extra", None) or ())
    }


def map_properties() -> dict[str, Property]:
    return properties(LevelInfo) | properties(MapRules)


def default_radius(cls: type[msgspec.Struct]) -> float:
    radius = properties(cls)["radius"].default
    assert isinstance(radius, float)
    return radius


def summary(cls: type) -> str:
    return " ".join(cleandoc(cls.__doc__ or "").split())


def _options(declared: inspect.Type) -> tuple[str, ...]:
    if isinstance(declared, inspect.VarTupleType):
        return _options(declared.item_type)
    if isinstance(declared, inspect.LiteralType):
        return tuple(str(value) for value in declared.values)
    return ()
