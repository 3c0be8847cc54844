"""The Tiled project, made from the vocabulary: classes, defaults, drop-downs, templates, F5."""

import json
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from chase.level.properties import Property, default_radius, map_properties, properties
from chase.level.vocabulary import CLASSES, Body, Fish, Logic, Thing
from chase.tiled.project import OBJECT_TYPES, PROJECT

MAP_CLASS = "level"


def project_files() -> dict[str, str]:
    """The text of each file, by its path from the project's folder."""
    templates = {f"templates/{name}.tx": _template(cls) for name, cls in CLASSES.items()}
    templates["templates/shoal.tx"] = _shoal()
    return {PROJECT: _project(), OBJECT_TYPES: _object_types(), **templates}


def member(declared: Property) -> dict[str, Any]:
    """A property at its default, as Tiled's JSON files spell it."""
    name, value = declared.name, declared.default
    if not declared.options:
        return {"name": name, "type": declared.kind, "value": value}
    text = ",".join(value) if isinstance(value, tuple) else value
    return {"name": name, "propertyType": name, "type": "string", "value": text}


def xml_value(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)


def xml_text(root: Element) -> str:
    ElementTree.indent(root, " ")
    body = ElementTree.tostring(root, encoding="unicode").replace(" />", "/>")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'


def _project() -> str:
    owners = {name: properties(cls) for name, cls in CLASSES.items()}
    owners[MAP_CLASS] = map_properties()
    lists = {name: p for own in owners.values() for name, p in own.items() if p.options}
    types: list[dict[str, Any]] = [
        {
            "name": name,
            "storageType": "string",
            "type": "enum",
            "values": declared.options,
            "valuesAsFlags": declared.kind == "choices",
        }
        for name, declared in sorted(lists.items())
    ]
    types += [
        {
            "color": CLASSES.get(name, Thing).editor_color.replace("#", "#ff"),
            "drawFill": True,
            "members": [member(own[key]) for key in sorted(own)],
            "name": name,
            "type": "class",
            "useAs": ["map"] if name == MAP_CLASS else ["object", "tile"],
        }
        for name, own in owners.items()
    ]
    project = {
        "automappingRulesFile": "",
        "commands": [_command("Play", "play", "F5"), _command("Check", "check", "F6")],
        "extensionsPath": "extensions",
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES,
        "propertyTypes": [{"id": id, **entry} for id, entry in enumerate(types, 1)],
    }
    return json.dumps(project, indent=4) + "\n"


def _command(name: str, subcommand: str, key: str) -> dict[str, Any]:
    # No absolute path, so that the folder works on a friend's computer.
    return {
        "arguments": f"{subcommand} %mapfile",
        "command": "chase",
        "enabled": True,
        "name": name,
        "saveBeforeExecute": True,
        "shortcut": key,
        "showOutput": True,
        "workingDirectory": "%mappath",
    }


def _object_types() -> str:
    """The classes again, for Tiled 1.8, which does not apply the project's to objects."""
    root = Element("objecttypes")
    for name, cls in CLASSES.items():
        parent = SubElement(root, "objecttype", name=name, color=cls.editor_color)
        for _, declared in sorted(properties(cls).items()):
            entry = {key.lower(): xml_value(value) for key, value in member(declared).items()}
            entry["default"] = entry.pop("value")
            SubElement(parent, "property", entry)
    return xml_text(root)


def _template(cls: type[Thing]) -> str:
    across = (
        round(2 * default_radius(cls)) if issubclass(cls, Body) else getattr(cls, "diameter", 0)
    )
    width, height = (across, across) if across else getattr(cls, "size", (80, 80))
    root = Element("template")
    drawn = SubElement(
        root, "object", name=cls.kind(), type=cls.kind(), width=str(width), height=str(height)
    )
    if issubclass(cls, Logic):
        drawn.attrib |= {"width": "0", "height": "0"}
        SubElement(drawn, "point")
    elif across:
        SubElement(drawn, "ellipse")
    return xml_text(root)


def _shoal() -> str:
    root = Element("template")
    drawn = SubElement(root, "object", name="shoal", type=Fish.kind(), width="200", height="160")
    SubElement(SubElement(drawn, "properties"), "property", name="count", type="int", value="60")
    return xml_text(root)
