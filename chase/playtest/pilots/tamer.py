"""Rubs the glass at a ball's rate, drives the tamed balls round trouble, and parks them."""

import cmath
import math

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE, to_ticks
from chase.playtest.forecasts.flock import FlockForecast
from chase.playtest.forecasts.tracks import drift
from chase.playtest.hand import Intent
from chase.playtest.navigation.routes import NO_WAY
from chase.playtest.pilots.base import Pilot
from chase.playtest.planner import Errand, field_for, route_needs, whim
from chase.playtest.points import Array, clamp, limit
from chase.playtest.skill import BEAT
from chase.playtest.snapshot import Snapshot
from chase.sim.command import LOCK
from chase.sim.mechanics.taming import DRIVE_SPEED, GRIP

STRIDE = BEAT // 2  # ticks in a step of the forecast
DT = STRIDE / TICK_RATE
STEPS = 18
KEYS = np.append(np.exp(0.25j * np.pi * np.arange(8)), 0)  # eight directions, and none
CLOSE = 50.0  # px from a hole, where it steers straight for the middle


class Tamer(Pilot):
    _phase, _drift, _rate = 0.0, 0.0, 0.0
    _noticed = 0  # the tick by which it has found its next ball and its hole
    _choice: tuple[int, int] | None = None  # a ball's id and its place's

    def can(self, snapshot: Snapshot, errand: Errand) -> bool:
        glass = self.chart.rules.all(v.Glass)
        return errand.verb in ("park", "push") and bool(glass and self._tameable(snapshot))

    def _tameable(self, snapshot: Snapshot) -> list[int]:
        return [row for row in snapshot.rows("ball").tolist() if self._rub(snapshot, row)]

    def _rub(self, snapshot: Snapshot, row: int) -> float:
        return spec.rub if isinstance(spec := snapshot.specs[row], v.Ball) else 0.0

    def plan(self, snapshot: Snapshot, errand: Errand) -> list[Intent]:
        before = self._choice
        row, place = self._pick(snapshot, errand)
        if before is None or before[0] not in snapshot.id[snapshot.state == "tamed"]:
            self._noticed = snapshot.tick + to_ticks(self.skill.pause / 3)
        moves, buttons = [0j] * BEAT, 0
        if snapshot.state[row] == "tamed":
            if snapshot.tick >= self._noticed:
                moves = self._drive(snapshot, row, place)
            near = abs(snapshot.position[row] - complex(*place.shape.centre)) < CLOSE + 40
            buttons = LOCK if near and isinstance(place, v.Hole) else 0
        pointers = self._rubbing(self._next_rate(snapshot, row))
        return [Intent(p, move, buttons) for p, move in zip(pointers, moves, strict=True)]

    def _pick(self, snapshot: Snapshot, errand: Errand) -> tuple[int, v.Fixture]:
        """The ball and the place that are quickest to bring together."""
        options = []
        rows = sorted(self._tameable(snapshot), key=lambda row: snapshot.state[row] != "tamed")[:16]
        for place in errand.places[:16]:
            left, top, right, bottom = place.shape.box
            size = max(right - left, bottom - top) / 2 if isinstance(place, v.Hole) else 0
            for row in rows:
                field = field_for(self.chart, route_needs(snapshot, row, self.style), (place,))
                far = field.distance_from(snapshot.position[row])
                ids = int(snapshot.id[row]), place.id
                cost = far * whim(self.style, ids[0] * 31 + ids[1]) - 40 * (ids == self._choice)
                if snapshot.state[row] != "tamed":
                    cost += 350 if self._rub(snapshot, row) == self._rate else 600
                # A big ball is kept for a hole that needs it.
                cost += (
                    NO_WAY
                    if snapshot.radius[row] <= size
                    else 12 * (snapshot.radius[row] - size) * bool(size)
                )
                options.append((cost, far, row, place, ids))
        _, self.to_go, row, place, self._choice = min(options, key=lambda option: option[0])
        return row, place

    def _next_rate(self, snapshot: Snapshot, row: int) -> float:
        """The driven ball's, until it is tamed. Then an expert starts on the nearest wild one."""
        wild = [other for other in self._tameable(snapshot) if snapshot.state[other] == "free"]
        rates = [self._rub(snapshot, other) for other in wild]
        if row in wild or not wild:
            return self._rub(snapshot, row)
        # A person's hands do not learn a new rhythm and park a ball at the same time.
        if self._rate in rates or self.skill.errs:
            return self._rate or rates[0]
        return rates[int(abs(snapshot.position[wild] - snapshot.position[row]).argmin())]

    def _rubbing(self, rate: float) -> list[complex]:
        panes = self.chart.rules.all(v.Glass)
        pane = min(panes, key=lambda pane: abs(complex(*pane.shape.centre) - self.hand.place)).shape
        width, height = pane.box[2] - pane.box[0], pane.box[3] - pane.box[1]
        widest = self.skill.hand_speed / (math.tau * rate) * 0.7
        swing = min(max(width, height) * 0.33, 45, widest) * (1 if width >= height else 1j)
        # A rhythm wanders, and a new one starts further out until the meter has shown it.
        slip = self.skill.rhythm * self.chance.standard_normal()
        self._drift = 3 * slip if rate != self._rate else 0.94 * self._drift + 0.34 * slip
        self._rate, turn = rate, math.tau * rate * (1 + self._drift) / TICK_RATE
        phases = self._phase + turn * np.arange(1, BEAT + 1)
        self._phase = phases[-1]
        return list((complex(*pane.centre) + swing * np.sin(phases)).tolist())

    def _drive(self, snapshot: Snapshot, row: int, place: v.Fixture) -> list[complex]:
        """Try the straight way, and each key for a short and a long while first."""
        chart, lag = self.chart, self.skill.delay // STRIDE
        tamed = [row, *(r for r in np.flatnonzero(snapshot.state == "tamed").tolist() if r != row)][
            :8
        ]
        field = field_for(chart, route_needs(snapshot, row, self.style), (place,))
        centre = complex(*place.shape.centre)
        # Each plan holds `first` for `lasting` steps, and then goes the straight way.
        first, lasting = np.r_[0, KEYS, KEYS], np.r_[0, [4] * 9, [11] * 9]
        balls = FlockForecast(chart, snapshot, tamed, len(first), DT)
        balls.spec = v.Ball(id=0, x=0, y=0, bounce=0)  # its grip soon undoes a bounce
        grip, moves = 1 - math.exp(-GRIP * DT), []
        for step in range(lag + STEPS):
            flow = (
                chart.current(balls.position) / GRIP if chart.has_currents else 0 * balls.position
            )
            if step < lag:
                move = np.mean([self.hand.past[step * STRIDE + n + 1].move for n in range(STRIDE)])
            else:
                way = centre - balls.position[0] - balls.velocity[0] / GRIP
                heading = field.heading(balls.position[0]) * 1.3
                wish = np.where(abs(way) < CLOSE, way / (DRIVE_SPEED * 0.13), heading)
                wish = limit(wish - flow[0] / DRIVE_SPEED, 1.0)
                moves.append(move := np.where(step - lag < lasting, first, wish))
            balls.coast(balls.velocity + (move * DRIVE_SPEED + flow - balls.velocity) * grip)

        trail = np.array(balls.trail)
        gap = abs(trail[:, 0] - centre)
        seconds = np.where(gap < CLOSE, gap, field.distance(trail[:, 0]) + 15) / DRIVE_SPEED
        parked = np.logical_or.accumulate(gap < 6)
        cost = np.where(parked, -0.3, seconds).mean(axis=0)
        cost += self._risk(snapshot, tamed, trail, parked)
        cost[0] -= 0.02
        best = int(cost.argmin())
        return self._keyed([complex(move[best]) for move in moves[:2] for _ in range(STRIDE)])

    def _risk(self, snapshot: Snapshot, tamed: list[int], trail: Array, parked: Array) -> Array:
        """In seconds: a hit costs the taming, and a hazard the ball."""
        chart, radius = self.chart, snapshot.radius[tamed, None]
        sooner = np.linspace(1.0, 0.4, len(trail))[:, None, None] * ~parked[:, None]
        gap = np.full(trail.shape, 1e3)
        for row in snapshot.nearest("ball", snapshot.position[tamed[0]], 10):
            if row not in tamed:
                track = drift(chart, snapshot, row, len(trail), DT)[:, None, None]
                gap = np.minimum(gap, abs(trail - track) - snapshot.radius[row] - radius)
        between = abs(trail[:, 1:] - trail[:, :1]) - radius[1:] - radius[0]
        gap[:, 0] = np.minimum(gap[:, 0], between.min(axis=1, initial=1e3) + 6)
        hits = (clamp(1.2 - gap / 12, 0.0, 1.0) * sooner).max(axis=0)
        risk = (hits[0] * 1.5 + hits[1:].sum(axis=0) * 0.15) * self.style.caution**0.5
        for ends in (chart.hazards("ball"), chart.pockets):
            if not ends.empty and (ends is not chart.pockets or "pots" not in snapshot.unmet):
                room = ends.clearance(trail) - (0 if ends is chart.pockets else radius)
                risk += 8 * (clamp(1.3 - room / 10, 0.0, 1.0) * sooner).max(axis=0).sum(axis=0)
        return np.asarray(risk)

    def _keyed(self, moves: list[complex]) -> list[complex]:
        """The modelled player has keys: eight directions, and taps that are a little off."""
        if not self.skill.errs:
            return moves
        move = sum(moves) / len(moves)
        eighth = round(cmath.phase(move) / (math.pi / 4) + self.chance.uniform(-0.3, 0.3))
        held = abs(move) * BEAT * (1 + 0.45 * self.chance.standard_normal())
        return [complex(KEYS[eighth % 8]) if tick + 0.5 < held else 0j for tick in range(BEAT)]
