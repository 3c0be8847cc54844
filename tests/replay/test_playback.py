import math
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.replay.ghost import Ghost
from chase.replay.playback import Playback
from chase.replay.recorder import Recorder, record
from chase.sim.command import Command
from tests import arena as a
from tests.replay.courses import EAST, FIRST, SECOND, course, eventful_run, restless_hand


@cache
def played_through():
    playback, digests = Playback(eventful_run()), {}
    while not playback.finished:
        playback.step()
        digests[playback.tick] = playback.world.digest()
    return playback, digests


@given(st.lists(st.integers(1, 10_000), min_size=1, max_size=3))
def test_seeking_arrives_where_playing_does(ticks):
    whole, digests = played_through()
    playback = Playback(whole.replay)
    for tick in ticks:
        tick %= whole.length + 1
        while not playback.seek(tick, most=50):
            assert playback.tick < tick
        if tick in whole.starts:
            assert (playback.world.tick, playback.command) == (0, None)
        else:
            assert playback.world.digest() == digests[tick]


def test_playback_ends_on_the_last_win():
    playback, _ = played_through()
    assert (playback.level, playback.world.outcome, playback.command) == (SECOND, "won", EAST)
    assert playback.step() == []


def test_a_ghost_stays_within_a_pixel_of_the_player():
    recorder, path = Recorder(FIRST), [(100, 300)]
    while recorder.world.outcome == "open":
        recorder.step(EAST)
        path.append(a.place(recorder.world, 1))
    ghost = Ghost(recorder.played())
    assert max(math.dist(ghost.position(tick), place) for tick, place in enumerate(path)) < 1
    assert ghost.position(9999) == pytest.approx(path[-1], abs=0.2)
    assert ghost.velocity(40) == pytest.approx(a.velocity(recorder.world, 1), abs=15)


def test_a_ghost_does_not_sweep_across_a_wrapping_map():
    rules = a.rules_of(a.player((1270, 300), vx=300.0, accel=0.0), edges="wrap")
    ghost = Ghost(record(rules, [EAST] * 30).tries[0])
    xs = [ghost.position(half / 2)[0] for half in range(61)]
    assert min(xs) < 100
    assert not any(100 < x < 1200 for x in xs)


def test_with_no_player_the_ghost_is_the_shoal_or_the_pointer():
    shoal = record(a.rules_of(a.fish((100, 100)), a.fish((300, 200))), restless_hand(4))
    table = record(a.rules_of(a.ball((100, 100))), [Command.of((7, 9))] * 4)
    assert Ghost(shoal.tries[0]).position(0) == (200, 150)
    assert Ghost(table.tries[0]).position(4) == (7, 9)


def test_a_ghost_is_found_by_how_its_level_plays():
    run = played_through()[0].replay
    assert Ghost.of(run, course("renamed")).ticks == run.tries[2].ticks
    assert Ghost.of(run, course("first", finish=401)) is None
