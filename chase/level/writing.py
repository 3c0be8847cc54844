"""Sets numbers among a map's own properties, and leaves every other byte of its file as it was."""

import json
import re
from collections.abc import Iterator, Mapping
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple

from chase.errors import ChaseError
from chase.files import write_output
from chase.level.load.values import fold
from chase.tiled.documents import encoding_of

_MARKUP = re.compile(
    r"""<!--.*?-->|<!\[CDATA\[.*?]]>|<[?!][^>]*>|<(/?)([^\s/>]+)((?:[^>"']|"[^"]*"|'[^']*')*?)(/?)>""",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""([^\s=]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
_TOKEN = re.compile(r"[^\s,:]")
_DECODER = json.JSONDecoder(strict=False)


class _Span(NamedTuple):
    """An XML element or a JSON member."""

    name: str
    start: int
    inner: int  # where its children, or its value, begin
    end: int
    value: Any  # an element's attributes


def write_map_numbers(path: Path, numbers: Mapping[str, float]) -> None:
    """For a map that loads. A name that is there, however it is spelt, keeps its place."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise ChaseError(f"{path}: cannot be read: {error.strerror or error}.") from None
    # With its byte order spelt out, a wide encoding keeps the file's own mark as a character.
    encoding = encoding_of(data)
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if data.startswith(b"\xff") else "-be"
    text = data.decode(encoding)
    for name, number in numbers.items():
        is_xml = text.lstrip("\ufeff \t\r\n").startswith("<")
        text = (_set_in_xml if is_xml else _set_in_json)(text, name, f"{number:.10g}")
    write_output(path, text.encode(encoding))


def _set_in_xml(text: str, name: str, number: str) -> str:
    def element(written: str) -> str:
        return f'<property name="{written}" type="float" value="{number}"/>'

    root = next(_elements(text, 0))
    children = list(_elements(text, root.inner))
    lists = [child for child in children if child.name == "properties"]
    own = [one for each in lists if each.inner < each.end for one in _elements(text, each.inner)]
    names = [one.value.get("name", "") for one in own]
    if same := [(one, n) for one, n in zip(own, names, strict=True) if fold(unescape(n)) == name]:
        for one, written in reversed(same):
            text = text[: one.start] + element(written) + text[one.end :]
        return text
    if own:
        return _inserted(text, own, names, name, element(name), "")
    space = _space_before(text, children[0].start) if children else ""
    whole = (
        f"<properties>{space}{space.lstrip(chr(13) + chr(10))}{element(name)}{space}</properties>"
    )
    if lists and lists[0].inner == lists[0].end:
        return text[: lists[0].start] + whole + text[lists[0].end :]
    if lists:
        return text[: lists[0].inner] + element(name) + text[lists[0].inner :]
    return text[: root.inner] + space + whole + text[root.inner :]


def _elements(text: str, start: int) -> Iterator[_Span]:
    """Those that begin at `start` or later, up to the end of the one that holds them."""
    depth, opening = 0, None
    for tag in _MARKUP.finditer(text, start):
        if not tag[2]:
            continue
        if not depth:
            if tag[1]:
                return
            opening = tag
        depth += -1 if tag[1] else not tag[4]
        if opening and not depth:
            attributes = {key: value for key, _, value in _ATTRIBUTE.findall(opening[3])}
            yield _Span(opening[2], opening.start(), opening.end(), tag.end(), attributes)


def _set_in_json(text: str, name: str, number: str) -> str:
    members = list(_members(text, text.index("{")))
    entry = f'{{"name":"{name}", "type":"float", "value":{number}}}'
    listed = next((one for one in reversed(members) if one.name == "properties"), None)
    if not listed:
        names = [one.name for one in members]
        return _inserted(text, members, names, "properties", f'"properties":[{entry}]', ",")
    if not listed.value:
        return f"{text[: listed.inner]}[{entry}]{text[listed.end :]}"
    own = list(_members(text, listed.inner))
    is_table = isinstance(listed.value, dict)  # as Tiled 1.1 and before saved them
    names = [one.name if is_table else str(one.value.get("name", "")) for one in own]
    same = [one for one, written in zip(own, names, strict=True) if fold(written) == name]
    for one in reversed(same):
        new = number if is_table else _json_entry(text[one.start : one.end], number)
        text = text[: one.inner] + new + text[one.end :]
    if same:
        return text
    if is_table:
        return _inserted(text, own, names, name, f'"{name}":{number}', ",")
    # Laid out as its neighbours are.
    model = text[own[0].start : own[0].end]
    fields = list(_members(model, 0))
    lead, gap = _space_before(model, fields[0].start), _space_before(model, fields[-1].start)
    colon = model[fields[0].start : fields[0].inner].rpartition('"')[2]
    pairs = ("name", f'"{name}"'), ("type", '"float"'), ("value", number)
    body = f",{gap}".join(f'"{key}"{colon}{value}' for key, value in pairs)
    return _inserted(text, own, names, name, f"{{{lead}{body}{model[fields[-1].end :]}", ",")


def _json_entry(entry: str, number: str) -> str:
    """A property's object, with this value."""
    fields = list(_members(entry, 0))
    for field in reversed(fields):
        if new := {"type": '"float"', "value": number}.get(field.name):
            entry = entry[: field.inner] + new + entry[field.end :]
    has_value = any(field.name == "value" for field in fields)
    return entry if has_value else f'{{"value":{number}, {entry[1:]}'


def _members(text: str, bracket: int) -> Iterator[_Span]:
    """Of the object or the list that opens at `bracket`."""

    def skip(place: int) -> int:
        return next(_TOKEN.finditer(text, place)).start()

    start = skip(bracket + 1)
    while text[start] not in "]}":
        name, inner = "", start
        if text[bracket] == "{":
            name, after = _DECODER.raw_decode(text, start)
            inner = skip(after)
        value, end = _DECODER.raw_decode(text, inner)
        yield _Span(name, start, inner, end, value)
        start = skip(end)


def _inserted(
    text: str, spans: list[_Span], names: list[str], name: str, new: str, comma: str
) -> str:
    """In order of name, as Tiled would save it."""
    later = next((span for span, other in zip(spans, names, strict=True) if other > name), None)
    space = _space_before(text, spans[-1].start)
    if later:
        return f"{text[: later.start]}{new}{comma}{space}{text[later.start :]}"
    return f"{text[: spans[-1].end]}{comma}{space}{new}{text[spans[-1].end :]}"


def _space_before(text: str, place: int) -> str:
    before = text[max(place - 200, 0) : place]
    return before[len(before.rstrip()) :]
