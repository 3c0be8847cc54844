"""Tiled's XML and JSON files, rewritten for another place.

Links are pointed anew. What could hold a path of the designer's goes: comments, the last export's
target, and every property that names a file.
"""

import base64
import json
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from chase.level.load.values import fold
from chase.publish.images import JPEG, bare_image
from chase.tiled.documents import read_utf8

LINKS = "source", "template", "image"  # the attributes and keys that name files
VALUES = "value", "default"
MUSIC = "music"


class Document:
    """Only for a file that has been read as part of a map, and so is within the limits."""

    def __init__(self, path: Path) -> None:
        self._path, data = path, read_utf8(path)
        self.is_xml = data.lstrip().startswith(b"<")
        self.root: Any = (
            ElementTree.fromstring(data) if self.is_xml else json.loads(data, strict=False)
        )

    def relink(self, links: Mapping[str, str], private: Collection[str]) -> None:
        """`links` has each path as it was written, and `private` the values of file properties."""

        def linked(written: str) -> str:
            if written.startswith("data:"):
                text = self._bare(written.partition(",")[2])
                kind = "jpeg" if base64.b64decode(text[:4]) == JPEG else "png"
                return f"data:image/{kind};base64,{text}"
            return links.get(written, PureWindowsPath(written).name)

        if self.is_xml:
            self._relink_xml(linked)
        else:
            self._relink_json(self.root, linked, private)

    def set_music(self, link: str) -> None:
        """Of a map. It stands over whatever a class gave."""
        entry = {"name": MUSIC, "type": "file", "value": link}
        if self.is_xml:
            if self.root.find("properties") is None:
                self.root.insert(0, Element("properties"))
            for group in self.root.findall("properties"):
                group[:] = [each for each in group if fold(each.get("name", "")) != MUSIC]
            SubElement(self.root.find("properties"), "property", entry)
        elif isinstance(listed := self.root.get("properties") or [], dict):  # before Tiled 1.2
            self.root["properties"] = listed | {MUSIC: link}
        else:
            others = [each for each in listed if fold(str(each.get("name"))) != MUSIC]
            self.root["properties"] = [*others, entry]

    def texts(self) -> set[str]:
        return set(texts_in(self.root))

    def encode(self) -> bytes:
        if self.is_xml:
            return bytes(ElementTree.tostring(self.root, "UTF-8", xml_declaration=True)) + b"\n"
        return json.dumps(self.root).encode() + b"\n"

    def _relink_xml(self, linked: Callable[[str], str]) -> None:
        for element in self.root.iter():
            for settings in element.findall("editorsettings"):
                element.remove(settings)
            for key in element.attrib.keys() & LINKS:
                element.set(key, linked(element.get(key)))
            if element.tag == "image" and (data := element.find("data")) is not None:
                data.text = self._bare(data.text or "")
                element.attrib.pop("format", None)
            if element.tag in ("property", "item") and _names_a_file(element.attrib):
                element.attrib |= dict.fromkeys(element.attrib.keys() & VALUES, "")
                element.text = None

    def _relink_json(
        self, node: Any, linked: Callable[[str], str] | None, private: Collection[str]
    ) -> None:
        """Among properties, whose keys may be anything, `linked` is None."""
        if isinstance(node, dict):
            node.pop("editorsettings", None)
            for key, value in node.items():
                if not isinstance(value, str):
                    among = key in ("properties", "members", "tileproperties")
                    self._relink_json(value, None if among else linked, private)
                elif linked:
                    node[key] = linked(value) if key in LINKS else value
                else:
                    is_path = value in private and key not in ("name", "type")
                    if is_path or fold(key) == MUSIC or (key in VALUES and _names_a_file(node)):
                        node[key] = ""
        for item in (
            node if isinstance(node, list) and node and not isinstance(node[0], int) else ()
        ):
            self._relink_json(item, linked, private)

    def _bare(self, text: str) -> str:
        return base64.b64encode(bare_image(base64.b64decode(text), self._path)).decode()


def texts_in(node: Any) -> Iterator[str]:
    """Every value, among which are the names of the classes that it uses."""
    if isinstance(node, Element):
        yield from (value for element in node.iter() for value in element.attrib.values())
    elif isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for item in node.values() if isinstance(node, dict) else node:
            if not isinstance(item, int):
                yield from texts_in(item)


def _names_a_file(entry: Mapping[str, Any]) -> bool:
    return entry.get("type") == "file" or fold(str(entry.get("name"))) == MUSIC
