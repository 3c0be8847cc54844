"""What `import chase` offers. docs/commands.md describes it."""

import os

from chase.errors import ChaseError as ChaseError
from chase.level import load
from chase.level.level import Level as Level
from chase.packs.catalogue import find_level
from chase.sim.command import BOOST as BOOST
from chase.sim.command import FIRE as FIRE
from chase.sim.command import LOCK as LOCK
from chase.sim.command import Command as Command
from chase.sim.events import Event as Event
from chase.sim.world import World as World
from chase.sim.world import describe_bodies as describe_bodies


def load_level(level: str | os.PathLike[str]) -> Level:
    """A map by its path, or a shipped level by its id."""
    return load.load_level(find_level(os.fspath(level)))
