"""A locked song stays with the game's clock. The song used here tells the time in its samples."""

import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.audio.rig import Rig, largest_step, song_time, write_clock_song


@pytest.fixture(scope="module")
def song(tmp_path_factory):
    return write_clock_song(tmp_path_factory.mktemp("song") / "clock.wav", 75)


class Game:
    """Tells the mixer its time in whole ticks, on frames that come unevenly."""

    def __init__(self, rig, song):
        self.rig, self.seconds = rig, 0.0
        self.random = random.Random(1)
        rig.mixer.play_song(song, locked=True)

    def run(self, seconds, speed=1.0, paused=False, device_speed=1.0):
        start, began, pace = self.seconds, self.rig.now, 0 if paused else speed

        def frame():
            if self.rig.now == began or self.random.random() < 0.6:
                shown = start + pace * (self.rig.now - began)
                self.rig.mixer.follow(int(shown * 120) / 120, speed, paused=paused)

        sound = self.rig.listen(seconds, frame, device_speed)
        self.seconds = start + pace * (self.rig.now - began)
        return sound


def test_it_waits_for_the_start(rig, song):
    game = Game(rig, song)
    assert not rig.listen(0.5).any()
    assert not game.run(0.5, paused=True).any()
    assert song_time(game.run(1)) == pytest.approx(1, abs=0.015)


def test_a_pause_is_silent_and_loses_no_time(rig, song):
    game = Game(rig, song)
    game.run(2)
    assert not game.run(3, paused=True)[500:].any()
    assert song_time(game.run(0.1)) == pytest.approx(2.1, abs=0.015)


def test_a_restart_is_heard_at_once(rig, song):
    game = Game(rig, song)
    game.run(10)
    game.seconds = 0
    assert song_time(game.run(0.03)) == pytest.approx(0.03, abs=0.015)


@pytest.mark.parametrize("speed", [0.25, 0.5, 0.75, 2, 4])
def test_it_plays_at_the_games_speed_without_a_break(rig, song, speed):
    sound = Game(rig, song).run(4, speed)
    assert song_time(sound) == pytest.approx(4 * speed, abs=0.015 * max(speed, 1))
    assert np.ptp(sound[2000:, 1]) < 1e-6


@pytest.mark.parametrize("device_speed", [0.998, 1.002])
def test_a_device_that_runs_fast_or_slow_is_corrected_without_a_break(rig, song, device_speed):
    game = Game(rig, song)
    sound = game.run(40, device_speed=device_speed)
    assert song_time(sound) == pytest.approx(game.seconds, abs=0.02)  # 0.08 if left alone
    assert np.ptp(sound[2000:, 1]) < 1e-6


def test_it_stops_while_the_game_is_stalled(rig, song):
    game = Game(rig, song)
    game.run(1)
    assert not rig.listen(1)[-20_000:].any()
    assert song_time(game.run(0.1)) == pytest.approx(1.1, abs=0.015)


def test_it_ends_with_the_clock_and_does_not_loop(rig, song):
    game = Game(rig, song)
    game.seconds = 74
    assert game.run(0.97)[-1].all()
    assert not game.run(1)[2500:].any()


def test_unlocked_it_carries_on_from_the_same_place(rig, song):
    Game(rig, song).run(2, 0.5)
    rig.mixer.play_song(song)
    assert song_time(rig.listen(1)) == pytest.approx(2, abs=0.015)


moves = st.tuples(st.none() | st.floats(0, 50), st.sampled_from([0.25, 0.5, 1, 2]), st.booleans())


@given(st.lists(moves, max_size=5))
def test_any_seeks_pauses_and_speeds_end_in_step_and_never_click(song, moves):
    game = Game(Rig(), song)
    heard = []
    for seek, speed, paused in moves:
        game.seconds = game.seconds if seek is None else seek
        heard.append(game.run(0.2, speed, paused))
    heard.append(game.run(1))
    game.rig.mixer.close()
    assert song_time(heard[-1]) == pytest.approx(game.seconds, abs=0.06)
    assert largest_step(np.concatenate(heard)) < 0.001
