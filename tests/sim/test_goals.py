import math

import pytest

from chase.sim.command import Command
from tests.arena import (
    arena,
    ball,
    checkpoint,
    current,
    disc,
    door,
    fish,
    hazard,
    kinds,
    launcher,
    missile,
    place,
    player,
    pocket,
    polygon,
    quarry,
    rival,
    run,
    speed,
    switch,
    velocity,
    wall,
    way_out,
)

FAR_EXIT = way_out((1200, 640, 80, 80))


def ending(world):
    return world.outcome, world.reason


def told(events):
    return [(event.kind, event.id, event.other) for event in events]


def test_a_catch_wins_on_the_tick_that_the_circles_touch():
    world = arena(player((100, 300), vx=120, accel=0), quarry((230.5, 300), speed=0), catches=1)
    assert told(run(world, seconds=2)) == [("caught", 1, 2)]
    assert (*ending(world), world.tick) == ("won", "catches", 101)
    digest = world.digest()
    assert (world.step(Command(0, 0)), world.digest()) == ([], digest)


def test_a_rival_that_catches_as_many_first_wins():
    world = arena(
        player((100, 600)), rival((100, 100)), quarry((400, 100), respawn=True), catches=2
    )
    run(world, seconds=60)
    assert ending(world) == ("lost", "rival")


def test_a_level_is_lost_when_others_take_the_last_quarry():
    world = arena(
        player((100, 600)),
        quarry((400, 100), vx=99),
        hazard((600, 0, 40, 720), destroys=("quarry",)),
        catches=1,
    )
    run(world, seconds=5)
    assert ending(world) == ("lost", "quarry")


@pytest.mark.parametrize(
    ("catches", "respawn", "outcome"), [(3, False, "lost"), (2, False, "open"), (3, True, "open")]
)
def test_a_level_is_lost_as_soon_as_too_little_quarry_is_left(catches, respawn, outcome):
    world = arena(
        player((100, 600)),
        quarry((400, 100), vx=99),
        quarry((900, 600), speed=0),
        quarry((1000, 600), speed=0, respawn=respawn),
        hazard((600, 0, 40, 720), destroys=("quarry",)),
        catches=catches,
    )
    assert "destroyed" in [event.kind for event in run(world, seconds=5)]
    assert world.outcome == outcome


def test_quarry_reappears_changed_at_a_free_place_that_can_be_reached():
    world = arena(
        rival((100, 100), speed=1200, accel=1e6),
        quarry((300, 300), respawn=True, radius=8, radius_max=30, speed=50, speed_max=150),
        wall((600, 0, 200, 720)),
    )
    looks = [(world.bodies.tint[1], 0, 0)]
    while len(looks) < 25:
        if "respawned" in kinds(run(world, ticks=1)):
            (x, y), radius = place(world, 2), world.bodies.radius[1]
            assert radius <= x <= 600 - radius + 0.02
            assert radius <= y <= 720 - radius
            assert math.dist((x, y), place(world, 1)) > 100
            assert 50 <= speed(world, 2) <= 150
            looks.append((world.bodies.tint[1], radius, speed(world, 2)))
            assert all(new != old for new, old in zip(looks[-1], looks[-2], strict=True))


def test_time_runs_out_on_its_tick_and_a_loss_beats_a_win():
    world = arena(survive=1, time_limit=1)
    run(world, seconds=2)
    assert (*ending(world), world.tick) == ("lost", "time", 120)
    world = arena(survive=1, time_limit=1.01)
    run(world, seconds=2)
    assert (*ending(world), world.tick) == ("won", "survive", 120)


def test_a_map_with_no_goal_stays_open():
    world = arena(player((100, 100), vx=200, accel=0), hazard((200, 0, 40, 720)), time_limit=1)
    assert kinds(run(world, seconds=2)) == ["destroyed"]
    assert ending(world) == ("open", None)


def test_an_exit_opens_for_a_player_who_waits_on_it():
    world = arena(player((1240, 680)), FAR_EXIT, survive=0.5)
    assert kinds(run(world, seconds=2)) == ["opened"]
    assert (*ending(world), world.tick) == ("won", "exit", 60)


def test_fish_leave_by_an_exit_until_it_has_enough():
    world = arena(fish(area=(0, 0, 200, 200), count=30), way_out((600, 200, 200, 400), needs=20))
    assert 20 <= kinds(run(world, seconds=9, pointer=(700, 400))).count("delivered") < 25
    assert ending(world) == ("won", "exit")
    assert len(world.bodies) == 30 - world.progress()[0].have


def test_too_few_fish_or_balls_lose():
    world = arena(
        fish(area=(0, 0, 99, 99), count=9),
        hazard((300, 0, 40, 720)),
        way_out((900, 0, 99, 99), needs=7),
    )
    assert kinds(run(world, seconds=9, pointer=(900, 50))).count("destroyed") in (3, 4)
    assert ending(world) == ("lost", "fish")
    world = arena(
        ball((99, 99), vx=300),
        hazard((300, 0, 40, 720), destroys=("ball",)),
        pocket(disc(900, 99, 30)),
        pots=1,
    )
    run(world, seconds=9)
    assert ending(world) == ("lost", "balls")


