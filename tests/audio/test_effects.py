"""Real worlds, heard through the mixer."""

from typing import get_args

import numpy as np
import pytest

from chase.audio.effects import recording
from chase.audio.event_sounds import EventSounds
from chase.audio.mix import MAX_VOICES
from chase.audio.mixer import Cue
from chase.audio.samples import RATE
from chase.level.themes import theme_named
from chase.sim.command import BOOST, FIRE, Command
from chase.sim.events import Event, EventKind
from tests.arena import (
    arena,
    ball,
    fish,
    glass,
    hazard,
    hunter,
    player,
    portal,
    quarry,
    rival,
    timer,
)
from tests.audio.rig import Rig, largest_step, rms

CENTRE = (640, 360)


def hear(world, seconds, centre=CENTRE):
    rig = Rig()
    began = rig.now

    def frame():
        while world.tick < (rig.now - began) * 120:
            rig.mixer.hear(world, world.step(Command.of(CENTRE)), centre)

    return rig.listen(seconds, frame)


def sounds(world, commands):
    ear = EventSounds()
    return [s for command in commands for s in ear.sounds(world, world.step(command), CENTRE)]


def names(world, seconds=1, buttons=0):
    commands = [Command.of(CENTRE, buttons=buttons)] * round(seconds * 120)
    return [sound.effect for sound in sounds(world, commands)]


def happen(rig, kind, subject="ball"):
    rig.mixer.hear(arena(), [Event(0, kind, 1, None, *CENTRE, subject)], CENTRE)


@pytest.mark.parametrize("kind", get_args(EventKind))
def test_every_event_is_heard_at_once(rig, kind):
    rig.listen(0.01)
    happen(rig, kind)
    np.testing.assert_allclose(rig.listen(0.05)[:, 0], recording(kind, 0)[:2205], atol=1e-6)


@pytest.mark.parametrize("cue", get_args(Cue))
def test_a_cue_waits_for_its_delay(rig, cue):
    rig.mixer.cue(cue, 0.5)
    assert not rig.listen(0.49).any()
    assert np.abs(rig.listen(0.3)).max() > 0.05


def test_a_harder_hit_is_louder():
    levels = [rms(hear(arena(ball(at=(1255, 360), vx=vx)), 0.5)) for vx in (40, 120, 400)]
    assert 0 < 2 * levels[0] < levels[1] < levels[2] / 2


def test_a_hit_is_heard_on_its_side_and_fades_beyond_the_view():
    def hit_from(centre):
        return hear(arena(ball(at=(1255, 360), vx=300)), 0.3, centre)

    left, right = hit_from(CENTRE).T
    assert rms(right) > 3 * rms(left)
    assert 0 < rms(hit_from((0, 360))) < rms(hit_from(CENTRE)) / 2
    assert not hit_from((-5000, 360)).any()


def test_balls_clink_and_walls_knock():
    assert names(arena(ball(at=(500, 360), vx=300), ball(at=(640, 370)))) == ["clink"]
    assert names(arena(ball(at=(1200, 360), vx=300))) == ["knock"]


def test_steering_is_silent_and_a_rivals_catch_is_not_the_players():
    assert names(arena(player(at=(200, 200)))) == []
    assert "caught" in names(arena(player(at=(500, 360)), quarry(at=CENTRE, speed=0)))
    assert "stolen" in names(arena(rival(at=(500, 360)), quarry(at=CENTRE, speed=0)))


def test_a_boost_rushes_until_its_fuel_is_gone():
    assert names(arena(player(at=(200, 200))), 2, BOOST) == ["boost"] + ["thrust"] * 8


def test_the_glass_sings_higher_until_the_ball_is_tamed():
    strokes = 640 + 40 * np.sin(2 * np.pi * 2 * np.arange(360) / 120)
    heard = sounds(
        arena(ball(at=(100, 100), rub=2), glass()), [Command.of((x, 620)) for x in strokes]
    )
    order = [sound.effect for sound in heard]
    pitches = [sound.pitch for sound in heard if sound.effect == "taming"]
    assert len(set(pitches)) >= 3 and pitches == sorted(pitches)
    assert order[order.index("tamed") + 1 :][-1] == "rub"


