"""What a menu and a save cost with 100,000 attempts stored."""

import contextlib
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from chase.profile import database
from chase.profile.store import Store
from chase.profile.tables import Tables
from tests.runs.claims import attempt, stage

LEVELS = [stage(f"level-{n}", width=1000 + n) for n in range(36)]


def fill(folder: Path, attempts: int) -> list[str]:
    """Adds attempts through the store's own queries, in one transaction. Returns their keys."""
    replays = [attempt(5 + n % 7, level=LEVELS[n % 36]) for n in range(36 * 7)]
    with contextlib.closing(database.connect(folder / database.FILE_NAME)) as db, db:
        tables = Tables(db, folder)
        db.execute("BEGIN")
        for n in range(attempts):
            tables.add(
                replays[n % len(replays)], f"recent/20260101-000000-level-1.000-{n:08}.chase"
            )
    return [level.key for level in LEVELS]


def open_menu(folder: Path, keys: list[str]) -> dict:
    """All that level select asks for, from a closed store."""
    with Store(folder) as store:
        store.cleared()
        for level, key in zip(LEVELS, keys, strict=True):
            store.attempts(key)
            store.older_bests(level.id, key)
        return store.bests(keys)


def _milliseconds(action: Callable[[], object], repeats: int = 15) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def _figures(attempts: int) -> dict[str, float]:
    minute = attempt(7200, level=LEVELS[0])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        keys = fill(folder, attempts)
        with Store(folder) as store:
            return {
                f"open level select, {attempts:,} attempts (ms)": _milliseconds(
                    lambda: open_menu(folder, keys)
                ),
                f"first save, {attempts:,} attempts (ms)": _milliseconds(
                    lambda: store.save(minute), 1
                ),
                f"later save, {attempts:,} attempts (ms)": _milliseconds(
                    lambda: store.save(minute)
                ),
            }


def measure(quick: bool = False) -> dict[str, float]:
    return _figures(100) | _figures(5_000 if quick else 100_000)


if __name__ == "__main__":
    for label, figure in measure().items():
        print(f"{label:48} {figure:8.2f}")
