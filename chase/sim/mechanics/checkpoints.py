"""A checkpoint takes a split, and is where a destroyed player comes back."""

from collections import deque
from collections.abc import Iterator
from itertools import chain

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from chase.level import vocabulary as v
from chase.level.geometry import to_shapely, touches
from chase.level.shapes import Point
from chase.level.units import snap
from chase.sim.command import Command
from chase.sim.events import Contact
from chase.sim.mechanics.base import Mechanic
from chase.sim.terrain import HAIR
from chase.sim.vectors import length

LEAN = 0.26  # px; a player who leans on a wall sinks a little less than this into it
TRAIL = 256  # places that are kept of the player's way in, a radius or more apart
# Places round a point, in steps of about half a radius, nearest first.
AROUND = sorted((x * x + y * y, x, y) for x in range(-12, 13) for y in range(-12, 13))
STEP = 0.53
HEAD_START = 180  # px from every hunter, where the way in has that much room


class Checkpoints(Mechanic):
    def start(self) -> None:
        checkpoints, players = self.rules.all(v.Checkpoint), self.bodies.of(v.Player)
        self.active = bool(checkpoints and len(players))
        self.passed: set[int] = set()
        self.latest: v.Checkpoint | None = None
        self._trail = deque(map(self.bodies.place, players), TRAIL)
        self._way_in: tuple[Point, ...] = ()  # where it entered the latest, then back from there
        for checkpoint in checkpoints:
            self.world.terrain.watch(checkpoint, ["player"])

    def regroup(self) -> None:
        self._row = self.bodies.of(v.Player).tolist()

    def touch(self, contact: Contact) -> None:
        checkpoint = contact.other_spec
        if isinstance(checkpoint, v.Checkpoint) and checkpoint.id not in self.passed:
            self.passed.add(checkpoint.id)
            self.latest = checkpoint
            self._way_in = self.bodies.place(self.bodies.row(contact.id)), *reversed(self._trail)
            self.world.signals.send(checkpoint)
            self.world.tell("split", contact.id, checkpoint.id)

    def after(self, command: Command) -> None:
        for row in self._row:
            (x, y), (last_x, last_y) = self.bodies.place(row), self._trail[-1]
            if abs(x - last_x) + abs(y - last_y) > self.bodies.radius.item(row):
                self._trail.append((x, y))

    def send_back(self, player: int) -> bool:
        """Put the player at rest on the latest checkpoint. False if there is nowhere to go."""
        if self.latest is None or (place := self._return_place(self.latest, player)) is None:
            return False
        row = self.bodies.row(player)
        self.bodies.put(row, place, (0, 0))
        self.bodies.restart_clock(row, self.world.tick + 1)
        self.world.physics.calm(player)
        self.world.tell("returned", player, self.latest.id)
        return True

    def _return_place(self, checkpoint: v.Checkpoint, player: int) -> Point | None:
        terrain, bodies, row = self.world.terrain, self.bodies, self.bodies.row(player)
        body, radius, centre = bodies.body(row), bodies.radius.item(row), terrain.centre(checkpoint)
        centre_is_free = terrain.has_room(centre, radius, body, player)
        if self.rules.revision < 2:
            return centre if centre_is_free else self._way_in[0]
        first = (
            [centre] if centre_is_free and self._leads_to_centre(checkpoint, body, radius) else []
        )
        hunters, crowded = bodies.having("devours"), None
        for place in chain(first, self._other_places(checkpoint, body, radius)):
            gaps = (
                length(bodies.position[:, hunters] - np.reshape(place, (2, 1)))
                - bodies.radius[hunters]
            )
            if crowded and (gaps < HEAD_START).any():
                continue
            if terrain.has_room(place, radius - LEAN, body, player) and terrain.is_safe(
                place, radius, body
            ):
                if (gaps >= HEAD_START).all():
                    return place
                crowded = place
        return crowded

    def _leads_to_centre(self, checkpoint: v.Checkpoint, body: v.Body, radius: float) -> bool:
        """Whether the player could get from where it entered to the centre, on the checkpoint."""
        left, top, right, bottom = checkpoint.shape.box
        centre = checkpoint.shape.centre
        if not touches(checkpoint.shape, *centre, radius)[0]:
            return False
        if checkpoint.rides:
            return True
        floor: BaseGeometry = to_shapely(checkpoint.shape).buffer(radius + HAIR)
        around = floor.envelope.buffer(radius, join_style="mitre").bounds
        for one in self.world.terrain.near(
            centre, max(right - left, bottom - top) + 2 * radius, body
        ):
            if one.solid and one.fixed:
                part = shapely.make_valid(shapely.clip_by_rect(to_shapely(one.shape), *around))
                floor = floor.difference(part.buffer(radius - LEAN))
        rooms = shapely.get_parts(floor)
        if len(rooms) < 2:
            return True
        entered = rooms[shapely.distance(rooms, shapely.Point(self._way_in[0])).argmin()]
        return bool(shapely.dwithin(entered, shapely.Point(centre), HAIR))

    def _other_places(
        self, checkpoint: v.Checkpoint, body: v.Body, radius: float
    ) -> Iterator[Point]:
        """On the checkpoint by where the player entered, then back the way that it came."""
        x, y = entered = self._way_in[0]
        yield entered
        stride = STEP * radius
        around = [
            (snap(x + across * stride), snap(y + down * stride)) for _, across, down in AROUND
        ]
        xs, ys = self.world.terrain.as_drawn(checkpoint, *np.transpose(around))
        on_it = touches(checkpoint.shape, xs, ys, radius).tolist()

        def in_sight(on: bool) -> Iterator[Point]:
            places = (place for place, is_on in zip(around, on_it, strict=True) if is_on == on)
            return (place for place in places if self.world.terrain.is_open(entered, place, body))

        yield from in_sight(on=True)
        yield from self._way_in[1:]
        yield from in_sight(on=False)
