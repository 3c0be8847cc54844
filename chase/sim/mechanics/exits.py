"""Exits open once the other goals hold. The player reaches one, or enough fish do."""

from collections.abc import Iterator

from chase.level import vocabulary as v
from chase.sim.events import Contact, Loss, Progress
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.waves import Waves


class Exits(Mechanic):
    goal_phase = 1

    def start(self) -> None:
        self.all = self.rules.all(v.Exit)
        self.active = bool(self.all)
        self.open = False
        self.reached = {way_out.id: 0 for way_out in self.all}
        self._arrivals: list[tuple[int, v.Exit]] = []  # this tick's, until the goals are known

    def goals(self, ticks: int) -> Iterator[Progress]:
        """Of the exit that is nearest to done."""
        each = (Progress("exit", self.reached[e.id], max(1, e.needs)) for e in self.all)
        yield max(each, key=lambda progress: (progress.have / progress.need, -progress.need))

    def losses(self, ticks: int) -> Iterator[Loss]:
        short = [way.needs - self.reached[way.id] for way in self.all if way.needs]
        another_way = len(short) < len(self.all) and len(self.bodies.of(v.Player))
        fish = len(self.bodies.of(v.Fish)) + self.world.mechanic(Waves).to_come(v.Fish)
        if short and fish < min(short) and not another_way:
            yield "fish"

    def touch(self, contact: Contact) -> None:
        if isinstance(contact.other_spec, v.Exit):
            self._arrivals.append((contact.id, contact.other_spec))
            self.world.referee.review()

    def unlock(self, ticks: int, others_met: bool) -> None:
        self._set_open(others_met)
        if ticks:
            self._admit()

    def _set_open(self, now_open: bool) -> None:
        if now_open == self.open:
            return
        self.open, world = now_open, self.world
        for way_out in self.all:
            world.tell("opened" if now_open else "closed", way_out)
            if now_open:
                comer = v.Fish if way_out.needs else v.Player
                world.terrain.watch(way_out, [comer.kind()])
                # The sensor reports from the next step, which is late for whoever waits on it.
                waiting = world.terrain.touching(way_out, self.bodies.of(comer))
                self._arrivals += [(n, way_out) for n in sorted(self.bodies.id[waiting].tolist())]
            else:
                world.terrain.unwatch(way_out)

    def _admit(self) -> None:
        world = self.world
        for body_id, way_out in self._arrivals if self.open else ():
            if (
                body_id in world.leaving
                or body_id not in self.bodies
                or way_out.id in world.terrain.gone
            ):
                continue
            if way_out.needs:
                self.reached[way_out.id] += 1
                world.tell("delivered", body_id, way_out.id)
                world.remove(body_id)
            else:
                self.reached[way_out.id] = 1
            if self.reached[way_out.id] >= way_out.needs:
                world.signals.send(way_out)
        self._arrivals.clear()
