"""The playgrounds are sound maps that never end, and their walls are where Tiled draws them."""

import os
import subprocess
from typing import get_args

import numpy as np
import pytest
import shapely

from chase.level.checks import check_map
from chase.level.geometry import to_shapely
from chase.level.load import load_level
from chase.level.vocabulary import CLASSES, Fish, Law, Wall
from chase.packs.catalogue import find_level, playgrounds
from chase.sim.command import Command
from chase.sim.world import World
from tests.art.shipped import picture

NAMES = [
    "balls", "boss", "circuit", "gathering", "laws", "lure", "orbits", "race", "sheepdog",
    "shuttle", "sleepers", "sorting", "swarm", "taming", "wrecker",
]  # fmt: skip
every_playground = pytest.mark.parametrize("name", NAMES)


def load(name):
    return load_level(find_level(name))


def test_these_are_all_the_playgrounds():
    assert sorted(entry.id for entry in playgrounds().levels) == NAMES


@every_playground
def test_it_is_introduced_and_draws_no_warning(name):
    info = load(name).look.info
    assert info.title
    assert info.hint
    assert not check_map(find_level(name))


@every_playground
def test_it_moves_and_stays_open(name):
    world = World(load(name).rules)
    start = dict(zip(world.bodies.id.tolist(), world.bodies.position.T.copy(), strict=True))
    for _ in range(30 if name == "swarm" else 600):
        world.step(Command.of((500, 200)))
    assert world.outcome == "open"
    assert [goal.goal for goal in world.progress()] == ["laps"] * (name == "circuit")
    stayed = (id for id in start if id in world.bodies)
    assert (
        max(np.abs(world.bodies.place(world.bodies.row(id)) - start[id]).max() for id in stayed)
        > 10
    )


@every_playground
def test_its_solid_walls_are_the_ones_that_tiled_draws(name, tmp_path):
    drawn = tmp_path / "walls.png"
    command = ["tmxrasterizer", "--show-layer", "walls", find_level(name), drawn]
    subprocess.run(command, check=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    alpha = picture(drawn)[::3, ::3, 3]
    y, x = np.indices(alpha.shape) * 3 + 0.5
    merged = (wall for wall in load(name).rules.all(Wall) if not wall.id)
    solid = shapely.union_all([to_shapely(wall.shape) for wall in merged])
    assert (alpha[shapely.contains_xy(solid.buffer(-1), x, y)] == 255).all()
    assert (alpha[~shapely.contains_xy(solid.buffer(1), x, y)] == 0).all()


def test_between_them_they_use_every_class_and_power_that_the_first_release_lacked():
    every = [load(name).rules for name in NAMES]
    things = [thing for rules in every for thing in rules.things]
    assert {type(thing) for thing in things} >= {cls for cls in CLASSES.values() if cls.added}
    assert {rules.terms.power for rules in every} == {"none", "dim", "repel", "decoy"}
    for name in (
        "when",
        "sight",
        "wild",
        "only",
        "tether",
        "ram",
        "rides",
        "spin",
        "turn",
        "swirl",
    ):
        assert any(getattr(thing, name, 0) for thing in things), name


def test_the_five_laws_race_on_equal_terms():
    chasers = load("laws").rules.all(Fish)
    assert tuple(fish.steering for fish in chasers) == get_args(Law)
    assert len({(fish.speed, fish.accel) for fish in chasers}) == 1


def test_the_swarm_is_four_thousand():
    assert len(World(load("swarm").rules).bodies) == 4000
