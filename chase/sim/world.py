"""A level being played: one command in, one tick on, events out."""

import hashlib
from numbers import Integral
from typing import Any

from chase.errors import ChaseError
from chase.level import vocabulary as v
from chase.level.chance import Chance
from chase.level.rules import Rules
from chase.level.scatter import place_bodies
from chase.level.shapes import Point
from chase.level.units import snap
from chase.sim.bodies import Bodies, Newcomer
from chase.sim.command import Command
from chase.sim.contact import Contact
from chase.sim.events import Event, EventKind, Goal, Loss, Outcome, Progress
from chase.sim.guards import Guards
from chase.sim.impacts import Impacts, impacts_on
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.boost import Boost
from chase.sim.mechanics.bumpers import Bumpers
from chase.sim.mechanics.catching import Catching
from chase.sim.mechanics.chasing import Chasing
from chase.sim.mechanics.checkpoints import Checkpoints
from chase.sim.mechanics.currents import Currents
from chase.sim.mechanics.damage import Damage
from chase.sim.mechanics.doors import Doors
from chase.sim.mechanics.drag import Drag
from chase.sim.mechanics.exits import Exits
from chase.sim.mechanics.firing import Firing
from chase.sim.mechanics.fleeing import Fleeing
from chase.sim.mechanics.glass import Glass, first_pointer
from chase.sim.mechanics.holes import Holes
from chase.sim.mechanics.launchers import Launchers
from chase.sim.mechanics.movers import Movers, as_newcomer
from chase.sim.mechanics.pace import Pace
from chase.sim.mechanics.pockets import Pockets
from chase.sim.mechanics.taming import Taming
from chase.sim.physics.space import Physics
from chase.sim.physics.tuning import in_stepping_order
from chase.sim.referee import Referee
from chase.sim.terrain import Terrain


