"""Where things that the pilot does not steer will be."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.units import TICK_RATE
from chase.playtest.navigation.chart import Chart
from chase.playtest.navigation.outline import Outline, outline_of
from chase.playtest.points import Array, pair, unit
from chase.playtest.snapshot import Snapshot
from chase.sim.tracks import Follower, Track


class Rail:
    """A mover's path, sampled so that many places on it can be looked up at once."""

    def __init__(self, follower: Follower) -> None:
        self.start, self.stride = follower.distance, follower.stride
        self.length, self.closed = follower.track.length, follower.track.closed
        self.distances = np.linspace(0, self.length, min(int(self.length), 4000) + 2)
        offset = complex(*follower.place()) - complex(*follower.track.at(follower.distance))
        self.places = np.array([complex(*follower.track.at(d)) for d in self.distances]) + offset

    def at(self, distance: Array) -> Array:
        length = self.length or 1.0
        along = distance % length if self.closed else length - abs(distance % (2 * length) - length)
        return np.asarray(np.interp(along, self.distances, self.places))

    def nearest(self, point: complex) -> float:
        return float(self.distances[abs(self.places - point).argmin()])


@lru_cache(maxsize=2)
def rails_of(rules: Rules) -> dict[int, Rail]:
    routes = {route.id: route for route in rules.routes}
    riding = (mover for mover in rules.all(v.Mover) if mover.path in routes and not mover.rides)
    return {mover.id: Rail(Follower(mover, Track(routes[mover.path]))) for mover in riding}


class Block(NamedTuple):
    """A mover at some times to come."""

    mover: v.Mover
    outline: Outline
    shift: Array  # from where it is drawn


def blocks(
    chart: Chart, snapshot: Snapshot, ticks: Array, place: complex = 0j, within: float = math.inf
) -> list[Block]:
    """The movers that may come `within` px of a place, so many ticks from the snapshot.

    A paddle is taken to stay where it is.
    """
    found, rails = [], rails_of(chart.rules)
    for row in snapshot.rows("mover").tolist():
        mover = snapshot.specs[row]
        assert isinstance(mover, v.Mover)
        if mover.id in snapshot.gone:
            continue
        speed = max(mover.speed, abs(snapshot.velocity[row]))
        travel = speed * (ticks[-1] + abs(snapshot.mover_tick - snapshot.tick)) / TICK_RATE
        if abs(snapshot.position[row] - place) - snapshot.radius[row] - travel > within:
            continue
        if not (rail := rails.get(mover.id)):
            places = _roaming(chart, snapshot, row, mover, ticks)
        elif mover.follow or (mover.when and not snapshot.velocity[row]):
            places = np.full(len(ticks), snapshot.position[row])
        elif mover.when:  # it has not been moving since the start
            places = rail.at(snapshot.along[mover.id] + ticks * rail.stride)
        else:
            places = rail.at(rail.start + (snapshot.mover_tick + ticks) * rail.stride)
        found.append(Block(mover, outline_of(mover.shape), places - complex(*mover.shape.centre)))
    return found


def _roaming(chart: Chart, snapshot: Snapshot, row: int, mover: v.Mover, ticks: Array) -> Array:
    left, top, right, bottom = mover.shape.box
    wide, high, stride = (right - left) / 2, (bottom - top) / 2, 4
    solids, box = chart.solids(snapshot.gone), chart.box
    place, step = snapshot.position.item(row), snapshot.velocity.item(row) * stride / TICK_RATE

    def blocked(face: complex, along: complex) -> bool:
        off_map = not (box[0] <= face.real <= box[2] and box[1] <= face.imag <= box[3])
        return off_map or solids.at(face + along)[0] < 0 or solids.at(face - along)[0] < 0

    places = [place]
    for _ in range(int(ticks[-1] / stride) + 1):
        x, y = pair(step)
        if x and blocked(place + math.copysign(wide, x) + x / 2, 0.7j * high):
            x = -x
        if y and blocked(place + 1j * (math.copysign(high, y) + y / 2), 0.7 * wide):
            y = -y
        step = complex(x, y)
        place += step
        places.append(place)
    return np.asarray(np.interp(ticks, np.arange(len(places)) * stride, np.array(places)))


def drift(
    chart: Chart, snapshot: Snapshot, row: int, steps: int, dt: float, prey: Array | None = None
) -> Array:
    """One body's places after each step, as it coasts and bounces, or chases a `prey`'s track."""
    spec, radius = snapshot.specs[row], snapshot.radius.item(row)
    assert isinstance(spec, v.Body)
    place, velocity = snapshot.position.item(row), snapshot.velocity.item(row)
    at, kept, places = chart.solids(snapshot.gone, spec.tag).at, math.exp(-spec.drag * dt), []
    left, top, right, bottom = chart.box
    for step in range(steps):
        if prey is not None and isinstance(spec, v.Chaser):
            way = complex(chart.shortest(prey.item(step) - place, radius))
            change = unit(way) * spec.speed - velocity
            velocity += unit(change) * min(abs(change), spec.accel * dt)
        if chart.has_currents:
            velocity += chart.current_at(place) * dt
        velocity *= kept
        clearance, normal = at(place + velocity * dt / 2)
        place += velocity * dt
        inward = (velocity * normal.conjugate()).real
        if inward < 0 and (depth := radius - clearance - inward * dt / 2) > 0:
            velocity -= normal * inward * (1 + spec.bounce)
            place += normal * min(depth, -inward * dt) * (1 + spec.bounce)
        if chart.wraps and not (left < place.real < right and top < place.imag < bottom):
            place = complex(chart.wrapped(place, radius))
        places.append(place)
    return np.array(places)
