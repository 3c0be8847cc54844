"""What chasers go for, when their `sight` or the lure's power makes it more than the nearest."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import shapely

from chase.level import vocabulary as v
from chase.level.shapes import Point, Shape
from chase.sim.bodies import Intent, quickest
from chase.sim.edges import edge_ends
from chase.sim.targets import Motion, Nearest
from chase.sim.vectors import TINY, Flags, Indices, Scalars, Vectors, dot, length

if TYPE_CHECKING:
    from chase.sim.world import World

FEW = 32  # up to so many look on every tick; a shoal takes turns
TURNS = 4  # ticks between one fish's looks, which is quicker than anyone can tell
LOOKS = 8  # a chaser tries so many of the nearest targets, and as many of the rest
PAIRS_AT_ONCE = 50_000
FAR = 1e4  # px; so far that no law slows down for it


class Lure(NamedTuple):
    """The lure as its power leaves it in this tick."""

    motion: Motion | None  # None while it is dimmed
    decoy: Point | None = None
    repels: float | None = None  # px within which it does


class Aim(NamedTuple):
    """For each chaser: the way to its target, the target's velocity, and what that target is."""

    offset: Vectors
    velocity: Vectors
    intent: Indices


def hidden(world: "World", starts: Vectors, ends: Vectors, viewer: v.Body) -> Flags:
    """Which of these lines cross a solid, still or moving, that acts on such a body."""
    terrain = world.terrain
    both = np.concatenate((starts, ends), axis=1)
    (left, top), (right, bottom) = both.min(axis=1).tolist(), both.max(axis=1).tolist()
    near = terrain.edges.tree.query(shapely.box(left, top, right, bottom))
    edges = [terrain.edges.ends[near[terrain.opaque(viewer)[near]]]]
    middle, reach = ((left + right) / 2, (top + bottom) / 2), (right - left + bottom - top) / 2
    for solid in terrain.moving_near(middle, reach, viewer):
        if solid.solid and (pose := terrain.pose(solid)):
            edges.append(np.stack(pose.to_map(*np.moveaxis(_ends_of(solid.shape), 2, 0)), axis=2))
    found = np.zeros(starts.shape[1], bool)
    if count := len(all_edges := np.concatenate(edges)):
        (x, y), (dx, dy) = starts, ends - starts
        for batch in range(0, count, size := PAIRS_AT_ONCE // len(found) + 1):
            ax, ay, bx, by = all_edges[batch : batch + size].reshape(-1, 4).T[..., None]
            ax, ay, ex, ey = ax - x, ay - y, bx - ax, by - ay
            # They cross at these shares of the line and of the edge, each times `across`.
            across, on_line, on_edge = dx * ey - dy * ex, ax * ey - ay * ex, ax * dy - ay * dx
            crossed = (on_line * (across - on_line) > 0) & (on_edge * (across - on_edge) >= 0)
            found |= crossed.any(axis=0)
    return found


@lru_cache(maxsize=1024)
def _ends_of(shape: Shape) -> Vectors:
    return edge_ends(shape.rings)


class Senses:
    """For one flock, whose members all have a `sight` or all lack one. Valid as the flock is."""

    def __init__(self, world: "World", rows: Indices, tiers: list[Indices] | None) -> None:
        """`tiers`: the rows that it chases, its first choice first. None: it chases the lure."""
        self._world, self._bodies = world, world.bodies
        self._rows, self._slice, self._tiers = rows, quickest(rows), tiers
        self._nearest, self._radius = Nearest(world.rules), world.bodies.radius[rows]
        self._sight_squared = np.square(world.bodies.values("sight")[rows])
        self._has_sight = bool(self._sight_squared[0])
        self._viewer = world.bodies.body(rows[0])

    def aim(self, lure: Lure) -> Aim:
        own = self._bodies.position[:, self._slice]
        return self._at_lure(own, lure) if self._tiers is None else self._at_prey(own, self._tiers)

    def _turn(self, others: int = 0) -> slice:
        """The members that look again now. It goes by rows, as scenery shifts the ids."""
        tick = self._world.tick
        few = len(self._rows) + others <= FEW
        return slice(None) if few or not tick else slice(tick % TURNS, None, TURNS)

    def _at_lure(self, own: Vectors, lure: Lure) -> Aim:
        x, y, ux, uy = lure.motion or (0, 0, 0, 0)
        offset, apart, seen = self._look(own, (x, y), 1)
        intent = (seen & bool(lure.motion)) * Intent.LURE
        velocity = np.array([[ux], [uy]], float)
        if lure.decoy:
            to_decoy, from_decoy, sees_decoy = self._look(own, lure.decoy, 2)
            takes = sees_decoy & ((from_decoy < apart) | ~seen)
            offset, velocity = np.where(takes, to_decoy, offset), velocity * ~takes
            intent[takes] = Intent.DECOY
        elif lure.repels is not None:
            intent = (seen & (apart <= lure.repels * lure.repels)) * Intent.FLEEING
            offset, velocity = offset * (-FAR / (length(offset) + TINY)), velocity * 0
        return Aim(offset, velocity, intent)

    def _look(self, own: Vectors, point: Point, bit: int) -> tuple[Vectors, Scalars, Flags]:
        """The way to a point, its distance squared, and who sees it. `bit` is its in `seen`."""
        offset = self._nearest.way(np.reshape(point, (2, 1)) - own, self._radius)
        apart = dot(offset, offset)
        if not self._has_sight:
            return offset, apart, np.ones(len(apart), bool)
        seen, turn, in_range = self._bodies.seen, self._turn(), apart <= self._sight_squared
        looking = np.arange(len(apart))[turn]
        seen[self._rows[turn]] &= ~bit
        if len(looking := looking[in_range[turn]]):
            starts = own.take(looking, axis=1)
            clear = ~hidden(
                self._world, starts, starts + offset.take(looking, axis=1), self._viewer
            )
            seen[self._rows[looking[clear]]] |= bit
        return offset, apart, in_range & (seen[self._slice] & bit > 0)

    def _at_prey(self, own: Vectors, tiers: list[Indices]) -> Aim:
        bodies = self._bodies
        looking = set(range(len(self._rows))[self._turn(sum(map(len, tiers)))])
        targets = []
        for member, row in enumerate(self._rows.tolist()):
            held = bodies.seen.item(row)
            if member in looking or (held and held not in bodies):
                found = (self._nearest_in_view(member, own[:, [member]], tier) for tier in tiers)
                held = bodies.seen[row] = next(filter(None, found), 0)
            targets.append(bodies.row(held) if held else row)
        motion = bodies.motion.take(targets, axis=1)
        offset = self._nearest.way(motion[:2] - own, self._radius)
        return Aim(offset, motion[2:], (self._rows != targets) * Intent.PREY)

    def _nearest_in_view(self, member: int, own: Vectors, tier: Indices) -> int:
        """Its id, or 0."""
        bodies = self._bodies
        offset = self._nearest.way(bodies.position.take(tier, 1) - own, self._radius[[member]])
        apart = dot(offset, offset)
        if not len(near := np.flatnonzero(apart <= self._sight_squared[member])):
            return 0
        near = near[np.argsort(apart[near], kind="stable")]
        near = np.concatenate((near[:LOOKS], near[LOOKS :: len(near) // LOOKS + 1]))
        viewer = bodies.body(self._rows[member])
        ends = own + offset.take(near, axis=1)
        in_view = near[~hidden(self._world, np.broadcast_to(own, ends.shape), ends, viewer)]
        return bodies.id.item(tier[in_view[0]]) if len(in_view) else 0
