"""Tiled's XML in the shape of its JSON, so that one reader serves both. Values stay text."""

from xml.etree.ElementTree import Element

from chase.tiled.errors import Place
from chase.tiled.limits import Budget
from chase.tiled.record import Data

_LAYERS = {"layer": "tilelayer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}


def from_xml(root: Element, place: Place, budget: Budget) -> Data:
    for shape in (*root.iter("polygon"), *root.iter("polyline")):
        budget.spend(shape.get("points", "").count(","), "entries", place)
    data: Data = {}
    match root.tag:
        case "map":
            tilesets = [_tileset(each) for each in root.findall("tileset")]
            data = {**_common(root), "tilesets": tilesets, "layers": _layers(root)}
        case "tileset":
            data = _tileset(root)
        case "template":
            data = {each.tag: _object(each) for each in root.findall("object")}
            data |= {each.tag: _tileset(each) for each in root.findall("tileset")}
        case "objecttypes":
            data = {"types": [_object_type(each) for each in root.findall("objecttype")]}
    return {**data, "type": root.tag}


def _common(element: Element) -> Data:
    data: Data = dict(element.attrib)
    if groups := element.findall("properties"):
        data["properties"] = [_property(each) for group in groups for each in group]
    return data


def _property(element: Element) -> Data:
    data = _common(element)
    if data.get("type") == "list":
        data["value"] = [_property(item) for item in element.findall("item")]
    elif data.get("type") != "class" and not data.get("value"):
        data["value"] = element.text or ""  # text of several lines
    return data


def _object_type(element: Element) -> Data:
    members = [_property(each) for each in element.findall("property")]
    for member in members:
        member["value"] = member.get("default", member.get("value"))
    return {**element.attrib, "properties": members}


def _layers(parent: Element) -> list[Data]:
    return [_layer(each) for each in parent if each.tag in _LAYERS]


def _layer(element: Element) -> Data:
    data = {**_common(element), **_image(element), "type": _LAYERS[element.tag]}
    data["layers"] = _layers(element)
    data["objects"] = [_object(each) for each in element.findall("object")]
    if (cells := element.find("data")) is not None:
        data |= {"encoding": "csv", **cells.attrib, "data": cells.text or ""}
        if chunks := cells.findall("chunk"):
            data["chunks"] = [{**each.attrib, "data": each.text or ""} for each in chunks]
    return data


def _object(element: Element) -> Data:
    data = _common(element)
    for child in element:
        match child.tag:
            case "ellipse" | "capsule" | "point":
                data[child.tag] = True
            case "polygon" | "polyline":
                data[child.tag] = child.get("points", "")
            case "text":
                data["text"] = {**child.attrib, "text": child.text or ""}
    return data


def _tileset(element: Element) -> Data:
    data = {**_common(element), **_image(element)}
    data["tiles"] = [_tile(each) for each in element.findall("tile")]
    if (offset := element.find("tileoffset")) is not None:
        data["tileoffset"] = offset.attrib
    return data


def _tile(element: Element) -> Data:
    data = {**_common(element), **_image(element)}
    if (shapes := element.find("objectgroup")) is not None:
        data["objectgroup"] = _layer(shapes)
    if (frames := element.find("animation")) is not None:
        data["animation"] = [frame.attrib for frame in frames]
    return data


def _image(parent: Element) -> Data:
    if (image := parent.find("image")) is None:
        return {}
    return {
        "image": image.get("source"),
        "imagewidth": image.get("width"),
        "imageheight": image.get("height"),
        "transparentcolor": image.get("trans"),
        "imagedata": image.findtext("data"),
    }
