import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.level.units import TICK_RATE
from chase.sim import flock, targets
from chase.sim.command import BOOST, Command
from chase.sim.steering import LAWS
from chase.sim.vectors import cos_sin
from tests.arena import (
    arena,
    fish,
    kinds,
    missile,
    place,
    play,
    player,
    quarry,
    rival,
    run,
    speed,
    velocity,
)

NO_INERTIA = 1e6


def seconds_to_catch(law, d, v, u):
    world = arena(
        rival((100, 100), radius=1, steering=law, speed=v, accel=NO_INERTIA, vx=v),
        quarry((100 + d, 100), radius=1, vy=u),
        size=(4000, 4000),
        catches=1,
    )
    assert kinds(run(world, seconds=30)) == ["caught"]
    return world.tick / TICK_RATE


@pytest.mark.parametrize(("d", "v", "u"), [(1000, 300, 100), (1500, 400, 250), (900, 200, 20)])
def test_pure_pursuit_takes_the_time_of_the_closed_form(d, v, u):
    radii = 2 / (v - u)  # it ends as a tail chase
    assert seconds_to_catch("pure", d, v, u) == pytest.approx(d * v / (v * v - u * u) - radii, 0.01)


@pytest.mark.parametrize(("d", "v", "u"), [(1000, 300, 100), (1500, 400, 250), (900, 200, 20)])
def test_lead_takes_the_time_of_a_straight_intercept(d, v, u):
    expected = (d - 2) / math.sqrt(v * v - u * u)
    assert seconds_to_catch("lead", d, v, u) == pytest.approx(expected, 0.01)


def test_lead_aims_at_a_target_that_it_cannot_intercept():
    world = arena(rival((100, 300), steering="lead", speed=100), quarry((400, 300), vx=300, vy=200))
    run(world, ticks=1)
    assert velocity(world, 1)[0] > 0 == velocity(world, 1)[1]


@pytest.mark.parametrize("accel", [300, 1100, NO_INERTIA])
def test_arrive_stops_on_the_pointer_without_overshooting(accel):
    world, farthest = arena(player((100, 300), accel=accel)), 0
    for _ in range(5 * TICK_RATE):
        run(world, ticks=1, pointer=(700, 300))
        farthest = max(farthest, place(world, 1)[0])
    assert farthest < 700.5
    assert place(world, 1) == pytest.approx((700, 300), abs=0.05)
    assert speed(world, 1) < 0.5


def test_a_fish_overshoots_as_far_as_it_started():
    world = arena(fish((540, 300), accel=200))
    run(world, seconds=2, pointer=(640, 300))  # 100 px at 200 px/s² take a second each way
    assert place(world, 1) == pytest.approx((740, 300), abs=2)


def test_a_fish_orbits_at_the_radius_where_thrust_balances_its_turn():
    world = arena(fish((640, 260), vx=200, accel=400))  # v² / a = 100 px
    for _ in range(20):
        run(world, seconds=0.5, pointer=(640, 360))
        assert math.dist(place(world, 1), (640, 360)) == pytest.approx(100, abs=2)


def test_navigation_holds_its_speed_and_straightens_onto_the_intercept():
    world = arena(
        missile((100, 100), vx=280), player((1100, 100), vy=100, accel=0), size=(2000, 2000)
    )
    run(world, seconds=3)
    assert speed(world, 1) == pytest.approx(280, 0.01)
    sight, closing = place(world, 2) - place(world, 1), velocity(world, 1) - velocity(world, 2)
    assert math.atan2(*closing) == pytest.approx(math.atan2(*sight), abs=0.02)
    assert kinds(run(world, seconds=1)) == ["destroyed", "destroyed"]


def test_a_missile_turns_round_for_a_target_dead_astern():
    world = arena(missile((600, 360), vx=280), player((100, 360)))
    assert kinds(run(world, seconds=6)) == ["destroyed", "destroyed"]


@pytest.mark.parametrize("law", LAWS)
def test_a_chaser_on_its_target_stays_put(law):
    world = arena(player((300, 300), steering=law))
    run(world, seconds=0.2)
    assert (*place(world, 1), *velocity(world, 1)) == (300, 300, 0, 0)


