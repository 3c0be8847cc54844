"""Checked access to parsed data. XML gives every value as text, JSON as anything at all."""

import re
from collections.abc import Collection
from typing import Any

from chase.tiled.errors import MapError, Place, quote
from chase.tiled.limits import MAX_COORDINATE
from chase.tiled.values import Color

Data = dict[str, Any]
_TRUTH = {"1": True, "true": True, "0": False, "false": False}
_COLOR = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)


class Record:
    """One part of a file, in the shape of Tiled's JSON. A getter with no default needs a value."""

    __slots__ = ("data", "place")

    def __init__(self, data: Data, place: Place) -> None:
        self.data, self.place = data, place

    def __contains__(self, key: str) -> bool:
        return self.data.get(key) is not None

    def at(self, **narrower: Any) -> "Record":
        return Record(self.data, self.place._replace(**narrower))

    def text(self, key: str, default: str = "") -> str:
        value = self.data.get(key)
        if isinstance(value, dict | list):
            raise self._wrong(key, "text")
        return default if value is None else as_text(value)

    def choice(self, key: str, options: Collection[str], default: str) -> str:
        value = self.text(key).strip().lower() or default
        if value not in options:
            raise self._wrong(key, f"one of {', '.join(filter(None, options))}")
        return value

    def number(self, key: str, default: float | None = None, most: float = MAX_COORDINATE) -> float:
        value = self.data.get(key)
        if value is None:
            if default is None:
                raise MapError(self.place, f"{key} is missing")
            return default
        try:
            number = float(value)
        except (TypeError, ValueError, OverflowError):
            raise self._wrong(key, "a number") from None
        if not -most <= number <= most:  # NaN fails this too
            raise self._wrong(key, f"a finite number within the limit of ±{most:,.0f}")
        return number

    def integer(self, key: str, default: int | None = None, least: int = 0) -> int:
        number = self.number(key, default, most=2**32 - 1)
        if number % 1 or number < least:
            raise self._wrong(key, f"a whole number, {least:,} or more")
        return int(number)

    def share(self, key: str, default: float) -> float:
        return min(max(self.number(key, default), 0.0), 1.0)

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.data.get(key)
        truth = default if value is None else as_flag(value)
        if truth is None:
            raise self._wrong(key, "true or false")
        return truth

    def color(self, key: str) -> Color | None:
        text = self.text(key).strip()
        color = as_color(text)
        if text and not color:
            raise self._wrong(key, "a colour such as #ff8800")
        return color

    def child(self, key: str) -> "Record":
        """Empty if there is none."""
        value = self.data.get(key) or {}
        if not isinstance(value, dict):
            raise self._wrong(key, "a group of values")
        return Record(value, self.place)

    def children(self, key: str) -> list["Record"]:
        values = self.data.get(key) or []
        if not isinstance(values, list) or not all(isinstance(each, dict) for each in values):
            raise self._wrong(key, "a list of entries")
        return [Record(each, self.place) for each in values]

    def class_name(self) -> str:
        """Tiled 1.9 calls it `class`; the versions before and after, `type`."""
        return self.text("class") or self.text("type")

    def _wrong(self, key: str, wanted: str) -> MapError:
        return MapError(self.place, f"{key} is {quote(self.data.get(key))}, but must be {wanted}")


def as_text(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    # JSON can spell half a surrogate pair, which nothing can print or save.
    return text if text.isascii() else text.encode(errors="replace").decode()


def as_flag(value: object) -> bool | None:
    return _TRUTH.get(str(value).strip().lower())


def as_color(text: str) -> Color | None:
    """From Tiled's #aarrggbb, #rrggbb or #rgb."""
    if not (match := _COLOR.fullmatch(text)):
        return None
    digits = match[1] if len(match[1]) > 3 else "".join(2 * digit for digit in match[1])
    alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
    return Color(red, green, blue, alpha)
