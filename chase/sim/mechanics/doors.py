"""Switches, and the doors that they and signals open."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import get_args

from chase.level import vocabulary as v
from chase.level.units import to_ticks
from chase.sim.command import Command
from chase.sim.events import Contact, Loss, Progress
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.firing import Firing
from chase.sim.mechanics.waves import Waves
from chase.sim.zones import Zones


class Doors(Mechanic):
    def start(self) -> None:
        self.switches = {switch.id: switch for switch in self.rules.all(v.Switch)}
        self._doors = {door.id: door for door in self.rules.all(v.Door)}
        self.active = bool(self.switches or self._doors)
        self._goals = [switch for switch in self.switches.values() if switch.goal]
        self.open: set[int] = set()
        self.pressed: dict[int, float] = {}  # each pressed switch's last tick down; inf: for good
        self.load: dict[int, int] = {}  # how many are on each switch that needs several
        self._timed: dict[int, v.Switch] = {}  # those that are pressed and will come up
        self._holds: Counter[int] = Counter()  # by door: the switches and the signal that hold it
        self.closing: set[int] = set()  # until their doorways are clear
        for switch in self.switches.values():
            if switch.needs == 1:
                self.world.terrain.watch(switch, _pressers(switch), lasting=True)
        # A sensor runs Python for each body on it, so a crowd is counted in one batch instead.
        largest = max(
            (2 * max(one.radius, one.radius_max) for one in self.rules.body_kinds), default=0
        )
        self._scales = Zones(
            self.world, [one for one in self.switches.values() if one.needs > 1], largest
        )
        for door in self._doors.values():
            if door.when and self.world.signals.listen(door.when, partial(self._hold, door)):
                self._hold(door, True)

    def time_left(self, switch: v.Switch) -> float:
        """The share of its time that a switch has left: 1 while it is held or down for good."""
        ticks = self.pressed.get(switch.id, -math.inf) + 1 - self.world.tick
        return min(max(ticks / max(1, to_ticks(switch.seconds)), 0.0), 1.0)

    def goals(self, ticks: int) -> Iterator[Progress]:
        yield Progress("switches", len(self._goals) - len(self._unpressed()), len(self._goals))

    def losses(self, ticks: int) -> Iterator[Loss]:
        awaited, bodies = {switch.by for switch in self._unpressed()}, self.bodies
        shots_left, to_come = (
            self.world.mechanic(Firing).shots_left,
            self.world.mechanic(Waves).to_come,
        )
        if "ball" in awaited and not shots_left and not len(bodies.loose(v.Ball)) + to_come(v.Ball):
            yield "balls"
        needs = max(
            (switch.needs for switch in self._unpressed() if switch.by == "fish"), default=0
        )
        if len(bodies.of(v.Fish)) + to_come(v.Fish) < needs:
            yield "fish"

    def hashed(self) -> list[object]:
        return [len(self.pressed)]  # in every level, since the first release

    def _unpressed(self) -> list[v.Switch]:
        return [switch for switch in self._goals if switch.id not in self.pressed]

    def touch(self, contact: Contact) -> None:
        if isinstance(contact.other_spec, v.Switch):
            self._press(contact.other_spec, contact.id)

    def after(self, command: Command) -> None:
        world = self.world
        if self._scales.all:
            self._weigh()
        for switch in [one for one in self._timed.values() if self.pressed[one.id] < world.tick]:
            del self.pressed[switch.id], self._timed[switch.id]
            world.tell("released", switch)
            self._switched(switch, False)
        for door_id in sorted(self.closing):
            if world.terrain.restore(door := self._doors[door_id], "open"):
                self.closing.remove(door_id)
                self.open.remove(door_id)
                world.tell("closed", door)

    def _weigh(self) -> None:
        bodies, self.load = self.bodies, {}
        for switch, rows in self._scales.touching(bodies.of(v.Body)):
            if switch.by == "locked":
                rows = rows[bodies.state[rows] == "locked"]
            elif switch.by != "any":
                rows = rows[bodies.kind[rows] == switch.by]
            self.load[switch.id] = len(rows)
            if len(rows) >= switch.needs:
                self._press(switch, bodies.id[rows].min().item())

    def _press(self, switch: v.Switch, body_id: int) -> None:
        world = self.world
        if self.pressed.get(switch.id) == math.inf:
            return
        if switch.id not in self.pressed:
            world.tell("pressed", switch, body_id)
            if switch.seconds:
                self._timed[switch.id] = switch
            elif switch.needs == 1:
                world.terrain.unwatch(switch)
            self._switched(switch, True)
        self.pressed[switch.id] = (
            world.tick + to_ticks(switch.seconds) if switch.seconds else math.inf
        )

    def _switched(self, switch: v.Switch, down: bool) -> None:
        self.world.signals.send(switch, down)
        if door := self._doors.get(switch.door):
            self._hold(door, down)

    def _hold(self, door: v.Door, held: bool) -> None:
        self._holds[door.id] += 1 if held else -1
        if not self._holds[door.id]:
            self.closing.add(door.id)
            return
        self.closing.discard(door.id)
        if door.id not in self.open:
            self.open.add(door.id)
            self.world.terrain.remove(door, "open")
            self.world.tell("opened", door)


def _pressers(switch: v.Switch) -> tuple[str, ...]:
    if switch.by == "any":
        return (*get_args(v.BodyClass), "locked")
    return ("ball", "locked") if switch.by == "ball" else (switch.by,)
