"""Ropes. Each holds a body within its length of another body, or of a fixture's centre."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from chase.level import vocabulary as v
from chase.level.shapes import Point
from chase.level.units import TICK_RATE
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.pose import pivot_of

PASSES = 12  # a pull takes one to travel along each rope of a chain
SLACK = 0.0123  # px
REEL = 1.0  # px a tick, at which a rope that a portal or a wall has stretched draws in


class Rope(NamedTuple):
    row: int
    target: v.Body | v.Fixture
    target_row: int | None  # None for a fixture that is no mover
    length: float


class Tethers(Mechanic):
    def start(self) -> None:
        tied = {body.tether for body in self.rules.all(v.Body)} - {0}
        things = (one for one in self.rules.things if isinstance(one, v.Body | v.Fixture))
        self._targets = {thing.id: thing for thing in things if thing.id in tied}
        self.active = bool(self._targets)
        self._lengths: dict[int, float] = {}  # by body
        self._version = -1

    def regroup(self) -> None:
        bodies, known = self.bodies, self._lengths
        self._ropes, self._lengths, self._version = list[Rope](), {}, bodies.version
        for row in bodies.having("tether").tolist():
            body, body_id = bodies.body(row), bodies.id.item(row)
            target = self._targets[body.tether]
            (x, y), (far_x, far_y) = bodies.place(row), pivot_of(target)
            drawn = math.sqrt((x - far_x) * (x - far_x) + (y - far_y) * (y - far_y))
            length = self._lengths[body_id] = known.get(body_id, body.length or drawn)
            if target.id in bodies:
                self._ropes.append(Rope(row, target, bodies.row(target.id), length))
            elif isinstance(target, v.Fixture):
                self._ropes.append(Rope(row, target, None, length))

    def ropes(self) -> Iterator[tuple[Rope, Point]]:
        """Each that is tied now, with the place of its far end."""
        if self._version != self.bodies.version:
            self.regroup()
        terrain = self.world.terrain
        for rope in self._ropes:
            if rope.target_row is not None and isinstance(rope.target, v.Body):
                yield rope, self.bodies.place(rope.target_row)
            elif isinstance(rope.target, v.Fixture) and rope.target.id not in terrain.gone:
                yield rope, terrain.centre(rope.target)

    def before(self, command: Command) -> None:
        """A step moves each body by its velocity, so that is trimmed to end within the rope."""
        bodies = self.bodies
        ropes = list(self.ropes())
        rows = sorted(
            {row for rope, _ in ropes for row in (rope.row, rope.target_row) if row is not None}
        )
        steps = dict(zip(rows, (bodies.velocity[:, rows].T / TICK_RATE).tolist(), strict=True))
        ease = {row: 1 / mass if (mass := bodies.mass.item(row)) else 0.0 for row in rows}
        ties: list[tuple[Any, ...]] = []
        for rope, (far_x, far_y) in ropes:
            x, y = bodies.place(rope.row)
            other = rope.target_row
            far = (steps[other], ease[other]) if other is not None else (self._step_of(rope), 0.0)
            if ease[rope.row] + far[1]:
                ties.append(
                    (x - far_x, y - far_y, rope.length, steps[rope.row], ease[rope.row], *far)
                )
        pulled = False
        for _ in range(PASSES):
            if not sum(_pull(*tie) for tie in ties):
                break
            pulled = True
        for row, (dx, dy) in steps.items() if pulled else ():
            if ease[row]:
                bodies.put(row, velocity=(dx * TICK_RATE, dy * TICK_RATE))

    def _step_of(self, rope: Rope) -> list[float]:
        """How far a fixture's centre will move, going by the last tick."""
        terrain, fixture = self.world.terrain, rope.target
        assert isinstance(fixture, v.Fixture)
        if (
            not (before := terrain.pose(fixture, a_tick_ago=True))
            or fixture.rides not in self.bodies
        ):
            return [0.0, 0.0]
        vx, vy = self.bodies.velocity[:, self.bodies.row(fixture.rides)].tolist()
        (x, y), (old_x, old_y) = terrain.centre(fixture), before.to_map(*fixture.shape.centre)
        return [x - old_x + vx / TICK_RATE, y - old_y + vy / TICK_RATE]


def _pull(
    x: float,
    y: float,
    length: float,
    own: list[float],
    own_ease: float,
    far: list[float],
    far_ease: float,
) -> bool:
    """Shorten two steps so that they end within a rope, which now runs (x, y) from the far end.

    The pull is along the rope as it lies now, and not as it will lie. That keeps momentum and
    angular momentum, so a swung ball loses no speed. With n that direction and p the rope after
    the steps, the part of p across n stays, and the part along n is cut to √(length² − across²).
    """
    now = math.sqrt(x * x + y * y)
    next_x, next_y, most = x + own[0] - far[0], y + own[1] - far[1], max(length, now - REEL)
    after = math.sqrt(next_x * next_x + next_y * next_y)
    if after <= most + SLACK:
        return False
    nx, ny, excess = next_x / after, next_y / after, after - most
    if now and (along := (next_x * x + next_y * y) / now) > 0:
        room = most * most - after * after + along * along
        if room > 0:
            nx, ny, excess = x / now, y / now, along - math.sqrt(room)
    excess /= own_ease + far_ease
    for step, share in ((own, -excess * own_ease), (far, excess * far_ease)):
        step[0] += nx * share
        step[1] += ny * share
    return True
