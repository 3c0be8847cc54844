"""Files as people save, move and rename them; Tiled's projects; the oldest formats."""

import base64
import json
import unicodedata

import pytest

from chase.tiled.errors import MapError
from chase.tiled.read import read_map
from chase.tiled.values import ClassValue, Color
from tests.tiled.maps import CASES, copy_case, objects, things, tiles, write_map
from tests.tiled.test_cases import plain

SAVES = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-32 with no mark": lambda text: text.encode("utf-32-le"),
    "blank lines": lambda text: f"\n\n{text}\n\n".encode(),
    "false declaration": lambda text: text.replace("UTF-8", "UTF-16").encode(),
}
BALL = objects('<object id="1" type="ball"/>')


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("name", ["map.tmx", "map.tmj"])
def test_a_resaved_file_reads_the_same(name, save, tmp_path):
    clean = plain(read_map(copy_case("utf8", tmp_path) / name))
    for path in tmp_path / name, tmp_path / "t.tsx":
        path.write_bytes(SAVES[save](path.read_text(encoding="utf-8")))
    assert plain(read_map(tmp_path / name)) == clean


def test_a_declared_encoding_is_believed_and_an_unknown_one_is_not_guessed(tmp_path):
    path = write_map(tmp_path, objects('<object id="1" name="café"/>'))
    latin = path.read_text(encoding="utf-8").encode("latin-1")
    path.write_bytes(b'<?xml version="1.0" encoding="ISO-8859-1"?>' + latin)
    assert things(read_map(path))[0].name == "café"
    path.write_bytes(latin)
    with pytest.raises(MapError, match="Save it as UTF-8"):
        read_map(path)


@pytest.mark.parametrize(("page", "name"), [("Windows-1251", "стена"), ("Shift_JIS", "壁")])
def test_a_declared_code_page_is_read(page, name, tmp_path):
    path = write_map(tmp_path, objects(f'<object id="1" name="{name}"/>'))
    text = f"\n<?xml version='1.0' encoding='{page}'?>{path.read_text(encoding='utf-8')}"
    path.write_bytes(text.encode(page))
    assert things(read_map(path))[0].name == name


def test_content_decides_the_format_not_the_name(tmp_path):
    renamed = (copy_case("enc-csv", tmp_path) / "map.tmj").rename(tmp_path / "地図 1.TMX")
    assert read_map(renamed).layers[0].gids[0, 3] == 4


def test_a_map_lists_every_file_that_it_needs():
    names = {path.name for path in read_map(CASES / "tpl-tj-tsx" / "map.tmx").files}
    assert names == {"map.tmx", "a.tj", "t.tsx", "t.png", "u.tsx", "u.png"}


def test_a_path_in_the_wrong_case_loads_and_is_reported(tmp_path):
    write_map(tmp_path / "Art")
    tileset = '<tileset firstgid="1" source="art\\T.tsx"/>'
    tiled = read_map(write_map(tmp_path, tiles("1,0,0,0"), tileset))
    [wrong] = [each for each in tiled.references if each.fault]
    assert "letter case" in wrong.fault
    assert "Art/t.tsx" in wrong.fault
    assert wrong.found in tiled.files
    assert not tiled.tile(1).picture.missing


def test_an_accent_matches_however_it_is_composed(tmp_path):
    write_map(tmp_path / unicodedata.normalize("NFD", "été"))
    tiled = read_map(write_map(tmp_path, "", '<tileset firstgid="1" source="été/t.tsx"/>'))
    assert [each.fault for each in tiled.references] == ["", ""]


@pytest.mark.parametrize(("content", "fault"), [(None, "does not exist"), (b"?", "not an image")])
def test_a_map_loads_without_its_image(content, fault, tmp_path):
    image = copy_case("enc-csv", tmp_path) / "t.png"
    image.write_bytes(content) if content else image.unlink()
    tiled = read_map(tmp_path / "map.tmx")
    assert tiled.tile(4).picture.missing
    assert fault in tiled.references[-1].fault


@pytest.mark.parametrize("name", ["t.tsx", "a.tx"])
def test_a_missing_tileset_or_template_is_refused_unless_allowed(name, tmp_path):
    path = copy_case("tpl-tile", tmp_path) / "map.tmx"
    (tmp_path / name).unlink()
    with pytest.raises(MapError, match=f"'{name}' does not exist") as refusal:
        read_map(path)
    assert tmp_path / name in refusal.value.files
    references = read_map(path, allow_missing=True).references
    assert [each.written for each in references if not each.found] == [name]


def test_an_image_may_be_embedded(tmp_path):
    data = base64.b64encode((CASES / "enc-csv" / "t.png").read_bytes()).decode()
    tileset = (
        '<tileset firstgid="1" name="e" tilewidth="32" tileheight="32">'
        f'<image format="png"><data encoding="base64">{data}</data></image></tileset>'
    )
    assert read_map(write_map(tmp_path, tiles("4,0,0,0"), tileset)).tile(4).rect == (96, 0, 32, 32)


def write_project(folder, *types, **more):
    (folder / "a.tiled-project").write_text(json.dumps({"propertyTypes": types, **more}))


def declared(name, *members, uses=("object",)):
    return {"type": "class", "name": name, "members": members, "useAs": uses, "color": "#ff102030"}


