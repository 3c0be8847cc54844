"""Bodies and fixtures are where the simulation has them, and show their state by form."""

import math
from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from msgspec.structs import replace

from chase.level import vocabulary as v
from chase.level.level import Level
from chase.level.themes import Teeth, ThemedLook, theme_named
from chase.level.units import TICK_RATE
from chase.render.effects import BURSTS
from chase.render.looks import LOOKS
from chase.render.looks.base import LevelContext
from chase.render.looks.rival import WINGS
from chase.render.options import GhostOutline
from chase.sim.command import FIRE, LOCK, Command
from chase.sim.events import Event, EventKind
from chase.sim.mechanics.exits import Exits
from chase.sim.pose import Pose
from chase.sim.terrain import Terrain
from chase.sim.world import World
from tests import arena as a
from tests.render.gallery import BODIES, FIXTURES
from tests.render.stage import around, changed, likeness, middle

AT = 640, 360
GRID = [(150 + 160 * (n % 7), 250 + 200 * (n // 7)) for n in range(21)]
SAME_FORM = 0.9  # a mere change of colour scores above 0.97


def bright(photo):
    return photo.max(axis=2) > 150


def inside(photo):
    return around(photo, *AT, 300)


def test_a_change_of_colour_alone_would_fail_these_tests(show):
    red, green = (
        around(show(a.rules_of(a.ball(AT, color=color))).photo(), *AT, 30)
        for color in ("#ff7a66", "#5ef29a")
    )
    assert likeness(red, green) > 0.97


def alike(photo, places, reach):
    forms = {name: around(photo, *at, reach) for name, at in places.items()}
    return [pair for pair in combinations(forms, 2) if likeness(*map(forms.get, pair)) > SAME_FORM]


def test_every_class_but_logic_has_a_look():
    assert LOOKS.keys() == {cls for cls in v.CLASSES.values() if not issubclass(cls, v.Logic)}


def test_every_class_of_body_has_its_own_form(show):
    extras = [{"square": True}, {"mass": 4}, {"mass": 0.2}, {"rub": 2}]
    styles = [*((cls, {}) for cls in BODIES), *((v.Ball, extra) for extra in extras)]
    bodies = [
        cls(id=0, x=x, y=y, radius=20, vx=90, **extra)
        for (cls, extra), (x, y) in zip(styles, GRID[: len(styles)], strict=True)
    ]
    places = {(body.kind(), body.x): (body.x, body.y) for body in bodies}
    assert not alike(show(a.rules_of(*bodies)).photo(), places, 26)


@pytest.mark.parametrize("width", [800, 1920])
def test_five_rivals_differ_in_form_from_each_other_and_from_the_player(show, width):
    kinds = [*[a.rival] * 5, a.player]
    craft = [kind((240 + 160 * n, 360), radius=16, vx=90) for n, kind in enumerate(kinds)]
    photo, scale = show(a.rules_of(*craft), width).photo(), width / 1280
    forms = [around(photo, body.x * scale, body.y * scale, 22 * scale) for body in craft]
    assert max(likeness(*pair) for pair in combinations(forms, 2)) < SAME_FORM


def test_rivals_from_one_area_have_a_build_for_each_colour(display):
    from chase.render.bodies import BodyStyles

    rules = a.rules_of(a.rival((100, 100), count=40, area=(100, 100, 1000, 500)))
    facts, colors = BodyStyles(LevelContext(Level.plain(rules))).table(World(rules).bodies)
    builds, tints = facts[4].tolist(), [*map(tuple, colors.T.tolist())]
    assert set(builds) == set(range(WINGS))
    assert len(set(zip(builds, tints, strict=True))) == len(set(tints)) == WINGS


def test_every_class_of_fixture_has_its_own_form(show):
    usual = {v.Current: {"ax": 100}}  # with no push, it is only a tint
    styles = [(cls, usual.get(cls, {})) for cls in FIXTURES]
    styles.insert(12, (v.Wall, {"brittle": True}))
    fixtures = [
        cls(id=0, shape=a.disc(*at, 30), **extra)
        for (cls, extra), at in zip(styles, GRID[: len(styles)], strict=True)
    ]
    places = {(one.kind(), one.shape.centre): one.shape.centre for one in fixtures}
    assert not alike(show(a.rules_of(*fixtures)).photo(), places, 40)


@pytest.mark.parametrize("cls", [*BODIES, *FIXTURES])
def test_each_class_is_drawn_in_its_place(show, cls):
    place = {"shape": a.disc(*AT, 30)} if cls in FIXTURES else {"x": 640, "y": 360, "radius": 20}
    photo, empty = (
        inside(show(a.rules_of(*things, edges="wrap")).photo(quality="low"))
        for things in ([cls(id=0, **place)], [])
    )
    assert middle(changed(photo, empty, 12)) == pytest.approx((300, 300), abs=8)


@pytest.mark.parametrize("cls", FIXTURES)
def test_any_fixture_that_goes_leaves_only_its_trace_and_comes_back(show, monkeypatch, cls):
    monkeypatch.setattr(cls, "transient", True, raising=False)
    empty = around(show(a.rules_of()).photo(), *AT, 34)
    stage = show(a.rules_of(cls(id=1, shape=a.disc(*AT, 40))))
    there = stage.photo(reduced_motion=True)
    assert changed(around(there, *AT, 34), empty, 4).any()
    stage.world.terrain.gone.add(1)
    stage.scene.observe(stage.world, [])
    gone = stage.settle().photo(reduced_motion=True)
    inner = np.hypot(*np.mgrid[-34:34, -34:34]) < 34  # a door's frame stays
    assert not changed(around(gone, *AT, 34), empty, 0)[inner].any()
    stage.world.terrain.gone.clear()
    assert (stage.photo(reduced_motion=True) == there).all()


@pytest.mark.parametrize("largest_decal", [0, 120_000])
@pytest.mark.parametrize("cls", FIXTURES)
def test_any_fixture_is_drawn_in_its_pose(show, monkeypatch, cls, largest_decal):
    monkeypatch.setattr("chase.render.decals.LARGEST", largest_decal)
    monkeypatch.setattr("chase.render.backdrop.LevelBackdrop.draw", black)
    shape = a.polygon((260, 270), (380, 270), (380, 300), (310, 330), (260, 330))
    stage = show(a.rules_of(cls(id=1, shape=shape, rides=2), a.hunter((1240, 40), radius=2)))

    def posed(pose):
        monkeypatch.setattr(Terrain, "pose", lambda *_, **__: pose)
        return stage.photo(reduced_motion=True)

    drawn = around(posed(Pose(230, 300, (230, 300))), 230, 300, 200)
    turned = posed(Pose(900, 400, (230, 300), cos=0, sin=1))
    assert drawn.any() and not turned[:, :700].any()
    # Labels stay upright, and a launcher keeps its aim.
    assert likeness(around(turned, 900, 400, 200), np.rot90(drawn, -1)) > 0.8


def black(backdrop, renderer):
    plain = "vec3 scenery(vec2 point, vec2 place) { return vec3(-1); }"
    renderer.flood(renderer.program("backdrop", plain, deep=(-1, -1, -1), vignette=0.0))


@pytest.mark.parametrize("kind", get_args(EventKind))
def test_every_event_shows_its_burst_or_is_declared_to_have_none(show, kind):
    stage = show(a.rules_of(), 320)
    calm = stage.photo()
    for subject in (*v.CLASSES, "lure"):
        stage.settle().scene.observe(stage.world, [Event(0, kind, 1, None, *AT, subject)])
        stage.scene.advance(0.1)
        assert changed(stage.photo(reduced_motion=True), calm).any() == bool(BURSTS[kind])


BAR = "void figure(vec2 p, vec3 color, vec3 traits) { fill(box(p, vec2(2.5, 0.5)), color); }"


@pytest.fixture
def restyle(monkeypatch):
    def give(cls, **changes):
        theme = replace(theme_named("homing"), looks={cls.kind(): ThemedLook(**changes)})
        monkeypatch.setattr(Level, "theme", theme)

    return give


@pytest.mark.parametrize("cls", BODIES)
def test_a_theme_gives_any_body_a_figure_and_a_colour(show, restyle, cls):
    restyle(cls, figure=BAR, extent=(-3, -1, 3, 1), colors=("#ff00ff",))
    photo = show(a.rules_of(cls(id=1, x=640, y=360, radius=20, vx=90))).photo()
    bar = (photo == (255, 0, 255)).all(axis=2)
    assert (bar.sum(), middle(bar)) == (100 * 20, AT)


def test_a_theme_gives_hazards_and_deadly_movers_their_teeth_and_colour(show, restyle):
    rules = a.rules_of(a.hazard(a.disc(300, 360, 60)), a.mover(a.disc(*AT, 60), deadly=True))
    usual = show(rules).photo()
    bristle = Teeth(((-0.1, 0), (-0.1, 1), (0.1, 1), (0.1, 0)), length=22, gap=0.52)
    restyle(v.Hazard, colors=("#20ff20",), round_teeth=bristle)
    themed = show(rules).photo()
    for at in (300, 360), AT:
        spikes, bristles = around(usual, *at, 70)[..., 0], around(themed, *at, 70)[..., 1]
        assert 300 < (bristles > 240).sum() < 0.85 * (spikes > 240).sum()


@pytest.mark.parametrize("width", [800, 1920])
def test_a_ball_is_drawn_at_its_true_place_and_size(show, width):
    photo = show(
        a.rules_of(a.ball((500.25, 300), radius=40, color="#ffffff"), edges="wrap"), width
    ).photo()
    scale, ball = width / 1280, photo.min(axis=2) > 130
    ball[:, round(600 * scale) :] = ball[: round(220 * scale)] = False  # the stars
    rows, columns = np.nonzero(ball)
    box = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / scale
    assert box == pytest.approx([460.25, 260, 540.25, 340], abs=1.7)


def test_drawing_interpolates_through_a_tick(show):
    stage = show(a.rules_of(a.ball((400, 360), vx=1200), edges="wrap")).play(ticks=1)
    places = [middle(bright(around(stage.photo(alpha), 400, 360, 40)))[0] for alpha in (0, 0.5, 1)]
    assert np.diff(places) == pytest.approx([5, 5], abs=0.3)


@pytest.mark.parametrize("degrees", [0, 60, 135, 270])
def test_a_craft_faces_its_velocity(show, degrees):
    way = np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))])
    photo = show(a.rules_of(a.player(AT, radius=60, vx=60 * way[0], vy=60 * way[1]))).photo()
    offsets = np.argwhere(inside(photo).min(axis=2) > 170)[:, ::-1] - 299.5
    nose = offsets[np.hypot(*offsets.T).argmax()]
    assert nose / np.hypot(*nose) == pytest.approx(way, abs=0.05)


