"""A player's bests and medals, looked up once each for a screen that shows many."""

from typing import TYPE_CHECKING

from chase.level.campaign import Entry
from chase.profile.index import Attempt
from chase.runs.clock import format_time
from chase.runs.medals import Medal, medal
from chase.runs.replay import Stage

if TYPE_CHECKING:
    from chase.ui.window import GameWindow


class Standings:
    def __init__(self, game: "GameWindow") -> None:
        self.library, self._records = game.library, game.records
        self.cleared = game.records.cleared()
        self._bests: dict[Stage, Attempt | None] = {}
        self._summaries: dict[Stage, str] = {}

    def best(self, stage: Stage) -> Attempt | None:
        if stage not in self._bests:
            self._bests[stage] = self._records.best(stage.key)
        return self._bests[stage]

    def result(self, entry: Entry) -> tuple[Attempt | None, Medal | None]:
        """Only a level that was cleared is worth reading for this."""
        card = self.library.card(entry.path) if entry.id in self.cleared else None
        if card and card.stage and (best := self.best(card.stage)):
            return best, medal(card.stage.billing, best.ticks)
        return None, None

    def record(self, stage: Stage) -> str:
        """How often a level was played, and its best before the map last changed."""
        if stage not in self._summaries:
            count = self._records.attempts(stage.key)
            parts = [f"{count:,} {'try' if count == 1 else 'tries'}"] if count else []
            for older in self._records.older_bests(stage.id, stage.key)[:1]:
                parts.append(f"earlier version: {format_time(older.ticks)}")
            self._summaries[stage] = "  ·  ".join(parts)
        return self._summaries[stage]
