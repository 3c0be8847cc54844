"""No body is inside a solid, none gets through a mover or a zone, and every return is safe."""

import math
from itertools import islice

import numpy as np
import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from chase.errors import ChaseError
from chase.level import vocabulary as v
from chase.level.geometry import to_shapely
from chase.level.shapes import rectangle
from chase.sim.command import Command
from tests import arena as a
from tests.replay.scenes import wandering

radii = st.sampled_from([1, 2, 3.5, 5, 8, 14, 30])
speeds = st.sampled_from([90, 400, 777, 1200])
thicknesses = st.sampled_from([1, 4, 9, 60])
phases = st.floats(0, 10)


def gap(shape, point):
    return to_shapely(shape).distance(shapely.Point(point))


def slanted(x, y, thickness, slope):
    """A bar from far above to far below a point."""
    lean = 150 * slope
    return a.polygon(
        (x - lean, y - 150), (x - lean + thickness, y - 150),
        (x + lean + thickness, y + 150), (x + lean, y + 150),
    )  # fmt: skip


@settings(max_examples=50)
@given(radii, speeds, thicknesses, phases, st.sampled_from([0, -160, -900, 60]), st.booleans())
def test_a_ball_bounces_from_a_mover_as_from_a_wall(radius, speed, thickness, phase, pace, square):
    world = a.arena(
        a.ball((2000 + phase, 360), radius=radius, vx=speed, square=square),
        a.mover((2060, 200, thickness, 300), vx=pace),
        size=(4000, 720),
    )
    while a.velocity(world, 1)[0] == speed and world.tick < 300:
        a.run(world, ticks=1)
    for _ in range(20):
        a.run(world, ticks=1)
        assert a.place(world, 1)[0] < a.place(world, 2)[0] - thickness / 2
    assert a.velocity(world, 1)[0] == pytest.approx(max(2 * pace - speed, -1200), abs=0.01)


@given(radii, st.sampled_from([100, 600, 1200]), phases)
def test_a_thin_deadly_mover_destroys_what_it_sweeps_over(radius, pace, phase):
    world = a.arena(
        a.player((600 + phase, 360), radius=radius), a.mover((560, 0, 1, 700), vx=pace, deadly=True)
    )
    assert "destroyed" in a.kinds(a.run(world, seconds=0.6))


@given(radii, st.sampled_from([300, 900]))
def test_a_mover_carries_a_body_that_cannot_keep_ahead_of_it(radius, pace):
    world = a.arena(
        a.ball((300, 360), radius=radius, top_speed=50), a.mover((200, 200, 20, 300), vx=pace)
    )
    a.run(world, seconds=0.8)
    assert a.place(world, 1)[0] > a.place(world, 2)[0] + 10


ZONES = {
    "potted": (a.ball, a.pocket),
    "destroyed": (a.player, a.hazard),
    "split": (a.player, a.checkpoint),
    "pressed": (a.ball, a.switch),
    "delivered": (a.fish, lambda shape: a.way_out(shape, needs=1)),
}


@pytest.mark.parametrize("kind", ZONES)
@given(
    radii, speeds, phases, st.sampled_from(["bar", "slanted", "dot", "on a wall", "at the wrap"])
)
def test_no_body_skips_a_zone(kind, radius, speed, phase, form):
    body, zone = ZONES[kind]
    assume(not (kind == "potted" and form == "on a wall" and radius > 1))  # it bounces first
    shapes = {"slanted": slanted(400, 360, 1, 0.7), "dot": a.disc(400, 360, 0.5)}
    world = a.arena(
        body((340 + phase, 360), radius=radius, vx=speed, **{"accel": 0} if body != a.ball else {}),
        zone(shapes.get(form, rectangle(398, 0, 2, 720))),
        *[a.wall((400, 0, 4, 720))] * (form == "on a wall"),
        size=(400 if form == "at the wrap" else 1280, 720),
        edges="wrap",
    )
    assert kind in a.kinds(a.run(world, seconds=90 / speed))


