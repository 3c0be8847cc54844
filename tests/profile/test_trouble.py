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
from chase.profile.records import Records
from tests.replay.claims import ONE, attempt, blank_level

FORK = multiprocessing.get_context("fork")
NOBODY = 65534
TWO = blank_level("two", width=500)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr("chase.profile.records.BUSY_SECONDS", 0.01)


@pytest.fixture
def folder():
    """Records with one win in them. Not under pytest's folder, which only its owner may enter."""
    with tempfile.TemporaryDirectory() as name:
        with Records(Path(name)) as records:
            records.save(attempt(300))
        yield Path(name)


def on_disk(folder):
    with Records(folder) as records:
        history = records.history(ONE.key)
        assert records.notices() == []
        assert records.attempts(ONE.key) == len(history)
        assert all(records.replay(one) for one in history if one.outcome != "open")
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
def read_only(folder, only=""):
    paths, root = [folder, *folder.rglob("*")], os.geteuid() == 0
    for path in paths:
        path.chmod(0o555 if path.is_relative_to(folder / only) else 0o777)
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
def busy(folder, lock="BEGIN IMMEDIATE"):
    with contextlib.closing(sqlite3.connect(folder / "records.sqlite3")) as other:
        other.execute(lock)
        other.execute("SELECT * FROM attempts").fetchall()
        yield


def being_read(folder):
    return busy(folder, "BEGIN")


def locked(folder):
    return busy(folder, "BEGIN EXCLUSIVE")


@pytest.mark.parametrize("trouble", [full_disk, nearly_full_disk, read_only, busy, being_read])
def test_play_goes_on_and_is_saved_once_the_trouble_ends(folder, trouble):
    with trouble(folder):
        records = Records(folder)
        saved = records.save(attempt(200))
        slower = records.save(attempt(260))
        records.save(attempt(40, level=TWO))
        seen = records.attempts(ONE.key), records.cleared(), records.replay(saved.attempt)
        segments = records.best_segments(ONE.key)
    assert (saved.is_best, saved.previous.ticks) == (True, 300)
    assert (slower.is_best, slower.previous.ticks) == (False, 200)
    assert (seen, [*segments.values()]) == ((3, {"one", "two"}, attempt(200)), [200])
    [notice] = records.notices()
    assert str(folder) in notice

    assert records.save(attempt(250)).previous.ticks == 200
    assert "works again" in records.notices()[0]
    assert on_disk(folder) == [300, 200, 260, 250]
    assert records.close() is None


@pytest.mark.parametrize("lock", [busy, being_read, locked])
def test_a_game_that_quits_while_the_database_is_held_loses_nothing(folder, lock):
    with lock(folder):
        records = Records(folder)
        records.save(attempt(200))
        records.save(attempt(9, "open", started=2e9))
        assert "Another program" in records.close()
        with Records(folder) as next_game:
            assert not next_game.save(attempt(250)).is_best
    assert on_disk(folder) == [300, 200, 250, 9]


@pytest.mark.parametrize("from_the_start", [False, True])
def test_no_best_is_claimed_while_the_records_cannot_be_read(folder, from_the_start):
    running = None if from_the_start else Records(folder)
    with locked(folder):
        records = running or Records(folder)
        saves = [records.save(attempt(ticks)) for ticks in (500, 400)]
        assert (records.best(ONE.key), records.best_segments(ONE.key)) == (None, {})
    assert [(saved.is_best, saved.compared) for saved in saves] == [(False, False)] * 2
    assert records.best(ONE.key).ticks == 300
    assert records.close() is None
    assert on_disk(folder) == [300, 500, 400]


@pytest.mark.parametrize("part", ["best", "recent"])
def test_one_unwritable_replay_folder_costs_nothing(folder, part):
    (folder / "replays/recent").mkdir()
    with read_only(folder, f"replays/{part}"), Records(folder) as records:
        records.save(attempt(9, "lost"))
        records.save(attempt(200))
    assert on_disk(folder) == [300, 9, 200]


def test_times_are_saved_without_their_replays_and_quitting_says_so(folder):
    with read_only(folder, "replays"):
        records = Records(folder)
        records.save(attempt(200))
        assert "1 of your attempts are saved without their replays" in records.close()
    with Records(folder) as records:
        assert records.best(ONE.key).ticks == 200


def test_a_replay_that_could_not_be_written_follows_its_time(folder):
    with Records(folder) as records, read_only(folder, "replays"):
        records.save(attempt(200))
    assert on_disk(folder) == [300, 200]


def test_a_replay_past_the_limits_costs_only_itself(folder, monkeypatch):
    with Records(folder) as records:
        monkeypatch.setattr("chase.replay.storage.MAX_BYTES", 10)
        assert records.save(attempt(200)).is_best
        assert "past the limit" in records.notices()[0]
        assert records.best(ONE.key).ticks == 200


def test_quitting_makes_a_last_try(folder):
    with Records(folder) as records, full_disk(folder):
        records.save(attempt(200))
    assert on_disk(folder) == [300, 200]


def test_a_folder_that_cannot_be_made_still_plays_and_quitting_says_what_is_lost(folder):
    with read_only(folder):
        records = Records(folder / "new")
        records.save(attempt(9))
        seen = records.cleared(), len(records.notices()), records.close()
    assert seen[:2] == ({"one"}, 1)
    assert "1 of your attempts could not be saved" in seen[2]


def test_a_database_that_is_deleted_under_the_game_comes_back(folder):
    with Records(folder) as records:
        (folder / "records.sqlite3").unlink()
        records.save(attempt(400))
    assert on_disk(folder) == [300, 400]


