"""What destroys what: hazards, deadly movers and missiles."""

from collections.abc import Iterator

from chase.level import vocabulary as v
from chase.sim.events import Contact, Loss, Progress
from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.checkpoints import Checkpoints


class Damage(Mechanic):
    def start(self) -> None:
        self.takedowns = 0
        self._player_lost = False
        self._returned_at = -1
        for hazard in self.rules.all(v.Hazard):
            self.world.terrain.watch(hazard, hazard.destroys)

    def touch(self, contact: Contact) -> None:
        body, other = contact.spec, contact.other_spec
        if not isinstance(body, v.Body):
            return
        if isinstance(other, v.Body):
            if body.explodes or (body.mortal and other.explodes):
                self._destroy(contact)
        elif isinstance(other, v.Fixture):
            if other.harms(body) or (body.explodes and other.solid):
                self._destroy(contact)
            if body.explodes and other.breakable and other.id not in self.world.terrain.gone:
                self.world.terrain.remove(other)
                self.world.tell("destroyed", other, contact.id)

    def goals(self, ticks: int) -> Iterator[Progress]:
        yield Progress("takedowns", self.takedowns, self.rules.terms.takedowns)

    def losses(self, ticks: int) -> Iterator[Loss]:
        if self._player_lost:
            yield "destroyed"

    def _destroy(self, contact: Contact) -> None:
        world, is_player = self.world, isinstance(contact.spec, v.Player)
        if contact.id in world.leaving or (is_player and self._returned_at == world.tick):
            return
        world.tell("destroyed", contact.id, contact.other)
        if is_player and world.mechanic(Checkpoints).send_back(contact.id):
            self._returned_at = world.tick
            return
        world.remove(contact.id)
        self._player_lost |= is_player
        self.takedowns += getattr(contact.spec, "takedown", False)
