import json
import os
import shutil
import subprocess
import time

import pytest

from chase.cli.maps import edit
from chase.errors import ChaseError
from chase.level import vocabulary as v
from chase.level.checks import check_map
from chase.level.editor.__main__ import REFERENCE, generated
from chase.level.editor.launch import find_tiled
from chase.level.editor.starter import copy_shipped, create
from chase.level.load import load_level
from chase.level.properties import map_properties, properties
from chase.level.themes import THEME_NAMES
from chase.packs.catalogue import find_level, known_levels
from chase.resources import LEVELS
from chase.sim.world import World
from tests.arena import place, run
from tests.level.maps import listed, write_map


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_shipped_project_and_reference_have_not_drifted_from_the_vocabulary():
    files = generated()
    stale = [str(path) for path, text in files.items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run: python -m chase.level.editor"
    assert set((LEVELS / "templates").iterdir()) <= set(files)
    page = REFERENCE.read_text(encoding="utf-8")
    for name, cls in v.CLASSES.items():
        assert f"### `{name}`" in page
        assert all(f"| `{each}` |" in page for each in properties(cls) | map_properties())


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_the_starter_is_clean_in_every_theme(tmp_path, theme):
    made = create(tmp_path / "first", theme)
    assert check_map(made.map) == []
    assert load_level(made.map).look.info.theme == theme


def test_the_starter_can_be_won(tmp_path):
    world = World(load_level(create(tmp_path / "first.tmx").map).rules)
    (way_out,) = world.rules.all(v.Exit)
    while world.outcome == "open" and world.tick < 7200:
        quarry = world.bodies.id[world.bodies.kind == "quarry"].tolist()
        run(
            world,
            ticks=6,
            pointer=tuple(place(world, quarry[0])) if quarry else way_out.shape.centre,
        )
    assert (world.outcome, world.reason) == ("won", "exit")


def test_the_starter_is_the_same_in_either_format_and_as_tiled_saves_it(tmp_path):
    paths = [create(tmp_path / name).map for name in ("a.tmx", "b.tmj")]
    for source, name in zip(paths[:2], ("c.tmj", "d.tmx"), strict=True):
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path)}
        command = ["tiled", "--export-map", "json" if name == "c.tmj" else "tmx", source, name]
        subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
        paths.append(tmp_path / name)
    assert len({load_level(path).rules for path in paths}) == 1


def test_the_folder_works_when_zipped_and_sent(chase, tmp_path):
    assert chase("new", "mine/мой уровень").returncode == 0
    shutil.unpack_archive(
        shutil.make_archive(tmp_path / "sent", "zip", tmp_path / "mine"), tmp_path / "theirs"
    )
    shutil.rmtree(tmp_path / "mine")
    level = load_level(tmp_path / "theirs/мой уровень.tmx")
    assert level.look.info.title == "мой уровень" and not level.look.warnings
    assert all(path.is_relative_to(tmp_path / "theirs") for path in level.look.files)
    for data in contents(tmp_path / "theirs").values():
        assert str(tmp_path).encode() not in data and str(LEVELS.parent).encode() not in data


def test_nothing_is_overwritten(tmp_path):
    create(tmp_path / "first.tmx")
    (template := tmp_path / "templates/ball.tx").write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(ChaseError, match="exists already"):
        create(tmp_path / "first.tmx", "deep")
    assert contents(tmp_path) == before
    assert create(tmp_path / "second.tmx").differing == [template]
    assert contents(tmp_path).items() > before.items()


@pytest.mark.parametrize("name", ["here", "new/", "."])
def test_a_folder_is_not_taken_for_a_maps_name(chase, tmp_path, name):
    (tmp_path / "here").mkdir()
    done = chase("new", name)
    assert (done.returncode, contents(tmp_path)) == (2, {})
    assert "Name the map too" in done.stderr


def test_a_failure_leaves_no_files(tmp_path):
    (blocker := tmp_path / "templates").write_text("not a folder")
    with pytest.raises(ChaseError, match="cannot be written"):
        create(tmp_path / "first.tmx")
    assert list(contents(tmp_path)) == [blocker]


@pytest.mark.parametrize("version", ["1.8", "1.10"])
def test_each_template_plays_as_its_class_and_the_project_changes_no_default(tmp_path, version):
    create(tmp_path / "first.tmx")
    # These act only once they are connected.
    wired = {
        "portal": {"to": ("object", len(v.CLASSES) + 1)},
        "timer": {"sends": "a"},
        "counter": {"counts": "a", "sends": "b"},
        "door": {"when": "b"},
    }
    objects = [
        {"type": "", "template": f"templates/{name}.tx", "x": 40 * n, "y": 50}
        | {"properties": listed(wired.pop(name, {}))}
        for n, name in enumerate([*v.CLASSES, "portal"], 1)
    ]
    path = write_map(tmp_path, *objects)
    document = json.loads(path.read_text()) | {"version": version, "class": "level"}
    for each in document["layers"][0]["objects"]:
        del each["type"]
    path.write_text(json.dumps(document))
    level = load_level(path)
    assert {thing.kind() for thing in level.rules.things} == set(v.CLASSES)
    assert (level.rules.terms, level.look.warnings) == (v.MapRules(), ())
    for thing in level.rules.things:
        for name, declared in properties(type(thing)).items():
            assert getattr(thing, name) == declared.default or declared.wire or name == "to"


