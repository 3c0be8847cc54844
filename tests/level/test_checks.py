import json
import os

import pytest

from chase.level.checks import check_map
from tests.level.maps import circle, line, point, rect, tiles, write_map

PLAYER, EXIT = point("player", 100, 100), circle("exit", 1100, 100, 80)
GLASS = rect("glass", 100, 500, 200, 100)
TAME = point("ball", 200, 300, rub=2)
POCKET = circle("pocket", 1100, 300, 70)


def barrier(cls="wall", gap=0, **properties):
    """Down the middle of the map, leaving a gap at the bottom."""
    return rect(cls, 600, 0, 40, 720 - gap, **properties)


def pane(x, top=0, height=720):
    return rect("wall", x, top, 20, height, brittle=True)


def launcher(**properties):
    return circle("launcher", 300, 400, 40, **properties)


def cell(x):
    """A goal switch in a ring of brittle wall."""
    ring = line("wall", (x, 500), (x + 99, 500), (x + 99, 600), (x, 600), (x, 490), brittle=True)
    return [ring, circle("switch", x + 50, 550, 20, goal=True, by="player")]


def switch(x, door, **properties):
    return circle("switch", x, 400, 40, door=("object", door), **properties)


# Each is a map's parts and properties, then its one problem: severity, object id, telling words.
FAULTY = {
    "class": ([point("plaeyr", 9, 9)], {}, "warning", 1, "Did you mean 'player'?"),
    "property": ([point("fish", 9, 9, sped=3)], {}, "warning", 1, "Did you mean 'speed'?"),
    "map property": ([], {"catchs": 3}, "warning", None, "Did you mean 'catches'?"),
    "choice": ([point("fish", 9, 9, steering="led")], {}, "error", 1, "Did you mean 'lead'?"),
    "tile class": ([tiles("?.")], {}, "warning", None, "Did you mean 'wall'?"),
    "layer name": ([tiles("~.", "wall")], {}, "warning", None, "name the layer 'walls'"),
    "parallax": ([tiles("#.", parallaxx=0.5)], {}, "warning", None, "parallax"),
    "name for class": ([rect("", 0, 0, 9, 9, {"name": "Exit"})], {}, "warning", 1, "no class"),
    "range": ([point("ball", 99, 99, mass=-1)], {}, "error", 1, "out of range"),
    "count on a point": ([point("fish", 9, 9, count=9)], {}, "warning", 1, "only on a rectangle"),
    "in a wall": ([point("ball", 620, 99), barrier()], {}, "error", 1, "inside a wall"),
    "in a tile": ([tiles("#. .."), point("fish", 20, 20)], {}, "error", 1, "inside a wall"),
    "against a wall": ([point("ball", 590, 99), barrier()], {}, "warning", 1, "partly inside"),
    "on a hazard": ([point("player", 590, 99), barrier("hazard")], {}, "error", 1, "destroys"),
    "off the map": ([point("ball", -50, 99)], {}, "error", 1, "outside the map"),
    "overlap": ([point("ball", 50, 99), point("ball", 70, 99)], {}, "warning", 2, "ball 1"),
    "crowded": (
        [rect("ball", 0, 0, 99, 99, count=9), POCKET], {"pots": 9}, "error", 1, "too small",
    ),
    "no door": ([PLAYER, switch(300, 9)], {}, "error", 2, "9, which does not exist"),
    "not a door": ([PLAYER, switch(300, 1)], {}, "error", 2, "not of class door"),
    "no path": ([rect("mover", 0, 0, 9, 9, path=5)], {}, "error", 1, "does not exist"),
    "harmless": ([barrier("hazard", destroys="")], {}, "warning", 1, "destroys nothing"),
    "still mover": ([rect("mover", 0, 0, 9, 9)], {}, "warning", 1, "never moves"),
    "walled exit": ([PLAYER, EXIT, barrier()], {}, "error", 2, "cannot be reached"),
    "narrow gap": ([PLAYER, EXIT, barrier(gap=24)], {}, "error", 2, "cannot be reached"),
    "thin wall": ([PLAYER, EXIT, line("wall", (600, 0), (600, 720))], {}, "error", 2, "reached"),
    "deadly way": ([PLAYER, EXIT, barrier("hazard")], {}, "error", 2, "cannot be reached"),
    "no missile": ([PLAYER, EXIT, barrier(brittle=True)], {}, "error", 2, "cannot be reached"),
    "walled wrap": (
        [PLAYER, EXIT, barrier(), rect("wall", 0, 0, 9, 720)], {"edges": "wrap"},
        "error", 2, "cannot be reached",
    ),
    "walled hole": (
        [circle("hole", 900, 99, 20), TAME, GLASS, barrier()], {}, "error", 1, "reached",
    ),
    "more holes": (
        [circle("hole", 900, 99, 20), circle("hole", 990, 99, 20), TAME, GLASS], {},
        "error", 2, "more holes than balls",
    ),
    "wide hole": ([circle("hole", 900, 99, 42), TAME, GLASS], {}, "error", 1, "no ball can cover"),
    "square hole": ([rect("hole", 900, 99, 30, 30), TAME, GLASS], {}, "error", 1, "cover"),
    "no glass": ([circle("hole", 900, 99, 20), TAME], {}, "error", 2, "no glass"),
    "close rates": ([TAME, point("ball", 99, 99, rub=2.2), GLASS], {}, "warning", 2, "too close"),
    "no pocket": ([point("ball", 99, 99)], {"pots": 1}, "error", None, "no pockets"),
    "few balls": (
        [point("ball", 99, 99), POCKET], {"pots": 2, "shots": 5}, "error", None, "1 ball",
    ),
    "walled pocket": ([point("ball", 99, 99), POCKET, barrier()], {"pots": 1}, "error", 2, "reach"),
    "few quarry": ([PLAYER, point("quarry", 300, 99)], {"catches": 2}, "error", None, "1 quarry"),
    "no catcher": ([point("quarry", 300, 99)], {"catches": 1}, "error", None, "no players"),
    "walled quarry": (
        [PLAYER, point("quarry", 900, 99, respawn=True), barrier()], {"catches": 1},
        "error", 2, "cannot be reached",
    ),
    "safe rival": ([point("rival", 99, 99)], {"takedowns": 1}, "error", None, "destroys a rival"),
    "few fish": (
        [circle("exit", 9, 9, 80, needs=2), point("fish", 99, 99)], {}, "error", 1, "1 fish",
    ),
    "no presser": ([PLAYER, switch(300, 0, goal=True, by="fish")], {}, "error", 2, "no fish"),
    "no time": ([PLAYER], {"survive": 9, "time_limit": 5}, "error", None, "time runs out"),
    "medals": ([], {"gold": 9, "bronze": 5}, "warning", None, "easier"),
    "survive": ([], {"survive": 30, "gold": 10, "bronze": 20}, "warning", None, "no medal can"),
    "early gold": ([], {"survive": 30, "gold": 29, "bronze": 40}, "warning", None, "gold cannot"),
    "late medal": ([PLAYER, EXIT], {"time_limit": 5, "bronze": 6}, "warning", None, "every win"),
    "sandbox medal": ([PLAYER], {"gold": 5}, "warning", None, "no goal"),
    "long hint": ([], {"hint": "a\n" * 17}, "warning", None, "16 lines"),
    "long title": ([], {"title": "a" * 49}, "warning", None, "48 characters"),
    "late launcher": ([launcher(delay=5)], {"time_limit": 5}, "warning", 1, "never fire"),
    "no target": ([launcher(range=99)], {}, "warning", 1, "never fire"),
    "launcher in a bumper": (
        [launcher(), rect("bumper", 200, 300, 200, 200)], {}, "warning", 1, "never fire",
    ),
    "launcher on a hazard": (
        [launcher(), circle("hazard", 300, 400, 9)], {}, "warning", 1, "destroys them",
    ),
    "one missile, two walls": (
        [PLAYER, EXIT, pane(600), pane(800), launcher(count=1)], {}, "error", None, "2 walls",
    ),
    "drawn missiles": (
        [PLAYER, EXIT, pane(600), pane(800), point("missile", 99, 500)], {},
        "error", None, "too few missiles",
    ),
    "two courses of bricks": (
        [PLAYER, EXIT, launcher(count=1), *(pane(x, y, 360) for x in (600, 800) for y in (0, 360))],
        {}, "error", None, "2 walls",
    ),
    "two cells": (
        [PLAYER, launcher(count=1), *cell(600), *cell(900)], {}, "error", None, "2 walls",
    ),
    "no time for a second missile": (
        [PLAYER, EXIT, pane(600), pane(800), launcher(every=20)], {"time_limit": 15},
        "error", None, "1 missile",
    ),
    "one missile, two rivals": (
        [PLAYER, launcher(count=1), point("rival", 600, 99), point("rival", 900, 99)],
        {"takedowns": 2}, "warning", None, "2 rivals",
    ),
    "no music": ([], {"music": "gone.ogg"}, "error", None, "does not exist"),
    "no song": ([], {"music": ("file", "tiles.png")}, "error", None, "no sound"),
}  # fmt: skip

