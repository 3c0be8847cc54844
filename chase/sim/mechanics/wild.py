"""A wild fish waits until a player or a following fish comes near, and then follows for good."""

import numpy as np
import shapely

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE
from chase.sim.bodies import quickest
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.steering import ARRAYS, limit
from chase.sim.targets import MOST_PAIRS
from chase.sim.vectors import Flags, Scalars, Vectors, dot

EVERY = 4  # ticks between looks


class Wild(Mechanic):
    def start(self) -> None:
        self.active = any(fish.wild for fish in self.rules.all(v.Fish))
        self.joined = 0

    def regroup(self) -> None:
        bodies = self.bodies
        wild, hunted = bodies.state == "wild", bodies.having("hunted")
        self._wild, self._followers = np.flatnonzero(wild), hunted[~wild[hunted]]
        self._rows = quickest(self._wild)
        self._within, self._accel = (bodies.values(name)[self._rows] for name in ("wild", "accel"))

    def before(self, command: Command) -> None:
        """It holds its place as hard as it would swim."""
        if len(self._wild):
            vx, vy = self.bodies.velocity[:, self._rows] * -TICK_RATE
            self.bodies.push[:, self._rows] += limit(ARRAYS, vx, vy, self._accel)

    def after(self, command: Command) -> None:
        bodies = self.bodies
        if self.world.tick % EVERY or not (len(self._wild) and len(self._followers)):
            return
        own, others = (bodies.position.take(rows, 1) for rows in (self._wild, self._followers))
        for body_id in np.sort(
            bodies.id[self._wild[_near_any(own, self._within, others)]]
        ).tolist():
            if body_id not in self.world.leaving:
                bodies.set_state(bodies.row(body_id), "free")
                self.joined += 1
                self.world.tell("joined", body_id)

    def hashed(self) -> list[object]:
        return [self.joined] if self.active else []


def _near_any(points: Vectors, within: Scalars, others: Vectors) -> Flags:
    found = _in_box_of(points, others, within)
    if not found.any():
        return found
    own, within = points[:, found], within[found]
    others = others[:, _in_box_of(others, own, within.max())]
    if own.shape[1] * others.shape[1] > MOST_PAIRS:
        tree = shapely.STRtree(np.asarray(shapely.points(others.T)))
        _, nearest = tree.query_nearest(shapely.points(own.T), all_matches=False)
        offsets = (own - others[:, nearest])[..., None]
    else:
        offsets = own[:, :, None] - others[:, None, :]
    found[found] = (dot(offsets, offsets) <= np.square(within)[:, None]).any(axis=1)
    return found


def _in_box_of(points: Vectors, others: Vectors, margin: Scalars) -> Flags:
    low, high = others.min(axis=1, keepdims=True), others.max(axis=1, keepdims=True)
    inside: Flags = ((points >= low - margin) & (points <= high + margin)).all(axis=0)
    return inside
