"""Maps that load and play, but not as they look, or not for someone who is sent them."""

import json
from itertools import repeat

import pytest

from chase.level.checks import check_map
from chase.level.load import load_level
from chase.level.problems import Reporter, grouped
from chase.replay.proof import check_proof
from chase.replay.recorder import record
from chase.replay.replay import RecordedLevel
from chase.replay.storage import read_replay, write_replay
from chase.sim.command import Command
from chase.sim.world import World
from tests.level.maps import circle, point, rect, tiles, write_map
from tests.level.test_checks import EXIT, PLAYER
from tests.level.test_costly import edited

SHAPE = {"type": "objectgroup", "name": "a", "objects": [{"id": 7, "width": 9, "height": 9}]}


def group(layer, **own):
    return {"type": "group", "name": "g", "layers": [layer]} | own


def with_layer(folder, layer):
    return edited(write_map(folder), lambda document: document["layers"].append(layer))


LOOK_ALIKES = {
    "hazards": (tiles("~.", "Hazards"), "class 'hazard'"),
    "hazards, misspelt": (tiles("~.", "hazzards"), "class 'hazard'"),
    "collision": (tiles("~.", "Collision"), "name the layer 'walls'"),
    "second walls": (tiles("~.", "Walls 2"), "name the layer 'walls'"),
    "tile layer's class": (tiles("~.", **{"class": "wall"}), "name the layer 'walls'"),
    "tiles in a group": (group(group(tiles("~.")), name="walls"), "name the layer 'walls'"),
    "group's class": (group(tiles("~."), **{"class": "hazard"}), "class 'hazard'"),
    "object layer's class": (SHAPE | {"class": "wall"}, "make it a wall"),
    "object layer's name": (SHAPE | {"name": "Switches"}, "make it a switch"),
    "objects in a group": (group(SHAPE, name="hazards"), "make it a hazard"),
    "image": ({"type": "imagelayer", "name": "walls", "image": "tiles.png"}, "always scenery"),
    "group's property": (group(SHAPE, properties=[{"name": "speed", "value": 1}]), "ignores"),
}


@pytest.mark.parametrize("name", LOOK_ALIKES)
def test_scenery_that_looks_as_if_it_plays_is_reported(name, tmp_path):
    layer, words = LOOK_ALIKES[name]
    (problem,) = check_map(with_layer(tmp_path, layer))
    assert problem.severity == "warning" and words in str(problem)


@pytest.mark.parametrize(
    "layer",
    [
        tiles("^.", "hazards"),
        tiles("~.", "halls"),
        tiles("~.", "wall paintings"),
        group(tiles("#."), name="walls"),
        group(tiles("~.", "walls"), name="hazards"),
    ],
)
def test_layers_that_do_as_they_say_are_not(layer, tmp_path):
    assert check_map(with_layer(tmp_path, layer)) == []


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("a.svg", "is an SVG"),
        ("a.psd", "Export it as a PNG"),
        ("https://example.org/a.png", "on the web"),
        (":/images/a.png", "Tiled's own"),
    ],
)
def test_an_image_that_cannot_be_used_has_its_true_cause(source, cause, tmp_path):
    for name in "a.svg", "a.psd":
        (tmp_path / name).write_text("<svg/>")
    (problem,) = check_map(with_layer(tmp_path, {"type": "imagelayer", "image": source}))
    assert cause in str(problem) and "Put the file there" not in problem.fix


def test_tileds_own_tileset_is_named_as_such(tmp_path):
    built_in = {"firstgid": 99, "source": ":/automap-tiles.tsx"}
    path = edited(write_map(tmp_path), lambda document: document["tilesets"].append(built_in))
    (problem,) = check_map(path)
    assert "Tiled's own" in problem.message and "Tilesets panel" in problem.fix


