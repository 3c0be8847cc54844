"""The SQLite file: its tables, and opening it without harming what is already there."""

import contextlib
import sqlite3
from collections.abc import Callable
from pathlib import Path

FILE_NAME = "records.sqlite3"
VERSION = 1
APPLICATION_ID = int.from_bytes(b"chas", "big")
BUSY_SECONDS = 1.0  # another game's save takes milliseconds

# Menus read only `boards`, `cleared` and one entry of `wins` for each level, so they do not
# slow down as `attempts` grows.
SCHEMA = (
    """CREATE TABLE attempts (
        id INTEGER PRIMARY KEY, key TEXT NOT NULL, category TEXT NOT NULL,
        started REAL NOT NULL, real REAL NOT NULL, ticks INTEGER NOT NULL, outcome TEXT NOT NULL,
        marks TEXT NOT NULL, marked INTEGER NOT NULL, times TEXT NOT NULL, file TEXT)""",
    "CREATE INDEX history ON attempts (key)",
    "CREATE INDEX wins ON attempts (key, marked, ticks) WHERE outcome = 'won'",
    """CREATE TABLE boards (
        key TEXT NOT NULL, category TEXT NOT NULL, attempts INTEGER NOT NULL,
        PRIMARY KEY (key, category)) WITHOUT ROWID""",
    """CREATE TABLE segments (
        key TEXT NOT NULL, origin TEXT NOT NULL, split TEXT NOT NULL, ticks INTEGER NOT NULL,
        PRIMARY KEY (key, origin, split)) WITHOUT ROWID""",
    "CREATE TABLE cleared (level TEXT PRIMARY KEY) WITHOUT ROWID",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)


Filler = Callable[[sqlite3.Connection], None]


class DamagedError(Exception):
    """The file is not a whole store."""


class NewerError(Exception):
    """A later version of the game wrote the file."""


def is_damage(error: Exception) -> bool:
    """Whether the file is at fault, and not the disk or another game."""
    if isinstance(error, sqlite3.Error):
        # With no code, the module itself could not decode a value. SQLITE_ERROR is a lost table.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    # SQLite's own message quotes a garbled schema, and then cannot be decoded.
    return isinstance(error, DamagedError | UnicodeDecodeError)


def is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def is_locked(path: Path) -> bool:
    """Whether a read would have to wait. This never does."""
    try:
        with contextlib.closing(sqlite3.connect(path, timeout=0)) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return is_busy(error)
    return False


def refuse_newer(path: Path) -> None:
    """Reads the header as plain bytes: this SQLite may not even parse a later schema."""
    with contextlib.suppress(FileNotFoundError), path.open("rb") as file:
        header = file.read(64)
        if header.startswith(b"SQLite format 3\0") and int.from_bytes(header[60:], "big") > VERSION:
            raise NewerError


def connect(path: Path, fill: Filler | None = None) -> sqlite3.Connection:
    """Open the store, or make it and `fill` it. A file that is refused has not been written to."""
    refuse_newer(path)
    with contextlib.suppress(FileExistsError):
        path.parent.mkdir(parents=True)
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    try:
        if _is_blank(db):
            _lay_out(db, fill)
    except BaseException:
        db.close()
        raise
    return db


def copy_in_memory(source: sqlite3.Connection | None) -> sqlite3.Connection:
    """A store that needs no disk, holding what can still be read from `source`."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    if source:
        with contextlib.suppress(sqlite3.Error), source:
            # A backup waits for a lock for ever; a read gives up in time, and then holds it.
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM boards").fetchall()
            source.backup(db)
    if _is_blank(db):
        _lay_out(db)
    return db


def check_whole(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise DamagedError


def check_version(db: sqlite3.Connection) -> None:
    """A newer game may have upgraded the file since this one opened it."""
    if db.execute("PRAGMA user_version").fetchone()[0] > VERSION:
        raise NewerError


def _is_blank(db: sqlite3.Connection) -> bool:
    # One statement, so that it cannot straddle another game's laying out of the tables.
    version, owner, tables = db.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > VERSION:
        raise NewerError
    if (version, owner) != (VERSION, APPLICATION_ID) and (version or owner or tables):
        raise DamagedError
    return not version


def _lay_out(db: sqlite3.Connection, fill: Filler | None = None) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        if _is_blank(db):
            for statement in SCHEMA:
                db.execute(statement)
            if fill:
                fill(db)
