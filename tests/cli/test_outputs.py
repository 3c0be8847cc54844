import io
import sqlite3
import subprocess
import sys
from contextlib import closing, nullcontext
from pathlib import Path

import pytest
import typer
from PIL import Image
from typer.testing import CliRunner

from chase.cli.commands import app
from chase.cli.outputs import GIF, LSS, PNG, REPLAY, OutputFile
from chase.cli.preview import preview
from chase.cli.simulate import simulate
from chase.cli.splits import splits
from chase.errors import ChaseError
from chase.replay.storage import encode
from tests.replay.claims import attempt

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


def picture(kind):
    Image.new("RGB", (9, 9), "red").save(file := io.BytesIO(), kind)
    return file.getvalue()


FORMATS = {
    PNG: picture("PNG"),
    GIF: picture("GIF"),
    LSS: b"<Run><AttemptCount>0</AttemptCount></Run>\n",
    REPLAY: encode(attempt(9, marks=["script"])),
}


@pytest.mark.parametrize("first", FORMATS, ids=lambda each: each.noun)
@pytest.mark.parametrize("second", FORMATS, ids=lambda each: each.noun)
def test_an_output_replaces_only_its_own_kind(tmp_path, first, second):
    (path := tmp_path / "out").touch()  # an empty file has nothing to lose
    OutputFile(path, first, force=False).write(FORMATS[first])
    before = path.read_bytes()
    with nullcontext() if first is second else pytest.raises(ChaseError, match="--force"):
        OutputFile(path, second, force=False).write(FORMATS[second])
    assert path.read_bytes() == before


@pytest.mark.parametrize("kind", FORMATS, ids=lambda each: each.noun)
def test_an_output_that_was_changed_in_any_byte_is_not_replaced(tmp_path, kind):
    file = OutputFile(tmp_path / "out", kind, force=False)
    file.write(FORMATS[kind])
    made = file.path.read_bytes()
    for at in range(20, len(made), 7):
        file.path.write_bytes(made[:at] + bytes([made[at] ^ 0xFF]) + made[at + 1 :])
        with pytest.raises(ChaseError, match="would be lost"):
            file.check()


@pytest.mark.parametrize("kind", [PNG, GIF], ids=["png", "gif"])
def test_a_signed_picture_is_the_same_picture(tmp_path, kind):
    OutputFile(tmp_path / "out", kind, force=False).write(FORMATS[kind])
    with Image.open(tmp_path / "out") as image:
        assert (image.convert("RGB").getcolors(), image.n_frames) == ([(81, (255, 0, 0))], 1)


@pytest.mark.parametrize(
    ("words", "name", "theirs"),
    [
        ("splits homing-1 -o", "a.lss", FORMATS[LSS]),
        ("splits homing-1 -o", "notes.txt", b"my route"),
        ("simulate homing-1 --ticks 1 --record", "best.chase", encode(attempt(9))),
        ("simulate homing-1 --ticks 1 --record", "cut.chase", FORMATS[REPLAY][:-9]),
        ("preview homing-1 --plain --scale 0.1 -o", "tiles.png", FORMATS[PNG]),
        ("playtest homing-1 --seconds 0.1 --tries 0 --aimless 0 -o", "a.png", FORMATS[PNG]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_someones_file_is_replaced_only_by_force(tmp_path, words, name, theirs):
    (path := tmp_path / name).write_bytes(theirs)
    command = [*words.split(), str(path)]
    assert "--force" in str(CliRunner().invoke(app, command).exception)
    assert path.read_bytes() == theirs
    for flags in (["--force"], []):  # and then it is chase's own
        assert not isinstance(CliRunner().invoke(app, [*command, *flags]).exception, ChaseError)
        assert path.read_bytes() != theirs


def test_every_command_that_names_an_output_takes_force():
    for command in typer.main.get_command(app).commands.values():
        flags = {flag for each in command.params for flag in each.opts}
        assert "--force" in flags or not flags & {"--output", "--record"}, command.name


def test_splits_neither_replace_the_records_nor_export_none_while_they_are_locked(
    home, monkeypatch
):
    with pytest.raises(ChaseError, match="would be lost"):
        splits("homing-1", home / "records.sqlite3")  # which the export itself has just made
    monkeypatch.setattr("chase.profile.records.BUSY_SECONDS", 0.01)
    with closing(sqlite3.connect(home / "records.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(ChaseError, match="Another program"):
            splits("homing-1", home / "a.lss")
    assert not (home / "a.lss").exists()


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
