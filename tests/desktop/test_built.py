"""The folder that plays with no Python, on Linux and under Wine."""

import json
import os
import shutil
from pathlib import Path

import pytest
from PIL import ImageChops

from chase.packs.catalogue import installed_packs
from chase.replay.verify import verify_file
from chase.resources import LEVELS
from tests.ui import maps

pytestmark = pytest.mark.full
PACK = Path(__file__).parents[1] / "packs" / "samples" / "format-1.chasepack"


def test_it_verifies_and_playtests_on_two_processes(built, tmp_path):
    chase, file = built[0], tmp_path / "win.chase"
    options = "--jobs", 2, "--cpu", "--seconds", 6, "--tries", 1, "--aimless", 0
    chase("playtest", "homing-1", *options, "--record", file, "-o", tmp_path / "routes.png")
    told = json.loads(chase("verify", "--json", file, *LEVELS.glob("*/*/*-1.chase")))
    assert len(told) > 1
    assert all(one["official"] for one in told)
    assert verify_file(file).official


def test_it_names_its_version_and_carries_its_notices(built):
    assert built[0]("--version").startswith("chase 0.")
    notices = Path(built[0].command[-1]).with_name("NOTICES.txt").read_text("utf-8").lower()
    for words in ("\narcade ", "\npymunk ", "\nnumpy ", "open font license", "lesser general"):
        assert words in notices


def test_a_double_clicked_map_is_played_and_won(built, home, tmp_path):
    with built[1].window(maps.dash(tmp_path / "dash.tmx")) as window:
        window.until(lambda: window.click(1000, 300) or list(home.rglob("*.chase")))
    assert [verify_file(file).outcome for file in home.rglob("*.chase")] == ["won"]


def test_a_double_clicked_replay_plays(built, tmp_path):
    replay = Path(shutil.copy(LEVELS / "deep" / "deep-5.chase", tmp_path / "é 1.chase"))
    with built[1].window(replay) as window:
        first = window.picture()
        window.until(lambda: ImageChops.difference(first, window.picture()).getbbox())


def test_a_double_clicked_pack_is_installed(built):
    with built[1].window(PACK) as window:
        window.until(installed_packs)


# Stands in for Tiled's F5: the project's own command, in the environment that the editor is given.
EDITOR = """#!/bin/sh
exec chase play "$3"
"""


def test_f5_finds_the_built_program(built, home, tmp_path, monkeypatch):
    chase = built[0]
    editor = tmp_path / ("tiled.bat" if chase.on_wine else "tiled")
    editor.write_text("@chase play %3\r\n" if chase.on_wine else EDITOR)
    editor.chmod(0o755)
    monkeypatch.setenv("CHASE_TILED", chase.path(editor))
    monkeypatch.setenv("PATH", os.defpath)
    chase("new", path := tmp_path / "mine" / "first.tmx")
    project = json.loads(path.with_name("chase.tiled-project").read_text("utf-8"))
    (f5,) = (one for one in project["commands"] if one["shortcut"] == "F5")
    assert (f5["command"], f5["arguments"]) == ("chase", "play %mapfile")
    with chase.window("edit", path) as window:
        window.until(lambda: (home / "settings.json").exists())
    assert "first.tmx" in (home / "settings.json").read_text("utf-8")
