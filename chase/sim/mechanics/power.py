"""What `fire` does to the lure: dims it, makes it repel, or leaves a decoy."""

import math

from chase.level.shapes import Point
from chase.level.units import to_ticks
from chase.sim.command import FIRE, Command
from chase.sim.events import Event, EventKind
from chase.sim.mechanics.base import Mechanic
from chase.sim.sight import Lure
from chase.sim.targets import Motion


class Power(Mechanic):
    def start(self) -> None:
        terms = self.rules.terms
        self.kind, self.range = terms.power, terms.power_range
        self.active = self.kind != "none"
        self.uses_left = terms.power_uses or -1  # -1 is no limit
        self.on = False
        self.decoy: Point | None = None
        self._lasts = max(1, to_ticks(terms.power_seconds)) if terms.power_seconds else math.inf
        self._until = 0.0
        self._held = False

    @property
    def time_left(self) -> float:
        """The share of its time that the decoy has left."""
        return 1.0 if self._lasts == math.inf else (self._until - self.world.tick) / self._lasts

    def lure(self, pointer: Motion) -> Lure:
        if self.on and self.kind == "dim":
            return Lure(None)
        return Lure(pointer, self.decoy, self.range if self.on and self.kind == "repel" else None)

    def before(self, command: Command) -> None:
        held, world = bool(command.buttons & FIRE), self.world
        pressed, self._held = held and not self._held, held
        if self.on and (world.tick >= self._until if self.decoy else not held):
            self._tell("faded", self.decoy or world.pointer)
            self.on, self.decoy = False, None
        if pressed and not self.uses_left:
            self._tell("misfired", world.pointer)
        elif pressed:
            if self.uses_left > 0:
                self.uses_left -= 1
            self.on = True
            if self.kind == "decoy":
                self.decoy, self._until = world.pointer, world.tick + self._lasts
            self._tell("powered", world.pointer)

    def hashed(self) -> list[object]:
        return [self.uses_left, self.on, self.decoy] if self.active else []

    def _tell(self, kind: EventKind, place: Point) -> None:
        self.world.events.append(Event(self.world.tick, kind, 0, None, *place, "lure"))