SOUND = {
    "gap": ([PLAYER, EXIT, barrier(gap=29)], {}),
    "wrap": ([PLAYER, EXIT, barrier()], {"edges": "wrap"}),
    "mover": ([PLAYER, EXIT, barrier("mover", vx=50)], {}),
    "door": ([PLAYER, EXIT, barrier("door"), switch(300, 3, seconds=4)], {}),
    "two doors": (
        [PLAYER, EXIT, barrier("door"), rect("door", 900, 0, 9, 720), switch(700, 4),
         switch(99, 3)],
        {},
    ),
    "door by a shot": ([PLAYER, EXIT, barrier("door"), switch(900, 3, by="ball")], {"shots": 1}),
    "door by a locked ball": (
        [PLAYER, EXIT, barrier("door"), switch(300, 3, by="locked"), circle("hole", 300, 400, 20),
         TAME, GLASS],
        {},
    ),
    "brittle": ([PLAYER, EXIT, barrier(brittle=True), circle("launcher", 300, 400, 40)], {}),
    "launcher in a wall": (
        [PLAYER, EXIT, barrier(brittle=True), rect("wall", 0, 680, 500, 40),
         circle("launcher", 300, 700, 40)],
        {},
    ),
    "a missile for each wall": ([PLAYER, EXIT, pane(600), pane(800), launcher(count=2)], {}),
    "either brick": ([PLAYER, EXIT, pane(600, 0, 360), pane(600, 360, 360), launcher(count=1)], {}),
    "a spare wall": ([PLAYER, EXIT, pane(600), pane(1200), launcher(count=1)], {}),
    "launcher behind a door": (
        [PLAYER, launcher(), rect("door", 200, 300, 200, 200), switch(900, 3)], {},
    ),
    "medals at the bounds": ([], {"survive": 5, "time_limit": 9, "gold": 5, "bronze": 9}),
    "hazard for others": ([PLAYER, EXIT, barrier("hazard", destroys="Fish, rival")], {}),
    "ball on spikes": ([point("ball", 620, 99), barrier("hazard"), POCKET], {"pots": 1}),
    "respawn": ([PLAYER, point("quarry", 300, 99, respawn=True)], {"catches": 50}),
    "shoal": (
        [rect("fish", 0, 0, 500, 500, count=300), circle("exit", 900, 99, 80, needs=300)], {},
    ),
    "small fish": (
        [point("fish", 99, 99), circle("exit", 900, 99, 9, needs=1), barrier(gap=16)], {},
    ),
    "rates": ([TAME, point("ball", 99, 99, rub=2), point("ball", 9e2, 99, rub=2.6), GLASS], {}),
    "square ball": (
        [rect("hole", 9e2, 99, 36, 36), point("ball", 99, 99, rub=2, square=True), GLASS], {},
    ),
    "touching": ([point("ball", 580, 20), point("ball", 540, 20), barrier()], {}),
}  # fmt: skip


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_is_found_once_with_its_place_and_fix(check, name):
    parts, properties, severity, id, words = FAULTY[name]
    (problem,) = check(*parts, **properties)
    assert (problem.severity, problem.id) == (severity, id)
    assert words in f"{problem.message} {problem.fix}"
    assert problem.fix and problem.file.endswith("map.tmj")
    assert id is None or (problem.layer == "things" and problem.position)


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_level_raises_no_alarm(check, name):
    parts, properties = SOUND[name]
    assert check(*parts, **properties) == []


