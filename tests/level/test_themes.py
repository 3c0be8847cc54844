"""A theme is one file of data, which any map can name."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from chase.level.themes import DEFAULT_THEME, THEME_NAMES, theme_named
from chase.level.vocabulary import CLASSES, LevelInfo
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel
from chase.replay.storage import read_replay, write_replay
from chase.resources import ASSETS, LEVELS
from chase.sim.command import Command
from tests import arena as a

NIGHT = """
extends = "deep"
title = "Night"
song = "music/glass.ogg"
palette.deep = "#010203"
"""
USE_IT = """
from chase import load_level
from chase.level.editor.starter import create
from pathlib import Path
level = load_level(create(Path("mine.tmx"), "night").map)
palette = level.theme.palette
print(level.look.warnings, level.theme.title, level.look.song.name, palette.deep, palette.haze)
"""


@pytest.mark.parametrize("name", THEME_NAMES)
def test_all_that_a_theme_names_exists(name):
    theme = theme_named(name)
    assert theme.song.is_file() and theme.tileset.is_file()
    assert theme.looks.keys() <= CLASSES.keys()


def test_a_new_file_is_a_new_theme(tmp_path):
    shutil.copytree(Path(sys.modules["chase"].__file__).parent, tmp_path / "chase")
    shutil.copytree(ASSETS, tmp_path / "assets")
    shutil.copytree(LEVELS, tmp_path / "levels")
    (tmp_path / "assets/themes/night.toml").write_text(NIGHT)
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path)}}
    said = subprocess.check_output([sys.executable, "-c", USE_IT], text=True, **away)
    assert said.strip() == "() Night glass.ogg (1, 2, 3) (6, 50, 66)"


@pytest.mark.parametrize("name", ["from-a-later-game", "../themes/deep", ""])
def test_a_replay_with_an_unknown_theme_plays_in_the_default_one(tmp_path, name):
    level = RecordedLevel("later", a.rules_of(a.player()), LevelInfo(theme=name))
    write_replay(tmp_path / "later.chase", record(level, [Command.of((9, 9))] * 5))
    replay = read_replay(tmp_path / "later.chase")
    assert theme_named(replay.tries[0].level.info.theme) is theme_named(DEFAULT_THEME)