@pytest.mark.parametrize("law", LAWS)
@pytest.mark.parametrize("mass", [1, 40])
def test_no_law_pulls_harder_than_accel(law, mass):
    world = arena(player((300, 300), steering=law, accel=600, mass=mass, vy=100))
    for _ in range(60):
        before = velocity(world, 1)
        run(world, ticks=1, pointer=(900, 200))
        assert math.dist(before, velocity(world, 1)) < 600 / TICK_RATE + 0.001
    assert velocity(world, 1)[0] > 100


def test_a_chaser_with_no_target_coasts():
    world = arena(rival((100, 100), vx=30, vy=40))
    run(world, seconds=2)
    assert place(world, 1) == pytest.approx((160, 180), abs=0.05)


def test_the_shortest_way_may_be_across_the_edge():
    world = arena(player((50, 300)), edges="wrap")
    run(world, seconds=1.2, pointer=(1230, 300))
    assert place(world, 1) == pytest.approx((1230, 300), abs=1)


def test_speed_builds_until_a_catch_resets_it():
    world = arena(
        rival((20, 300), speed=100, ramp=50, accel=NO_INERTIA),
        quarry((700, 300), speed=0),
        quarry((1250, 300), speed=0),
    )
    run(world, seconds=2)
    assert speed(world, 1) == pytest.approx(200, abs=1)
    while not run(world, ticks=1):
        pass
    run(world, seconds=1)
    assert speed(world, 1) == pytest.approx(150, abs=1)


def test_boost_runs_out_and_refills():
    world = arena(player((20, 300), speed=200, accel=NO_INERTIA), size=(9000, 720))
    speeds = []
    for seconds, buttons in [(0.9, BOOST), (0.2, BOOST), (1, BOOST), (2, 0), (0.9, BOOST)]:
        run(world, seconds, pointer=(8000, 300), buttons=buttons)
        speeds.append(round(speed(world, 1)))
    assert speeds == [320, 200, 200, 200, 320]


def test_quarry_flees_only_within_its_range():
    world = arena(player((100, 300)), quarry((500, 300), speed=0, flee=200, flee_speed=150))
    run(world, seconds=2, pointer=(290, 300))
    assert speed(world, 2) == 0
    run(world, seconds=1, pointer=(1000, 300))
    assert velocity(world, 2) == pytest.approx((150, 0), abs=0.01)


def mixed_chase(law, edges, seed):
    world = arena(
        player((640, 360), steering=law, ramp=9),
        fish(area=(0, 0, 600, 300), count=5, steering=law),
        rival(area=(700, 0, 500, 300), count=3, steering=law, ramp=20),
        quarry(area=(0, 400, 1200, 300), count=4, flee=120, respawn=True),
        missile((1200, 360), steering=law),
        edges=edges,
        seed=seed,
    )
    play(world, [Command.of((5 * n, 700 - 2 * n), buttons=BOOST) for n in range(40)])
    return world.digest()


@given(st.sampled_from(list(LAWS)), st.sampled_from(["bounce", "wrap"]), st.integers(0, 99))
def test_floats_and_arrays_steer_to_the_same_bits(law, edges, seed):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(flock, "FEW", 0)
        together = mixed_chase(law, edges, seed)
    assert mixed_chase(law, edges, seed) == together


@pytest.mark.parametrize("edges", ["bounce", "wrap"])
def test_the_index_finds_the_same_nearest_targets_as_measuring_every_pair(edges, monkeypatch):
    sight, random = targets.Nearest(arena(edges=edges).rules), np.random.default_rng(1)
    own, prey = random.uniform(0, 720, (2, 200)), random.uniform(0, 720, (4, 30))
    measured = sight.of_many(own, np.zeros(200), prey)
    monkeypatch.setattr(targets, "MOST_PAIRS", 0)
    assert np.array_equal(sight.of_many(own, np.zeros(200), prey), measured)


@given(st.floats(-1e4, 1e4))
def test_our_cosine_and_sine_are_the_maths_librarys(degrees):
    angle = math.radians(degrees)
    assert cos_sin(degrees) == pytest.approx((math.cos(angle), math.sin(angle)), abs=1e-12)
