"""Catching: which quarry to go for, and where to meet it."""

import numpy as np

from chase.level import vocabulary as v
from chase.playtest.forecasts.flock import FlockForecast
from chase.playtest.forecasts.tracks import drift
from chase.playtest.navigation.chart import SPOT
from chase.playtest.pilots.aims import Aim, Flights, Situation
from chase.playtest.planner import whim
from chase.playtest.points import Array, limit, unit

LOYALTY = 0.8  # another quarry must be this much sooner to be worth a change of mind
FOLLOWED = 3.2  # s that quarry is followed ahead


class Catch(Aim):
    """Heads for where the soonest quarry can be met."""

    def __init__(self, situation: Situation, last: "Catch | None") -> None:
        super().__init__(situation)
        chart, snapshot, who, dt = self.chart, self.snapshot, situation.who, situation.dt
        steps = max(int(FOLLOWED / dt), situation.steps + 4)
        around = chart.field_to(who, situation.place, 3 * SPOT)
        rows = snapshot.rows("quarry")
        rows = rows[np.argsort(around.distance(snapshot.position[rows]))[:4]]
        own = snapshot.velocity[snapshot.nearest("player", situation.place, 1)[0]]
        times, options = (np.arange(steps) + 1) * dt, []
        for row in rows.tolist():
            track = drift(chart, snapshot, row, steps, dt)
            way = chart.shortest(track - situation.place)
            turning = abs(unit(way) * situation.speed - own) ** 2 / (
                2 * who.accel * situation.speed + 1
            )
            far = np.maximum(abs(way), around.distance(track) * 0.9 - 70)
            needed = (far - who.radius - snapshot.radius[row]) / situation.speed + turning
            meet = int(np.argmin(np.maximum(needed, times) + 2 * np.maximum(needed - times, 0)))
            seconds = max(needed[meet], times[meet])
            cost = seconds * whim(situation.style, int(snapshot.id[row]))
            if last and last.quarry == snapshot.id[row]:
                cost *= LOYALTY
            options.append((cost + self._beaten(row, track[meet], seconds), meet, row, track))
        _, self._meet, row, self._track = min(options, key=lambda option: option[0])
        self.quarry: int = snapshot.id[row]
        self._others = [(track, snapshot.radius[row]) for _, _, row, track in options]
        self._reach = who.radius + snapshot.radius[row] - 3
        spec, self._wary = snapshot.specs[row], None
        spot = self._track[self._meet]
        if isinstance(spec, v.Quarry) and spec.flee:
            self._wary = FlockForecast(chart, snapshot, [row], situation.plans, dt)
            self._flee_speed = spec.flee_speed or max(spec.speed, abs(snapshot.velocity[row]))
            self._others = [other for other in self._others if other[0] is not self._track]
            spot = self._track[min(self._meet, 6)]
        direct = chart.in_sight(who, situation.place, spot)
        self._field = None if direct else chart.field_to(who, spot)
        self.to_go = around.distance_from(spot)
        self.ends = snapshot.unmet == {"catches": 1}
        later = [track[self._meet] for _, _, other, track in options if other != row]
        later = [place for place in later if chart.in_sight(who, spot, place)]
        self._next: complex | None = None
        self._caught: Array = False
        more = snapshot.unmet.get("catches", 0) > 1  # a catch may be wanted only for its signal
        if later and situation.style.foresight and more and not self._wary:
            self._next = min(later, key=lambda place: abs(chart.shortest(place - spot)))

    def _beaten(self, row: int, spot: complex, seconds: float) -> float:
        """A price on quarry that a rival will get to first."""
        snapshot = self.snapshot
        for rival in snapshot.nearest("rival", spot, 4):
            spec = snapshot.specs[rival]
            its_own = snapshot.nearest("quarry", snapshot.position[rival], 1) == [row]
            gap = abs(self.chart.shortest(spot - snapshot.position[rival]))
            if its_own and isinstance(spec, v.Rival) and gap < spec.speed * seconds * 0.9:
                return 1.5
        return 0.0

    def heading(self, step: int, craft: FlockForecast) -> Array:
        if self._field:
            return self._field.heading(craft.position)
        if wary := self._wary:
            way = self.chart.shortest(wary.position - craft.position)
            ahead = np.minimum(abs(way) / self.situation.speed, 0.7) * self.situation.style.lead
            return unit(way + wary.velocity * ahead)
        spot = self._track[max(self._meet, step + 2)]
        if self._next is not None and step:
            self._caught = self._caught | (
                abs(self._track[step - 1] - craft.position) < self._reach
            )
            spot = np.where(self._caught, self._next, spot)
        return unit(self.chart.shortest(spot - craft.position))

    def onward(self, trail: Array) -> Array:
        if self._next is None:
            return 0.0
        leg = abs(self.chart.shortest(self._next - self._track[self._meet]))
        extra = abs(self.chart.shortest(self._next - trail)) - leg
        return extra * self.situation.style.foresight / self.situation.speed

    def react(self, craft: FlockForecast) -> None:
        if (wary := self._wary) and isinstance(spec := wary.spec, v.Quarry):
            away = self.chart.shortest(wary.position - craft.position)
            change = limit(unit(away) * self._flee_speed - wary.velocity, spec.accel * wary.dt)
            wary.coast(wary.pushed() + change * (abs(away) < spec.flee))

    def judge(self, trail: Array, flights: Flights) -> tuple[Array, Array]:
        situation, steps, shortest = self.situation, len(trail), self.chart.shortest
        if self._wary:
            gap = abs(shortest(np.array(self._wary.trail) - trail))
            done = gap < self._reach
        else:
            spots = self._track[np.maximum(np.arange(steps), self._meet), None, None]
            gap, done = abs(shortest(spots - trail)), np.zeros(trail.shape, bool)
        for track, radius in self._others:
            near = abs(shortest(track[:steps, None, None] - trail))
            done |= near < situation.who.radius + radius - 4
        return (self._field.distance(trail) if self._field else gap) / situation.speed, done
