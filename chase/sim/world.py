"""A level being played: one command in, one tick on, events out."""

import hashlib
from collections.abc import Sequence
from numbers import Integral
from typing import Any, TypeVar

from chase.errors import ChaseError
from chase.level import vocabulary as v
from chase.level.chance import Chance
from chase.level.rules import Rules
from chase.level.scatter import Circle, Placed, place_bodies
from chase.level.shapes import Point
from chase.level.units import snap
from chase.sim.bodies import Bodies
from chase.sim.command import Command
from chase.sim.events import Contact, Event, EventKind, Goal, Loss, Outcome, Progress
from chase.sim.guards import Guards
from chase.sim.impacts import Impacts, impacts_on
from chase.sim.mechanics import MECHANICS
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.movers import placed
from chase.sim.physics.space import Physics
from chase.sim.physics.tuning import in_stepping_order
from chase.sim.pointer import PointerBounds, first_pointer
from chase.sim.referee import Referee
from chase.sim.signals import Signals
from chase.sim.terrain import Terrain

M = TypeVar("M", bound=Mechanic)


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

        first = [placed(mover) for mover in rules.all(v.Mover)]
        first += place_bodies(rules, self.seed)
        first = in_stepping_order(first)
        self._next_id = max([rules.next_id, *(new.id + 1 for new in first)])
        self.signals = Signals()
        self.bodies = Bodies()
        self.physics = Physics(rules, self.bodies, first)
        self._add(first)
        self.terrain = Terrain(self)
        self.guards = Guards(self)
        self.bounds = PointerBounds(rules, self.terrain)
        players = [(new.x, new.y) for new in first if isinstance(new.spec, v.Player)]
        self.pointer = self.bounds.confine(first_pointer(rules, players[0] if players else None))

        self._mechanics: dict[type[Mechanic], Any] = {}
        for cls in MECHANICS:
            self._mechanics[cls] = cls(self)
        self._regroup = [self.guards.regroup, *self.hooks("regroup")]
        self._before, self._touch, self._after = map(self.hooks, ("before", "touch", "after"))
        self._begin, self._departing = self.hooks("begin"), self.hooks("departing")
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
        self.signals.advance()
        for begin in self._begin:
            begin()
        if self._grouped != bodies.version:
            self._grouped = bodies.version
            for regroup in self._regroup:
                regroup()
        self.pointer = self.bounds.confine(command.pointer)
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

    def mechanic(self, cls: type[M]) -> M:
        found: M = self._mechanics[cls]
        return found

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
        scores: list[object] = [
            self.tick,
            self.outcome,
            self.reason,
            *(goal.have for goal in self.progress()),
        ]
        scores.append(len(self.terrain.gone))
        scores += [part for mechanic in self._mechanics.values() for part in mechanic.hashed()]
        scores += sorted(self.signals.on)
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
            own_id, own_kind, at = subject.id, subject.kind(), self.terrain.centre(subject)
        else:
            row = self.bodies.row(subject)
            own_id, own_kind, at = subject, self.bodies.specs[row].kind(), self.bodies.place(row)
        self.events.append(Event(self.tick, kind, own_id, other, *(place or at), own_kind))

    def spawn(self, spec: v.Body, place: Point, velocity: Point) -> int:
        """Add a body, and return its id."""
        return self.spawn_all(spec, [((*place, spec.radius), velocity, self.chance.tint())])[0]

    def spawn_all(
        self, spec: v.Body, each: Sequence[tuple[Circle, Point, int]], own_id: int | None = None
    ) -> range:
        """Add bodies, each with a velocity and a tint. Returns their ids."""
        ids = range(first := own_id or self._next_id, first + len(each))
        self._next_id = max(self._next_id, ids.stop)
        self._add([
            Placed(body_id, spec, snap(x), snap(y), snap(vx), snap(vy), radius, tint)
            for body_id, ((x, y, radius), (vx, vy), tint) in zip(ids, each, strict=True)
        ])  # fmt: skip
        return ids

    def remove(self, body_id: int) -> None:
        """It keeps its row until the end of the tick, so that no other rule loses its place."""
        self.leaving[body_id] = None

    def clear_away(self) -> None:
        if self.leaving:
            for departing in self._departing:
                for body_id in self.leaving:
                    departing(body_id, self.bodies.body(self.bodies.row(body_id)))
            self.bodies.remove(list(self.leaving))
            self.physics.remove(self.leaving)
            self.leaving.clear()

    def _add(self, newcomers: list[Placed]) -> None:
        self.bodies.add(newcomers, self.tick)
        self.physics.add(newcomers)

    def hooks(self, name: str) -> list[Any]:
        """This hook of each active mechanic that defines it."""
        return [
            getattr(mechanic, name)
            for cls, mechanic in self._mechanics.items()
            if mechanic.active and getattr(cls, name) is not getattr(Mechanic, name)
        ]


def describe_bodies(world: World) -> list[dict[str, Any]]:
    """The bodies as the plain data that `chase simulate` prints."""
    bodies = world.bodies
    names = ("id", "class", "x", "y", "vx", "vy", "radius", "state")
    columns = (bodies.id, bodies.kind, *bodies.motion, bodies.radius, bodies.state)
    rows = sorted(zip(*(column.tolist() for column in columns), strict=True))
    return [dict(zip(names, row, strict=True)) for row in rows]
