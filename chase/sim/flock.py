"""Bodies that steer by one rule for the same targets, worked as a batch or one by one."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from chase.level.rules import Rules
from chase.sim.bodies import Bodies, quickest
from chase.sim.steering import ARRAYS, FLOATS, Pursuit, limit
from chase.sim.targets import Motion, Nearest
from chase.sim.vectors import Flags, Indices, Scalars

# Up to here, plain floats beat numpy's cost for each call.
FEW = 12
FEW_PAIRS = 200

# Takes a `Maths`, a `Pursuit` and the flock's traits, and gives the acceleration that it wants.
Rule = Callable[..., tuple[Any, Any]]


class Flock:
    """Valid until the table of bodies changes."""

    def __init__(
        self,
        rules: Rules,
        bodies: Bodies,
        rows: Indices,
        targets: Indices | None,
        rule: Rule,
        traits: Sequence[Scalars],
    ) -> None:
        """With no `targets` it chases the pointer. `traits`: speed, accel, the rule's own."""
        self._bodies, self._targets, self._rule = bodies, targets, rule
        self._nearest = Nearest(rules)
        self._rows = quickest(rows)
        self._radius, *self._traits = (column[rows] for column in (bodies.radius, *traits))
        pairs = len(rows) * (1 if targets is None else len(targets))
        self.steer = self._steer_together
        if len(rows) <= FEW and pairs <= FEW_PAIRS:
            self.steer = self._steer_each
            own = np.array(self._traits).T.tolist()
            motions = [bodies.motion[:, row] for row in rows]
            # A memoryview sets one number in half numpy's time.
            pushes: list[Any] = [bodies.push[:, row].data for row in rows]
            self._each = list(zip(motions, pushes, self._radius.tolist(), own, strict=True))
            self._columns = [] if targets is None else [bodies.motion[:, row] for row in targets]

    def _steer_together(self, pointer: Motion) -> None:
        bodies = self._bodies
        if self._targets is None:
            targets = np.array(pointer).reshape(4, 1)
        else:
            targets = bodies.motion.take(self._targets, axis=1)
        self.pursue(*self._nearest.of_many(bodies.position[:, self._rows], self._radius, targets))

    def pursue(
        self, dx: Scalars, dy: Scalars, ux: Scalars, uy: Scalars, heeding: Flags | None = None
    ) -> None:
        """Steer each for its own target. Those that are not `heeding` coast."""
        bodies, (speed, accel, *traits) = self._bodies, self._traits
        vx, vy = bodies.velocity[:, self._rows]
        pursuit = Pursuit(dx, dy, vx, vy, ux, uy, speed, accel)
        ax, ay = limit(ARRAYS, *self._rule(ARRAYS, pursuit, *traits), accel)
        if heeding is not None:
            ax, ay = ax * heeding, ay * heeding
        bodies.push[0, self._rows] += ax
        bodies.push[1, self._rows] += ay

    def _steer_each(self, pointer: Motion) -> None:
        targets = [column.tolist() for column in self._columns] or [pointer]
        for motion, push, radius, (speed, accel, *traits) in self._each:
            x, y, vx, vy = motion.tolist()
            dx, dy, ux, uy = self._nearest.of_one(x, y, radius, targets)
            pursuit = Pursuit(dx, dy, vx, vy, ux, uy, speed, accel)
            ax, ay = limit(FLOATS, *self._rule(FLOATS, pursuit, *traits), accel)
            push[0] += ax
            push[1] += ay