def test_a_trail_follows_the_path_and_breaks_at_a_wrap(show):
    stage = show(a.rules_of(a.missile((1100, 360), vx=280), edges="wrap"))
    empty = show(a.rules_of(a.missile((600, 100)), edges="wrap")).photo()
    line = changed(stage.play(1).photo(), empty, 6)[360]
    assert line[20:60].all() and line[1240:1270].all()
    assert not line[200:1050].any()


def test_a_trail_outlasts_its_body_and_then_fades(show):
    stage = show(a.rules_of(a.missile((400, 360), vx=280), a.wall((680, 300, 40, 120))))
    empty = stage.photo()
    while len(stage.world.bodies):
        stage.play(ticks=12).photo()
    assert changed(stage.photo(reduced_motion=True), empty)[360, 540:560].all()
    assert not changed(stage.settle().photo(), empty, 0)[360, 540:560].any()


def test_a_body_that_wraps_is_hidden_beyond_a_small_map(show):
    stage = show(a.rules_of(a.ball((370, 200), vx=120), size=(400, 400), edges="wrap"))
    before = stage.photo()
    moved = changed(stage.play(0.3).photo(), before)
    assert moved[:, 800:840].any() and not moved[:, 840:].any()


def test_free_tamed_and_locked_balls_differ_in_form(show):
    stage = show(
        a.rules_of(
            a.ball(AT, radius=32, rub=2),
            a.hole(a.disc(*AT, 9)),
            a.way_out((9, 9, 9, 9)),
            a.player((640, 620)),
            a.glass(),
        )
    )
    forms = [around(stage.photo(), *AT, 44)]
    for tick in range(3 * TICK_RATE):
        stage.step(Command.of((640 + 40 * math.sin(math.tau * 2 * tick / TICK_RATE), 620)))
    forms.append(around(stage.settle().photo(), *AT, 44))
    forms.append(around(stage.play(ticks=1, buttons=LOCK).settle().photo(), *AT, 44))
    assert stage.world.bodies.state[0] == "locked"
    assert max(likeness(*pair) for pair in combinations(forms, 2)) < SAME_FORM


