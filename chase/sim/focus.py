"""What a level follows: for the camera, a replay's track and the playtester's routes."""

from typing import TYPE_CHECKING, Literal

from chase.level.rules import Rules
from chase.level.shapes import Point
from chase.level.vocabulary import Body, Fish, Player

if TYPE_CHECKING:
    from chase.sim.world import World

Subject = Literal["player", "shoal", "pointer"]
# In order of preference. Replays store the track of the first that their level has.
FOLLOWED: dict[Subject, type[Body]] = {"player": Player, "shoal": Fish}


def subject_of(rules: Rules) -> Subject:
    return next((subject for subject, cls in FOLLOWED.items() if rules.all(cls)), "pointer")


def focus(world: "World", lead: float = 0.0, only: Subject | None = None) -> Point | None:
    """The player, else the shoal's centre, `lead` seconds ahead. None if there is neither now.

    Wild fish are no part of the shoal.
    """
    bodies = world.bodies
    for subject, cls in FOLLOWED.items():
        if only not in (None, subject) or not len(rows := bodies.of(cls)):
            continue
        if count := len(rows := rows[bodies.state[rows] != "wild"]):
            # Motion is on a grid, so this sum is exact in any order, on any machine.
            x, y, vx, vy = bodies.motion.take(rows, axis=1).sum(axis=1).tolist()
            return (x + vx * lead) / count, (y + vy * lead) / count
    return None
