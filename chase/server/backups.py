"""Copies an SQLite database whole, even while the server writes to it."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings

from chase.errors import ChaseError


def database_file() -> Path:
    if settings.DATABASE_URL:
        raise ChaseError("the database is PostgreSQL's. Use pg_dump and pg_restore.")
    return settings.DATABASE_FILE


def copy_database(source: Path, target: Path) -> None:
    """The target appears only once it is whole and checked, and only its owner can read it."""
    if any(path.exists() for path in (target, target.with_name(f"{target.name}-wal"))):
        raise ChaseError(f"{target}: it exists, and is never replaced. Name a new place.")
    if not source.is_file():
        raise ChaseError(f"{source}: there is no such file. Check its name, and --data.")
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            (draft := Path(folder, "draft")).touch(mode=0o600)
            with (
                closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=ro", uri=True)) as old,
                closing(sqlite3.connect(draft)) as new,
            ):
                old.backup(new)
                new.execute("PRAGMA journal_mode=DELETE")  # so that it is one file
                new.execute("SELECT secret FROM server_site")
                if new.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise sqlite3.DatabaseError("it is damaged")
            draft.rename(target)
    except sqlite3.Error as error:
        raise ChaseError(f"{source}: cannot be copied as a server's database: {error}.") from None
    except OSError as error:
        raise ChaseError(f"{target}: cannot be written: {error.strerror}.") from None
