"""What the lured bodies are for: where each errand would have them head, and how a plan did."""

from typing import NamedTuple

import numpy as np

from chase.level import vocabulary as v
from chase.playtest.atlas.chart import SPOT, Chart, Traveller
from chase.playtest.atlas.outline import outline_of
from chase.playtest.errands import Errand, field_for, whim
from chase.playtest.models.flock import Flock
from chase.playtest.models.tracks import drift
from chase.playtest.points import Array, limit, unit
from chase.playtest.scene import Scene
from chase.playtest.skill import Style

DONE = 0.4  # s; what finishing is worth beyond being nearly there
LOYALTY = 0.8  # another quarry must be this much sooner to be worth a change of mind
FORESIGHT = 3.2  # s that quarry is followed ahead


class Setting(NamedTuple):
    chart: Chart
    scene: Scene
    errand: Errand
    style: Style
    who: Traveller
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

    def __init__(self, setting: Setting) -> None:
        self.setting, self.chart, self.scene = setting, setting.chart, setting.scene

    def heading(self, step: int, craft: Flock) -> Array:
        """Where each body would go next, as a share of its top speed."""
        return limit(craft.velocity / self.setting.speed, 0.5)

    def react(self, craft: Flock) -> None:
        """Move whatever answers to the craft by one step."""

    def judge(self, trail: Array, flights: Flights) -> tuple[Array, Array]:
        """By step, body and plan: the seconds still to go, and whether it is done just then."""
        room = self.chart.solids(self.scene.gone).clearance(trail)
        return np.maximum(1 - room / 150, 0) / 2, np.zeros(trail.shape, bool)


class Reach(Aim):
    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._place = setting.errand.places[0]
        self._field = field_for(self.chart, setting.who, setting.errand.places)
        self.to_go = self._field.distance_from(setting.place)
        self._open = "survive" not in self.scene.unmet or not isinstance(self._place, v.Exit)
        self.ends = isinstance(self._place, v.Exit) and self._open

    def heading(self, step: int, craft: Flock) -> Array:
        return self._field.heading(craft.position)

    def judge(self, trail: Array, flights: Flights) -> tuple[Array, Array]:
        setting = self.setting
        seconds = self._field.distance(trail) / setting.speed
        if not self._open:
            return seconds / 4, np.zeros(trail.shape, bool)
        gap = outline_of(self._place.shape).clearance_anywhere(trail)
        return seconds, gap < setting.who.radius - 5


class Catch(Aim):
    """Heads for where the soonest quarry can be met."""

    def __init__(self, setting: Setting, last: "Catch | None") -> None:
        super().__init__(setting)
        chart, scene, who, dt = self.chart, self.scene, setting.who, setting.dt
        steps = max(int(FORESIGHT / dt), setting.steps + 4)
        around = chart.field_to(who, setting.place, 3 * SPOT)
        rows = scene.rows("quarry")
        rows = rows[np.argsort(around.distance(scene.position[rows]))[:4]]
        own = scene.velocity[scene.nearest("player", setting.place, 1)[0]]
        times, options = (np.arange(steps) + 1) * dt, []
        for row in rows.tolist():
            track = drift(chart, scene, row, steps, dt)
            way = chart.shortest(track - setting.place)
            turning = abs(unit(way) * setting.speed - own) ** 2 / (
                2 * who.accel * setting.speed + 1
            )
            far = np.maximum(abs(way), around.distance(track) * 0.9 - 70)
            needed = (far - who.radius - scene.radius[row]) / setting.speed + turning
            meet = int(np.argmin(np.maximum(needed, times) + 2 * np.maximum(needed - times, 0)))
            seconds = max(needed[meet], times[meet])
            cost = seconds * whim(setting.style, int(scene.id[row]))
            if last and last.quarry == scene.id[row]:
                cost *= LOYALTY
            options.append((cost + self._beaten(row, track[meet], seconds), meet, row, track))
        _, self._meet, row, self._track = min(options, key=lambda option: option[0])
        self.quarry: int = scene.id[row]
        self._others = [(track, scene.radius[row]) for _, _, row, track in options]
        self._reach = who.radius + scene.radius[row] - 3
        spec, self._wary = scene.specs[row], None
        spot = self._track[self._meet]
        if isinstance(spec, v.Quarry) and spec.flee:
            self._wary = Flock(chart, scene, [row], setting.plans, dt)
            self._flee_speed = spec.flee_speed or max(spec.speed, abs(scene.velocity[row]))
            self._others = [other for other in self._others if other[0] is not self._track]
            spot = self._track[min(self._meet, 6)]
        direct = chart.in_sight(who, setting.place, spot)
        self._field = None if direct else chart.field_to(who, spot)
        self.to_go = around.distance_from(spot)
        self.ends = scene.unmet == {"catches": 1}

    def _beaten(self, row: int, spot: complex, seconds: float) -> float:
        """A price on quarry that a rival will get to first."""
        scene = self.scene
        for rival in scene.nearest("rival", spot, 4):
            spec = scene.specs[rival]
            its_own = scene.nearest("quarry", scene.position[rival], 1) == [row]
            gap = abs(self.chart.shortest(spot - scene.position[rival]))
            if its_own and isinstance(spec, v.Rival) and gap < spec.speed * seconds * 0.9:
                return 1.5
        return 0.0

    def heading(self, step: int, craft: Flock) -> Array:
        if self._field:
            return self._field.heading(craft.position)
        if wary := self._wary:
            way = self.chart.shortest(wary.position - craft.position)
            ahead = np.minimum(abs(way) / self.setting.speed, 0.7) * self.setting.style.lead
            return unit(way + wary.velocity * ahead)
        spot = self._track[max(self._meet, step + 2)]
        return unit(self.chart.shortest(spot - craft.position))

    def react(self, craft: Flock) -> None:
        if (wary := self._wary) and isinstance(spec := wary.spec, v.Quarry):
            away = self.chart.shortest(wary.position - craft.position)
            change = limit(unit(away) * self._flee_speed - wary.velocity, spec.accel * wary.dt)
            wary.coast(wary.pushed() + change * (abs(away) < spec.flee))

    def judge(self, trail: Array, flights: Flights) -> tuple[Array, Array]:
        setting, steps, shortest = self.setting, len(trail), self.chart.shortest
        if self._wary:
            gap = abs(shortest(np.array(self._wary.trail) - trail))
            done = gap < self._reach
        else:
            spots = self._track[np.maximum(np.arange(steps), self._meet), None, None]
            gap, done = abs(shortest(spots - trail)), np.zeros(trail.shape, bool)
        for track, radius in self._others:
            near = abs(shortest(track[:steps, None, None] - trail))
            done |= near < setting.who.radius + radius - 4
        return (self._field.distance(trail) if self._field else gap) / setting.speed, done
