"""Clearances and routes, against shapely and against lengths worked out by geometry."""

import math

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from chase.level.geometry import to_shapely
from chase.level.shapes import rectangle
from chase.playtest.navigation.chart import Chart, RouteNeeds
from chase.playtest.navigation.outline import Outline
from chase.playtest.navigation.routes import NO_WAY
from tests.arena import current, disc, door, hazard, polygon, rules_of, wall

SHAPES = polygon((100, 100), (300, 120), (200, 180), (280, 300), (90, 260)), disc(450, 200, 60)
OUTLINE = Outline(SHAPES, (0, 0, 640, 400))
PLANE = RouteNeeds("player", 10, 1000, 8, frozenset())
GOAL = (rectangle(1200, 80, 40, 40),)


def distance(*parts, start=100 + 100j, who=PLANE, **terms):
    return Chart(rules_of(*parts, **terms)).field(who, GOAL).distance_from(start)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.floats(0, 640), st.floats(0, 400))
def test_clearance_is_the_signed_distance_to_within_a_cell(x, y):
    area, point = shapely.union_all([to_shapely(shape) for shape in SHAPES]), shapely.Point(x, y)
    true = area.boundary.distance(point) * (-1 if area.contains(point) else 1)
    assert OUTLINE.clearance(np.array([complex(x, y)]))[0] == pytest.approx(true, abs=5)


def test_contact_is_exact():
    gap, normal = OUTLINE.contact(np.array([450 + 200j + 75 * np.exp(0.7j)]))
    assert (gap[0], normal[0]) == pytest.approx((15, np.exp(0.7j)))


def test_a_route_in_the_open_is_straight():
    assert distance(start=100 + 600j) == pytest.approx(math.hypot(1100, 480), rel=0.04)


@pytest.mark.parametrize("obstacle", [wall, hazard])
def test_a_route_goes_round_even_a_thin_obstacle(obstacle):
    around = math.hypot(540, 510) + math.hypot(560, 490)
    assert distance(obstacle((638, 0, 4, 600))) == pytest.approx(around, rel=0.06)


def test_a_hazard_that_spares_the_traveller_is_no_obstacle():
    assert distance(hazard((638, 0, 4, 720), destroys=("fish",))) == distance()


def test_a_gap_lets_through_only_what_fits():
    gap = wall((600, 0, 40, 340)), wall((600, 380, 40, 340))
    assert distance(*gap, who=PLANE._replace(radius=14)) < 1400
    assert distance(*gap, who=PLANE._replace(radius=26)) >= NO_WAY


def test_a_door_bars_the_way_until_it_is_gone():
    shut = door((600, 0, 40, 720), id=7)
    assert distance(shut) >= NO_WAY
    assert distance(shut, who=PLANE._replace(gone=frozenset({7}))) == distance()


def test_a_route_crosses_an_edge_that_wraps():
    assert distance(edges="wrap") == pytest.approx(140, abs=12)


def test_a_current_is_dear_to_swim_against():
    against, along = (distance(current((400, 0, 400, 720), ax=ax)) for ax in (-600, 600))
    assert along < distance() < against
