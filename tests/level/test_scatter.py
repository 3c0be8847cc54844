import math

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from chase.level.geometry import clear_of, to_shapely, touches
from chase.level.scatter import CrowdedError, place_bodies
from chase.level.shapes import Shape, rectangle
from tests.arena import ball, disc, fish, hazard, pocket, polygon, quarry, rules_of, wall


def least_gap(bodies):
    x, y, radius = np.array([(body.x, body.y, body.radius) for body in bodies]).T
    gaps = np.hypot(x - x[:, None], y - y[:, None]) - radius - radius[:, None]
    return gaps[np.triu_indices(len(x), 1)].min()


@given(st.integers(), st.integers(1, 40), st.floats(1, 14))
def test_nothing_spawns_overlapping(seed, count, radius):
    solids = [polygon((100, 100), (400, 150), (200, 300)), disc(500, 400, 70)]
    rules = rules_of(
        *map(wall, solids),
        ball(at=(300, 400), radius=60),
        ball(area=(-100, 0, 800, 600), count=count, radius=radius, radius_max=2 * radius),
        fish(area=(200, 200, 500, 400), count=count),
    )
    bodies = place_bodies(rules, seed)
    assert len({body.id for body in bodies}) == 1 + 2 * count
    assert min(body.id for body in bodies[1:]) == rules.next_id
    assert least_gap(bodies) > 0
    for body in bodies:
        centre = shapely.Point(body.x, body.y)
        assert all(shapely.Polygon(s.rings[0]).distance(centre) >= body.radius for s in solids)
        assert body.x >= body.radius - 0.001


def test_squares_do_not_overlap_at_their_corners():
    bodies = place_bodies(rules_of(ball(area=(0, 0, 400, 400), count=70, square=True)), 1)
    boxes = [shapely.box(b.x - 20, b.y - 20, b.x + 20, b.y + 20) for b in bodies]
    assert shapely.union_all(boxes).area == pytest.approx(70 * 1600)


def test_a_tight_area_is_packed_and_a_tighter_one_refused():
    assert least_gap(place_bodies(rules_of(ball(area=(0, 0, 420, 420), count=105)), 1)) > 0
    with pytest.raises(CrowdedError, match="object 1"):
        place_bodies(rules_of(ball(area=(0, 0, 420, 420), count=135)), 1)


def test_a_turned_area_holds_its_bodies():
    diamond = Shape((((300, 100), (500, 300), (400, 400), (200, 200)),))
    spec = fish(count=50)
    bodies = place_bodies(rules_of(type(spec)(id=1, x=0, y=0, area=diamond, count=50)), 1)
    inner = shapely.Polygon(diamond.rings[0]).buffer(0.01 - spec.radius)
    assert all(shapely.contains_xy(inner, body.x, body.y) for body in bodies)


def test_bodies_keep_off_only_what_would_remove_them():
    left, middle, area = (0, 0, 200, 400), (200, 0, 200, 400), (0, 0, 600, 400)
    rules = rules_of(
        hazard(left), pocket(middle), fish(area=area, count=40), ball(area=area, count=20)
    )
    thirds = {(body.spec.kind(), body.x // 200) for body in place_bodies(rules, 1)}
    assert thirds == {("fish", 1), ("fish", 2), ("ball", 0), ("ball", 2)}


def test_a_seed_fixes_the_start_and_speeds_keep_their_range():
    rules = rules_of(quarry(area=(0, 0, 900, 600), count=60, speed=100, speed_max=200))
    first = place_bodies(rules, 1)
    assert first == place_bodies.__wrapped__(rules, 1) != place_bodies(rules, 2)
    speeds = [math.hypot(body.vx, body.vy) for body in first]
    assert 99.9 < min(speeds) < 120 and 180 < max(speeds) < 200.1
    assert all(body.vx and body.vy for body in first)


def test_a_circle_touches_a_shape_from_inside_or_within_its_radius():
    frame = Shape(rectangle(0, 0, 100, 100).rings + rectangle(20, 20, 60, 60).rings)
    x, radius = [10, 50, 50, 110, 110], [1, 29, 31, 9, 11]
    assert to_shapely(frame).area == 6400
    assert touches(frame, x, [50] * 5, radius).tolist() == [True, False, True, False, True]
    assert clear_of([disc(0, 0, 10)], [9, 9], [12, 12], [4.9, 5.1]).tolist() == [True, False]
