"""XML as a tree, at a cost that the file cannot inflate."""

import re
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from chase.tiled.errors import MapError, Place
from chase.tiled.limits import MAX_CELLS, MAX_GROUP_DEPTH, MIB, Budget

CUT_OFF = "Save it again from Tiled, or restore an earlier copy."
ELEMENT_COST = 3  # entries
MAX_DEPTH = 128
MAX_ATTRIBUTES = 200_000  # in one tag
_CELLS = re.compile(rb'(<(?:data|chunk)\b[^<>]{0,200}>)((?:\s*+<tile(?: gid="\d++")?/>)++)')
_ENDS_EARLY = {
    expat.errors.XML_ERROR_NO_ELEMENTS,
    expat.errors.XML_ERROR_UNCLOSED_TOKEN,
    expat.errors.XML_ERROR_PARTIAL_CHAR,
    expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
}


def parse_xml(data: bytes, place: Place, budget: Budget) -> Element:
    """Cells saved as <tile> elements come out as CSV text, which takes a hundredth of the room."""
    # Spelt as Tiled spells them, they need no call each. There may be a run for every chunk.
    data = _CELLS.sub(_as_csv, data, count=MAX_CELLS // 16**2)
    tree = _Tree(place, budget)
    parser = expat.ParserCreate("utf-8")
    parser.buffer_text = True
    parser.StartElementHandler = tree.start
    parser.EndElementHandler = tree.end
    parser.CharacterDataHandler = tree.builder.data
    parser.StartDoctypeDeclHandler = tree.doctype
    parser.SkippedEntityHandler = tree.refuse_entities
    try:
        for start in range(0, len(data), MIB):
            piece = data[start : start + MIB]
            # Expat gathers all of a tag's attributes before we hear of any.
            tree.unheard += piece.count(b"=")
            parser.Parse(piece, False)
            if tree.unheard > MAX_ATTRIBUTES:
                raise MapError(place, f"a tag is past the limit of {MAX_ATTRIBUTES:,} attributes")
        parser.Parse(b"", True)
    except expat.ExpatError as error:
        reason = expat.errors.messages[error.code]
        if reason in _ENDS_EARLY:
            cause = f"the file is cut off: its XML ends early, at line {error.lineno}"
            raise MapError(place, cause, CUT_OFF) from None
        raise MapError(place, f"the XML is broken at line {error.lineno}: {reason}") from None
    return tree.builder.close()


def _as_csv(run: re.Match[bytes]) -> bytes:
    cells = run[2].replace(b"<tile/>", b"0,").replace(b'<tile gid="', b"")
    return run[1] + cells.replace(b'"/>', b",")


def too_deep(place: Place) -> MapError:
    return MapError(
        place,
        f"groups or values are nested past the limit of {MAX_GROUP_DEPTH} deep",
        "Move the inner layers out of some of their groups.",
    )


class _Tree:
    def __init__(self, place: Place, budget: Budget) -> None:
        self.place, self.budget = place, budget
        self.builder = TreeBuilder()
        self.unheard = 0
        self._open = [""]
        self._cells = bytearray()

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.unheard = 0
        if tag == "tile" and self._open[-1] in ("data", "chunk"):
            self.budget.spend(1, "entries", self.place)
            self._cells += f"{attributes.get('gid', 0)},".encode()
            self._open.append("")
            return
        if len(self._open) > MAX_DEPTH:
            raise too_deep(self.place)
        self.budget.spend(ELEMENT_COST + len(attributes), "entries", self.place)
        self._open.append(tag)
        self.builder.start(tag, attributes)

    def end(self, tag: str) -> None:
        if self._open.pop():
            element = self.builder.end(tag)
            if self._cells:
                element.text = (element.text or "") + self._cells.decode()
                self._cells.clear()

    def doctype(self, name: str, system: str | None, public: str | None, declares: bool) -> None:
        # Early versions of Tiled name a DTD, which is never fetched. None declares anything.
        if declares:
            self.refuse_entities()

    def refuse_entities(self, *_: object) -> None:
        raise MapError(
            self.place,
            "the XML has a DOCTYPE with entities of its own, which could expand without limit",
            "Remove the <!DOCTYPE ...> and write each entity out. Tiled never saves them.",
        )
