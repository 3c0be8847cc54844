"""Every ball under many plans at once: a row for each ball, a column for each plan.

Steps are several ticks long. A hit is wound back to the tick on which the real physics would
notice it, so cuts and banks come out nearly the same.
"""

import copy
from collections.abc import Sequence

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE
from chase.playtest.navigation.chart import Chart
from chase.playtest.navigation.outline import Outline
from chase.playtest.points import TINY, Array, dot, limit, unit

DIAGONAL = 1.42  # how far a square's corner reaches, in half sides


class Balls:
    def __init__(self, specs: Sequence[v.Ball], radius: Array, position: Array, velocity: Array):
        self.specs, self.radius, self.position, self.velocity = specs, radius, position, velocity
        self.live = np.ones(position.shape, bool)
        self._mass, self._drag, self._bounce, self._top, self._square = (
            np.array([getattr(spec, name) for spec in specs], float)
            for name in ("mass", "drag", "bounce", "top_speed", "square")
        )
        self.reach = (radius * np.where(self._square, DIAGONAL, 1.0))[:, None]
        self._first, self._second = np.triu_indices(len(specs), 1)
        self._apart = radius[self._first] + radius[self._second]
        self._slowest_cap = self._top.min(initial=np.inf)
        # With drag, a ball's steps are a geometric series; this is their sum over its speed.
        self._frictionless = self._drag[:, None] < 1e-6
        each_tick = -np.expm1(-self._drag[:, None] / TICK_RATE) * TICK_RATE
        self._whole_roll = ~self._frictionless / (each_tick + TINY)
        self._drags, self._squares = self._drag.any(), self._square.any()

    def snapshot(self) -> "Balls":
        other = copy.copy(self)
        other.position, other.velocity = self.position.copy(), self.velocity.copy()
        other.live = self.live.copy()
        return other

    def fastest(self) -> float:
        """The highest speed, once each ball is held to its own limit."""
        fastest = float(abs(self.velocity).max(initial=0))
        if fastest > self._slowest_cap:
            self.velocity = limit(self.velocity, self._top[:, None])
        return min(fastest, float(self._top.max(initial=0)))

    def roll(self, chart: Chart, ticks: int) -> None:
        dt = ticks / TICK_RATE
        if self._drags:
            kept = np.exp(-self._drag * dt)[:, None]
            self.position += self.velocity * (
                (1 - kept) * self._whole_roll + dt * self._frictionless
            )
            self.velocity *= kept
        else:
            self.position += self.velocity * dt
        if chart.has_currents:
            push = chart.current(self.position) * self.live * dt
            self.velocity += push
            self.position += push * ((ticks - 1) / 2 / TICK_RATE)
        if chart.wraps:
            self.position = chart.wrapped(self.position, self.radius[:, None])

    def bounce(
        self,
        which: tuple[Array, ...],
        outline: Outline,
        places: Array,
        ticks: int,
        *,
        moving: Array = 0j,
        springiness: float = 1.0,
        kick: Array = 0.0,
    ) -> None:
        """Turn back those of `which` that have sunk into an outline, being at `places` by it."""
        ball = which[0]
        gap, normal = outline.contact(places)
        depth = self.radius[ball] - gap
        if self._squares:
            depth += (self._square * self.radius)[ball] * (abs(normal.real) + abs(normal.imag) - 1)
        closing = dot(moving - self.velocity[which], normal)
        change = closing * (1 + self._bounce[ball] * springiness) + kick
        change = normal * (change * (np.minimum(depth, closing) > 0))
        ago = np.minimum(depth * TICK_RATE // (abs(closing) + TINY), ticks - 1)
        self.velocity[which] += change
        self.position[which] += change * (ago / TICK_RATE)

    def collide(self, ticks: int) -> None:
        if not len(self._apart):
            return
        offsets = self.position[self._second] - self.position[self._first]
        touching = offsets.real**2 + offsets.imag**2 < (self._apart**2)[:, None]
        pair, plan = (touching & self.live[self._first] & self.live[self._second]).nonzero()
        if not len(pair):
            return
        a, b, offset = self._first[pair], self._second[pair], offsets[pair, plan]
        closing = self.velocity[a, plan] - self.velocity[b, plan]
        along = dot(offset, unit(closing))
        sunk = np.sqrt(along * along + self._apart[pair] ** 2 - abs(offset) ** 2 + 1e-6) - along
        ago = np.minimum(sunk * TICK_RATE // (abs(closing) + TINY), ticks - 1) / TICK_RATE
        normal = unit(offset + closing * ago)
        if self._squares:  # two squares meet face to face
            flat = np.where(abs(normal.real) > abs(normal.imag), normal.real, 1j * normal.imag)
            normal = np.where(self._square[a] * self._square[b], unit(flat), normal)
        impulse = normal * np.maximum(dot(closing, normal), 0.0)
        impulse *= (1 + self._bounce[a] * self._bounce[b]) / (self._mass[a] + self._mass[b])
        for ball, change in ((a, -impulse * self._mass[b]), (b, impulse * self._mass[a])):
            np.add.at(self.velocity, (ball, plan), change)
            np.add.at(self.position, (ball, plan), change * ago)
