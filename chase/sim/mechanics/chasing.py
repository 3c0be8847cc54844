"""Players, fish, rivals and missiles steer for their targets, a group at a time."""

from typing import NamedTuple

import numpy as np

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE, TOP_SPEED
from chase.sim.bodies import Rows, Spec, quickest
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.steering import LAWS, Pursuit
from chase.sim.targets import Sight
from chase.sim.vectors import Indices, Scalars, Vectors, limit

# What each class chases. The rest chase the pointer.
PREY: dict[str, tuple[type[v.Body], ...]] = {"rival": (v.Quarry,), "missile": (v.Player, v.Fish)}

# A mouse reports in jumps, so the pointer's velocity is taken over about this many ticks.
SMOOTHING = 12


class Group(NamedTuple):
    """Chasers of one class that steer by one law."""

    kind: str
    law: v.Law
    rows: Rows
    prey: Indices | None
    sight: Sight
    speed: Scalars
    accel: Scalars
    ramp: Scalars | None  # px/s each tick


class Chasing(Mechanic):
    def start(self) -> None:
        chasers = self.rules.all(v.Chaser)
        self._sorts = sorted(
            {(chaser.kind(), chaser.steering) for chaser in chasers}
            | {("missile", launcher.steering) for launcher in self.rules.all(v.Launcher)}
        )
        self.active = bool(self._sorts)
        self._leads_pointer = any(
            kind not in PREY and law in ("lead", "navigate") for kind, law in self._sorts
        )
        self._pointer: Vectors = np.zeros((2, 1))
        self._pointer_velocity: Vectors = np.zeros((2, 1))

    def regroup(self) -> None:
        self._groups = [group for sort in self._sorts if (group := self._group(*sort))]

    def _group(self, kind: str, law: v.Law) -> Group | None:
        def belongs(spec: Spec) -> bool:
            return isinstance(spec, v.Chaser) and spec.kind() == kind and spec.steering == law

        bodies = self.bodies
        rows = np.flatnonzero(bodies.where(belongs))
        prey = bodies.of(*PREY[kind]) if kind in PREY else None
        if not len(rows) or (prey is not None and not len(prey)):
            return None  # a chaser with no target coasts
        speed, accel, ramp = (
            bodies.gather(lambda spec, name=name: getattr(spec, name, 0.0))[rows]  # type: ignore[misc]
            for name in ("speed", "accel", "ramp")
        )
        sight = Sight(self.rules, bodies.radius[rows])
        growth = ramp / TICK_RATE if ramp.any() else None
        speed = np.minimum(speed, TOP_SPEED)
        return Group(kind, law, quickest(rows), prey, sight, speed, accel, growth)

    def before(self, command: Command) -> None:
        self._follow_pointer()
        bodies = self.bodies
        for group in self._groups:
            position = bodies.position[:, group.rows]
            if group.prey is None:
                offset = group.sight.shortest(self._pointer - position)
                target_velocity = self._pointer_velocity
            else:
                prey = bodies.motion.take(group.prey, axis=1)
                offset, chosen = group.sight.nearest(position, prey[:2])
                target_velocity = prey[2:].take(chosen, axis=1)
            velocity = bodies.velocity[:, group.rows]
            pursuit = Pursuit(
                offset, velocity, target_velocity, self._top_speed(group), group.accel
            )
            bodies.push[:, group.rows] += limit(LAWS[group.law](pursuit), group.accel)

    def _top_speed(self, group: Group) -> Scalars:
        speed = group.speed
        if group.ramp is not None:
            speed = speed + group.ramp * (self.world.tick - self.bodies.since[group.rows])
        if group.kind == "player" and self.world.boost.on:
            speed = speed * self.world.boost.factor
        return speed if speed is group.speed else np.minimum(speed, TOP_SPEED)

    def _follow_pointer(self) -> None:
        for axis, now in enumerate(self.world.pointer):
            if self._leads_pointer and self.world.tick:
                latest = (now - self._pointer.item(axis)) * TICK_RATE
                smooth = self._pointer_velocity.item(axis)
                self._pointer_velocity[axis, 0] = smooth + (latest - smooth) / SMOOTHING
            self._pointer[axis, 0] = now
