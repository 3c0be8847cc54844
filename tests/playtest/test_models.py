"""The pilots' forecasts, against what the simulation then does."""

import numpy as np
import pytest

from chase.level import vocabulary as v
from chase.playtest.forecasts.flock import FlockForecast
from chase.playtest.forecasts.missiles import salvos
from chase.playtest.forecasts.table import Table
from chase.playtest.forecasts.tracks import blocks, drift
from chase.playtest.navigation.chart import Chart
from chase.playtest.planner import Errand
from chase.playtest.snapshot import Snapshot
from tests.arena import (
    arena,
    ball,
    current,
    disc,
    missile,
    mover,
    place,
    player,
    pocket,
    quarry,
    route,
    run,
    wall,
)  # fmt: skip

DT = 0.05


def seen(world):
    return Chart(world.rules), Snapshot.of(world)


def miss(forecast, world, body_id):
    return abs(complex(forecast) - complex(*place(world, body_id)))


@pytest.mark.parametrize("law", ["pure", "arrive", "inertial", "lead", "navigate"])
def test_a_chaser_ends_up_where_it_was_foreseen(law):
    world = arena(player((300, 300), vx=200, steering=law), current((0, 350, 1280, 200), ax=200))
    craft = FlockForecast(*seen(world), [0], 1, DT)
    for _ in range(20):
        craft.chase(500 + 650j, 320.0)
    run(world, seconds=1, pointer=(500, 650))
    assert miss(craft.position[0, 0], world, 1) < 20  # of about 300 px flown


def test_a_missile_is_foreseen_to_turn_and_to_crash():
    world = arena(player((700, 500)), missile((300, 300), vx=280), wall((600, 0, 40, 720)))
    chart, scene = seen(world)
    (salvo,) = salvos(chart, scene, 700 + 500j, 2, 1)
    for _ in range(40):
        salvo.chase(np.array([700 + 500j]), np.zeros(1), DT)
    places, flying = salvo.flown(scene)
    (crash,) = run(world, seconds=2)
    assert flying.sum() * DT == pytest.approx(crash.tick / 120, abs=1.5 * DT)
    assert abs(places[flying.sum() - 1, 0, 0] - complex(crash.x, crash.y)) < 20


def test_quarry_is_followed_through_a_bounce():
    world = arena(quarry((1100, 300), vx=200, vy=90))
    track = drift(*seen(world), 0, 40, DT)
    run(world, seconds=2)
    assert miss(track[-1], world, 1) < 10


def test_movers_keep_to_their_timetable():
    world = arena(
        mover((80, 80, 40, 40), path=9, speed=300),
        mover((900, 500, 80, 80), vx=250),
        route((100, 100), (500, 100), id=9),
    )
    foreseen = blocks(*seen(world), np.array([240]))
    run(world, ticks=240)
    for block, most in zip(foreseen, (1, 12), strict=True):
        assert (
            miss(complex(*block.mover.shape.centre) + block.shift[0], world, block.mover.id) < most
        )


@pytest.mark.parametrize("mass", [0.5, 1, 3])
def test_a_cut_and_a_bank_come_out_as_in_the_game(mass):
    world = arena(
        ball((300, 300), vx=800, drag=0.6),
        ball((600, 318), mass=mass, drag=0.6),
        pocket(disc(60, 60, 20)),
    )
    table = Table(*seen(world), Errand("push", tuple(world.rules.all(v.Pocket))), 1)
    table.run(240)
    run(world, ticks=240)
    assert miss(table.balls.position[0, 0], world, 1) < 15
    assert miss(table.balls.position[1, 0], world, 2) < 15
