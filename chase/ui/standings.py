"""A player's bests and medals, looked up once each for a screen that shows many."""

from typing import TYPE_CHECKING

from chase.level.medals import Medal, medal
from chase.packs.campaign import Entry
from chase.profile.index import Attempt
from chase.replay.clock import format_time
from chase.replay.replay import RecordedLevel

if TYPE_CHECKING:
    from chase.ui.window import GameWindow


class Standings:
    def __init__(self, game: "GameWindow") -> None:
        self.library, self._records = game.library, game.records
        self.cleared = game.records.cleared()
        self._bests: dict[RecordedLevel, Attempt | None] = {}
        self._summaries: dict[RecordedLevel, str] = {}

    def best(self, level: RecordedLevel) -> Attempt | None:
        if level not in self._bests:
            self._bests[level] = self._records.best(level.key)
        return self._bests[level]

    def result(self, entry: Entry) -> tuple[Attempt | None, Medal | None]:
        """Only a level that was cleared is worth reading for this."""
        card = self.library.card(entry.path) if entry.id in self.cleared else None
        if card and card.level and (best := self.best(card.level)):
            return best, medal(card.level.info, best.ticks)
        return None, None

    def record(self, level: RecordedLevel) -> str:
        """How often a level was played, and its best before the map last changed."""
        if level not in self._summaries:
            count = self._records.attempts(level.key)
            parts = [f"{count:,} {'try' if count == 1 else 'tries'}"] if count else []
            for older in self._records.older_bests(level.id, level.key)[:1]:
                parts.append(f"earlier version: {format_time(older.ticks)}")
            self._summaries[level] = "  ·  ".join(parts)
        return self._summaries[level]