def test_a_file_that_a_zip_would_lack_is_reported(tmp_path):
    (inner := tmp_path / "pack" / "maps").mkdir(parents=True)
    write_map(inner.parent)
    path = with_layer(inner, {"type": "imagelayer", "image": "../tiles.png"})
    (problem,) = check_map(path)
    assert "'../tiles.png'" in problem.message and "outside the folder 'maps'" in problem.message
    (inner.parent / "chase.tiled-project").write_text("{}")
    assert check_map(path) == []
    path = with_layer(inner, {"type": "imagelayer", "image": str(inner / "tiles.png")})
    assert "only on this computer" in check_map(path)[0].message


@pytest.mark.parametrize("kind", ["file", "string"])
def test_so_is_a_song(kind, tmp_path, check):
    song = load_level(write_map(tmp_path)).look.song
    (problem,) = check(music=(kind, str(song)))
    assert "a zip of that would lack it" in problem.message


@pytest.mark.parametrize(
    "parts",
    [
        [circle("wall", 600, 400, across), circle("launcher", 600 + off, 400, 40, delay=0)]
        for across, off in [(60, 0), (90, 0), (100, 0), (160, 0), (160, 20), (160, 50)]
    ]
    + [[circle("launcher", x, 400, 40, delay=0)] for x in (-50, 5, 9)],
)
def test_a_launcher_is_called_silent_just_when_it_is_in_play(parts, check, load):
    player = point("player", 1000, 400)
    world = World(load(player, *parts).rules)
    kinds = [event.kind for _ in range(3) for event in world.step(Command.of(world.pointer))]
    silent = any("can never fire" in each.message for each in check(player, *parts))
    assert silent == ("launched" not in kinds)


def test_warnings_that_differ_only_in_place_and_figures_are_told_once(check):
    trees = [point("tree", 9, 9)] * 60
    balls = [point("ball", x + dx, 99) for x in (99, 300) for dx in (0, 9)]
    found = check(*trees, point("tree2", 9, 9), *balls)
    tree, other, overlap = grouped(found)
    assert len(found) == 63
    assert "60 like this: objects 1, 2, 3" in tree and "2 like this" in overlap
    assert "like this" not in other


def test_the_command_groups_warnings_and_reports_a_stale_proof(chase, tmp_path):
    prove(write_map(tmp_path, PLAYER, EXIT))
    write_map(tmp_path, PLAYER, EXIT | {"x": 900}, *[point("tree", 9, 9)] * 60)
    words = chase("check", "map.tmj").stdout
    assert len(words.splitlines()) == 6 and "of an earlier map" in words and "61 warnings" in words
    assert len(json.loads(chase("check", "map.tmj", "--json").stdout)) == 61


def prove(path, ticks=999):
    level = load_level(path)
    played = RecordedLevel.of(level)
    write_replay(path.with_suffix(".chase"), record(played, repeat(Command.of((1100, 100)), ticks)))
    return path.with_suffix(".chase")


@pytest.mark.parametrize(
    ("ticks", "later", "cause"),
    [
        (999, {"title": "Renamed", "gold": 9.0}, None),
        (999, {"gold": 1.0}, "does not earn gold"),
        (999, {"seed": 2}, "earlier map"),
        (9, {}, "does not win"),
    ],
)
def test_a_proof_must_win_gold_on_todays_map(ticks, later, cause, tmp_path):
    proof = prove(write_map(tmp_path, PLAYER, EXIT), ticks)
    report = Reporter([], "map")
    check_proof(load_level(write_map(tmp_path, PLAYER, EXIT, **later)), proof, report)
    assert [cause in each.message for each in report.problems] == [True] * bool(cause)


@pytest.mark.parametrize("name", ["title", "hint"])
def test_endless_words_are_cut_so_that_play_can_be_recorded(name, tmp_path):
    path = write_map(tmp_path, PLAYER, rect("exit", 900, 0, 9, 720), **{name: "x" * 20_000})
    (problem,) = check_map(path)
    assert "limit of 1,000 characters" in problem.message
    assert read_replay(prove(path)).outcome == "won"
