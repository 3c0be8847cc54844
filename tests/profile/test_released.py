"""A data folder that chase 0.1.0 wrote opens whole. Never write the sample again.

Of its 18 attempts at `levels/caves` and the campaign, two are resets, two have had their replays
pruned, one was saved without its replay, and the player has renamed the replay of another.
"""

import shutil
from pathlib import Path

import pytest

from chase.profile.settings import SettingsFile
from chase.profile.store import Store
from chase.runs.category import find_category, stage_of
from chase.runs.replay import key_of
from chase.runs.splits import START
from chase.runs.verify import verify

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


def key(category):
    return key_of([stage_of(level) for level in find_category(category).load()])


def assert_whole(store):
    for category, (attempts, best) in ATTEMPTS.items():
        history = store.history(board := key(category))
        assert ", ".join(f"{one.outcome} {one.ticks}" for one in history) == attempts
        assert store.attempts(board) == len(history)
        assert getattr(store.best(board), "ticks", None) == best
    assert store.cleared() == {"1.tmx", "2.tmx", "homing-1", "homing-2"}
    assert store.best_segments(key("levels/caves")) == {
        (START, "0.2"): 94, ("0.2", "0"): 57, ("0", "1.2"): 69, ("1.2", "1"): 94,
    }  # fmt: skip
    cave = store.history(key("levels/caves/1.tmx"))
    assert [set(one.marks) for one in cave[3:5]] == [{"paused"}, {"assist"}]


def test_every_attempt_and_best_is_there(released):
    with Store() as store:
        assert_whole(store)
        assert store.notices() == []
        for category in ("levels/caves", "levels/caves/1.tmx", "homing-1"):
            assert verify(store.replay(store.best(key(category)))).valid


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
