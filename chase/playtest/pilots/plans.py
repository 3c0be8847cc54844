"""The plans that a lurer chooses between."""

from typing import NamedTuple

import numpy as np

from chase.playtest.points import Array, bearings, scatter


class Plans(NamedTuple):
    """By step and plan, the velocity asked for is `trust` times the heading, plus `detour`."""

    trust: Array
    detour: Array
    boost: Array  # by plan

    @classmethod
    def around(
        cls, last: "Plans | None", steps: int, count: int, chance: np.random.Generator
    ) -> "Plans":
        """The last plan, the plain one with and without boost, variations, and new ideas."""
        trust, detour = np.ones((steps, count)), np.zeros((steps, count), complex)
        boost = chance.random(count) < 0.5
        half = count // 2
        if last:
            heirs = np.r_[0, 3:half]
            trust[: len(last.trust), heirs] = last.trust
            detour[: len(last.trust), heirs] = last.detour
            boost[heirs] = last.boost ^ (chance.random(len(heirs)) < 0.2)
            boost[0] = last.boost[0]
        boost[1:3] = True, False

        step = np.arange(steps)[:, None]
        start = np.where(chance.random(count) < 0.55, 0, chance.integers(0, steps * 7 // 10, count))
        during = (step >= start) & (step < start + chance.integers(3, steps, count))
        during[:, :3] = False
        bent = chance.random(count) < np.where(np.arange(count) < half, 0.65, 0.2)
        detour += during * bent * scatter(chance, count) * chance.uniform(0.1, 0.6, count)
        # The rest leave the heading for a while: to wait, to run straight or to curve.
        size = chance.choice([0, 0.4, 0.8, 1.2, 1.2], count)
        curl = chance.choice([0, 0, -0.16, 0.16], count) * (step - start)
        away = during & ~bent
        detour = np.where(away, bearings(chance, count) * size * np.exp(1j * curl), detour)
        return cls(np.where(away, 0.0, trust), detour, boost)

    def fuss(self) -> Array:
        """A small price on changing one's mind and on needless detours, in seconds."""
        change = abs(self.detour[0] - self.detour[0, 0]) + abs(self.trust[0] - self.trust[0, 0])
        wander = abs(self.detour).mean(axis=0)
        return np.asarray(0.015 * change + 0.02 * wander + 0.01 * (self.boost != self.boost[0]))

    def after(self, plan: int, steps: int) -> "Plans":
        """What is left of one plan when some steps are done."""
        own = slice(plan, plan + 1)
        return Plans(self.trust[steps:, own], self.detour[steps:, own], self.boost[own])
