"""What a mechanic is."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from chase.level import vocabulary as v
from chase.sim.command import Command
from chase.sim.events import Contact, Loss, Progress

if TYPE_CHECKING:
    from chase.sim.world import World


class Mechanic:
    """One rule of the game. The world calls the hooks that it defines, if it is `active`."""

    active = True
    goal_phase = 0  # goals of a later phase come last, and none waits for them to `unlock`

    def __init__(self, world: "World") -> None:
        self.world, self.rules, self.bodies = world, world.rules, world.bodies
        self.start()

    def start(self) -> None:
        """Read the level, and set `active`."""

    def begin(self) -> None:
        """First in a tick, once the signals have changed. Bodies may still be added."""

    def regroup(self) -> None:
        """The table of bodies has changed: work out again whatever is kept by row."""

    def before(self, command: Command) -> None:
        """Before the physics step: add to `bodies.push`."""

    def touch(self, contact: Contact) -> None:
        """After the step, for each contact in order of id."""

    def after(self, command: Command) -> None:
        """After the contacts."""

    def departing(self, body_id: int, body: v.Body) -> None:
        """For each body that is about to leave the table."""

    # The referee asks these on a tick with an event, or after `Referee.review`.

    def goals(self, ticks: int) -> Iterable[Progress]:
        """How its goals stand once so many ticks are done. One that needs 0 is no goal."""
        return ()

    def unlock(self, ticks: int, others_met: bool) -> None:
        """Told whether all the goals of phase 0 hold."""

    def losses(self, ticks: int) -> Iterable[Loss]:
        """Why the level is lost, if it is."""
        return ()

    def stalemate(self) -> Loss | None:
        """On every tick that brings no result: why none can ever come."""
        return None

    def hashed(self) -> list[object]:
        """Its own state, for the digest. Empty unless `active`, so that old digests hold."""
        return []
