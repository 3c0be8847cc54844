"""Fixtures come and go: with their `when`, and with the hunter that they ride."""

from collections import defaultdict
from functools import partial

from chase.level import vocabulary as v
from chase.sim.mechanics.base import Mechanic
from chase.sim.terrain import Absence


class Presence(Mechanic):
    def start(self) -> None:
        world, fixtures = self.world, self.rules.all(v.Fixture)
        wired = [fixture for fixture in fixtures if fixture.when and fixture.comes_and_goes]
        self._riders: defaultdict[int, list[v.Fixture]] = defaultdict(list)
        for fixture in fixtures:
            if fixture.rides:
                self._riders[fixture.rides].append(fixture)
        self.active = bool(wired or self._riders)
        self.waiting: dict[tuple[v.Fixture, Absence], None] = {}  # solids, for room; in order
        self._away = set(self._riders)  # carriers
        for fixture in wired:
            if not world.signals.listen(fixture.when, partial(self._turn, fixture)):
                world.terrain.remove(fixture, "signal")
        self.begin()

    def begin(self) -> None:
        for carrier in sorted(one for one in self._away if one in self.bodies):
            self._away.remove(carrier)
            self.waiting |= dict.fromkeys((rider, "carrier") for rider in self._riders[carrier])
        terrain = self.world.terrain
        for fixture, why in list(self.waiting):
            was_away = fixture.id in terrain.gone
            if terrain.restore(fixture, why):
                del self.waiting[fixture, why]
                if was_away and fixture.id not in terrain.gone:
                    self.world.tell("appeared", fixture)

    def departing(self, body_id: int, body: v.Body) -> None:
        if body_id in self._riders:
            self._away.add(body_id)
            for rider in self._riders[body_id]:
                self._take_away(rider, "carrier")

    def _turn(self, fixture: v.Fixture, holds: bool) -> None:
        if holds:
            self.waiting[fixture, "signal"] = None
        else:
            self._take_away(fixture, "signal")

    def _take_away(self, fixture: v.Fixture, why: Absence) -> None:
        self.waiting.pop((fixture, why), None)
        if fixture.id not in self.world.terrain.gone:
            self.world.tell("vanished", fixture)
        self.world.terrain.remove(fixture, why)
