"""Launchers fire missiles on a timer, toward the nearest player or fish."""

import math
from dataclasses import dataclass

import numpy as np

from chase.level import vocabulary as v
from chase.level.shapes import Point
from chase.level.units import MAX_BODIES, TOP_SPEED, snap, to_ticks
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.targets import Sight
from chase.sim.terrain import HAIR

RETRY = 12  # ticks before a launcher that could not fire looks again


@dataclass
class Tube:
    launcher: v.Launcher
    missile: v.Missile
    due: int  # the tick of its next shot, if it has a target and room by then
    fired: int = 0

    @property
    def spent(self) -> bool:
        return 0 < self.launcher.count <= self.fired


class Launchers(Mechanic):
    def start(self) -> None:
        self.tubes = [
            Tube(launcher, launcher.fires, to_ticks(launcher.delay))
            for launcher in self.rules.all(v.Launcher)
        ]
        self.active = bool(self.tubes)
        self._sight = Sight(self.rules)

    def after(self, command: Command) -> None:
        tick = self.world.tick
        for tube in self.tubes:
            if tick >= tube.due and not tube.spent:
                fired = len(self.bodies) < MAX_BODIES and self._fire(tube)
                tube.fired += fired
                tube.due = tick + (max(1, to_ticks(tube.launcher.every)) if fired else RETRY)

    def aim(self, tube: Tube) -> Point | None:
        """The direction that it would fire in now, or None while no target is in range."""
        targets = self.bodies.motion[:, self.bodies.having(tube.missile.chases)]
        if not targets.size:
            return None if tube.launcher.range else (1.0, 0.0)
        own, radius = (
            np.reshape(tube.launcher.shape.centre, (2, 1)),
            np.array([tube.missile.radius]),
        )
        dx, dy = (part.item() for part in self._sight.of_many(own, radius, targets)[:2])
        distance = math.sqrt(dx * dx + dy * dy)
        if 0 < tube.launcher.range < distance:
            return None
        return (dx / distance, dy / distance) if distance else (1.0, 0.0)

    def _fire(self, tube: Tube) -> bool:
        if (way := self.aim(tube)) is None or (place := self._muzzle(tube, way)) is None:
            return False
        speed = min(tube.missile.speed, TOP_SPEED)
        missile = self.world.spawn(tube.missile, place, (way[0] * speed, way[1] * speed))
        self.world.tell("launched", missile, tube.launcher.id)
        return True

    def _muzzle(self, tube: Tube, way: Point) -> Point | None:
        """Its centre or, when it is set in a wall, the first free place along its aim."""
        terrain, shape, radius = self.world.terrain, tube.launcher.shape, tube.missile.radius
        (x, y), (left, top, right, bottom) = shape.centre, shape.box
        if terrain.has_room((x, y), radius + 1):
            return x, y
        if all(map(terrain.pose, terrain.solids_at((x, y), radius + 1 - HAIR))):
            return None  # a body is in the way, and will pass
        span = max(right - left, bottom - top) + 2 * radius
        places = (
            (snap(x + way[0] * span * n / 8), snap(y + way[1] * span * n / 8)) for n in range(9)
        )
        return next((place for place in places if terrain.has_room(place, radius + 1)), None)
