"""The public Python names, used rightly and wrongly."""

import math

import numpy as np
import pytest

from chase import BOOST, FIRE, ChaseError, Command, World, describe_bodies, load_level


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"pointer": (math.nan, 0)}, "pointer"),
        ({"pointer": ("1", "2")}, "pointer"),
        ({"pointer": (1, 2, 3)}, "pointer"),
        ({"pointer": None}, "pointer"),
        ({"pointer": (0, 0), "move": (0, math.nan)}, "move"),
        ({"pointer": (0, 0), "buttons": 64}, "FIRE"),
        ({"pointer": (0, 0), "buttons": -1}, "FIRE"),
        ({"pointer": (0, 0), "buttons": ["fire"]}, "FIRE"),
    ],
)
def test_a_command_that_means_nothing_is_refused(arguments, words):
    with pytest.raises(ChaseError, match=words):
        Command.of(**arguments)


def test_numpy_numbers_make_the_same_command_and_world():
    made = Command.of(np.array([10.5, 20]), np.array([1, -3]), np.int64(FIRE + BOOST))
    assert made == Command(84, 160, 100, -100, 5)
    assert {type(part) for part in made} == {int}
    rules = load_level("balls").rules
    assert describe_bodies(World(rules, np.int64(7))) == describe_bodies(World(rules, 7))


@pytest.mark.parametrize("seed", [1.5, "1", 2**63])
def test_a_seed_that_no_replay_could_hold_is_refused(seed):
    with pytest.raises(ChaseError, match="seed"):
        World(load_level("balls").rules, seed)


def test_a_level_in_place_of_its_rules_is_explained():
    with pytest.raises(ChaseError, match=r"level\.rules"):
        World(load_level("balls"))
