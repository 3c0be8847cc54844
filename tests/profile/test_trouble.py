"""Earlier records survive, and play goes on with a notice."""

import contextlib
import itertools
import multiprocessing
import os
import resource
import signal
import sqlite3
import sys
import tempfile
from pathlib import Path

import pytest

from chase.errors import ChaseError
from chase.files import write_output
from chase.profile import database
from chase.profile.store import Store
from tests.runs.claims import ONE, attempt, stage

FORK = multiprocessing.get_context("fork")
NOBODY = 65534
TWO = stage("two", width=500)


@pytest.fixture
def folder():
    """A store with one win in it. Not under pytest's folder, which only its owner may enter."""
    with tempfile.TemporaryDirectory() as name:
        with Store(Path(name)) as store:
            store.save(attempt(300))
        yield Path(name)


def on_disk(folder):
    with Store(folder) as store:
        history = store.history(ONE.key)
        assert store.notices() == []
        assert store.attempts(ONE.key) == len(history)
        assert [store.replay(one).ticks for one in history] == [one.ticks for one in history]
    with contextlib.closing(sqlite3.connect(folder / "records.sqlite3")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return [one.ticks for one in history]


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextlib.contextmanager
def full_disk(folder, room=0):
    """The system refuses to write past `room` bytes into any file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def nearly_full_disk(folder):
    return full_disk(folder, room=4096)  # enough for the replay, but not for the journal


@contextlib.contextmanager
def read_only(folder):
    paths, root = [folder, *folder.rglob("*")], os.geteuid() == 0
    for path in paths:
        path.chmod(0o555)
    if root:
        os.seteuid(NOBODY)  # permissions do not bind root
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        for path in paths:
            path.chmod(0o755)


@contextlib.contextmanager
def busy(folder):
    with contextlib.closing(sqlite3.connect(folder / "records.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("trouble", [full_disk, nearly_full_disk, read_only, busy])
def test_play_goes_on_and_is_saved_once_the_trouble_ends(folder, trouble, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    with trouble(folder):
        store = Store(folder)
        saved = store.save(attempt(200))
        store.save(attempt(40, level=TWO))
        seen = store.best(ONE.key).ticks, store.cleared(), store.replay(saved.attempt)
    assert (saved.is_best, saved.previous.ticks) == (True, 300)
    assert seen == (200, {"one", "two"}, attempt(200))
    [notice] = store.notices()
    assert f"Cannot save in {folder}" in notice
    assert on_disk(folder) == [300]

    assert store.save(attempt(250)).previous.ticks == 200
    assert "works again" in store.notices()[0]
    assert on_disk(folder) == [300, 200, 250]
    store.close()


def test_quitting_makes_a_last_try(folder):
    with Store(folder) as store, full_disk(folder):
        store.save(attempt(200))
    assert on_disk(folder) == [300, 200]


def test_a_folder_that_cannot_be_made_still_plays(folder):
    with read_only(folder), Store(folder / "new") as store:
        seen = store.save(attempt(9)).is_best, store.cleared(), len(store.notices())
    assert seen == (True, {"one"}, 1)


def test_records_that_were_locked_at_the_start_come_back(folder, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    with contextlib.closing(sqlite3.connect(folder / "records.sqlite3")) as other:
        other.execute("BEGIN EXCLUSIVE")
        store = Store(folder)
    assert store.best(ONE.key).ticks == 300
    store.close()


def save_until_killed(folder, ticks, step):
    """Dies before the save's `step`th call that can reach the disk."""
    store, replay, calls = Store(folder), attempt(ticks), itertools.count()
    risky = {"open", "write", "flush", "fsync", "replace", "execute", "executemany", "__exit__"}

    def watch(frame, event, function):
        if event == "c_call" and function.__name__ in risky and next(calls) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)
    store.save(replay)


