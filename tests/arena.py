"""Levels built in code, and ways to play them, so that a test reads as a scene."""

import math
from functools import partial

import msgspec
import numpy as np

from chase.level import vocabulary as v
from chase.level.rules import REVISION, Rules
from chase.level.shapes import Route, Shape, rectangle
from chase.level.units import TICK_RATE, snap
from chase.sim.command import Command
from chase.sim.world import World


def rules_of(*parts, size=(1280, 720), revision=REVISION, **terms):
    """Things without an id are numbered by their place in the call, from 1."""
    parts = [msgspec.structs.replace(p, id=p.id or n) for n, p in enumerate(parts, 1)]
    return Rules(
        width=size[0],
        height=size[1],
        terms=v.MapRules(**terms),
        things=tuple(part for part in parts if isinstance(part, v.Thing)),
        routes=tuple(part for part in parts if isinstance(part, Route)),
        next_id=max((part.id for part in parts), default=0) + 1,
        revision=revision,
    )


def arena(*parts, **options):
    return World(rules_of(*parts, **options))


def _body(cls):
    def make(at=(0, 0), area=None, id=0, **properties):
        return cls(id=id, x=at[0], y=at[1], area=area and rectangle(*area), **properties)

    return make


def _fixture(cls, default=None):
    def make(shape=default, id=0, **properties):
        """`shape` is a Shape, or (left, top, width, height)."""
        return cls(
            id=id, shape=shape if isinstance(shape, Shape) else rectangle(*shape), **properties
        )

    return make


player, fish, rival, missile, quarry, ball = map(
    _body, (v.Player, v.Fish, v.Rival, v.Missile, v.Quarry, v.Ball)
)
wall, hazard, mover, bumper, current, launcher, switch, door = map(
    _fixture, (v.Wall, v.Hazard, v.Mover, v.Bumper, v.Current, v.Launcher, v.Switch, v.Door)
)
hole, pocket, pad, way_out, checkpoint = map(
    _fixture, (v.Hole, v.Pocket, v.Pad, v.Exit, v.Checkpoint)
)
portal, well, gate, gem = map(_fixture, (v.Portal, v.Well, v.Gate, v.Gem))
hunter = _body(v.Hunter)
timer, counter = partial(v.Timer, id=0), partial(v.Counter, id=0)
glass = _fixture(v.Glass, (540, 560, 200, 120))


def route(*points, closed=False, id=0):
    return Route(id, points, closed)


def polygon(*points):
    return Shape((points,))


def disc(x, y, radius):
    turns = [n * math.tau / 32 for n in range(32)]
    ring = tuple((snap(x + radius * math.cos(a)), snap(y + radius * math.sin(a))) for a in turns)
    return Shape((ring,), (x, y, radius))


def run(world, seconds=0, ticks=0, pointer=None, move=(0, 0), buttons=0):
    """Hold one command, stopping early if the level ends. Returns the events."""
    command = Command.of(pointer or world.pointer, move, buttons)
    return play(world, [command] * (ticks + round(seconds * TICK_RATE)))


def play(world, commands):
    events = []
    for command in commands:
        if world.outcome != "open":
            break
        events += world.step(command)
    return events


def rub(world, hertz, seconds, stroke=80, events_a_second=1000, direction=(1, 0)):
    """Rub about the pointer's first place, with a mouse that reports so many times a second."""
    x, y = world.rules.all(v.Glass)[0].shape.centre
    commands = []
    for tick in range(round(seconds * TICK_RATE)):
        reported = math.floor(tick / TICK_RATE * events_a_second) / events_a_second
        offset = stroke / 2 * math.sin(math.tau * hertz * reported)
        commands.append(Command.of((x + offset * direction[0], y + offset * direction[1])))
    return play(world, commands)


def kinds(events):
    return [event.kind for event in events]


def place(world, body_id):
    return world.bodies.position[:, world.bodies.row(body_id)].copy()


def velocity(world, body_id):
    return world.bodies.velocity[:, world.bodies.row(body_id)].copy()


def speed(world, body_id):
    return float(np.linalg.norm(velocity(world, body_id)))
