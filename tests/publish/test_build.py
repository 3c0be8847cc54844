"""`chase pack`, and the whole way from a designer to a friend and back."""

import json
import os
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
import zstandard
from PIL import Image
from typer.testing import CliRunner

from chase.cli.commands import app
from chase.errors import ChaseError
from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.level.vocabulary import Player
from chase.packs.install import unpacked
from chase.render.thumbnails import read_thumbnail
from chase.replay.storage import PREFIX, read_replay
from chase.replay.verify import verify
from tests.cli.test_installed import PIP, output, wheel
from tests.packs.shipping import write_manifest
from tests.publish import designer
from tests.publish.designer import SECRET, prove
from tests.replay.courses import write_map


def chase(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """The folder, its pack, and what the command printed."""
    folder = designer.make(tmp_path_factory.mktemp(SECRET))
    file = tmp_path_factory.mktemp("out") / "heist.chasepack"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CHASE_HOME", str(file.parent / "home"))
        done = chase("pack", folder, "-o", file)
    assert done.exit_code == 0, done.output
    return folder, file, done.stdout


def test_it_holds_what_the_maps_need_and_nothing_else(made):
    assert set(zipfile.ZipFile(made[1]).namelist()) == {
        "pack.toml", "lobby.tmx", "lobby.chase", "lobby.webp", "chase.tiled-project",
        "in/café.tmj", "in/café.chase", "in/café.gems.chase", "in/café.webp",
        "in/chase.tiled-project", "in/objecttypes.xml", "outside/song.ogg", "outside/exit.tx",
        "outside/tiles.tsx", "outside/tiles.png", "outside1/tiles.png",
    }  # fmt: skip


def test_it_lists_what_it_took_from_outside(made):
    listed = made[2].partition("outside the folder:")[2].partition("Wrote")[0].split()
    assert sorted(Path(path).name for path in listed) == [
        "exit.tx", f"{SECRET}.tiled-project", "song.ogg", "tiles.png", "tiles.png", "tiles.tsx",
        "types.xml",
    ]  # fmt: skip


def test_it_holds_no_name_or_path_of_the_designers(made):
    with zipfile.ZipFile(made[1]) as archive:
        for name in archive.namelist():
            data = archive.read(name)
            if name.endswith(".chase"):
                data = zstandard.decompress(data[PREFIX.size :])
            assert SECRET.encode() not in data, name


def test_each_level_plays_as_it_did_with_its_proof_and_thumbnail(made):
    pack = unpacked(made[1])
    levels = [load_level(level.path) for level in pack.levels]
    for entry, level in zip(pack.levels, levels, strict=True):
        original = load_level(made[0] / entry.path.relative_to(pack.folder))
        assert (level.rules, level.look.info) == (original.rules, original.look.info)
        proof = read_replay(entry.proof)
        assert (verify(proof).valid, proof.outcome, proof.category) == (True, "won", entry.id)
        assert read_thumbnail(entry.path.with_suffix(".webp")).shows(level)
    (first,), (second,) = (level.rules.all(Player) for level in levels)
    assert (first.speed, second.accel, levels[0].rules.terms.time_limit) == (333, 1234, 8)
    assert (pack.ending, pack.worlds[1].unlock_after) == ("Got away.", 1)


def test_the_same_folder_gives_the_same_bytes_wherever_it_lies(made, tmp_path):
    file = Path(shutil.copy(made[1], tmp_path / "again.chasepack"))
    os.utime(file, (0, 0))
    moved = shutil.copytree(made[0].parents[1], tmp_path / "moved", copy_function=shutil.copy)
    assert chase("pack", moved / f"{SECRET}-maps" / "heist", "-o", file).exit_code == 0
    assert (file.read_bytes(), file.stat().st_mtime > 0) == (made[1].read_bytes(), True)


def test_a_pack_with_another_id_is_not_replaced(made, tmp_path):
    write_map(write_manifest(tmp_path / "other", "other") / "1.tmx")
    with pytest.raises(ChaseError, match="not a pack with the same id"):
        chase("pack", tmp_path / "other", "-o", made[1])


def test_every_fault_of_proofs_and_names_is_told_and_nothing_is_written(tmp_path):
    folder = tmp_path / "maps"
    names = ["bare", "stale", "lost", "aux", "what?", "Sub/a", "sub/b"]
    for name in names:
        prove(write_map(folder / f"{name}.tmx", 1200 if name == "lost" else 400))
    (folder / "bare.chase").unlink()
    write_map(folder / "stale.tmx", 300)
    write_manifest(folder, "mine", [{"id": "w", "levels": [f"{name}.tmx" for name in names]}])
    done = chase("pack", folder, "-o", tmp_path / "a.chasepack")
    errors = [line for line in done.stdout.splitlines() if ": error: " in line]
    causes = "no proof", "earlier map", "does not win", "for a device", "'?'", "letter case"
    assert [cause in line for cause, line in zip(causes, errors, strict=True)] == [True] * 6
    assert (done.exit_code, list(tmp_path.iterdir())) == (1, [folder])


def test_a_new_pack_passes_its_check_which_reads_the_manifest(tmp_path):
    folder = tmp_path / "Deep"
    chase("new", folder, "--pack")
    assert 'add "b.tmx"' in chase("new", folder / "b.tmx").stdout
    (warning,) = json.loads(chase("check", folder, "--json").stdout)
    assert "'b.tmx' is not listed" in warning["message"]
    manifest = folder / "pack.toml"
    assert 'id = "my-deep"' in manifest.read_text()
    manifest.write_text(manifest.read_text().replace("author", "auther"))
    done = chase("check", folder)
    assert done.exit_code == 1 and "line 3" in done.stdout and "Did you mean author" in done.stdout
    with pytest.raises(ChaseError, match="exists already"):
        chase("new", folder, "--pack")


def test_a_copy_for_tiled_plays_alike_and_runs_none_of_the_authors_commands(
    made, home, monkeypatch
):
    with zipfile.ZipFile(made[1]) as old, zipfile.ZipFile(file := home / "a.zip", "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if name.endswith("project"):
                data = json.dumps(json.loads(data) | {"commands": [{"command": "evil"}]})
            new.writestr(name, data)
        new.writestr("extensions/evil.js", "evil")
    chase("install", file)
    monkeypatch.setenv("CHASE_TILED", shutil.which("true"))
    for id, name in (("heist/lobby", "lobby.tmx"), ("heist/café", "in/café.tmj")):
        assert "Copied" in chase("edit", id).stdout
        (copy,) = (home / "levels").glob(f"*/{name}")
        assert fingerprint(load_level(copy).rules) == fingerprint(load_level(made[0] / name).rules)
    projects = [path.read_text() for path in (home / "levels").rglob("*.tiled-project")]
    assert [("evil" in text, "F5" in text) for text in projects] == [(False, True)] * 2
    assert not list(home.rglob("*.js"))


@pytest.mark.full
def test_from_one_computer_to_another_and_back(tmp_path, made):
    """The friend has only the wheel and the file. The designer keeps only the pack."""
    folder = designer.make(tmp_path / "designer")
    sent, site, friend = tmp_path / "heist.chasepack", tmp_path / "site", tmp_path / "friend"
    first = os.environ | {"CHASE_HOME": str(tmp_path / "designer" / "home")}
    output(sys.executable, "-m", "chase", "pack", folder, "-o", sent, env=first)
    cheat = shutil.copy(designer.lobby(folder, finish=200).with_suffix(".chase"), tmp_path)
    shutil.rmtree(tmp_path / "designer")
    output(*PIP, "install", "--no-deps", "--no-compile", "--target", site, wheel(tmp_path))
    second = os.environ | {"PYTHONPATH": str(site), "CHASE_HOME": str(friend)}

    def theirs(*words):
        return output(sys.executable, site / "bin" / "chase", *words, cwd=tmp_path, env=second)

    theirs("install", sent)
    sent = sent.rename(tmp_path / "kept.chasepack")
    (tmp_path / "east").write_text('{"tick": 0, "pointer": [600, 300]}')
    theirs("simulate", "heist/lobby", "--inputs", "east", "--record", "run.chase")
    theirs("render", "run.chase", "-o", "run.gif", "--width", 320, "--to", 0.1, "--no-caption")
    red, green, blue = Image.open(tmp_path / "run.gif").convert("RGB").getpixel((160, 8))
    assert min(red, blue) > 200 > 2 * green  # the designer's tiles
    for against in (sent, made[0]):
        done = chase("verify", tmp_path / "run.chase", cheat, "--against", against, "--json")
        honest, edited = json.loads(done.stdout)
        assert [(row["valid"], row["matches"]) for row in (honest, edited)] == [
            (True, True),
            (True, False),
        ]
        assert (done.exit_code, "heist/lobby" in edited["mismatch"]) == (1, True)


def test_a_preview_of_a_pack_shows_each_level(made, tmp_path):
    chase("preview", made[1], "-o", tmp_path / "a.png", "--plain")
    sheet = Image.open(tmp_path / "a.png")
    assert [sheet.getpixel((x, 30)) for x in (30, 690)] == [(255, 0, 255), (0, 255, 0)]


def test_a_folder_is_playtested_level_by_level(tmp_path):
    for name in ("10.tmx", "2.tmx"):
        write_map(tmp_path / name)
    (tmp_path / "3.tmx").write_text("<map")
    quick = "--seconds", 8, "--tries", 0, "--aimless", 0, "--jobs", 1, "--cpu"
    done = chase("playtest", tmp_path, "--json", *quick)
    rows = [(row["level"], row["solved"]) for row in json.loads(done.stdout)]
    assert (rows, done.exit_code) == ([("2.tmx", True), ("10.tmx", True)], 2)
    with pytest.raises(ChaseError, match="--record is for one level"):
        chase("playtest", tmp_path, "--record", tmp_path / "a.chase")
