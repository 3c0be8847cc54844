"""`chase verify` and `chase splits`, as a moderator and a runner call them."""

import json
import subprocess
import sys
from dataclasses import replace
from itertools import repeat

import pytest

from chase.packs.category import find_category
from chase.profile.records import Records
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel, join
from chase.replay.storage import write_replay
from tests.replay.courses import EAST, FIRST, eventful_run, write_map
from tests.speedrun.parser import read_lss


def chase(*arguments, options=()):
    command = [sys.executable, *options, "-m", "chase", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


@pytest.fixture
def files(tmp_path):
    good, false, cut = (tmp_path / f"{name}.chase" for name in ("[good]", "false", "cut"))
    run = eventful_run()
    write_replay(good, run)
    write_replay(false, replace(run, tries=run.tries[2:]))
    cut.write_bytes(good.read_bytes()[:-9])
    return good, false, cut


def test_many_files_get_one_json_list_in_order(files):
    done = chase("verify", *files, "--json")
    rows = json.loads(done.stdout)
    assert [(row["file"], row["valid"]) for row in rows] == [
        (str(path), path == files[0]) for path in files
    ]
    claims = {"outcome": "won", "reason": "exit", "official": False, "category": "course/"}
    assert rows[0].items() >= (claims | {"marks": [], "ticks": eventful_run().ticks}).items()
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "cut.chase: the replay is damaged" in done.stderr


def test_a_false_replay_is_a_finding(files):
    done = chase("verify", files[1])
    assert (done.returncode, done.stderr) == (1, "")
    assert "FALSE: try 1 (first)" in done.stdout


def test_a_valid_replay_needs_no_window_and_cannot_forge_a_verdict(tmp_path):
    write_replay(tmp_path / "a", join("x\n\x1b[2Kvalid, official", [record(FIRST, repeat(EAST))]))
    done = chase("verify", tmp_path / "a", options=["-X", "importtime"])
    assert (done.returncode, done.stdout.count("\n"), "\x1b" in done.stdout) == (0, 1, False)
    assert "valid, not official" in done.stdout
    assert "pymunk" in done.stderr  # the worker's imports are listed too
    assert "arcade" not in done.stderr
    assert "pyglet" not in done.stderr


def test_splits_of_a_replay(files, tmp_path):
    assert chase("splits", files[0], "-o", tmp_path / "run.lss").returncode == 0
    found = read_lss(tmp_path / "run.lss")
    assert [segment["name"] for segment in found["segments"]][2::3] == ["First", "Second"]
    assert found["segments"][-1]["best_split"] == pytest.approx(eventful_run().ticks / 120)


@pytest.mark.parametrize("marks", [(), ("assist",)])
def test_splits_of_a_category_hold_its_history_but_no_marked_time(tmp_path, marks):
    path = write_map(tmp_path / "mine.tmx", title="Mine")
    level = RecordedLevel.of(*find_category(str(path)).load())
    with Records() as records:
        records.save(record(level, [EAST] * 9))
        won = records.save(replace(record(level, repeat(EAST)), marks=frozenset(marks))).attempt
    assert chase("splits", path, "-o", tmp_path / "mine.lss").returncode == 0
    found, time = read_lss(tmp_path / "mine.lss"), None if marks else pytest.approx(won.ticks / 120)
    assert (found["category"], found["count"]) == ("Mine", 2)
    assert [one["game"] for one in found["attempts"]] == [None, time]
    assert found["sum_of_best"] == time


def test_splits_never_overwrite_a_replay(files):
    before = files[0].read_bytes()
    done = chase("splits", files[0], "-o", files[0])
    assert (done.returncode, files[0].read_bytes()) == (2, before)
