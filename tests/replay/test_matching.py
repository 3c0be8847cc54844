from dataclasses import replace
from itertools import repeat

import pytest

from chase.level.load import load_level
from chase.packs.category import find_maps
from chase.replay.matching import MapMatcher
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel, join
from tests.packs.shipping import write_manifest
from tests.replay.courses import EAST, write_map


@pytest.fixture
def levels(tmp_path):
    worlds = {"id": "one", "levels": ["a.tmx", "b.tmx"]}, {"id": "two", "levels": ["c.tmx"]}
    paths = [write_map(tmp_path / f"{name}.tmx", 200 + 20 * n) for n, name in enumerate("abc")]
    write_manifest(tmp_path, "mine", worlds)
    return {path.stem: RecordedLevel.of(load_level(path)) for path in paths}


@pytest.mark.parametrize(
    ("category", "played", "against", "difference"),
    [
        ("mine", "abc", "", None),
        ("mine/one", "ab", "", None),
        ("mine/b", "b", "", None),
        ("renamed/", "abc", "", None),
        ("mine/b", "b", "b.tmx", None),
        ("mine", "ab", "", "mine/c is missing"),
        ("mine", "a", "", "mine/b is missing"),
        ("mine", "bac", "", "mine/a is missing, or out of its order"),
        ("mine/one", "abc", "", "mine/c is one level too many"),
        ("mine/b", "b", "a.tmx", "mine/b plays as none"),
    ],
)
def test_a_run_must_hold_its_whole_category(
    levels, tmp_path, category, played, against, difference
):
    replay = join(category, [record(levels[name], repeat(EAST)) for name in played])
    found = MapMatcher(find_maps(str(tmp_path / against))).difference(replay)
    assert found is None if difference is None else difference in found


def test_another_seed_or_an_easier_level_under_a_harder_ones_name_is_caught(levels, tmp_path):
    differs = MapMatcher(find_maps(str(tmp_path))).difference
    assert "another seed" in differs(record(levels["a"], repeat(EAST), seed=99))
    assert "mine/c does not play as c.tmx" in differs(
        record(replace(levels["a"], id="mine/c"), repeat(EAST))
    )
    assert differs(record(replace(levels["a"], id="copy of a.tmx"), repeat(EAST))) is None
