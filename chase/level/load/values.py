"""Reads properties as designers type them: any case, stray spaces, numbers and bools as text."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping

from PIL import ImageColor

from chase.errors import likely
from chase.level.conditions import ConditionError, is_name, parse
from chase.level.problems import Reporter
from chase.level.properties import Kind, Property, Value
from chase.tiled.values import Classed, ClassValue, Color, ObjectRef

YES, NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
LONGEST = 1000  # characters in a name, a number or a choice


class UnreadableError(Exception):
    def __init__(self, cause: str, fix: str) -> None:
        self.cause, self.fix = cause, fix


def fold(name: str) -> str:
    """A name as it is matched. Format characters are the invisible ones that pasting brings."""
    name = name.strip()[:LONGEST]
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name)
        name = "".join(char for char in name if unicodedata.category(char) != "Cf")
    return name.strip().casefold()


def quoted(value: object) -> str:
    text = str(value)
    return repr(text if len(text) <= 40 else f"{text[:40]}…")


def read_properties(
    source: Classed, known: Mapping[str, Property], owner: str, report: Reporter
) -> dict[str, Value]:
    """The known, usable properties that Tiled shows. The rest are reported and left out."""
    own = {fold(name) for name in source.properties}
    unset = known.keys() - own
    defaults = {name: raw for name, raw in source.defaults.items() if fold(name) in unset}
    values: dict[str, Value] = {}
    for written, typed in (*defaults.items(), *source.properties.items()):
        raw = _plain(typed)
        name = fold(written)
        if name not in known:
            match = report.likely(name, known)
            report.warn(
                f"{owner} has no property {quoted(written)}, so the game ignores it",
                f"Did you mean '{match}'?" if match else f"It has: {', '.join(known) or 'none'}.",
            )
            continue
        try:
            value = read_value(raw, known[name])
        except UnreadableError as error:
            # A slip that spoils only the picture lets the level play.
            note = report.warn if known[name].cosmetic or known[name].added else report.error
            note(f"{name} is {quoted(raw)}, {error.cause}", error.fix)
            continue
        if values.get(name, value) != value:
            report.warn(
                f"{name} is set twice, in different spellings; {quoted(written)} is used",
                "Remove one of them.",
            )
        values[name] = value
    return values


def _plain(value: object) -> object:
    match value:
        case Color():
            return value.hex
        case ObjectRef():
            return value.id
        case ClassValue():
            return value.members
    return value


def read_value(raw: object, wanted: Property) -> Value:
    # An unset colour or file, or a property that was added and never filled in.
    if raw is None or (isinstance(raw, str) and not fold(raw)):
        return () if wanted.kind == "choices" else wanted.default  # no box is ticked
    if isinstance(raw, Mapping) or (isinstance(raw, list | tuple) and wanted.kind != "choices"):
        raise UnreadableError("which is not a single value", "Add it again with a plain type.")
    if wanted.kind not in ("string", "file") and len(str(raw).strip()) > LONGEST:
        raise UnreadableError(f"which is past the limit of {LONGEST:,} characters", "Shorten it.")
    reader = _WORDS.get(wanted.wire or wanted.name) or _READERS[wanted.kind]
    return reader(raw, wanted)


def _number(raw: object, wanted: Property) -> float:
    if isinstance(raw, bool) or not isinstance(raw, int | float):
        raw = _parse_number(fold(str(raw)))
    if isinstance(raw, float) and not math.isfinite(raw):
        raise UnreadableError("which is not a finite number", "Type an ordinary number.")
    if wanted.least is not None and raw < wanted.least:
        bound = "more than 0" if 0 < wanted.least < 1 else f"{wanted.least:,.0f} or more"
        raise UnreadableError("which is out of range", f"Make it {bound}.")
    if wanted.most is not None and raw > wanted.most:
        raise UnreadableError(
            "which is out of range", f"Make it {wanted.most:,.0f} or less: that is the limit."
        )
    return raw


def _parse_number(text: str) -> float:
    text = text.replace("−", "-").replace("–", "-")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text):
        raise UnreadableError(
            "where the comma could mark thousands or decimals",
            f"Type {text.replace(',', '')} or {text.replace(',', '.')}.",
        )
    grouped = re.fullmatch(r"([+-]?[1-9]\d{0,2}([ ,.'’])\d{3}(?:\2\d{3})*)([.,]\d*)?", text)
    if grouped and not re.fullmatch(r"[+-]?\d+\.\d+", text):
        whole, mark, decimals = grouped.groups("")
        text = text if decimals[:1] == mark else whole.replace(mark, "") + decimals
    try:
        # A long seed would lose digits as a float.
        return int(text) if re.fullmatch(r"[+-]?\d{1,30}", text) else float(text.replace(",", "."))
    except ValueError:
        raise UnreadableError(
            "which is not a number", "Type a plain number with no unit, such as 120 or 1.5."
        ) from None


def _whole(raw: object, wanted: Property) -> int:
    number = _number(raw, wanted)
    if number != int(number):
        raise UnreadableError("which is not a whole number", f"Type one, such as {round(number)}.")
    return int(number)


def _reference(raw: object, wanted: Property) -> int:
    try:
        return _whole(raw, wanted)
    except UnreadableError:
        raise UnreadableError(
            "which is not an object", "Give the property the type 'object' and pick one."
        ) from None


def _bool(raw: object, wanted: Property) -> bool:
    text = fold(str(raw)).removesuffix(".0")
    if text not in YES + NO:
        raise UnreadableError("which is neither true nor false", "Type true or false.")
    return text in YES


def _choice(raw: object, wanted: Property) -> str:
    text = fold(str(raw))
    if text not in wanted.options:
        match = likely(text, wanted.options)
        raise UnreadableError(
            f"but {quoted(text)} is not one of {', '.join(wanted.options)}",
            f"Did you mean '{match}'?" if match else "Pick one of those.",
        )
    return text


def _choices(raw: object, wanted: Property) -> tuple[str, ...]:
    text = ",".join(map(str, raw)) if isinstance(raw, list | tuple) else str(raw)
    chosen = {_choice(word, wanted) for word in re.findall(r"[^\s,;|]+", fold(text))}
    # In one order, however they were typed, so that equal sets make equal rules.
    assert isinstance(wanted.default, tuple)
    return tuple(name for name in dict.fromkeys(wanted.default + wanted.options) if name in chosen)


def _color(raw: object, wanted: Property) -> str:
    text = fold(str(raw))
    # Tiled puts the alpha first, where CSS has it last.
    if digits := re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", text):
        return f"#{digits[1]}"
    try:
        red, green, blue = (min(part, 255) for part in ImageColor.getrgb(text)[:3])
    except ValueError:
        raise UnreadableError("which is not a colour", "Type one as #rrggbb.") from None
    return f"#{red:02x}{green:02x}{blue:02x}"


def _text(raw: object, wanted: Property) -> str:
    return str(raw).strip()


def _word(raw: object, wanted: Property) -> str:
    if not is_name(word := fold(str(raw))):
        raise UnreadableError("which is not a name", "Type one word, in letters, digits and _.")
    return word


def _words(raw: object, wanted: Property) -> str:
    """In one order, however they were typed."""
    return ",".join(
        sorted({_word(word, wanted) for word in re.findall(r"[^\s,;]+", fold(str(raw)))})
    )


def _condition(raw: object, wanted: Property) -> str:
    try:
        return parse(fold(str(raw)) if len(str(raw)) <= LONGEST else str(raw)).text
    except ConditionError as error:
        fix = "Join names with and, or and not, as in: left and not (alarm or late)."
        raise UnreadableError(f"which cannot be read, so it is ignored: {error}", fix) from None


_WORDS = {"signal": _word, "tag": _word, "only": _words, "condition": _condition}
_READERS: dict[Kind, Callable[[object, Property], Value]] = {
    "bool": _bool,
    "int": _whole,
    "float": lambda raw, wanted: float(_number(raw, wanted)) + 0.0,  # no negative zero
    "string": _text,
    "color": _color,
    "file": _text,
    "object": _reference,
    "choice": _choice,
    "choices": _choices,
}
