"""A new map, with all that it needs beside it, so that its folder works anywhere."""

import contextlib
import json
import os
import re
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from chase.errors import ChaseError
from chase.files import write_atomically
from chase.level.editor.launch import write_session
from chase.level.editor.project import member, project_files, xml_text, xml_value
from chase.level.editor.upgrade import upgrade_kit
from chase.level.properties import map_properties
from chase.level.themes import DEFAULT_THEME, theme_named
from chase.resources import ASSETS, LEVELS
from chase.tiled.project import PROJECT
from chase.tiled.read import read_map

STARTER = LEVELS / "starter.tmx"
JSON_SUFFIXES = (".tmj", ".json")


class Made(NamedTuple):
    map: Path
    differing: list[Path]  # files that were there already, and are not what we would have written


def create(path: Path, theme: str = DEFAULT_THEME, *, force: bool = False) -> Made:
    """Start a map. With `force` it replaces one, but still none of the files beside it."""
    if path.name in ("", "..") or os.path.isdir(path):  # noqa: PTH112 (Path's raises on a long name)
        raise folder_named(path)
    if path.suffix.lower() not in (".tmx", *JSON_SUFFIXES):
        path = path.with_name(f"{path.name}.tmx")
    root = _starter(theme)
    is_json = path.suffix.lower() in JSON_SUFFIXES
    text = json.dumps(_as_json(root), indent=1) + "\n" if is_json else xml_text(root)
    art = [theme_named(theme).tileset.with_suffix(suffix) for suffix in (".tsx", ".png")]
    return _write(path, text.encode(), art, force)


def copy_shipped(shipped: Path, path: Path, *, force: bool = False) -> Made:
    """Copy one of the game's own maps, with its art beside it."""
    art = [file for file in read_map(shipped).files if file.is_relative_to(ASSETS)]
    return _write(path, re.sub(rb'(?<=")(\.\./)+assets/', b"", shipped.read_bytes()), art, force)


def _write(path: Path, data: bytes, art: list[Path], force: bool) -> Made:
    """Leaves nothing behind if it fails."""
    files = {name: text.encode() for name, text in project_files().items()}
    for file in art:
        for version in (file, *file.parent.glob(f"{file.stem}@*{file.suffix}")):
            files[version.relative_to(ASSETS).as_posix()] = version.read_bytes()
    written, differing = [], []
    try:
        if (path.exists() or path.is_symlink()) and not force:
            raise ChaseError(
                f"{path} exists already, and is left as it is.\n"
                "Choose another name, open it with `chase edit`, or add --force to replace it."
            )
        upgraded = upgrade_kit(path.parent) if (path.parent / PROJECT).is_file() else []
        for name, contents in files.items():
            target = path.parent / name
            if not (target.exists() or target.is_symlink()):
                write_atomically(target, contents)
                written.append(target)
            elif target not in upgraded and target.read_bytes() != contents:
                differing.append(target)
        write_atomically(path, data)
    except (OSError, ValueError) as error:
        for target in written:
            with contextlib.suppress(OSError):
                target.unlink()
        raise ChaseError(
            f"{path} cannot be written: {getattr(error, 'strerror', None) or error}.\n"
            "Choose a folder that you can write to, with free space."
        ) from None
    if not (path.parent / PROJECT).with_suffix(".tiled-session").exists():
        write_session(path.parent / PROJECT, path)
    return Made(path, differing)


def folder_named(path: Path) -> ChaseError:
    return ChaseError(
        f"{path} is a folder.\nName the map too, as in {path / 'first.tmx'}, or add --pack."
    )


def _starter(theme: str) -> Element:
    root = ElementTree.parse(STARTER).getroot()
    # Lighter than the walls, so that they show in Tiled; near enough to keep the theme's backdrop.
    palette = theme_named(theme).palette
    sky = (round(a + (b - a) * 0.85) for a, b in zip(palette.deep, palette.haze, strict=True))
    root.set("backgroundcolor", "#{:02x}{:02x}{:02x}".format(*sky))
    for tileset in root.iter("tileset"):
        tileset.set("source", theme_named(theme).tileset.relative_to(ASSETS).as_posix())
    # Tiled 1.8 has no class for maps, so each property is spelt out to be seen there.
    listed = root.findall("properties")[0]
    values = {each.get("name"): each.get("value") for each in listed} | {"theme": theme}
    listed.clear()
    for name, declared in sorted(map_properties().items()):
        entry = {key.lower(): xml_value(value) for key, value in member(declared).items()}
        listed.append(Element("property", entry | {"value": values.get(name) or entry["value"]}))
    return root


def _as_json(element: Element) -> dict[str, Any]:
    """Tiled's JSON for the few elements that the starter has."""
    is_text = element.get("type", "string") in ("string", "file")
    data: dict[str, Any] = {}
    for key, text in element.items():
        data[key] = text
        if key not in ("name", "version", "tiledversion") and not (key == "value" and is_text):
            with contextlib.suppress(ValueError):
                data[key] = json.loads(text)
    kinds = {"map": "map", "layer": "tilelayer", "objectgroup": "objectgroup"}
    if element.tag in kinds:
        data["type"] = kinds[element.tag]
    if element.tag in ("layer", "objectgroup", "object"):
        data = {"x": 0, "y": 0, "visible": True, "opacity": 1} | data
    for flag in data.keys() & {"infinite", "visible", "locked", "wrap", "bold"}:
        data[flag] = bool(data[flag])
    lists = {"tileset": "tilesets", "layer": "layers", "objectgroup": "layers", "object": "objects"}
    for child in element:
        if child.tag in lists:
            data.setdefault(lists[child.tag], []).append(_as_json(child))
        elif child.tag == "properties":
            data["properties"] = [{"type": "string"} | _as_json(each) for each in child]
        elif child.tag == "data":
            data["data"] = [int(gid) for gid in (child.text or "").split(",")]
        elif child.tag == "text":
            data["text"] = _as_json(child) | {"text": child.text}
        else:
            data[child.tag] = True  # an ellipse or a point
    return data
