"""Switches, and the doors that they open."""

import math
from collections.abc import Iterator
from typing import get_args

from chase.level import vocabulary as v
from chase.level.units import to_ticks
from chase.sim.command import Command
from chase.sim.events import Contact, Loss, Progress
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.firing import Firing


class Doors(Mechanic):
    def start(self) -> None:
        self.switches = {switch.id: switch for switch in self.rules.all(v.Switch)}
        self._doors = {door.id: door for door in self.rules.all(v.Door)}
        self.active = bool(self.switches)
        self._goals = [switch for switch in self.switches.values() if switch.goal]
        self._timed = any(switch.seconds for switch in self.switches.values())
        self.open: set[int] = set()
        self.pressed: dict[int, float] = {}  # each pressed switch's last tick down; inf: for good
        for switch in self.switches.values():
            self.world.terrain.watch(switch, _pressers(switch), lasting=True)

    def time_left(self, switch: v.Switch) -> float:
        """The share of its time that a switch has left: 1 while it is held or down for good."""
        ticks = self.pressed.get(switch.id, -math.inf) + 1 - self.world.tick
        return min(max(ticks / max(1, to_ticks(switch.seconds)), 0.0), 1.0)

    def goals(self, ticks: int) -> Iterator[Progress]:
        yield Progress("switches", len(self._goals) - len(self._unpressed()), len(self._goals))

    def losses(self, ticks: int) -> Iterator[Loss]:
        awaited, bodies = {switch.by for switch in self._unpressed()}, self.bodies
        shots_left = self.world.mechanic(Firing).shots_left
        if "ball" in awaited and not shots_left and not len(bodies.loose(v.Ball)):
            yield "balls"
        if "fish" in awaited and not len(bodies.of(v.Fish)):
            yield "fish"

    def hashed(self) -> list[object]:
        return [len(self.pressed)]  # in every level, since the first release

    def _unpressed(self) -> list[v.Switch]:
        return [switch for switch in self._goals if switch.id not in self.pressed]

    def touch(self, contact: Contact) -> None:
        switch, world = contact.other_spec, self.world
        if not isinstance(switch, v.Switch) or self.pressed.get(switch.id) == math.inf:
            return
        if switch.id not in self.pressed:
            world.tell("pressed", switch, contact.id)
        if switch.seconds:
            self.pressed[switch.id] = world.tick + to_ticks(switch.seconds)
        else:
            self.pressed[switch.id] = math.inf
            world.terrain.unwatch(switch)
        door = self._doors.get(switch.door)
        if door and door.id not in self.open:
            self.open.add(door.id)
            world.terrain.remove(door)
            world.tell("opened", door)

    def after(self, command: Command) -> None:
        if not (self._timed and (self.pressed or self.open)):
            return
        world = self.world
        for switch_id in [key for key, until in self.pressed.items() if until < world.tick]:
            del self.pressed[switch_id]
            world.tell("released", self.switches[switch_id])
        held = {self.switches[switch_id].door for switch_id in self.pressed}
        for door_id in sorted(self.open - held):
            door = self._doors[door_id]
            if not len(world.terrain.touching(door, self.bodies.of(v.Body))):
                self.open.remove(door_id)
                world.terrain.restore(door)
                world.tell("closed", door)


def _pressers(switch: v.Switch) -> tuple[str, ...]:
    if switch.by == "any":
        return (*get_args(v.BodyClass), "locked")
    return ("ball", "locked") if switch.by == "ball" else (switch.by,)
