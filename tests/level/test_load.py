import math

import msgspec
import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from chase.errors import ChaseError
from chase.level import vocabulary as v
from chase.level.geometry import to_shapely
from chase.level.problems import LevelError
from chase.level.properties import properties
from chase.level.rules import Rules, fingerprint
from chase.level.shapes import Route
from chase.level.units import snap
from tests.level.maps import GID, circle, line, point, rect, tiles


def only(level):
    (thing,) = level.rules.things
    return thing


def test_a_body_is_an_ellipse_a_point_a_tile_or_an_area(load):
    drawn, pointed, tiled, area = load(
        circle("player", 100, 200, 30),
        point("ball", 300, 200, radius=9),
        rect("quarry", 400, 300, 60, 60, {"gid": GID["~"]}),
        rect("fish", 600, 100, 200, 100, count=12),
    ).rules.things
    assert (drawn.x, drawn.y, drawn.radius) == (100, 200, 15)
    assert (pointed.x, pointed.y, pointed.radius) == (300, 200, 9)
    assert (tiled.x, tiled.y, tiled.radius) == (430, 270, 30)  # a tile stands on its origin
    assert (area.area.box, area.count) == ((600, 100, 800, 200), 12)


def test_a_turned_body_turns_about_its_corner(load):
    ball = only(load(rect("ball", 100, 100, 40, 40, {"ellipse": True, "rotation": 90})))
    assert (ball.x, ball.y) == (80, 120)


def test_names_and_values_match_as_people_type_them(load):
    clean = load(point("rival", 9, 9, steering="lead", speed=1.5), edges="wrap", shots=3)
    typed = load(
        point(" RIVAL\u00a0", 9, 9, **{"Steering ": " Lead", "SPEED": "1,5"}),
        **{" Edges": "WRAP", "shots": "3.0"},
    )
    assert typed.rules == clean.rules
    assert typed.look.warnings == ()


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("square", "TRUE", True),
        ("square", "no", False),
        ("square", 1, True),
        ("vx", "−120", -120),
        ("vx", "1e3", 1000),
        ("vx", "1 000,5", 1000.5),
        ("vx", "", 0),
        ("color", ("color", "#80ff0000"), "#ff0000"),
        ("color", "teal", "#008080"),
    ],
)
def test_a_value_is_read_whatever_its_type_in_tiled(load, name, typed, meant):
    assert getattr(only(load(point("ball", 99, 99, **{name: typed}))), name) == meant


@pytest.mark.parametrize(
    ("name", "value"),
    [("mass", 0), ("mass", "nan"), ("radius", 0.5), ("vx", "1,200"), ("vx", "fast"), ("square", 7)],
)
def test_a_value_that_cannot_work_is_refused_with_its_place(load, name, value):
    with pytest.raises(
        LevelError, match=rf"map.tmj, layer 'things', object 1, at \(99, 98\).*{name}"
    ):
        load(point("ball", 99, 98, **{name: value}))


def test_an_accel_of_a_million_is_allowed(load):
    assert only(load(point("player", 99, 99, accel=1e6))).accel == 1e6


def test_all_refusals_come_at_once(load):
    with pytest.raises(LevelError) as refusal:
        load(
            point("ball", 99, 99, mass=0),
            circle("fish", 200, 99, 1),
            rect("ball", 300, 300, 50, 50, count=40),
            rect("switch", 0, 0, 9, 9, door=("object", 77)),
            point("player", 500, 99),
            point("player", 600, 99),
            edges="loop",
        )
    assert {problem.id for problem in refusal.value.problems} == {None, 1, 2, 3, 4, 6}


def test_too_many_bodies_are_refused_by_the_limit(load):
    with pytest.raises(ChaseError, match="limit of 20,000 bodies"):
        load(*[rect("fish", 0, 0, 900, 700, count=15_000)] * 2)


@pytest.mark.parametrize(
    ("drawn", "area"),
    [
        (rect("door", 100, 100, 80, 40, {"rotation": 30}), 3200),
        (rect("door", 100, 100, 80, 40, {"ellipse": True}), math.pi * 40 * 20),
        (rect("door", 100, 100, 80, 40, {"capsule": True}), 1600 + math.pi * 400),
        (line("door", (0, 0), (100, 0), (100, 50)), 150 * 4),
        (rect("door", 100, 100, 80, 0), 80 * 4),
        (line("door", (0, 0), (90, 0), (90, 90), (45, 30), (0, 90), closed=True), 5400),
        (line("door", (0, 0), (100, 100), (100, 0), (0, 100), closed=True), 5000),
        (rect("door", 100, 100, 80, 80, {"gid": GID["~"]}), 6400),
        (rect("door", 100, 100, 80, 80, {"gid": GID["\\"]}), 3200),
    ],
)
def test_a_fixture_covers_what_is_drawn_on_the_grid(load, drawn, area):
    shape = only(load(drawn)).shape
    assert to_shapely(shape).area == pytest.approx(area, rel=0.005)
    assert all(snap(part) == part for ring in shape.rings for corner in ring for part in corner)


