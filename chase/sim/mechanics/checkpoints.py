"""A checkpoint takes a split, and is where a destroyed player comes back."""

from chase.level import vocabulary as v
from chase.level.shapes import Point
from chase.sim.contact import Contact
from chase.sim.mechanics.base import Mechanic


class Checkpoints(Mechanic):
    def start(self) -> None:
        checkpoints = self.rules.all(v.Checkpoint)
        self.active = bool(checkpoints)
        self.passed: set[int] = set()
        self.latest: v.Checkpoint | None = None
        self._entered_at: Point = (0, 0)
        for checkpoint in checkpoints:
            self.world.physics.add_sensor(checkpoint, ["player"])

    def touch(self, contact: Contact) -> None:
        checkpoint = contact.other_spec
        if isinstance(checkpoint, v.Checkpoint) and checkpoint.id not in self.passed:
            self.passed.add(checkpoint.id)
            self.latest = checkpoint
            self._entered_at = self.bodies.place(self.bodies.row(contact.id))
            self.world.tell("split", contact.id, checkpoint.id)

    def send_back(self, player: int) -> bool:
        """Put the player at rest on the latest checkpoint, if there is one."""
        if self.latest is None:
            return False
        row, place = self.bodies.row(player), self.latest.shape.centre
        if not self.world.terrain.has_room(place, self.bodies.radius.item(row), but=player):
            place = self._entered_at
        self.bodies.put(row, place, (0, 0))
        self.bodies.restart_clock(row, self.world.tick + 1)
        self.world.physics.calm(player)
        self.world.tell("returned", player, self.latest.id)
        return True
