import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from chase.cli.commands import app
from chase.cli.preview import preview
from chase.cli.simulate import simulate
from chase.cli.splits import splits
from chase.errors import ChaseError

MAP = """<map orientation="orthogonal" width="4" height="4" tilewidth="40" tileheight="40">
<objectgroup name="things"><object id="1" type="bal" x="9" y="9"/></objectgroup></map>"""


def test_no_output_replaces_a_map_a_script_or_a_replay(tmp_path):
    level, script, replay = (tmp_path / name for name in ("a.tmx", "inputs.txt", "a.chase"))
    level.write_text(MAP)
    script.write_text('{"tick": 0}')
    for _ in range(2):  # a replay may replace a replay
        simulate(str(level), ticks=1, record=replay)
    before = [path.read_bytes() for path in (level, script, replay)]
    for slip in (
        lambda: simulate(str(level), ticks=1, record=level),
        lambda: simulate(str(level), script, ticks=1, record=script),
        lambda: splits(str(replay), level),
        lambda: preview(str(level), replay),
    ):
        with pytest.raises(ChaseError, match="Choose another name"):
            slip()
    assert [path.read_bytes() for path in (level, script, replay)] == before
    with pytest.raises(ChaseError, match="cannot be written"):
        preview(str(level), tmp_path / ("x" * 300))


def test_simulate_warns_of_what_it_leaves_out(tmp_path, capsys):
    (tmp_path / "a.tmx").write_text(MAP)
    simulate(str(tmp_path / "a.tmx"), ticks=1)
    assert "Did you mean 'ball'?" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "flag", "name", "advice"),
    [
        ("preview", "-o", "a.jpg", "ends in .png"),
        ("playtest", "-o", "a.jpg", "ends in .png"),
        ("playtest", "-o", "file/a.png", "cannot be written"),
        ("playtest", "--record", "file/a.chase", "cannot be written"),
        ("simulate", "--record", "file/a.chase", "cannot be written"),
    ],
)
def test_an_unusable_output_is_refused_before_the_work(
    tmp_path, monkeypatch, command, flag, name, advice
):
    (tmp_path / "file").touch()
    monkeypatch.setattr("chase.sim.world.World.step", lambda *_: pytest.fail("it was played"))
    done = CliRunner().invoke(app, [command, "homing-1", flag, str(tmp_path / name)])
    assert isinstance(done.exception, ChaseError) and advice in str(done.exception)
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
@pytest.mark.parametrize("words", ["check homing-1", "simulate homing-1 --ticks 99 --trace 1"])
def test_a_full_disk_under_standard_output_is_an_error_in_words(words):
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "chase", *words.split()]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "the disk is full" in done.stderr