def program(path, script=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


@pytest.mark.parametrize(
    ("platform", "place"),
    [
        ("linux", "Applications/Tiled-1.11.AppImage"),
        ("darwin", "Applications/Tiled.app/Contents/MacOS/Tiled"),
        ("win32", "Tiled/tiled.exe"),
    ],
)
def test_tiled_is_found_where_each_system_keeps_it(tmp_path, platform, place):
    environ = {"HOME": str(tmp_path), "PROGRAMFILES": str(tmp_path), "PATH": ""}
    expected = program(tmp_path / place)
    assert find_tiled(platform, environ) == expected


def test_without_tiled_the_message_says_how_to_get_it(tmp_path):
    with pytest.raises(ChaseError, match=r"mapeditor\.org.*winget"):
        find_tiled("win32", {"HOME": str(tmp_path), "PATH": ""})


def test_edit_opens_the_project_and_the_map_and_reports_a_failure(chase, tmp_path):
    path, heard = create(tmp_path / "a b.tmx").map, tmp_path / "heard"
    editor = program(tmp_path / "editor", f'printf "%s\\n" "$@" > {heard}~; mv {heard}~ {heard}')
    assert chase("edit", path.name, env=os.environ | {"CHASE_TILED": editor}).returncode == 0
    deadline = time.monotonic() + 60
    while not heard.exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    assert heard.read_text().splitlines() == [
        "--new-instance",
        str(tmp_path / "chase.tiled-project"),
        str(path),
    ]
    failed = chase("edit", path.name, env=os.environ | {"CHASE_TILED": str(tmp_path / "gone")})
    assert failed.returncode == 2 and "CHASE_TILED" in failed.stderr


@pytest.fixture
def opened(monkeypatch):
    paths = []
    monkeypatch.setattr("chase.level.editor.launch.open_in_tiled", paths.append)
    return paths


def test_edit_opens_a_copy_of_a_shipped_level_and_keeps_its_changes(opened, home, tmp_path):
    shipped, before = find_level("homing-1"), contents(LEVELS)
    (link := tmp_path / "link.tmx").symlink_to(shipped)
    edit("homing-1")
    (copy,) = opened
    assert copy.is_relative_to(home / "levels")
    fresh = copy.read_text()
    copy.write_text(changed := fresh.replace('value="12"', 'value="1"'))
    for name in ("homing-1", shipped, link, copy):
        edit(str(name))
    assert (set(opened), copy.read_text()) == ({copy}, changed)
    edit("homing-1", force=True)
    assert (copy.read_text(), contents(LEVELS)) == (fresh, before)


@pytest.mark.parametrize(
    "entry",
    [
        pytest.param(entry, id=entry.id, marks=[] if n % 9 == 0 else pytest.mark.full)
        for n, entry in enumerate(known_levels())
    ],
)
def test_a_copy_plays_as_its_level_does_and_needs_nothing_outside_its_folder(entry, tmp_path):
    level = load_level(copy_shipped(entry.path, tmp_path / entry.path.name).map)
    assert (level.rules, level.look.warnings) == (load_level(entry.path).rules, ())
    assert all(path.is_relative_to(tmp_path) and path.exists() for path in level.look.files)


def test_force_replaces_the_map_and_nothing_beside_it(tmp_path):
    path = create(tmp_path / "first.tmx").map
    before = contents(tmp_path) | {(art := tmp_path / "tilesets/homing.png"): b"mine"}
    path.write_text("spoilt")
    art.write_bytes(b"mine")
    assert create(path, force=True).differing == [art]
    assert contents(tmp_path) == before


def test_the_session_is_cleared_of_paths_and_closed_to_tiled(tmp_path, monkeypatch):
    path, session = create(tmp_path / "first.tmx").map, tmp_path / "chase.tiled-session"
    clean = session.read_text()
    session.unlink()
    session.write_text(json.dumps(json.loads(clean) | {"last.imagePath": "/home/me/art"}))
    monkeypatch.setenv("CHASE_TILED", program(tmp_path / "editor"))
    edit(str(path))
    assert (session.read_text(), session.stat().st_mode & 0o222) == (clean, 0)
    assert json.loads(clean)["fileStates"]["first.tmx"]["selectedLayer"] == 2
