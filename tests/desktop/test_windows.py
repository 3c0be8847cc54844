"""The wheel on Windows Python, under Wine."""

import json
from pathlib import Path

import pytest

from chase.profile.records import Records
from chase.replay.verify import verify_file
from chase.resources import LEVELS
from tests.ui import maps

pytestmark = pytest.mark.full
TESTS = Path(__file__).parents[1]
PACK = TESTS / "packs" / "samples" / "format-1.chasepack"


def test_every_golden_replay_and_proof_verifies(windows):
    files = sorted([*(TESTS / "replay" / "golden").rglob("*.chase"), *LEVELS.rglob("*.chase")])
    assert len(files) > 60
    for first in range(0, len(files), 100):  # a command line has a limit
        some = files[first : first + 100]
        told = json.loads(windows("verify", "--json", *some))
        assert [one["valid"] for one in told] == [True] * len(some)


def test_a_replay_from_a_search_on_two_processes_verifies_here(windows, tmp_path):
    file = tmp_path / "победа.chase"
    options = "--jobs", 2, "--cpu", "--seconds", 6, "--tries", 0, "--aimless", 0
    windows("playtest", "homing-1", *options, "--record", file)
    assert (verify_file(file).official, verify_file(file).outcome) == (True, "won")
    assert "победа.chase" in windows("verify", file)


def test_the_window_goes_from_the_menu_through_a_won_level(windows, home):
    maps.dash(home / "levels" / "dash.tmx")
    with windows.window() as window:
        for place in ((150, 398), (150, 579), (450, 200)):  # Levels, Your maps, the first
            window.click(*place)
        window.until(lambda: window.click(1000, 300) or list(home.rglob("*.chase")))
    (replay,) = home.rglob("*.chase")
    assert (verify_file(replay).valid, verify_file(replay).outcome) == (True, "won")
    with Records() as records:
        assert len(records.cleared()) == 1
    assert json.loads((home / "settings.json").read_text("utf-8"))["learned"]


HOLDS = """
import sys
files = [open(name, "rb") for name in sys.argv[1:]]
print("held", flush=True)
sys.stdin.read()
"""
SAVES = """
import sys
from pathlib import Path
from chase.profile.records import Records
from chase.profile.settings import SettingsFile
from chase.replay.storage import read_replay
file = SettingsFile()
file.settings.volume = 0.35
file.save()
with Records() as records:
    records.save(read_replay(Path(sys.argv[1])))
print(bool(file.trouble), flush=True)
sys.stdin.read()
file.save()
"""


def test_files_that_another_program_holds_open_lose_nothing(
    windows, windows_python, home, tmp_path
):
    output, settings = tmp_path / "карта.png", home / "settings.json"
    proof = LEVELS / "homing" / "homing-1.chase"
    windows("install", PACK)
    windows("preview", "homing-1", "-o", output)
    settings.write_text('{"version": 1, "volume": 0.5}')
    Records().close()
    held = [output, *(path for path in home.rglob("*") if path.is_file())]
    before = output.read_bytes()
    with windows_python.start("-c", HOLDS, *held) as holder:
        assert holder.stdout.readline() == "held\n"
        assert "has it open" in windows("preview", "homing-2", "-o", output, status=2)
        assert output.read_bytes() == before
        assert "Traceback" not in windows.start("install", PACK).communicate()[1]
        assert len(json.loads(windows("levels", "--pack", "heist", "--json"))) > 0
        with windows_python.start("-c", SAVES, proof) as game:
            assert game.stdout.readline() == "True\n"
            holder.communicate()
            game.communicate()
    assert json.loads(settings.read_text("utf-8"))["volume"] == 0.35
    with Records() as records:
        assert records.cleared() == {"homing-1"}
    windows("uninstall", "heist")
    assert "heist" not in windows("packs")


def test_a_closed_pipe_ends_a_command_quietly(windows):
    with windows.start("levels") as process:
        process.stdout.close()
        assert process.stderr.read() == ""
