"""The five steering laws. Each gives the acceleration that it wants; the caller limits it.

A law is written once and runs two ways: on arrays for a shoal, and on plain floats for a few
bodies, where one numpy call would cost more than the whole law. Both give the same bits.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from chase.level.units import TICK_RATE
from chase.level.vocabulary import Law
from chase.sim.vectors import TINY

NAVIGATION_GAIN = 4.0
BRAKING = 0.85  # of `accel`; the rest is kept for turning
RATE = float(TICK_RATE)

N = TypeVar("N", float, NDArray[Any])


@dataclass(slots=True)
class Maths(Generic[N]):
    """The few operations that floats and arrays spell differently."""

    sqrt: Callable[[N], N]
    least: Callable[[N, N | float], N]
    most: Callable[[N, N | float], N]
    choose: Callable[[Any, N | float, N | float], N]


FLOATS: Maths[float] = Maths(
    math.sqrt,
    lambda a, b: a if a < b else b,  # twice as quick as `min`
    lambda a, b: a if a > b else b,
    lambda test, yes, no: yes if test else no,
)
ARRAYS: Maths[NDArray[Any]] = Maths(np.sqrt, np.minimum, np.maximum, np.where)


@dataclass(slots=True)
class Pursuit(Generic[N]):
    """A chaser and its target."""

    dx: N  # the way to the target
    dy: N
    vx: N
    vy: N
    ux: N  # the target's velocity
    uy: N
    speed: N
    accel: N


class Steer(Protocol):
    def __call__(self, m: Maths[N], p: Pursuit[N]) -> tuple[N, N]: ...


def head_for(m: Maths[N], p: Pursuit[N], x: N, y: N, speed: N) -> tuple[N, N]:
    """The acceleration that reaches `speed`, straight along (x, y), in one tick."""
    scale = speed / (m.sqrt(x * x + y * y) + TINY)
    return (x * scale - p.vx) * RATE, (y * scale - p.vy) * RATE


def limit(m: Maths[N], x: N, y: N, longest: N) -> tuple[N, N]:
    scale = longest / m.most(m.sqrt(x * x + y * y) + TINY, longest)
    return x * scale, y * scale


def _after_the_move(p: Pursuit[N]) -> tuple[N, N]:
    """The way to the target from where the force will act: a step moves a body first.

    Aiming from the old place would make every orbit spiral outward.
    """
    return p.dx - p.vx / RATE, p.dy - p.vy / RATE


def pure(m: Maths[N], p: Pursuit[N]) -> tuple[N, N]:
    return head_for(m, p, p.dx, p.dy, p.speed)


def arrive(m: Maths[N], p: Pursuit[N]) -> tuple[N, N]:
    x, y = _after_the_move(p)
    distance = m.sqrt(x * x + y * y)
    # Braking at a from v, a tick at a time, covers v²/2a + v·dt/2. Solve that for v.
    room = distance * p.accel * (2 * BRAKING)
    half_step = p.accel * (BRAKING / 2 / RATE) + TINY
    can_stop = room / (m.sqrt(room + half_step * half_step) + half_step)
    return head_for(m, p, x, y, m.least(p.speed, m.least(can_stop, distance * RATE)))


def inertial(m: Maths[N], p: Pursuit[N]) -> tuple[N, N]:
    x, y = _after_the_move(p)
    thrust = p.accel / RATE / (m.sqrt(x * x + y * y) + TINY)
    x, y = limit(m, p.vx + x * thrust, p.vy + y * thrust, p.speed)
    return (x - p.vx) * RATE, (y - p.vy) * RATE


def lead(m: Maths[N], p: Pursuit[N]) -> tuple[N, N]:
    # They meet when |d + u·t| = speed·t. This form of the root holds for equal speeds too.
    apart, away = p.dx * p.dx + p.dy * p.dy, p.dx * p.ux + p.dy * p.uy
    under = away * away + (p.speed * p.speed - p.ux * p.ux - p.uy * p.uy) * apart
    closing = m.sqrt(m.most(under, 0.0)) - away
    seconds = apart / m.choose((under >= 0) & (closing > 1e-9), closing, math.inf)
    return head_for(m, p, p.dx + p.ux * seconds, p.dy + p.uy * seconds, p.speed)


def navigate(m: Maths[N], p: Pursuit[N]) -> tuple[N, N]:
    speed = m.sqrt(p.vx * p.vx + p.vy * p.vy)
    x, y = m.choose(speed > 0, p.vx, p.dx), m.choose(speed > 0, p.vy, p.dy)
    size = m.sqrt(x * x + y * y) + TINY
    x, y = x / size, y / size
    sight_turn = (p.dx * (p.uy - p.vy) - p.dy * (p.ux - p.vx)) / (p.dx * p.dx + p.dy * p.dy + TINY)
    turn = m.least(m.most(NAVIGATION_GAIN * speed * sight_turn, -p.accel), p.accel)
    # The line of sight to a target behind hardly turns, so the law alone would fly on for ever.
    about_turn = m.choose(x * p.dy < y * p.dx, -p.accel, p.accel)
    turn = m.choose(x * p.dx + y * p.dy < 0, about_turn, turn)
    thrust = (p.speed - speed) * RATE
    return x * thrust - y * turn, y * thrust + x * turn


LAWS: dict[Law, Steer] = {
    "pure": pure,
    "arrive": arrive,
    "inertial": inertial,
    "lead": lead,
    "navigate": navigate,
}