def test_a_designers_own_property_is_a_warning_at_most(check):
    own = {"notes": ("file", "gone.txt"), "next": ("object", 99), "weight": "nan"}
    assert {problem.severity for problem in check(point("fish", 9, 9, **own), **own)} == {"warning"}


def test_a_switch_behind_its_own_door_opens_nothing(check):
    problems = check(PLAYER, EXIT, barrier("door"), switch(900, 3))
    assert [(each.severity, each.id) for each in problems] == [("error", 2), ("warning", 4)]


def test_a_refused_value_does_not_hide_the_other_problems(check):
    problems = check(point("player", 99, 99, mass=0, sped=1), EXIT, barrier(), pots=1)
    assert [each.id for each in problems] == [None, None, 1, 2, 1]


@pytest.mark.parametrize(("name", "words"), [("Tiles.PNG", "letter case"), ("x.png", "not exist")])
def test_a_file_that_would_fail_elsewhere_is_an_error(tmp_path, name, words):
    path = write_map(tmp_path, tiles("#."))
    (tmp_path / "tiles.png").rename(tmp_path / name)
    (problem,) = check_map(path)
    assert problem.severity == "error" and words in problem.message


def test_a_missing_template_is_one_problem_among_the_others(check):
    lost = {"type": "", "template": "gone.tx", "x": 9, "y": 9}
    first, second = check(PLAYER, EXIT, barrier(), lost)
    assert "gone.tx" in first.message and "cannot be reached" in second.message


def test_a_name_that_the_terminal_cannot_show_is_escaped(chase, tmp_path):
    write_map(tmp_path, name="地図.tmj")
    done = chase("check", "地図.tmj", env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stdout) == (0, "\\u5730\\u56f3.tmj: ok\n")


def test_the_command_prints_every_problem_and_exits_by_the_worst(chase, tmp_path):
    write_map(tmp_path, point("plaeyr", 9, 9), name="warned.tmj")
    write_map(tmp_path, PLAYER, EXIT, barrier(), name="shut.tmj")
    (tmp_path / "cut.tmx").write_text("<map ")
    warned = chase("check", "warned.tmj")
    assert warned.returncode == 0 and "no errors, 1 warning" in warned.stdout
    shut = chase("check", "shut.tmj", "warned.tmj", "--json")
    assert shut.returncode == 1
    first = json.loads(shut.stdout)[0]
    assert (first["file"], first["layer"], first["id"]) == ("shut.tmj", "things", 2)
    assert first["position"] == [1060, 60]
    cut = chase("check", "cut.tmx", "absent.tmx", "shut.tmj", "--json")
    assert cut.returncode == 2 and len(json.loads(cut.stdout)) == 3
    assert "cut.tmx" in cut.stderr and "Traceback" not in cut.stderr
