"""Maps that only share a file's name share no records, and a map that moves keeps its own."""

import shutil
from itertools import repeat

import pytest
import zstandard

from chase.level.load import load_level
from chase.packs.catalogue import pack_in
from chase.profile.record_names import category_recorded_as
from chase.profile.records import Records
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel, join
from chase.replay.storage import PREFIX
from tests.packs.shipping import write_manifest
from tests.replay.courses import EAST, write_map


def level(path, finish=None):
    return RecordedLevel.of(load_level(write_map(path, finish) if finish else path))


def win(records, *levels, category=None):
    parts = [record(one, repeat(EAST)) for one in levels]
    return records.save(join(category, parts) if category else parts[0]).attempt


@pytest.fixture
def records():
    with Records() as opened:
        yield opened


def test_two_folders_of_one_name_share_nothing(records, tmp_path):
    mine = [level(tmp_path / "mine" / "maps" / f"{n}.tmx", 200 + n) for n in (1, 2)]
    theirs = [level(tmp_path / "theirs" / "maps" / f"{n}.tmx", 300 + n) for n in (1, 2)]
    win(records, mine[0])
    run = win(records, *mine, category="maps/")
    assert records.cleared() == {str(one.source) for one in mine}
    assert records.older_bests("1.tmx", theirs[:1]) == records.older_bests("maps/", theirs) == []
    assert records.older_bests("maps/", [mine[0], level(mine[1].source, 250)]) == [run]


def test_a_moved_folder_keeps_its_times_and_those_of_earlier_versions(records, tmp_path):
    first = win(records, level(tmp_path / "old" / "1.tmx", 200))
    second = win(records, level(tmp_path / "old" / "1.tmx", 220))
    copy = level(shutil.copytree(tmp_path / "old", tmp_path / "copy") / "1.tmx")
    assert (records.best(copy.key), records.older_bests("1.tmx", [copy])) == (second, [])
    moved = level((tmp_path / "old").rename(tmp_path / "new") / "1.tmx")
    assert (records.best(moved.key), records.older_bests("1.tmx", [moved])) == (second, [first])


def test_a_replay_names_no_folder_of_the_players(records, tmp_path):
    saved = win(records, level(tmp_path / "private" / "1.tmx", 200))
    payload = zstandard.decompress(saved.path.read_bytes()[PREFIX.size :])
    assert b'"category":"1.tmx"' in payload
    assert b"private" not in payload and "private" not in saved.path.name


def test_records_that_are_rebuilt_from_replays_find_their_maps_again(home):
    with Records() as records:
        old = win(records, level(path := home / "levels" / "cave.tmx", 200))
    (home / "records.sqlite3").unlink()
    with Records() as records:
        assert records.older_bests("cave.tmx", [level(path, 300)]) == [old]
        assert records.cleared() == {str(path)}


def test_two_folders_whose_manifests_have_one_id_share_nothing(records, tmp_path):
    mine, theirs = (
        [level(write_manifest(tmp_path / name, "heist") / f"{n}.tmx", far + n) for n in (1, 2)]
        for name, far in (("mine", 200), ("theirs", 300))
    )
    win(records, mine[0])
    run = win(records, *mine, category="heist")
    assert pack_in(tmp_path / "mine").to_continue(records.cleared()) is None
    assert pack_in(tmp_path / "theirs").to_continue(records.cleared()).number == 1
    assert records.older_bests("heist/1", theirs[:1]) == records.older_bests("heist", theirs) == []
    assert records.older_bests("heist", [mine[0], level(mine[1].source, 250)]) == [run]
    assert [one.path for one in category_recorded_as(run.category).levels] == [
        one.source for one in mine
    ]
