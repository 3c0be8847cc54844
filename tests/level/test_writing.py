"""Setting numbers in a map, however it was saved, and changing nothing else."""

import difflib
import json
import shutil
import subprocess

import pytest

from chase.level.load import load_level
from chase.level.writing import write_map_numbers

TIMES = {"ace": 4.25, "gold": 5.0, "silver": 7.5}
OBJECTS = """ <objectgroup id="1" name="things">
  <object id="1" name="café" type="player" x="60" y="160">
   <properties>
    <property name="gold" type="float" value="99"/>
   </properties>
   <point/>
  </object>
 </objectgroup>
"""


def tmx(properties, encoding="UTF-8"):
    return (
        f'<?xml version="1.0" encoding="{encoding}"?>\n<!-- <properties> are below -->\n'
        '<map orientation="orthogonal" width="12" height="8" tilewidth="40" tileheight="40">\n'
        f"{properties}{OBJECTS}</map>\n"
    )


def tmj(**members):
    player = {"id": 1, "type": "player", "x": 60, "y": 160, "point": True, "name": "café"}
    player["properties"] = [{"name": "gold", "type": "float", "value": 99}]
    layers = [{"type": "objectgroup", "name": "things", "objects": [player]}]
    size = {"width": 12, "height": 8, "tilewidth": 40, "tileheight": 40}
    return {"layers": layers, "orientation": "orthogonal", **members, **size, "type": "map"}


SOME = """ <properties>
  <property name="catches" type="int" value="1"/>
  <property name="gold" type="int" value="9"/>
  <property name="hint" value="a > b, café"/>
 </properties>
"""
LISTED = [
    {"name": "Gold ", "type": "string", "value": "9"},
    {"name": "hint", "type": "string", "value": 'say "properties": [café]'},
]
FILES = {
    "tiled": tmx(SOME).encode(),
    "windows": b"\xef\xbb\xbf" + tmx(SOME).replace("\n", "\r\n").encode(),
    "utf-16": tmx(SOME, "UTF-16").encode("utf-16"),
    "utf-16, big end first": ("\ufeff" + tmx(SOME, "UTF-16")).encode("utf-16-be"),
    "code page": tmx(SOME, "windows-1252").encode("cp1252"),
    "one line": tmx(SOME).replace("\n", "").encode(),
    "no properties": tmx("").encode(),
    "empty element": tmx(" <properties/>\n").encode(),
    "empty pair": tmx(" <properties></properties>\n").encode(),
    "typed by hand": tmx("<properties><property name = ' GOLD'>9</property></properties>").encode(),
    "json": json.dumps(tmj(properties=LISTED), indent=4, ensure_ascii=False).encode(),
    "json, minified": json.dumps(tmj(properties=LISTED), separators=(",", ":")).encode(),
    "json, utf-16": json.dumps(tmj(properties=LISTED), indent=1).encode("utf-16"),
    "json, no properties": json.dumps(tmj(), indent=1).encode(),
    "json, empty list": json.dumps(tmj(properties=[]), indent=1).encode(),
    "json, Tiled 1.1": json.dumps(tmj(properties={"gold": 9, "hint": "café"})).encode(),
}


def written(folder, name):
    path = folder / ("map.tmj" if "json" in name else "map.tmx")
    path.write_bytes(FILES[name])
    write_map_numbers(path, TIMES)
    return path


@pytest.mark.parametrize("name", FILES)
def test_the_numbers_are_set_and_the_level_is_otherwise_the_same(tmp_path, name):
    (path := tmp_path / "before.tmx").write_bytes(FILES[name])
    before, after = load_level(path), load_level(path := written(tmp_path, name))
    assert {key: getattr(after.look.info, key) for key in TIMES} == TIMES
    assert (after.rules, after.look.info.hint) == (before.rules, before.look.info.hint)
    assert len(after.look.warnings) == len(before.look.warnings)
    once = path.read_bytes()
    assert (once[:4], once[-40:]) == (FILES[name][:4], FILES[name][-40:])
    write_map_numbers(path, TIMES)
    assert path.read_bytes() == once


@pytest.mark.parametrize(("name", "ending"), [("tiled", "\n"), ("windows", "\r\n")])
def test_only_their_own_lines_change(tmp_path, name, ending):
    lines = (
        data.decode().splitlines(True)
        for data in (FILES[name], written(tmp_path, name).read_bytes())
    )
    assert [line for line in difflib.ndiff(*lines) if line[0] in "+-"] == [
        f'+   <property name="ace" type="float" value="4.25"/>{ending}',
        f'-   <property name="gold" type="int" value="9"/>{ending}',
        f'+   <property name="gold" type="float" value="5"/>{ending}',
        f'+   <property name="silver" type="float" value="7.5"/>{ending}',
    ]


@pytest.mark.full
@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_tiled_would_save_it_the_same_way(tmp_path, monkeypatch, suffix):
    def saved_by_tiled(path, name):
        subprocess.run(
            ["tiled", "--export-map", "json" if suffix == ".tmj" else "tmx", path, tmp_path / name],
            check=True,
        )
        return tmp_path / name

    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    (source := tmp_path / "source.tmx").write_bytes(FILES["tiled"])
    write_map_numbers(path := saved_by_tiled(source, f"map{suffix}"), TIMES)
    assert path.read_bytes() == saved_by_tiled(path, f"again{suffix}").read_bytes()
