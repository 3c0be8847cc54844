"""The rules of the game, a file for each."""

from chase.sim.mechanics.base import Mechanic
from chase.sim.mechanics.boost import Boost
from chase.sim.mechanics.bumpers import Bumpers
from chase.sim.mechanics.catching import Catching
from chase.sim.mechanics.chasing import Chasing
from chase.sim.mechanics.checkpoints import Checkpoints
from chase.sim.mechanics.damage import Damage
from chase.sim.mechanics.doors import Doors
from chase.sim.mechanics.exits import Exits
from chase.sim.mechanics.firing import Firing
from chase.sim.mechanics.fleeing import Fleeing
from chase.sim.mechanics.forces import Currents, Drag, LeastSpeed
from chase.sim.mechanics.holes import Holes
from chase.sim.mechanics.launchers import Launchers
from chase.sim.mechanics.movers import Movers
from chase.sim.mechanics.pockets import Pockets
from chase.sim.mechanics.portals import Portals
from chase.sim.mechanics.taming import Taming
from chase.sim.mechanics.time_limits import TimeLimits

# Rules apply in this order, so a catch counts even if the catcher is destroyed at once.
MECHANICS: tuple[type[Mechanic], ...] = (
    Boost,
    Movers,
    Chasing,
    Fleeing,
    Currents,
    Drag,
    LeastSpeed,
    Bumpers,
    Catching,
    Checkpoints,
    Doors,
    Damage,
    Taming,
    Pockets,
    Portals,
    Holes,
    Exits,
    Launchers,
    Firing,
    TimeLimits,
)
