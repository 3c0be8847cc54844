"""`Zones` gives shapely's own answers, however many zones and bodies there are."""

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from chase.level import vocabulary as v
from chase.sim.zones import Zones
from tests import arena as a

corners = st.tuples(st.integers(-50, 1300), st.integers(-50, 750))
shapes = st.one_of(
    st.tuples(st.integers(0, 1200), st.integers(0, 700), st.integers(1, 600), st.integers(1, 600)),
    st.builds(a.polygon, corners, corners, corners),
)


def pairs(answers):
    return [(zone.id, row) for zone, rows in answers for row in np.atleast_1d(rows).tolist()]


@pytest.mark.parametrize("count", [5, 200])
@given(st.lists(shapes, min_size=1, max_size=12))
def test_each_body_is_found_in_every_zone_that_holds_or_touches_it(count, shapes):
    world = a.arena(a.ball(area=(0, 0, 1280, 720), count=count, radius=9), *map(a.current, shapes))
    currents = world.rules.all(v.Current)
    world.terrain.gone.add(currents[0].id)
    zones, rows = Zones(world, currents, reach=9), world.bodies.of(v.Ball)
    points = shapely.points(world.bodies.position.T)

    def within(distance):
        return [
            (zone.id, row)
            for zone in currents[1:]
            for row in rows.tolist()
            if shapely.Polygon(zone.shape.rings[0]).distance(points[row]) <= distance
        ]

    assert pairs(zones.holding()) == pairs(zones.entered(rows)) == within(0)
    assert pairs(zones.touching(rows)) == within(9)
