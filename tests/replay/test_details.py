"""What a try notes of its goals and balls, held against the world as it is watched tick by tick."""

import math
from dataclasses import replace

import pytest

from chase.packs.catalogue import campaign
from chase.replay.ghost import Ghost
from chase.replay.playback import Playback
from chase.replay.recorder import record, with_details
from chase.replay.replay import chained
from chase.replay.storage import decode, encode, read_replay
from chase.replay.verify import verify
from chase.sim.command import Command
from tests import arena as a
from tests.replay.scenes import GOLDEN


def proof(level_id):
    return read_replay(next(one for one in campaign().levels if one.id == level_id).proof)


@pytest.mark.parametrize("level_id", ["homing-3", "deep-5", "rebound-6", "break-1", "pursuit-5"])
def test_progress_is_each_goals_first_tick_at_each_count(level_id):
    replay = proof(level_id)
    playback, first = Playback(replay), {}
    while not playback.finished:
        playback.step()
        for goal, have, need in playback.world.progress():
            if min(have, need) > max((n for name, n in first if name == goal), default=0):
                first[goal, min(have, need)] = playback.tick
    noted = with_details(replay.tries[0]).details.progress
    assert [((goal, have), ticks) for goal, have, ticks in noted] == list(first.items())
    assert noted[-1].ticks == replay.ticks


@pytest.mark.parametrize("name", ["glass", "break", "homing"])
def test_a_released_replay_verifies_as_it_is_and_with_details_added(name):
    old = read_replay(GOLDEN / f"{name}.chase")
    assert old.tries[0].details is None
    new = replace(old, tries=chained(old.category, old.levels, [*map(with_details, old.tries)]))
    assert [one.seal for one in new.tries] == [one.seal for one in old.tries]
    assert decode(encode(new)) == new
    assert verify(decode(encode(old))).valid
    assert verify(new).valid


@pytest.mark.parametrize(("level_id", "kind"), [("glass-1", "tamed"), ("break-2", "fired")])
def test_the_ghost_is_the_ball_in_play(level_id, kind):
    replay = proof(level_id)
    ghost, playback, ball, seen = Ghost(with_details(replay.tries[0])), Playback(replay), None, 0
    while not playback.finished:
        ball = next((event.id for event in playback.step() if event.kind == kind), ball)
        bodies, tick = playback.world.bodies, playback.tick
        if tick % 4 == 0 and ball in bodies:
            seen += 1
            assert math.dist(ghost.position(tick), bodies.place(bodies.row(ball))) < 0.2
            assert ghost.ball_radius(tick) == pytest.approx(
                bodies.radius[bodies.row(ball)], abs=0.2
            )
        elif tick % 4 == 0:
            assert ghost.ball_radius(tick) == 0
    assert seen > 20


def test_the_ghost_of_a_level_with_a_paddle_is_the_paddle():
    replay = proof("rebound-3")
    ghost, playback = Ghost(with_details(replay.tries[0])), Playback(replay)
    playback.seek(400)
    bodies = playback.world.bodies
    assert ghost.position(400) == pytest.approx(bodies.place(bodies.having("lured")[0]), abs=0.2)


def test_gems_and_a_condition_that_comes_true_unannounced_are_noted():
    things = a.player((100, 300), vx=240.0, accel=0.0), a.gem((215, 290, 20, 20))
    rules = a.rules_of(*things, a.timer(delay=0.25, sends="bell"), win="bell", survive=1.0)
    replay = record(rules, [Command.of((600, 300))] * 200)
    details = replay.tries[0].details
    [(gem, ticks)], [(goal, _, rang)] = details.gems, details.progress
    assert (gem, ticks) == (2, pytest.approx((215 - 14 - 100) / 2, abs=1))
    assert (goal, rang) == ("signal", pytest.approx(31, abs=1))
    assert verify(decode(encode(replay))).valid
