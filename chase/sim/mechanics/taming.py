"""Rubbing at a ball's own rate tames it, `move` drives it, and a hit sets it free again."""

import math

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE, TOP_SPEED
from chase.sim.command import Command
from chase.sim.events import Contact
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.rubbing import RubMeter

BAND = 0.3  # Hz either side of a ball's rate
HOLD = TICK_RATE  # ticks in the band
DRIVE_SPEED = 200.0
GRIP = 16.0  # per second: how quickly a tamed ball takes up the speed asked of it


class Taming(Mechanic):
    def start(self) -> None:
        self.rates = sorted({ball.rub for ball in self.rules.all(v.Ball) if ball.rub})
        self.active = bool(self.rates and self.rules.all(v.Glass))
        self._meter = RubMeter(self.world.pointer)
        self._held = dict.fromkeys(self.rates, 0)  # ticks that the rubbing has been in each band

    @property
    def rate(self) -> float:
        """The rubbing's cycles a second."""
        return self._meter.rate

    def charge(self, row: int) -> float:
        """How near a free ball is to being tamed, from 0 to 1."""
        held = self._held.get(getattr(self.bodies.specs[row], "rub", 0.0), 0)
        return min(max(0.0, min(held, self.world.tick - self.bodies.since.item(row))) / HOLD, 1.0)

    def regroup(self) -> None:
        bodies = self.bodies
        self._tamed = np.flatnonzero(bodies.state == "tamed")
        self._wild_rate = np.where(bodies.state == "free", bodies.values("rub"), 0.0)

    def before(self, command: Command) -> None:
        if len(self._tamed):
            x, y = command.move
            scale = DRIVE_SPEED / max(1.0, math.sqrt(x * x + y * y))
            wanted = np.array([[x * scale], [y * scale]])
            velocity = self.bodies.velocity.take(self._tamed, axis=1)
            self.bodies.push[:, self._tamed] += (wanted - velocity) * GRIP

    def touch(self, contact: Contact) -> None:
        ball, bodies, chance = contact.spec, self.bodies, self.world.chance
        if not (isinstance(ball, v.Ball) and isinstance(contact.other_spec, v.Ball)):
            return
        row = bodies.row(contact.id)
        if bodies.state[row] == "tamed":
            ranged = ball.speed or ball.speed_max
            speed = (
                chance.between(ball.speed, ball.speed_max) if ranged else bodies.cruise.item(row)
            )
            bodies.put(row, velocity=chance.velocity(min(speed, ball.top_speed, TOP_SPEED)))
            bodies.set_state(row, "free")
            bodies.restart_clock(row, self.world.tick)
            self.world.physics.watch_ball(contact.id, False)
            self.world.tell("untamed", contact.id, contact.other)

    def after(self, command: Command) -> None:
        world, bodies = self.world, self.bodies
        self._meter.feed(
            world.tick, world.pointer if world.bounds.on_glass(world.pointer) else None
        )
        now = self._meter.rate
        for rate, held in self._held.items():
            self._held[rate] = held + 1 if now and abs(now - rate) <= BAND + 1e-9 else 0
            if self._held[rate] >= HOLD:
                ready = (self._wild_rate == rate) & (bodies.since <= world.tick - HOLD)
                for body_id in sorted(bodies.id[ready].tolist()):
                    self._tame(body_id)

    def _tame(self, body_id: int) -> None:
        row = self.bodies.row(body_id)
        self.bodies.put(row, velocity=(0, 0))
        self.bodies.set_state(row, "tamed")
        self.world.physics.watch_ball(body_id, True)
        self.world.tell("tamed", body_id)
