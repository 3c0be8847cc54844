"""The missiles that matter, in the air or about to be, under each of many plans."""

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE
from chase.playtest.forecasts.flock import steer
from chase.playtest.navigation.chart import Chart
from chase.playtest.points import Array, unit
from chase.playtest.snapshot import Snapshot

MOST = 5
RADIUS = v.Missile(id=0, x=0, y=0).radius  # of one from a launcher


class Salvo:
    """Missiles that steer alike. They fly on through walls; `flown` tells where each ended."""

    def __init__(
        self,
        chart: Chart,
        spec: v.Missile | v.Launcher,
        starts: list[tuple[complex, complex, float, float]],
        plans: int,
    ) -> None:
        """Each start is a place, a velocity, a top speed and the seconds until its launch."""
        self._chart, self._spec = chart, spec
        self.radius = spec.radius if isinstance(spec, v.Missile) else RADIUS
        position, velocity, self._speed, self._wait = (
            np.array(column)[:, None] for column in zip(*starts, strict=True)
        )
        self._last_launch = self._wait.max()
        self.position = np.repeat(position, plans, axis=1)
        self.velocity = np.repeat(velocity, plans, axis=1)
        self.trail = [self.position]

    def chase(self, target: Array, target_velocity: Array, dt: float) -> None:
        now = (len(self.trail) - 1) * dt
        offset = self._chart.shortest(target - self.position, self.radius)
        speed = self._speed + self._spec.ramp * now
        velocity = steer(self._spec, offset, self.velocity, target_velocity, speed, dt)
        step = (self.velocity + velocity) * (dt / 2)
        if now < self._last_launch:
            waiting = self._wait > now
            velocity, step = np.where(waiting, unit(offset) * speed, velocity), step * ~waiting
        self.position = self._chart.wrapped(self.position + step, self.radius)
        self.velocity = velocity
        self.trail.append(self.position)

    def flown(self, snapshot: Snapshot) -> tuple[Array, Array]:
        """Places by step, missile and plan; and whether each was flying as that step began."""
        trail = np.array(self.trail)
        room = self._chart.solids(snapshot.gone).clearance(trail)
        hazards = self._chart.hazards("missile", snapshot.gone)
        if not hazards.empty:
            room = np.minimum(room, hazards.clearance(trail))
        # A launcher may be set in a wall, so a missile can crash only once it has been clear.
        clear = room > self.radius - 1
        crashed = np.logical_or.accumulate(~clear & np.logical_or.accumulate(clear))
        return trail[1:], ~crashed[:-1] & (trail[1:] != trail[:-1])


def salvos(
    chart: Chart, snapshot: Snapshot, target: complex, seconds: float, plans: int
) -> list[Salvo]:
    threats: list[tuple[float, v.Missile | v.Launcher, tuple[complex, complex, float, float]]] = []
    for row in snapshot.rows("missile").tolist():
        spec, place = snapshot.specs[row], snapshot.position.item(row)
        assert isinstance(spec, v.Missile)
        speed = spec.speed + spec.ramp * (snapshot.tick - snapshot.since[row]) / TICK_RATE
        start = place, snapshot.velocity.item(row), speed, 0.0
        threats.append((abs(chart.shortest(place - target)) / (speed + 400), spec, start))
    for launcher in chart.rules.all(v.Launcher) if snapshot.launches else ():
        place = complex(*launcher.shape.centre)
        gap = abs(chart.shortest(place - target))
        if launcher.id in snapshot.launches and not 0 < launcher.range < gap - 60:
            wait = max(snapshot.launches[launcher.id] - snapshot.tick, 1) / TICK_RATE
            start = place, 0j, launcher.speed, wait
            threats.append((wait + gap / (launcher.speed + 400), launcher, start))
    threats.sort(key=lambda threat: threat[0])
    sorts: dict[object, list[int]] = {}
    for index, (soonest, sort, _) in enumerate(threats[:MOST]):
        if soonest < seconds:
            sorts.setdefault((sort.steering, sort.accel, sort.ramp), []).append(index)
    return [
        Salvo(chart, threats[own[0]][1], [threats[index][2] for index in own], plans)
        for own in sorts.values()
    ]
