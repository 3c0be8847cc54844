"""Some maps with all that they need, wherever it lay, laid out as one folder."""

import json
import posixpath
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from chase.level.editor.project import MAP_CLASS
from chase.level.level import Level
from chase.level.problems import Problem
from chase.level.vocabulary import CLASSES
from chase.packs.names import FORBIDDEN, why_not_portable
from chase.publish.documents import Document, texts_in
from chase.publish.images import bare_image, image_suffixes
from chase.publish.songs import bare_song, song_suffix
from chase.render.sharp_art import sharp_path, sharp_version
from chase.tiled.links import absolute
from chase.tiled.model import Picture, Reference
from chase.tiled.pictures import measure
from chase.tiled.project import PROJECT

OUTSIDE = "outside"  # the folder for what lay elsewhere
DOCUMENT_SUFFIXES = {
    "map": (".tmx", ".tmj", ".json"),
    "tileset": (".tsx", ".tsj", ".json", ".xml"),
    "template": (".tx", ".tj", ".json", ".xml"),
}


class MapFiles(NamedTuple):
    path: Path
    references: tuple[Reference, ...]
    music: Path | None

    @classmethod
    def of(cls, level: Level) -> "MapFiles":
        look = level.look
        assert look.map
        return cls(
            look.map.path, look.map.references, look.song if look.song in look.files else None
        )

    @property
    def projects(self) -> tuple[Path, ...]:
        """Its project and its object types file, or whichever of them it has."""
        return tuple(one.found for one in self.references if one.kind == "project" and one.found)


