"""The gap along a route, against tracks whose gap is known."""

import math
from types import SimpleNamespace

import pytest

from chase.replay.ghost import Ghost, sample
from chase.replay.replay import TRACK_EVERY
from chase.speedrun.route import gaps_along
from tests import arena


def circling(ticks, progress):
    """Round a circle twice, so that each place is passed at two times."""
    angles = [2 * math.tau * progress(tick) for tick in range(0, ticks + 1, TRACK_EVERY)]
    track = b"".join(sample((300 * math.cos(a), 300 * math.sin(a))) for a in angles)
    level = SimpleNamespace(rules=arena.rules_of())
    return Ghost(SimpleNamespace(level=level, ticks=ticks, track=track, details=None))


def test_a_stop_shows_where_it_happened():
    steady = circling(1200, lambda tick: tick / 1200)
    stopping = circling(1440, lambda tick: (tick - min(240, max(0, tick - 800))) / 1200)
    for tick, gap in gaps_along(stopping, steady):
        assert gap == pytest.approx(min(240, max(0, tick - 800)), abs=12)
    assert gaps_along(steady, stopping)[-1] == (1200, -240)


def test_a_try_has_no_gap_to_itself():
    steady = circling(1200, lambda tick: tick / 1200)
    assert {gap for _, gap in gaps_along(steady, steady)} == {0}