@pytest.mark.parametrize(
    "swarm",
    [
        ball(area=(0, 0, 1280, 720), count=150, radius=16, speed=500),
        fish(area=(0, 0, 1280, 720), count=1000),
    ],
    ids=["balls", "fish"],
)
def test_a_swarm_is_a_patter_far_under_the_song(swarm):
    assert 0 < rms(hear(arena(swarm), 2)[RATE:]) < 10 ** (-30 / 20)  # songs are at -20 dB


def test_everything_at_once_neither_clips_nor_piles_up(rig):
    rig.mixer.play_song(theme_named("pursuit").song)
    world = arena()
    events = [Event(0, kind, 1, None, *CENTRE, "ball") for kind in get_args(EventKind)] * 20

    def frame():
        assert len(rig.mixer._mix._voices) <= MAX_VOICES
        rig.mixer.hear(world, events, CENTRE)

    assert 0.7 < np.abs(rig.listen(2, frame)).max() < 0.99


def test_a_volume_change_does_not_click_and_each_slider_has_its_own_part(rig):
    def level(*sliders):
        rig = Rig()
        rig.mixer.set_volumes(*sliders)
        rig.mixer.play_song(theme_named("deep").song)
        song = rms(rig.listen(1))
        rig.mixer.play_song(None)
        rig.listen(0.5)
        rig.mixer.cue("confirm")
        return np.array([song, rms(rig.listen(0.3))])

    full = level(1, 1, 1)
    assert level(0.5, 1, 1) / full == pytest.approx([0.25, 0.25])
    assert level(1, 0, 1) / full == pytest.approx([0, 1])
    assert level(7, 1, float("nan")) / full == pytest.approx([1, 0])
    rig.mixer.cue("lose")
    loud = rig.listen(0.1)
    rig.mixer.set_volumes(0, 1, 1)
    assert largest_step(np.concatenate([loud, rig.listen(0.1)])) <= largest_step(loud)


def test_effects_missed_while_the_device_was_away_are_not_played_late(rig):
    rig.mixer.cue("win")
    rig.now += 3
    assert not rig.listen(0.2).any()


CROWD = {"area": (100, 100, 500, 500), "count": 300}


@pytest.mark.parametrize(
    ("effect", "parts"),
    [
        ("joined", [fish(**CROWD, wild=45), player((80, 360))]),
        ("entered", [fish(**CROWD, when="go"), timer(sends="go", delay=0.1)]),
        (
            "teleported",
            [fish(**CROWD), portal((600, 0, 80, 720), to=3), portal((200, 300, 80, 80))],
        ),
    ],
)
def test_three_hundred_fish_at_once_stay_under_the_song(effect, parts):
    assert effect in names(arena(*parts), 2)
    heard = hear(arena(*parts), 2)
    assert rms(heard) < 10 ** (-26 / 20) and np.abs(heard).max() < 0.5


def test_each_power_has_its_own_sound():
    heard = [names(arena(power=power), 0.1, FIRE) for power in ("dim", "repel", "decoy")]
    assert heard == [["dimmed"], ["repelled"], ["powered"]]


def test_a_hunter_growls_once_as_it_wakes():
    assert names(arena(player((100, 360)), hunter((900, 360), sight=100)), 3) == []
    assert names(arena(player((100, 360)), hunter((900, 360), sight=400, speed=1)), 3) == ["growl"]


@pytest.mark.parametrize(("x", "count"), [(600, 4), (5000, 0)])
def test_a_beat_is_heard_only_nearby(x, count):
    beat = hazard((x, 300, 40, 40), when="on"), timer(sends="on", on=0.5, off=0.5)
    assert len(names(arena(*beat, size=(6000, 720)), 1.9)) == count
