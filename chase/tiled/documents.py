"""A file's bytes, however an editor saved them, as one record. Its content decides the format."""

import json
import re
import stat
from functools import lru_cache
from pathlib import Path

from chase.tiled.errors import MapError, Place, quote
from chase.tiled.limits import MAX_FILE_BYTES, MIB, Budget
from chase.tiled.markup import CUT_OFF, ELEMENT_COST, parse_xml, too_deep
from chase.tiled.record import Data, Record
from chase.tiled.tmx import from_xml

_DECLARATION = re.compile(r"\s*+<\?xml[^>]{0,200}>")
# A file that can be read this far a byte at a time is not in a wide encoding, whatever it declares.
_CODE_PAGE = re.compile(
    rb"""\s*+<\?xml[^>]{0,200}encoding\s*=\s*["']((?i:iso|latin|windows|cp|koi|shift)[\w.-]*)"""
)
_CELLS = re.compile(rb'("data"\s*+:\s*+)\[(\s*+\d[\d\s,]*+)\]')


def read_utf8(path: Path) -> bytes:
    return _as_utf8(_read(Place(path), Budget()), Place(path))


def read_document(path: Path, budget: Budget) -> Record:
    return _parse(_read(Place(path), budget), path, budget)


def read_shared_document(path: Path, budget: Budget) -> Record:
    """For a file that every map of a folder names: a small one is parsed once, until it changes."""
    data = _read(Place(path), budget)
    return _parse_once(data, path) if len(data) < MIB else _parse(data, path, budget)


@lru_cache(maxsize=4)
def _parse_once(data: bytes, path: Path) -> Record:
    return _parse(data, path, Budget())


def _parse(data: bytes, path: Path, budget: Budget) -> Record:
    place = Place(path)
    data = _as_utf8(data, place)
    first = data.lstrip()[:1]
    if first == b"<":
        return Record(from_xml(parse_xml(data, place, budget), place, budget), place)
    if first in (b"{", b"["):
        return Record(_parse_json(data, place, budget), place)
    if not first:
        raise MapError(place, "the file is empty", CUT_OFF)
    raise MapError(
        place,
        "this is not a Tiled file: it holds neither XML nor JSON",
        "Use a file that Tiled saved, such as a .tmx or .tmj map. Unpack an archive first.",
    )


def encoding_of(data: bytes) -> str:
    code_page = _CODE_PAGE.match(data)
    return code_page[1].decode() if code_page else json.detect_encoding(data)


def _read(place: Place, budget: Budget) -> bytes:
    try:
        status = place.file.stat()
        # A pipe would keep us waiting, and a device may never end.
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a pipe or a device"
            raise MapError(place, f"this is {what}, not a file", "Name a file that Tiled saved.")
        if status.st_size > MAX_FILE_BYTES:
            raise MapError(
                place,
                f"the file is past the limit of {MAX_FILE_BYTES // MIB} MiB",
                "Save tile layers with zlib or Zstandard compression, or split the map.",
            )
        budget.spend(status.st_size, "bytes", place)
        with place.file.open("rb") as file:
            return file.read(status.st_size)
    except FileNotFoundError:
        raise MapError(place, "no such file", "Check the name and the folder.") from None
    except (OSError, ValueError) as error:
        cause = f"the file cannot be read: {getattr(error, 'strerror', None) or error}"
        raise MapError(place, cause, "Check its name and its permissions.") from None


def _as_utf8(data: bytes, place: Place) -> bytes:
    """Without a byte order mark or an XML declaration, which a re-saved file may contradict."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
        if declared := _DECLARATION.match(text):
            text = "\n" * declared[0].count("\n") + text[declared.end() :]
        return text.encode()
    except (LookupError, UnicodeError) as error:
        if not data.lstrip().startswith((b"<", b"{", b"[")) and encoding == "utf-8":
            return b"?"  # not text at all, which the caller says better
        cause = (
            f"the text is not valid in its encoding, {quote(encoding.upper().removesuffix('-SIG'))}"
        )
        if isinstance(error, UnicodeDecodeError):
            line = data.count(b"\n", 0, error.start) + 1
            cause += f", at line {line}"
        fix = "Save it as UTF-8, or restore an earlier copy if it is cut off."
        raise MapError(place, cause, fix) from None


def _parse_json(data: bytes, place: Place, budget: Budget) -> Data:
    budget.spend(ELEMENT_COST * (data.count(b"{") + data.count(b"[")), "entries", place)
    # Cells stay text until their layer's size is known: as Python lists they could fill memory.
    data, layers = _CELLS.subn(rb'\1"\2","encoding":"csv"', data)
    cells = re.finditer(rb'"([\d\s,]*+)","encoding":"csv"', data) if layers else ()
    commas = data.count(b",") - sum(data.count(b",", *each.span(1)) for each in cells)
    budget.spend(commas, "entries", place)
    try:
        parsed = json.loads(data, strict=False)
    except RecursionError:
        raise too_deep(place) from None
    except json.JSONDecodeError as error:
        if not data.rstrip().endswith(b"}") or error.pos >= len(error.doc.rstrip()):
            cause = f"the file is cut off: its JSON ends early, at line {error.lineno}"
            raise MapError(place, cause, CUT_OFF) from None
        raise MapError(place, f"the JSON is broken at line {error.lineno}: {error.msg}") from None
    except ValueError:
        raise MapError(place, "a number in the JSON has thousands of digits") from None
    # Only the object types of Tiled 1.8 and before are saved as a bare list.
    return parsed if isinstance(parsed, dict) else {"type": "objecttypes", "types": parsed}
