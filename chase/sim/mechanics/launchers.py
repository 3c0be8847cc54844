"""Launchers fire missiles on a timer, toward the nearest player or fish."""

import math
from dataclasses import dataclass

import numpy as np

from chase.level import vocabulary as v
from chase.level.shapes import Point
from chase.level.units import MAX_BODIES, TOP_SPEED, snap, to_ticks
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.targets import Nearest
from chase.sim.terrain import HAIR
from chase.sim.vectors import Indices, length

RETRY = 12  # ticks before a launcher that could not fire looks again
CLEARANCE = 8  # px between a missile and its carrier, which may be moving its way
NEVER = 2**62
FEW = 8  # launchers; with more due at once, those out of range are found in one batch


@dataclass
class Tube:
    launcher: v.Launcher
    missile: v.Missile
    place: int  # among the level's
    timetable: Indices  # all tubes share it, so that idle ones cost nothing
    fired: int = 0

    @property
    def due(self) -> int:
        """The tick of its next shot, if it has a target and room by then."""
        return self.timetable.item(self.place)

    @property
    def spent(self) -> bool:
        return 0 < self.launcher.count <= self.fired


class Launchers(Mechanic):
    def start(self) -> None:
        launchers, terrain = self.rules.all(v.Launcher), self.world.terrain
        self._due = np.zeros(len(launchers), np.intp)
        self.tubes = [Tube(one, one.fires, n, self._due) for n, one in enumerate(launchers)]
        self.active = bool(self.tubes)
        self.by_id = {tube.launcher.id: tube for tube in self.tubes}
        self._nearest = Nearest(self.rules)
        self._centres = np.reshape([one.shape.centre for one in launchers], (-1, 2)).T
        bounded = self.rules.terms.edges == "bounce"
        self._ranges = np.array(
            [one.range + 1 if one.range and one.fixed and bounded else np.inf for one in launchers]
        )
        terrain.listeners.append(self._restart)
        for launcher in launchers:
            self._restart(launcher)

    def _restart(self, fixture: v.Fixture) -> None:
        """A launcher's `delay` counts from each time that it appears."""
        if tube := self.by_id.get(fixture.id):
            idle = tube.spent or fixture.id in self.world.terrain.gone
            self._due[tube.place] = (
                NEVER if idle else self.world.tick + to_ticks(tube.launcher.delay)
            )
            self._next = 0

    def after(self, command: Command) -> None:
        tick = self.world.tick
        if tick < self._next:
            return
        ready = np.flatnonzero(self._due <= tick)
        self._due[ready] = tick + RETRY
        for place in (self._in_range(ready) if len(ready) > FEW else ready).tolist():
            tube = self.tubes[place]
            if len(self.bodies) < MAX_BODIES and self._fire(tube):
                tube.fired += 1
                wait = max(1, to_ticks(tube.launcher.every))
                self._due[place] = NEVER if tube.spent else tick + wait
        self._next = self._due.min().item()

    def aim(self, tube: Tube) -> Point | None:
        """The direction that it would fire in now, or None while no target is in range."""
        launcher, terrain = tube.launcher, self.world.terrain
        targets = self.bodies.motion[:, terrain.affected(launcher, self.bodies.having("hunted"))]
        if not targets.size:
            return None if launcher.range or launcher.only else (1.0, 0.0)
        own, radius = np.reshape(terrain.centre(launcher), (2, 1)), np.array([tube.missile.radius])
        dx, dy = (part.item() for part in self._nearest.of_many(own, radius, targets)[:2])
        distance = math.sqrt(dx * dx + dy * dy)
        if 0 < launcher.range < distance:
            return None
        return (dx / distance, dy / distance) if distance else (1.0, 0.0)

    def _in_range(self, places: Indices) -> Indices:
        """Less those that are out of range of the whole box that holds the targets."""
        targets = self.bodies.position[:, self.bodies.having("hunted")]
        if not targets.size:
            return np.compress(self._ranges[places] == np.inf, places)
        centres = self._centres[:, places]
        nearest = np.clip(centres, targets.min(1, keepdims=True), targets.max(1, keepdims=True))
        return places[length(centres - nearest) <= self._ranges[places]]

    def _fire(self, tube: Tube) -> bool:
        if (way := self.aim(tube)) is None or (place := self._muzzle(tube, way)) is None:
            return False
        speed = min(tube.missile.speed, TOP_SPEED)
        missile = self.world.spawn(tube.missile, place, (way[0] * speed, way[1] * speed))
        self.world.tell("launched", missile, tube.launcher.id)
        return True

    def _muzzle(self, tube: Tube, way: Point) -> Point | None:
        """Its centre or, when it is set in a wall or rides, the first free place along its aim."""
        terrain, launcher, missile = self.world.terrain, tube.launcher, tube.missile
        (x, y), (left, top, right, bottom) = terrain.centre(launcher), launcher.shape.box
        span, room, tries = (
            max(right - left, bottom - top) + 2 * missile.radius,
            missile.radius + 1,
            8,
        )
        if launcher.rides:
            span += 2 * self.bodies.radius.item(self.bodies.row(launcher.rides)) + CLEARANCE
            room, tries = room + CLEARANCE, 32
        elif terrain.has_room((x, y), room, missile):
            return x, y
        elif not any(one.fixed for one in terrain.solids_at((x, y), room - HAIR, missile)):
            return None  # a body is in the way, and will pass
        for n in range(tries + 1):
            place = snap(x + way[0] * span * n / tries), snap(y + way[1] * span * n / tries)
            if terrain.has_room(place, room, missile):
                return place
        return None
