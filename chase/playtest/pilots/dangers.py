"""What a flight risks: hazards, movers, missiles and things that are merely in the way."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from chase.level.units import TICK_RATE
from chase.playtest.forecasts.flock import FlockForecast
from chase.playtest.forecasts.missiles import RADIUS
from chase.playtest.forecasts.tracks import blocks, drift
from chase.playtest.navigation.outline import FAR
from chase.playtest.pilots.aims import Flights, Situation
from chase.playtest.points import TINY, Array, clamp, dot

NEAR = 26.0  # px; closer than this is a near miss
SLACK = 2.0  # px that the forecast may be out


class Gaps(NamedTuple):
    """By step, body and plan, the px between it and the nearest of each."""

    deadly: Array
    solid: Array


def safety(situation: Situation, craft: FlockForecast, trail: Array, flights: Flights) -> Gaps:
    chart, snapshot = situation.chart, situation.snapshot
    hazards = chart.hazards(craft.spec.kind(), snapshot.gone, craft.spec.tag)
    solid = np.full(trail.shape, FAR)
    deadly = solid if hazards.empty else hazards.clearance(trail)
    ticks = (np.arange(len(trail)) + 1) * situation.dt * TICK_RATE
    spread = abs(trail - situation.place).max() + 2 * NEAR
    for mover, outline, shift in blocks(chart, snapshot, ticks, situation.place, spread + NEAR):
        if outline.clearance_anywhere(situation.place - shift).min() < spread:
            gap = outline.clearance_anywhere(trail - shift[:, None, None])
            if not mover.acts_on(craft.spec):
                continue
            if mover.deadly:
                deadly = np.minimum(deadly, gap)
            else:
                solid = np.minimum(solid, gap)
    for gap in missile_gaps(situation, trail, flights):
        deadly = np.minimum(deadly, gap.min(axis=1))
    for row in snapshot.nearest("hunter", situation.place, 3):  # after the plan last chosen
        track = drift(chart, snapshot, row, len(trail), situation.dt, trail[:, :, 0].mean(axis=1))
        deadly = np.minimum(deadly, abs(trail - track[:, None, None]) - snapshot.radius[row] - 6)
    if situation.errand.verb != "push":
        for row in snapshot.nearest("ball", situation.place, 4):
            track = snapshot.position[row] + snapshot.velocity[row] * ticks / TICK_RATE
            solid = np.minimum(solid, abs(trail - track[:, None, None]) - snapshot.radius[row])
    return Gaps(deadly - craft.radius, solid - craft.radius)


def missile_gaps(situation: Situation, trail: Array, flights: Flights) -> Iterator[Array]:
    """For each salvo, by step, missile, body and plan: the px from its rim to the body's centre."""
    for places, flying in flights:
        offset = situation.chart.shortest(places[:, :, None] - trail[:, None])
        # The closest that they come during each step, for a missile can pass within one.
        back = np.diff(offset, axis=0, prepend=offset[:1])
        offset = offset - back * clamp(dot(offset, back) / (abs(back) ** 2 + TINY), 0.0, 1.0)
        yield np.where(flying[:, :, None], abs(offset) - RADIUS - 3, FAR)


def danger(situation: Situation, gaps: Gaps, exposed: Array | np.bool_, death: float) -> Array:
    """Each plan's risk, in seconds. What is farther ahead may yet be avoided, so counts less."""
    sooner = np.linspace(1.0, 0.3, len(gaps.deadly))[:, None, None] * exposed
    dies = ((gaps.deadly < SLACK) * sooner).max(axis=0)
    close = (clamp(1 - gaps.deadly / NEAR, 0.0, 1.5) ** 2 * sooner).max(axis=0)
    bumps = (clamp(0.3 - gaps.solid / 20, 0.0, 1.0) * sooner).mean(axis=0)
    return np.asarray((dies * death + close * situation.style.caution + bumps * 5).mean(axis=0))
