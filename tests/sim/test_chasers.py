"""The lure's power, sight, wild fish and hunters."""

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from chase.level import vocabulary as v
from chase.level.geometry import to_shapely
from chase.sim.bodies import Intent
from chase.sim.command import FIRE
from chase.sim.focus import focus
from tests import arena as a

EAST = 1200, 300


def test_while_the_lure_is_dimmed_its_chasers_coast_and_the_rest_chase_on():
    world = a.arena(
        a.fish((100, 300)),
        a.hunter((100, 600), prey="lure", drag=0),
        a.missile((1200, 50)),
        power="dim",
    )
    a.run(world, seconds=0.2, pointer=EAST)
    before = [tuple(a.velocity(world, n)) for n in (1, 2, 3)]
    assert a.kinds(a.run(world, seconds=0.3, pointer=(0, 0), buttons=FIRE)) == ["powered"]
    assert [tuple(a.velocity(world, n)) == before[n - 1] for n in (1, 2, 3)] == [True, True, False]
    assert a.kinds(a.run(world, ticks=1)) == ["faded"]
    assert tuple(a.velocity(world, 1)) != before[0]


@pytest.mark.parametrize("law", ["pure", "arrive", "inertial", "lead"])
def test_those_in_range_flee_as_hard_as_they_chased_and_the_rest_coast(law):
    def after_a_moment(buttons):
        world = a.arena(a.fish((400, 300), steering=law), a.fish((840, 300)), power="repel")
        a.run(world, seconds=0.2, pointer=(600, 300), buttons=buttons)
        return a.velocity(world, 1), a.velocity(world, 2)

    (fled, far), (chased, _) = after_a_moment(FIRE), after_a_moment(0)
    assert fled == pytest.approx(-chased, abs=0.01)
    assert chased[0] == pytest.approx(520 * 0.2, abs=0.1)
    assert tuple(far) != (0, 0)  # exactly at the range
    world = a.arena(a.fish((841, 300)), power="repel")
    a.run(world, seconds=0.2, pointer=(600, 300), buttons=FIRE)
    assert a.speed(world, 1) == 0


def test_each_chaser_takes_the_nearer_of_lure_and_decoy_until_it_runs_out():
    fish = [a.fish((x, 300), steering="arrive") for x in (400, 900)]
    world = a.arena(*fish, power="decoy", power_seconds=3)
    a.run(world, ticks=1, pointer=(200, 300), buttons=FIRE)
    a.run(world, seconds=2.9, pointer=(1100, 300))
    assert (a.place(world, 1)[0], a.place(world, 2)[0]) == pytest.approx((200, 1100), abs=1)
    assert world.bodies.intent.tolist() == [Intent.DECOY, Intent.LURE]
    assert [(event.kind, event.tick) for event in a.run(world, seconds=1)] == [("faded", 360)]
    assert a.place(world, 1)[0] > 300


def test_uses_count_presses():
    world, events = a.arena(a.fish((100, 300)), power="dim", power_uses=2), []
    for buttons in (FIRE, 0) * 3:
        events += a.run(world, ticks=5, pointer=EAST, buttons=buttons)
    assert a.kinds(events) == ["powered", "faded"] * 2 + ["misfired"]


spots = st.tuples(st.integers(100, 1100), st.integers(100, 600))


@pytest.mark.parametrize("count", [10, 300])
@given(st.lists(spots, min_size=1, max_size=4), spots)
def test_a_fish_follows_exactly_when_shapely_sees_a_clear_line_in_range(count, corners, lure):
    solids = [
        (a.wall, a.mover)[n % 2]((x + 0.3, y + 0.3, 90, 60)) for n, (x, y) in enumerate(corners)
    ]
    world = a.arena(
        a.fish(area=(0, 0, 1280, 720), count=count, radius=3, sight=500, accel=0), *solids
    )
    a.run(world, ticks=6, pointer=lure)
    blocks = shapely.union_all([to_shapely(solid.shape) for solid in solids])
    for row in world.bodies.of(v.Fish):
        line = shapely.LineString([world.bodies.place(row), lure])
        sees = line.length <= 500 and not line.intersects(blocks)
        assert (world.bodies.intent[row] == Intent.LURE) == sees


def test_a_door_hides_only_while_shut_and_a_wall_only_from_those_it_stops():
    world = a.arena(
        a.fish((100, 100), sight=900),
        a.fish((100, 500), sight=900, tag="red"),
        a.door((300, 0, 20, 720), when="t"),
        a.wall((400, 0, 20, 720), only="red"),
        a.timer(sends="t", delay=0.5),
    )
    a.run(world, seconds=0.4, pointer=(600, 300))
    assert (a.speed(world, 1), a.speed(world, 2)) == (0, 0)
    a.run(world, seconds=0.4)
    assert (a.speed(world, 1) > 0, a.speed(world, 2)) == (True, 0)


