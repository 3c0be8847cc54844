"""Aims that work through something else: a ball that is nudged, or a missile that is led."""

import numpy as np

from chase.level import vocabulary as v
from chase.playtest.forecasts.flock import FlockForecast
from chase.playtest.forecasts.tracks import drift
from chase.playtest.navigation.outline import outline_of
from chase.playtest.pilots.aims import Aim, Flights, Situation
from chase.playtest.planner import field_for, route_needs, whim
from chase.playtest.points import TINY, Array, clamp, dot, unit

ROLL = 130.0  # px/s; how quickly a nudged ball is reckoned to get anywhere
STAND_OFF = 90.0  # px from what a missile is to hit


class Nudge(Aim):
    """Gets behind the ball that is nearest to home, and flies through it. Or a rival."""

    def __init__(self, situation: Situation, kind: str) -> None:
        super().__init__(situation)
        chart, snapshot, style = self.chart, self.snapshot, situation.style
        options = []
        for row in snapshot.nearest(kind, situation.place, 8):
            ball = route_needs(snapshot, row, style)._replace(kind="ball", berth=56.0)
            field = field_for(chart, ball, situation.errand.places)
            far = field.distance_from(snapshot.position[row])
            cost = far + abs(snapshot.position[row] - situation.place)
            options.append((cost * whim(style, int(snapshot.id[row])), row, far, field))
        _, row, self.to_go, self._home = min(options, key=lambda option: option[0])
        self._ball = FlockForecast(chart, snapshot, [row], situation.plans, situation.dt)
        self._apart = self._ball.radius + situation.who.radius
        place = snapshot.position[row]
        direct = chart.in_sight(situation.who, situation.place, place)
        self._field = None if direct else chart.field_to(situation.who, place)
        self._speeds: list[Array] = []

    def _push(self, position: Array, velocity: Array) -> Array:
        """The way to hit the ball, which also has to cancel its drift."""
        return unit(self._home.heading(position) * 320 - velocity * 0.8)

    def heading(self, step: int, craft: FlockForecast) -> Array:
        if self._field:
            return self._field.heading(craft.position)
        ball, apart = self._ball, self._apart
        push = self._push(ball.position, ball.velocity)
        # Seen from the ball, with the push along the real axis.
        own = self.chart.shortest(craft.position - ball.position) * push.conjugate()
        astray = abs(own.imag)
        behind = -np.minimum(0.55 * apart + 1.5 * astray, 2.2 * apart)
        beside = -apart + 1.7j * np.copysign(apart, own.imag)
        way = (np.where(own.real > -0.5 * apart, beside, behind) - own) * push
        gentle = clamp(abs(way) / 110, 0.45 * self.situation.style.lead, 1.0)
        return unit(way) * gentle + ball.velocity * (0.7 / self.situation.speed)

    def react(self, craft: FlockForecast) -> None:
        ball = self._ball
        ball.coast()
        self._speeds.append(ball.velocity)
        offset = ball.position - craft.position[:1]
        if abs(offset).min() >= self._apart:
            return
        closing = craft.velocity[:1] - ball.velocity
        along, speed = dot(offset, unit(closing)), abs(closing) + TINY
        depth = np.maximum(self._apart**2 - abs(offset) ** 2, 0.0)
        ago = np.minimum((np.sqrt(along * along + depth) - along) / speed, ball.dt)
        normal = unit(offset + closing * ago) * (depth > 0)
        bounce, mass, own = ball.spec.bounce * craft.spec.bounce, ball.spec.mass, craft.spec.mass
        impulse = normal * np.maximum(dot(closing, normal), 0.0) * ((1 + bounce) / (mass + own))
        ball.velocity = ball.velocity + impulse * own
        ball.position = ball.position + impulse * own * ago
        craft.velocity = craft.velocity - impulse * mass
        craft.position = craft.position - impulse * mass * ago

    def judge(self, trail: Array, flights: Flights) -> tuple[Array, Array]:
        situation, ball = self.situation, self._ball
        balls, speeds = np.array(ball.trail), np.array(self._speeds)
        behind = balls - self._push(balls, speeds) * self._apart
        gap = self._field.distance(trail) if self._field else abs(behind - trail)
        seconds = self._home.distance(balls) / ROLL + gap / situation.speed * 0.7
        seconds -= clamp(dot(speeds, self._home.heading(balls)) / ROLL, -2, 1.5) * 0.4
        if isinstance(ball.spec, v.Ball) and not (hazards := self.chart.hazards("ball")).empty:
            seconds += 20 * np.logical_or.accumulate(hazards.clearance(balls) < ball.radius + 4)
        places = situation.errand.places
        inside = self.chart.outline(tuple(place.shape for place in places)).clearance(balls)
        done = inside < (-3 if isinstance(places[0], v.Pocket) else ball.radius - 4)
        return seconds, np.broadcast_to(done, trail.shape)


class Bait(Aim):
    """Waits by a brittle wall, a switch or a rival, and steps aside when a missile comes."""

    def __init__(self, situation: Situation) -> None:
        super().__init__(situation)
        chart, snapshot, who = self.chart, self.snapshot, situation.who
        self._rivals: list[tuple[Array, float]] = []
        if situation.errand.places:
            self._field = field_for(chart, who, situation.errand.places)
            self._near = STAND_OFF * situation.style.lead * 0.6
        else:
            for row in snapshot.nearest("rival", situation.place, 3):
                quarry = snapshot.nearest("quarry", snapshot.position[row], 1)
                prey = (
                    drift(chart, snapshot, quarry[0], situation.steps, situation.dt)
                    if quarry
                    else None
                )
                track = drift(chart, snapshot, row, situation.steps, situation.dt, prey)
                self._rivals.append((track[:, None, None], snapshot.radius[row]))
            rival = self._rivals[0][0].item(situation.steps // 2)
            sources = [snapshot.position[row] for row in snapshot.nearest("missile", rival, 1)]
            due = sorted(
                chart.rules.all(v.Launcher), key=lambda t: snapshot.launches.get(t.id, 1e9)
            )
            sources += [complex(*launcher.shape.centre) for launcher in due]
            away = unit(chart.shortest(rival - sources[0])) if sources else 0j
            spot = chart.wrapped(rival + away * STAND_OFF * situation.style.lead)
            self._field, self._near = chart.field_to(who, spot), 20.0
        self.to_go = self._field.distance_from(situation.place)

    def heading(self, step: int, craft: FlockForecast) -> Array:
        far = self._field.distance(craft.position) - self._near
        return self._field.heading(craft.position) * clamp(far / 90, 0.0, 1.0)

    def judge(self, trail: Array, flights: Flights) -> tuple[Array, Array]:
        situation = self.situation
        seconds = np.maximum(self._field.distance(trail) - self._near, 0) / situation.speed * 0.6
        miss = np.full((len(trail), situation.plans), 200.0)
        for places, flying in flights:
            gaps = [abs(self.chart.shortest(places - t)) - r - 3 for t, r in self._rivals]
            for place in situation.errand.places:
                gaps.append(outline_of(place.shape).clearance_anywhere(places) - 7)
            miss = np.minimum(miss, np.where(flying, np.min(gaps, axis=0), 200.0).min(axis=1))
        nearest = np.maximum(miss.min(axis=0), 0.0)
        seconds = seconds + 2 + 1.5 * np.sqrt(nearest / 200)
        return seconds, np.broadcast_to(miss[:, None] < 0, trail.shape)
