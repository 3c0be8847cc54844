"""The layout of the records' database, as the steps that build it.

To change it, add a step at the end, and a database of the released version to the tests' samples.
Never edit a step that has been released.
"""

import sqlite3
from collections.abc import Callable

from chase.profile.record_names import NameGuesser

APPLICATION_ID = int.from_bytes(b"chas", "big")


def _name_loose_maps_by_path(db: sqlite3.Connection) -> None:
    """Records whose map cannot be found keep their name, and count for any map that plays so."""
    guesser, renamed = NameGuesser(), set()
    for key, old in db.execute("SELECT key, category FROM boards").fetchall():
        if (new := guesser.record_name(old, key)) != old:
            renamed.add(old)
            same = "WHERE key = ? AND category = ?"
            wins = f"SELECT ? FROM attempts {same} AND outcome = 'won' AND category IN cleared"
            db.execute(f"INSERT OR IGNORE INTO cleared {wins}", (new, key, old))
            for table in ("attempts", "boards"):
                db.execute(f"UPDATE {table} SET category = ? {same}", (new, key, old))
    unused = "level = ? AND level NOT IN (SELECT category FROM boards)"
    db.executemany(f"DELETE FROM cleared WHERE {unused}", zip(renamed))


# Step N takes version N - 1 to version N. It is made of SQL statements, or functions that run them.
MIGRATIONS: list[list[str | Callable[[sqlite3.Connection], None]]] = [
    [
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY, key TEXT NOT NULL, category TEXT NOT NULL,
            started REAL NOT NULL, real REAL NOT NULL, ticks INTEGER NOT NULL,
            outcome TEXT NOT NULL, marks TEXT NOT NULL, marked INTEGER NOT NULL,
            times TEXT NOT NULL, file TEXT)""",
        "CREATE INDEX history ON attempts (key)",
        "CREATE INDEX wins ON attempts (key, marked, ticks) WHERE outcome = 'won'",
        # These three sum up the attempts, so that menus do not slow down as they grow.
        """CREATE TABLE boards (
            key TEXT NOT NULL, category TEXT NOT NULL, attempts INTEGER NOT NULL,
            PRIMARY KEY (key, category)) WITHOUT ROWID""",
        """CREATE TABLE segments (
            key TEXT NOT NULL, origin TEXT NOT NULL, split TEXT NOT NULL, ticks INTEGER NOT NULL,
            PRIMARY KEY (key, origin, split)) WITHOUT ROWID""",
        "CREATE TABLE cleared (level TEXT PRIMARY KEY) WITHOUT ROWID",
        f"PRAGMA application_id = {APPLICATION_ID}",
    ],
    [
        "CREATE INDEX starts ON attempts (started, ticks)",
        "CREATE INDEX files ON attempts (file) WHERE file NOT NULL",
        # The replays of losses that the game wrote itself, in the order that it saved them.
        "CREATE TABLE prunable (id INTEGER PRIMARY KEY, file TEXT NOT NULL)",
        "INSERT INTO prunable SELECT id, file FROM attempts WHERE outcome = 'lost' AND file > ''",
    ],
    [_name_loose_maps_by_path],
    # The most that any win of a level took.
    ["CREATE TABLE gems (key TEXT PRIMARY KEY, most INTEGER NOT NULL) WITHOUT ROWID"],
]


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, target: int | None = None) -> None:
    """Take the steps that a database lacks. Call within a transaction."""
    done = version_of(db)
    for version, steps in enumerate(MIGRATIONS[done:target], done + 1):
        for step in steps:
            db.execute(step) if isinstance(step, str) else step(db)
        db.execute(f"PRAGMA user_version = {version}")
        if version > 1:
            # Even a step that changes only rows then shows in the layout, which tells a newer
            # database from one whose version number is damaged.
            db.execute(f"CREATE VIEW version_{version} AS SELECT 1")
