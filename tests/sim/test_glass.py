import math

import pytest

from chase.sim.command import LOCK, Command
from chase.sim.mechanics.taming import Taming
from tests.arena import (
    arena,
    ball,
    current,
    disc,
    door,
    glass,
    hole,
    kinds,
    place,
    play,
    player,
    rub,
    run,
    speed,
    switch,
    velocity,
)


def test_each_ball_is_tamed_by_its_own_rate():
    world = arena(*(ball((100 * n, 100), rub=n, vy=20) for n in range(1, 6)), glass())
    for hertz in (3, 1, 5, 2, 4):
        assert [(e.kind, e.id) for e in rub(world, hertz, seconds=4)] == [("tamed", hertz)]
        assert speed(world, hertz) == 0


@pytest.mark.parametrize("hertz", [0.8, 1.5, 2.5, 3.7, 5])
def test_rubbing_works_alike_at_any_polling_rate(hertz):
    ticks = []
    for events_a_second in (30, 60, 125, 1000):
        world = arena(ball((100, 100), rub=hertz), glass())
        (tamed,) = rub(world, hertz, seconds=4, events_a_second=events_a_second)
        ticks.append(tamed.tick)
        assert world.mechanic(Taming).rate == pytest.approx(hertz, abs=0.15)
    assert max(ticks) - min(ticks) < 0.25 * 120


@pytest.mark.parametrize("direction", [(0, 1), (0.7, 0.7), (-0.6, 0.8)])
def test_rubbing_works_in_any_direction(direction):
    assert kinds(rub(arena(ball((99, 99), rub=2), glass()), 2, 3, direction=direction)) == ["tamed"]


def test_rubbing_in_circles_counts_each_lap():
    world = arena(ball((100, 100), rub=2), glass())
    turns = [math.tau * 2 * tick / 120 for tick in range(360)]
    circle = [Command.of((640 + 30 * math.cos(a), 620 + 30 * math.sin(a))) for a in turns]
    assert kinds(play(world, circle)) == ["tamed"]


@pytest.mark.parametrize(
    ("hertz", "seconds", "stroke", "tames"),
    [
        (2.25, 3, 80, True),
        (2.4, 5, 80, False),
        (1.6, 5, 80, False),
        (2, 0.9, 80, False),
        (2, 5, 15, False),
        (2, 3, 17, True),
        (2, 3, 900, True),
    ],
)
def test_taming_needs_the_rate_the_time_and_the_stroke(hertz, seconds, stroke, tames):
    world = arena(ball((100, 100), rub=2), glass())
    events = rub(world, hertz, seconds, stroke) + run(world, seconds=2)
    assert kinds(events) == ["tamed"] * tames
    assert world.mechanic(Taming).rate == 0


def test_the_glass_confines_the_pointer_unless_it_has_something_to_lure():
    assert arena(glass()).bounds.confine((0, 900)) == (540, 680)
    assert arena(glass(disc(640, 360, 100))).bounds.confine((0, 360)) == pytest.approx((540, 360))
    assert arena(glass(), player((50, 50))).bounds.confine((0, 900)) == (0, 900)
    assert arena(glass(), shots=1).bounds.confine((0, 900)) == (0, 900)


def test_rubbing_beside_the_glass_does_nothing():
    world = arena(ball((100, 100), rub=2), glass(), shots=1)
    strokes = [Command.of((300 + 40 * math.sin(math.tau * n / 60), 300)) for n in range(480)]
    assert play(world, strokes) == []


def test_a_tamed_ball_is_quick_to_start_and_stop():
    world = arena(ball((100, 100), rub=2), glass())
    rub(world, 2, 3)
    run(world, seconds=0.3, move=(1, 1))
    assert speed(world, 1) == pytest.approx(200, abs=3)
    let_go = place(world, 1)
    run(world, seconds=0.5)
    assert math.dist(let_go, place(world, 1)) < 14
    let_go = place(world, 1)
    run(world, seconds=0.05, move=(1, 0))  # a tap
    run(world, seconds=0.5)
    assert math.dist(let_go, place(world, 1)) == pytest.approx(10, abs=0.5)


def test_a_current_pushes_a_tamed_ball():
    world = arena(ball((100, 100), rub=2), glass(), current((200, 0, 900, 200), ax=480))
    rub(world, 2, 3)
    run(world, seconds=0.6, move=(1, 0))
    run(world, seconds=1)
    assert velocity(world, 1) == pytest.approx((30, 0), abs=0.1)


@pytest.mark.parametrize(("offset", "locks"), [(0, True), (9.9, True), (10.1, False)])
def test_lock_needs_the_hole_wholly_covered(offset, locks):
    world = arena(ball((100 + offset, 100), radius=30, rub=2), hole(disc(100, 100, 20)), glass())
    assert run(world, ticks=1, buttons=LOCK) == []  # it is not tame yet
    rub(world, 2, 3)
    assert kinds(run(world, ticks=1, buttons=LOCK)) == ["locked"] * locks
    assert (world.outcome, world.reason) == (("won", "holes") if locks else ("open", None))


def test_a_locked_ball_is_passed_over_and_can_hold_a_switch():
    world = arena(
        ball((100, 100), rub=2),
        ball((900, 100), vx=-150, rub=4),
        hole(disc(100, 100, 10)),
        hole(disc(600, 600, 10)),
        switch((90, 90, 20, 20), by="locked", door=6, seconds=0.1),
        door((700, 300, 20, 200)),
        glass(),
    )
    assert kinds(rub(world, 2, 3)) == ["tamed"]
    assert kinds(run(world, seconds=2.7, buttons=LOCK, move=(0, 0))) == [
        "locked",
        "pressed",
        "opened",
    ]
    assert run(world, seconds=0.1, move=(1, 1)) == []
    assert (*place(world, 1), *velocity(world, 2)) == (100, 100, -150, 0)


@pytest.mark.parametrize(
    ("start", "low", "high"), [({"speed": 5, "speed_max": 9}, 5, 9), ({"vy": 3}, 3, 3)]
)
def test_a_hit_frees_a_tamed_ball(start, low, high):
    world = arena(ball((100, 100), rub=2, radius=40, **start), ball((900, 100), vx=-150), glass())
    rub(world, hertz=2, seconds=3)
    while not (events := run(world, ticks=1)):
        assert world.tick < 900
    assert [(event.kind, event.id, event.other) for event in events] == [("untamed", 1, 2)]
    assert low - 0.001 <= speed(world, 1) <= high + 0.001
    assert velocity(world, 1).all()
