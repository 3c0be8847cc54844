"""Bad maps are refused with the file, the place, the cause and the fix."""

import gzip
import json
import os
import re
import shutil
import struct
import subprocess
import sys
import zlib

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from chase.errors import ChaseError
from chase.render.plain.picture import draw_map
from chase.tiled.errors import MapError
from chase.tiled.read import read_map
from tests.tiled.maps import NAMES, copy_case, objects, packed, tiles, write_map

FOUR = struct.pack("<4I", 1, 2, 3, 4)
FAR_APART = "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in (0, 10**6))


def nested(depth):
    return '<group name="g">' * depth + "</group>" * depth


BAD = {
    "few cells": (tiles("1,2,3"), {}, "layer 'L': the data holds 3 tiles, but 2 × 2 needs 4"),
    "many cells": (packed(zlib.compress(FOUR * 2), "zlib"), {}, "holds 8 tiles"),
    "few elements": (tiles('<tile gid="1"/>', encoding=""), {}, "holds 1 tiles"),
    "word for a cell": (tiles("1,x,3,4"), {}, "cell 2 is 'x'"),
    "half a cell": (tiles("1,2.5,3,4"), {}, "cell 2 is '2.5'"),
    "negative cell": (tiles("1,2,-3,4"), {}, "cell 3 is '-3'"),
    "unknown tile": (tiles("1,2,99,4"), {}, "cell (0, 1): tileset 't' has no tile 98"),
    "cut zlib": (packed(zlib.compress(FOUR)[:-2], "zlib"), {}, "damaged or cut off"),
    "cut gzip": (packed(gzip.compress(FOUR)[:-2], "gzip"), {}, "damaged or cut off"),
    "false zstd": (packed(FOUR, "zstd"), {}, "damaged or cut off"),
    "other packing": (packed(FOUR, "lzma"), {}, "compression is 'lzma'"),
    "NaN": (objects('<object id="7" x="nan"/>'), {}, "layer 'O', object 7: x is 'nan'"),
    "infinity": (objects('<object id="7"><polygon points="0,0 inf,1"/></object>'), {}, "'inf'"),
    "half a point": (objects('<object id="7"><polygon points="0,0 1"/></object>'), {}, "a point"),
    "isometric": ("", {"orientation": "isometric"}, "only orthogonal maps play"),
    "no tile size": ("", {"tilewidth": 0}, "tilewidth is '0'"),
    "many tiles": ("", {"width": 1025, "tilewidth": 1}, "limit of 1,024 × 1,024"),
    "many pixels": ("", {"width": 1024, "tilewidth": 33}, "limit of 32,768 px"),
    "far chunks": (tiles(FAR_APART), {"infinite": 1}, "limit of 1,024 × 1,024"),
    "deep groups": (nested(33), {}, "limit of 32 deep"),
    "deeper groups": (nested(100_000), {}, "limit of 32 deep"),
    "many layers": (objects() * 1025, {}, "limit of 1,024 layers"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_map_is_refused(name, tmp_path):
    body, attributes, cause = BAD[name]
    with pytest.raises(MapError, match=re.escape(cause)) as refusal:
        read_map(write_map(tmp_path, body, **attributes))
    first, fix = str(refusal.value).splitlines()
    assert first.startswith(str(tmp_path / "map.tmx"))
    assert fix


def test_cells_as_elements_may_be_spelt_in_any_way(tmp_path):
    cells = """<tile gid="1"/> <tile/> <tile gid='3' /><tile gid="4"></tile>"""
    tiled = read_map(write_map(tmp_path, tiles(cells, encoding="")))
    assert tiled.layers[0].gids.tolist() == [[1, 0], [3, 4]]


def json_map(folder, layer):
    path = folder / "map.tmj"
    size = {"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8}
    tileset = {"firstgid": 1, "tilewidth": 8, "tileheight": 8, "tiles": [{"id": 0}, {"id": 9}]}
    path.write_text(json.dumps(size | {"tilesets": [tileset], "layers": [layer]}))
    return path


def test_cells_may_be_whole_numbers_with_a_point(tmp_path):
    layer = {"type": "tilelayer", "width": 2.0, "height": 2.0, "data": [1.0, 0.0, 10.0, 10]}
    assert read_map(json_map(tmp_path, layer)).layers[0].gids.tolist() == [[1, 0], [10, 10]]


def test_half_a_surrogate_pair_is_no_cell(tmp_path):
    layer = {"type": "tilelayer", "width": 1, "height": 1, "data": ["\ud800"]}
    with pytest.raises(MapError, match="not a tile's number"):
        read_map(json_map(tmp_path, layer))


@pytest.mark.parametrize("key", ["x", "y"])
def test_a_null_position_is_not_taken_for_zero(tmp_path, key):
    layer = {"type": "objectgroup", "objects": [{"id": 7, key: None}]}
    with pytest.raises(MapError, match=f"object 7: {key} is missing"):
        read_map(json_map(tmp_path, layer))


def test_a_map_at_the_limits_loads(tmp_path):
    body = nested(32) + packed(zlib.compress(FOUR * 512**2), "zlib", (1024, 1024))
    tiled = read_map(write_map(tmp_path, body, width=1024, height=1024))
    assert tiled.bounds == (0, 0, 32_768, 32_768)
    assert tiled.layers[0].gids[-1, -1] == 4


@pytest.mark.parametrize("name", ["map.tmx", "map.tmj", "t.tsx"])
def test_a_file_cut_off_anywhere_is_refused(name, tmp_path):
    path = copy_case("utf8", tmp_path) / name
    whole = path.read_bytes().rstrip()
    for length in range(0, len(whole), 3):
        path.write_bytes(whole[:length])
        with pytest.raises(MapError, match=r"cut off|empty") as refusal:
            read_map(tmp_path / name.replace("t.tsx", "map.tmx"))
        assert refusal.value.place.file == path


def test_templates_in_a_cycle_are_refused(tmp_path):
    for name, other in "ab", "ba":
        (tmp_path / f"{name}.tx").write_text(
            f'<template><object template="{other}.tx"/></template>'
        )
    with pytest.raises(MapError, match=r"cycle.*a\.tx -> b\.tx -> a\.tx"):
        read_map(write_map(tmp_path, objects('<object id="1" template="a.tx"/>')))


def test_only_a_map_in_an_ordinary_file_is_read(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    write_map(tmp_path, tileset='<tileset firstgid="1" source="pipe"/>')
    causes = {
        "pipe": "a pipe",
        ".": "a folder",
        "none.tmx": "no such file",
        "t.png": "neither XML nor JSON",
        "t.tsx": "a Tiled tileset, not a Tiled map",
        "map.tmx": "'pipe' is not an ordinary file",
    }
    for name, cause in causes.items():
        with pytest.raises(MapError, match=cause):
            read_map(tmp_path / name)


def test_a_message_cannot_drive_the_terminal(tmp_path):
    path = copy_case("enc-csv", tmp_path) / "map.tmj"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"orientation": "\x1b[2J\ud800"}))
    with pytest.raises(MapError) as refusal:
        read_map(path)
    assert str(refusal.value).replace("\n", "").isprintable()


def entities(path):
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    path.write_text(f'<!DOCTYPE map [<!ENTITY e0 "ha">{levels}]><map name="&e10;"/>')


def bomb(method):
    def write(path):
        packer = (
            zstandard.ZstdCompressor().compressobj() if method == "zstd" else zlib.compressobj(1)
        )
        data = b"".join(packer.compress(bytes(2**20)) for _ in range(80)) + packer.flush()
        write_map(path.parent, packed(data, method))

    return write


def image_of(width, height):
    def write(path):
        write_map(path.parent)
        png = bytearray((path.parent / "t.png").read_bytes())
        png[16:24] = struct.pack(">2I", width, height)
        png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
        (path.parent / "t.png").write_bytes(png)

    return write


def icon(path):
    image_of(12_000, 12_000)(path)
    png = (path.parent / "t.png").read_bytes()
    directory = struct.pack("<3H4B2H2I", 0, 1, 1, 16, 16, 0, 0, 1, 32, len(png), 22)
    (path.parent / "t.png").write_bytes(directory + png)


def sparse(path):
    with path.open("wb") as file:
        file.truncate(2**32)


def class_bomb(path):
    def holder(n):
        inner = {"type": "class", "propertyType": f"c{n + 1}"}
        members = [{"name": str(each), **inner} for each in range(10)]
        return {"type": "class", "name": f"c{n}", "members": members, "useAs": ["map"]}

    project = {"propertyTypes": [holder(n) for n in range(20)]}
    (path.parent / "a.tiled-project").write_text(json.dumps(project))
    write_map(path.parent, **{"class": "c0"})


def heirs(path):
    points = " ".join(f"{n},0" for n in range(10_000))
    template = f'<template><object><polygon points="{points}"/></object></template>'
    (path.parent / "a.tx").write_text(template)
    write_map(path.parent, objects('<object template="a.tx"/>' * 10_000))


def full_layers(path):
    layer = packed(zlib.compress(bytes(2**22)), "zlib", (1024, 1024))
    write_map(path.parent, layer * 300, width=1024, height=1024)


def one_tag(path):
    path.write_text("<map " + "".join(f'a{n:x}="" ' for n in range(4_000_000)) + "/>")


COSTLY = {
    "entities": (entities, "entities"),
    "zlib": (bomb("zlib"), "64 MiB"),
    "zstd": (bomb("zstd"), "64 MiB"),
    "large image": (image_of(10_000, 10_000), "16,384 px a side"),
    "vast image": (image_of(10**6, 10**6), "16,384 px a side"),
    "large icon": (icon, "limit of 512 px"),
    "vast file": (sparse, "limit of 64 MiB"),
    "full layers": (full_layers, "64 MiB unpacked"),
    "inherited points": (heirs, "500,000 points"),
    "JSON lists": (lambda path: path.write_text("[" + "[]," * 20_000_000 + "0]"), "entries"),
    "JSON layers": (lambda path: path.write_text("{" + '"data":[1],' * 5_000_000), "entries"),
    "JSON depth": (lambda path: path.write_text('{"a":' * 100_000), "32 deep"),
    "XML elements": (lambda path: write_map(path.parent, "<a/>" * 16_000_000), "entries"),
    "XML attributes": (one_tag, "attributes"),
    "classes in classes": (class_bomb, "properties"),
}
SLOW = "XML elements", "XML attributes", "classes in classes"
# CPU time is capped too, only so that a runaway ends.
CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
import sys
from chase.tiled.errors import MapError
from chase.tiled.read import read_map
try:
    read_map(sys.argv[1])
except MapError as error:
    print(error)
"""


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.full] * (n in SLOW)) for n in COSTLY]
)
def test_a_costly_file_is_refused_within_a_gibibyte(name, tmp_path):
    write, cause = COSTLY[name]
    write(tmp_path / "map.tmx")
    command = sys.executable, "-c", CAPPED, tmp_path / "map.tmx"
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    shutil.rmtree(tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert cause in done.stdout


ODD = [
    "nan", "-1", "0", "1e999", "0.5", "1e-320", "4294967295", "9999999", "9" * 5000, "", "x", "..",
    "t.tsx", "map.tmx", "a.tx", "\0", None, True, [], [[]], [1, "a"], {}, {"a": {}}, -1, 0, 1e300,
    float("nan"), 10**400,
]  # fmt: skip


def damage(text, random):
    """One value replaced by an odd one, or some of the text dropped, doubled or changed."""
    values = list(re.finditer(r'(?<==)"[^"]*"|(?<=":)\s*(?:"[^"]*"|[\w.-]+|\[[^][{]*\])', text))
    if values and random.random() < 0.7:
        value, odd = random.choice(values), random.choice(ODD)
        new = f'"{odd}"' if text.lstrip("\ufeff").startswith("<") else json.dumps(odd)
        return text[: value.start()] + new + text[value.end() :]
    pieces = text.splitlines(keepends=True) if random.random() < 0.6 else list(text)
    at = random.randrange(len(pieces) + 1)
    pieces[at : at + 1] = random.choices(pieces or ["?"], k=random.randrange(3))
    return "".join(pieces)


def read_damaged(name, random, folder):
    """A damaged map is refused, or else it can be drawn."""
    copy_case(name, folder)
    path = random.choice(sorted(folder.glob("map.tm?")))
    victim = random.choice([path, path, *(f for f in read_map(path).files if f.suffix[:2] == ".t")])
    for _ in range(random.randint(1, 2)):
        victim.write_text(damage(victim.read_text(encoding="utf-8"), random), encoding="utf-8")
    try:
        tiled = read_map(path)
        side = max(tiled.bounds[2] - tiled.bounds[0], tiled.bounds[3] - tiled.bounds[1])
        offset = max((abs(part) for layer in tiled.layers for part in layer.offset), default=0)
        assert draw_map(tiled, min(1, 300 / (side + offset))).width
    except ChaseError as error:
        assert len(str(error).splitlines()) == 2
        assert len(str(error)) < 700
    finally:
        shutil.rmtree(folder)


@settings(max_examples=400)
@given(name=st.sampled_from(NAMES), random=st.randoms(use_true_random=True))
def test_a_damaged_map_is_read_or_refused_plainly(name, random, tmp_path):
    read_damaged(name, random, tmp_path / name)


@pytest.mark.full
@settings(max_examples=6000)
@given(name=st.sampled_from(NAMES), random=st.randoms(use_true_random=True))
def test_many_damaged_maps_are_read_or_refused_plainly(name, random, tmp_path):
    read_damaged(name, random, tmp_path / name)
