"""Any object works with any other, at any value that the vocabulary allows."""

from itertools import islice

import numpy as np
import pytest
import shapely

from chase.level import vocabulary as v
from chase.level.checks import check_level
from chase.level.geometry import to_shapely
from chase.level.units import TOP_SPEED
from chase.replay.recorder import Recorder
from chase.replay.replay import RecordedLevel
from chase.replay.storage import decode, encode
from chase.replay.verify import first_difference
from chase.sim.command import Command
from tests.replay.scenes import wandering
from tests.sim.mixes import mix


def buried(world, depth=0.1):
    """The bodies whose centres are inside a still solid that acts on them."""
    bodies, terrain = world.bodies, world.terrain
    for solid in terrain.layout.solids:
        rows = terrain.affected(solid, bodies.loose(v.Body))
        if solid.id not in terrain.gone:
            core = to_shapely(solid.shape).buffer(-depth)
            yield from bodies.id[
                rows[shapely.contains_xy(core, *bodies.position[:, rows])]
            ].tolist()


def plays_soundly(folder, seed, ticks):
    level = mix(folder, seed, extreme=seed % 2)
    check_level(level)
    recorder = Recorder(RecordedLevel("mix", level.rules, level.look.info))
    world, drawn_in = recorder.world, set(buried(recorder.world, depth=-1))
    for command in islice(wandering(seed), ticks):
        recorder.step(Command(command.x // 2, command.y // 2, *command[2:]))
        assert np.isfinite(world.bodies.motion).all()
        assert (np.hypot(*world.bodies.velocity) <= TOP_SPEED + 0.1).all()
        assert world.tick % 10 or set(buried(world)) <= drawn_in
    assert first_difference(decode(encode(recorder.scripted()))) is None


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(30))
def test_any_mix_of_objects_plays_soundly(tmp_path, seed):
    plays_soundly(tmp_path, seed, 200)


@pytest.mark.full
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(30, 600))
def test_many_more_mixes_play_soundly(tmp_path, seed):
    plays_soundly(tmp_path, seed, 400)
