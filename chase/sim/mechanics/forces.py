"""The forces that act on a body whatever it wants: currents, wells, drag and its least speed."""

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.vectors import TINY, length
from chase.sim.zones import Zones

RECOVERY = 8.0  # per second


class Currents(Mechanic):
    """Each fixture with a `flow` pushes every body whose centre is inside it."""

    def start(self) -> None:
        flowing = [one for one in self.rules.all(v.Fixture) if one.flow(0.0, 0.0)]
        self._zones = Zones(self.world, flowing)
        self.active = bool(flowing)

    def before(self, command: Command) -> None:
        push, motion = self.bodies.push, self.bodies.motion
        for zone, rows in self._zones.holding():
            x, y, vx, vy = (
                motion[:, rows].tolist() if isinstance(rows, int) else motion.take(rows, 1)
            )
            # A step moves a body before the force acts. From the old place, orbits would widen.
            ahead = x + vx / TICK_RATE, y + vy / TICK_RATE
            pose = self.world.terrain.pose(zone) if zone.rides else None
            flow = zone.flow(*pose.to_drawn(*ahead) if pose else ahead) or (0, 0)
            ax, ay = pose.turned(*flow) if pose else flow
            push[0][rows] += ax
            push[1][rows] += ay


class Drag(Mechanic):
    """Takes a share of each body's speed every second."""

    def start(self) -> None:
        self.active = any(body.drag for body in self.rules.body_kinds)

    def regroup(self) -> None:
        x = self.bodies.values("drag") / TICK_RATE
        # A series for exp(-x) that stays between 0 and 1 however large the drag.
        kept = 1 / (1 + x * (1 + x * (1 / 2 + x / 6)))
        self._loss = np.tile((1 - kept) * TICK_RATE, (2, 1))

    def before(self, command: Command) -> None:
        self.bodies.push -= self.bodies.velocity * self._loss


class LeastSpeed(Mechanic):
    """A body with a `least_speed` picks it up again after a hit that slows it."""

    def start(self) -> None:
        self.active = any(getattr(thing, "least_speed", 0) for thing in self.rules.things)

    def regroup(self) -> None:
        self._least = np.where(self.bodies.state == "free", self.bodies.values("least_speed"), 0)

    def before(self, command: Command) -> None:
        velocity = self.bodies.velocity
        speed = length(velocity)
        short = np.maximum(self._least - speed, 0.0)
        self.bodies.push += velocity / (speed + TINY) * (short * RECOVERY)
