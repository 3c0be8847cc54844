"""Installing packs, as friends zip them and as strangers might."""

import json
import os
import resource
import signal
import subprocess
import sys
import unicodedata
import zipfile
from itertools import repeat
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from chase.cli.commands import app
from chase.errors import ChaseError
from chase.level.load import load_level
from chase.packs import archive, official
from chase.packs.catalogue import find_level, find_pack, installed_packs
from chase.packs.category import find_category
from chase.packs.install import install, uninstall, unpacked
from chase.profile.records import Records
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel
from chase.replay.storage import read_replay
from chase.replay.verify import verify
from tests.replay.courses import EAST, write_map

SAMPLE = Path(__file__).parent / "samples" / "format-1.chasepack"
MANIFEST = 'id = "heist"\n[[worlds]]\nid = "vault"\nlevels = ["a.tmx", "b.tmx"]\n'


@pytest.fixture
def zipped(tmp_path):
    """Zips a pack of two levels, with some members added or changed."""

    def make(changes=(), top="", b=400):
        maps = {
            f"{n}.tmx": write_map(tmp_path / "m", x).read_text() for n, x in (("a", 300), ("b", b))
        }
        members = {"pack.toml": MANIFEST, **maps, **dict(changes)}
        with zipfile.ZipFile(tmp_path / "in.chasepack", "w", zipfile.ZIP_DEFLATED) as file:
            for name, data in members.items():
                if data is not None:
                    file.writestr(top + name if isinstance(name, str) else name, data)
        return tmp_path / "in.chasepack"

    return make


def files_in(home):
    return {path: path.read_bytes() for path in home.rglob("[!.]*") if path.is_file()}


def win(id):
    return record(RecordedLevel.of(load_level(find_level(id))), repeat(EAST))


def test_the_sample_of_each_format_installs_and_its_proofs_hold():
    pack = install(SAMPLE)
    assert (pack.author, [level.id for level in pack.levels]) == (
        "Ann",
        ["heist/lobby", "heist/café"],
    )
    for level in pack.levels:
        proof = read_replay(level.proof)
        assert (proof.key, verify(proof).valid, verify(proof).official) == (
            level.summary.key,
            True,
            False,
        )
    assert [one.id for one in find_category("Heist/Roof").levels] == ["heist/café"]
    assert "heist" not in official.listing_of_maps().categories


def test_a_new_version_asks_first_and_keeps_the_times_of_unchanged_levels(zipped, home):
    install(zipped())
    with Records() as records:
        old = [records.save(win(f"heist/{name}")).attempt for name in "ab"]
        before, newer = files_in(home / "packs"), str(zipped(b=500))
        for answer in ("", "n\n"):
            refusal = CliRunner().invoke(app, ["install", newer], input=answer).exception
            assert "--force" in str(refusal) and files_in(home / "packs") == before
        assert CliRunner().invoke(app, ["install", newer], input="y\n").exit_code == 0
        a, b = (win(f"heist/{name}") for name in "ab")
        assert (records.best(a.key), records.best(b.key)) == (old[0], None)
        assert records.older_bests("heist/b", b.levels) == [old[1]]
        uninstall("Heist")
        assert (installed_packs(), files_in(home / "packs")) == ([], {})
        assert records.cleared() == {"heist/a", "heist/b"}


def test_a_failed_or_killed_install_leaves_the_old_version_whole(zipped, home):
    install(zipped())
    before = files_in(home)
    with pytest.raises(ChaseError, match=r"in\.chasepack.b\.tmx: the file is cut off"):
        install(zipped({"b.tmx": "<map"}), replace=True)
    assert files_in(home) == before
    code = (
        "import os, sys, pathlib; from chase.packs.install import install; "
        "install(pathlib.Path(sys.argv[1]), replace=True, "
        "progress=lambda _: os.kill(os.getpid(), 9))"
    )
    assert subprocess.run([sys.executable, "-c", code, zipped(b=500)]).returncode == -signal.SIGKILL
    assert files_in(home).items() > before.items()
    assert {level.path for level in find_pack("heist").levels} < before.keys()
    uninstall("heist")
    assert files_in(home) == {}


def test_a_folder_as_finder_zips_it_installs(zipped, tmp_path, home):
    """Its names are decomposed UTF-8, with no flag to say so."""
    name = unicodedata.normalize("NFD", "é.tmx")
    manifest = ("\ufeff" + MANIFEST.replace("b.tmx", "É.tmx").replace("\n", "\r\n")).encode()
    changes = {
        "pack.toml": manifest,
        "b.tmx": None,
        "XXX.tmx": write_map(tmp_path / "m").read_text(),
    }
    litter = ["", ".DS_Store", "Thumbs.db", "Icon\r", "._a.tmx", "notes.txt", ".git/HEAD"]
    file = zipped(
        changes | dict.fromkeys(litter, "") | {zipfile.ZipInfo("__MACOSX/x/._pack.toml"): ""},
        "My pack/",
    )
    file.write_bytes(file.read_bytes().replace(b"XXX.tmx", name.encode()))
    assert [level.id for level in install(file).levels] == ["heist/a", "heist/é"]
    assert {path.name for path in files_in(home)} == {"heist.json", "pack.toml", "a.tmx", "é.tmx"}


def test_a_zip_with_backslashes_and_no_manifest_is_named_after_its_folder(zipped):
    pack = unpacked(zipped({"pack.toml": None}, "My Caves\\"))
    assert (pack.title, [level.id for level in pack.levels]) == (
        "My Caves",
        ["my-caves/a", "my-caves/b"],
    )


