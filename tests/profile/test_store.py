import shutil
import sqlite3
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.level.campaign import WORLDS, Entry
from chase.level.vocabulary import Billing
from chase.profile import progress, shelf
from chase.profile.store import Store
from chase.runs.splits import START
from tests.runs.claims import ONE, attempt, run_of, stage, tried


def test_attempts_and_bests_outlive_the_game(home):
    with Store() as store:
        saves = [store.save(one) for one in (attempt(300), attempt(50, "lost"), attempt(200))]
        saves += [store.save(attempt(200)), store.save(attempt(9, "open"))]
    assert [saved.is_best for saved in saves] == [True, False, True, False, False]
    assert saves[2].previous.ticks == 300
    with Store() as store:
        assert store.bests([ONE.key, "other"]) == {ONE.key: saves[2].attempt}
        assert (store.attempts(ONE.key), store.cleared(), store.notices()) == (5, {"one"}, [])
        assert [store.replay(one) for one in store.history(ONE.key, 4)] == [
            attempt(50, "lost"), attempt(200), attempt(200), None,
        ]  # fmt: skip
        assert home in store.best(ONE.key).path.parents


@pytest.mark.parametrize("mark", ["slowed", "assist", "practice", "script"])
def test_a_marked_time_never_replaces_an_unmarked_best(mark):
    with Store() as store:
        assert store.save(attempt(100, marks=[mark])).is_best
        assert store.save(attempt(500)).is_best
        assert not store.save(attempt(50, marks=[mark])).is_best
        assert store.best(ONE.key).ticks == 500
        assert store.best_segments(ONE.key) == {(START, "0"): 500}


@given(st.lists(st.tuples(st.integers(1, 9), st.sampled_from([(), ("assist",), ("paused",)]))))
def test_the_best_is_the_last_save_that_was_called_one(tmp_path_factory, plays):
    with Store(tmp_path_factory.mktemp("store")) as store:
        saves = [store.save(attempt(ticks, marks=marks)) for ticks, marks in plays]
        announced = [saved.attempt for saved in saves if saved.is_best]
        assert store.best(ONE.key) == (announced[-1] if plays else None)
        if unmarked := [ticks for ticks, marks in plays if "assist" not in marks]:
            assert announced[-1].ticks == min(unmarked)


def test_new_play_keeps_old_times_apart_and_a_new_title_keeps_them():
    retuned, retitled = stage(width=999), replace(ONE, billing=Billing(title="New", gold=3))
    with Store() as store:
        old = store.save(attempt(100)).attempt
        assert store.best(retitled.key) == old
        assert store.best(retuned.key) is None
        assert store.save(attempt(400, level=retuned)).is_best
        assert store.older_bests("one", retuned.key) == [old]
        assert store.replay(old) == attempt(100)


def test_a_reset_run_keeps_its_best_segments_and_its_clears():
    a, b = stage("a", [3]), stage("b")
    run = run_of("mine/", [a, b], tried(a, 90, passages=[(3, 40)]), tried(b, 5, "open"))
    with Store() as store:
        store.save(run)
        assert store.best_segments(run.key) == {(START, "0.3"): 40, ("0.3", "0"): 50}
        assert (store.best(run.key), store.cleared()) == (None, {"a"})


def test_bests_and_the_players_own_files_outlast_recent_replays(monkeypatch):
    monkeypatch.setattr(shelf, "KEEP_RECENT", 2)
    with Store() as store:
        own = store.replays_folder / "recent" / "0 keep me.chase"
        own.parent.mkdir(parents=True)
        own.touch()
        for when, ticks in enumerate([300, 200, 400, 401, 402, 403]):
            store.save(attempt(ticks, started=when))
        kept = [one.ticks for one in store.history(ONE.key) if store.replay(one)]
        assert (kept, store.attempts(ONE.key), own.exists()) == ([300, 200, 402, 403], 6, True)


@pytest.mark.parametrize("name", ["'); DROP TABLE attempts;--", "../../up", "𠀀" * 200, "a\nb:*"])
def test_a_name_stays_text(name):
    with Store() as store:
        saved = store.save(attempt(9, level=stage(name)))
        assert (store.cleared(), store.notices()) == ({name}, [])
        assert saved.attempt.path.parent == store.replays_folder / "best"


def test_menus_do_the_same_work_however_many_attempts_there_are(monkeypatch):
    from tests.bench.store import fill, open_menu

    steps, connect = [], sqlite3.connect

    def counting(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(lambda: steps.append(1), 1)
        return db

    work = []
    for attempts in (100, 10_000):
        with Store() as store:
            keys = fill(store.folder, attempts)
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            assert len(open_menu(store.folder, keys)) == len(keys)
        work.append(len(steps) - sum(work))
    assert work[1] <= 1.1 * work[0]


def test_a_store_of_version_1_still_reads(home):
    shutil.copy(Path(__file__).parent / "samples" / "records-1.sqlite3", home / "records.sqlite3")
    with Store() as store:
        [best] = store.older_bests("one", "")
        assert (best.ticks, best.marks, best.times) == (200, {"paused"}, {"0.3": 80, "0": 200})
        assert (store.attempts(best.key), store.cleared()) == (3, {"one"})
        assert store.best_segments(best.key) == {(START, "0.3"): 30, ("0.3", "0"): 120}
        assert store.save(attempt(5)).is_best
        assert store.notices() == []


def test_four_clears_open_the_next_world(monkeypatch):
    entries = [Entry(f"{world}-{n}", world, Path()) for world in WORLDS for n in range(1, 7)]
    monkeypatch.setattr(progress, "campaign", lambda: entries)
    three = {"homing-1", "homing-3", "homing-6", "homing-2.tmx"}
    assert list(progress.clears_needed(three).values()) == [0, 1, 4, 4, 4, 4]
    assert list(progress.clears_needed(three | {"homing-2"}).values()) == [0, 0, 4, 4, 4, 4]
