"""What destroys what: hazards, deadly movers and missiles."""

from chase.level import vocabulary as v
from chase.sim.contact import Contact
from chase.sim.mechanics.base import Mechanic


class Damage(Mechanic):
    def start(self) -> None:
        self.takedowns = 0
        self.player_lost = False
        self._returned_at = -1
        for hazard in self.rules.all(v.Hazard):
            self.world.terrain.watch(hazard, hazard.destroys)

    def touch(self, contact: Contact) -> None:
        spec, other = contact.spec, contact.other_spec
        if isinstance(other, v.Hazard):
            self._destroy(contact)
        elif isinstance(spec, v.Missile):
            if isinstance(other, v.Body | v.Wall | v.Door | v.Bumper | v.Mover):
                self._explode(contact)
        elif isinstance(spec, v.Chaser) and (
            isinstance(other, v.Missile) or (isinstance(other, v.Mover) and other.deadly)
        ):
            self._destroy(contact)

    def _explode(self, contact: Contact) -> None:
        wall, world = contact.other_spec, self.world
        self._destroy(contact)
        if isinstance(wall, v.Wall) and wall.brittle and wall.id not in world.terrain.gone:
            world.terrain.remove(wall)
            world.tell("destroyed", wall, contact.id)

    def _destroy(self, contact: Contact) -> None:
        world, is_player = self.world, isinstance(contact.spec, v.Player)
        if contact.id in world.leaving or (is_player and self._returned_at == world.tick):
            return
        world.tell("destroyed", contact.id, contact.other)
        if is_player and world.checkpoints.send_back(contact.id):
            self._returned_at = world.tick
            return
        world.remove(contact.id)
        self.player_lost |= is_player
        self.takedowns += isinstance(contact.spec, v.Rival)
