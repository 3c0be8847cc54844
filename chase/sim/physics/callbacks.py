"""Collision callbacks. They only note contacts; the rules read the notes after the step.

A shape's collision type says how closely it is watched, and most are not: a shoal jostling
against a wall runs no Python at all.
"""

import sys
import threading
from typing import Any

import pymunk

from chase.level import vocabulary as v
from chase.level.shapes import Point
from chase.level.units import TICK_RATE, snap
from chase.sim.events import Contact
from chase.sim.physics.shapes import is_square

PLAIN, WATCHED, LASTING, MISSILE, SQUARE, MOVER, CATCHER, QUARRY, HUNTER = range(9)

# A body that a mover pushes gets its speed in one step, so it sinks no farther. One that is still
# sinking past this depth cannot get away. Resting contacts stay under 2 px, and the odd figure
# keeps a mover at a round speed from landing exactly on it.
PINCH_DEPTH = 2.01  # px
SLACK = 0.0123  # px; far above rounding errors, and off the grid


def type_of(body: v.Body) -> int:
    if is_square(body):
        return SQUARE
    traits = {
        CATCHER: body.catcher,
        QUARRY: body.catchable,
        MISSILE: body.explodes,
        HUNTER: body.devours,
    }
    return next((watch for watch, has in traits.items() if has), PLAIN)


class Callbacks:
    def __init__(self, space: pymunk.Space, spares_player: bool, has_rams: bool) -> None:
        self._spares_player = spares_player
        # Each is a moving solid, the player that it squeezes, and the way to the solid.
        self.pins: list[tuple[v.Fixture, int, Point]] = []
        self.owners: dict[pymunk.Shape, tuple[int, v.Thing]] = {}
        self._contacts: set[Contact] = set()
        # For each mover and body that touch, how deeply: in this step and in the last.
        self._depths: dict[tuple[int, int], float] = {}
        self._last_depths: dict[tuple[int, int], float] = {}
        self._pinched: set[tuple[int, int]] = set()
        # All are added now: pymunk crashes if the first is added once contacts exist.
        space.add_wildcard_collision_handler(WATCHED).begin = self._note
        space.add_wildcard_collision_handler(LASTING).pre_solve = self._note
        space.add_wildcard_collision_handler(MISSILE).begin = self._note_and_pass
        space.add_wildcard_collision_handler(SQUARE).begin = self._square
        space.add_wildcard_collision_handler(MOVER).pre_solve = self._mover
        space.add_collision_handler(CATCHER, QUARRY).begin = self._note_and_pass
        space.add_wildcard_collision_handler(HUNTER).pre_solve = self._hunter
        if has_rams:
            space.add_wildcard_collision_handler(CATCHER).begin = self._note

    def take(self) -> list[Contact]:
        """The step's contacts, in no order."""
        if self._depths or self._last_depths:
            self._pinched &= self._depths.keys()
            self._last_depths, self._depths = self._depths, {}
        contacts = list(self._contacts)
        self._contacts.clear()
        return contacts

    def _note(self, arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: Any) -> bool:
        first, second = (self.owners[shape] for shape in arbiter.shapes)
        x, y = arbiter.normal
        for own, other, sign in ((first, second, 1), (second, first, -1)):
            if isinstance(own[1], v.Body | v.Mover):
                self._contacts.add(Contact(*own, *other, (snap(sign * x), snap(sign * y))))
        return True

    def _note_and_pass(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> bool:
        return not self._note(arbiter, space, data)

    def _hunter(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> bool:
        """What it devours does not slow it."""
        other = self.owners[arbiter.shapes[1]][1]
        devoured = isinstance(other, v.Body) and other.hunted and not other.ram
        return self._note(arbiter, space, data) and not devoured

    def _square(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> bool:
        """Bounce by the side that was hit.

        pymunk parts shapes by the shortest way. Near a corner that can be sideways, though the
        two already overlapped in that direction a tick ago.
        """
        square, other = arbiter.shapes
        points = arbiter.contact_point_set
        closing = square.body.velocity - other.body.velocity
        normal = points.normal
        upright = min(abs(normal.x), abs(normal.y)) < 1e-6
        if upright and not other.sensor and not isinstance(other, pymunk.Circle):
            side = normal.perpendicular()
            along = closing.dot(side)
            explained = closing.dot(normal) / TICK_RATE + SLACK
            if (
                _depth(points) > explained
                and abs(along) > SLACK
                and _just_met(square, other, side * along)
            ):
                points.normal = side if along > 0 else -side
                points.points[0].point_b = points.points[0].point_a
                arbiter.contact_point_set = points
        return self._note(arbiter, space, data)

    def _mover(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: Any) -> bool:
        """Walls win: a body that cannot get out of a mover's way is passed over by it.

        The player is only noted, so that the rules can stop the mover.
        """
        mover, body = arbiter.shapes
        pair = self.owners[mover][0], self.owners[body][0]
        points = arbiter.contact_point_set
        depth = _depth(points)
        self._depths[pair] = max(depth, self._depths.get(pair, 0.0))
        sinking = depth > max(PINCH_DEPTH, self._last_depths.get(pair, depth) + SLACK)
        if sinking and _surface_velocity(mover, points).dot(points.normal) > SLACK:
            solid = self.owners[mover][1]
            if self._spares_player and isinstance(self.owners[body][1], v.Player):
                assert isinstance(solid, v.Fixture)
                self.pins.append((solid, pair[1], (-snap(points.normal.x), -snap(points.normal.y))))
            else:
                self._pinched.add(pair)
        return self._note(arbiter, space, data) and pair not in self._pinched


def _surface_velocity(shape: pymunk.Shape, points: pymunk.ContactPointSet) -> pymunk.Vec2d:
    velocity: pymunk.Vec2d = shape.body.velocity_at_world_point(points.points[0].point_a)
    return velocity


def _depth(points: pymunk.ContactPointSet) -> float:
    return -min(point.distance for point in points.points)


def _just_met(square: pymunk.Shape, other: pymunk.Shape, velocity: pymunk.Vec2d) -> bool:
    """Whether their boxes were apart before the square made this tick's move."""
    (dx, dy), a, b = velocity / TICK_RATE, square.bb, other.bb
    across = min(a.right - dx, b.right) - max(a.left - dx, b.left)
    down = min(a.top - dy, b.top) - max(a.bottom - dy, b.bottom)
    return bool((across if abs(dx) > abs(dy) else down) < SLACK)


_swallowed: dict[int, BaseException] = {}  # by thread


def step(space: pymunk.Space) -> None:
    """Step, and raise what a callback raised. cffi only prints it, and the step goes on wrong."""
    hook, sys.unraisablehook = sys.unraisablehook, _keep
    try:
        space.step(1 / TICK_RATE)
    finally:
        if hook is not _keep:  # else another thread is stepping, and puts the first one back
            sys.unraisablehook = hook
    if _swallowed and (error := _swallowed.pop(threading.get_ident(), None)):
        raise error


def _keep(unraisable: "sys.UnraisableHookArgs") -> None:
    if unraisable.exc_value and "cffi callback" in (unraisable.err_msg or ""):
        _swallowed.setdefault(threading.get_ident(), unraisable.exc_value)
    else:
        sys.__unraisablehook__(unraisable)
