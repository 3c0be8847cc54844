"""A player's attempts, bests and progress.

The replay files are the truth. The database is their index, and also holds the attempts that have
no file: resets, and losses that were pruned. No method raises: trouble becomes a notice.
"""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self, TypeVar

from chase.errors import ChaseError
from chase.files import keep_damaged_copy, write_atomically
from chase.level.medals import Medal, MedalTimes, medal_among
from chase.packs.catalogue import exists
from chase.profile import database, replay_folder
from chase.profile.database import Attempt, AttemptIndex
from chase.profile.migrations import MIGRATIONS, version_of
from chase.profile.record_names import NameGuesser, has_moved, record_name
from chase.replay.replay import RecordedLevel, Replay, key_of
from chase.replay.storage import read_replay
from chase.resources import data_folder
from chase.speedrun.splits import Segments, segments_of, split_id

T = TypeVar("T")
LOSSES_KEPT = 500  # replays
BUSY_SECONDS = 1.0  # another game's save takes milliseconds


@dataclass(frozen=True)
class Saved:
    attempt: Attempt
    previous: Attempt | None  # the best before it
    is_best: bool
    compared: bool  # False while the records cannot be read
    kept: bool = True

    def new_medal(self, times: MedalTimes) -> Medal | None:
        """The medal that it earns, if the best before it did not."""
        earned = medal_among(times, self.attempt.ticks) if self.is_best else None
        had = earned and self.previous and self.previous.ticks <= times[earned]
        return None if had else earned

    @classmethod
    def unkept(cls, replay: Replay) -> Self:
        """Practice that began part of the way through, which is no attempt at anything."""
        return cls(Attempt.of(replay), None, is_best=False, compared=True, kept=False)


@dataclass
class Pending:
    """An attempt whose file or row is still to be written."""

    attempt: Attempt
    cleared: set[str]
    gems: dict[str, int]  # by the key of each level that it won
    unwritten: Replay | None = None
    best: bool = False
    indexed: bool = False
    prunable: bool = False

    @classmethod
    def played(cls, replay: Replay) -> Self:
        cleared = {record_name(level.id, [level]) for level in _won(replay)}
        return cls(Attempt.of(replay), cleared, _gems(replay), replay)

    @classmethod
    def found(cls, path: Path, guesser: NameGuesser) -> Self:
        """From a file, which does not say where its maps are."""
        replay = read_replay(path)
        name = guesser.record_name(replay.category, replay.key)
        cleared = {guesser.record_name(level.id, level.key) for level in _won(replay)}
        return cls(replace(Attempt.of(replay), category=name, path=path), cleared, _gems(replay))


