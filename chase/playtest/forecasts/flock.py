"""Bodies of one sort under many plans at once: a row for each body, a column for each plan."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TOP_SPEED
from chase.playtest.navigation.chart import Chart
from chase.playtest.points import TINY, Array, clamp, dot, limit, unit
from chase.playtest.snapshot import Snapshot
from chase.sim.steering import BRAKING, NAVIGATION_GAIN


class FlockForecast:
    """They meet walls and currents, but not each other."""

    def __init__(
        self, chart: Chart, snapshot: Snapshot, rows: Sequence[int], plans: int, dt: float
    ) -> None:
        spec = snapshot.specs[rows[0]]
        assert isinstance(spec, v.Body)
        self.chart, self.spec, self.dt = chart, spec, dt
        self.solids = chart.solids(snapshot.gone, spec.tag)
        self.radius = float(snapshot.radius[rows[0]])
        self.position = np.repeat(snapshot.position[rows, None], plans, axis=1)
        self.velocity = np.repeat(snapshot.velocity[rows, None], plans, axis=1)
        self.trail: list[Array] = []  # positions after each step
        self._kept = math.exp(-spec.drag * dt)

    def coast(self, velocity: Array | None = None) -> None:
        """One step, ending at a new velocity if one is given."""
        velocity = self.pushed() if velocity is None else velocity
        step = (self.velocity + velocity) * (self.dt / 2)
        position = self.position + step
        if not self.solids.empty:
            depth = self.radius - self.solids.clearance(position)
            if depth.max() > 0:
                normal = self.solids.normal(self.position) * (depth > 0)
                inward = np.minimum(dot(velocity, normal), 0.0) * (1 + self.spec.bounce)
                if self.chart.bumpers:
                    inward -= self.chart.kick_at(position, self.radius) * (inward < 0)
                velocity = velocity - normal * inward
                if (
                    inward.min() < -3 * TOP_SPEED
                ):  # only from a bounce or a kick far out of the ordinary
                    velocity = limit(velocity, TOP_SPEED)
                # A long step can end past a thin wall, and must not be pushed out on that side.
                ahead = self.solids.normal(position)
                through = (depth < self.radius + 3) & (dot(ahead, step) > self.radius - depth + 1)
                through &= self.solids.clearance(position - step / 2) < self.radius / 2
                position = np.where(through, self.position, position + normal * depth)
        for passage in self.chart.passages:
            sent = passage.entered(self.position, position)
            position = np.where(sent, passage.arrival, position)
            velocity = np.where(sent, velocity * passage.turn, velocity)
            self.position = np.where(sent, position, self.position)  # so that no other takes it
        self.position, self.velocity = self.chart.wrapped(position, self.radius), velocity
        self.trail.append(self.position)

    def pushed(self) -> Array:
        """The velocity after a step of drag and currents alone."""
        velocity = self.velocity * self._kept if self.spec.drag else self.velocity
        if self.chart.has_currents:
            return velocity + self.chart.current(self.position) * self.dt
        return velocity

    def chase(self, target: Any, speed: Any) -> None:
        spec = self.spec
        assert isinstance(spec, v.Chaser)
        offset = self.chart.shortest(target - self.position, self.radius)
        self.coast(steer(spec, offset, self.pushed(), 0j, speed, self.dt))


def steer(
    spec: v.Chaser | v.Launcher,
    offset: Array,
    velocity: Array,
    target_velocity: Any,
    speed: Any,
    dt: float,
) -> Array:
    """The velocity after one long step of a steering law."""
    most, law = spec.accel * dt, spec.steering
    offset = offset - velocity * (dt / 2)  # as it is halfway through the step
    distance = abs(offset) + TINY
    if law == "inertial":
        wanted = limit(velocity + offset * (most / distance), speed)
    elif law == "navigate":
        heading = unit(velocity + offset * TINY)
        turn = (offset.conjugate() * (target_velocity - velocity)).imag / (distance * distance)
        sight = offset * heading.conjugate()
        turn = np.where(
            sight.real < 0, np.copysign(most, sight.imag), turn * (NAVIGATION_GAIN * dt * speed)
        )
        wanted = unit(heading * (speed + 1j * clamp(turn, -most, most))) * speed
    elif law == "lead":
        wanted = unit(offset + target_velocity * distance / (speed + TINY)) * speed
    else:
        if law == "arrive":
            braking = np.minimum(np.sqrt(distance * (2 * BRAKING * spec.accel)), distance / dt)
            speed = np.minimum(speed, braking)
        wanted = offset * (speed / distance)
    return velocity + limit(wanted - velocity, most)
