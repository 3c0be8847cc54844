"""What the reading of one map shares: its budget, its project and the files opened so far."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

from chase.terminal import printable
from chase.tiled.cells import from_base64
from chase.tiled.documents import read_document
from chase.tiled.errors import MapError, quote
from chase.tiled.limits import MAX_GROUP_DEPTH, Budget
from chase.tiled.links import Links
from chase.tiled.model import Picture, ReferenceKind
from chase.tiled.pictures import measure
from chase.tiled.properties import PropertyReader, Types, weight
from chase.tiled.record import Record

T = TypeVar("T")


class Sources:
    def __init__(self, types: Types, links: Links, budget: Budget) -> None:
        self.links, self.budget = links, budget
        self.properties = PropertyReader(types, links, budget)
        self.unreadable: set[Path] = set()  # files that were found, but are not images
        self._loaded: dict[tuple[Path, str], object] = {}
        self._opening: list[Path] = []
        self._sizes: dict[Path, tuple[int, int] | None] = {}

    def classed(self, record: Record, use: str, name: str) -> dict[str, Any]:
        """The fields of `Classed`."""
        defaults = self.properties.defaults(use, name)
        self.budget.spend(weight(defaults), "properties", record.place)
        return {
            "class_name": name,
            "properties": self.properties.own(record),
            "defaults": defaults,
        }

    def load(
        self, by: Record, key: str, kind: ReferenceKind, build: Callable[[Record, "Sources"], T]
    ) -> T | None:
        """The tileset or template that `by` names, read once. None if it is missing."""
        path = self.links.follow(by.text(key), by.place, kind).found
        if path is None:
            return None
        if (path, kind) not in self._loaded:
            if path in self._opening or len(self._opening) > MAX_GROUP_DEPTH:
                chain = " -> ".join(printable(each.name) for each in (*self._opening[-4:], path))
                raise MapError(
                    by.place,
                    f"templates form a cycle, or a chain over {MAX_GROUP_DEPTH} long: {chain}",
                    "Remove the `template` attribute from this file's object.",
                )
            self._opening.append(path)
            record = read_document(path, self.budget)
            expect(record, kind)
            self._loaded[path, kind] = build(record, self)
            self._opening.pop()
        return cast(T, self._loaded[path, kind])

    def picture(self, owner: Record) -> Picture | None:
        written, data = owner.text("image"), None
        if written.startswith("data:"):
            data = from_base64(written.partition(",")[2], owner.place)
        elif not written and "imagedata" in owner:
            data = from_base64(owner.text("imagedata"), owner.place)
        elif not written:
            return None

        if data is not None:
            path, size = owner.place.file, measure(owner.place.file, data)
        else:
            reference = self.links.follow(written, owner.place, "image")
            path = reference.found or reference.path
            if path not in self._sizes:
                self._sizes[path] = measure(path) if reference.found else None
            size = self._sizes[path]
            if reference.found and not size:
                self.unreadable.add(path)
        claimed = owner.integer("imagewidth", 0, -1), owner.integer("imageheight", 0, -1)
        width, height = size or (max(claimed[0], 0), max(claimed[1], 0))
        return Picture(path, width, height, owner.color("transparentcolor"), not size, data)


def expect(record: Record, kind: str) -> None:
    """Refuse a file of another kind. Early JSON does not say its kind, so its keys must."""
    telling = {"layers": "map", "object": "template", "tilewidth": "tileset"}
    found = record.text("type") or next((telling[key] for key in telling if key in record), "")
    if found != kind:
        what = f"a Tiled {found}" if found in telling.values() else f"{quote(found)} data"
        raise MapError(
            record.place,
            f"this is {what if found else 'some other data'}, not a Tiled {kind}",
            f"Name a {kind} that Tiled saved.",
        )
