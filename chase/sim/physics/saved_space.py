"""What a pymunk space holds at one tick, to put back later. Its contacts are not kept."""

import pymunk

from chase.level import vocabulary as v
from chase.sim.bodies import Bodies
from chase.sim.physics.space import Physics


class SavedSpace:
    def __init__(self, physics: Physics, table: Bodies) -> None:
        self._physics, self._table = physics, table
        self._bodies = self._listed()
        self._shapes = physics.space.shapes
        # Taming, locking and reappearing alter a shape, and happen only to these.
        drifters = table.id[table.of(v.Drifter)].tolist()
        self._altered = [
            (part, part.filter, part.collision_type, part.radius)
            for body_id in drifters
            for part in physics.moving[body_id][1]
            if isinstance(part, pymunk.Circle | pymunk.Poly)
        ]

    def restore(self) -> None:
        """Call it before the table is put back, while that still tells pymunk's order."""
        space, now = self._physics.space, self._listed()
        if (shapes := space.shapes) != self._shapes or now != self._bodies:
            wanted, present = set(self._shapes), set(shapes)
            space.remove(*(shape for shape in shapes if shape not in wanted))
            pairs = enumerate(zip(now, self._bodies, strict=False))
            same = next((n for n, (a, b) in pairs if a is not b), min(len(now), len(self._bodies)))
            space.remove(*reversed(now[same:]))
            space.add(*self._bodies[same:], *(one for one in self._shapes if one not in present))
        for part, meets, seen, radius in self._altered:
            part.filter, part.collision_type = meets, seen
            part.unsafe_set_radius(radius)
        for body in self._bodies:
            pymunk.Body.update_position(body, 0)  # as `Physics.calm`

    def _listed(self) -> list[pymunk.Body]:
        moving = self._physics.moving
        return [moving[body_id][0] for body_id in self._table.id.tolist()]
