import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.arena import (
    arena,
    ball,
    disc,
    kinds,
    mover,
    place,
    player,
    polygon,
    route,
    run,
    velocity,
    wall,
)


def test_a_mover_shuttles_along_a_polyline_without_drifting():
    world = arena(
        mover((80, 80, 40, 40), path=2, speed=70), route((100, 100), (380, 100), (380, 240))
    )
    run(world, seconds=5)
    assert place(world, 1) == pytest.approx((380, 170), abs=0.001)
    run(world, seconds=3 + 12)  # a lap takes 12 s
    assert place(world, 1) == pytest.approx((380, 100), abs=0.001)


def test_a_mover_loops_a_polygon_from_where_it_was_drawn():
    square = route((100, 100), (300, 100), (300, 300), (100, 300), closed=True)
    world = arena(mover((290, 180, 40, 40), path=2, speed=100), square)
    run(world, seconds=6)
    assert place(world, 1) == pytest.approx((210, 100), abs=0.001)


@pytest.mark.parametrize("edges", ["bounce", "wrap"])
def test_a_free_mover_turns_back_at_walls_and_edges(edges):
    world = arena(mover((100, 100, 40, 40), vx=240), wall((300, 0, 40, 720)), edges=edges)
    xs = []
    for _ in range(600):
        run(world, ticks=1)
        xs.append(place(world, 1)[0])
    assert (min(xs), max(xs)) == pytest.approx((20, 280), abs=2.6)


def test_a_mover_that_just_fits_a_corridor_slides_past_its_corners():
    world = arena(
        mover((100, 100, 40, 40), vx=240), wall((200, 0, 80, 100)), wall((240, 140, 80, 80))
    )
    run(world, seconds=2)
    assert tuple(place(world, 1)) == (600, 120)


def test_a_paddle_slides_toward_the_pointer_and_bats_a_ball():
    world = arena(
        mover((80, 600, 120, 20), path=2, follow=True, speed=300),
        route((140, 610), (1100, 610)),
        ball((500, 610)),
    )
    run(world, seconds=0.5, pointer=(600, 100))
    assert place(world, 1) == pytest.approx((290, 610), abs=0.001)
    run(world, seconds=1.2, pointer=(600, 100))
    assert (*place(world, 1), *velocity(world, 1)) == pytest.approx((600, 610, 0, 0), abs=0.05)
    assert velocity(world, 3) == pytest.approx((600, 0), abs=0.1)


def test_a_deadly_mover_destroys_chasers_and_spares_balls():
    world = arena(
        mover((100, 100, 40, 300), vx=200, deadly=True), player((300, 150)), ball((300, 350))
    )
    assert [(event.kind, event.id, event.other) for event in run(world, seconds=1.2)] == [
        ("destroyed", 2, 1)
    ]


@given(st.floats(0.05, 39), st.floats(200, 900), st.booleans(), st.booleans())
def test_a_square_bounces_by_the_side_that_it_hit(overlap, vx, moving, above):
    """However little of the side it hits: the shortest way out would often be sideways."""
    block = (mover if moving else wall)((600, 300, 100, 100))
    y = 280 + overlap if above else 420 - overlap
    world = arena(ball((540, y), square=True, vx=vx), block)
    run(world, seconds=0.4)
    assert velocity(world, 1) == pytest.approx((-vx, 0), abs=0.001)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_square_and_a_shuttle_never_jitter_or_stick(seed):
    world = arena(
        ball((60, 60), square=True, speed=300, least_speed=200, top_speed=600),
        mover((200, 120, 80, 60), path=3, speed=150),
        route((140, 150), (340, 150)),
        size=(480, 300),
        seed=seed,
    )
    signs, places = [], []
    for _ in range(20 * 120):
        run(world, ticks=1)
        signs.append(np.sign(velocity(world, 1)))
        places.append(place(world, 1))
    turned = np.diff(signs, axis=0) != 0
    assert turned.sum() > 20
    assert not (turned[2:] & turned[1:-1] & turned[:-2]).any()
    assert np.ptp(np.reshape(places, (-1, 120, 2)), axis=1).max(axis=1).min() > 40


CRUSHERS = {
    "block": (100, 0, 60, 200),
    "disc": disc(120, 100, 98),
    "scoop": polygon((100, 0), (200, 0), (140, 100), (200, 200), (100, 200)),
}


@pytest.mark.parametrize("crusher", CRUSHERS)
@pytest.mark.parametrize("square", [False, True])
@pytest.mark.parametrize("pace", [90, 500])
def test_a_mover_squeezes_nothing_into_a_wall_or_off_the_map(crusher, square, pace):
    world = arena(
        mover(CRUSHERS[crusher], vx=pace),
        wall((400, 0, 4, 200)),
        ball(area=(230, 0, 160, 200), count=5, radius=14, square=square, speed=60),
        size=(500, 200),
    )
    for _ in range(8 * 120):
        run(world, ticks=1)
        x, y = world.bodies.position[:, 1:]
        # A hit at top speed dips 10 px into a wall for one tick.
        assert min(x.min(), y.min(), 400 - x.max(), 200 - y.max()) > 0


def test_a_pinched_ball_waits_while_the_mover_passes_over_it():
    world = arena(mover((200, 0, 200, 720), vx=-60), ball((20, 300), bounce=0))
    assert kinds(run(world, seconds=3.3)) == []
    assert (*place(world, 2), *velocity(world, 2)) == pytest.approx((20, 300, 0, 0), abs=0.5)
    run(world, seconds=2)
    assert place(world, 2) == pytest.approx((20, 300), abs=0.5)
