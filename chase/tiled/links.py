"""Finds the files that a map mentions as a forgiving system would, and notes each mention."""

import os
import unicodedata
from functools import cache
from pathlib import Path

from chase.tiled.errors import MapError, Place, quote
from chase.tiled.limits import Budget
from chase.tiled.model import Reference, ReferenceKind
from chase.tiled.seal import sealed_folder

MAX_PATH = 4096
RENAME = "That fails on Linux. Rename the file, or choose it again in Tiled."
LOCATE = "Put the file there, or choose another in Tiled."


class Links:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._references: dict[tuple[Path, str, str], Reference] = {}
        self._listings: dict[Path, dict[str, list[str]] | None] = {}
        self._sealed = cache(sealed_folder)

    @property
    def references(self) -> tuple[Reference, ...]:
        return tuple(self._references.values())

    def follow(self, written: str, place: Place, kind: ReferenceKind) -> Reference:
        """A path is relative to the file that it is written in."""
        key = place.file, written, kind
        if key not in self._references:
            self._budget.spend(1, "files", place)
            if len(written) > MAX_PATH:
                raise MapError(place, f"a file's path is past the limit of {MAX_PATH:,} characters")
            path = absolute(place.file.parent / written.replace("\\", "/"))
            if (sealed := self._sealed(place.file.parent)) and not path.is_relative_to(sealed):
                raise MapError(
                    place,
                    f"the file {quote(written, 200)} lies outside the pack",
                    "Ask its author to make it with `chase pack`, which brings such files along.",
                )
            found, fault = self._find(path, place.file.parent)
            fix = RENAME if found else LOCATE
            if not found and (elsewhere := _no_file(written, kind)):
                fault, fix = elsewhere
            self._references[key] = Reference(
                path, written, place.file, place.within, kind, fault, found, fix if fault else ""
            )
        return self._references[key]

    def _find(self, path: Path, home: Path) -> tuple[Path | None, str]:
        # On Windows, only looking at such a path would contact the computer that it names.
        if path.drive.startswith("\\\\") and path.drive != home.drive:
            return None, "is on another computer"
        # The folder that we came from may be spelt as the user liked; the rest is the map's.
        shared = next((up for up in (home, *home.parents) if path.is_relative_to(up)), None)
        found = start = shared or Path(path.anchor)
        for part in path.relative_to(start).parts:
            listing = self._listing(found)
            alike = [part] if listing is None else listing.get(_fold(part), [])
            if part not in alike and len(alike) != 1:
                return None, "does not exist"
            found /= part if part in alike else alike[0]
        try:
            if not found.is_file():
                return None, "is not an ordinary file" if found.exists() else "does not exist"
        except (OSError, ValueError):
            return None, "cannot be read"
        if _composed(str(found)) != _composed(str(path)):
            spelt = found.relative_to(start).as_posix()
            return found, f"differs in letter case from the file on disk, {spelt}"
        return found, ""

    def _listing(self, folder: Path) -> dict[str, list[str]] | None:
        if folder not in self._listings:
            listing: dict[str, list[str]] = {}
            try:
                for entry in folder.iterdir():
                    listing.setdefault(_fold(entry.name), []).append(entry.name)
                self._listings[folder] = listing
            except PermissionError:
                self._listings[folder] = None  # its files may still open
            except (OSError, ValueError):
                self._listings[folder] = {}
        return self._listings[folder]


def _no_file(written: str, kind: ReferenceKind) -> tuple[str, str] | None:
    """The fault and the fix for what Tiled may open, though it is on no disk."""
    if written.startswith((":/", "qrc:")):
        remove = "Erase its tiles, and remove it in the Tilesets panel. It is for automapping."
        fix = remove if kind == "tileset" else "Choose a file of your own."
        return "is Tiled's own, built into the editor, and the game does not have it", fix
    if written.lower().startswith(("http:", "https:")):
        return "is on the web, and the game reads only files", "Save it beside the map."
    return None


def absolute(path: Path) -> Path:
    """With `..` taken as Tiled takes it: by the spelling, not by following links."""
    return Path(os.path.normpath(path.absolute()))


def _composed(name: str) -> str:
    # macOS stores é as e and an accent; the others keep what they are given.
    return unicodedata.normalize("NFC", name)


def _fold(name: str) -> str:
    return _composed(name).casefold()
