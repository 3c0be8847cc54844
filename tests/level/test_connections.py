"""How the added names are read, ignored where they cannot act, and checked."""

import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from chase.level import vocabulary as v
from chase.level.checks import check_map
from chase.level.editor.project import project_files
from chase.level.editor.starter import create
from chase.level.editor.upgrade import upgrade_kit
from chase.level.load import load_level
from chase.level.rules import fingerprint
from chase.replay.storage import read_replay
from chase.sim.world import World
from tests import arena as a
from tests.level import maps
from tests.level.maps import circle, line, point, rect, tiles, write_map
from tests.replay.scenes import GOLDEN

PLAYER, EXIT = circle("player", 100, 360, 28), circle("exit", 1140, 360, 80)
BOX = 500, 100, 40, 40

IDLE = {
    "an only that nothing matches": ({"only": "decor"}, [], {}),
    "a condition that cannot be read": ({"when": "act 2"}, [], {}),
    "a condition that names nothing sent": ({"when": "night"}, [], {"win": "y", "lose": "x or z"}),
    "a plain wall that sends": ({"sends": "x"}, [], {"win": "x"}),
    "a link to nothing": ({"rides": ("object", 99)}, [], {}),
    "values of another type": ({"rides": "a horse", "badge": "gold"}, [], {"power": 9000}),
    "a timer that sends nothing": ({}, [point("timer", 9, 9, delay="long")], {}),
    "timers that nothing reads": (
        {},
        [point("timer", 9, 9, sends="a"), point("counter", 9, 9, counts="a", sends="b")],
        {},
    ),
    "a portal to itself": ({}, [circle("portal", 300, 300, 60, to=("object", 4))], {}),
    "a hunter that is no circle": ({}, [line("hunter", (0, 0), (9, 9), (0, 9), closed=True)], {}),
    "laps with no gate": ({}, [], {"laps": 3, "power_uses": 2}),
}


@pytest.mark.parametrize("case", IDLE)
def test_a_name_that_cannot_act_is_ignored_with_a_warning(tmp_path, case):
    own, others, terms = IDLE[case]
    plain = load_level(write_map(tmp_path, PLAYER, EXIT, rect("wall", *BOX)))
    level = load_level(
        write_map(tmp_path, PLAYER, EXIT, rect("wall", *BOX, **own), *others, **terms)
    )
    assert fingerprint(level.rules) == fingerprint(plain.rules)
    assert level.look.warnings


def test_a_released_map_with_its_designers_own_names_keeps_its_fingerprint(tmp_path):
    path = write_map(
        tmp_path,
        tiles("." * 40 + " ." * 21) | {"width": 40, "height": 22, "data": [0] * 880},
        circle("player", 100, 360, 28),
        circle("exit", 1140, 360, 80),
        rect("wall", *BOX, tag="north", only="decor", when="act 2", color="#ff0000"),
        rect("gem", 300, 300, 20, 20),
        point("timer", 400, 300),
        author="me",
        win="y",
    )
    path.write_text(json.dumps(json.loads(path.read_text()) | {"tilewidth": 32, "tileheight": 32}))
    assert fingerprint(load_level(path).rules) == read_replay(GOLDEN / "own-names.chase").key


def test_names_and_conditions_are_read_as_people_type_them(tmp_path):
    def level(sends, when, tag, only):
        parts = (
            rect("switch", *BOX, sends=sends),
            rect("door", 700, 0, 9, 720, when=when, only=only),
        )
        return load_level(write_map(tmp_path, circle("player", 100, 360, 28, tag=tag), *parts))

    typed = level(" Schlüssel_1\u200b", "NOT(  not schlüssel_1 )", "Red ", "red; RED")
    assert typed.look.warnings == ()
    assert typed.rules == level("schlüssel_1", "not (not schlüssel_1)", "red", "red").rules


def test_a_rider_of_a_rider_stays_where_it_is(tmp_path):
    movers = [rect("mover", 100 * n, 100, 40, 40, rides=("object", n % 2 + 1)) for n in (1, 2)]
    level = load_level(write_map(tmp_path, *movers))
    assert [mover.rides for mover in level.rules.things] == [0, 0]
    assert "rides nothing" in level.look.warnings[0].message


@pytest.mark.parametrize(
    ("rotation", "push"), [(0, (300, 0)), (90, (0, 300)), (210, (-259.81, -150))]
)
def test_a_currents_push_turns_with_it(tmp_path, rotation, push):
    path = write_map(tmp_path, rect("current", *BOX, {"rotation": rotation}, push=300))
    [current] = load_level(path).rules.things
    assert current.flow(0, 0) == pytest.approx(push, abs=0.01)


def test_a_painted_current_turns_and_flips_with_its_tile(tmp_path, monkeypatch):
    stream = {"type": "current", "properties": maps.listed({"push": 200})}
    monkeypatch.setitem(maps.TILES, "?", stream)
    gid, across, down, diagonal = maps.GID["?"], 1 << 31, 1 << 30, 1 << 29
    layer = tiles("????") | {"data": [gid, gid | across, gid | diagonal, gid | diagonal | down]}
    currents = load_level(write_map(tmp_path, layer)).rules.things
    flows = {current.shape.box[0]: current.flow(0, 0) for current in currents}
    assert flows == {0: (200, 0), 40: (-200, 0), 80: (0, 200), 120: (0, -200)}


def test_a_text_reads_a_signal_and_a_checkpoint_keeps_its_name(tmp_path):
    sign = rect("", 0, 0, 90, 20, {"text": {"text": "Run"}}, when="in")
    flag = rect("checkpoint", *BOX, {"name": "The bridge"}, sends="in")
    level = load_level(write_map(tmp_path, PLAYER, sign, flag))
    assert (level.look.text_conditions, level.look.warnings) == ({2: "in"}, ())
    assert level.rules.all(v.Checkpoint)[0].name == "The bridge"