class World:
    """The same rules, seed and commands give the same world, bit for bit, on any machine.

    It cannot be copied, because pymunk's copies diverge. To go back, build another and replay.
    """

    def __init__(self, rules: Rules, seed: int | None = None) -> None:
        if not isinstance(rules, Rules):
            raise ChaseError(f"a World is built from level.rules, not a {type(rules).__name__}")
        if not (seed is None or (isinstance(seed, Integral) and -(2**63) <= seed < 2**63)):
            raise ChaseError(f"a seed is a whole number that fits 64 bits, not {seed!r}")
        self.rules = rules
        self.seed = rules.terms.seed if seed is None else int(seed)
        self.chance = Chance(self.seed, "play")
        self.tick = 0  # steps done, which is also the number of the next
        self.outcome: Outcome = "open"
        self.reason: Goal | Loss | None = None
        self.events: list[Event] = []  # of the latest tick
        self.leaving: dict[int, None] = {}  # ids that go at the end of this tick, in order

        first = [as_newcomer(mover) for mover in rules.all(v.Mover)]
        first += [Newcomer(*placed) for placed in place_bodies(rules, self.seed)]
        first = in_stepping_order(first)
        self._next_id = max([rules.next_id, *(new.id + 1 for new in first)])
        self.bodies = Bodies()
        self.physics = Physics(rules, self.bodies, first)
        self._add(first)
        self.terrain = Terrain(self)
        self.guards = Guards(self)
        self.glass = Glass(rules)
        players = [(new.x, new.y) for new in first if isinstance(new.spec, v.Player)]
        self.pointer = self.confine(first_pointer(rules, players[0] if players else None))

        # Rules apply in this order, so a catch counts even if the catcher is destroyed at once.
        self._mechanics = (
            boost := Boost(self),
            movers := Movers(self),
            Chasing(self),
            Fleeing(self),
            Currents(self),
            Drag(self),
            Pace(self),
            Bumpers(self),
            catching := Catching(self),
            checkpoints := Checkpoints(self),
            doors := Doors(self),
            damage := Damage(self),
            taming := Taming(self),
            pockets := Pockets(self),
            holes := Holes(self),
            exits := Exits(self),
            launchers := Launchers(self),
            firing := Firing(self),
        )
        self.boost, self.movers, self.catching, self.doors = boost, movers, catching, doors
        self.checkpoints, self.damage, self.taming, self.holes = checkpoints, damage, taming, holes
        self.pockets, self.exits, self.launchers, self.firing = pockets, exits, launchers, firing
        self._regroup = [self.guards.regroup, *self._hooks("regroup")]
        self._before, self._touch, self._after = map(self._hooks, ("before", "touch", "after"))
        self._grouped = -1
        self._impacts: tuple[int, Impacts] | None = None
        self.referee = Referee(self)
        self.events = []

    def step(self, command: Command) -> list[Event]:
        """Play one tick. A level that has ended stays as it is."""
        self.events = []
        if self.outcome != "open":
            return self.events
        bodies = self.bodies
        if self._grouped != bodies.version:
            self._grouped = bodies.version
            for regroup in self._regroup:
                regroup()
        self.pointer = self.glass.confine(command.pointer)
        bodies.before[...] = bodies.motion
        bodies.push.fill(0)
        for before in self._before:
            before(command)

        contacts = self.physics.step()
        self.guards.apply(contacts)
        if contacts:
            contacts.sort(key=Contact.order)
            for touch in self._touch:
                for contact in contacts:
                    touch(contact)
        for after in self._after:
            after(command)

        if verdict := self.referee.judge(self.tick + 1):
            self.outcome, self.reason = verdict
        self.clear_away()
        self.tick += 1
        return self.events

    def confine(self, point: Point) -> Point:
        """Where the pointer is when it is asked to be here."""
        return self.glass.confine(point)

    def progress(self) -> list[Progress]:
        """How each goal stands. A sandbox has none."""
        return self.referee.progress(self.tick)

    def impacts(self) -> Impacts:
        """Both the picture and the sound ask, so the answer is kept for the tick."""
        if not self._impacts or self._impacts[0] != self.tick:
            self._impacts = self.tick, impacts_on(self.bodies)
        return self._impacts[1]

    def digest(self) -> str:
        """A hash of the state. Ids are left out, because adding scenery to a map shifts them."""
        bodies = self.bodies
        scores = [self.tick, self.outcome, self.reason, *(goal.have for goal in self.progress())]
        scores += [len(self.terrain.gone), len(self.doors.pressed), self.firing.shots_left]
        state = hashlib.sha256(repr(scores).encode())
        for column in (bodies.motion, bodies.radius, bodies.state == "tamed", bodies.mass):
            state.update(column.astype("<f8").tobytes())
        return state.hexdigest()[:32]

    # The rest is for the mechanics.

    def tell(
        self,
        kind: EventKind,
        subject: int | v.Fixture,
        other: int | None = None,
        place: Point | None = None,
    ) -> None:
        """Report an event about a body, by its id, or about a fixture."""
        if isinstance(subject, v.Fixture):
            own_id, own_kind, at = subject.id, subject.kind(), subject.shape.centre
        else:
            row = self.bodies.row(subject)
            own_id, own_kind, at = subject, self.bodies.specs[row].kind(), self.bodies.place(row)
        self.events.append(Event(self.tick, kind, own_id, other, *(place or at), own_kind))

    def spawn(self, spec: v.Body, place: Point, velocity: Point) -> int:
        """Add a body, and return its id."""
        x, y, vx, vy = (snap(part) for part in (*place, *velocity))
        new = Newcomer(self._next_id, spec, x, y, vx, vy, spec.radius, self.chance.tint())
        self._next_id += 1
        self._add([new])
        return new.id

    def remove(self, body_id: int) -> None:
        """It keeps its row until the end of the tick, so that no other rule loses its place."""
        self.leaving[body_id] = None

    def clear_away(self) -> None:
        if self.leaving:
            self.bodies.remove(list(self.leaving))
            self.physics.remove(self.leaving)
            self.leaving.clear()

    def _add(self, newcomers: list[Newcomer]) -> None:
        self.bodies.add(newcomers, self.tick)
        self.physics.add(newcomers)

    def _hooks(self, name: str) -> list[Any]:
        return [
            getattr(mechanic, name)
            for mechanic in self._mechanics
            if mechanic.active and getattr(type(mechanic), name) is not getattr(Mechanic, name)
        ]