@given(radii, speeds, phases)
def test_a_zone_that_a_body_passes_by_is_not_touched(radius, speed, phase):
    beside = (400, 360 + radius + 0.1, 1, 50)
    world = a.arena(
        a.ball((340 + phase, 360), radius=radius, vx=speed),
        a.switch(beside),
        a.pocket(beside),
        a.hazard(beside, destroys=("ball",)),
    )
    assert a.run(world, seconds=0.7) == []


@given(
    st.sampled_from([(120, 4), (4, 120), (1, 1), (3, 200), (40, 40)]),
    st.floats(0, math.tau),
    speeds,
    st.sampled_from(["bounce", "wrap"]),
)
def test_a_free_mover_never_leaves_its_room(size, angle, speed, edges):
    velocity = {"vx": speed * math.cos(angle), "vy": speed * math.sin(angle)}
    world = a.arena(
        a.mover((100, 50, *size), **velocity),
        a.wall((400, 0, 2, 300)),
        size=(600, 300),
        edges=edges,
    )
    for _ in range(360):
        a.run(world, ticks=1)
        x, y = a.place(world, 1)
        assert -10 < x < 410
        assert -10 < y < 310


@given(speeds, phases)
def test_a_thin_mover_turns_back_at_a_wall_that_only_its_end_meets(speed, phase):
    world = a.arena(a.mover((300 + phase, 100, 4, 400), vx=speed), a.wall((400, 0, 4, 160)))
    for _ in range(200):
        a.run(world, ticks=1)
        assert a.place(world, 1)[0] < 412


@settings(max_examples=50)
@given(radii, st.sampled_from([60, 160, 500, 1200]), thicknesses, st.booleans(), st.booleans())
def test_a_mover_never_passes_over_the_player(radius, pace, thickness, on_path, pushes_back):
    drive = {"path": 3, "speed": pace} if on_path else {"vx": pace}
    world = a.arena(
        a.player((360, 100), radius=radius),
        a.mover((260, 0, thickness, 200), **drive),
        a.route((260, 100), (460, 100)),
        size=(400, 200),
    )
    for _ in range(400):
        a.run(world, ticks=1, pointer=(0 if pushes_back else 399, 100))
        assert a.place(world, 2)[0] + thickness / 2 < a.place(world, 1)[0] < 400


@pytest.mark.parametrize("pace", [60, 300])
def test_a_mover_on_a_path_waits_for_a_pinned_player_and_then_goes_on(pace):
    world = a.arena(
        a.player((380, 100)),
        a.mover((260, 60, 40, 80), path=3, speed=pace),
        a.route((280, 100), (2000, 100)),
        size=(400, 400),
    )
    a.run(world, seconds=3, pointer=(399, 100))
    assert a.place(world, 2)[0] == pytest.approx(400 - 28 - 20, abs=5)
    assert a.place(world, 1)[0] == pytest.approx(400 - 14, abs=3)
    a.run(world, seconds=1.5, pointer=(386, 300))
    assert a.place(world, 1)[1] == pytest.approx(300, abs=2)
    assert a.place(world, 2)[0] > 400


def test_two_movers_do_not_crush_the_player_between_them():
    world = a.arena(
        a.player((300, 100)),
        a.mover((100, 0, 40, 200), vx=200),
        a.mover((460, 0, 40, 200), path=4, speed=150),
        a.route((480, 100), (0, 100)),
        size=(600, 200),
    )
    for _ in range(900):
        a.run(world, ticks=1)
        assert a.place(world, 2)[0] + 20 < a.place(world, 1)[0] < a.place(world, 3)[0] - 20


spots = st.tuples(st.integers(-60, 420), st.integers(-60, 320))
blocks = st.one_of(
    st.builds(lambda at, size: rectangle(*at, *size), spots, st.tuples(*[st.integers(2, 120)] * 2)),
    st.builds(lambda at, radius: a.disc(*at, radius), spots, st.integers(2, 60)),
)


def stays_out_of_solids(shapes, radius, edges, seed):
    try:
        world = a.arena(
            a.ball(area=(0, 0, 400, 300), count=6, radius=radius, speed=300, speed_max=1200),
            a.fish(area=(0, 0, 400, 300), count=4, radius=radius),
            a.mover((180, 130, 30, 30), vx=310, vy=170),
            *map(a.wall, shapes),
            size=(400, 300),
            edges=edges,
            seed=seed,
        )
    except ChaseError:
        assume(False)
    solid = shapely.union_all([to_shapely(shape).buffer(-0.1) for shape in shapes])
    for command in islice(wandering(seed), 240):
        world.step(command)
        assert not shapely.contains_xy(solid, *world.bodies.position[:, 1:]).any()


