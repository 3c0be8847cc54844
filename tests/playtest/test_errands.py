"""What the planner decides to do first."""

from chase.playtest.navigation.chart import Chart
from chase.playtest.planner import Planner
from chase.playtest.skill import Style
from chase.playtest.snapshot import Snapshot
from tests.arena import arena, ball, door, launcher, player, quarry, switch, wall, way_out

START, EXIT = player((500, 360)), way_out((1160, 320, 80, 80), id=90)
EAST = (800, 0, 40, 720)


def first(*parts, style=None, **terms):
    world = arena(START, EXIT, *parts, **terms)
    errand = Planner(Chart(world.rules), style or Style()).next(Snapshot.of(world))
    return errand.verb, *(place.id for place in errand.places)


def test_the_exit_comes_after_the_other_goals():
    assert first() == ("reach", 90)
    assert first(quarry((100, 100)), catches=1) == ("catch",)


def test_a_switch_behind_a_second_door_waits_for_that_door():
    doors = door(EAST, id=10), door((200, 0, 40, 720), id=11)
    switches = switch((60, 60, 40, 40), door=10, id=20), switch((500, 60, 40, 40), door=11, id=21)
    assert first(*doors, *switches) == ("reach", 21)


def test_a_switch_is_pressed_by_what_it_answers_to():
    lock = door(EAST, id=10), switch((60, 60, 40, 40), door=10, by="ball", id=20)
    assert first(*lock, ball((300, 300))) == ("push", 20)


def test_a_brittle_wall_calls_for_a_missile():
    assert first(wall(EAST, brittle=True, id=10), launcher((40, 40, 40, 40))) == ("bait", 10)


def test_a_door_with_a_way_round_is_a_matter_of_style():
    parts = door((800, 0, 40, 600), id=10), switch((560, 300, 40, 40), door=10, id=20)
    assert first(*parts) == ("reach", 90)
    assert first(*parts, style=Style(shortcuts=True)) == ("reach", 20)
