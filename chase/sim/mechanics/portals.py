"""A body whose centre enters a portal leaves from the centre of another, at the same speed."""

import numpy as np

from chase.level import vocabulary as v
from chase.sim.command import Command
from chase.sim.mechanics.base import Mechanic
from chase.sim.vectors import cos_sin
from chase.sim.zones import Zones


class Portals(Mechanic):
    def start(self) -> None:
        self._portals = {portal.id: portal for portal in self.rules.all(v.Portal)}
        self._entrances = Zones(self.world, [one for one in self._portals.values() if one.to])
        self.active = bool(self._entrances.all)
        self._arrived: dict[int, v.Portal] = {}  # by body: the portal that it has yet to leave

    def regroup(self) -> None:
        self._rows = self.bodies.loose(v.Body)

    def after(self, command: Command) -> None:
        bodies, terrain = self.bodies, self.world.terrain
        for portal, rows in list(self._entrances.entered(self._rows)):
            for body_id in np.sort(bodies.id[rows]).tolist():
                if body_id not in self._arrived and body_id not in self.world.leaving:
                    self._send(body_id, portal)
        self._arrived = {
            body_id: portal
            for body_id, portal in self._arrived.items()
            if body_id in bodies and terrain.holds(portal, bodies.place(bodies.row(body_id)))
        }

    def _send(self, body_id: int, portal: v.Portal) -> None:
        world, arrival = self.world, self._portals[portal.to]
        place, row = world.terrain.centre(arrival), self.bodies.row(body_id)
        if arrival.id in world.terrain.gone or any(
            world.terrain.solids_at(place, 0, self.bodies.body(row))
        ):
            return
        (cos, sin), (vx, vy) = cos_sin(portal.turn), self.bodies.velocity[:, row].tolist()
        self.bodies.put(row, place, (vx * cos - vy * sin, vx * sin + vy * cos))
        world.physics.calm(body_id)
        self._arrived[body_id] = arrival
        world.tell("teleported", body_id, portal.id)
