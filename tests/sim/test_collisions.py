import math

import numpy as np
import pytest
import shapely
from hypothesis import example, given
from hypothesis import strategies as st
from pymunk import batch

from chase.level.geometry import to_shapely
from chase.level.shapes import Shape
from chase.sim.command import Command
from chase.sim.physics.convex import convex_pieces
from tests.arena import (
    arena,
    ball,
    bumper,
    current,
    disc,
    fish,
    hazard,
    kinds,
    launcher,
    missile,
    mover,
    place,
    polygon,
    run,
    speed,
    velocity,
    wall,
)


def energy(world):
    return float((world.bodies.mass * world.bodies.velocity**2).sum())


@given(st.floats(0.1, 50), st.floats(-30, 30), st.floats(100, 1000))
def test_a_collision_keeps_momentum_and_energy(mass, miss, vx):
    world = arena(
        ball((2000, 2000), vx=vx / 2, mass=mass),
        ball((2100, 2000 + miss), vx=-50),
        size=(4000, 4000),
    )
    momentum, before = world.bodies.velocity @ world.bodies.mass, energy(world)
    run(world, seconds=1)
    assert velocity(world, 2)[0] != -50
    assert world.bodies.velocity @ world.bodies.mass == pytest.approx(momentum, abs=0.02)
    assert energy(world) == pytest.approx(before, 1e-4)


def test_a_light_ball_rebounds_from_a_heavy_one_as_the_textbook_says():
    world = arena(ball((500, 300), vx=200), ball((600, 300), mass=3))
    run(world, seconds=0.5)
    assert (velocity(world, 1)[0], velocity(world, 2)[0]) == (-100, 100)


def test_a_cradle_passes_the_speed_to_its_last_ball():
    world = arena(ball((300, 300), vx=400), *(ball((500 + 40 * n, 300)) for n in range(4)))
    run(world, seconds=1)
    assert [speed(world, n) for n in range(1, 6)] == pytest.approx([0, 0, 0, 0, 400], abs=1)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_hundred_balls_keep_their_energy_for_a_minute(seed):
    world = arena(
        ball(area=(0, 0, 1280, 720), count=100, radius=10, radius_max=24, speed=80, speed_max=300),
        seed=seed,
    )
    before = energy(world)
    run(world, seconds=60)
    assert energy(world) == pytest.approx(before, 0.01)


def test_both_sides_bounce_multiplies():
    world = arena(ball((500, 300), vx=400, bounce=0.5), wall((600, 0, 40, 720), bounce=0.5))
    run(world, seconds=0.5)
    assert tuple(velocity(world, 1)) == (-100, 0)


def test_a_slowed_ball_regains_its_least_speed():
    world = arena(ball((1200, 300), vx=400, bounce=0.1, least_speed=250))
    run(world, seconds=2)
    assert velocity(world, 1) == pytest.approx((-250, 0), abs=0.01)


def test_drag_slows_a_ball_exponentially():
    world = arena(ball((100, 300), vx=500, drag=0.8))
    run(world, seconds=2)
    assert speed(world, 1) == pytest.approx(500 * math.exp(-1.6), 1e-3)


@given(st.floats(0, 6), st.floats(100, 900))
def test_a_hit_just_short_of_a_corner_is_a_plain_bounce(short, vy):
    world = arena(ball((599.9 - short, 260), vy=vy), wall((400, 300, 200, 40)))
    run(world, seconds=0.25)
    assert velocity(world, 1) == pytest.approx((0, -vy), abs=0.001)


@given(
    st.floats(-1.2, 1.2), st.sampled_from([1, 2, 7]), st.floats(0, 10), st.sampled_from([0.01, 4])
)
@example(0.796875, 1, 2.0, 0.01)  # into the corner
def test_nothing_crosses_the_thinnest_wall_at_top_speed(angle, radius, lead, thickness):
    vx, vy = 1200 * math.cos(angle), 1200 * math.sin(angle)
    world = arena(
        ball((100 + lead, 100), radius=radius, vx=vx, vy=vy),
        wall((200, 0, thickness, 200)),
        size=(400, 200),
    )
    for _ in range(150):
        run(world, ticks=1)
        x, y = place(world, 1)
        assert 0 < x < 200
        assert 0 < y < 200
    assert speed(world, 1) == pytest.approx(1200, abs=0.1)


def test_a_missile_that_would_skip_a_wall_explodes_on_it():
    world = arena(missile((105, 100), radius=1, vx=1200), wall((198, 0, 4, 720)))
    assert kinds(run(world, seconds=0.2)) == ["destroyed"]


def test_a_shoal_cannot_press_its_own_fish_through_a_wall():
    world = arena(
        fish(area=(0, 0, 300, 300), count=300, radius=4, accel=9000, speed=900),
        wall((300, 0, 4, 720)),
    )
    run(world, seconds=3, pointer=(600, 150))
    assert world.bodies.position[0].max() < 300