layouts = st.lists(blocks, min_size=2, max_size=7), radii, st.sampled_from(["wrap", "bounce"])


@given(*layouts, st.integers(0, 99))
def test_no_body_is_ever_inside_a_solid(shapes, radius, edges, seed):
    stays_out_of_solids(shapes, radius, edges, seed)


@pytest.mark.full
@settings(max_examples=500)
@given(*layouts, st.integers(0, 99))
def test_no_body_is_inside_a_solid_in_many_more_maps(shapes, radius, edges, seed):
    stays_out_of_solids(shapes, radius, edges, seed)


def test_a_body_that_would_wrap_into_a_wall_bounces_back():
    world = a.arena(a.ball((1200, 300), vx=600), a.wall((-50, 200, 100, 200)), edges="wrap")
    a.run(world, seconds=0.5)
    assert (*a.place(world, 1), *a.velocity(world, 1)) == pytest.approx((1105, 300, -600, 0), abs=6)


def returns(world, waypoints):
    """Where the player is put on each return, while it is led from one point to the next."""
    for point in waypoints:
        for _ in range(150):
            if "returned" in a.kinds(world.step(Command.of(point))):
                yield a.place(world, 1)


@given(
    blocks, st.lists(blocks, max_size=3), st.lists(blocks, max_size=3), st.lists(spots, min_size=4)
)
def test_every_return_is_to_a_free_and_safe_place(checkpoint, hazards, walls, waypoints):
    hazards = [*hazards, rectangle(0, 280, 400, 20)]
    assume(all(gap(shape, (20, 20)) > 15 for shape in hazards + walls))
    world = a.arena(
        a.player((20, 20), speed=600, accel=4000),
        a.checkpoint(checkpoint),
        a.checkpoint((0, 0, 400, 8)),
        a.ball((200, 40), speed=200),
        *map(a.hazard, hazards),
        *map(a.wall, walls),
        size=(400, 300),
    )
    places = 0
    for place in returns(world, [*waypoints[:4], (20, 20), (20, 300)]):
        places += 1
        assert all(gap(shape, place) > 14 for shape in hazards)
        assert all(gap(shape, place) > 13.5 for shape in walls)
        assert np.linalg.norm(place - a.place(world, 4)) > 33.5
    assert world.outcome == "open"
    assume(places)


def test_a_return_is_on_the_checkpoint_on_the_side_that_the_player_entered():
    across_a_wall = rectangle(200, 100, 600, 100)
    round_a_corner = a.polygon((200, 0), (204, 0), (204, 600), (700, 600), (700, 604), (200, 604))
    for shape in (across_a_wall, round_a_corner):
        world = a.arena(
            a.player((100, 150)),
            a.checkpoint(shape),
            a.wall((400, 0, 4, 720)),
            a.hazard((340, 0, 20, 720)),
        )
        place = next(returns(world, [(380, 150)] * 2))
        assert gap(shape, place) <= 14
        assert place[0] < 326


def test_a_pillar_on_a_checkpoint_does_not_keep_the_player_from_its_centre():
    world = a.arena(
        a.player((100, 110)),
        a.checkpoint((200, 100, 200, 200)),
        a.wall((230, 130, 30, 40)),
        a.hazard((500, 0, 20, 720)),
    )
    assert tuple(next(returns(world, [(600, 110)] * 2))) == (300, 200)


def test_a_player_whose_checkpoint_a_door_has_closed_on_returns_before_the_door():
    world = a.arena(
        a.player((40, 176)),
        a.checkpoint((420, 140, 32, 72)),
        a.door((160, 0, 300, 384)),
        a.switch((80, 160, 32, 32), door=3, seconds=1),
        a.hazard((800, 100, 32, 150)),
    )
    x, _ = next(returns(world, [(900, 176)] * 3))
    assert 120 < x <= 146.3
    assert world.terrain.gone == set()
    assert len(world.bodies.of(v.Player)) == 1
