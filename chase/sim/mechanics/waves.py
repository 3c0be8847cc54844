"""Bodies that enter on a signal, and the signals of those that are gone."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import partial

import numpy as np

from chase.level import vocabulary as v
from chase.level.chance import Chance
from chase.level.scatter import Circle, find_room, start_velocity
from chase.level.units import MAX_BODIES
from chase.level.wiring import may_repeat
from chase.sim.mechanics.base import Mechanic
from chase.sim.zones import region_of

RETRY = 12  # ticks before those that found no room look again
MOST_AT_ONCE = 2000  # from one object, unless its count is larger; the rest wait


@dataclass
class Wave:
    body: v.Body
    repeats: bool
    called: bool = False
    waiting: int = 0
    due: int = 0

    @property
    def most(self) -> int:
        return max(self.body.number, MOST_AT_ONCE)


class Waves(Mechanic):
    def start(self) -> None:
        rules, bodies = self.rules, self.rules.all(v.Body)
        self.waves = {one.id: Wave(one, may_repeat(rules, one.when)) for one in bodies if one.when}
        self.active = bool(self.waves) or any(body.sends for body in bodies)
        self._chance = Chance(self.world.seed, "waves")
        self._alive = Counter({body.id: body.number for body in bodies if not body.when})
        self._waiting: dict[int, Wave] = {}
        for wave in self.waves.values():
            self._turn(wave, self.world.signals.listen(wave.body.when, partial(self._turn, wave)))
        self.begin()

    def to_come(self, cls: type[v.Body]) -> float:
        """How many of a class may yet enter."""
        waves = [
            wave for wave in self.waves.values() if isinstance(wave.body, cls) and wave.body.number
        ]
        if any(wave.repeats or getattr(wave.body, "respawn", False) for wave in waves):
            return math.inf
        return sum(wave.waiting if wave.called else wave.body.number for wave in waves)

    def begin(self) -> None:
        for wave in list(self._waiting.values()):
            if self.world.tick >= wave.due:
                wave.due = self.world.tick + RETRY
                self._enter(wave)

    def departing(self, body_id: int, body: v.Body) -> None:
        self._alive[body.id] -= 1
        if not self._alive[body.id] and body.id not in self._waiting:
            self.world.signals.send(body)

    def hashed(self) -> list[object]:
        return [wave.waiting for wave in self.waves.values()]

    def _turn(self, wave: Wave, holds: bool) -> None:
        if holds and wave.body.number:
            wave.called, wave.waiting = True, min(wave.waiting + wave.body.number, wave.most)
            if wave.body.id not in self._waiting:
                self._waiting[wave.body.id], wave.due = wave, self.world.tick

    def _enter(self, wave: Wave) -> None:
        world, body = self.world, wave.body
        room = min(wave.most - self._alive[body.id], MAX_BODIES - len(self.bodies))
        if not (places := self._places(body, min(wave.waiting, body.number, room))):
            return
        # One that is drawn singly has its own id if that is free, so that links to it hold.
        own_id = None if body.area or body.id in self.bodies else body.id
        chance = self._chance
        newcomers = [(circle, start_velocity(body, chance), chance.tint()) for circle in places]
        for body_id in world.spawn_all(body, newcomers, own_id):
            world.tell("entered", body_id, body.id)
        self._alive[body.id] += len(places)
        world.signals.send(body, False)
        wave.waiting -= len(places)
        if not wave.waiting:
            del self._waiting[body.id]

    def _places(self, body: v.Body, count: int) -> list[Circle]:
        terrain, bodies = self.world.terrain, self.bodies
        if count < 1:
            return []
        if not body.area:
            # A pixel of overlap is put right unnoticed, as it is for those that start on the map.
            fits = terrain.has_room((body.x, body.y), max(body.radius - 1, 0.5), body)
            return [(body.x, body.y, body.radius)] if fits else []
        (left, top, right, bottom), size = body.area.box, 2 * max(body.radius, body.radius_max)
        near = terrain.near(body.area.centre, (right - left + bottom - top) / 2 + size, body)
        avoid = [one for one in near if one.keeps_off(body)]
        reach = bodies.radius * bodies.values("reach")
        x, y = bodies.position
        close = np.flatnonzero(region_of(body.area).near(x, y, reach + size) & (bodies.mass > 0))
        taken = zip(x[close].tolist(), y[close].tolist(), reach[close].tolist(), strict=True)
        still = [one.shape for one in avoid if one.fixed]
        moving = [one for one in avoid if not one.fixed]
        return [
            (x, y, radius)
            for x, y, radius in find_room(self.rules, body, count, still, taken, self._chance)
            if not any(terrain.overlaps(one, (x, y), radius * body.reach) for one in moving)
        ]