def test_a_switch_its_door_and_the_exit_all_show_the_change(show):
    switch = a.switch((280, 180, 40, 40), door=2, goal=True)
    parts = (
        switch,
        a.door((620, 320, 40, 80)),
        a.way_out(a.disc(1000, 400, 40)),
        a.player((100, 200)),
    )
    stage = show(a.rules_of(*parts))
    before = stage.photo()
    after = stage.play(2.5, pointer=(500, 100 + 140)).play(2, pointer=(500, 600)).settle().photo()
    assert stage.world.mechanic(Exits).open
    for place in (300, 200), AT, (1000, 400):
        assert likeness(around(before, *place, 24), around(after, *place, 24)) < SAME_FORM


def test_a_launcher_warns_before_it_fires(show):
    stage = show(a.rules_of(a.launcher(a.disc(*AT, 20), delay=3), a.player((1100, 360))))
    calm = stage.play(1).photo()
    warning = changed(stage.play(1.9).photo(), calm)
    assert warning[350:370, 675:710].sum() > 60  # on the side of its target
    assert "missile" not in stage.world.bodies.kind


def test_the_guide_line_points_where_the_ball_then_goes(show):
    stage = show(a.rules_of(shots=2))
    before = stage.photo()
    stage.play(ticks=1, pointer=AT, buttons=FIRE).play(ticks=1, pointer=(580, 400), buttons=FIRE)
    guide = changed(stage.photo(), before)
    guide[:, :690] = False
    vx, vy = stage.play(ticks=1).world.bodies.velocity[:, 0]
    x, y = np.subtract(middle(guide), AT)
    assert y / x == pytest.approx(vy / vx, abs=0.02)


