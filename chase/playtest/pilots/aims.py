"""What the lured bodies are for: where each errand would have them head, and how a plan did."""

from typing import NamedTuple

import numpy as np

from chase.level import vocabulary as v
from chase.playtest.forecasts.flock import FlockForecast
from chase.playtest.navigation.chart import Chart, RouteNeeds
from chase.playtest.navigation.outline import outline_of
from chase.playtest.planner import Errand, field_for
from chase.playtest.points import Array, limit
from chase.playtest.skill import Style
from chase.playtest.snapshot import Snapshot

DONE = 0.4  # s; what finishing is worth beyond being nearly there


class Situation(NamedTuple):
    chart: Chart
    snapshot: Snapshot
    errand: Errand
    style: Style
    who: RouteNeeds
    place: complex  # of the player, or of the shoal's middle
    speed: float
    steps: int
    dt: float
    plans: int


Flights = list[tuple[Array, Array]]  # each salvo's places, and whether they are flying


class Aim:
    """With nothing to do, keep to open space."""

    to_go = 0.0  # px
    ends = False  # whether a body that gets there is safe from then on

    def __init__(self, situation: Situation) -> None:
        self.situation, self.chart, self.snapshot = situation, situation.chart, situation.snapshot

    def heading(self, step: int, craft: FlockForecast) -> Array:
        """Where each body would go next, as a share of its top speed."""
        return limit(craft.velocity / self.situation.speed, 0.5)

    def onward(self, trail: Array) -> Array:
        """Seconds that each place would add to the next errand, once this one is done."""
        return 0.0

    def react(self, craft: FlockForecast) -> None:
        """Move whatever answers to the craft by one step."""

    def judge(self, trail: Array, flights: Flights) -> tuple[Array, Array]:
        """By step, body and plan: the seconds still to go, and whether it is done just then."""
        room = self.chart.solids(self.snapshot.gone).clearance(trail)
        return np.maximum(1 - room / 150, 0) / 2, np.zeros(trail.shape, bool)


class Reach(Aim):
    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        self._place = situation.errand.places[0]
        self._field = field_for(self.chart, situation.who, situation.errand.places)
        self.to_go = self._field.distance_from(situation.place)
        self._open = "survive" not in self.snapshot.unmet or not isinstance(self._place, v.Exit)
        self.ends = isinstance(self._place, v.Exit) and self._open

    def heading(self, step: int, craft: FlockForecast) -> Array:
        return self._field.heading(craft.position)

    def judge(self, trail: Array, flights: Flights) -> tuple[Array, Array]:
        situation = self.situation
        seconds = self._field.distance(trail) / situation.speed
        if not self._open:
            return seconds / 4, np.zeros(trail.shape, bool)
        gap = outline_of(self._place.shape).clearance_anywhere(trail)
        return seconds, gap < situation.who.radius - 5
