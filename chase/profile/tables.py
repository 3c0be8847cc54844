"""Every query that the store makes. Each raises what SQLite raises."""

import sqlite3
from pathlib import Path
from typing import Any

import msgspec

from chase.profile.database import DamagedError
from chase.profile.records import Attempt
from chase.runs.replay import Mark, Replay, is_clean
from chase.runs.splits import Segments, Tally, Times, segments_of

_ATTEMPTS = (
    "SELECT id, key, category, started, real, ticks, outcome, marks, times, file FROM attempts"
)
_MARKS = msgspec.json.Decoder(frozenset[Mark])
_TIMES = msgspec.json.Decoder(Times)


class Tables:
    def __init__(self, db: sqlite3.Connection, replays: Path) -> None:
        self.db = db
        self._replays = replays

    def add(self, replay: Replay, file: str | None) -> Attempt:
        """Call within a transaction."""
        key, times, clean = replay.key, Tally(replay.tries).times, is_clean(replay.marks)
        row = (
            key, replay.category, replay.started, replay.real, replay.ticks, replay.outcome,
            _json(sorted(replay.marks)), not clean, _json(times), file,
        )  # fmt: skip
        added = self.db.execute("INSERT INTO attempts VALUES (NULL,?,?,?,?,?,?,?,?,?,?)", row)
        self.db.execute(
            "INSERT INTO boards VALUES (?, ?, 1)"
            " ON CONFLICT (key, category) DO UPDATE SET attempts = attempts + 1",
            (key, replay.category),
        )
        self.db.executemany(
            "INSERT OR IGNORE INTO cleared VALUES (?)",
            [(played.stage.id,) for played in replay.tries if played.outcome == "won"],
        )
        if clean:
            self.db.executemany(
                "INSERT INTO segments VALUES (?, ?, ?, ?) ON CONFLICT (key, origin, split)"
                " DO UPDATE SET ticks = min(ticks, excluded.ticks)",
                [(key, *ends, ticks) for ends, ticks in segments_of(times).items()],
            )
        return self._attempts("WHERE id = ?", added.lastrowid)[0]

    def best(self, key: str) -> Attempt | None:
        wins = "WHERE key = ? AND outcome = 'won' ORDER BY marked, ticks, id LIMIT 1"
        return next(iter(self._attempts(wins, key)), None)

    def history(self, key: str, most: int) -> list[Attempt]:
        return self._attempts("WHERE key = ? ORDER BY id DESC LIMIT ?", key, most)[::-1]

    def count(self, key: str) -> int:
        total = self.db.execute("SELECT total(attempts) FROM boards WHERE key = ?", (key,))
        return int(total.fetchone()[0])

    def keys(self, category: str) -> list[str]:
        rows = self.db.execute("SELECT key FROM boards WHERE category = ?", (category,))
        return [key for (key,) in rows]

    def segments(self, key: str) -> Segments:
        rows = self.db.execute("SELECT origin, split, ticks FROM segments WHERE key = ?", (key,))
        return {(origin, split): ticks for origin, split, ticks in rows}

    def cleared(self) -> set[str]:
        return {level for (level,) in self.db.execute("SELECT level FROM cleared")}

    def _attempts(self, clause: str, *values: object) -> list[Attempt]:
        rows = self.db.execute(f"{_ATTEMPTS} {clause}", values).fetchall()
        try:
            return [self._attempt(*row) for row in rows]
        except (ValueError, TypeError) as error:
            raise DamagedError from error

    def _attempt(self, *row: Any) -> Attempt:
        number, key, category, started, real, ticks, outcome, marks, times, file = row
        return Attempt(
            number, key, category, float(started), float(real), int(ticks), outcome,
            _MARKS.decode(marks), _TIMES.decode(times), self._replays / file if file else None,
        )  # fmt: skip


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
