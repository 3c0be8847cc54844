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
from chase.sim.mechanics.gates import Gates
from chase.sim.mechanics.gems import Gems
from chase.sim.mechanics.holes import Holes
from chase.sim.mechanics.launchers import Launchers
from chase.sim.mechanics.logic import Counters, Timers, Verdicts
from chase.sim.mechanics.movers import Movers
from chase.sim.mechanics.pockets import Pockets
from chase.sim.mechanics.portals import Portals
from chase.sim.mechanics.power import Power
from chase.sim.mechanics.presence import Presence
from chase.sim.mechanics.taming import Taming
from chase.sim.mechanics.tethers import Tethers
from chase.sim.mechanics.time_limits import TimeLimits
from chase.sim.mechanics.waves import Waves
from chase.sim.mechanics.wild import Wild

# Rules apply in this order, so a catch counts even if the catcher is destroyed at once.
MECHANICS: tuple[type[Mechanic], ...] = (
    Waves,
    Boost,
    Power,
    Movers,
    Tethers,
    Chasing,
    Wild,
    Fleeing,
    Currents,
    Drag,
    LeastSpeed,
    Bumpers,
    Catching,
    Checkpoints,
    Gates,
    Doors,
    Damage,
    Taming,
    Pockets,
    Gems,
    Portals,
    Holes,
    Exits,
    Launchers,
    Firing,
    TimeLimits,
    Timers,
    Counters,
    Verdicts,
    Presence,
)
