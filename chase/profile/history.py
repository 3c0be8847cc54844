"""A category's attempts summed up: by day, and as a chart's worth of finishes."""

import json
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from chase.profile.database import Attempt
from chase.profile.records import Records
from chase.profile.replay_library import attempt_numbered

# SQLite sums by the quarter of an hour, at which every time zone's days begin.
TALLY = """
    SELECT min(started), count(*), sum(outcome = 'won'), sum(outcome = 'open'), sum(real),
        min(iif(outcome = 'won' AND NOT marked, ticks, NULL))
    FROM attempts WHERE key = ? GROUP BY CAST(started / 900 AS INTEGER)"""
# One JSON text is read several times as fast as so many rows. Any unmarked time ranks first.
WINS = """
    SELECT json_group_array(id), json_group_array((marked << 32) + ticks)
    FROM attempts WHERE key = ? AND outcome = 'won'"""


@dataclass
class Tally:
    attempts: int = 0
    finishes: int = 0
    resets: int = 0  # the rest were lost
    seconds: float = 0.0  # on the wall clock
    best: int | None = None  # unmarked

    def add(self, attempts: int, wins: int, resets: int, seconds: float, best: int | None) -> None:
        self.attempts += attempts
        self.finishes += wins
        self.resets += resets
        self.seconds += seconds
        self.best = min(filter(None, (self.best, best)), default=None)


class Finish(NamedTuple):
    attempt: Attempt
    number: int  # among the finishes, from 1
    among: int  # it is the quickest of so many


class History:
    def __init__(self, records: Records, key: str) -> None:
        self._records = records
        self.total = Tally()
        self.days: dict[date, Tally] = {}  # oldest first
        for started, *figures in (
            records.read(lambda i: i.db.execute(TALLY, (key,)).fetchall()) or ()
        ):
            self.total.add(*figures)
            if day := day_of(started):
                self.days.setdefault(day, Tally()).add(*figures)
        columns = records.read(lambda index: index.db.execute(WINS, (key,)).fetchone())
        wins = np.array([json.loads(column) for column in columns or ("[]", "[]")], np.int64)
        self._ids, self._ranks = wins[:, wins[0].argsort()]

    def finishes(self, most: int, latest: int | None = None) -> list[Finish]:
        """Oldest first. With more than `most`, each is the best of an equal share of them."""
        wins = self._ids
        first = max(0, len(wins) - (latest or len(wins)))
        count = min(most, len(wins) - first)
        edges = [first + (len(wins) - first) * n // max(1, count) for n in range(count + 1)]
        found = []
        for start, end in pairwise(edges):
            place = start + int(self._ranks[start:end].argmin())
            if attempt := attempt_numbered(self._records, int(wins[place])):
                found.append(Finish(attempt, place + 1, end - start))
        return found


def day_of(started: float) -> date | None:
    """A script's run has none, and a recovered file may claim any."""
    return date.fromtimestamp(started) if 0 < started < 2**33 else None