def test_a_kill_at_any_step_of_a_save_leaves_all_of_it_or_none(folder):
    before = [300]
    for step in itertools.count():
        game = FORK.Process(target=save_until_killed, args=(folder, 299 - step, step))
        game.start()
        game.join()
        after = on_disk(folder)
        assert after in (before, [*before, 299 - step])
        if game.exitcode != -signal.SIGKILL:
            break
        before = after
    assert (game.exitcode, after[-1]) == (0, 299 - step)
    assert step > 10


def test_a_kill_that_leaves_the_file_half_written_is_rolled_back(folder):
    def die_writing():
        db = sqlite3.connect(folder / "records.sqlite3")
        db.execute("PRAGMA cache_size = 1")  # so that pages reach the file before the commit
        db.execute("UPDATE attempts SET ticks = 1, times = zeroblob(200000)")
        os.kill(os.getpid(), signal.SIGKILL)

    whole = (folder / "records.sqlite3").read_bytes()
    game = FORK.Process(target=die_writing)
    game.start()
    game.join()
    assert (folder / "records.sqlite3").read_bytes() != whole
    assert on_disk(folder) == [300]


def test_two_games_at_once_lose_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 60)
    together = FORK.Barrier(2)

    def play(times):
        together.wait()
        with Store(tmp_path) as store:
            for ticks in times:
                store.save(attempt(ticks))

    games = [FORK.Process(target=play, args=(range(start, 0, -2),)) for start in (59, 60)]
    for game in games:
        game.start()
    for game in games:
        game.join()
    assert sorted(on_disk(tmp_path)) == list(range(1, 61))


DAMAGE = {
    "not a database": lambda data: b"my shopping list\n" * 40,
    "cut short": lambda data: data[: len(data) // 2 + 100],
    "a zeroed table": lambda data: data[:4096] + bytes(4096) + data[8192:],
    "a zeroed index": lambda data: data[:8192] + bytes(4096) + data[12288:],
    "a garbled row": lambda data: data.replace(b'{"0":300}', b'{"0"\xff300}'),
    "a garbled schema": lambda data: data.replace(b"TABLE boards", b"TA\xffLE boards"),
    "another program's": lambda data: data[:68] + b"else" + data[72:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_store_is_set_aside_and_the_bests_are_recovered(folder, damage):
    path, earlier = folder / "records.sqlite3", folder / "records.damaged-1.sqlite3"
    damaged = DAMAGE[damage](path.read_bytes())
    path.write_bytes(damaged)
    earlier.write_text("from last time")
    with Store(folder) as store:
        assert store.save(attempt(400)).previous.ticks == 300
        [notice] = store.notices()
    assert "records.damaged-2.sqlite3" in notice
    assert (folder / "records.damaged-2.sqlite3").read_bytes() == damaged
    assert earlier.read_text() == "from last time"
    assert on_disk(folder) == [300, 400]


def test_a_second_game_does_not_set_the_new_store_aside(folder):
    path = folder / "records.sqlite3"
    path.write_bytes(DAMAGE["a zeroed index"](path.read_bytes()))
    with Store(folder) as first, Store(folder) as second:
        first.save(attempt(400))
        second.save(attempt(500))
    assert on_disk(folder) == [300, 400, 500]
    assert len(list(folder.glob("*damaged*"))) == 1


@pytest.mark.parametrize("already_running", [False, True])
def test_a_newer_store_is_left_untouched(folder, already_running):
    running = Store(folder) if already_running else None
    with contextlib.closing(sqlite3.connect(folder / "records.sqlite3")) as db:
        db.executescript("PRAGMA user_version = 2; ALTER TABLE attempts RENAME TO future")
    before = snapshot(folder)
    with running or Store(folder) as store:
        store.best(ONE.key)
        store.save(attempt(200))
        assert store.best(ONE.key).ticks == 200
        [notice] = store.notices()
    assert "newer chase" in notice
    assert snapshot(folder) == before


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "splits.lss"
    path.write_text("old")
    with pytest.raises(ChaseError, match="cannot be written"), full_disk(tmp_path, room=10):
        write_output(path, bytes(100))
    assert snapshot(tmp_path) == {path: b"old"}
