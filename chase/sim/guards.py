"""What is put right after each step: speeds past the cap, solids crossed, and the wrap.

pymunk tests only where a step ends, so a quick or squeezed body can cross a solid unseen.
"""

from collections import defaultdict
from typing import TYPE_CHECKING

import numpy as np

from chase.level import vocabulary as v
from chase.level.shapes import Point
from chase.level.units import GRID, TICK_RATE, TOP_SPEED, snap
from chase.sim.events import Contact
from chase.sim.sweeps import Sweeps
from chase.sim.vectors import Indices, Vectors, dot, length

if TYPE_CHECKING:
    from chase.sim.world import World


class Guards:
    def __init__(self, world: "World") -> None:
        self._world, self._bodies = world, world.bodies
        self._wraps = world.rules.terms.edges == "wrap"
        left, top, right, bottom = world.rules.box
        self._centre = np.array([[left + right], [top + bottom]]) / 2
        self._half = np.array([[right - left], [bottom - top]]) / 2
        self.sweeps = Sweeps(world) if world.rules.revision >= 2 else None
        # This tick's real move, by row, of each body that was then put somewhere else.
        self.diverted: dict[int, tuple[Point, Point]] = {}

    def regroup(self) -> None:
        bodies = self._bodies
        cap = bodies.values("top_speed", TOP_SPEED)
        self._cap_squared = np.square(np.minimum(cap, TOP_SPEED))
        self._movers = slice(len(bodies.having("moves")))  # they come first, and never leave
        self._wholly_out = self._half + bodies.radius
        self._wholly_out[:, self._movers] = np.inf
        # While each body's motion is between `_low` and `_high`, no guard has anything to do.
        self._high = np.full_like(bodies.motion, -1)
        self._high[2:] = np.sqrt(self._cap_squared / 2) - 1
        self._low = -self._high
        if self.sweeps:
            self.sweeps.regroup()

    def apply(self, contacts: list[Contact]) -> None:
        """Add to the step's contacts those that it missed."""
        bodies, sweeps = self._bodies, self.sweeps
        self.diverted.clear()
        strayed = (bodies.motion < self._low) | (bodies.motion > self._high)
        astray = np.count_nonzero(strayed)
        stopped = self._stop_at_walls() if astray and np.count_nonzero(strayed[:2]) else []
        if sweeps:
            stopped += sweeps.stop_at_movers(contacts)
        if stopped or (astray and np.count_nonzero(strayed[2:])):
            self.cap_speeds()
        contacts += stopped
        if astray and self._wraps and (blocked := self._wrap()):
            self.cap_speeds()
            contacts += blocked
        if sweeps:
            contacts += sweeps.zones_skipped(contacts)

    def moves(self, rows: Indices) -> tuple[Vectors, Vectors]:
        """Where these bodies began this tick, and how far they got before any wall or wrap."""
        starts, ends = self._bodies.previous.take(rows, 1), self._bodies.position.take(rows, 1)
        for row, (start, end) in self.diverted.items():
            starts[:, rows == row], ends[:, rows == row] = np.reshape((start, end), (2, 2, 1))
        return starts, ends

    def cap_speeds(self) -> None:
        velocity = self._bodies.velocity
        squared = dot(velocity, velocity)
        over = squared > self._cap_squared
        if np.count_nonzero(over):
            capped = velocity[:, over] * np.sqrt(self._cap_squared[over] / squared[over])
            velocity[:, over] = np.trunc(capped * GRID) / GRID + 0.0  # adding 0 turns -0 to 0

    def bounce(
        self, row: int, place: Point, solid: v.Fixture, normal: Point, drift: Point = (0, 0)
    ) -> Contact:
        """Put a body back at a place, as if it had hit a solid whose velocity is `drift`."""
        bodies, (nx, ny) = self._bodies, normal
        spec, body_id = bodies.specs[row], bodies.id.item(row)
        bounce = spec.bounce if isinstance(spec, v.Body) else 1.0
        bounce *= solid.restitution
        old_vx, old_vy = bodies.before[2:, row].tolist()
        vx, vy = bodies.velocity[:, row].tolist()
        # Past a thin solid's near side, pymunk may already have bounced it off the far one.
        into = max(0.0, (old_vx - drift[0]) * nx + (old_vy - drift[1]) * ny)
        change = (vx - drift[0]) * nx + (vy - drift[1]) * ny + into * bounce
        bodies.motion[:, row] = *place, snap(vx - change * nx), snap(vy - change * ny)
        self._world.physics.calm(body_id)
        return Contact(body_id, spec, solid.id, solid, (snap(nx), snap(ny)))

    def _stop_at_walls(self) -> list[Contact]:
        bodies, terrain = self._bodies, self._world.terrain
        leeway = terrain.layout.clearance.at(bodies.previous)
        leeway[self._movers] = np.inf
        risky = np.abs(bodies.position - bodies.previous) > leeway
        if self._wraps:
            leeway = np.minimum(leeway, self._wholly_out - np.abs(bodies.previous - self._centre))
        np.subtract(bodies.previous, leeway, self._low[:2])
        np.add(bodies.previous, leeway, self._high[:2])
        if not np.count_nonzero(risky):
            return []
        rows = np.flatnonzero(risky[0] | risky[1])
        moves, edges = terrain.edges.met(bodies.previous[:, rows], bodies.position[:, rows])
        crossed: defaultdict[int, list[int]] = defaultdict(list)
        for row, edge in zip(rows[moves].tolist(), edges.tolist(), strict=True):
            if terrain.meets(terrain.edges.owners[edge], bodies.body(row)):
                crossed[row].append(edge)
        contacts = (self._turn_back(row, own) for row, own in crossed.items())
        return [contact for contact in contacts if contact]

    def _turn_back(self, row: int, met: list[int]) -> Contact | None:
        bodies, edges = self._bodies, self._world.terrain.edges
        start = bodies.place_before(row)
        if not (crossing := edges.first_crossing(start, bodies.place(row), met)):
            return None
        step = bodies.position[:, row] - start
        # Its core, which is all that a sweep looks at, got as far as the wall.
        share = max(0.0, crossing.share - bodies.radius.item(row) / 2 / float(length(step)))
        self.diverted[row] = start, tuple(start + step * share)
        if self._world.rules.revision >= 2 and length(step) > bodies.radius[row]:
            # It never was where it landed, so a glancing hit that pymunk saw there is void.
            unhit = bodies.before[2:, row] + bodies.push[:, row] / TICK_RATE
            (nx, ny), (knock_x, knock_y) = crossing.normal, bodies.velocity[:, row] - unhit
            if abs(knock_x * ny - knock_y * nx) > 1:
                bodies.velocity[:, row] = unhit
        return self.bounce(row, start, edges.owners[crossing.edge], crossing.normal)

    def _wrap(self) -> list[Contact]:
        bodies, terrain = self._bodies, self._world.terrain
        offset = bodies.position - self._centre
        out = np.abs(offset) > self._wholly_out
        if not np.count_nonzero(out):
            return []
        opposite = self._centre - np.copysign(self._wholly_out, offset)
        arrivals = np.where(out, opposite, bodies.position)
        contacts = []
        for row in np.flatnonzero(out[0] | out[1]).tolist():
            start, arrival = bodies.place_before(row), tuple(arrivals[:, row].tolist())
            self.diverted[row] = start, bodies.place(row)
            if self._world.rules.revision >= 2 and (
                blocks := [*terrain.solids_at(arrival, 0, bodies.body(row))]
            ):
                axis = int(out[1, row])
                way = float(np.sign(offset[axis, row]))
                contacts.append(self.bounce(row, start, blocks[0], ((way, 0), (0, way))[axis]))
            else:
                bodies.position[:, row] = bodies.previous[:, row] = arrival
        return contacts