class Bundle:
    """A file keeps its place within `folder`. The same files give the same bytes."""

    def __init__(self, folder: Path, maps: Sequence[MapFiles]) -> None:
        self._folder, self._maps = absolute(folder), maps
        self.problems: list[Problem] = []  # with names
        self.names: dict[Path, PurePosixPath] = {}
        self._kinds: dict[Path, str] = {}
        self._spelt: dict[str, tuple[PurePosixPath, Path]] = {}  # files and folders, by folded name
        self._references: dict[Path, dict[Reference, None]] = {}  # by the file that has them
        for one in maps:
            self._kinds[one.path] = "map"
            for reference in one.references:
                self._references.setdefault(reference.by, {})[reference] = None
                if reference.found and reference.kind not in ("project", "property"):
                    self._kinds[reference.found] = reference.kind
            if one.music:
                self._kinds[one.music] = "song"
        # Those inside go first, so that it is one from outside that gives way.
        for path in sorted(self._kinds, key=lambda path: self._inside(path) is None):
            self._place(path)

    @property
    def from_outside(self) -> list[Path]:
        """A link within the folder may lead out of it too."""
        used = dict.fromkeys([*self.names, *(path for one in self._maps for path in one.projects)])
        return [path for path in used if not path.resolve().is_relative_to(self._folder.resolve())]

    def files(self) -> Iterator[tuple[PurePosixPath, bytes]]:
        """Raises OSError or ChaseError."""
        music, used = {one.path: one.music for one in self._maps}, {*CLASSES, MAP_CLASS}
        for path, name in self.names.items():
            if self._kinds[path] == "image":
                yield name, bare_image(path.read_bytes(), path)
            elif self._kinds[path] == "song":
                yield name, bare_song(path)
            else:
                document = self._document(path)
                if song := music.get(path):
                    document.set_music(self._link(path, song))
                used |= document.texts()
                yield name, document.encode()
        # A map takes the project beside it, else the nearest above it.
        projects = {self.names[one.path].parent: one.projects for one in self._maps}
        if len(different := set(projects.values())) == 1:
            projects = {PurePosixPath(): paths for paths in different if paths}
        for folder, paths in projects.items():
            yield from self._project(folder, paths, used)

    def _document(self, path: Path) -> Document:
        document, own = Document(path), self._references.get(path, {})
        links = {
            one.written: self._link(path, one.found)
            for one in own
            if one.found and one.kind not in ("project", "property")
        }
        document.relink(links, {one.written for one in own if one.kind == "property"})
        return document

    def _link(self, by: Path, to: Path) -> str:
        return posixpath.relpath(f"/{self.names[to]}", f"/{self.names[by].parent}")

    def _project(
        self, folder: PurePosixPath, paths: tuple[Path, ...], used: set[str]
    ) -> Iterator[tuple[PurePosixPath, bytes]]:
        """Only the classes that are the game's or are used. Its commands and folders go."""
        project: dict[str, Any] = {"propertyTypes": []}
        documents, types = [self._document(path) for path in paths], list[Any]()
        for document in documents:
            is_project = isinstance(document.root, dict)
            types += document.root.get("propertyTypes") or [] if is_project else document.root
        used, known = set(used), 0
        while len(used) > known:  # a class may have members of other classes
            known = len(used)
            used |= {text for one in types if one.get("name") in used for text in texts_in(one)}
        for document in documents:
            if isinstance(root := document.root, dict):
                listed = root.get("propertyTypes") or []
                project["propertyTypes"] += [one for one in listed if one.get("name") in used]
            else:
                root[:] = [one for one in root if one.get("name") in used]
                name = project["objectTypesFile"] = (
                    f"objecttypes.{'xml' if document.is_xml else 'json'}"
                )
                yield folder / name, document.encode()
        yield folder / PROJECT, json.dumps(project, indent=1).encode() + b"\n"

    def _inside(self, path: Path) -> PurePosixPath | None:
        """None too if it is hidden, as an installer takes such files for litter."""
        if not path.is_relative_to(self._folder):
            return None
        name = PurePosixPath(_composed(path.relative_to(self._folder).as_posix()))
        return None if any(part.startswith(".") for part in name.parts) else name

    def _place(self, path: Path) -> None:
        kind, name = self._kinds[path], self._inside(path)
        suffixes = DOCUMENT_SUFFIXES.get(kind) or (
            image_suffixes(path) if kind == "image" else (song_suffix(path),)
        )
        added = "" if path.suffix.lower() in suffixes else suffixes[0]
        if name:
            name = name.with_name(name.name + added)
        elif kind == "map":
            self._fault(path, "is hidden, or lies outside the pack's folder")
            return
        else:
            plain = FORBIDDEN.sub("_", _composed(path.name + added))[-60:].lstrip(". ")
            plain = f"_{plain}" if why_not_portable(PurePosixPath(plain)) else plain
            names = (PurePosixPath(f"{OUTSIDE}{n or ''}", plain) for n in count())
            name = next(one for one in names if not self._rival(one, path))
        self._claim(name, path)
        if kind == "image" and (size := measure(path)):
            sharp = sharp_version(Picture(path, *size, None, False, None))
            if sharp and sharp.path not in self._kinds:
                self._kinds[sharp.path] = kind
                self._claim(sharp_path(name), sharp.path)

    def _claim(self, name: PurePosixPath, path: Path) -> None:
        if why := why_not_portable(name):
            self._fault(path, why)
        elif rival := self._rival(name, path):
            self._fault(path, f"has a name that differs only in letter case from that of {rival}")
        self.names[path] = name
        for each in (name, *name.parents[:-1]):
            self._spelt.setdefault(str(each).casefold(), (each, path))

    def _rival(self, name: PurePosixPath, path: Path) -> Path | None:
        """The file whose name or folder would be the same as this one's, on Windows and macOS."""
        for each in (name, *name.parents[:-1]):
            spelt, owner = self._spelt.get(str(each).casefold(), (each, path))
            if spelt != each or (each is name and owner != path):
                return owner
        return None

    def _fault(self, path: Path, why: str) -> None:
        fix = "Rename it, and choose it again in Tiled or in pack.toml."
        self.problems.append(
            Problem(severity="error", file=str(path), message=f"it {why}", fix=fix)
        )


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)