def test_a_hunter_takes_a_fish_in_view_before_a_nearer_one_that_is_hidden():
    still = {"accel": 0}
    world = a.arena(
        a.hunter((600, 300), sight=400), a.fish((500, 300), **still), a.fish((900, 300), **still),
        a.wall((540, 0, 10, 720)),
    )  # fmt: skip
    assert [(event.id, event.other) for event in a.run(world, seconds=2)] == [(3, 1)]


def test_wild_fish_wait_and_then_join_in_a_chain():
    wild = [a.fish((x, 300), wild=60) for x in (400, 450, 900)]
    world = a.arena(a.player((100, 300)), *wild)
    assert a.run(world, seconds=1, pointer=(100, 100)) == []
    assert [a.speed(world, n) for n in (2, 3, 4)] == [0, 0, 0]
    events = a.run(world, seconds=3, pointer=(350, 300))
    assert [(event.kind, event.id) for event in events] == [("joined", 2), ("joined", 3)]
    assert tuple(a.place(world, 4)) == (900, 300)


def test_a_great_many_wild_fish_join_as_a_few_would():
    world = a.arena(
        a.fish(area=(0, 0, 1280, 720), count=500, radius=2, accel=0),
        a.fish(area=(0, 0, 1280, 720), count=500, radius=2, wild=20),
    )
    own, wild = np.split(world.bodies.position, 2, axis=1)
    near = np.linalg.norm(own[:, :, None] - wild[:, None], axis=0).min(axis=0) <= 20
    assert [event.id for event in a.run(world, ticks=1)] == world.bodies.id[500:][near].tolist()


@pytest.mark.parametrize(("prey", "order"), [("fish", [3, 2]), ("player", [2]), ("lure", [])])
def test_a_hunter_devours_its_prey(prey, order):
    world = a.arena(
        a.hunter((600, 300), prey=prey), a.player((400, 300), accel=0), a.fish((900, 300), accel=0)
    )
    assert [event.id for event in a.run(world, seconds=8, pointer=(600, 600))] == order


HARMS = {
    "hazard": a.hazard((400, 0, 600, 720), destroys=("hunter",)),
    "deadly mover": a.mover((700, 0, 40, 720), deadly=True),
    "missile": a.launcher((1100, 280, 40, 40), every=0.3, delay=0, only="bait"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_hunter_loses_one_health_a_second_at_most(harm):
    world = a.arena(
        a.hunter((500, 300), prey="lure", health=3, hurt="ouch"),
        HARMS[harm],
        a.fish((30, 300), accel=0, tag="bait"),
        a.counter(counts="ouch", needs=2, sends="twice"),
        takedowns=1,
    )
    hurts = [
        event.tick for event in a.run(world, seconds=9, pointer=(720, 300)) if event.kind == "hurt"
    ]
    assert len(hurts) == 3
    assert np.diff(hurts).min() >= 120
    assert (world.reason, world.signals.on) == ("takedowns", {"twice"})


def test_an_ordinary_hazard_spares_a_hunter():
    assert a.run(a.arena(a.hunter((500, 300)), a.hazard((400, 0, 600, 720))), seconds=0.2) == []


def test_a_player_does_not_return_into_a_hunters_jaws():
    world = a.arena(a.player((100, 300)), a.checkpoint((480, 280, 40, 40)), a.hunter((1200, 300)))
    while "returned" not in a.kinds(a.run(world, ticks=1, pointer=(500, 300))):
        assert world.tick < 900
    assert np.linalg.norm(a.place(world, 1) - a.place(world, 3)) > 200


def test_the_focus_is_on_the_fish_that_follow_and_not_on_wild_ones():
    world = a.arena(a.fish((100, 100)), a.fish((300, 100)), a.fish((900, 600), wild=50))
    assert focus(world) == (200, 100)


def test_a_usual_well_holds_a_hunter_and_lets_a_fish_out():
    def distance_after(chaser):
        world = a.arena(chaser, a.well(a.disc(400, 360, v.Well.diameter / 2)))
        a.run(world, seconds=6, pointer=(1000, 360))
        return a.place(world, 1)[0] - 400

    assert distance_after(a.hunter((400, 360), prey="lure")) < 50
    assert distance_after(a.fish((400, 360))) > 200


def test_a_hunter_that_has_lost_sight_comes_to_rest():
    world = a.arena(a.hunter((100, 360), vx=210, sight=100))
    a.run(world, seconds=6)
    assert a.speed(world, 1) < 2
