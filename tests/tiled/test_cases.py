"""Maps that Tiled saved, against what Tiled itself makes of them."""

import dataclasses
import json
from collections.abc import Mapping

import numpy as np
import pytest

from chase.tiled import geometry
from chase.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_MASK
from chase.tiled.read import read_map
from chase.tiled.values import ClassValue, ObjectRef
from tests.tiled.maps import (
    CASES,
    NAMES,
    copy_example,
    export,
    needs_examples,
    objects,
    things,
    write_map,
)

SHAPES = "polygon", "polyline", "ellipse", "point", "text"


def case(name, suffix="tmx"):
    return read_map(CASES / name / f"map.{suffix}")


def plain(value):
    """As lists and dicts, without what names the map's own file."""
    if dataclasses.is_dataclass(value):
        names = {field.name for field in dataclasses.fields(value)} - {"path", "references"}
        return {name: plain(getattr(value, name)) for name in names}
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, tuple | np.ndarray):
        return [plain(each) for each in value]
    return value


def exported_objects(layer):
    yield from layer.get("objects", ())
    for inner in layer.get("layers", ()):
        yield from exported_objects(inner)


def assert_as_exported(tiled, path):
    exported = json.loads(path.read_text(encoding="utf-8"))
    theirs = list(exported_objects(exported))
    assert len(theirs) == len(things(tiled)) > 0
    for ours, wanted in zip(things(tiled), theirs, strict=True):
        for key in "id", "name", "x", "y", "width", "height", "rotation", "visible":
            assert getattr(ours, key) == pytest.approx(wanted[key]), (ours.id, key)
        assert ours.class_name == wanted["type"]
        shape = next((key for key in SHAPES if key in wanted), "rectangle")
        assert ours.shape == ("tile" if "gid" in wanted else shape)
        if shape.startswith("poly"):
            assert ours.points == tuple((point["x"], point["y"]) for point in wanted[shape])
        if shape == "text":
            assert ours.text.text == wanted["text"]["text"]
        if gid := wanted.get("gid"):
            tileset = [each for each in exported["tilesets"] if each["firstgid"] <= gid & GID_MASK][
                -1
            ]
            assert ours.tileset.path == (path.parent / tileset["source"]).resolve()
            assert ours.flips + tileset["firstgid"] + ours.tile.id == gid
        assert ours.properties == {
            each["name"]: (path.parent / each["value"]).resolve()
            if each["type"] == "file"
            else each["value"]
            for each in wanted.get("properties", ())
        }


def test_every_case_is_here():
    assert len(NAMES) == 75


@pytest.mark.parametrize("name", [n for n in NAMES if (CASES / n / "map.tmj").exists()])
def test_xml_and_json_give_the_same_map(name):
    assert plain(case(name)) == plain(case(name, "tmj"))


@pytest.mark.parametrize("name", [n for n in NAMES if (CASES / n / "resolved.json").exists()])
def test_inheritance_agrees_with_tileds_export(name):
    assert_as_exported(case(name), CASES / name / "resolved.json")


@needs_examples
@pytest.mark.parametrize("name", ["sandbox", "sandbox2"])
def test_a_public_maps_objects_agree_with_tileds_export(name, tmp_path):
    path = copy_example("sticker-knight", tmp_path) / "map" / f"{name}.tmx"
    assert_as_exported(read_map(path), export(path, tmp_path / "resolved.json"))


def test_instances_override_templates_as_in_tiled(tmp_path):

    def properties(**values):
        listed = (f'<property name="{key}" value="{value}"/>' for key, value in values.items())
        return f"<properties>{''.join(listed)}</properties>"

    (tmp_path / "u.tsx").write_text(
        '<tileset name="u" tilewidth="32" tileheight="32"><image source="t.png"/>'
        f'<tile id="0" type="coin">{properties(a="tile", b="tile", c="tile", d="first")}</tile>'
        f'<tile id="1" type="gem">{properties(e="second")}</tile></tileset>'
    )
    tileset = '<tileset firstgid="1" source="u.tsx"/>'
    (tmp_path / "tile.tx").write_text(
        f'<template>{tileset}<object name="n" gid="1" width="20" height="30" rotation="10">'
        f"{properties(b='template', c='template')}</object></template>"
    )
    (tmp_path / "oval.tx").write_text(
        '<template><object type="b" width="8" height="9" visible="0"><ellipse/></object></template>'
    )
    instances = objects(
        f'<object id="1" template="tile.tx" x="1" y="2">{properties(c="instance")}</object>',
        '<object id="2" template="tile.tx" gid="2147483650" rotation="0" name="m"/>',
        '<object id="3" template="tile.tx" type="key" width="5" height="6"/>',
        '<object id="4" template="oval.tx" width="50" height="0" visible="1"/>',
        '<object id="5" template="oval.tx"><polygon points="0,0 5,5 0,9"/></object>',
        '<object id="6" gid="2"/>',
        '<object x="3" y="4"/>',
    )
    path = write_map(tmp_path, instances, tileset, nextobjectid=9)
    assert_as_exported(read_map(path), export(path, tmp_path / "resolved.json"))


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith("enc-")])
def test_every_encoding_gives_the_same_cells(name):
    assert case(name).layers[0].gids.tolist() == [[1, 2, 3, 4, 0, 0, 0, 0]] + [[0] * 8] * 3


def test_properties_have_their_types():
    assert things(case("prop-class"))[0].properties == {
        "ai": ClassValue("AI", {"speed": 5}),
        "dflt": ClassValue("AI", {}),
    }
    assert things(case("v112-list"))[0].properties == {"l": (10, "a")}
    assert set(things(case("prop-color-unset"))[0].properties.values()) == {None}
    assert set(things(case("prop-file-unset"))[0].properties.values()) == {None}
    assert {type(each) for each in things(case("prop-object"))[0].properties.values()} == {
        ObjectRef
    }


def test_what_later_versions_added_is_read():
    assert things(case("v19-class"))[0].class_name == "Enemy"
    assert case("v110-class").layers[0].class_name == "Ents"
    assert case("v19-subrect").tile(1).rect == (32, 0, 32, 32)
    assert things(case("v112-object-opacity"))[0].opacity == 0.5
    x, y = np.array(geometry.outline(things(case("v112-capsule"))[0])).T
    area = abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2
    assert area == pytest.approx(48 * 16 + np.pi * 8**2, rel=0.005)


@pytest.mark.parametrize(
    ("flips", "corner"),
    [
        (0, (4, 1)),
        (FLIP_X, (28, 1)),
        (FLIP_Y, (4, 31)),
        (FLIP_DIAGONAL, (1, 4)),
        (FLIP_DIAGONAL | FLIP_X, (31, 4)),  # a quarter turn clockwise
        (FLIP_DIAGONAL | FLIP_Y, (1, 28)),
        (FLIP_DIAGONAL | FLIP_X | FLIP_Y, (31, 28)),
    ],
)
def test_a_tiles_own_points_flip_with_it(flips, corner):
    tiled = case("flip-collision")
    assert geometry.tile_in_cell(tiled, tiled.layers[0], 1 | flips)(4, 1) == corner


def test_a_tile_keeps_all_its_collision_shapes_and_frames():
    written = (CASES / "collision-multi" / "t.tsx").read_text().count("<object ")
    assert len(case("collision-multi").tile(1).shapes) == written > 1
    animated = case("animation-collision").tile(1)
    assert len(animated.animation) > 1
    assert animated.shapes
