"""Players and rivals catch the quarry that they touch. It leaves, or reappears elsewhere."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from chase.level import vocabulary as v
from chase.level.areas import Area
from chase.level.shapes import Point
from chase.level.units import TOP_SPEED, snap
from chase.sim.events import Contact, Loss, Progress
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.waves import Waves
from chase.sim.terrain import HAIR
from chase.sim.vectors import length

TRIES = 200
WANDER = 4  # hops from the catch before a place is random enough
HEAD_START = 150  # px from every catcher, where the map has that much room


class Catching(Mechanic):
    def start(self) -> None:
        self._need = self.rules.terms.catches
        self.active = bool(self._need or self.rules.all(v.Quarry))
        self.catches: Counter[int] = Counter()  # by the catcher's id
        self.by_player = 0
        self.by_best_rival = 0
        self._last_caught: dict[int, int] = {}
        self._race_won = False
        self._had_enough = not self._too_little_quarry()

    def goals(self, ticks: int) -> Iterator[Progress]:
        yield Progress("catches", self.by_player, self._need)

    def losses(self, ticks: int) -> Iterator[Loss]:
        if self._need and not self._race_won:
            if self.by_best_rival >= self._need:
                yield "rival"
            self._race_won = self.by_player >= self._need
            if self._had_enough and self._too_little_quarry():
                yield "quarry"

    def _too_little_quarry(self) -> bool:
        most = (
            self.by_player
            + len(self.bodies.of(v.Quarry))
            + self.world.mechanic(Waves).to_come(v.Quarry)
        )
        return most < self._need and not len(self.bodies.having("respawn"))

    def touch(self, contact: Contact) -> None:
        quarry, world = contact.other_spec, self.world
        if not (isinstance(quarry, v.Quarry) and getattr(contact.spec, "catcher", False)):
            return
        if contact.other in world.leaving or self._last_caught.get(contact.other) == world.tick:
            return
        self._last_caught[contact.other] = world.tick
        self.catches[contact.id] += 1
        if isinstance(contact.spec, v.Player):
            self.by_player += 1
        else:
            self.by_best_rival = max(self.by_best_rival, self.catches[contact.id])
        self.bodies.restart_clock(self.bodies.row(contact.id), world.tick + 1)
        world.tell(
            "caught", contact.id, contact.other, self.bodies.place(self.bodies.row(contact.other))
        )
        if quarry.respawn:
            self._respawn(contact.other, quarry)
        else:
            world.remove(contact.other)

    def _respawn(self, body_id: int, quarry: v.Quarry) -> None:
        bodies, chance, row = self.bodies, self.world.chance, self.bodies.row(body_id)
        radius = snap(chance.between(quarry.radius, quarry.radius_max))
        if place := self._free_place(body_id, quarry, radius):
            bodies.put(row, position=place)
            bodies.radius[row] = radius
            self.world.physics.set_radius(body_id, radius)
        if quarry.speed_max or not (quarry.vx or quarry.vy):
            bodies.cruise[row] = min(chance.between(quarry.speed, quarry.speed_max), TOP_SPEED)
        bodies.put(row, velocity=chance.velocity(bodies.cruise.item(row)))
        bodies.tint[row] = chance.tint(other_than=bodies.tint.item(row))
        bodies.restart_clock(row, self.world.tick + 1)
        self.world.physics.calm(body_id)
        self.world.tell("respawned", body_id)

    def _free_place(self, body_id: int, quarry: v.Quarry, radius: float) -> Point | None:
        """None only when the map is so full that the quarry has to stay where it is."""
        catchers = self.bodies.position[:, self.bodies.having("catcher")]
        terrain, fallback = self.world.terrain, None
        for x, y in self._candidates(body_id, quarry, radius):
            far = length(catchers - np.array([[x], [y]])).min() > HEAD_START
            if (far or not fallback) and self.world.terrain.has_room(
                (x, y), radius, quarry, body_id
            ):
                near = terrain.near((x, y), radius + HAIR, quarry)
                hazards = (one for one in near if isinstance(one, v.Hazard))  # harmless ones too
                if far and not any(terrain.overlaps(one, (x, y), radius + HAIR) for one in hazards):
                    return x, y
                fallback = fallback or (x, y)
        return fallback

    def _candidates(self, body_id: int, quarry: v.Quarry, radius: float) -> Iterator[Point]:
        rules, chance = self.rules, self.world.chance
        area = Area(quarry.area or rules.outline)
        here, hops = self.bodies.place(self.bodies.row(body_id)), 0
        for attempt in range(TRIES):
            x, y = area.anywhere(chance, radius)
            if quarry.area:
                yield snap(x), snap(y)
                continue
            # Walking there in straight hops keeps it out of sealed rooms. Some hops are short,
            # so that it gets along corridors too.
            share = (1, 1 / 2, 1 / 8)[attempt % 3]
            there = snap(here[0] + (x - here[0]) * share), snap(here[1] + (y - here[1]) * share)
            if self.world.terrain.is_open(here, there, quarry):
                here, hops = there, hops + 1
                if hops >= WANDER:
                    yield here
