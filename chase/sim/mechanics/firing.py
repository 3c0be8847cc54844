"""Releasing `fire` adds a ball where it was pressed: at random, or aimed like a slingshot."""

import math

from chase.level import vocabulary as v
from chase.level.shapes import Point
from chase.level.units import MAX_BODIES, TOP_SPEED
from chase.sim.command import FIRE, Command
from chase.sim.events import Event, Loss
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.stillness import Stillness
from chase.sim.mechanics.taming import Taming

SLING = 4.0  # px/s for each pixel pulled back
CLICK = 8.0  # px; a shorter pull is a click by an unsteady hand
CLICK_SPEEDS = (120.0, 360.0)


class Firing(Mechanic):
    def start(self) -> None:
        rules = self.rules
        self.active = rules.terms.shots != 0
        anywhere = v.Pad(id=0, shape=rules.outline)
        self._pads = rules.all(v.Pad) or [anywhere]
        self.shots_left = rules.terms.shots  # -1 is no limit
        self.fired: set[int] = set()
        self.anchor: Point | None = None  # where `fire` was pressed, while it is held
        may_stir = rules.lures or self.world.mechanic(Taming).active or rules.all(v.Timer)
        self._only_shots = not may_stir
        self._stillness = Stillness(self.world)

    def stalemate(self) -> Loss | None:
        spent = self._only_shots and not self.shots_left
        return "shots" if spent and self._stillness.for_good() else None

    def hashed(self) -> list[object]:
        return [self.shots_left]  # in every level, since the first release

    def pad_at(self, point: Point) -> v.Pad | None:
        return next((pad for pad in self._pads if self.world.terrain.holds(pad, point)), None)

    def can_fire(self, point: Point) -> bool:
        pad = self.pad_at(point)
        if pad is None or not self.shots_left or len(self.bodies) >= MAX_BODIES:
            return False
        return self.world.terrain.has_room(point, pad.radius, pad.fires)

    def aim(self, pointer: Point) -> Point | None:
        """The velocity that a release here would give, or None if it would be no aimed shot."""
        if self.anchor is None or (pad := self.pad_at(self.anchor)) is None:
            return None
        x, y = self.anchor[0] - pointer[0], self.anchor[1] - pointer[1]
        pull = math.sqrt(x * x + y * y)
        if pull < CLICK:
            return None
        scale = min(SLING, min(pad.speed, TOP_SPEED) / pull)
        return x * scale, y * scale

    def after(self, command: Command) -> None:
        if command.buttons & FIRE:
            self.anchor = self.anchor or self.world.pointer
        elif self.anchor:
            self._release(self.anchor)
            self.anchor = None

    def _release(self, place: Point) -> None:
        world, pad = self.world, self.pad_at(place)
        if pad is None or not self.can_fire(place):
            world.events.append(Event(world.tick, "misfired", 0, None, *place, "ball"))
            return
        velocity = self.aim(world.pointer)
        if velocity is None:
            velocity = world.chance.velocity(min(world.chance.between(*CLICK_SPEEDS), pad.speed))
        ball_id = world.spawn(pad.fires, place, velocity)
        self.fired.add(ball_id)
        if self.shots_left > 0:
            self.shots_left -= 1
        world.tell("fired", ball_id)