def test_an_exit_out_of_sight_gets_an_arrow_at_the_edge(show):
    player, size = a.player((300, 360)), (4000, 720)
    plain = show(a.rules_of(player, size=size)).photo()
    photo = show(a.rules_of(player, a.way_out(a.disc(3000, 360, 40)), size=size)).photo()
    assert middle(changed(photo, plain)) == pytest.approx((1250, 360), abs=8)


@pytest.mark.parametrize(
    ("threat", "warned"),
    [
        (a.rival((3000, 360)), True),
        (a.mover((1380, 340, 40, 40), deadly=True), True),
        (a.mover((3000, 340, 40, 40), deadly=True), False),
        (a.mover((1380, 340, 40, 40)), False),
    ],
)
def test_a_threat_out_of_sight_gets_an_arrow(show, threat, warned):
    race, terms = (a.player((300, 360)), a.quarry((600, 600))), {"size": (4000, 720), "catches": 1}
    plain, photo = (show(a.rules_of(*race, *more, **terms)).photo() for more in ((), (threat,)))
    assert changed(around(photo, 1250, 360, 12), around(plain, 1250, 360, 12)).any() == warned


def test_a_ghost_is_only_an_outline(show):
    stage = show(a.rules_of())
    ghost = changed(stage.photo(ghosts=[GhostOutline(*AT, 40)]), stage.photo())
    assert ghost.sum() > 300 and not around(ghost, *AT, 8).any()


def test_reduced_motion_stops_the_shake_and_reduced_flashes_dims_the_blast(show):
    stage = show(a.rules_of(a.player(AT), a.hazard(a.disc(*AT, 9)), a.wall((100, 100, 80, 80))))
    before = around(stage.photo(), 140, 140, 60)
    stage.play(ticks=3)
    assert changed(around(stage.photo(), 140, 140, 60), before).any()
    assert not changed(around(stage.photo(reduced_motion=True), 140, 140, 60), before, 0).any()
    full, gentle = (around(stage.photo(reduced_flashes=on), *AT, 50).mean() for on in (False, True))
    assert gentle < 0.8 * full


def test_the_debug_overlay_shows_a_velocity_to_scale(show):
    stage = show(a.rules_of(a.ball(AT, vy=400)))
    overlay = changed(stage.photo(debug=True), stage.photo())[:600, 635:645]
    assert np.nonzero(overlay)[0].max() == pytest.approx(360 + 400 * 0.25, abs=2)
