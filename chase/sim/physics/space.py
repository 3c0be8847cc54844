"""Keeps a pymunk space in step with the table of bodies.

The table is the truth. Each tick it is written to pymunk in one batch and read back in another.
"""

import math
from collections.abc import Iterable, Sequence

import pymunk

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.scatter import Placed
from chase.sim.bodies import Bodies, Spec
from chase.sim.events import Contact
from chase.sim.physics import callbacks as watch
from chase.sim.physics import shapes, tuning
from chase.sim.physics.transfer import Transfer


class Physics:
    def __init__(self, rules: Rules, bodies: Bodies, first: Sequence[Placed]) -> None:
        self._table = bodies
        self.space = pymunk.Space()
        # The default tree's order of contacts hangs on rounding, which differs between builds.
        cell, cells = tuning.hash_size(rules, first)
        self.space.use_spatial_hash(cell, cells)
        self.space.iterations = tuning.iterations(first)
        self._callbacks = watch.Callbacks(self.space, spares_player=rules.revision >= 2)
        self.pins = self._callbacks.pins  # of the latest step
        self._ground = self.space.static_body
        if tuning.has_little_ground(rules, first, cell):
            self._ground = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
            self.space.add(self._ground)
        self._moving: dict[int, tuple[pymunk.Body, list[pymunk.Shape]]] = {}
        self._fixed: dict[int, list[pymunk.Shape]] = {}
        self._transfer: Transfer | None = None
        edges = v.Wall(id=0, shape=rules.outline)
        self.add_solid(edges, "open edge" if rules.terms.edges == "wrap" else "solid")

    def step(self) -> list[Contact]:
        self._transfer = self._transfer or self._new_transfer()
        self._transfer.send()
        self.pins.clear()
        watch.step(self.space)
        self._transfer.fetch()
        return self._callbacks.take()

    def add(self, newcomers: Sequence[Placed]) -> None:
        """Call after the table has its new rows, in the same order."""
        # Made before any shape, they lie side by side in memory, where each step reads them.
        made = [_body(new.spec) for new in newcomers]
        for new, body in zip(newcomers, made, strict=True):
            spec = new.spec
            if isinstance(spec, v.Mover):
                parts = self._mover_parts(body, spec)
            else:
                parts = [shapes.of_body(body, spec, new.radius)]
                seen = watch.type_of(spec)
                self._fit(parts, new.id, spec, shapes.FILTERS[spec.kind()], seen, spec.bounce)
            body.position = new.x, new.y
            self._moving[new.id] = body, parts
            self.space.add(body, *parts)
        self._transfer = None

    def remove(self, body_ids: Iterable[int]) -> None:
        """Call after the table has lost these rows, in the same order."""
        for body_id in body_ids:
            body, parts = self._moving.pop(body_id)
            self._discard(parts)
            self.space.remove(body)
        self._transfer = None

    def add_solid(self, fixture: v.Fixture, meets: str = "solid") -> None:
        parts = shapes.outline(self._ground, fixture.shape)
        seen = watch.WATCHED if isinstance(fixture, v.Bumper) else watch.PLAIN
        self._fit(parts, fixture.id, fixture, shapes.FILTERS[meets], seen, fixture.restitution)
        self._fixed[fixture.id] = parts
        self.space.add(*parts)

    def add_sensor(self, fixture: v.Fixture, classes: Iterable[str], lasting: bool = False) -> None:
        """Report these classes when they first touch it, or on every tick if `lasting`."""
        parts = shapes.filled(self._ground, fixture.shape)
        seen = watch.LASTING if lasting else watch.WATCHED
        self._fit(parts, fixture.id, fixture, shapes.meets("sensor", classes), seen, None)
        self._fixed[fixture.id] = parts
        self.space.add(*parts)

    def remove_fixture(self, fixture: v.Fixture) -> None:
        self._discard(self._fixed.pop(fixture.id))

    def watch_ball(self, body_id: int, watched: bool) -> None:
        for part in self._moving[body_id][1]:
            if part.collision_type != watch.SQUARE:  # always watched
                part.collision_type = watch.WATCHED if watched else watch.PLAIN

    def lock(self, body_id: int) -> None:
        for part in self._moving[body_id][1]:
            part.filter = shapes.FILTERS["locked"]
        self.calm(body_id)

    def set_radius(self, body_id: int, radius: float) -> None:
        for part in self._moving[body_id][1]:
            if isinstance(part, pymunk.Circle):
                part.unsafe_set_radius(radius)

    def calm(self, body_id: int) -> None:
        """Drop the shove with which pymunk would part this body from what it last overlapped."""
        pymunk.Body.update_position(self._moving[body_id][0], 0)

    def _new_transfer(self) -> Transfer:
        return Transfer(self.space, self._table, int(self._ground is not self.space.static_body))

    def _mover_parts(self, body: pymunk.Body, mover: v.Mover) -> list[pymunk.Shape]:
        parts = shapes.filled(body, mover.shape, mover.shape.centre)
        self._fit(parts, mover.id, mover, shapes.FILTERS["mover"], watch.MOVER, 1.0)
        if mover.path:
            return parts
        feelers = shapes.filled(body, mover.shape, mover.shape.centre, shapes.FEELER_INSET)
        self._fit(feelers, mover.id, mover, shapes.FILTERS["feeler"], watch.LASTING, None)
        return parts + feelers

    def _fit(
        self,
        parts: list[pymunk.Shape],
        owner: int,
        spec: v.Thing,
        meets: pymunk.ShapeFilter,
        seen: int,
        bounce: float | None,
    ) -> None:
        """With no `bounce`, the parts are sensors."""
        for part in parts:
            self._callbacks.owners[part] = owner, spec
            part.filter = meets
            if seen:
                part.collision_type = seen
            if bounce is None:
                part.sensor = True
            else:
                part.elasticity = bounce

    def _discard(self, parts: list[pymunk.Shape]) -> None:
        self.space.remove(*parts)
        for part in parts:
            del self._callbacks.owners[part]


def _body(spec: Spec) -> pymunk.Body:
    if isinstance(spec, v.Mover):
        return pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    return pymunk.Body(spec.mass, math.inf)  # nothing spins
