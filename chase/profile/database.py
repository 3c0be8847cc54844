"""The records' SQLite file: opening it, telling what is wrong with it, and salvaging its rows."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import product
from pathlib import Path
from typing import Any

from chase.profile.migrations import MIGRATIONS, migrate, version_of

PAGE = 4096  # bytes
SMALLEST_ATTEMPT = 50  # bytes in a row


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
