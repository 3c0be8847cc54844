import shutil
import sqlite3
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.files import write_atomically
from chase.level.vocabulary import LevelInfo
from chase.packs import official
from chase.profile import migrations
from chase.profile.records import Records
from chase.replay.replay import Details, GemTime
from chase.replay.storage import MAGIC, encode, write_replay
from chase.speedrun.splits import START
from tests.replay.claims import ONE, attempt, blank_level, run_of, tried


def test_attempts_and_bests_outlive_the_game(home):
    with Records() as records:
        saves = [records.save(one) for one in (attempt(300), attempt(50, "lost"), attempt(200))]
        saves += [records.save(attempt(200, started=5)), records.save(attempt(9, "open"))]
    assert [saved.is_best for saved in saves] == [True, False, True, False, False]
    assert saves[2].previous.ticks == 300
    with Records() as records:
        assert (records.best(ONE.key), records.best("other")) == (saves[2].attempt, None)
        assert (records.attempts(ONE.key), records.cleared(), records.notices()) == (5, {"one"}, [])
        assert [records.replay(one) for one in records.history(ONE.key, 4)] == [
            attempt(50, "lost"), attempt(200), attempt(200, started=5), None,
        ]  # fmt: skip
        assert home in records.best(ONE.key).path.parents


@pytest.mark.parametrize("mark", ["slowed", "assist", "practice", "script"])
def test_a_marked_time_never_replaces_an_unmarked_best(mark):
    with Records() as records:
        assert records.save(attempt(100, marks=[mark])).is_best
        assert records.save(attempt(500)).is_best
        assert not records.save(attempt(50, marks=[mark])).is_best
        assert records.best(ONE.key).ticks == 500
        assert records.best_segments(ONE.key) == {(START, "0"): 500}


@given(st.lists(st.tuples(st.integers(1, 9), st.sampled_from([(), ("assist",), ("paused",)]))))
def test_the_best_is_the_last_save_that_was_called_one(tmp_path_factory, plays):
    with Records(tmp_path_factory.mktemp("records")) as records:
        saves = [
            records.save(attempt(ticks, marks=marks, started=n))
            for n, (ticks, marks) in enumerate(plays)
        ]
        announced = [saved.attempt for saved in saves if saved.is_best]
        assert records.best(ONE.key) == (announced[-1] if plays else None)
        if unmarked := [ticks for ticks, marks in plays if "assist" not in marks]:
            assert announced[-1].ticks == min(unmarked)


def test_new_play_keeps_old_times_apart_and_a_new_title_keeps_them():
    retuned, retitled = blank_level(width=999), replace(ONE, info=LevelInfo(title="New", gold=3))
    with Records() as records:
        old = records.save(attempt(100)).attempt
        assert records.best(retitled.key) == old
        assert records.best(retuned.key) is None
        assert records.save(attempt(400, level=retuned)).is_best
        assert records.older_bests("one", [retuned]) == [old]
        assert records.replay(old) == attempt(100)


def test_a_reset_run_keeps_its_best_segments_and_its_clears():
    a, b = blank_level("a", [3]), blank_level("b")
    run = run_of("mine/", [a, b], tried(a, 90, passages=[(3, 40)]), tried(b, 5, "open"))
    with Records() as records:
        records.save(run)
        assert records.best_segments(run.key) == {(START, "0.3"): 40, ("0.3", "0"): 50}
        assert (records.best(run.key), records.cleared()) == (None, {"a"})


@pytest.fixture
def two_losses(monkeypatch):
    monkeypatch.setattr("chase.profile.records.LOSSES_KEPT", 2)


def with_replays(records):
    return [one.ticks for one in records.history(ONE.key) if records.replay(one)]


def test_every_win_is_kept_and_only_the_latest_losses(two_losses):
    with Records() as records:
        for ticks in (300, 1, 400, 2, 401, 3, 402, 4):
            records.save(attempt(ticks, "won" if ticks > 9 else "lost"))
        assert with_replays(records) == [300, 400, 401, 3, 402, 4]
        assert records.attempts(ONE.key) == 8


def test_losses_are_pruned_in_the_order_saved_whatever_the_clock_says(two_losses):
    for ticks in (1, 2, 3, 4):
        with Records() as records:
            records.save(attempt(ticks, "lost", started=1e9 - 86_400 * ticks))
            assert with_replays(records) == [1, 2, 3, 4][:ticks][-2:]


@pytest.mark.parametrize("name", ["keep {}", "{}.chase", "moved/{}"])
@pytest.mark.parametrize("word", ["lost", "lost-great"])
def test_a_loss_that_the_player_renamed_is_never_pruned(two_losses, name, word):
    with Records() as records:
        path = records.save(attempt(1, "lost")).attempt.path
    kept = path.parent / name.format(path.name.replace("lost", word))
    kept.parent.mkdir(exist_ok=True)
    path.rename(kept)
    with Records() as records:
        for ticks in (2, 3, 4, 5):
            records.save(attempt(ticks, "lost"))
        assert (kept.exists(), records.attempts(ONE.key)) == (True, 5)


