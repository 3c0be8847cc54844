"""Whole tries: that each kind of play is won, and how the players behave."""

from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chase.level.units import TICK_RATE
from chase.playtest.bots import Bot
from chase.playtest.session import Playtest, PlaytestBudget
from chase.playtest.skill import EXPERT, MODELLED, Style, modelled_style
from chase.playtest.tries import Order, play
from chase.sim.world import World
from tests import arena as a
from tests.playtest.trials import EXIT, TRIALS

ONE_OF_EACH = "catches", "timed door", "shoal", "paddle", "bank", "two rhythms"


def really_wins(rules, result):
    world = World(rules)
    a.play(world, result.commands)
    return (world.outcome, world.tick) == ("won", result.ticks)


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_each_kind_of_play_is_won_in_a_few_tries(name):
    tries = (play(TRIALS[name], Order("search", Style(seed), 20 * TICK_RATE)) for seed in range(4))
    assert really_wins(TRIALS[name], next(result for result in tries if result.won))


@pytest.mark.full
@pytest.mark.parametrize("name", TRIALS)
def test_the_search_solves_each_trial(name):
    session = Playtest(TRIALS[name], PlaytestBudget(120, cpu=True, tries=0, aimless=0))
    session.run(until=lambda: session.search.solved)
    assert really_wins(TRIALS[name], session.search.best)


@pytest.mark.parametrize(("brittle", "ending", "most"), [(True, "won", 60), (False, "stuck", 25)])
def test_a_late_missile_is_waited_for_if_it_is_needed(brittle, ending, most):
    rules = a.rules_of(
        a.player((200, 360)),
        a.wall((800, 0, 40, 720), brittle=brittle),
        a.launcher((44, 344, 32, 32), delay=25, count=3, steering="pure", accel=60),
        a.way_out((1160, 320, 80, 80)),
    )
    tries = (play(rules, Order("search", Style(seed))) for seed in range(4))
    assert next(each for each in tries if each.ending == ending).ticks < most * TICK_RATE


def test_a_modelled_try_is_the_same_each_time_and_unlike_the_next():
    first, again, other = (
        play(TRIALS["catches"], Order("model", modelled_style(n), 240)) for n in (0, 0, 1)
    )
    assert first.commands == again.commands != other.commands


@pytest.mark.parametrize(("skill", "least", "most"), [(EXPERT, 0, 24), (MODELLED, 24, 48)])
def test_a_surprise_is_answered_only_after_the_reaction_delay(skill, least, most):
    def commands(surprise):
        world = a.arena(a.player((200, 360)), a.quarry((900, 360), speed=0), catches=1)
        for command in islice(Bot(world, skill, Style()), 150):
            if world.tick == 59 and surprise:
                world.bodies.put(1, position=(100, 100))
            world.step(command)
            yield command

    same = [one == other for one, other in zip(commands(False), commands(True), strict=True)]
    assert least <= same.index(False) - 60 <= most


@pytest.mark.parametrize(("role", "skill"), [("search", EXPERT), ("model", MODELLED)])
def test_the_pointer_moves_like_a_hand(role, skill):
    result = play(TRIALS["canyon"], Order(role))
    steps = np.diff([complex(*command.pointer) for command in result.commands])
    assert abs(steps).max() <= skill.hand_speed / TICK_RATE + 0.2
    reversals = ((steps[1:] * steps[:-1].conj()).real < -1).sum()
    assert reversals < result.ticks / TICK_RATE


def test_the_modelled_player_loses_where_there_is_no_room_for_error():
    def wins(gap):
        jaws = a.hazard((300, 0, 700, 360 - gap / 2)), a.hazard((300, 360 + gap / 2, 700, 300))
        rules = a.rules_of(a.player((100, 200)), *jaws, a.way_out(EXIT), time_limit=6)
        return sum(play(rules, Order("model", modelled_style(n))).won for n in range(4))

    assert wins(gap=200) == 4
    assert wins(gap=38) <= 1


def test_a_try_that_gets_nowhere_is_given_up():
    rules = a.rules_of(a.quarry((100, 100)), catches=1)
    result = play(rules, Order("search"))
    assert result.ending == "stuck"
    assert result.ticks < 20 * TICK_RATE


def test_shots_with_nothing_to_pot_lose_the_level():
    rules = a.rules_of(a.pocket((600, 300, 80, 80)), pots=1, shots=1)
    assert play(rules, Order("search")).ending == "balls"


places = st.tuples(st.integers(30, 370), st.integers(30, 270))
boxes = st.tuples(st.integers(-40, 400), st.integers(-40, 300), *[st.integers(2, 200)] * 2)
steering = {
    "steering": st.sampled_from(["pure", "arrive", "inertial", "lead", "navigate"]),
    "speed": st.sampled_from([0, 300, 1e6]),
    "accel": st.sampled_from([0, 600, 1e6]),
}
things = st.one_of(
    *(st.builds(make, places, **steering) for make in (a.fish, a.rival, a.missile)),
    st.builds(a.quarry, places, flee=st.sampled_from([0, 200]), respawn=st.booleans()),
    st.builds(a.ball, places, rub=st.sampled_from([0, 4]), square=st.booleans()),
    *(st.builds(make, boxes) for make in (a.hazard, a.bumper, a.hole, a.pocket, a.pad, a.glass)),
    st.builds(a.wall, boxes, brittle=st.booleans()),
    st.builds(a.launcher, boxes, delay=st.just(0), **steering),
    st.builds(a.current, boxes, ax=st.sampled_from([300, 1e6])),
    st.builds(a.mover, boxes, path=st.sampled_from([0, 60]), follow=st.booleans()),
    st.builds(a.way_out, boxes, needs=st.integers(0, 1)),
    st.builds(
        a.switch,
        boxes,
        door=st.just(61),
        goal=st.booleans(),
        by=st.sampled_from(["any", "ball", "fish", "missile", "locked", "rival"]),
    ),
)
goals = st.fixed_dictionaries(
    {name: st.integers(0, 1) for name in ("catches", "pots", "takedowns", "shots", "survive")}
    | {"edges": st.sampled_from(["bounce", "wrap"])}
)
jumbles = given(
    st.lists(st.builds(a.player, places, **steering), max_size=1),
    st.lists(things, min_size=4, max_size=12),
    goals,
    st.sampled_from(["search", "model"]),
)


def plays_a_jumble(player, parts, terms, role):
    fittings = a.route((50, 250), (350, 250), id=60), a.door((200, 0, 10, 300), id=61)
    rules = a.rules_of(*player, *parts, *fittings, size=(400, 300), **terms)
    with np.errstate(divide="raise", invalid="raise", over="raise"):
        result = play(rules, Order(role, modelled_style(3), 72))
    world = World(rules)
    a.play(world, result.commands)
    assert (world.tick, world.outcome == "won") == (result.ticks, result.won)


test_any_jumble_of_objects_can_be_played = settings(
    max_examples=40, derandomize=True, deadline=None
)(jumbles(plays_a_jumble))
test_many_more_jumbles = pytest.mark.full(
    settings(max_examples=500, derandomize=True, deadline=None)(jumbles(plays_a_jumble))
)
