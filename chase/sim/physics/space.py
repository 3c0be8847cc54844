"""Keeps a pymunk space in step with the table of bodies.

The table is the truth. Each tick it is written to pymunk in one batch and read back in another.
"""

import math
from collections.abc import Iterable, Mapping, Sequence

import pymunk

from chase.level import vocabulary as v
from chase.level.rules import Rules
from chase.level.scatter import Placed
from chase.level.shapes import Point
from chase.level.units import TICK_RATE, snap
from chase.sim.bodies import Bodies, Spec
from chase.sim.events import Contact
from chase.sim.physics import callbacks as watch
from chase.sim.physics import shapes, tuning
from chase.sim.physics.transfer import Transfer
from chase.sim.pose import pivot_of


class Physics:
    def __init__(self, rules: Rules, bodies: Bodies, first: Sequence[Placed]) -> None:
        self._table = bodies
        self.space = pymunk.Space()
        # The default tree's order of contacts hangs on rounding, which differs between builds.
        cell, cells = tuning.hash_size(rules, first)
        self.space.use_spatial_hash(cell, cells)
        self.space.iterations = tuning.iterations(first)
        self._has_rams = any(body.ram for body in rules.all(v.Body))
        self._callbacks = watch.Callbacks(self.space, rules.revision >= 2, self._has_rams)
        self._filters = shapes.Filters(rules)
        self.pins = self._callbacks.pins  # of the latest step
        self._ground = self.space.static_body
        if tuning.has_little_ground(rules, first, cell):
            self._ground = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
            self.space.add(self._ground)
        self._moving: dict[int, tuple[pymunk.Body, list[pymunk.Shape]]] = {}
        self._fixed: dict[int, list[pymunk.Shape]] = {}
        self._turnable: dict[int, dict[pymunk.Shape, list[Point]]] = {}  # unturned, by mover
        self._transfer: Transfer | None = None
        edges = v.Wall(id=0, shape=rules.outline)
        self.add_solid(edges, stops=() if rules.terms.edges == "wrap" else shapes.BODIES)

    @property
    def moving(self) -> Mapping[int, tuple[pymunk.Body, list[pymunk.Shape]]]:
        """Each row's body and shapes, by id."""
        return self._moving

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
                self._fit(parts, new.id, spec, self._filters.of_body(spec), seen, spec.bounce)
            body.position = new.x, new.y
            self._moving[new.id] = body, parts
            self.space.add(body, *parts)
        self._transfer = None

    def remove(self, body_ids: Iterable[int]) -> None:
        """Call after the table has lost these rows, in the same order."""
        for body_id in body_ids:
            body, parts = self._moving.pop(body_id)
            self._discard(parts, body)
        self._transfer = None

    def add_solid(self, fixture: v.Fixture, stops: Sequence[str] = shapes.BODIES) -> None:
        if fixture.moves:
            self.space.add(*self._moving[fixture.id][1])
            return
        watched = isinstance(fixture, v.Bumper) or (fixture.breakable and self._has_rams)
        seen = watch.WATCHED if watched else watch.PLAIN
        if fixture.rides:
            parts, meets = self._filled(fixture), self._filters.of_fixture(fixture, "mover", stops)
            pushes = fixture.rides in self._turnable and not isinstance(fixture, v.Bumper)
            seen = watch.MOVER if pushes else watch.WATCHED
        else:
            parts = shapes.outline(self._ground, fixture.shape)
            meets = self._filters.of_fixture(fixture, "solid", (*stops, "feeler"))
        self._fit(parts, fixture.id, fixture, meets, seen, fixture.restitution)
        self._fixed[fixture.id] = parts
        self.space.add(*parts)

    def add_sensor(self, fixture: v.Fixture, classes: Iterable[str], lasting: bool = False) -> None:
        """Report these classes when they first touch it, or on every tick if `lasting`."""
        parts, meets = self._filled(fixture), self._filters.of_fixture(fixture, "sensor", classes)
        self._fit(
            parts, fixture.id, fixture, meets, watch.LASTING if lasting else watch.WATCHED, None
        )
        self._fixed[fixture.id] = parts
        self.space.add(*parts)

    def remove_fixture(self, fixture: v.Fixture) -> None:
        if fixture.moves:
            self.space.remove(*self._moving[fixture.id][1])
            return
        self._discard(parts := self._fixed.pop(fixture.id))
        for part in parts:
            self._turnable.get(fixture.rides, {}).pop(part, None)

    def turn(self, mover_id: int, cos: float, sin: float, degrees_a_second: float) -> None:
        """Turn a mover and its riders to where this step leaves them.

        pymunk would take a turned body's sine and cosine from the system, so the corners are moved
        instead. The body has the spin, for its surface's speed, and starts a step short of angle 0.
        """
        body = self._moving[mover_id][0]
        body.angular_velocity = radians = degrees_a_second * (math.pi / 180)
        body.angle = -radians * (1 / TICK_RATE)
        for part, corners in self._turnable[mover_id].items():
            turned = [(snap(x * cos - y * sin), snap(x * sin + y * cos)) for x, y in corners]
            if isinstance(part, pymunk.Poly):
                part.unsafe_set_vertices(turned)
            elif isinstance(part, pymunk.Circle):
                part.unsafe_set_offset(turned[0])

    def watch_ball(self, body_id: int, watched: bool) -> None:
        for part in self._moving[body_id][1]:
            if part.collision_type != watch.SQUARE:  # always watched
                part.collision_type = watch.WATCHED if watched else watch.PLAIN

    def lock(self, body_id: int) -> None:
        ball = self._table.body(self._table.row(body_id))
        for part in self._moving[body_id][1]:
            part.filter = self._filters.of_locked(ball)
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

    def _filled(self, fixture: v.Fixture) -> list[pymunk.Shape]:
        """On the ground, or on the body that it rides."""
        if not fixture.rides:
            return shapes.filled(self._ground, fixture.shape)
        carrier = self._table.specs[self._table.row(fixture.rides)]
        parts = shapes.filled(self._moving[fixture.rides][0], fixture.shape, pivot_of(carrier))
        if fixture.rides in self._turnable:
            self._turnable[fixture.rides] |= {part: _corners(part) for part in parts}
        return parts

    def _mover_parts(self, body: pymunk.Body, mover: v.Mover) -> list[pymunk.Shape]:
        parts, filter_of = (
            shapes.filled(body, mover.shape, mover.shape.centre),
            self._filters.of_fixture,
        )
        self._fit(
            parts, mover.id, mover, filter_of(mover, "mover", shapes.BODIES), watch.MOVER, 1.0
        )
        self._turnable[mover.id] = {part: _corners(part) for part in parts}
        if mover.path or mover.rides or (mover.spin and not (mover.vx or mover.vy)):
            return parts
        feelers = shapes.filled(body, mover.shape, mover.shape.centre, shapes.FEELER_INSET)
        self._fit(
            feelers, mover.id, mover, filter_of(mover, "feeler", ["solid"]), watch.LASTING, None
        )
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

    def _discard(self, parts: list[pymunk.Shape], *bodies: pymunk.Body) -> None:
        self.space.remove(*parts, *bodies)
        for part in parts:
            del self._callbacks.owners[part]


def _corners(part: pymunk.Shape) -> list[Point]:
    """About its body. A circle has only its centre."""
    assert isinstance(part, pymunk.Poly | pymunk.Circle)
    return [*part.get_vertices()] if isinstance(part, pymunk.Poly) else [part.offset]


def _body(spec: Spec) -> pymunk.Body:
    if isinstance(spec, v.Mover):
        return pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    return pymunk.Body(spec.mass, math.inf)  # no hit turns it
