"""The Tiled project beside or above a map, whose classes give defaults that no map repeats."""

from contextlib import suppress
from pathlib import Path

from chase.tiled.documents import read_shared_document
from chase.tiled.limits import Budget
from chase.tiled.links import Links
from chase.tiled.properties import Types
from chase.tiled.record import Record
from chase.tiled.seal import sealed_folder

PROJECT = "chase.tiled-project"  # of several, the one that `chase new` writes is taken
OBJECT_TYPES = "objecttypes.xml"
USES = ("object", "tile", "tileset", "layer", "map")


def read_types(tiled: Record, links: Links, budget: Budget) -> Types:
    types = Types()
    beside = _files(tiled.place.file.parent, OBJECT_TYPES)
    if not (path := find_project(tiled.place.file) or next(iter(beside), None)):
        return types
    project = read_shared_document(links.follow(str(path), tiled.place, "project").path, budget)
    legacy = project
    if written := project.text("objectTypesFile"):
        found = links.follow(written, project.place, "project").found
        legacy = read_shared_document(found, budget) if found else project

    for each in project.children("propertyTypes"):
        name = each.text("name")
        if each.text("type") == "class":
            uses = each.data.get("useAs")
            for use in ["property", *(u for u in USES if isinstance(uses, list) and u in uses)]:
                types.classes[use, name] = each
        else:
            types.enums[name] = each
    # Tiled 1.8 gives objects only these, and later versions import them over the project's own.
    for each in legacy.children("types"):
        for use in ("object", "tile"):
            types.classes[use, each.text("name")] = each
    return types


def find_project(map_path: Path) -> Path | None:
    """The project beside the map, else ours in a folder above it, else the nearest other."""
    # A leading dot marks the shadow files that macOS adds to archives.
    sealed = sealed_folder(map_path.parent)
    folders = [one for one in map_path.parents if not sealed or one.is_relative_to(sealed)]
    found = [path for folder in folders for path in _files(folder, "[!.]*.tiled-project")]
    return min(
        found, key=lambda path: (path.parent != map_path.parent, path.name != PROJECT), default=None
    )


def _files(folder: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        return sorted(filter(Path.is_file, folder.glob(pattern)))
    return []
