"""Keeps the store working when its file does not.

When the disk refuses, the records are copied into memory and play goes on there. Attempts wait,
and each later save tries the disk again.
"""

import contextlib
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from chase.errors import ChaseError
from chase.files import set_aside
from chase.profile import database
from chase.profile.database import DamagedError, NewerError
from chase.profile.records import Attempt, Saved, beats
from chase.profile.shelf import Shelf
from chase.profile.tables import Tables
from chase.runs.replay import Replay, is_clean

T = TypeVar("T")
TROUBLE = (sqlite3.Error, OSError, UnicodeDecodeError, DamagedError, NewerError)


class Keeper:
    def __init__(self, path: Path, replays: Path) -> None:
        self.notices: list[str] = []
        self._path = path
        self._shelf = Shelf(replays)
        self._disk: Tables | None = None
        self._memory: Tables | None = None
        self._waiting: list[Replay] = []
        self._checked = False  # whether the whole file has been looked over
        self._identity: int | None = None
        self._locked_out = False
        self.read(Tables.cleared)

    def read(self, query: Callable[[Tables], T]) -> T:
        if self._locked_out and not self._waiting and not database.is_locked(self._path):
            self._leave_memory()
        if self._memory is None:
            try:
                return self._on_disk(query)
            except TROUBLE as error:
                self._fall_back(error)
        return self._in_memory(query)

    def save(self, replay: Replay) -> Saved:
        self._waiting.append(replay)
        try:
            saved = self._on_disk(self._flush)
        except TROUBLE as error:
            if self._memory is None:
                self._fall_back(error)
            self._disconnect()  # a connection that opened read-only would stay so
            return self._in_memory(lambda tables: self._add(tables, replay))
        if self._memory:
            self._leave_memory()
            self.notices.append("Saving works again, and no attempt was lost.")
        self._shelf.tidy()
        return saved

    def unsaved(self, attempt: Attempt) -> Replay | None:
        mine = attempt.key, attempt.started, attempt.ticks
        return next((r for r in self._waiting if (r.key, r.started, r.ticks) == mine), None)

    def close(self) -> None:
        if self._waiting:
            with contextlib.suppress(*TROUBLE):
                self._on_disk(self._flush)
        self._disconnect()
        self._leave_memory()

    def _flush(self, tables: Tables) -> Saved:
        """Write all that waits, or none of it. Returns how the last attempt stands."""
        if not self._checked:
            database.check_whole(tables.db)  # a damaged file must never be written to
            self._checked = True
        with tables.db:
            tables.db.execute("BEGIN IMMEDIATE")
            database.check_version(tables.db)
            saved = [self._add(tables, replay) for replay in self._waiting]
        self._waiting.clear()
        return saved[-1]

    def _add(self, tables: Tables, replay: Replay) -> Saved:
        previous = tables.best(replay.key)
        best = replay.outcome == "won" and beats(replay.ticks, is_clean(replay.marks), previous)
        file = None
        if tables is self._disk and replay.outcome != "open":
            try:
                # The file comes first: a kill in between leaves a spare file, never a missing one.
                file = self._shelf.put(replay, best=best)
            except ChaseError as error:
                self.notices.append(f"The time is saved without its replay: {error}")
        return Saved(tables.add(replay, file), previous, best)

    def _on_disk(self, action: Callable[[Tables], T]) -> T:
        try:
            return action(self._connected())
        except TROUBLE as error:
            moved = self._identity is not None and self._identity != self._identify()
            if not (moved or database.is_damage(error)):
                raise
        self._disconnect()
        # If the file has changed, another game met the damage first and has dealt with it.
        if not moved:
            self._set_aside()
        return action(self._connected())

    def _set_aside(self) -> None:
        database.refuse_newer(self._path)
        aside = set_aside(self._path)
        self.notices.append(
            f"Your records were damaged, and are set aside as {aside}. "
            "Progress and best times were recovered from your best replays."
        )

    def _recover(self, db: sqlite3.Connection) -> None:
        """A new store begins with the bests that an earlier one left on the shelf."""
        tables = Tables(db, self._shelf.folder)
        for replay, file in self._shelf.bests():
            tables.add(replay, file)

    def _connected(self) -> Tables:
        if self._disk is None:
            self._identity, self._checked = self._identify(), False
            self._disk = Tables(database.connect(self._path, self._recover), self._shelf.folder)
            self._identity = self._identify()
        return self._disk

    def _disconnect(self) -> None:
        if self._disk:
            self._disk.db.close()
            self._disk = None

    def _identify(self) -> int | None:
        with contextlib.suppress(OSError):
            return self._path.stat().st_ino
        return None

    def _fall_back(self, error: Exception) -> None:
        if isinstance(error, NewerError):
            source = None
            self.notices.append(
                f"{self._path} is from a newer chase, so it is left as it is and new times "
                "last only until you quit. Update chase to use it."
            )
        else:
            source = self._disk.db if self._disk else None
            cause = getattr(error, "strerror", None) or str(error) or "the file is damaged"
            self.notices.append(
                f"Cannot save in {self._path.parent}: {cause}. Play goes on, and new times "
                "are saved as soon as the folder can be written to."
            )
        self._locked_out = database.is_busy(error)
        self._memory = Tables(database.copy_in_memory(source), self._shelf.folder)
        self._disconnect()

    def _leave_memory(self) -> None:
        if self._memory:
            self._memory.db.close()
        self._memory, self._locked_out = None, False

    def _in_memory(self, action: Callable[[Tables], T]) -> T:
        if self._memory:
            with contextlib.suppress(*TROUBLE):  # the copy of a damaged file is damaged too
                return action(self._memory)
            self._memory.db.close()
        self._memory = Tables(database.copy_in_memory(None), self._shelf.folder)
        return action(self._memory)
