"""Every ball under many plans at once: a row for each ball, a column for each plan.

Steps are as long as the quickest ball allows. A hit is wound back to the tick on which the real
physics would notice it, so cuts and banks come out nearly the same.
"""

from collections.abc import Callable

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE
from chase.playtest.atlas.chart import Chart
from chase.playtest.atlas.outline import Outline, outline_of
from chase.playtest.errands import Errand
from chase.playtest.models.tracks import blocks
from chase.playtest.points import TINY, Array, clamp, dot, limit, unit
from chase.playtest.scene import Scene

MOST_BALLS = 12
LONGEST_STEP = 10  # ticks
STILL = 6.0  # px/s
NEVER = 1e9

Paddle = tuple[v.Mover, Callable[[float], Array]]  # and its shift under each plan, by tick


class Table:
    def __init__(self, chart: Chart, scene: Scene, errand: Errand, plans: int) -> None:
        self._chart, self._scene, self._errand = chart, scene, errand
        self._solids = chart.solids(scene.gone)
        rows = scene.rows("ball")
        spent = np.isin(scene.id[rows], list(scene.fired))
        rows = rows[np.argsort(spent, kind="stable")[:MOST_BALLS]]
        self._specs = [spec for row in rows if isinstance(spec := scene.specs[row], v.Ball)]
        self.radius = scene.radius[rows]
        self.counts = ~np.isin(scene.id[rows], list(scene.fired))  # toward pots
        self.position = np.repeat(scene.position[rows, None], plans, axis=1)
        self.velocity = np.repeat(scene.velocity[rows, None], plans, axis=1)
        self.live = np.ones(self.position.shape, bool)
        self.lost = np.zeros(plans)  # balls that were needed
        self.blocked = np.zeros(plans, bool)  # the shot had no room
        self.paddle: Paddle | None = None
        self._shot: tuple[Array, Array, Array] | None = None
        self._potting = isinstance(errand.places[0], v.Pocket)

    def add_shot(self, pad: v.Pad, places: Array, velocities: Array, ticks: Array) -> None:
        self._specs.append(v.Ball(id=0, x=0, y=0, mass=pad.mass, drag=pad.drag))
        self.radius, self.counts = np.append(self.radius, pad.radius), np.append(self.counts, False)
        self.position = np.vstack((self.position, places))
        self.velocity = np.vstack((self.velocity, 0 * velocities))
        self.live = np.vstack((self.live, np.zeros(len(places), bool)))
        self._shot = places, velocities, ticks.astype(float)

    def run(self, ticks: int) -> None:
        """Sets `scored`, the tick at which each ball was potted or each switch pressed, and
        `nearest`, how close each came."""
        chart, places = self._chart, self._errand.places
        self._mass, drag, self._bounce, top, self._square = (
            np.array([getattr(spec, name) for spec in self._specs], float)
            for name in ("mass", "drag", "bounce", "top_speed", "square")
        )
        self._pairs = np.triu_indices(len(self.radius), 1)
        shape = len(self.radius if self._potting else places), self.position.shape[1]
        self.scored, self.nearest = np.full(shape, NEVER), np.full(shape, 1e4)
        movers = blocks(chart, self._scene, np.arange(ticks + LONGEST_STEP + 2))
        last_shot = self._shot[2].max() if self._shot else 0
        tick, reach = 0, max(self.radius.min(), 6.0) * 0.9 * TICK_RATE
        while tick < ticks:
            fastest = abs(self.velocity).max()
            if fastest < STILL and tick > last_shot and not (movers or chart.has_currents):
                break
            if fastest > top.min():
                self.velocity = limit(self.velocity, top[:, None])
            span = int(clamp(reach / (fastest + 150 * bool(movers) + 1), 1, LONGEST_STEP))
            if tick < last_shot:
                span = min(span, int(self._shot[2][self._shot[2] > tick].min()) - tick + 2)  # type: ignore[index]
            kept = np.exp(-drag * span / TICK_RATE)[:, None]
            self.position += self.velocity * ((1 + kept) * span / 2 / TICK_RATE)
            self.velocity *= kept
            if chart.has_currents:
                push = chart.current(self.position) * self.live * (span / TICK_RATE)
                self.velocity += push
                self.position += push * ((span - 1) / 2 / TICK_RATE)
            if chart.wraps:
                self.position = chart.wrapped(self.position, self.radius[:, None])
            if tick < last_shot:
                self._fire(tick, tick + span)
            tick += span
            self._bounce_off(self._solids, 0j, 0j, span)
            for mover, outline, shift in movers:
                now, before = shift[tick], shift[tick - 1]
                if self.paddle and mover is self.paddle[0]:
                    now, before = self.paddle[1](tick), self.paddle[1](tick - 1)
                self._bounce_off(outline, now, (now - before) * TICK_RATE, span)
            self._collide(span)
            self._score(tick)

    def _fire(self, start: int, end: int) -> None:
        assert self._shot
        places, velocities, ticks = self._shot
        due = np.flatnonzero((ticks > start) & (ticks <= end))
        if len(due):
            gaps = abs(self.position[:-1, due] - places[due]) - self.radius[:-1, None]
            self.blocked[due] = ((gaps < self.radius[-1] + 3) & self.live[:-1, due]).any(axis=0)
            self.position[-1, due] += velocities[due] * (end - ticks[due]) / TICK_RATE
            self.velocity[-1, due], self.live[-1, due] = velocities[due], True

    def _bounce_off(
        self, outline: Outline, shift: Array | complex, own: Array | complex, span: int
    ) -> None:
        fixed = outline is self._solids
        local = self.position if fixed else self.position - shift
        room = outline.clearance(local) if fixed else outline.clearance_anywhere(local)
        reach = self.radius * (1 + 0.42 * self._square) + outline.grid.cell
        ball, plan = ((room < reach[:, None]) & self.live).nonzero()
        if not len(ball):
            return
        gap, normal = outline.contact(local[ball, plan])
        normal[room[ball, plan] < -1] *= -1
        width = 1 + self._square[ball] * (abs(normal.real) + abs(normal.imag) - 1)
        depth = self.radius[ball] * width - gap
        closing = -dot(self.velocity[ball, plan] - (own[plan] if np.ndim(own) else own), normal)  # type: ignore[index]
        hit = (depth > 0) & (closing > 0)
        change = closing * (1 + self._bounce[ball] * (self._chart.wall_bounce if fixed else 1.0))
        if fixed:
            for bumper in self._chart.bumpers:
                near = outline_of(bumper.shape).clearance_anywhere(local[ball, plan])
                change += bumper.kick * (near < gap + 4)
        ago = np.minimum(np.floor(depth * TICK_RATE / (abs(closing) + TINY)), span - 1)
        self.velocity[ball, plan] += normal * change * hit
        self.position[ball, plan] += normal * change * hit * ago / TICK_RATE

    def _collide(self, span: int) -> None:
        first, second = self._pairs
        offsets = self.position[second] - self.position[first]
        apart = self.radius[first] + self.radius[second]
        touching = offsets.real**2 + offsets.imag**2 < (apart * apart)[:, None]
        pair, plan = (touching & self.live[first] & self.live[second]).nonzero()
        if not len(pair):
            return
        a, b, offset = first[pair], second[pair], offsets[pair, plan]
        closing = self.velocity[a, plan] - self.velocity[b, plan]
        along = dot(offset, unit(closing))
        sunk = np.sqrt(along * along + apart[pair] ** 2 - abs(offset) ** 2 + TINY) - along
        ago = np.minimum(np.floor(sunk * TICK_RATE / (abs(closing) + TINY)), span - 1) / TICK_RATE
        normal = unit(offset + closing * ago)
        square = (self._square[a] * self._square[b]) > 0
        if square.any():
            flat = np.where(abs(normal.real) > abs(normal.imag), normal.real, 1j * normal.imag)
            normal = np.where(square, unit(flat), normal)
        impulse = normal * np.maximum(dot(closing, normal), 0.0)
        impulse *= (1 + self._bounce[a] * self._bounce[b]) / (self._mass[a] + self._mass[b])
        for ball, change in ((a, -impulse * self._mass[b]), (b, impulse * self._mass[a])):
            np.add.at(self.velocity, (ball, plan), change)
            np.add.at(self.position, (ball, plan), change * ago)

    def _score(self, tick: int) -> None:
        chart, radius = self._chart, self.radius[:, None]
        gone = np.zeros(self.live.shape, bool)
        if not chart.pockets.empty:
            gap = chart.pockets.clearance(self.position)
            gone = (gap < -1) & self.live
            if self._potting:
                np.minimum(self.nearest, gap, out=self.nearest)
                self.scored[gone & self.counts[:, None]] = tick
        if not self._potting:
            for index, switch in enumerate(self._errand.places):
                gaps = outline_of(switch.shape).clearance_anywhere(self.position) - radius
                gap = np.where(self.live, gaps, 1e4).min(axis=0)
                np.minimum(self.nearest[index], gap, out=self.nearest[index])
                self.scored[index, (gap < -2) & (self.scored[index] == NEVER)] = tick
        wasted = np.zeros_like(gone) if self._potting else gone
        if not (hazards := chart.hazards("ball")).empty:
            wasted = wasted | ((hazards.clearance(self.position) < radius + 1) & self.live & ~gone)
        if (leaving := gone | wasted).any():
            self.lost += (wasted & self.counts[:, None]).sum(axis=0)
            self.live &= ~leaving
            self.velocity[leaving] = 0

    def worth(self, haste: float) -> Array:
        """Of each plan: about 1 for each goal scored, less `haste` for each second that took."""
        wanted = self.counts if self._potting else slice(None)
        scored, nearest = self.scored[wanted], self.nearest[wanted]
        made = 1 - haste * scored / TICK_RATE
        each = np.where(scored < NEVER, made, 0.3 / (1 + np.maximum(nearest, 0) / 80))
        best = np.sort(each, axis=0)[-self._errand.needed :]
        return np.asarray(best.sum(axis=0) - 1.5 * self.lost - 5 * self.blocked)
