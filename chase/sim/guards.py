"""What is put right after each step: speeds past the cap, walls crossed, and the wrap."""

import math
from collections import defaultdict
from typing import TYPE_CHECKING

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import GRID, TOP_SPEED, snap
from chase.sim.contact import Contact
from chase.sim.vectors import dot

if TYPE_CHECKING:
    from chase.sim.world import World


class Guards:
    def __init__(self, world: "World") -> None:
        self._world, self._bodies = world, world.bodies
        self._wraps = world.rules.terms.edges == "wrap"
        left, top, right, bottom = world.rules.box
        self._centre = np.array([[left + right], [top + bottom]]) / 2
        self._half = np.array([[right - left], [bottom - top]]) / 2

    def regroup(self) -> None:
        bodies = self._bodies
        cap = bodies.gather(lambda spec: spec.top_speed if isinstance(spec, v.Drifter) else v.HUGE)
        self._cap_squared = np.square(np.minimum(cap, TOP_SPEED))
        is_mover = bodies.where(lambda spec: isinstance(spec, v.Mover))
        self._movers = slice(np.count_nonzero(is_mover))  # they come first, and never leave
        self._wholly_out = self._half + np.where(is_mover, np.inf, bodies.radius)
        # While each body's motion is between `_low` and `_high`, no guard has anything to do.
        self._high = np.full_like(bodies.motion, -1)
        self._high[2:] = np.sqrt(self._cap_squared / 2) - 1
        self._low = -self._high

    def apply(self) -> list[Contact]:
        bodies = self._bodies
        strayed = (bodies.motion < self._low) | (bodies.motion > self._high)
        if not np.count_nonzero(strayed):
            return []
        contacts = self._stop_at_walls() if np.count_nonzero(strayed[:2]) else []
        if contacts or np.count_nonzero(strayed[2:]):
            self.cap_speeds()
        if self._wraps:
            self._wrap()
        return contacts

    def cap_speeds(self) -> None:
        velocity = self._bodies.velocity
        squared = dot(velocity, velocity)
        over = squared > self._cap_squared
        if np.count_nonzero(over):
            capped = velocity[:, over] * np.sqrt(self._cap_squared[over] / squared[over])
            velocity[:, over] = np.trunc(capped * GRID) / GRID + 0.0  # adding 0 turns -0 to 0

    def _stop_at_walls(self) -> list[Contact]:
        """pymunk tests only where a step ends, so a quick or squeezed body can cross a wall."""
        bodies, terrain = self._bodies, self._world.terrain
        leeway = terrain.edges.clearance(bodies.previous)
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
            if terrain.edges.owners[edge].id not in terrain.gone:
                crossed[row].append(edge)
        contacts = (self._turn_back(row, own) for row, own in crossed.items())
        return [contact for contact in contacts if contact]

    def _turn_back(self, row: int, crossed: list[int]) -> Contact | None:
        bodies, edges = self._bodies, self._world.terrain.edges
        x, y, old_vx, old_vy = bodies.before[:, row].tolist()
        end_x, end_y = bodies.place(row)
        hits = []
        for edge in crossed:
            (ax, ay), (bx, by) = edges.ends[edge].tolist()
            nx, ny = by - ay, ax - bx
            gap, closed = (ax - x) * nx + (ay - y) * ny, (end_x - x) * nx + (end_y - y) * ny
            if gap and closed:  # else it began on the edge's line, and has no side to keep to
                size = math.copysign(math.sqrt(nx * nx + ny * ny), gap)
                hits.append((gap / closed, edge, nx / size, ny / size))
        if not hits:
            return None
        _, edge, nx, ny = min(hits)
        spec, solid = bodies.specs[row], edges.owners[edge]
        bounce = spec.bounce if isinstance(spec, v.Body) else 1.0
        bounce *= solid.bounce if isinstance(solid, v.Wall) else 1.0
        # Past a thin wall's near side, pymunk may already have bounced it off the far one.
        into = max(0.0, old_vx * nx + old_vy * ny)
        vx, vy = bodies.velocity[:, row].tolist()
        change = vx * nx + vy * ny + into * bounce
        bodies.motion[:, row] = x, y, snap(vx - change * nx), snap(vy - change * ny)
        body_id = bodies.id.item(row)
        self._world.physics.calm(body_id)
        return Contact(body_id, spec, solid.id, solid, (snap(nx), snap(ny)))

    def _wrap(self) -> None:
        bodies = self._bodies
        offset = bodies.position - self._centre
        out = np.abs(offset) > self._wholly_out
        if np.count_nonzero(out):
            opposite = self._centre - np.copysign(self._wholly_out, offset)
            bodies.position[out] = opposite[out]
            jumped = out[0] | out[1]
            bodies.previous[:, jumped] = bodies.position[:, jumped]