def test_a_circle_stays_a_circle(load):
    wall, bumper = load(circle("bumper", 100, 100, 50), circle("wall", 300, 100, 80)).rules.things
    assert (bumper.shape.circle, wall.shape.circle) == ((100, 100, 25), (300, 100, 40))


def test_a_movers_path_becomes_a_route(load):
    level = load(
        line("", (0, 0), (0, 0), (50, 0)),
        line("", (0, 0), (9, 0), (9, 9), closed=True),
        line("", (5, 5), (7, 7)),
        rect("mover", 0, 0, 9, 9, path=("object", 1)),
        rect("mover", 0, 0, 9, 9, path="2"),
    )
    assert level.rules.routes == (
        Route(1, ((0, 0), (50, 0))),
        Route(2, ((0, 0), (9, 0), (9, 9)), closed=True),
    )
    assert level.look.played == {1, 2, 4, 5}


def test_what_is_hidden_still_plays(load):
    shown = load(tiles("#.. ..."), rect("hazard", 50, 50, 9, 9))
    hidden = load(tiles("#.. ...", visible=False), rect("hazard", 50, 50, 9, 9, {"visible": False}))
    assert hidden.rules == shown.rules
    assert (len(shown.look.bare_walls), len(hidden.look.bare_walls)) == (0, 1)


def test_art_leaves_the_fingerprint_alone_and_tuning_does_not(load):
    plain = load(tiles("##. ..."), point("player", 60, 60))
    painted = load(
        tiles("~B~ ~~~"),
        tiles("~.. ...", "Walls "),
        point("player", 60, 60, color="red", look="fish"),
        rect("", 0, 0, 9, 9),
        title="New",
        theme="deep",
        gold=3,
    )
    tuned = load(tiles("##. ..."), point("player", 60, 60, speed=321))
    assert fingerprint(painted.rules) == fingerprint(plain.rules) != fingerprint(tuned.rules)


def test_things_are_in_order_of_id(load):
    level = load(
        *(rect("hole", id, 0, 9, 9, {"id": id}) for id in (7, 3, 5)),
        rect("", 0, 0, 1, 1, {"id": 9}),
    )
    assert [thing.id for thing in level.rules.things] == [3, 5, 7]
    assert level.rules.next_id == 10


@pytest.mark.parametrize("format", ["wav", "ogg", "flac"])
@pytest.mark.parametrize(("time_limit", "expected"), [(0, 2.5), (9, 2.5), (2, 2)])
def test_the_songs_length_limits_the_time(load, tmp_path, format, time_limit, expected):
    song = tmp_path / f"моя песня.{format}"
    soundfile.write(song, np.zeros(20_000), 8000)
    level = load(music=("file", song.name), until_song_ends=True, time_limit=time_limit)
    assert level.rules.terms.time_limit == expected
    assert level.look.song == song and song in level.look.files


def test_a_missing_song_stops_only_a_level_that_is_timed_by_it(load):
    assert "gone.ogg" in load(music="gone.ogg").look.warnings[0].message
    with pytest.raises(LevelError, match=r"gone\.ogg"):
        load(music="gone.ogg", until_song_ends=True)


def test_defaults_that_a_project_shows_are_what_plays(load, tmp_path):
    (tmp_path / "objecttypes.xml").write_text(
        '<objecttypes><objecttype name="fish"><property name="speed" type="float" default="55"/>'
        '<property name="note" type="string"/></objecttype></objecttypes>'
    )
    level = load(point("fish", 9, 9), point("fish", 99, 9, Speed=66))
    assert [fish.speed for fish in level.rules.things] == [55, 66]
    assert level.look.warnings == ()


SIZES = st.floats(0, 300) | st.sampled_from([0, 1e-9, 1e7])
VALUES = st.floats() | st.integers() | st.booleans() | st.text(max_size=5)


@st.composite
def any_object(draw):
    kind = draw(st.sampled_from(sorted(v.CLASSES)))
    names = st.sampled_from([*properties(v.CLASSES[kind]), "other"])
    corners = st.lists(st.fixed_dictionaries({"x": SIZES, "y": SIZES}), min_size=1, max_size=5)
    form = draw(
        st.sampled_from([{}, {"ellipse": True}, {"capsule": True}, {"point": True}, {"gid": 4}])
        | st.fixed_dictionaries({"polygon": corners})
        | st.fixed_dictionaries({"polyline": corners})
    )
    form = form | {"rotation": draw(st.floats(-400, 400))}
    box = (draw(SIZES) for _ in range(4))
    return rect(kind, *box, form, **draw(st.dictionaries(names, VALUES, max_size=1)))


@given(st.lists(any_object(), max_size=4))
def test_any_objects_are_refused_or_give_rules_that_a_replay_can_hold(load, check, objects):
    try:
        check(*objects)
        rules = load(*objects).rules
    except ChaseError:
        return
    assert msgspec.json.decode(msgspec.json.encode(rules), type=Rules) == rules
