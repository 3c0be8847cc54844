"""What a start, a menu and a save cost with 100,000 attempts stored."""

import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from chase.files import write_atomically
from chase.profile import database
from chase.profile.database import Attempt, AttemptIndex
from chase.profile.history import History
from chase.profile.records import Records
from chase.profile.replay_library import Query, ReplayList, played_categories
from tests.replay.claims import attempt, blank_level

LEVELS = [blank_level(f"level-{n}", width=1000 + n) for n in range(36)]


def fill(folder: Path, attempts: int, files: bool = False, levels: int = 36) -> None:
    """With `files`, every other attempt has one. They are empty, as a start only lists them."""
    kinds = [Attempt.of(attempt(5 + n % 7, level=LEVELS[n % levels])) for n in range(36 * 7)]
    (recent := folder / "replays" / "recent").mkdir(parents=True)
    with closing(database.blank()) as db:
        index = AttemptIndex(db, recent.parent)
        for n in range(attempts):
            path = recent / f"20260101-000000-level-1.000-{n:08}.chase" if files and n % 2 else None
            index.add(replace(kinds[n % len(kinds)], started=n, path=path))
            if path:
                path.touch()
        write_atomically(folder / "records.sqlite3", db.serialize())


def open_menu(records: Records) -> list[Attempt | None]:
    """All that level select asks for."""
    records.cleared()
    for level in LEVELS:
        records.attempts(level.key)
        records.older_bests(level.id, [level])
    return [records.best(level.key) for level in LEVELS]


def open_library(records: Records) -> list[Attempt]:
    return ReplayList(records, Query(), list(played_categories(records))).rows(0, 11)


def _history_figure(attempts: int) -> dict[str, float]:
    """All are wins of one level, which is the most work."""
    with tempfile.TemporaryDirectory() as name:
        fill(Path(name), attempts, levels=1)
        with Records(Path(name)) as records:
            taken = _milliseconds(lambda: History(records, LEVELS[0].key).finishes(100), 5)
    return {f"history, {attempts:,} attempts (ms)": taken}


def _milliseconds(action: Callable[[], object], repeats: int = 15) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def _figures(attempts: int) -> dict[str, float]:
    minutes = (attempt(7200, level=LEVELS[0], started=1e9 + n) for n in range(99))
    with tempfile.TemporaryDirectory() as name:
        fill(folder := Path(name), attempts, files=True)
        with Records(folder) as records:
            actions = {
                "open the records": lambda: Records(folder).close(),
                "level select": lambda: open_menu(records),
                "replay library": lambda: open_library(records),
                "save": lambda: records.save(next(minutes)),
            }
            return {
                f"{label}, {attempts:,} attempts (ms)": _milliseconds(action)
                for label, action in actions.items()
            }


def measure(quick: bool = False) -> dict[str, float]:
    many = 5_000 if quick else 100_000
    return _figures(100) | _figures(many) | _history_figure(many)


if __name__ == "__main__":
    for label, figure in measure().items():
        print(f"{label:48} {figure:8.2f}")
