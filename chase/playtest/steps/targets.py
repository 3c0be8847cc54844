"""Finds what a step or a task names in a World, and the way there."""

import math
from typing import NamedTuple

import numpy as np

from chase.level import vocabulary as v
from chase.playtest.navigation.chart import Chart, RouteNeeds
from chase.playtest.navigation.routes import NO_WAY, Field
from chase.playtest.points import Array, pair
from chase.playtest.steps.plan import Target
from chase.sim.mechanics.checkpoints import Checkpoints
from chase.sim.mechanics.doors import Doors
from chase.sim.mechanics.exits import Exits
from chase.sim.mechanics.gates import Gates
from chase.sim.mechanics.gems import Gems
from chase.sim.mechanics.holes import Holes
from chase.sim.vectors import Indices
from chase.sim.world import World
from chase.sim.zones import region_of

BERTHS = 8, 24, 56, 100  # few, because each has routes of its own
CLUSTER = 110.0  # px round its middle fish, within which the rest count as one shoal


class Spot(NamedTuple):
    """Where something is now."""

    place: complex
    velocity: complex = 0j
    radius: float = 0.0  # of a body; of a shoal, how far it spreads
    thing: v.Body | v.Fixture | None = None


def rows_of(world: World, name: Target | None) -> Indices:
    """The bodies of an object, a class or a tag. Wild fish answer only to `wild` and to ids."""
    bodies = world.bodies
    if isinstance(name, int):
        rows = bodies.of(v.Body)
        return np.compress(bodies.values("id")[rows] == name, rows)
    if not isinstance(name, str):
        return np.zeros(0, np.intp)
    if name == "wild":
        return np.flatnonzero(bodies.state == "wild")
    if name in v.CLASSES:
        rows = bodies.having(name)
    else:
        rows = np.flatnonzero(bodies.tag == bodies.tags.get(name, -1))
    if name == "player":
        return rows
    state = bodies.state[rows]
    return np.compress((state != "wild") & (state != "locked"), rows)


def followers(world: World, name: Target | None = None) -> Indices:
    """The bodies to lead: those named that follow the lure, else the player, else the shoal."""
    bodies = world.bodies
    if name not in (None, "player"):
        rows = rows_of(world, name)
        lured = (bodies.values("lured")[rows] > 0) & (bodies.state[rows] != "wild")
        rows = np.compress(lured, rows)
        if len(rows):
            return rows
    return players if len(players := bodies.of(v.Player)) else rows_of(world, "fish")


def places_of(world: World, rows: Indices) -> Array:
    motion = world.bodies.motion
    return motion[0, rows] + 1j * motion[1, rows]


def body_at(world: World, row: int) -> Spot:
    bodies = world.bodies
    x, y, vx, vy = bodies.motion[:, row].tolist()
    return Spot(complex(x, y), complex(vx, vy), bodies.radius.item(row), bodies.specs[row])


def middle_of(world: World, rows: Indices, distances: Array | None = None, most: int = 0) -> Spot:
    """One body, or the part of a shoal that is round its middle fish.

    The middle is by `distances` to somewhere, among the `most` that are nearest to it. A shoal
    that a wall has parted is therefore led a part at a time, and never by the gap between.
    """
    if not len(rows):
        return Spot(complex(*world.pointer))
    if len(rows) == 1:
        return body_at(world, rows.item(0))
    motion = world.bodies.motion.take(rows, axis=1)
    places = motion[0] + 1j * motion[1]
    if distances is None:
        middle = abs(places - places.sum() / len(rows)).argmin()
    else:
        rank = min(most or len(rows), len(rows)) * 2 // 3
        middle = np.argpartition(distances, rank)[rank]
    spec = world.bodies.body(rows.item(middle))
    near = abs(places - places[middle]) < CLUSTER + spec.radius * len(rows) ** 0.5
    count = np.count_nonzero(near)
    x, y, vx, vy = (motion @ near / count).tolist()
    return Spot(complex(x, y), complex(vx, vy), spec.radius * count**0.5, spec)


