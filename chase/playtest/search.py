"""Looks for the quickest win. Each try varies the style of a good one, and often its ending too."""

import numpy as np

from chase.level.units import TICK_RATE
from chase.playtest.skill import Style, any_style, varied
from chase.playtest.tries import LONGEST_TRY, Order, Result
from chase.replay.replay import COMMAND
from chase.sim.command import FIRE

KEPT = 4
ENOUGH = 60  # tries with no better win, after which more are not worth waiting for


class Search:
    def __init__(self) -> None:
        self._chance = np.random.default_rng(5)
        self._best: list[Result] = []
        self._ordered = self._since_better = 0

    @property
    def best(self) -> Result | None:
        return self._best[0] if self._best else None

    @property
    def solved(self) -> bool:
        return bool(self.best and self.best.won)

    @property
    def settled(self) -> bool:
        return self.solved and self._since_better >= ENOUGH

    def learn(self, result: Result) -> None:
        better = self.best is None or result.merit > self.best.merit
        self._since_better = 0 if better else self._since_better + (result.order.role == "search")
        # The newer of two equals comes first, so that the search drifts along a plateau.
        self._best = sorted([result, *self._best], key=lambda one: one.merit, reverse=True)[:KEPT]

    def order(self) -> Order:
        chance, best = self._chance, self.best
        self._ordered += 1
        most = best.ticks - 1 if best and best.won else LONGEST_TRY
        if self._ordered == 1:
            return Order("search", Style(), most)
        if best is None or chance.random() < 0.25:
            return Order("search", any_style(chance), most)
        parent = (
            best
            if best.won or chance.random() < 0.6
            else self._best[chance.integers(len(self._best))]
        )
        style = varied(parent.order.style, chance)
        if chance.random() < 0.3:
            return Order("search", style, most)
        return Order("search", style, most, self._opening(parent))

    def _opening(self, parent: Result) -> bytes:
        """A win up to any moment, or a failure up to a little before it went wrong."""
        if parent.won:
            tick = int(parent.ticks * self._chance.uniform(0.05, 0.9))
        else:
            wrong = parent.ticks if parent.ending == "destroyed" else parent.headway
            tick = wrong - int(TICK_RATE * (0.8 + self._chance.exponential(2.5)))
        while tick > 0 and parent.commands[tick - 1].buttons & FIRE:  # not with a shot half drawn
            tick -= 1
        return parent.commands.packed[: max(tick, 0) * COMMAND.size]
