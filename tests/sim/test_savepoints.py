"""Going back to a savepoint, against playing on without a stop."""

from itertools import islice

import pytest

from chase.playtest.bots import aimless
from chase.sim.savepoint import Savepoint
from chase.sim.world import World
from tests import arena as a
from tests.sim.mixes import mix

# Bodies enter and leave, fixtures come and go, and chance is drawn on; but nothing jostles.
BUSY = a.rules_of(
    a.player((100, 360)),
    a.quarry((260, 360), speed=0, respawn=True, radius_max=24),
    a.switch((380, 340, 40, 40), door=50, seconds=0.5, sends="down"),
    a.door((1000, 0, 20, 200), id=50),
    a.hunter((100, 60), prey="player", when="down", speed=40),
    a.launcher((600, 40, 40, 40), every=0.7, delay=0.2, steering="pure", accel=1),
    a.hazard((0, 600, 1280, 40), when="beat"),
    a.timer(sends="beat", on=0.3, off=0.4),
    a.counter(counts="beat", needs=3, sends="thrice"),
    a.mover((700, 500, 120, 20), spin=100),
    a.gem((600, 350, 20, 20)),
    a.checkpoint((140, 300, 20, 120)),
    power="decoy",
    survive=60,
)


def test_play_from_a_savepoint_is_as_it_was_the_first_time():
    def half_a_second(world):
        return a.run(world, 0.5, pointer=(1200, 360)), world.digest()

    straight = World(BUSY)
    truth = [half_a_second(straight) for _ in range(8)]
    assert {"caught", "entered", "destroyed", "closed", "gem", "appeared"} <= {
        event.kind for events, _ in truth for event in events
    }
    world, saved = World(BUSY), []
    for _ in truth:
        saved.append(Savepoint(world))
        half_a_second(world)
    for number in (5, 0, 6, 2, 2, 7, 1):
        a.run(world, 0.3, pointer=(300, 620), buttons=5)  # another future, which must leave no mark
        assert saved[number].restore() is world
        assert [half_a_second(world) for _ in truth[number : number + 2]] == truth[
            number : number + 2
        ]


@pytest.mark.parametrize("seed", range(8))
def test_any_level_goes_back_to_its_state_and_plays_on(tmp_path, seed):
    rules = mix(tmp_path, seed).rules
    world, saved = World(rules), []
    commands = list(islice(aimless(world, seed), 180))
    for start in range(0, 180, 60):
        saved.append((start, world.digest(), Savepoint(world)))
        a.play(world, commands[start : start + 60])
    for start, digest, point in (saved[1], saved[2], saved[0]):
        assert point.restore().digest() == digest
        listed = {body for body, _ in world.physics.moving.values()}
        assert listed <= set(world.physics.space.bodies) and len(listed) == len(world.bodies)
        a.play(world, commands[start : start + 30])
