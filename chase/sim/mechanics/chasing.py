"""Chasers steer for their targets."""

from functools import partial

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE, TOP_SPEED
from chase.sim.bodies import Spec
from chase.sim.command import Command
from chase.sim.flock import Flock
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.boost import Boost
from chase.sim.steering import LAWS, Maths, N, Pursuit, Steer

Sort = tuple[str, v.Law, str]  # chasers that steer as one flock: their class, law and target

# A mouse reports in jumps, so the pointer's velocity is taken over about this many ticks.
SMOOTHING = 12


class Chasing(Mechanic):
    def start(self) -> None:
        chasers = [body for body in self.rules.body_kinds if isinstance(body, v.Chaser)]
        self._sorts = sorted({_sort_of(chaser) for chaser in chasers})
        self._boost = self.world.mechanic(Boost)
        self.active = bool(self._sorts)
        self._pointer = (*self.world.pointer, 0.0, 0.0)

    def regroup(self) -> None:
        speed, accel, ramp = map(self.bodies.values, ("speed", "accel", "ramp"))
        speed = np.minimum(speed, TOP_SPEED)
        self._flocks = []
        for sort in self._sorts:
            kind, law, target = sort
            rows = np.flatnonzero(self.bodies.where(partial(_is_sort, sort)))
            prey = None if target == "lure" else self.bodies.having(target)
            if not len(rows) or (prey is not None and not len(prey)):
                continue  # a chaser with no target coasts
            if kind == "player" or ramp[rows].any():
                rule = partial(self._paced, LAWS[law], kind == "player")
                traits = [speed, accel, ramp / TICK_RATE, self.bodies.since]
                self._flocks.append(Flock(self.rules, self.bodies, rows, prey, rule, traits))
            else:
                flock = Flock(self.rules, self.bodies, rows, prey, LAWS[law], [speed, accel])
                self._flocks.append(flock)

    def before(self, command: Command) -> None:
        x, y = self.world.pointer
        last_x, last_y, ux, uy = self._pointer
        if self.world.tick:
            ux += ((x - last_x) * TICK_RATE - ux) / SMOOTHING
            uy += ((y - last_y) * TICK_RATE - uy) / SMOOTHING
        self._pointer = x, y, ux, uy
        for flock in self._flocks:
            flock.steer(self._pointer)

    def _paced(
        self, law: Steer, boosts: bool, m: Maths[N], p: Pursuit[N], ramp: N, since: N
    ) -> tuple[N, N]:
        """A law, at a top speed that has grown since the last catch and may be boosted."""
        boost = self._boost
        factor = boost.factor if boosts and boost.on else 1.0
        p.speed = m.least((p.speed + ramp * (self.world.tick - since)) * factor, TOP_SPEED)
        return law(m, p)


def _sort_of(chaser: v.Chaser) -> Sort:
    return chaser.kind(), chaser.steering, chaser.chases


def _is_sort(sort: Sort, spec: Spec) -> bool:
    return isinstance(spec, v.Chaser) and _sort_of(spec) == sort
