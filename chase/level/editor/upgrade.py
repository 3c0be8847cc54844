"""Adds to an older kit what the game has gained since. Nothing that is there is changed."""

import contextlib
import json
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from chase.files import write_atomically
from chase.level.editor.project import project_files, xml_text
from chase.tiled.project import OBJECT_TYPES, PROJECT


def upgrade_kit(folder: Path) -> list[Path]:
    """The files that gained something. One that cannot be read or written is left as it is."""
    changed = []
    for name, ours in project_files().items():
        path = folder / name
        with contextlib.suppress(
            OSError, ValueError, LookupError, TypeError, AttributeError, SyntaxError
        ):
            if name in _MERGES:
                merged = _MERGES[name](path.read_bytes(), ours)
            else:
                merged = None if path.exists() or path.is_symlink() else ours
            if merged is not None:
                write_atomically(path, merged.encode())
                changed.append(path)
    return changed


def _project(theirs: bytes, ours: str) -> str | None:
    project = json.loads(theirs)
    types: list[dict[str, Any]] = project.setdefault("propertyTypes", [])
    by_name = {one["name"]: one for one in types}
    for new in json.loads(ours)["propertyTypes"]:
        if (old := by_name.get(new["name"])) is None:
            types.append(new | {"id": max((one["id"] for one in types), default=0) + 1})
        elif old["type"] == new["type"] == "enum":
            # At the end, because a map may store a value by its place in the list.
            old["values"] += [value for value in new["values"] if value not in old["values"]]
        elif old["type"] == new["type"]:
            known = {member["name"].casefold() for member in old["members"]}
            old["members"] += [member for member in new["members"] if member["name"] not in known]
    return (
        None
        if project == json.loads(theirs)
        else json.dumps(project, indent=4, ensure_ascii=False) + "\n"
    )


def _object_types(theirs: bytes, ours: str) -> str | None:
    keeping_comments = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    root, gained = ElementTree.fromstring(theirs, keeping_comments), False
    by_name = {one.get("name"): one for one in root}
    for new in ElementTree.fromstring(ours):
        old = by_name.get(new.get("name"))
        parent, offered = (root, [new]) if old is None else (old, list(new))
        known = {one.get("name", "").casefold() for one in parent} if old is not None else set()
        parent.extend(missing := [one for one in offered if one.get("name") not in known])
        gained |= bool(missing)
    return xml_text(root) if gained else None


_MERGES = {PROJECT: _project, OBJECT_TYPES: _object_types}
