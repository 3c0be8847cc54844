"""What a pilot sees: a copy of one moment, so that it can be shown late or a little wrong."""

from dataclasses import dataclass, replace

import numpy as np

from chase.playtest.navigation.chart import Gone, chart_of
from chase.playtest.points import Array
from chase.sim.bodies import Spec
from chase.sim.events import Goal
from chase.sim.mechanics.boost import Boost
from chase.sim.mechanics.doors import Doors
from chase.sim.mechanics.exits import Exits
from chase.sim.mechanics.firing import Firing
from chase.sim.mechanics.holes import Holes
from chase.sim.mechanics.launchers import Launchers
from chase.sim.mechanics.movers import Movers
from chase.sim.world import World


@dataclass(frozen=True)
class Snapshot:
    tick: int
    mover_tick: float  # the tick that the movers seem to be at
    # One row for each body and mover.
    position: Array
    velocity: Array
    id: Array
    kind: Array
    state: Array
    radius: Array
    since: Array
    specs: tuple[Spec, ...]

    gone: Gone
    passable: Gone  # barriers that are gone, or are on every beat
    pressed: frozenset[int]
    filled: frozenset[int]  # holes
    fired: frozenset[int]  # balls
    unmet: dict[Goal, int]  # how many more each goal needs
    delivered: dict[int, int]  # fish, by exit
    shots_left: int
    fuel: float
    launches: dict[int, int]  # the tick of each launcher's next missile
    along: dict[int, float]  # px that each mover with a `when` has gone on its path

    @classmethod
    def of(cls, world: World) -> "Snapshot":
        bodies = world.bodies
        x, y, vx, vy = bodies.motion
        return cls(
            world.tick,
            world.tick,
            x + 1j * y,
            vx + 1j * vy,
            bodies.id,
            bodies.kind,
            bodies.state.copy(),
            bodies.radius.copy(),
            bodies.since.copy(),
            tuple(bodies.specs),
            frozenset(world.terrain.gone),
            chart_of(world.rules).passable(world.terrain.gone, world.signals.on),
            frozenset(world.mechanic(Doors).pressed),
            frozenset(world.mechanic(Holes).filled),
            frozenset(world.mechanic(Firing).fired),
            {goal.goal: goal.need - goal.have for goal in world.progress() if not goal.met},
            dict(world.mechanic(Exits).reached),
            world.mechanic(Firing).shots_left,
            world.mechanic(Boost).fuel,
            {
                tube.launcher.id: tube.due
                for tube in world.mechanic(Launchers).tubes
                if not tube.spent
            },
            {
                own: follower.distance
                for own, follower in world.mechanic(Movers).followers.items()
                if follower.mover.when
            },
        )

    def rows(self, kind: str) -> Array:
        """Of the bodies of a class that are still in play."""
        return np.flatnonzero(
            (self.kind == kind) & (self.state != "locked") & (self.state != "wild")
        )

    def nearest(self, kind: str, point: complex, most: int) -> list[int]:
        rows = self.rows(kind)
        return list(rows[np.argsort(abs(self.position[rows] - point))[:most]].tolist())

    def misjudged(self, velocities: Array, shift: complex, ticks: float) -> "Snapshot":
        """With velocities off by these shares, the lured bodies shifted, and movers mistimed."""
        lured = ((self.kind == "player") | (self.kind == "fish")) & (self.velocity != 0)
        return replace(
            self,
            position=self.position + shift * lured,
            velocity=self.velocity * (1 + velocities),
            mover_tick=self.tick + ticks,
        )