DOOR = rect("door", 600, 0, 40, 720, when="key")
FINDINGS = {
    "cannot be reached by the player": ([DOOR, rect("switch", 800, 0, 40, 40, sends="key")], {}),
    "gate cannot be reached": ([rect("wall", 1200, 0, 9, 720), rect("gate", 1250, 0, 9, 99)], {}),
    "gem cannot be reached": ([rect("wall", 1200, 0, 9, 720), circle("gem", 1250, 50, 28)], {}),
    "win can never hold": ([point("timer", 9, 9, sends="a", when="a")], {"win": "a"}),
    "nothing sends kye": ([rect("switch", *BOX, sends="key")], {"lose": "key and kye"}),
    "needs 3 bodies": ([rect("switch", *BOX, needs=3, goal=True)], {}),
    "both need the fire button": ([], {"power": "dim", "shots": 3}),
    "nothing on the map destroys": ([circle("hunter", 600, 600, 50)], {"takedowns": 1}),
    "off is ignored": ([DOOR, point("timer", 9, 9, sends="key", off=2)], {}),
}


@pytest.mark.parametrize("words", FINDINGS)
def test_check_finds_bad_wiring(tmp_path, words):
    parts, terms = FINDINGS[words]
    problems = check_map(write_map(tmp_path, PLAYER, EXIT, *parts, **terms))
    assert any(words in problem.message for problem in problems), problems


WAYS_THROUGH = {
    "a signal": [DOOR, rect("switch", *BOX, sends="key")],
    "a wall that goes": [
        rect("wall", 600, 0, 40, 720, when="not t"),
        point("timer", 9, 9, sends="t", delay=3),
    ],
    "a wall for others": [
        rect("wall", 600, 0, 40, 720, only="x"),
        circle("ball", 50, 50, 20, tag="x"),
    ],
    "a ram": [rect("wall", 600, 0, 40, 720, brittle=True), circle("ball", 50, 50, 20, ram=300)],
}


@pytest.mark.parametrize("way", WAYS_THROUGH)
def test_check_knows_the_ways_through(tmp_path, way):
    assert check_map(write_map(tmp_path, PLAYER, EXIT, *WAYS_THROUGH[way])) == []


RECIPES = re.findall(
    r"(?m)^## (.+)\n\n(?:\|.*\n){2}((?:\|.*\n)+)",
    (Path(__file__).parents[2] / "docs" / "recipes.md").read_text(encoding="utf-8"),
)


@pytest.mark.parametrize(("title", "table"), RECIPES, ids=[title for title, _ in RECIPES])
def test_each_recipe_passes_check_and_can_be_won(tmp_path, title, table):
    parts, terms = [circle("player", 60, 360, 28, speed=500)], {}
    for n, row in enumerate(table.splitlines()):
        own, kind = dict(re.findall(r"`(\w+)` = `([^`]+)`", row)), row.split("|")[1].strip(" `")
        if kind == "The map":
            terms = own
        elif kind == "hunter":
            parts.append(circle(kind, 60, 60, 50, **own))
        else:
            parts.append(rect(kind, 150 + 160 * n, 0, 100, 720, **own))
    path = write_map(tmp_path, *parts, *[EXIT] * (not terms), **terms)
    assert check_map(path) == []
    world = World(load_level(path).rules)
    while world.outcome == "open" and world.tick < 7200:
        prizes = world.bodies.having("catchable")
        a.run(world, ticks=4, pointer=world.bodies.place(prizes[0]) if len(prizes) else (1260, 360))
    assert world.outcome == "won"


@pytest.fixture
def old_kit(tmp_path):
    shutil.copytree(Path(__file__).with_name("released_kit"), tmp_path, dirs_exist_ok=True)
    return tmp_path


def members(project):
    return {
        one["name"]: sorted(one.get("values") or [own["name"] for own in one["members"]])
        for one in json.loads(project)["propertyTypes"]
    }


def test_a_released_kit_gains_the_new_names_and_keeps_its_designers_edits(old_kit):
    project, types = old_kit / "chase.tiled-project", old_kit / "objecttypes.xml"
    project.write_text(project.read_text().replace('"F5"', '"F9"').replace("320.0", "123.0"))
    edited = types.read_text().replace('default="320"', 'default="123"')
    types.write_text(
        edited.replace("</objecttypes>", '<!-- mine --><objecttype name="tree"/></objecttypes>')
    )
    (old_kit / "templates").mkdir()
    (old_kit / "templates" / "player.tx").write_text("mine")
    made = create(old_kit / "new.tmx")
    assert members(project.read_text()) == members(project_files()[project.name])
    assert ('"F9"' in project.read_text(), "123.0" in project.read_text()) == (True, True)
    ids = [one["id"] for one in json.loads(project.read_text())["propertyTypes"]]
    assert len(set(ids)) == len(ids)
    assert {one.get("name") for one in ElementTree.parse(types).getroot()} == {*v.CLASSES, "tree"}
    assert "<!-- mine -->" in types.read_text()
    assert (old_kit / "templates" / "player.tx").read_text() == "mine"
    assert (old_kit / "templates" / "shoal.tx").is_file()
    assert load_level(made.map).rules.all(v.Player)[0].speed == 123
    assert upgrade_kit(old_kit) == []


def test_a_damaged_kit_file_is_left_as_it_is(old_kit):
    for name in ("chase.tiled-project", "objecttypes.xml"):
        (old_kit / name).write_text("[1, <")
    upgrade_kit(old_kit)
    assert [
        (old_kit / name).read_text() for name in ("chase.tiled-project", "objecttypes.xml")
    ] == ["[1, <"] * 2
