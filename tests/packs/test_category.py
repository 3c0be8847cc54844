import os
from itertools import repeat

import pytest

from chase.errors import ChaseError
from chase.packs.category import find_category
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel
from chase.replay.storage import decode, encode
from tests.replay.courses import EAST, write_map


def test_the_campaign_a_world_and_a_level_by_name_or_by_path(shipped):
    asked = [" Campaign", "HOMING", str(shipped / "homing"), "deep-1", f"{shipped}/deep/deep-1.tmx"]
    assert [(c.name, len(c.levels)) for c in map(find_category, asked)] == [
        ("campaign", 3),
        *[("homing", 2)] * 2,
        *[("deep-1", 1)] * 2,
    ]


def test_another_packs_categories_carry_its_id_and_yield_to_a_path(shipped, home, monkeypatch):
    monkeypatch.chdir(home)
    asked = ["heist", str(shipped / "heist"), "Heist/Vault", "heist/lasers"]
    assert [(c.name, c.title, len(c.levels)) for c in map(find_category, asked)] == [
        *[("heist", "The Heist", 2)] * 2,
        ("heist/vault", "The Vault", 2),
        ("heist/Lasers", "", 1),
    ]
    write_map(home / "heist" / "1.tmx")
    assert find_category("heist").name == "heist/"


def test_a_folder_runs_its_maps_in_natural_order(shipped, tmp_path, monkeypatch):
    for name in ("Map 10.tmx", "map 2.TMX", "1.tmx", "._1.tmx", "inner/3.tmx"):
        write_map(tmp_path / "homing" / name)
    (tmp_path / "homing" / "tiles.json").write_text('{"type": "tileset"}')
    (tmp_path / "homing" / "z.json").write_text('{"layers": []}', encoding="utf-16")
    monkeypatch.chdir(tmp_path)
    found = find_category("homing/")
    assert (found.name, found.title) == ("homing/", "homing")
    assert [level.id for level in found.levels] == ["1.tmx", "map 2.TMX", "Map 10.tmx", "z.json"]
    assert find_category("homing").name == "homing"


def test_a_map_whose_name_is_no_text_still_records(tmp_path):
    write_map(tmp_path / os.fsdecode(b"caf\xe9.tmx"))
    [level] = find_category(str(tmp_path)).load()
    assert decode(encode(record(RecordedLevel.of(level), repeat(EAST)))).category == "caf?.tmx"


def test_what_is_no_category_gets_advice(shipped, home):
    with pytest.raises(ChaseError, match="Did you mean campaign"):
        find_category("campain")
    with pytest.raises(ChaseError, match="no maps in this folder"):
        find_category(str(home))
