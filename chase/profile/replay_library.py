"""Listing the stored replays, and keeping one. Only the rows in sight are ever read whole."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from chase.errors import ChaseError
from chase.profile import database, replay_folder
from chase.profile.database import Attempt, AttemptIndex
from chase.profile.records import Records

# A replay is kept by its name, so the choice outlives the database, and pruning passes it over.
KEPT = "kept-"
FILTERS = {
    "All": "TRUE",
    "Wins": "outcome = 'won'",
    "Losses": "outcome != 'won'",
    "Kept": f"file GLOB '*/{KEPT}*'",
}
# Each is the more useful way round. `?2` is a JSON list of the categories, in their order.
ORDERS = {
    "Level": "instr(?2, json_quote(category)), outcome != 'won', ticks",
    "Date": "-started, -id",
    "Time": "outcome != 'won', ticks",
    "Marks": "-marked, marks = '[]', marks, -started",
}


@dataclass(frozen=True)
class Query:
    category: str | None = None  # a record name; None is all of them
    filter: str = "All"
    order: str = "Date"
    reverse: bool = False


def played_categories(records: Records) -> dict[str, int]:
    """The attempts at each, by its record name."""
    query = "SELECT category, sum(attempts) FROM boards GROUP BY category"
    return dict(records.read(lambda index: index.db.execute(query).fetchall()) or [])


def latest_key(records: Records, category: str) -> str | None:
    """Of the version of a category that was played last."""
    query = (
        "SELECT key FROM boards WHERE category = ? "
        "ORDER BY (SELECT max(id) FROM attempts WHERE attempts.key = boards.key) DESC"
    )
    row = records.read(lambda index: index.db.execute(query, (category,)).fetchone())
    return row[0] if row else None


class ReplayList:
    """The attempts that match a query and have a replay."""

    def __init__(self, records: Records, query: Query, categories: Sequence[str] = ()) -> None:
        """`categories` gives the order of levels."""
        self._records, self._query, self._categories = records, query, categories
        self._rows: dict[int, Attempt | None] = {}
        self._swept = False
        self._select()

    def __len__(self) -> int:
        return len(self._ids)

    def rows(self, first: int, count: int) -> list[Attempt]:
        """Files that were deleted by hand are noticed here, and the list then grows shorter."""
        ids = self._ids[first : first + count]
        if new := [id for id in ids if id not in self._rows]:
            self._rows |= {id: attempt_numbered(self._records, id) for id in new}
            paths = (row.path for id in new if (row := self._rows[id]))
            if not self._swept and not all(path and path.is_file() for path in paths):
                self._swept = True
                self._records.read(self._forget_missing)
                self._select()
                return self.rows(first, count)
        return [row for id in ids if (row := self._rows[id])]

    def keep(self, place: int, kept: bool) -> None:
        """Rename its file. Raises ChaseError."""
        id, records = self._ids[place], self._records
        if not (row := self._rows.pop(id, None)) or not row.path:
            return
        new = row.path.with_name(KEPT * kept + row.path.name.removeprefix(KEPT))
        try:
            if new.exists():
                raise ChaseError(f"There is already a file called {new.name}.")
            row.path.rename(new)
        except OSError as error:
            raise ChaseError(f"{row.path.name} cannot be renamed: {error.strerror}.") from None
        file = new.relative_to(records.replays).as_posix()
        records.read(
            lambda index: _write(index, "UPDATE attempts SET file = ? WHERE id = ?", file, id)
        )

    def _select(self) -> None:
        query = self._query
        sql = (
            "SELECT id FROM attempts NOT INDEXED WHERE file NOT NULL AND ?2 NOT NULL AND "
            f"(?1 ISNULL OR category = ?1) AND {FILTERS[query.filter]} "
            f"ORDER BY {ORDERS[query.order]}"
        )
        values = query.category, json.dumps(list(self._categories), ensure_ascii=False)
        ids = self._records.read(lambda index: [id for (id,) in index.db.execute(sql, values)])
        self._ids: list[int] = (ids or [])[:: -1 if query.reverse else 1]

    def _forget_missing(self, index: AttemptIndex) -> None:
        """The attempts stay. A file that comes back is found again at the next start."""
        names = json.dumps(replay_folder.names(self._records.replays))
        gone = "file NOT NULL AND file NOT IN (SELECT value FROM json_each(?))"
        _write(index, f"UPDATE attempts SET file = NULL WHERE {gone}", names)


def attempt_numbered(records: Records, id: int) -> Attempt | None:
    return next(iter(records.read(lambda index: index.select("WHERE id = ?", id)) or ()), None)


def is_kept(path: Path | None) -> bool:
    return bool(path and path.name.startswith(KEPT))


def _write(index: AttemptIndex, statement: str, *values: object) -> None:
    """The files are the truth, so a database that is locked can catch up at a later start."""
    with suppress(sqlite3.OperationalError), database.writing(index.db):
        index.db.execute(statement, values)
