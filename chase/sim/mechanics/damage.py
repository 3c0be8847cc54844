"""What destroys what: hazards, deadly movers, missiles, rams and hunters."""

from collections.abc import Iterator

from chase.level import vocabulary as v
from chase.level.units import TICK_RATE
from chase.sim.events import Contact, Loss, Progress
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.checkpoints import Checkpoints

RECOVERY = TICK_RATE  # ticks after a hit in which no other costs health
REBOUND = TICK_RATE // 4  # ticks that a ram has to get clear of the hunter that it hit


class Damage(Mechanic):
    def start(self) -> None:
        self.takedowns = 0
        self.wounds: dict[int, tuple[int, int]] = {}  # by body: hits so far, and the latest's tick
        self._rammed: dict[tuple[int, int], int] = {}  # a ram and what it hit: the tick
        self._player_lost = False
        self._returned_at = -1
        for hazard in self.rules.all(v.Hazard):
            self.world.terrain.watch(hazard, hazard.destroys)

    def health(self, row: int) -> int:
        """The hits that a body can still take."""
        hits, _ = self.wounds.get(self.bodies.id.item(row), (0, 0))
        return int(getattr(self.bodies.specs[row], "health", 1)) - hits

    def touch(self, contact: Contact) -> None:
        body, other = contact.spec, contact.other_spec
        if not isinstance(body, v.Body):
            return
        if isinstance(other, v.Body):
            blasted = body.explodes or (body.mortal and other.explodes)
            rammed = body.takedown and self._rams(contact.other, other)
            if (
                blasted
                or rammed
                or (body.hunted and other.devours and not self._spared(contact, body))
            ):
                self._hit(contact, body)
        elif isinstance(other, v.Fixture):
            if other.harms(body) or (body.explodes and other.solid):
                self._hit(contact, body)
            if other.breakable and (body.explodes or self._rams(contact.id, body)):
                self._break(other, contact.id, body)

    def goals(self, ticks: int) -> Iterator[Progress]:
        yield Progress("takedowns", self.takedowns, self.rules.terms.takedowns)

    def losses(self, ticks: int) -> Iterator[Loss]:
        if self._player_lost:
            yield "destroyed"

    def hashed(self) -> list[object]:
        return list(self.wounds.values())

    def _rams(self, body_id: int, body: v.Body) -> bool:
        """By the speed that it came with."""
        if not body.ram:
            return False
        vx, vy = self.bodies.before[2:, self.bodies.row(body_id)].tolist()
        return bool(vx * vx + vy * vy >= body.ram * body.ram)

    def _spared(self, contact: Contact, body: v.Body) -> bool:
        """A ram survives its own hit."""
        pair, tick = (contact.id, contact.other), self.world.tick
        if self._rams(contact.id, body):
            self._rammed[pair] = tick
        return tick - self._rammed.get(pair, -REBOUND) < REBOUND

    def _break(self, wall: v.Fixture, body_id: int, body: v.Body) -> None:
        world = self.world
        if wall.id not in world.terrain.gone:
            world.tell("destroyed", wall, body_id)
            world.terrain.remove(wall, "broken")
            world.signals.send(wall)
            if not body.explodes:  # a ram goes on through
                row = self.bodies.row(body_id)
                self.bodies.put(row, velocity=tuple(self.bodies.before[2:, row].tolist()))
                world.physics.calm(body_id)

    def _hit(self, contact: Contact, body: v.Body) -> None:
        world, is_player = self.world, isinstance(body, v.Player)
        if contact.id in world.leaving or (is_player and self._returned_at == world.tick):
            return
        if isinstance(body, v.Hunter) and self._survives(contact, body):
            return
        world.tell("destroyed", contact.id, contact.other)
        if is_player and world.mechanic(Checkpoints).send_back(contact.id):
            self._returned_at = world.tick
            return
        world.remove(contact.id)
        self._player_lost |= is_player
        self.takedowns += body.takedown

    def _survives(self, contact: Contact, hunter: v.Hunter) -> bool:
        world = self.world
        hits, latest = self.wounds.get(contact.id, (0, -RECOVERY))
        if world.tick - latest < RECOVERY:
            return True
        self.wounds[contact.id] = hits + 1, world.tick
        world.tell("hurt", contact.id, contact.other)
        world.signals.pulse(hunter, hunter.hurt)
        if hits + 1 < hunter.health:
            return True
        del self.wounds[contact.id]
        return False