def save_until_killed(folder, ticks, step):
    """Dies before the save's `step`th call that can reach the disk."""
    records, replay, calls = Records(folder), attempt(ticks), itertools.count()
    risky = {"open", "write", "flush", "fsync", "replace", "execute", "executemany", "__exit__"}

    def watch(frame, event, function):
        if event == "c_call" and function.__name__ in risky and next(calls) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)
    records.save(replay)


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
    monkeypatch.setattr("chase.profile.records.BUSY_SECONDS", 60)
    together = FORK.Barrier(2)

    def play(times):
        together.wait()
        with Records(tmp_path) as records:
            for ticks in times:
                records.save(attempt(ticks))

    games = [FORK.Process(target=play, args=(range(start, 0, -2),)) for start in (59, 60)]
    for game in games:
        game.start()
    for game in games:
        game.join()
    assert sorted(on_disk(tmp_path)) == list(range(1, 61))


def changed(data, at, by=0x5A):
    return data[:at] + bytes([data[at] ^ by]) + data[at + 1 :]


def zeroed(data, page):
    return data[: 4096 * (page - 1)] + bytes(4096) + data[4096 * page :]


# What each leaves readable. Pages 2 and 3 hold the attempts and their `history` index.
ROWS_SURVIVE = {
    "the file's first byte": lambda data: changed(data, 0),
    "the page size": lambda data: changed(data, 16),
    "the write version": lambda data: changed(data, 18),
    **{f"byte {at} of the version": lambda data, at=at: changed(data, at) for at in range(60, 64)},
    "version 0": lambda data: data[:60] + bytes(4) + data[64:],
    "a zeroed first page": lambda data: zeroed(data, 1),
    "a zeroed index": lambda data: zeroed(data, 3),
    "a byte of an index": lambda data: changed(data, 3 * 4096 - 9, by=1),
    "cut short": lambda data: data[: 2 * 4096 + 100],
    "a garbled row": lambda data: data.replace(b'{"0": 300}', b'{"0"\xff 300}'),
    "a garbled schema": lambda data: data.replace(b"TABLE boards", b"TA\xffLE boards"),
    "a garbled column": lambda data: data.replace(b"times TEXT", b"tames TEXT"),
}
ONLY_REPLAYS_SURVIVE = {
    "not a database": lambda data: b"my shopping list\n" * 40,
    "a zeroed table": lambda data: zeroed(data, 2),
}
DAMAGE = ROWS_SURVIVE | ONLY_REPLAYS_SURVIVE


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_rebuilt_from_its_rows_and_the_replays(folder, damage):
    with Records(folder) as records:
        records.save(attempt(310, "open"))
        records.save(attempt(320, "lost"))
    path, earlier = folder / "records.sqlite3", folder / "records.damaged-1.sqlite3"
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    earlier.write_text("from last time")
    with Records(folder) as records:
        assert records.save(attempt(400)).previous.ticks == 300
        [notice] = records.notices()
    assert "records.damaged-2.sqlite3" in notice
    assert (folder / "records.damaged-2.sqlite3").read_bytes() == damaged
    assert earlier.read_text() == "from last time"
    assert on_disk(folder) == [300, *[310] * (damage in ROWS_SURVIVE), 320, 400]


@pytest.mark.parametrize("emptied", ["file", "table"])
def test_an_emptied_database_is_filled_from_the_replays(folder, emptied):
    with contextlib.closing(sqlite3.connect(folder / "records.sqlite3")) as db, db:
        db.execute("DELETE FROM attempts")
    if emptied == "file":
        (folder / "records.sqlite3").write_bytes(b"")
    Records(folder).close()
    assert on_disk(folder) == [300]


def test_attempts_beyond_a_bad_page_are_salvaged(tmp_path):
    from tests.bench.records import LEVELS, fill

    fill(tmp_path, 1000)
    data = (path := tmp_path / "records.sqlite3").read_bytes()
    page = data.index(b'won[]{"0"', len(data) // 3) // 4096
    lost = data[4096 * page :][:4096].count(b'won[]{"0"')
    path.write_bytes(zeroed(data, page + 1))
    with Records(tmp_path) as records:
        assert sum(records.attempts(level.key) for level in LEVELS) == 1000 - lost


def test_a_second_game_does_not_rebuild_what_the_first_has(folder):
    path = folder / "records.sqlite3"
    with Records(folder) as first, Records(folder) as second:
        with path.open("r+b") as file:
            file.write(bytes(100))
        first.save(attempt(400))
        second.save(attempt(500))
    assert on_disk(folder) == [300, 400, 500]
    assert len(list(folder.glob("*damaged*"))) == 1


@pytest.mark.parametrize("already_running", [False, True])
def test_a_newer_database_is_left_untouched_and_replays_are_kept_for_it(folder, already_running):
    running = Records(folder) if already_running else None
    path = folder / "records.sqlite3"
    ours = path.read_bytes()
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA user_version = 99; ALTER TABLE attempts RENAME TO future")
    newer = path.read_bytes()
    with running or Records(folder) as records:
        assert not records.save(attempt(400)).is_best
        [notice] = records.notices()
    assert ("newer chase" in notice, "damaged" in notice) == (True, False)
    assert (path.read_bytes(), list(folder.glob("*damaged*"))) == (newer, [])
    path.write_bytes(ours)
    assert on_disk(folder) == [300, 400]


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "splits.lss"
    path.write_text("old")
    with pytest.raises(ChaseError, match="cannot be written"), full_disk(tmp_path, room=10):
        write_output(path, bytes(100))
    assert snapshot(tmp_path) == {path: b"old"}
