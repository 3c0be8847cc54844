"""Looks for the quickest win, and shares the time between the pilots by what each has found.

The forecasting pilots play whole tries. Each varies the style of a good one, and often its ending
too. The general pilot takes turns at a search of its own.
"""

import numpy as np

from chase.level.rules import Rules
from chase.level.units import TICK_RATE
from chase.playtest.bots import has_forecasts
from chase.playtest.skill import Style, any_style, varied
from chase.playtest.tries import LONGEST_TRY, Order, Result
from chase.replay.replay import COMMAND
from chase.sim.command import FIRE

KEPT = 4
ENOUGH = 60  # tries with no better win, after which more are not worth waiting for
TURN_IN_TRIES = 2  # what one of the general pilot's turns counts as
MEMORY = 8.0  # CPU seconds for which a pilot is favoured for a gain
LEAST_SHARE = 0.12


class Search:
    def __init__(self, rules: Rules, seed: int = 0, advised: bool = False) -> None:
        self._chance, self._seed = np.random.default_rng([5, seed] if seed else 5), seed
        self._best: list[Result] = []
        self._ordered = self._since_better = 0
        # By whether it is the general pilot: the CPU time that each is owed, and its recent gains.
        self._can_lead = any(body.lured for body in rules.body_kinds)
        favoured = advised or not has_forecasts(rules)
        self._owed = {favoured: 0.5, not favoured: 0.0}
        self._credit = {favoured: 0.05, not favoured: 0.0}
        self._favoured = favoured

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
        before, general = self.best, result.order.general
        better = before is None or result.merit > before.merit
        if result.order.role == "search":
            self._since_better += TURN_IN_TRIES if general else 1
            self._account(result, before if better else result)
        if better:
            self._since_better = 0
        if len(result.commands):
            # The newer of two equals comes first, so that the search drifts along a plateau.
            ranked = sorted([result, *self._best], key=lambda one: one.merit, reverse=True)
            self._best = ranked[:KEPT]

    def order(self) -> Order:
        chance, best = self._chance, self.best
        if self._can_lead and self._owed[True] > self._owed[False]:
            self._owed[True] -= 0.01  # so that idle workers take turns
            known = best.commands.packed if best and best.won else b""
            return Order("search", Style(int(chance.integers(2**31))), opening=known, general=True)
        self._owed[False] -= 0.01
        self._ordered += 1
        most = best.ticks - 1 if best and best.won else LONGEST_TRY
        if self._ordered == 1:
            return Order("search", Style(self._seed), most)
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

    def _account(self, result: Result, before: Result | None) -> None:
        """A pilot's credit is the share of the best time that it has saved of late."""
        own, credit = result.order.general, self._credit
        if self.solved:
            for pilot in credit:
                credit[pilot] *= np.exp(-result.cpu / MEMORY)
        if result.won and before is not result:
            credit[own] += 1 - result.ticks / before.ticks if before and before.won else 0.03
        usual = 0.004 * (1 + (own == self._favoured))
        share = (credit[own] + usual) / (credit[own] + credit[not own] + 0.012)
        share = min(max(share, LEAST_SHARE), 1 - LEAST_SHARE)
        self._owed[own] -= result.cpu / share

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