def special(name, **fields):
    info = zipfile.ZipInfo(name)
    for key, value in fields.items():
        setattr(info, key, value)
    return info


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"../x": ""}, "outside the pack"),
        ({"in\\..\\..\\x": ""}, "outside the pack"),
        ({"/x": ""}, "outside the pack"),
        ({"C:x": ""}, "Windows forbids"),
        ({"in/NUL.png": ""}, "for a device"),
        ({"x. ": ""}, "ends in a space"),
        ({"x/" * 90 + "y": ""}, "160 characters"),
        ({"A.tmx": ""}, "one name on Windows"),
        ({"a.tmx/x": ""}, "one name on Windows"),
        ({special("x", external_attr=0o120777 << 16): "../y"}, "is a link"),
        ({special("x", compress_type=zipfile.ZIP_BZIP2): ""}, "Deflate"),
        ({"pack.toml": None, "x/pack.toml": "", "y/pack.toml": ""}, "several packs"),
        ({"pack.toml": MANIFEST.replace("heist", "deep")}, "line 1: .* the game's own"),
        ({"pack.toml": MANIFEST.replace("heist", "../x")}, "cannot be an id"),
        ({"pack.toml": MANIFEST.replace("heist", "con")}, "for a device"),
        ({"pack.toml": MANIFEST.replace("b.tmx", "../b.tmx")}, "line 4: .* outside the pack"),
        ({"pack.toml": "format = 2\nnovelty = 1\n" + MANIFEST}, "Update chase"),
        ({"pack.toml": "#" * 2**21}, "1 MiB"),
        ({"pack.toml": None, "a.tmj": "{}"}, "would have one id"),
    ],
)
def test_a_bad_zip_is_refused_with_its_cause(zipped, home, changes, words):
    with pytest.raises(ChaseError, match=f"in.chasepack.*{words}"):
        install(zipped(changes))
    assert files_in(home) == {}


@pytest.mark.parametrize(
    "link",
    [
        '<tileset firstgid="1" source="{}"/>',
        '<imagelayer name="a"><image source="{}"/></imagelayer>',
        '<objectgroup><object id="9" template="{}"/></objectgroup>',
        '<properties><property name="music" value="{}"/></properties>',
    ],
)
def test_no_map_of_a_pack_can_name_a_file_outside_it(zipped, tmp_path, link):
    (mine := tmp_path / "mine").write_text("mine")
    text = write_map(tmp_path / "m").read_text()
    for path in (mine, f"../../{mine.relative_to(mine.anchor)}", "in\\..\\..\\mine"):
        pack = unpacked(zipped({"a.tmx": text.replace("</map>", link.format(path) + "</map>")}))
        with pytest.raises(ChaseError, match="lies outside the pack"):
            load_level(pack.levels[0].path)


def test_a_project_above_the_data_folder_gives_a_pack_no_defaults(zipped, home):
    speed = {
        "name": "player",
        "type": "class",
        "useAs": ["object"],
        "members": [{"name": "speed", "value": 5}],
    }
    (home / "chase.tiled-project").write_text(json.dumps({"propertyTypes": [speed]}))
    packed = load_level(install(zipped()).levels[1].path)
    assert packed.rules == load_level(unpacked(zipped()).levels[1].path).rules
    assert packed.rules != load_level(write_map(home / "b.tmx")).rules


@pytest.mark.parametrize("limit", ["256 MiB", "512 MiB, unpacked", "10,000 files", "members"])
def test_what_is_past_a_limit_is_refused_under_a_memory_cap(zipped, home, limit):
    file = zipped({f"{n}/x": "" for n in range(5001 * (limit == "10,000 files"))})
    if limit == "256 MiB":
        os.truncate(file, archive.MAX_PACKED + 1)
    data = bytearray(file.read_bytes()) if limit != "256 MiB" else None
    if "unpacked" in limit:
        size = data.rindex(b"PK\1\2") + 24
        file.write_bytes(data[:size] + (2**31).to_bytes(4, "little") + data[size + 4 :])
    elif limit == "members":  # a million, of which zipfile would make a gigabyte
        first, end = data.rindex(b"PK\1\2"), data.rindex(b"PK\5\6")
        listing = data[first:end] * 10**6
        file.write_bytes(
            listing + data[end : end + 12] + len(listing).to_bytes(4, "little") + bytes(6)
        )

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (250 << 20,) * 2)

    command, env = [sys.executable, "-m", "chase", "install", file], {"OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(
        command, capture_output=True, text=True, preexec_fn=cap, env=os.environ | env
    )
    assert (done.returncode, "past the limit of" in done.stderr) == (2, True), done.stderr
    assert limit.replace("members", "files") in done.stderr


@given(at=st.floats(0, 1), junk=st.binary(min_size=1, max_size=4), cut=st.booleans())
def test_no_damage_is_a_crash(zipped, at, junk, cut):
    data = (file := zipped()).read_bytes()
    place = round(at * len(data))
    file.write_bytes(data[:place] + (b"" if cut else junk + data[place + len(junk) :]))
    try:
        pack = unpacked(file)
    except ChaseError as error:
        assert str(file) in str(error)
    else:
        assert all(load_level(level.path) for level in pack.levels)


def test_an_installed_pack_is_listed_without_reading_a_map(zipped):
    for level in install(zipped()).levels:
        level.path.write_text("no longer a map")
    rows = json.loads(CliRunner().invoke(app, ["levels", "--pack", "heist", "--json"]).stdout)
    assert [(row["id"], row["title"]) for row in rows] == [("heist/a", "a"), ("heist/b", "b")]
