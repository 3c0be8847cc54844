import numpy as np

from chase.level.shapes import rectangle
from chase.sim.zone import MANY_ZONES, Zones


def test_among_many_zones_a_point_is_found_in_each_that_holds_it():
    zones = Zones([rectangle(10 * n, 0, 10, 10) for n in range(MANY_ZONES + 1)])
    found = zones.visitors(np.array([[995.0, 20.0, 5.0], [5.0, 10.0, 11.0]]))
    assert [(zone, inside.tolist()) for zone, inside in found] == [(1, [1]), (2, [1]), (99, [0])]
    assert zones.visitors(np.zeros((2, 0))) == []
