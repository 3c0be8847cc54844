"""The records' SQLite file: its rows and queries, checking it, and salvaging a damaged one."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Annotated, Any

import msgspec

from chase.profile.migrations import MIGRATIONS, migrate, version_of
from chase.profile.record_names import record_name
from chase.replay.header import YEAR_3000
from chase.replay.replay import Mark, Replay, is_clean
from chase.sim.events import Outcome
from chase.speedrun.splits import Segments, SplitTally, Times, segments_of

Seconds = Annotated[float, msgspec.Meta(ge=0, le=YEAR_3000)]
SAME = "WHERE +key = ? AND started = ? AND ticks = ?"  # "+" steers SQLite to the `starts` index
GEMS_SINCE = 4  # the layout's version
PAGE = 4096  # bytes
SMALLEST_ATTEMPT = 50  # bytes in a row


@dataclass(frozen=True)
class Attempt:
    """One go at a level or a run. An "open" one was reset before its end."""

    key: str  # the fingerprint of the rules that it was played under
    category: str  # see `record_names`
    started: Seconds  # since 1970
    real: Seconds
    ticks: int
    outcome: Outcome
    marks: frozenset[Mark]
    times: Times
    path: Path | None = field(default=None, compare=False)  # its replay, if it was given one

    @classmethod
    def of(cls, replay: Replay) -> "Attempt":
        name = record_name(replay.category, replay.levels)
        return cls(
            replay.key, name, replay.started, replay.real, replay.ticks,
            replay.outcome, replay.marks, SplitTally(replay.tries).times,
        )  # fmt: skip

    @property
    def clean(self) -> bool:
        return is_clean(self.marks)

    @property
    def identity(self) -> tuple[str, float, int]:
        return self.key, self.started, self.ticks

    @property
    def rank(self) -> tuple[bool, int]:
        """The lowest win is the best: any unmarked time stands above every marked one."""
        return not self.clean, self.ticks


class AttemptIndex:
    """Methods that write belong in a transaction."""

    def __init__(self, db: sqlite3.Connection, replays: Path) -> None:
        self.db, self._replays = db, replays

    def add(self, attempt: Attempt, *, prunable: bool = False) -> None:
        """An attempt that is there already only learns where its replay now is."""
        key, run = attempt.key, self.db.execute
        file = attempt.path and attempt.path.relative_to(self._replays).as_posix()
        if prunable:
            run("INSERT INTO prunable VALUES (NULL, ?)", (file,))
        update = f"UPDATE attempts SET file = coalesce(?, file) {SAME}"
        if run(update, (file, *attempt.identity)).rowcount:
            return
        row = (
            key, attempt.category, attempt.started, attempt.real, attempt.ticks, attempt.outcome,
            json.dumps(sorted(attempt.marks)), not attempt.clean, json.dumps(attempt.times), file,
        )  # fmt: skip
        run("INSERT INTO attempts VALUES (NULL,?,?,?,?,?,?,?,?,?,?)", row)
        run(
            "INSERT INTO boards VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET attempts = attempts + 1",
            (key, attempt.category),
        )
        if attempt.clean:
            self.add_segments((key, *ends, n) for ends, n in segments_of(attempt.times).items())

    def add_segments(self, rows: Iterable[tuple[str, str, str, int]]) -> None:
        quicker = "ON CONFLICT DO UPDATE SET ticks = min(ticks, excluded.ticks)"
        self.db.executemany(f"INSERT OR IGNORE INTO segments VALUES (?, ?, ?, ?) {quicker}", rows)

    def add_cleared(self, levels: Iterable[str]) -> None:
        self.db.executemany("INSERT OR IGNORE INTO cleared VALUES (?)", zip(levels))

    def add_gems(self, counts: Mapping[str, int]) -> None:
        more = "ON CONFLICT DO UPDATE SET most = max(most, excluded.most)"
        self.db.executemany(f"INSERT INTO gems VALUES (?, ?) {more}", counts.items())

    def prune(self, keep: int) -> list[Path]:
        """Take all but the latest prunable replays off the list, and return them."""
        old = "FROM prunable WHERE id <= (SELECT id FROM prunable ORDER BY id DESC LIMIT ?, 1)"
        files = self.db.execute(f"SELECT file {old}", (keep,)).fetchall()
        self.db.execute(f"DELETE {old}", (keep,))
        self.db.executemany("UPDATE attempts SET file = NULL WHERE file = ?", files)
        return [self._replays / str(file) for (file,) in files]

    def unlisted(self, files: list[str]) -> list[Path]:
        query = (
            "SELECT value FROM json_each(?) LEFT JOIN attempts ON file = value WHERE file ISNULL"
        )
        return [self._replays / file for (file,) in self.db.execute(query, (json.dumps(files),))]

    def find(self, attempt: Attempt) -> list[Attempt]:
        return self.select(SAME, *attempt.identity)

    def best(self, key: str) -> list[Attempt]:
        return self.select(
            "WHERE key = ? AND outcome = 'won' ORDER BY marked, ticks, id LIMIT 1", key
        )

    def history(self, key: str, most: int) -> list[Attempt]:
        return self.select("WHERE key = ? ORDER BY id DESC LIMIT ?", key, most)[::-1]

    def count(self, key: str) -> int:
        total = self.db.execute("SELECT total(attempts) FROM boards WHERE key = ?", (key,))
        return int(total.fetchone()[0])

    def keys(self, category: str) -> list[str]:
        rows = self.db.execute("SELECT key FROM boards WHERE category = ?", (category,))
        return [key for (key,) in rows]

    def categories(self, key: str) -> list[str]:
        rows = self.db.execute("SELECT category FROM boards WHERE key = ?", (key,))
        return [category for (category,) in rows]

    def segments(self, key: str) -> Segments:
        rows = self.db.execute("SELECT origin, split, ticks FROM segments WHERE key = ?", (key,))
        return msgspec.convert({(origin, split): n for origin, split, n in rows}, Segments)

    def cleared(self) -> set[str]:
        return {level for (level,) in self.db.execute("SELECT level FROM cleared")}

    def gems(self, key: str) -> int:
        if version_of(self.db) < GEMS_SINCE:  # a read-only file from an older game
            return 0
        query = "SELECT most FROM gems WHERE key = ? AND typeof(most) = 'integer'"
        return max((int(most) for (most,) in self.db.execute(query, (key,))), default=0)

    def select(self, clause: str = "", *values: object) -> list[Attempt]:
        rows = self.db.execute(f"SELECT * FROM attempts {clause}", values).fetchall()
        return [self.attempt(row) for row in rows]

    def attempt(self, row: tuple[Any, ...]) -> Attempt:
        """Raises DatabaseError for a row that no game wrote."""
        *plain, marks, marked, times, file = row[1:11]
        with suppress(ValueError, TypeError, msgspec.ValidationError):
            values = *plain, json.loads(marks), json.loads(times), file and self._replays / file
            found = msgspec.convert(dict(zip(Attempt.__match_args__, values, strict=True)), Attempt)
            timed = found.outcome != "won" or found.ticks == max(found.times.values())
            if timed and marked != found.clean:
                return found
        raise sqlite3.DatabaseError("an attempt is damaged")


class NewerDatabaseError(Exception):
    """A later version of the game wrote the file."""


# SQLite's message quotes a garbled layout, and then cannot be decoded: a ValueError.
ERRORS = (sqlite3.Error, OSError, ValueError, NewerDatabaseError)


def is_damage(error: Exception) -> bool:
    """Whether the file is at fault, and not the disk or another program."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    damage = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return damage and not isinstance(error, OSError | NewerDatabaseError)