def test_a_project_above_the_map_gives_classes_their_defaults(tmp_path):
    mass, drag = ({"name": name, "type": "float", "value": 3} for name in ("mass", "drag"))
    write_project(tmp_path, declared("ball", mass, drag), declared("level", mass, uses=["map"]))
    own = '<properties><property name="drag" type="float" value="9"/></properties>'
    body = objects(f'<object id="1" type="ball">{own}</object>', '<object id="2" type="level"/>')
    tiled = read_map(write_map(tmp_path / "world" / "one", body, **{"class": "level"}))
    assert [each.shown for each in things(tiled)] == [{"mass": 3.0, "drag": 9.0}, {}]
    assert tiled.shown == {"mass": 3.0}
    assert tiled.class_colors["ball"] == Color(16, 32, 48)
    assert tmp_path / "a.tiled-project" in tiled.files


def write_defaults(path, mass):
    """A project, or else an object types file. That of chase names the one beside it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".xml":
        member = f'<property name="mass" type="int" default="{mass}"/>'
        path.write_text(f'<objecttypes><objecttype name="ball">{member}</objecttype></objecttypes>')
    else:
        ball = declared("ball", {"name": "mass", "type": "int", "value": mass})
        named = "objecttypes.xml" if path.stem == "chase" else ""
        path.write_text(json.dumps({"propertyTypes": [ball], "objectTypesFile": named}))


@pytest.mark.parametrize("version", ["1.8.2", "1.11.2"])
@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ("a/b/objecttypes.xml", "a/b/chase.tiled-project"),
        ("a/objecttypes.xml", "a/chase.tiled-project"),
        ("a/b/other.tiled-project", "a/b/objecttypes.xml"),
        ("a/chase.tiled-project", "a/b/objecttypes.xml"),
        ("a/b/chase.tiled-project", "a/b/another.tiled-project"),
        ("a/b/other.tiled-project", "a/chase.tiled-project"),
        ("chase.tiled-project", "a/other.tiled-project"),
        ("a/chase.tiled-project", "chase.tiled-project"),
        ("a/other.tiled-project", "another.tiled-project"),
        ("a/b/objecttypes.xml", "a/objecttypes.xml"),
        (None, "a/objecttypes.xml"),
        (None, "a/b/._chase.tiled-project"),
    ],
)
def test_defaults_come_from_the_file_that_tiled_shows(winner, loser, version, tmp_path):
    write_defaults(tmp_path / loser, 3)
    if winner:
        write_defaults(tmp_path / winner, 7)
    path = write_map(tmp_path / "a" / "b", BALL, tiledversion=version)
    assert things(read_map(path))[0].shown == ({"mass": 7} if winner else {})


def test_the_project_fills_in_class_values_and_names_numbered_enums(tmp_path):
    kind = {"name": "kind", "type": "int", "propertyType": "Kind", "value": 5}
    speed = {"name": "speed", "type": "float", "value": 1}
    flags = {"type": "enum", "name": "Kind", "values": ["a", "b", "c"], "valuesAsFlags": True}
    write_project(copy_case("prop-class", tmp_path), declared("AI", speed, kind), flags)
    for name in "map.tmx", "map.tmj":
        assert things(read_map(tmp_path / name))[0].properties == {
            "ai": ClassValue("AI", {"speed": 5, "kind": "a,c"}),
            "dflt": ClassValue("AI", {"speed": 1, "kind": "a,c"}),
        }


def test_json_from_tiled_1_0_is_read(tmp_path):
    tileset = {
        "firstgid": 1, "name": "t", "image": "t.png", "tilewidth": 32, "tileheight": 32,
        "tiles": {"1": {"type": "wall"}},
        "tileproperties": {"2": {"glow": "#ff00ff00"}},
        "tilepropertytypes": {"2": {"glow": "color"}},
    }  # fmt: skip
    old = {
        "version": 1, "orientation": "orthogonal", "width": 2, "height": 1,
        "tilewidth": 32, "tileheight": 32, "tilesets": [tileset],
        "properties": {"catches": 3}, "propertytypes": {"catches": "int"},
        "layers": [{"type": "tilelayer", "name": "L", "width": 2, "height": 1, "data": [2, 3]}],
    }  # fmt: skip
    (copy_case("enc-csv", tmp_path) / "old.json").write_text(json.dumps(old))
    tiled = read_map(tmp_path / "old.json")
    assert tiled.properties == {"catches": 3}
    assert tiled.tile(2).class_name == "wall"
    assert tiled.tile(3).properties == {"glow": Color(0, 255, 0)}


def test_the_doctype_of_early_versions_is_allowed(tmp_path):
    path = write_map(tmp_path, BALL)
    path.write_text('<!DOCTYPE map SYSTEM "map.dtd">' + path.read_text())
    assert len(things(read_map(path))) == 1


def test_an_infinite_map_covers_its_tiles_and_the_objects_that_play(tmp_path):
    chunk = '<chunk x="-2" y="4" width="2" height="2">0,1,0,1</chunk>'
    assert read_map(write_map(tmp_path, tiles(chunk), infinite=1)).bounds == (-32, 128, 0, 192)
    far = objects('<object id="1" type="ball" x="40" y="150"/>', '<object id="2" x="9000"/>')
    tiled = read_map(write_map(tmp_path, tiles(chunk) + far, infinite=1))
    assert tiled.bounds == (-32, 128, 512, 192)