def test_a_loss_that_the_game_did_not_write_there_is_never_pruned(two_losses, tmp_path):
    with Records(tmp_path) as friend:
        theirs = friend.save(attempt(9, "lost")).attempt.path
    with Records() as records:
        replaced = records.save(attempt(1, "lost")).attempt.path
    copied = Path(shutil.copy(theirs, replaced.parent))
    write_replay(replaced, attempt(77))
    with Records() as records:
        for ticks in (2, 3, 4, 5):
            records.save(attempt(ticks, "lost"))
    assert copied.exists() and replaced.exists()


def test_a_renamed_best_is_found_again_and_a_copy_is_not_another_attempt():
    with Records() as records:
        path = records.save(attempt(100)).attempt.path
    shutil.copy(path.rename(path.with_name("world record.chase")), path.with_name("copy.chase"))
    for _ in range(2):
        with Records() as records:
            assert records.replay(records.best(ONE.key)) == attempt(100)
            assert (records.attempts(ONE.key), records.notices()) == (1, [])


def test_only_the_games_own_folders_are_counted_and_unreadable_files_are_left(home, two_losses):
    newer = bytearray(encode(attempt(5, "lost")))
    newer[len(MAGIC)] = 200
    files = {
        "rivals/quick.chase": encode(attempt(1)),
        "recent/20260101-000000-one-lost-00000000.chase": bytes(newer),
        "best/cut.chase": encode(attempt(2))[:-9],
        "best/synced.chase": encode(attempt(300)),
    }
    for name, data in files.items():
        write_atomically(home / "replays" / name, data)
    with Records() as records:
        for ticks in (6, 7, 8):
            records.save(attempt(ticks, "lost"))
        assert (records.best(ONE.key).ticks, records.attempts(ONE.key)) == (300, 4)
        assert records.notices() == []
    assert {name: (home / "replays" / name).read_bytes() for name in files} == files


def test_a_new_migration_runs_once_after_the_others(home, monkeypatch):
    with Records() as records:
        records.save(attempt(9))
    rename = ["UPDATE cleared SET level = 'mine/' || level"]
    monkeypatch.setattr(migrations, "MIGRATIONS", steps := [*migrations.MIGRATIONS, rename])
    for module in ("database", "records"):
        monkeypatch.setattr(f"chase.profile.{module}.MIGRATIONS", steps)
    for _ in range(2):
        with Records() as records:
            assert (records.cleared(), records.notices()) == ({"mine/one"}, [])
    monkeypatch.undo()
    with Records(home) as records:
        assert "newer chase" in records.notices()[0]


@pytest.mark.parametrize("name", ["'); DROP TABLE attempts;--", "../../up", "𠀀" * 200, "a\nb:*"])
def test_a_name_stays_text(name):
    with Records() as records:
        saved = records.save(attempt(9, level=blank_level(name)))
        assert (records.cleared(), records.notices()) == ({name}, [])
        assert saved.attempt.path.parent == records.replays / "best"


def test_menus_do_the_same_work_however_many_attempts_there_are(monkeypatch, tmp_path):
    from tests.bench.records import fill, open_menu

    steps, connect = [], sqlite3.connect

    def counting(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(lambda: steps.append(1), 1)
        return db

    monkeypatch.setattr(sqlite3, "connect", counting)
    work = []
    for attempts in (100, 10_000):
        fill(folder := tmp_path / str(attempts), attempts)
        with Records(folder) as records:
            steps.clear()
            assert all(open_menu(records))
            work.append(len(steps))
    assert work[1] <= 1.1 * work[0]


def test_a_database_of_version_1_still_reads(home):
    shutil.copy(Path(__file__).parent / "samples" / "records-1.sqlite3", home / "records.sqlite3")
    with Records() as records:
        [best] = records.older_bests("one", [blank_level(width=1)])
        assert (best.ticks, best.marks, best.times) == (200, {"paused"}, {"0.3": 80, "0": 200})
        assert (records.attempts(best.key), records.cleared()) == (3, {"one"})
        assert records.best_segments(best.key) == {(START, "0.3"): 30, ("0.3", "0"): 120}
        assert records.save(attempt(5)).is_best
        assert records.notices() == []


def test_a_database_of_version_4_still_reads(home):
    shutil.copy(Path(__file__).parent / "samples" / "records-4.sqlite3", home / "records.sqlite3")
    key = official.listing().levels["hunt/trench-6"][1]
    with Records() as records:
        assert [one.ticks for one in records.history(key)] == [3593, 2494]
        assert (records.best(key).marks, records.gems(key)) == ({"paused"}, 3)
        assert (records.cleared(), records.notices()) == ({"hunt/trench-6"}, [])


def test_the_most_gems_of_any_win_are_kept_and_are_found_again_in_the_replays(home):
    def with_gems(ticks, count, outcome="won", **options):
        details = Details(gems=tuple(GemTime(n, 1) for n in range(count)))
        return run_of("one", [ONE], replace(tried(ONE, ticks, outcome), details=details), **options)

    with Records() as records:
        assert records.gems(ONE.key) == 0
        for replay in with_gems(90, 2, marks=["assist"]), with_gems(9, 3, "lost"), with_gems(50, 1):
            records.save(replay)
        assert records.gems(ONE.key) == 2
    for damage in (lambda path: None, Path.unlink, lambda path: path.write_bytes(b"junk" * 999)):
        damage(home / "records.sqlite3")
        with Records() as records:
            assert records.gems(ONE.key) == 2
