"""What a mechanic is."""

from typing import TYPE_CHECKING

from chase.sim.command import Command
from chase.sim.contact import Contact

if TYPE_CHECKING:
    from chase.sim.world import World


class Mechanic:
    """The world calls the hooks that a mechanic defines, if the level has a use for it."""

    active = True

    def __init__(self, world: "World") -> None:
        self.world, self.rules, self.bodies = world, world.rules, world.bodies
        self.start()

    def start(self) -> None:
        """Read the level, and set `active`."""

    def regroup(self) -> None:
        """The table of bodies has changed: work out again whatever is kept by row."""

    def before(self, command: Command) -> None:
        """Before the physics step: add to `bodies.push`."""

    def touch(self, contact: Contact) -> None:
        """After the step, for each contact in order of id."""

    def after(self, command: Command) -> None:
        """After the contacts."""