def fixture_at(world: World, fixture: v.Fixture, near: complex) -> Spot:
    """Its centre. Merged and painted ones sprawl, so of those the nearest point."""
    if not fixture.id:
        return Spot(complex(*region_of(fixture.shape).nearest(pair(near))), 0j, 0.0, fixture)
    place, terrain = complex(*world.terrain.centre(fixture)), world.terrain
    velocity = 0j
    if (anchor := terrain.layout.anchors.get(fixture.id)) and anchor in world.bodies:
        velocity = body_at(world, world.bodies.row(anchor)).velocity
    return Spot(place, velocity, 0.0, fixture)


def locate(world: World, chart: Chart, target: Target | None, near: complex) -> Spot | None:
    """None while there is no such thing on the map."""
    if target is None:
        return None
    if isinstance(target, tuple):
        return Spot(complex(*target))
    if isinstance(thing := chart.by_id.get(target), v.Fixture):
        return fixture_at(world, thing, near)
    if isinstance(target, str) and issubclass(cls := v.CLASSES.get(target, v.Body), v.Fixture):
        own = (one for one in world.rules.all(v.Fixture) if isinstance(one, cls))
        there = (one for one in own if one.id not in world.terrain.gone)
        spots = (fixture_at(world, one, near) for one in there if wanted_at(world, one) != 0)
        return min(spots, key=lambda spot: abs(spot.place - near), default=None)
    rows = rows_of(world, target)
    if getattr(thing, "wild", 0):  # those that have joined are no longer something to go to
        rows = np.compress(world.bodies.state[rows] == "wild", rows)
    if not len(rows):
        return None
    return body_at(world, rows.item(abs(places_of(world, rows) - near).argmin()))


def wanted_at(world: World, fixture: v.Fixture) -> int | None:
    """How many bodies must still get to a fixture. None for one that keeps no count."""
    own = fixture.id
    match fixture:
        case v.Switch():
            return 0 if own in world.mechanic(Doors).pressed else fixture.needs
        case v.Exit():
            return max(max(1, fixture.needs) - world.mechanic(Exits).reached[own], 0)
        case v.Gate():
            return int(own in world.mechanic(Gates).next)
        case v.Gem():
            return int(own not in world.mechanic(Gems).taken)
        case v.Checkpoint():
            return int(own not in world.mechanic(Checkpoints).passed)
        case v.Hole():
            return int(own not in world.mechanic(Holes).filled)
    return int(own not in world.terrain.gone) if fixture.breakable else None


def needs_of(world: World, chart: Chart, rows: Indices, berth: float = 24.0) -> RouteNeeds:
    body = world.bodies.body(rows.item(0))
    radius = float(np.ceil(world.bodies.radius.item(rows.item(0)) / 2) * 2)
    if len(rows) > 1:  # a shoal needs room for its whole width
        berth += 1.5 * radius * len(rows) ** 0.5
    berth = min(BERTHS, key=lambda each: abs(each - berth))
    gone = chart.passable(world.terrain.gone, world.signals.on)
    accel = body.accel if isinstance(body, v.Chaser) else 1e3
    return RouteNeeds(body.kind(), radius, accel, berth, gone, 0, body.tag)


def way_to(chart: Chart, who: RouteNeeds, spot: Spot, start: complex) -> Field:
    """Through the barriers that are shut, if there is no other."""
    field = field_to(chart, who, spot)
    if chart.barriers and field.distance_from(start) >= NO_WAY:
        return field_to(chart, who._replace(gone=frozenset(b.id for b in chart.barriers)), spot)
    return field


def field_to(chart: Chart, who: RouteNeeds, spot: Spot) -> Field:
    thing = spot.thing
    if not isinstance(thing, v.Fixture):
        return chart.field_to(who, spot.place, 80.0 if thing else 40.0)
    if not thing.fixed:
        return chart.field_to(who, spot.place, 80.0)
    kept_off = thing.solid or isinstance(thing, v.Hazard)
    return chart.field(who, (thing.shape,), who.radius + 12 if kept_off else 0)


def threat_gap(world: World, place: complex) -> float:
    """The px from a place to the rim of the nearest hunter or missile."""
    bodies = world.bodies
    hunters, missiles = bodies.having("devours"), bodies.having("explodes")
    if not (len(hunters) or len(missiles)):
        return math.inf
    rows = np.concatenate((hunters, missiles))
    return float((abs(places_of(world, rows) - place) - bodies.radius[rows]).min())
