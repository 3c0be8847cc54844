import json
import shutil

import pytest
from typer.testing import CliRunner

import chase
from chase.cli.commands import app
from chase.errors import ChaseError
from chase.packs import catalogue, official
from chase.packs.catalogue import campaign, find_level, find_pack, level_at, packs, playgrounds
from chase.resources import LEVELS
from tests.packs.shipping import write_manifest
from tests.replay.courses import write_map


def printed(*arguments):
    return json.loads(CliRunner().invoke(app, [*map(str, arguments), "--json"]).stdout)


def test_what_is_official_is_todays_maps():
    assert official.listing() == official.listing_of_maps(), "run python -m chase.packs.official"


def test_every_shipped_map_is_in_a_pack():
    listed = {level.path for level in catalogue.known_levels()}
    assert set(LEVELS.rglob("*.tmx")) - listed == {LEVELS / "starter.tmx"}


def test_four_clears_open_the_campaigns_next_world():
    three = {"homing-1", "homing-3", "homing-6", "homing-2.tmx"}
    assert list(campaign().clears_needed(three).values()) == [0, 1, 4, 4, 4, 4]
    assert list(campaign().clears_needed(three | {"homing-2"}).values()) == [0, 0, 4, 4, 4, 4]


def test_packs_are_in_the_order_of_their_manifests_and_only_the_first_have_bare_ids(shipped):
    (shipped / "homing/homing-1.chase").touch()
    assert [(one.id, one.place, bool(one.proof)) for pack in packs() for one in pack.levels] == [
        ("homing-1", "homing 1", True),
        ("homing-2", "homing 2", False),
        ("deep-1", "deep 1", False),
        ("heist/lobby", "The Vault 1", False),
        ("heist/Lasers", "The Vault 2", False),
    ]
    assert [(one.id, one.place) for one in playgrounds().levels] == [("swarm", "Playground")]


def test_a_level_is_found_by_its_id_unless_a_file_has_that_name(shipped, home, monkeypatch):
    monkeypatch.chdir(home)
    assert find_level(" Deep-1") == find_level("campaign/deep-1") == shipped / "deep/deep-1.tmx"
    assert chase.load_level("heist/lasers").path == shipped / "heist/Lasers.tmx"
    for name in ("deep-1", "heist/lobby"):
        write_map(home / name)
        assert find_level(name).resolve() == home / name


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("swam", "Did you mean swarm"),
        ("homin", "Did you mean homing-1"),
        ("hiest/lobby", "Did you mean heist/lobby"),
        ("deep/deep-1", "Did you mean deep.deep-1.tmx"),
        ("deep/Deap-1.tmx", "Did you mean deep.deep-1.tmx"),
        ("deep/cave.tmx", "lists"),
        ("x" * 999, "lists"),
        ("\0", "lists"),
    ],
)
def test_an_unknown_level_gets_advice(shipped, monkeypatch, name, advice):
    monkeypatch.chdir(shipped)
    with pytest.raises(ChaseError, match=advice):
        find_level(name)


def test_a_map_has_the_id_that_a_manifest_above_it_gives_or_else_its_files_name(shipped, home):
    listed, other = write_map(home / "in" / "a.tmx"), write_map(home / "in" / "b.tmx")
    write_manifest(home, "mine", [{"id": "first", "levels": ["in/a.tmx"]}])
    assert [level_at(path).id for path in (listed, other)] == ["mine/a", "b.tmx"]
    assert not level_at(listed).shipped


@pytest.mark.parametrize("id", ["campaign", "Heist", "playground", "deep", "homing-1"])
def test_no_other_pack_can_take_a_shipped_id(shipped, home, id):
    copy = write_manifest(shutil.copytree(shipped / "heist", home / "copy"), id)
    with pytest.raises(ChaseError, match=r"line 1: the id .* is one of the game's own"):
        find_pack(str(copy))
    assert level_at(copy / "lobby.tmx").id == "lobby.tmx"


def test_the_commands_list_packs_and_their_levels(shipped, home, monkeypatch):
    monkeypatch.chdir(home)
    assert printed("packs")[1:] == [
        {"id": "heist", "title": "The Heist", "author": "", "version": "", "levels": 2}
    ]
    assert [row["id"] for row in printed("levels")] == ["homing-1", "homing-2", "deep-1"]
    assert printed("levels", "--pack", "Heist")[0] == {
        "id": "heist/lobby", "title": "Level 3", "world": "vault",
        "path": str(shipped / "heist/lobby.tmx"),
        "ace": None, "gold": None, "silver": None, "bronze": None, "proof": None,
    }  # fmt: skip
    with pytest.raises(ChaseError, match="Did you mean heist"):
        find_pack("hiest")
    path = write_map(home / "heist" / "1.tmx")
    assert [(row["id"], row["path"]) for row in printed("levels", "--pack", "heist")] == [
        ("1.tmx", str(path))
    ]
