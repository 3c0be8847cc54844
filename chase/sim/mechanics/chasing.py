"""Chasers steer for their targets."""

from functools import partial
from typing import NamedTuple

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE, TOP_SPEED
from chase.sim.bodies import Intent, Spec, quickest
from chase.sim.command import Command
from chase.sim.flock import Flock
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.boost import Boost
from chase.sim.mechanics.power import Power
from chase.sim.sight import Senses
from chase.sim.steering import LAWS, Maths, N, Pursuit, Steer

# A mouse reports in jumps, so the pointer's velocity is taken over about this many ticks.
SMOOTHING = 12


class Sort(NamedTuple):
    """What the chasers that steer as one flock have in common."""

    kind: str
    law: v.Law
    targets: tuple[str, ...]
    has_sight: bool
    tag: str  # which decides the solids that it can see through

    @classmethod
    def of(cls, chaser: v.Chaser) -> "Sort":
        targets, sees = tuple(filter(None, (chaser.chases, chaser.fallback))), chaser.sight > 0
        return cls(chaser.kind(), chaser.steering, targets, sees, chaser.tag if sees else "")


class Chasing(Mechanic):
    def start(self) -> None:
        chasers = [body for body in self.rules.body_kinds if isinstance(body, v.Chaser)]
        self._sorts = sorted({Sort.of(chaser) for chaser in chasers})
        numbers = {sort: number for number, sort in enumerate(self._sorts)}
        self._numbers: dict[Spec, int] = {chaser: numbers[Sort.of(chaser)] for chaser in chasers}
        self._has_wild = any(getattr(chaser, "wild", 0) for chaser in chasers)
        self._boost, self._power = self.world.mechanic(Boost), self.world.mechanic(Power)
        self.active = bool(self._sorts)
        self._pointer = (*self.world.pointer, 0.0, 0.0)

    def regroup(self) -> None:
        bodies, self._powered = self.bodies, self._power.on
        speed, accel, ramp = map(bodies.values, ("speed", "accel", "ramp"))
        speed, numbers = (
            np.minimum(speed, TOP_SPEED),
            bodies.gather(lambda spec: self._numbers.get(spec, -1)),
        )
        if self._has_wild:
            numbers[bodies.state == "wild"] = -1
        self._flocks, self._sensing = [], []
        bodies.intent.fill(Intent.NOTHING)
        for number, sort in enumerate(self._sorts):
            rows, lured = np.flatnonzero(numbers == number), sort.targets == ("lure",)
            tiers = (
                [] if lured else [tier for name in sort.targets if len(tier := bodies.having(name))]
            )
            if not (len(rows) and (lured or tiers)):
                continue  # a chaser with no target coasts
            rule, traits = LAWS[sort.law], [speed, accel]
            if sort.kind == "player" or ramp[rows].any():
                rule = partial(self._paced, rule, sort.kind == "player")
                traits += ramp / TICK_RATE, bodies.since
            flock = Flock(self.rules, bodies, rows, None if lured else tiers[0], rule, traits)
            if sort.has_sight or (lured and self._powered):
                senses = Senses(self.world, rows, None if lured else tiers)
                self._sensing.append((flock, senses, quickest(rows)))
            else:
                self._flocks.append(flock)
                bodies.intent[rows] = Intent.LURE if lured else Intent.PREY

    def before(self, command: Command) -> None:
        x, y = self.world.pointer
        last_x, last_y, ux, uy = self._pointer
        if self.world.tick:
            ux += ((x - last_x) * TICK_RATE - ux) / SMOOTHING
            uy += ((y - last_y) * TICK_RATE - uy) / SMOOTHING
        self._pointer = x, y, ux, uy
        if self._power.on != self._powered:
            self.regroup()
        for flock in self._flocks:
            flock.steer(self._pointer)
        for flock, senses, rows in self._sensing:
            (dx, dy), (ux, uy), intent = senses.aim(self._power.lure(self._pointer))
            self.bodies.intent[rows] = intent
            if np.count_nonzero(intent):
                flock.pursue(dx, dy, ux, uy, intent > 0)

    def _paced(
        self, law: Steer, boosts: bool, m: Maths[N], p: Pursuit[N], ramp: N, since: N
    ) -> tuple[N, N]:
        """A law, at a top speed that has grown since the last catch and may be boosted."""
        boost = self._boost
        factor = boost.factor if boosts and boost.on else 1.0
        p.speed = m.least((p.speed + ramp * (self.world.tick - since)) * factor, TOP_SPEED)
        return law(m, p)
