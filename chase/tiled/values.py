"""The values that a property can hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias


@dataclass(frozen=True)
class Color:
    red: int
    green: int
    blue: int
    alpha: int = 255

    @property
    def rgba(self) -> tuple[int, int, int, int]:
        return self.red, self.green, self.blue, self.alpha

    @property
    def hex(self) -> str:
        """As #rrggbb, without the alpha."""
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    def __mul__(self, other: "Color") -> "Color":
        return Color(*(round(a * b / 255) for a, b in zip(self.rgba, other.rgba, strict=True)))


WHITE = Color(255, 255, 255)
BLACK = Color(0, 0, 0)


@dataclass(frozen=True)
class ObjectRef:
    id: int  # 0: none


@dataclass(frozen=True)
class ClassValue:
    """A property that is itself a set of properties."""

    class_name: str
    members: "Properties"


# A Path is absolute. None is an unset colour or file. An enum is its str or int; a tuple, a list.
Value: TypeAlias = (
    "bool | int | float | str | Color | Path | ObjectRef | ClassValue | tuple[Value, ...] | None"
)
Properties: TypeAlias = Mapping[str, Value]


@dataclass(frozen=True, kw_only=True, eq=False)
class Classed:
    """Whatever can have a class and properties. Names are as the designer typed them."""

    class_name: str = ""
    # What the map's own files set. For an object: its tile's, then its template's, then its own.
    properties: Properties = field(default_factory=dict)
    # The class's members in the Tiled project beside the map, set or not.
    defaults: Properties = field(default_factory=dict)

    @property
    def shown(self) -> Properties:
        """Every property that Tiled's panel lists."""
        return {**self.defaults, **self.properties}
