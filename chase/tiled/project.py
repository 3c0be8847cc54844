"""The Tiled project beside or above a map, whose classes give defaults that no map repeats."""

from pathlib import Path

from chase.tiled.budget import Budget
from chase.tiled.documents import read_document
from chase.tiled.links import Links
from chase.tiled.properties import Types
from chase.tiled.record import Record

OBJECT_TYPES = "objecttypes.xml"
USES = ("object", "tile", "tileset", "layer", "map")


def read_types(tiled: Record, links: Links, budget: Budget) -> Types:
    types = Types()
    if not (path := _nearest(tiled.place.file.parent)):
        return types
    project = read_document(links.follow(str(path), tiled.place, "project").path, budget)
    legacy = project
    if written := project.text("objectTypesFile"):
        found = links.follow(written, project.place, "project").found
        legacy = read_document(found, budget) if found else project

    for each in project.children("propertyTypes"):
        name = each.text("name")
        if each.text("type") == "class":
            uses = each.data.get("useAs")
            for use in ["property", *(u for u in USES if isinstance(uses, list) and u in uses)]:
                types.classes[use, name] = each
        else:
            types.enums[name] = each
    # Where both files declare a class, believe the one that the map's version of Tiled shows.
    old = _before_classes(tiled)
    for each in legacy.children("types"):
        for use in ("object", "tile"):
            if old or (use, each.text("name")) not in types.classes:
                types.classes[use, each.text("name")] = each
    return types


def _nearest(folder: Path) -> Path | None:
    for each in (folder, *folder.parents):
        try:
            # A leading dot marks the shadow files that macOS adds to archives.
            for path in (*sorted(each.glob("[!.]*.tiled-project")), each / OBJECT_TYPES):
                if path.is_file():
                    return path
        except OSError:
            continue
    return None


def _before_classes(tiled: Record) -> bool:
    major, _, rest = (tiled.text("tiledversion") or tiled.text("version")).partition(".")
    return major in ("0", "1") and rest.partition(".")[0] in ("", *"012345678")