def test_a_bumper_kicks_once_along_its_normal():
    world = arena(ball((500, 300), vx=200), bumper(disc(640, 300, 40), kick=150))
    assert kinds(run(world, seconds=0.6)) == ["kicked"]
    assert tuple(velocity(world, 1)) == (-350, 0)


def test_no_kick_sends_a_body_past_its_top_speed():
    world = arena(
        ball((500, 300), vx=200),
        ball((500, 500), vx=200, top_speed=300),
        bumper((600, 0, 40, 720), kick=5000),
    )
    run(world, seconds=0.5)
    assert (speed(world, 1), speed(world, 2)) == pytest.approx((1200, 300), abs=0.001)


@pytest.mark.parametrize(("vx", "vy"), [(300, 0), (-300, 0), (0, 300), (0, -300)])
def test_a_body_wholly_past_an_edge_reappears_just_outside_the_other(vx, vy):
    world, places = arena(ball((101, 101), vx=vx, vy=vy), size=(200, 200), edges="wrap"), []
    for _ in range(100):
        run(world, ticks=1)
        places.append(place(world, 1)[0 if vx else 1])
        assert math.dist(world.bodies.previous[:, 0], place(world, 1)) < 3  # drawn with no streak
    jump = int(np.abs(np.diff(places)).argmax())
    assert places[jump : jump + 2] == pytest.approx(
        [220, -20] if vx + vy > 0 else [-20, 220], abs=2.5
    )
    assert tuple(velocity(world, 1)) == (vx, vy)


def test_impacts_are_hits_and_not_steering():
    world = arena(ball((1250, 300), vx=240), fish((100, 100), accel=1e6))
    hits = []
    for _ in range(12):
        run(world, ticks=1)
        impacts = world.impacts()
        hits += zip(impacts.rows, impacts.strength, impacts.position[0], strict=True)
    assert hits == [(0, 480, pytest.approx(1280, abs=2))]


def test_the_table_stays_in_the_order_of_pymunks_own_list():
    world = arena(
        fish(area=(0, 0, 500, 700), count=60),
        hazard((600, 100, 20, 400)),
        launcher((1200, 0, 40, 40), every=0.3),
    )
    for _ in range(400):
        world.step(Command.of((900, 360)))
    assert len(world.bodies) < 50
    listed, field = batch.Buffer(), batch.BodyFields
    fields = field.BODY_ID | field.POSITION | field.VELOCITY
    batch.get_space_bodies(world.physics.space, fields, listed)
    ours = [world.physics._moving[body_id][0].id for body_id in world.bodies.id.tolist()]
    assert list(memoryview(listed.int_buf()).cast("P"))[:-1] == ours
    motion = np.frombuffer(listed.float_buf()).reshape(-1, 4)[:-1].T
    assert motion == pytest.approx(world.bodies.motion, abs=1 / 4096)


@given(st.lists(st.integers(20, 200), min_size=5, max_size=16))
def test_convex_pieces_cover_exactly_a_star_with_a_hole(reaches):
    turns = np.linspace(0, math.tau, len(reaches), endpoint=False)
    star = [
        (round(r * math.cos(a)), round(r * math.sin(a)))
        for r, a in zip(reaches, turns, strict=True)
    ]
    shape = Shape((*polygon(*star).rings, ((-5, -5), (5, -4), (0, 5))))
    pieces = [shapely.Polygon(piece).convex_hull for piece in convex_pieces(shape)]
    assert sum(piece.area for piece in pieces) == pytest.approx(to_shapely(shape).area, abs=0.5)
    assert shapely.union_all(pieces).symmetric_difference(to_shapely(shape)).area < 0.5


@pytest.mark.parametrize("ground", ["kinematic", "static"])
def test_a_throng_meets_fixtures_however_the_ground_is_kept(ground):
    clutter = [current((0, 0, 1280, 720))] if ground == "static" else []
    world = arena(
        fish(area=(0, 0, 560, 720), count=2100, radius=3),
        wall((600, 200, 40, 320)),
        hazard((700, 100, 40, 60)),
        mover((100, 100, 40, 40), vx=60),
        *clutter,
    )
    assert (world.physics._ground is world.physics.space.static_body) == (ground == "static")
    events = run(world, seconds=2.5, pointer=(900, 360))
    dead = [event for event in events if event.kind == "destroyed"]
    assert dead
    assert all(690 < event.x < 750 and 90 < event.y < 170 for event in dead)
    assert len(world.bodies) == 2101 - len(dead)
    x, y = world.bodies.position
    assert not ((x > 600) & (x < 640) & (y > 200) & (y < 520)).any()
    assert (x > 640).sum() > 100
    assert world.bodies.place(0) == pytest.approx((120 + 150, 120), abs=0.1)
