"""A pocket removes each ball whose centre enters it."""

import numpy as np

from chase.level import vocabulary as v
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.zone import Zone


class Pockets(Mechanic):
    def start(self) -> None:
        self._pockets = [(pocket, Zone(pocket.shape)) for pocket in self.rules.all(v.Pocket)]
        self.active = bool(self._pockets)
        self.pots = 0
        # Left, top, right and bottom of all the pockets, so that one test rules most balls out.
        boxes = np.array([pocket.shape.box for pocket, _ in self._pockets]).reshape(-1, 4).T
        self._low, self._high = boxes[:2, :, None], boxes[2:, :, None]

    def regroup(self) -> None:
        self._balls = np.flatnonzero((self.bodies.kind == "ball") & (self.bodies.state != "locked"))

    def after(self, command: Command) -> None:
        bodies, world = self.bodies, self.world
        centres = bodies.position.take(self._balls, axis=1)[:, None, :]
        within = (centres >= self._low) & (centres <= self._high)
        near = within[0] & within[1]
        if not np.count_nonzero(near):
            return
        for index, ball in np.argwhere(near).tolist():
            (pocket, zone), row = self._pockets[index], self._balls.item(ball)
            body_id = bodies.id.item(row)
            if body_id not in world.leaving and zone.holds(bodies.place(row)):
                self.pots += body_id not in world.firing.fired
                world.tell("potted", body_id, pocket.id)
                world.remove(body_id)
