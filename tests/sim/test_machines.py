"""Wells, tethers, rams, spin, riders, tags, gates and gems, against closed forms."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from chase.level.rules import fingerprint
from chase.replay.recorder import record
from chase.sim.command import Command
from chase.sim.world import World
from tests import arena as a
from tests.replay.scenes import deep, wandering

CENTRE = np.array([640, 360])


def distances(world, body_id, seconds, to=CENTRE, **command):
    found = []
    for _ in range(round(seconds * 120)):
        a.run(world, ticks=1, **command)
        other = a.place(world, to) if isinstance(to, int) else to
        found.append(np.linalg.norm(a.place(world, body_id) - other))
    return np.array(found)


@given(st.floats(60, 300), st.floats(100, 900))
def test_a_well_holds_a_circular_orbit_at_the_root_of_pull_times_radius(radius, pull):
    ball = a.ball((640 + radius, 360), vy=math.sqrt(pull * radius), radius=5)
    world = a.arena(ball, a.well(a.disc(640, 360, 340), pull=pull))
    assert distances(world, 1, 6) == pytest.approx(radius, rel=0.02)


def test_swirl_is_clockwise_and_equal_at_every_distance():
    world = a.arena(
        a.ball((700, 360)), a.ball((640, 600)), a.well(a.disc(640, 360, 300), pull=0, swirl=240)
    )
    a.run(world, ticks=1)
    assert (*a.velocity(world, 1), *a.velocity(world, 2)) == pytest.approx((0, 2, -2, 0))


@given(st.floats(60, 300), st.floats(100, 1100))
def test_a_swung_ball_keeps_its_ropes_length_and_its_speed(length, speed):
    world = a.arena(a.ball((640 + length, 360), vy=speed, tether=2), a.pad((630, 350, 20, 20)))
    assert distances(world, 1, 3) == pytest.approx(length, abs=0.05)
    assert a.speed(world, 1) == pytest.approx(speed, rel=0.005)


def test_a_rope_is_slack_until_it_is_taut_and_keeps_momentum():
    world = a.arena(a.ball((300, 300), vx=200, tether=2, length=150), a.ball((250, 300), mass=3))
    a.run(world, seconds=0.4)
    assert (a.velocity(world, 1)[0], a.speed(world, 2)) == (200, 0)
    assert distances(world, 1, 1, to=2).max() == pytest.approx(150, abs=0.05)
    assert (a.velocity(world, 1)[0], a.velocity(world, 2)[0]) == pytest.approx((50, 50), abs=0.5)


def test_a_player_tows_a_chain_and_a_rope_to_what_is_gone_is_cut():
    links = [a.ball((460 - 40 * n, 300), radius=8, tether=n + 1, drag=0.5) for n in range(4)]
    world = a.arena(a.player((500, 300)), *links)
    assert distances(world, 5, 2, to=1, pointer=(1100, 500)).max() < 162
    world = a.arena(a.fish((500, 300)), a.ball((400, 300), tether=1), a.hazard((600, 0, 9, 720)))
    a.run(world, seconds=3, pointer=(1200, 300))
    assert a.place(world, 2)[0] > 700


@pytest.mark.parametrize(("speed", "hits"), [(299, False), (300, True), (1200, True)])
def test_a_ram_hits_from_its_speed_and_survives(speed, hits):
    targets = {"destroyed": a.wall((300, 0, 20, 720), brittle=True), "hurt": a.hunter((300, 300))}
    for kind, target in (*targets.items(), ("destroyed", a.rival((300, 300)))):
        world = a.arena(a.ball((200, 300), vx=speed, ram=300), target)
        events = a.run(world, seconds=0.4)
        assert ((kind, 2, 1) in [(event.kind, event.id, event.other) for event in events]) == hits
        assert 1 in world.bodies


def test_a_ramming_player_wounds_a_hunter_and_gets_away():
    world = a.arena(a.player((100, 300), ram=250), a.hunter((500, 300), health=2, accel=0))
    while not (events := a.run(world, ticks=1, pointer=(900, 300))):
        pass
    assert a.kinds(events + a.run(world, seconds=1, pointer=(100, 300))) == ["hurt"]


@given(st.floats(60, 190), st.sampled_from([45, -90, 150]), st.sampled_from([2, 20]))
def test_a_blade_throws_a_ball_at_twice_its_surface_speed(reach, spin, radius):
    start = (640 + reach, 360 + math.copysign(radius + 20, spin))
    world = a.arena(a.ball(start, radius=radius), a.mover((440, 358, 400, 4), spin=spin))
    while not a.speed(world, 1):
        a.run(world, ticks=1)
    arm = math.sqrt(math.dist(start, CENTRE) ** 2 - (radius + 2) ** 2)
    assert a.speed(world, 1) == pytest.approx(2 * abs(math.radians(spin)) * arm, rel=0.03)


def test_a_quick_thin_blade_misses_nothing_and_stops_for_a_pinned_player():
    world = a.arena(
        a.fish((830, 400), radius=2, accel=0), a.mover((440, 359, 400, 2), spin=3000, deadly=True)
    )
    assert a.kinds(a.run(world, ticks=3)) == ["destroyed"]
    world = a.arena(
        a.player((700, 400)),
        a.mover((440, 355, 400, 10), spin=60),
        a.wall((600, 415, 300, 99)),
        a.wall((676, 380, 9, 40)),
    )
    a.run(world, seconds=3, pointer=(700, 420))
    assert 0 < math.degrees(math.asin(world.terrain.pose(world.rules.things[1]).sin)) < 30


def test_riders_go_round_with_a_spinning_carrier_and_act_where_they_are():
    world = a.arena(
        a.mover(a.disc(640, 360, 20), spin=90),
        a.hazard(a.disc(840, 360, 10), rides=1),
        a.gem(a.disc(740, 360, 10), rides=1),
        a.mover(a.disc(940, 360, 10), rides=1),
        a.fish((640, 560), accel=0),
        a.fish((540, 360), accel=0),
    )
    events = a.run(world, seconds=2)
    touch = [2 * math.degrees(math.asin(17 / 2 / arm)) for arm in (200, 100)]
    assert a.kinds(events) == ["destroyed", "gem"]
    assert [event.tick for event in events] == pytest.approx(
        [(90 - touch[0]) * 4 / 3, (180 - touch[1]) * 4 / 3], abs=1
    )
    assert a.place(world, 4) == pytest.approx((340, 360), abs=0.01)


def test_a_riding_wall_bats_a_ball_and_a_riding_current_turns_with_its_carrier():
    world = a.arena(
        a.mover((100, 100, 40, 40), vx=100), a.wall((100, 300, 10, 80), rides=1), a.ball((200, 340))
    )
    a.run(world, seconds=1)
    assert a.velocity(world, 3) == pytest.approx((200, 0), abs=0.01)
    world = a.arena(
        a.mover(a.disc(640, 360, 9), spin=90),
        a.current((0, -200, 1280, 1100), ax=100, rides=1),
        a.ball((700, 360), radius=2),
    )
    a.run(world, seconds=1)
    assert a.velocity(world, 3) == pytest.approx((200 / math.pi, 200 / math.pi), rel=0.01)


def test_a_hunters_riders_spare_it_and_come_and_go_with_it():
    world = a.arena(
        a.hunter((300, 300), prey="lure", when="t"),
        a.launcher(a.disc(300, 300, 10), rides=1, delay=0.5, count=1),
        a.hazard(a.disc(300, 300, 40), rides=1, destroys=("hunter",)),
        a.mover((330, 280, 10, 40), rides=1, spin=90),
        a.hazard((900, 0, 40, 720), destroys=("hunter",)),
        a.timer(sends="t", delay=0.5),
        a.fish((30, 700), accel=0),
    )
    assert world.terrain.gone == {2, 3, 4}
    events = a.run(world, seconds=6, pointer=(1200, 300))
    assert [event.other for event in events if event.kind == "hurt"] == [5]
    assert [event.tick for event in events if event.kind == "launched"] == [121]
    assert world.terrain.gone == {2, 3, 4}


ONLY = {
    "wall": a.wall((300, 0, 2, 720), only="red"),
    "mover": a.mover((300, 0, 2, 720), only="red"),
    "hazard": a.hazard((300, 0, 2, 720), only="green,red", destroys=("ball",)),
    "pocket": a.pocket((300, 0, 2, 720), only="red"),
    "current": a.current((300, 0, 99, 720), only="red", ax=-1e5),
}


@pytest.mark.parametrize("fixture", ONLY)
@pytest.mark.parametrize("radius", [1, 20])
def test_a_fixture_with_only_acts_on_its_tags_and_lets_the_rest_through(fixture, radius):
    balls = [
        a.ball((205, y), vx=1200, radius=radius, tag=tag)
        for y, tag in ((100, "red"), (300, "blue"), (500, ""))
    ]
    world = a.arena(*balls, ONLY[fixture])
    a.run(world, seconds=0.3)
    assert [n in world.bodies and a.place(world, n)[0] == 565 for n in (1, 2, 3)] == [
        False,
        True,
        True,
    ]


def test_a_tag_does_not_stand_in_for_a_class():
    world = a.arena(a.ball((200, 300), vx=300, tag="red"), a.hazard((300, 0, 9, 720), only="red"))
    assert a.run(world, seconds=1) == []


def test_gates_count_only_in_their_turn_and_each_lap_is_a_split():
    gates = [a.gate((x, 0, 20, 720), order=order) for x, order in ((600, 1), (300, 2))]
    rules = a.rules_of(a.player((100, 300), speed=900, accel=9000), *gates, laps=2)
    commands = [Command.of((x, 300)) for x in (800, 100, 800, 100) for _ in range(120)]
    world = World(rules)
    events = [(event.kind, event.other) for event in a.play(world, commands)]
    assert events == [("passed", 2), ("passed", 3), ("lap", 3)] * 2
    assert (world.outcome, world.reason) == ("won", "laps")
    assert [split.checkpoint - 2**31 for split in record(rules, commands).tries[0].passages] == [
        1,
        2,
    ]


def test_one_gate_must_be_left_before_it_counts_again():
    world = a.arena(a.player((100, 300)), a.gate((0, 0, 200, 720)), laps=2)
    assert a.kinds(a.run(world, seconds=1)) == ["passed", "lap"]


def test_gems_change_no_play_and_no_fingerprint_unless_all_must_be_taken():
    plain = deep(1)
    gems = tuple(a.gem(a.disc(200 + 90 * n, 300, 14), id=100 + n) for n in range(9))
    jewelled = structs.replace(plain, things=plain.things + gems)
    worlds = World(plain), World(jewelled)
    events = [
        a.play(world, (one for one, _ in zip(wandering(1), range(300), strict=False)))
        for world in worlds
    ]
    assert "gem" in a.kinds(events[1])
    assert (worlds[0].digest(), fingerprint(plain)) == (worlds[1].digest(), fingerprint(jewelled))
    parts = a.player((100, 300)), a.way_out((300, 0, 20, 720))
    runs = [a.rules_of(*parts, a.gem(a.disc(x, 300, 14)), all_gems=True) for x in (500, 600)]
    assert fingerprint(runs[0]) != fingerprint(runs[1])
    world = World(runs[0])
    assert a.kinds(a.run(world, seconds=2, pointer=(500, 300))) == ["gem", "opened"]
