"""A data folder that chase 0.1.0 wrote opens whole. Never write the sample again.

Of its 18 attempts at `levels/caves` and the campaign, two are resets, two have had their replays
pruned, one was saved without its replay, and the player has renamed the replay of another.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from chase.packs.category import find_category
from chase.profile.records import Records
from chase.profile.settings import SettingsFile
from chase.replay.replay import RecordedLevel, key_of
from chase.replay.verify import verify
from chase.speedrun.splits import START
from tests.replay.claims import attempt
from tests.replay.courses import write_map

SAMPLE = Path(__file__).parent / "samples" / "0.1.0"
# For each category: every attempt's outcome and ticks, in order, and the best.
ATTEMPTS = {
    "levels/caves/1.tmx": (
        "won 166, lost 51, won 216, won 146, won 126, lost 51, lost 60, won 156, won 151", 146,
    ),
    "levels/caves/2.tmx": ("won 163, won 213, lost 51", 163),
    "levels/caves": ("won 370, open 156", 370),
    "homing-1": ("won 779, won 779", 779),
    "homing-2": ("won 937", 937),
    "homing": ("open 829", None),
}  # fmt: skip


@pytest.fixture
def released(home, monkeypatch):
    shutil.copytree(SAMPLE, home, dirs_exist_ok=True)
    monkeypatch.chdir(home)
    return home


def levels(category):
    return [RecordedLevel.of(level) for level in find_category(category).load()]


def key(category):
    return key_of(levels(category))


def assert_whole(records, upgraded=True):
    caves = f"{records.path.parent}/levels/caves/" if upgraded else ""
    for category, (attempts, best) in ATTEMPTS.items():
        history = records.history(board := key(category))
        assert ", ".join(f"{one.outcome} {one.ticks}" for one in history) == attempts
        assert records.attempts(board) == len(history)
        assert getattr(records.best(board), "ticks", None) == best
    cleared = {f"{caves}1.tmx", f"{caves}2.tmx", "homing-1", "homing-2"}
    assert records.cleared() == cleared
    assert records.best_segments(key("levels/caves")) == {
        (START, "0.2"): 94, ("0.2", "0"): 57, ("0", "1.2"): 69, ("1.2", "1"): 94,
    }  # fmt: skip
    cave = records.history(key("levels/caves/1.tmx"))
    assert [set(one.marks) for one in cave[3:5]] == [{"paused"}, {"assist"}]


def test_every_attempt_and_best_is_there(released):
    with Records() as records:
        assert_whole(records)
        assert records.notices() == []
        for category in ("levels/caves", "levels/caves/1.tmx", "homing-1"):
            assert verify(records.replay(records.best(key(category)))).valid


def test_its_records_go_to_their_own_map_and_not_to_another_of_its_name(released):
    write_map(released / "levels" / "a friend" / "1.tmx")
    with Records() as records:
        assert_whole(records)
        write_map(released / "levels" / "caves" / "1.tmx", finish=500)
        write_map(released / "later" / "caves" / "2.tmx", finish=600)
        earlier = {
            name: [
                best.ticks for best in records.older_bests(find_category(name).name, levels(name))
            ]
            for name in (
                "levels/caves/1.tmx",
                "levels/caves",
                "levels/a friend/1.tmx",
                "later/caves",
                "later/caves/2.tmx",
            )
        }
    assert list(earlier.values()) == [[146], [370], [], [], []]


def test_records_of_a_map_that_is_not_at_hand_keep_their_times(released):
    (released / "levels").rename(released / "elsewhere")
    with Records() as records:
        assert records.best(key("elsewhere/caves/1.tmx")).ticks == 146
        assert records.attempts(key("elsewhere/caves")) == 2


def test_the_settings_and_the_list_of_maps_are_there(released):
    file = SettingsFile()
    settings = file.settings
    assert (settings.volume, settings.effects, settings.ghost) == (0.5, "medium", "proof")
    assert (settings.bindings["boost"], settings.learned) == (
        ["key:b", "pad:lefttrigger"],
        ["lure"],
    )
    assert settings.maps == ["/media/stick/heist/lobby.tmx", "/media/stick/heist/vault.tmx"]
    assert file.notices == []


def test_it_can_be_read_while_it_cannot_be_upgraded(released, monkeypatch):
    monkeypatch.setattr("chase.profile.records.BUSY_SECONDS", 0.01)
    with closing(sqlite3.connect("records.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        with Records() as records:
            assert_whole(records, upgraded=False)


@pytest.mark.parametrize("at", [0, 62, 3 * 4096 - 9, 6 * 4096], ids=str)
def test_a_damaged_byte_costs_nothing_even_of_attempts_with_no_replay(released, at):
    data = bytearray((path := released / "records.sqlite3").read_bytes())
    data[at] ^= 0x5A
    path.write_bytes(data)
    with Records() as records:
        assert_whole(records)


def test_its_losses_are_pruned_in_their_turn_and_its_wins_never(released, monkeypatch):
    monkeypatch.setattr("chase.profile.records.LOSSES_KEPT", 2)
    before = set(released.rglob("*.chase"))
    with Records() as records:
        records.save(attempt(9, "lost"))
    assert [path.name for path in before if not path.exists()] == [
        "20260101-000605-1_tmx-lost-7d3974ac.chase"
    ]
