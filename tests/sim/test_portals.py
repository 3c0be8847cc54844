import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chase.level.checks import check_map
from chase.level.load import load_level
from chase.playtest.tries import Order, play
from tests import arena as a
from tests.level.maps import circle, rect, write_map


@given(st.floats(60, 1200), st.floats(-360, 360), st.sampled_from([1, 30]))
def test_a_body_keeps_its_speed_and_turns_by_the_angle(speed, turn, size):
    world = a.arena(
        a.ball((160, 200), vx=speed),
        a.portal(a.disc(200, 200, size), to=3, turn=turn),
        a.portal(a.disc(900, 400, 30)),
    )
    while not (events := a.run(world, ticks=1)):
        assert world.tick < 200
    assert [(event.kind, event.id, event.other) for event in events] == [("teleported", 1, 2)]
    assert tuple(a.place(world, 1)) == (900, 400)
    angle = math.radians(turn)
    assert a.velocity(world, 1) == pytest.approx(
        (speed * math.cos(angle), speed * math.sin(angle)), abs=0.001
    )


def test_a_body_is_not_sent_back_until_it_has_left_the_arrival():
    world = a.arena(
        a.ball((100, 200), vx=100),
        a.portal(a.disc(200, 200, 30), to=3),
        a.portal(a.disc(1200, 400, 30), to=2),
    )
    events = a.run(world, seconds=2)
    assert [event.other for event in events] == [2, 3]
    assert events[1].tick - events[0].tick == pytest.approx((60 + 30) * 1.2, abs=3)


def test_no_body_is_sent_into_a_wall():
    world = a.arena(
        a.ball((100, 200), vx=200),
        a.portal(a.disc(200, 200, 30), to=3),
        a.portal(a.disc(900, 400, 30)),
        a.wall((880, 380, 40, 40)),
    )
    assert a.run(world, seconds=1) == []


def sealed_rooms(folder, first, second):
    return write_map(
        folder,
        circle("portal", 400, 600, 64, to=("object", first)),
        circle("portal", 800, 120, 64, to=("object", second)),
        circle("player", 100, 100, 28),
        rect("wall", 600, 0, 40, 720),
        circle("exit", 1150, 600, 80),
    )


@pytest.mark.parametrize("back", [0, 1])
def test_check_and_the_playtester_go_through_a_portal(tmp_path, back):
    path = sealed_rooms(tmp_path, 2, back)
    assert check_map(path) == []
    assert play(load_level(path).rules, Order("search", most_ticks=1200)).won


def test_a_portal_leads_one_way(tmp_path):
    [problem] = check_map(sealed_rooms(tmp_path, 0, 1))
    assert "exit cannot be reached" in problem.message
