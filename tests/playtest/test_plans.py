"""Plans: what a file of them means, and how its steps are flown."""

import json

import pytest

from chase.errors import ChaseError
from chase.level.load import load_level
from chase.level.units import TICK_RATE
from chase.playtest.general.parts import Part, Play
from chase.playtest.steps.plan import Step
from chase.playtest.steps.plan_file import read_plan
from chase.replay.replay import Commands
from chase.sim.command import BOOST, FIRE
from chase.sim.mechanics.power import Power
from tests import arena as a
from tests.level import maps

START = a.player((100, 360))


def flown(rules, *steps):
    return Play.of(rules, [*map(Part, steps)])


def place(play, body=1):
    return complex(*a.place(play.world, body))


def test_go_finds_the_way_round_walls_and_hazards():
    rules = a.rules_of(START, a.wall((400, 0, 40, 600)), a.hazard((700, 160, 60, 560)))
    play = flown(rules, Step(go=(1100, 600)))
    assert not play.died
    assert abs(place(play) - (1100 + 600j)) < 45


def test_go_to_a_switch_for_a_crowd_leads_the_fish_until_it_is_down():
    switch = a.switch((800, 80, 160, 160), needs=12, sends="down", id=50)
    rules = a.rules_of(START, a.fish(area=(60, 500, 200, 160), count=16), switch)
    assert "down" in flown(rules, Step(go=50), Step(seconds=0.05)).world.signals.on


def test_a_step_ends_with_the_first_of_its_ends():
    rules = a.rules_of(
        START,
        a.timer(sends="bell", delay=1),
        a.hunter((1200, 360), prey="player"),
        a.gem((200, 350, 20, 20)),
    )

    def seconds(**fields):
        return flown(rules, Step(**fields)).world.tick / TICK_RATE

    assert seconds(until="bell", seconds=3) == pytest.approx(1, abs=0.06)
    assert seconds(until="bell", seconds=0.5) == 0.5
    # From rest at 1100 px/s², the 86 px to the gem take 0.41 s with the limit of 320 px/s.
    assert seconds(point=(600, 360), event="gem") == pytest.approx(0.45, abs=0.08)
    play = flown(rules, Step(threat=300))
    assert abs(place(play, 3) - place(play)) - 26 == pytest.approx(295, abs=6)


def test_beyond_puts_the_target_between():
    parts = a.hazard(a.disc(640, 360, 30), id=50), a.ball((640, 60), id=60)
    play = flown(a.rules_of(START, *parts), Step(go=50, beyond=150, source=60, seconds=4))
    assert abs(place(play) - (640 + 510j)) < 5


def test_circle_goes_round_clockwise():
    play, turns = flown(a.rules_of(START), Step(go=(640, 360), circle=200, seconds=3)), []
    for _ in range(8):
        before = place(play) - (640 + 360j)
        play.finish(Part(Step(go=(640, 360), circle=200, seconds=0.3)))
        assert abs(before) == pytest.approx(200, abs=30)
        turns.append(((place(play) - (640 + 360j)) / before).imag)
    assert min(turns) > 0.3


def test_a_decoy_is_left_where_the_step_points_and_takes_one_press():
    steps = (Step(point=at, buttons=frozenset({"fire"})) for at in ((900, 100), (300, 600)))
    power = flown(a.rules_of(START, power="decoy", power_uses=5), *steps).world.mechanic(Power)
    assert (power.decoy, power.uses_left) == (pytest.approx((300, 600), abs=8), 3)


def test_boost_is_let_go_to_refill():
    play = flown(a.rules_of(START), Step(buttons=frozenset({"boost", "fire"}), seconds=3))
    held = [command.buttons for command in Commands(bytes(play.packed))]
    assert [held[round(s * TICK_RATE)] for s in (0.5, 1.5, 2.3)] == [
        BOOST | FIRE,
        FIRE,
        BOOST | FIRE,
    ]


@pytest.fixture(scope="module")
def level(tmp_path_factory):
    parts = (
        maps.point("player", 100, 360),
        maps.rect("switch", 400, 80, 40, 40, {"name": "Red Key"}, sends="key"),
        maps.rect("door", 800, 0, 40, 720, when="key"),
        maps.rect("", 500, 600, 0, 0, {"name": "corner", "point": True}),
    )
    return load_level(maps.write_map(tmp_path_factory.mktemp("map"), *parts))


def read(folder, level, *lines):
    (folder / "plan.jsonl").write_text("\r\n".join(map(json.dumps, lines)), encoding="utf-8-sig")
    return read_plan(folder / "plan.jsonl", level)


def test_a_plan_names_things_as_tiled_shows_them(tmp_path, level):
    lines = (
        {"Go": "red key", "buttons": ["Boost"]},
        {"note": "now wait"},
        {"point": "Corner", "until": "KEY and not (key)", "from": "door"},
    )
    assert read(tmp_path, level, *lines) == {
        1: Step(go=2, buttons=frozenset({"boost"})),
        3: Step(point=(500, 600), until="key and not (key)", source="door"),
    }


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ({"goo": 2}, "Did you mean go?"),
        ({"go": "red kay"}, "Did you mean red key?"),
        ({"go": 99}, "no object 99"),
        ({"go": [1]}, "two numbers"),
        ({"go": 2, "point": 2}, "not both"),
        ({"until": "kay"}, "Did you mean key?"),
        ({"until": "key and"}, "cannot be read"),
        ({"event": "presed"}, "Did you mean pressed?"),
        ({"seconds": -1}, "`seconds`"),
        ({"buttons": "fire"}, "`buttons`"),
        ({"go": 2, "circle": 90}, "never arrives"),
        ([1, 2], "one object"),
    ],
)
def test_a_slip_is_named_with_its_line(tmp_path, level, line, words):
    with pytest.raises(ChaseError, match="line 2") as error:
        read(tmp_path, level, {"go": 2}, line)
    assert words in str(error.value)