def is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def blank(version: int | None = None) -> sqlite3.Connection:
    """An empty database in memory."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    migrate(db, version)
    return db


@contextmanager
def writing(db: sqlite3.Connection) -> Iterator[None]:
    """One transaction, on the newest layout."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        if version_of(db) > len(MIGRATIONS):  # a newer game has upgraded it since it was opened
            raise NewerDatabaseError
        migrate(db)
        yield


def check(db: sqlite3.Connection, path: Path) -> None:
    """Raises unless the file is whole, and of a version that this game knows."""
    with db:
        db.execute("BEGIN")  # so that another game's migration is seen whole or not at all
        version, known = version_of(db), range(len(MIGRATIONS) + 1)
        if version > len(MIGRATIONS) and not any(_has_layout(db, each) for each in known):
            raise NewerDatabaseError
        whole = version in known and _has_layout(db, version, extras=version > 0)
        if not whole or db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("the file is damaged")
        counts = "SELECT key, count(*) FROM attempts GROUP BY key"
        sums = "SELECT key, sum(attempts) FROM boards GROUP BY key"
        if version and set(db.execute(counts)) != set(db.execute(sums)):
            raise sqlite3.DatabaseError("some attempts are missing")
    with path.open("rb") as file:
        if file.read(19)[18:] > b"\2":  # SQLite would take the file for read-only, for good
            raise sqlite3.DatabaseError("its header is damaged")


def _has_layout(db: sqlite3.Connection, version: int, extras: bool = False) -> bool:
    columns = "SELECT m.name, c.name FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c"
    with closing(blank(version)) as model, suppress(sqlite3.Error, ValueError):
        found, wanted = set(db.execute(columns)), set(model.execute(columns))
        return found >= wanted if extras else found == wanted
    return False


def salvage(data: bytes) -> dict[str, set[Any]]:
    """The rows that can still be read from a damaged file's bytes, by table."""
    with closing(blank(1)) as model:
        first = model.serialize()[:PAGE]
    # The first page holds the header and the layout. With a sound one in its place, and no count
    # of pages, the tables are found where version 1 put them.
    patched = first[:28] + bytes(4) + first[32:] + data[PAGE:]
    # One by one, attempts beyond a bad page are reached too.
    ids = [(id,) for id in range(len(data) // SMALLEST_ATTEMPT)]
    queries: dict[str, tuple[str, list[Any]]] = {
        "attempts": ("SELECT * FROM attempts WHERE id = ?", ids),
        "segments": ("SELECT * FROM segments WHERE typeof(ticks) = 'integer' AND ticks > 0", [()]),
        "cleared": ("SELECT level FROM cleared WHERE typeof(level) = 'text'", [()]),
    }
    rows: dict[str, set[Any]] = {table: set() for table in queries}
    for image, table in product((data, patched), queries):
        with closing(sqlite3.connect(":memory:")) as db, suppress(*ERRORS):
            db.deserialize(image + bytes(PAGE - len(image) % PAGE))
            db.execute("PRAGMA writable_schema = ON")  # which reads on past a bad layout or size
            query, arguments = queries[table]
            db.execute(f"SELECT * FROM {table} LIMIT 0")
            for values in arguments:
                with suppress(*ERRORS):
                    rows[table].update(row[:11] for row in db.execute(query, values))
    return rows