class Records:
    """Times are kept under a `key`: a level's own, or `key_of` a run's levels."""

    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or data_folder()
        self.path, self.replays = folder / "records.sqlite3", folder / "replays"
        self.readable = True  # whether the last query was answered
        self.on_save: Callable[[Replay, Saved], None] = lambda *_: None
        self._index: AttemptIndex | None = None
        self._pending: dict[object, Pending] = {}  # by identity
        self._notices: list[str] = []
        self.trouble = ""  # why the last save or query failed
        self._hopeless = False  # reading has failed in a way that waiting will not cure
        if self.read(lambda _: self._pending):  # opening finds what the index lacks
            self._flush()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> str | None:
        """Make a last try at what could not be saved. Returns what to tell the player of it."""
        if self._pending:
            self.trouble = ""
            self._flush()
        self._disconnect()
        left, self._pending = list(self._pending.values()), {}
        if lost := sum(bool(one.unwritten) and not one.indexed for one in left):
            return f"{lost:,} of your attempts could not be saved. {self.trouble}"
        if lost := sum(bool(one.unwritten) for one in left):
            return f"{lost:,} of your attempts are saved without their replays. {self.trouble}"
        return f"Your replays will be counted at a later start. {self.trouble}" if left else None

    def notices(self) -> list[str]:
        """What the player should be told, each once."""
        notices, self._notices = self._notices, []
        return notices

    def save(self, replay: Replay) -> Saved:
        self._hopeless = False
        new, previous = Pending.played(replay), self.best(replay.key)
        compared, quicker = self.readable, not previous or new.attempt.rank < previous.rank
        new.best = compared and replay.outcome == "won" and quicker
        self._pending[new.attempt.identity] = new
        self._flush()
        self.on_save(replay, saved := Saved(new.attempt, previous, new.best, compared))
        return saved

    def best(self, key: str) -> Attempt | None:
        """The fastest unmarked win, or the fastest marked one while there is none."""
        wins = self.read(lambda index: index.best(key)) or []
        wins += [attempt for attempt in self._unindexed(key) if attempt.outcome == "won"]
        return min(wins, key=lambda win: win.rank, default=None)

    def older_bests(self, category: str, levels: Sequence[RecordedLevel]) -> list[Attempt]:
        """The bests that were set before the maps' play changed, latest first."""
        name, key = record_name(category, levels), key_of(levels)

        def versions(index: AttemptIndex) -> set[str]:
            keys = {key, *index.keys(name)}
            moved = {old for one in keys for old in index.categories(one) if has_moved(old, name)}
            return keys.union(*map(index.keys, moved))

        others = (self.read(versions) or set()) - {key}
        return sorted(filter(None, map(self.best, others)), key=lambda best: -best.started)

    def cleared(self) -> set[str]:
        """The record name of every level that was ever won, with marks or without."""
        stored = self.read(AttemptIndex.cleared) or set()
        return stored.union(*(one.cleared for one in self._pending.values()))

    def gems(self, key: str) -> int:
        """The most that any win of a level took, with marks or without."""
        stored = self.read(lambda index: index.gems(key)) or 0
        return max([stored, *(one.gems.get(key, 0) for one in self._pending.values())])

    def attempts(self, key: str) -> int:
        return (self.read(lambda index: index.count(key)) or 0) + len(self._unindexed(key))

    def history(self, key: str, most: int = 2**62) -> list[Attempt]:
        """The latest `most` attempts, oldest first."""
        indexed = self.read(lambda index: index.history(key, most)) or []
        return (indexed + self._unindexed(key))[-most:]

    def best_segments(self, key: str) -> Segments:
        """From unmarked attempts, finished or not."""
        best = self.read(lambda index: index.segments(key)) or {}
        for attempt in self._unindexed(key):
            for ends, ticks in segments_of(attempt.times if attempt.clean else {}).items():
                best[ends] = min(ticks, best.get(ends, ticks))
        return best

    def has_replay(self, attempt: Attempt) -> bool:
        pending = self._pending.get(attempt.identity)
        return bool(pending and pending.unwritten) or bool(attempt.path and exists(attempt.path))

    def replay(self, attempt: Attempt) -> Replay | None:
        """None once it is no longer kept, or if its file cannot be read."""
        if (pending := self._pending.get(attempt.identity)) and pending.unwritten:
            return pending.unwritten
        with suppress(ChaseError):
            return read_replay(attempt.path) if attempt.path else None
        return None

    def _unindexed(self, key: str) -> list[Attempt]:
        """By themselves, with the records unreadable, they would make false bests."""
        pending = self._pending.values() if self.readable else ()
        return [one.attempt for one in pending if one.attempt.key == key and not one.indexed]

    def read(self, query: Callable[[AttemptIndex], T]) -> T | None:
        """None while the records cannot be read."""
        answer, self.readable = None, False
        try:
            if not self._hopeless:
                answer, self.readable = self._use(query), True
        except database.ERRORS as error:
            self._hopeless = not database.is_busy(error)
            self._report(error)
        return answer

    def _flush(self) -> None:
        """Write the files, and then the rows. A reset gets a file only if it cannot get a row."""
        error: Exception | None = self._write_files(resets=False)
        try:
            if self._pending:
                for path in self._use(self._write_rows):
                    replay_folder.delete(path)
        except database.ERRORS as refusal:
            error = self._write_files(resets=True) or refusal
        if error:
            self._report(error)
        elif self.trouble:
            self.trouble, self._hopeless = "", False
            self._notices.append("Saving works again, and no attempt was lost.")

    def _write_files(self, *, resets: bool) -> OSError | None:
        for one in reversed(self._pending.values()):  # so that no old failure blocks a new save
            if one.unwritten and (resets or one.attempt.outcome != "open"):
                try:
                    path = replay_folder.write(self.replays, one.unwritten, best=one.best)
                    one.attempt = replace(one.attempt, path=path)
                    one.prunable = one.attempt.outcome != "won"
                except ChaseError as error:
                    self._notices.append(f"This attempt's replay cannot be saved: {error}")
                except OSError as error:
                    return error
                one.unwritten = None
        return None

    def _write_rows(self, index: AttemptIndex) -> list[Path]:
        """Returns the replays to prune."""
        with database.writing(index.db):
            for one in self._pending.values():
                index.add(one.attempt, prunable=one.prunable)
                index.add_cleared(one.cleared)
                index.add_gems(one.gems)
            pruned = index.prune(LOSSES_KEPT)
        self._pending = {
            identity: replace(one, indexed=True)
            for identity, one in self._pending.items()
            if one.unwritten and one.attempt.outcome != "open"
        }
        return pruned

    def _use(self, action: Callable[[AttemptIndex], T]) -> T:
        """After a failure, open the file afresh: it may be damaged, or have been replaced."""
        index = self._index or self._open()
        try:
            index.db.execute(f"PRAGMA busy_timeout = {self._patience * 1000:.0f}")
            return action(index)
        except database.ERRORS as error:
            if database.is_busy(error):
                raise
            self._disconnect()
            return action(self._open(suspect=database.is_damage(error)))

    @property
    def _patience(self) -> float:
        """A lock is waited for once, and not in every frame."""
        return 0 if self.trouble else BUSY_SECONDS

    def _open(self, suspect: bool = False) -> AttemptIndex:
        try:
            return self._connect(suspect)
        except database.ERRORS as error:
            if not database.is_damage(error):
                raise
        self._rebuild()
        return self._connect(suspect=False)

    def _connect(self, suspect: bool) -> AttemptIndex:
        """Check the file, upgrade it, and note the replays that it lacks."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(self.path, timeout=self._patience, isolation_level=None)
        self._index = index = AttemptIndex(db, self.replays)
        try:
            database.check(db, self.path)
            if (version := version_of(db)) < len(MIGRATIONS):
                # An older file that is locked or read-only can still be read.
                excused = [sqlite3.OperationalError] if version else []
                with suppress(*excused), database.writing(db):
                    pass
            if suspect:
                index.select()
            found: dict[object, Pending] = {}
            for one in _read_files(index.unlisted(replay_folder.names(self.replays))):
                rows = index.find(one.attempt)
                one.indexed = bool(rows)
                is_copy = any(row.path and row.path.is_file() for row in rows)
                if not is_copy and one.attempt.identity not in self._pending:
                    found[one.attempt.identity] = one
            self._pending = found | self._pending
        except BaseException:
            self._disconnect()
            raise
        return index

    def _rebuild(self) -> None:
        """Replace a damaged database with one made from its readable rows and the replays."""
        damaged = self.path.read_bytes()
        copy = keep_damaged_copy(self.path, damaged)
        rows = database.salvage(damaged)
        files = _read_files(self.replays / name for name in replay_folder.names(self.replays))
        attempts, paths = [one.attempt for one in files], {one.attempt.path for one in files}
        guesser = NameGuesser()  # the rows may be from before loose maps had paths
        with closing(database.blank()) as db:
            index = AttemptIndex(db, self.replays)
            for row in rows["attempts"]:
                with suppress(sqlite3.DatabaseError):
                    if (attempt := index.attempt(row)).path not in paths:
                        name = guesser.record_name(attempt.category, attempt.key)
                        attempts.append(replace(attempt, category=name, path=None))
            for attempt in sorted(attempts, key=lambda attempt: attempt.started):
                index.add(attempt)
                one_level = attempt.times.get(split_id(0)) == attempt.ticks
                if one_level and attempt.outcome == "won" and not attempt.category.endswith("/"):
                    index.add_cleared([attempt.category])
            index.add_segments(rows["segments"])
            index.add_cleared(guesser.record_name(name, "") for (name,) in rows["cleared"])
            index.add_cleared(level for one in files for level in one.cleared)
            for one in files:
                index.add_gems(one.gems)
            write_atomically(self.path, db.serialize())
        self._notices.append(
            "Your records were damaged, and are rebuilt from your replays and from what could "
            f"still be read. The damaged file is kept as {copy}."
        )

    def _disconnect(self) -> None:
        if self._index:
            self._index.db.close()
            self._index = None

    def _report(self, error: Exception) -> None:
        if isinstance(error, database.NewerDatabaseError):
            trouble = f"{self.path} is from a newer chase, and is left as it is. Update chase."
        elif database.is_busy(error):
            trouble = f"Another program is using {self.path}."
        else:
            cause = getattr(error, "strerror", None) or error
            trouble = f"Cannot save in {self.path.parent}: {cause}."
        if not self.trouble:
            self._notices.append(f"{trouble} Play goes on, and each save tries again.")
        self.trouble = trouble


def _won(replay: Replay) -> list[RecordedLevel]:
    return [played.level for played in replay.tries if played.outcome == "won"]


def _gems(replay: Replay) -> dict[str, int]:
    wins = (played for played in replay.tries if played.outcome == "won" and played.gems)
    return {played.level.key: played.gems for played in sorted(wins, key=lambda one: one.gems)}


def _read_files(paths: Iterable[Path]) -> list[Pending]:
    """Oldest first. A file that is damaged, or from a newer game, is left for another day."""
    found, guesser = [], NameGuesser()
    for path in paths:
        with suppress(ChaseError):
            found.append(Pending.found(path, guesser))
    return sorted(found, key=lambda one: one.attempt.started)
