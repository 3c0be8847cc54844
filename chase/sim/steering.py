"""The five steering laws. Each gives the acceleration that it wants; the caller limits it."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from chase.level.units import TICK_RATE
from chase.level.vocabulary import Law
from chase.sim.vectors import TINY, Scalars, Vectors, cross, dot, length, limit, unit

NAVIGATION_GAIN = 4.0
BRAKING = 0.85  # of `accel`; the rest is kept for turning


class Pursuit(NamedTuple):
    """Some chasers, and their targets as they see them."""

    offset: Vectors  # from each to its target
    velocity: Vectors
    target_velocity: Vectors
    speed: Scalars
    accel: Scalars


def head_for(offset: Vectors, velocity: Vectors, speed: Scalars) -> Vectors:
    """The acceleration that reaches `speed`, straight along `offset`, in one tick."""
    return (unit(offset) * speed - velocity) * TICK_RATE


def pure(p: Pursuit) -> Vectors:
    return head_for(p.offset, p.velocity, p.speed)


def arrive(p: Pursuit) -> Vectors:
    # A step moves a body before it applies the force, so aim from where the body will be.
    offset = p.offset - p.velocity / TICK_RATE
    # Braking at a from v, a tick at a time, covers v²/2a + v·dt/2. Solve that for v.
    room = length(offset) * p.accel * (2 * BRAKING)
    half_step = p.accel * (BRAKING / 2 / TICK_RATE) + TINY
    can_stop = room / (np.sqrt(room + half_step * half_step) + half_step)
    return head_for(offset, p.velocity, np.minimum(p.speed, can_stop))


def inertial(p: Pursuit) -> Vectors:
    thrust = unit(p.offset) * (p.accel / TICK_RATE)
    return (limit(p.velocity + thrust, p.speed) - p.velocity) * TICK_RATE


def lead(p: Pursuit) -> Vectors:
    # They meet when |offset + u·t| = speed·t. This form of the root holds for equal speeds too.
    u = p.target_velocity
    apart, away = dot(p.offset, p.offset), dot(p.offset, u)
    under = away * away + (p.speed * p.speed - dot(u, u)) * apart
    closing = np.sqrt(np.maximum(under, 0.0)) - away
    seconds = apart / np.where((under >= 0) & (closing > 1e-9), closing, np.inf)
    return head_for(p.offset + u * seconds, p.velocity, p.speed)


def navigate(p: Pursuit) -> Vectors:
    speed = length(p.velocity)
    heading = np.where(speed > 0, p.velocity / (speed + TINY), unit(p.offset))
    sight_turn = cross(p.offset, p.target_velocity - p.velocity) / (dot(p.offset, p.offset) + TINY)
    # The line of sight to a target behind hardly turns, so the law alone would fly on for ever.
    about_turn = np.where(cross(heading, p.offset) < 0, -p.accel, p.accel)
    turn = np.where(dot(heading, p.offset) < 0, about_turn, NAVIGATION_GAIN * speed * sight_turn)
    turn = np.minimum(np.maximum(turn, -p.accel), p.accel)
    sideways = heading[::-1] * turn
    sideways[0] *= -1
    return sideways + heading * ((p.speed - speed) * TICK_RATE)


LAWS: dict[Law, Callable[[Pursuit], Vectors]] = {
    "pure": pure,
    "arrive": arrive,
    "inertial": inertial,
    "lead": lead,
    "navigate": navigate,
}