def test_a_hazard_destroys_only_its_classes_and_not_in_its_hollow():
    cup = polygon(
        (300, 100),
        (500, 100),
        (500, 400),
        (300, 400),
        (300, 380),
        (480, 380),
        (480, 120),
        (300, 120),
    )
    world = arena(player((100, 200)), ball((100, 300), vx=300), hazard(cup), FAR_EXIT)
    assert run(world, seconds=2, pointer=(440, 200)) == []
    assert told(run(world, seconds=1, pointer=(600, 200))) == [("destroyed", 1, 3)]
    assert ending(world) == ("lost", "destroyed")


def test_a_checkpoint_splits_once_and_takes_a_destroyed_player_back():
    world = arena(
        player((100, 300)), checkpoint((280, 200, 40, 200)), hazard((600, 0, 40, 720)), FAR_EXIT
    )
    events = run(world, seconds=2, pointer=(900, 300)) + run(world, seconds=1, pointer=(300, 300))
    assert told(events) == [("split", 1, 2), ("destroyed", 1, 3), ("returned", 1, 2)]
    assert (events[-1].x, events[-1].y, world.outcome) == (300, 300, "open")


def test_a_missile_destroys_chasers_and_only_itself_on_anything_else():
    def shot_at(target):
        return told(run(arena(missile((100, 300), vx=280), target), seconds=1.5))

    assert shot_at(rival((400, 300))) == [("destroyed", 1, 2), ("destroyed", 2, 1)]
    assert shot_at(ball((400, 300))) == shot_at(wall((400, 0, 9, 720))) == [("destroyed", 1, 2)]
    assert shot_at(checkpoint((400, 0, 9, 720))) == []


def test_a_missile_breaks_a_brittle_wall_open():
    world = arena(
        missile((100, 300), vx=280), wall((400, 0, 40, 720), brittle=True), ball((50, 600), vx=200)
    )
    assert told(run(world, seconds=3)) == [("destroyed", 1, 2), ("destroyed", 2, 1)]
    assert place(world, 3)[0] > 600


def test_takedowns_count_destroyed_rivals():
    world = arena(rival((100, 300), vx=200), hazard((400, 0, 40, 720)), takedowns=1)
    run(world, seconds=3)
    assert ending(world) == ("won", "takedowns")


def test_a_launcher_keeps_its_timetable():
    world = arena(launcher((80, 80, 40, 40), delay=0.5, every=1, count=3))
    assert [e.tick for e in run(world, seconds=5) if e.kind == "launched"] == [60, 180, 300]


def test_a_launcher_in_a_wall_fires_from_its_face_once_a_target_is_in_range():
    world = arena(
        launcher((0, 280, 40, 40), range=400, delay=0), wall((0, 0, 40, 720)), player((900, 300))
    )
    assert run(world, seconds=1) == []
    events = run(world, seconds=4, pointer=(350, 300))
    assert told(events) == [("launched", 4, 1), ("destroyed", 3, 4), ("destroyed", 4, 3)]


def test_a_current_accelerates_whatever_is_inside_whatever_its_mass():
    for count in (1, 40):  # a few bodies and many are looked up differently
        world = arena(
            ball((100, 100), mass=7),
            ball((100, 290)),
            ball(area=(0, 400, 1280, 300), count=count),
            current(polygon((0, 0), (900, 0), (900, 300), (0, 200)), ax=120, ay=-24),
        )
        run(world, seconds=1)
        assert (*velocity(world, 1), speed(world, 2)) == pytest.approx((120, -24, 0), abs=0.02)


def test_a_switch_opens_its_door_only_for_its_class():
    world = arena(
        player((100, 300)),
        ball((100, 100), vx=300),
        switch((300, 0, 40, 720), door=4, by="player"),
        door((600, 0, 20, 720)),
    )
    assert run(world, seconds=2) == []
    assert velocity(world, 2)[0] == -300
    assert told(run(world, seconds=4, pointer=(900, 300))) == [
        ("pressed", 3, 1),
        ("opened", 4, None),
    ]
    assert place(world, 1)[0] > 890


def test_a_timed_door_waits_for_its_doorway_to_clear():
    world = arena(
        player((300, 300)), switch((280, 280, 40, 40), door=3, seconds=1), door((500, 0, 20, 720))
    )
    assert kinds(run(world, seconds=3)) == ["pressed", "opened"]  # held down all the while
    assert kinds(run(world, seconds=3, pointer=(510, 300))) == ["released"]
    assert kinds(run(world, seconds=1, pointer=(700, 300))) == ["closed"]
    run(world, seconds=3, pointer=(300, 300))
    assert place(world, 1)[0] > 520


def test_goal_switches_must_all_be_down_at_once():
    def outcome(seconds):
        buttons = (switch((x, 0, 10, 720), goal=True, seconds=seconds) for x in (200, 600))
        world = arena(ball((100, 300), vx=200), *buttons)
        run(world, seconds=4)
        return world.outcome

    assert [outcome(1), outcome(2), outcome(0)] == ["open", "won", "won"]
