"""What chasers go for, when their `sight` or the lure's power makes it more than the nearest."""

from collections.abc import Iterator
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

FEW = 32  # up to so many look on every tick
EVERY = 4  # ticks between a shoal's looks, which is quicker than anyone can tell
LOOKS = 8  # a chaser tries so many of the nearest targets, and as many of the rest
PAIRS_AT_ONCE = 1_000_000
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
    found = np.zeros(starts.shape[1], bool)
    for lines, _ in crossings(world, starts, ends, viewer):
        found[lines] = True
    return found


def crossings(
    world: "World", starts: Vectors, ends: Vectors, viewer: v.Body
) -> Iterator[tuple[Indices, Scalars]]:
    """Where they do, in batches: the line of each crossing, and its share of the way along."""
    terrain = world.terrain
    both = np.concatenate((starts, ends), axis=1)
    (left, top), (right, bottom) = both.min(axis=1).tolist(), both.max(axis=1).tolist()
    near = terrain.edges.tree.query(shapely.box(left, top, right, bottom))
    edges = [terrain.edges.ends[near[terrain.opaque(viewer)[near]]]]
    middle, reach = ((left + right) / 2, (top + bottom) / 2), (right - left + bottom - top) / 2
    for solid in terrain.moving_near(middle, reach, viewer):
        if solid.solid and (pose := terrain.pose(solid)):
            edges.append(np.stack(pose.to_map(*np.moveaxis(_ends_of(solid.shape), 2, 0)), axis=2))
    all_edges = np.concatenate(edges).reshape(-1, 4).T
    for batch in range(0, all_edges.shape[1], size := PAIRS_AT_ONCE // starts.shape[1] + 1):
        some = all_edges[:, batch : batch + size]
        line, edge = _pairs(starts, ends, some)
        (x, y), (dx, dy) = (first := starts.take(line, 1)), ends.take(line, 1) - first
        ax, ay, bx, by = some.take(edge, 1)
        ax, ay, ex, ey = ax - x, ay - y, bx - ax, by - ay
        # They cross at these shares of the line and of the edge, each times `across`.
        across, on_line, on_edge = dx * ey - dy * ex, ax * ey - ay * ex, ax * dy - ay * dx
        cross = (on_line * (across - on_line) > 0) & (on_edge * (across - on_edge) >= 0)
        yield line[cross], on_line[cross] / across[cross]


def _pairs(starts: Vectors, ends: Vectors, edges: Vectors) -> tuple[Indices, Indices]:
    """Each line with each edge that it may cross.

    A shoal's lines all end at the lure. In order of bearing from there, those that an edge can
    cross are one run, so the work grows with the fish and the edges, and not with their product.
    """
    lines, count, hub = starts.shape[1], edges.shape[1], ends[:, :1]
    if lines * count < FEW * FEW or np.abs(ends - hub).max() > 1e-6:
        return np.repeat(np.arange(lines), count), np.tile(np.arange(count), lines)
    order = np.argsort(bearings := _bearing(starts - hub))
    twice_round = np.concatenate((bearings := bearings[order], bearings + 4))
    low, high = np.sort([_bearing(edges[:2] - hub), _bearing(edges[2:] - hub)], axis=0)
    low, high = np.where(high - low > 2, (high, low + 4), (low, high))
    first = np.searchsorted(twice_round, low - 1e-9)
    sizes = np.searchsorted(twice_round, high + 1e-9) - first
    edge = np.repeat(np.arange(count), sizes)
    places = np.arange(len(edge)) + np.repeat(first - np.cumsum(sizes) + sizes, sizes)
    return order[places % lines], edge


def _bearing(ways: Vectors) -> Scalars:
    """From -1 to 3 round the circle. It keeps the order of angles, and needs no arctangent."""
    rise = ways[1] / (np.abs(ways[0]) + np.abs(ways[1]) + TINY)
    bearing: Scalars = np.where(ways[0] < 0, 2 - rise, rise)
    return bearing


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
        self._viewer_leads = getattr(self._viewer, "steering", "") in ("lead", "navigate")

    def aim(self, lure: Lure) -> Aim:
        own = self._bodies.position[:, self._slice]
        return self._at_lure(own, lure) if self._tiers is None else self._at_prey(own, self._tiers)

    def _looks_now(self, others: int = 0, phase: int = 0) -> bool:
        tick = self._world.tick
        return len(self._rows) + others <= FEW or not tick or tick % EVERY == phase

    def _at_lure(self, own: Vectors, lure: Lure) -> Aim:
        x, y, ux, uy = lure.motion or (0, 0, 0, 0)
        offset, apart, seen = self._look(own, (x, y), 1)
        intent = (seen & bool(lure.motion)) * Intent.LURE.value
        velocity = np.array([[ux], [uy]], float)
        if lure.decoy:
            to_decoy, from_decoy, sees_decoy = self._look(own, lure.decoy, 2)
            takes = sees_decoy & ((from_decoy < apart) | ~seen)
            np.copyto(offset, to_decoy, where=takes)
            np.copyto(intent, Intent.DECOY.value, where=takes)
            velocity = velocity * ~takes if self._viewer_leads else velocity
        elif lure.repels is not None:
            intent = (seen & (apart <= lure.repels * lure.repels)) * Intent.FLEEING.value
            offset, velocity = offset * (-FAR / (length(offset) + TINY)), velocity * 0
        return Aim(offset, velocity, intent)

    def _look(self, own: Vectors, point: Point, bit: int) -> tuple[Vectors, Scalars, Flags]:
        """The way to a point, its distance squared, and who sees it. `bit` is its in `seen`."""
        offset = self._nearest.way(np.array([[point[0]], [point[1]]]) - own, self._radius)
        apart = dot(offset, offset)
        if not self._has_sight:
            return offset, apart, np.ones(len(apart), bool)
        seen, in_range = self._bodies.seen, apart <= self._sight_squared
        if self._looks_now(phase=2 * bit % EVERY):
            seen[self._slice] &= ~bit
            if len(looking := np.flatnonzero(in_range)):
                starts = own.take(looking, axis=1)
                ends = starts + offset.take(looking, axis=1)
                seen[self._rows[looking[~hidden(self._world, starts, ends, self._viewer)]]] |= bit
        return offset, apart, in_range & (seen[self._slice] & bit > 0)

    def _at_prey(self, own: Vectors, tiers: list[Indices]) -> Aim:
        bodies = self._bodies
        looking = self._looks_now(sum(map(len, tiers)), phase=1)
        in_range = [self._in_range(own, tier) for tier in tiers] if looking else []
        targets = []
        for member, row in enumerate(self._rows.tolist()):
            held = bodies.seen.item(row)
            if looking or (held and held not in bodies):
                near = (tier for n, tier in enumerate(tiers) if not looking or in_range[n][member])
                found = (self._nearest_in_view(member, own[:, [member]], tier) for tier in near)
                held = bodies.seen[row] = next(filter(None, found), 0)
            targets.append(bodies.row(held) if held else row)
        motion = bodies.motion.take(targets, axis=1)
        offset = self._nearest.way(motion[:2] - own, self._radius)
        return Aim(offset, motion[2:], (self._rows != targets) * Intent.PREY.value)

    def _in_range(self, own: Vectors, tier: Indices) -> list[bool]:
        """Whether each may have any of these within its sight. Most have none, most of the time."""
        if self._world.rules.terms.edges == "wrap" or not len(tier):
            return [True] * len(self._rows)
        prey = self._bodies.position.take(tier, 1)
        gap = own - np.minimum(np.maximum(own, prey.min(1)[:, None]), prey.max(1)[:, None])
        near: list[bool] = (dot(gap, gap) <= self._sight_squared).tolist()
        return near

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
