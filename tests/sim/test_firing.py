import pytest

from chase.sim.command import FIRE, Command
from tests.arena import (
    arena,
    ball,
    current,
    disc,
    kinds,
    mover,
    pad,
    place,
    play,
    pocket,
    route,
    run,
    velocity,
    wall,
)


def shoot(world, at, pulled_to=None):
    end = pulled_to or at
    return play(
        world, [Command.of(at, buttons=FIRE), Command.of(end, buttons=FIRE), Command.of(end)]
    )


def test_a_click_adds_a_ball_with_neither_part_of_its_velocity_zero():
    world = arena(shots=-1)
    for n in range(20):
        (fired,) = shoot(world, (50 + 60 * n, 300))
        assert (fired.kind, *place(world, fired.id)) == ("fired", 50 + 60 * n, 300)
        assert velocity(world, fired.id).all()


def test_a_drag_is_a_slingshot_up_to_the_pads_speed():
    world = arena(pad((0, 0, 300, 720), speed=500, radius=12), shots=2)
    (soft,), (hard,) = shoot(world, (200, 100), (170, 140)), shoot(world, (200, 400), (0, 400))
    assert (*velocity(world, soft.id), *velocity(world, hard.id)) == (120, -160, 500, 0)
    assert world.bodies.radius.tolist() == [12, 12]


@pytest.mark.parametrize(
    "at", [(100, 130), (300, 300), (285, 390), (5, 600), (900, 300), (510, 530)]
)
def test_a_shot_needs_a_free_place_on_a_pad_and_a_miss_costs_none(at):
    world = arena(
        ball((100, 100)),
        wall((200, 200, 200, 180)),
        mover((500, 500, 40, 40)),
        pad((0, 0, 800, 720)),
        shots=1,
    )
    assert kinds(shoot(world, at)) == ["misfired"]
    assert kinds(shoot(world, (600, 100))) == ["fired"]
    assert kinds(shoot(world, (700, 600))) == ["misfired"]


def test_there_is_no_firing_without_shots():
    assert shoot(arena(), (100, 100)) == []


def table():
    return arena(
        ball((600, 300), drag=1),
        pocket(disc(900, 300, 30)),
        pad((0, 0, 400, 720), drag=1),
        pots=1,
        shots=1,
    )


def test_potting_a_ball_wins():
    world = table()
    shoot(world, (300, 300), (100, 300))
    assert [(event.kind, event.id, event.other) for event in run(world, 5)] == [("potted", 1, 2)]
    assert (world.outcome, world.reason) == ("won", "pots")


def test_the_level_is_lost_once_the_shots_are_spent_and_all_is_still():
    world = table()
    shoot(world, (300, 500), (200, 500))
    run(world, seconds=20)
    assert (world.outcome, world.reason) == ("lost", "shots")
    assert place(world, 4)[0] == pytest.approx(700, abs=4)  # it would roll speed / drag


@pytest.mark.parametrize(
    ("helpers", "outcome"),
    [
        ([mover((80, 280, 40, 40), path=4, speed=100), route((100, 300), (700, 300))], "won"),
        ([mover((80, 280, 40, 40), vx=100)], "won"),
        ([current((0, 200, 1280, 200), ax=2.9)], "open"),
        ([mover((80, 80, 40, 40), path=4, speed=1), route((100, 100), (700, 100))], "lost"),
    ],
)
def test_spent_shots_do_not_lose_while_something_may_yet_pot_a_ball(helpers, outcome):
    target, way_in = ball((600, 300), drag=1), pocket(disc(750, 300, 30))
    world = arena(target, way_in, *helpers, pad((0, 500, 400, 200), drag=9), pots=1, shots=1)
    shoot(world, (300, 600), (290, 600))
    run(world, seconds=1.5 if outcome == "open" else 9)
    assert world.outcome == outcome


def test_a_fired_ball_does_not_count_as_a_pot():
    world = arena(ball((100, 600)), pocket((800, 200, 100, 200)), pots=1, shots=2)
    shoot(world, (300, 300), (100, 300))
    assert kinds(run(world, seconds=2)) == ["potted"]
    assert (world.outcome, world.progress()[0].have) == ("open", 0)
