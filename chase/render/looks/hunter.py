"""A hunter: barbed and fanged, with pips for its health. A sleeper shows what it can see."""

import math
from functools import lru_cache

import numpy as np
import shapely

from chase.level.shapes import Box, Point
from chase.level.vocabulary import Hunter, Thing
from chase.render.ink import NIGHT, WHITE, light, mix, named, solid
from chase.render.looks import motifs
from chase.render.looks.base import BodyFigure, BodyLook, BodyStyle, Burst, FrameState, LevelContext
from chase.render.meshes import Floats, fan
from chase.render.shaders import shader
from chase.render.sketch import Sketch
from chase.sim.bodies import Rows
from chase.sim.focus import focus
from chase.sim.mechanics.damage import RECOVERY, Damage
from chase.sim.sight import crossings
from chase.sim.vectors import Scalars, Vectors
from chase.sim.world import World

HUNTER = BodyFigure(shader("bodies/hunter.frag"), (-2.7, -1.9, 2.0, 1.9))
COLOR = named("#ff3b7d")
MOST_PIPS = 12  # more health than this is a bar
MOST_SIGNS = 40
BAR = 120  # px
MOST_FIELDS, LOOK_EVERY = 6, 12  # sleepers whose sight is shown; ticks between looks
DOT_GAP, MOST_RINGS, FARTHEST = 36, 8, 2000  # px; rings of dots; px
RAYS = 144
_TURNS = np.arange(RAYS) * math.tau / RAYS
_WAYS = np.array([np.cos(_TURNS), np.sin(_TURNS)])

Field = tuple[int, Point, Sketch]  # when and where a sleeper looked, and what it saw


@lru_cache(maxsize=32)
def _dots(sight: float) -> tuple[Vectors, Scalars, Scalars]:
    """In rings round the origin, and closer on the last: their places, distances and bearings."""
    count = max(1, min(MOST_RINGS, round(sight / DOT_GAP)))
    rings = []
    for ring in range(min(2, count), count + 1):
        dots = round(math.tau * ring * (2.5 if ring == count else 1))
        rings.append(np.exp(1j * math.tau * np.arange(dots) / dots) * sight * ring / count)
    offsets = np.concatenate(rings)
    return np.array([offsets.real, offsets.imag]), np.abs(offsets), np.angle(offsets) % math.tau


def _horizon(world: World, row: int, sight: float) -> Scalars:
    """How far a body sees along each of the rays."""
    eye, blocked = world.bodies.position[:, row, None], np.zeros(RAYS)
    eyes = np.broadcast_to(eye, _WAYS.shape)
    for rays, shares in crossings(world, eye + _WAYS * sight, eyes, world.bodies.body(row)):
        np.maximum.at(blocked, rays, shares)
    return sight * (1 - blocked)


def _wounds(now: FrameState, rows: Rows) -> tuple[Floats, Floats]:
    """The hits that each has taken, and its recovery from the last, from 1 down to 0."""
    ids = now.world.bodies.id[rows]
    hits, recovery = np.zeros((2, len(ids)), np.float32)
    for body_id, (taken, tick) in now.world.mechanic(Damage).wounds.items():
        hits[ids == body_id] = taken
        recovery[ids == body_id] = max(0, 1 - (now.world.tick - 1 - tick) / RECOVERY)
    return hits, recovery


class HunterLook(BodyLook[Hunter]):
    colors = (COLOR,)
    bursts = {
        "hurt": Burst(named("#ffd9a8"), 36, 120, flash=True, shake=0.7),
        "entered": Burst(WHITE, 6, 48),
    }
    own_bursts = {
        "destroyed": Burst(COLOR, 90, 210, flash=True, shake=1),
        "entered": Burst(COLOR, 30, 120, flash=True, shake=0.5),
    }

    def __init__(self, cls: type[Thing], context: LevelContext) -> None:
        super().__init__(cls, context)
        self._fields: dict[int, Field] = {}

    def style(self, spec: Hunter) -> BodyStyle:
        return BodyStyle(HUNTER, self.colors[:1], trail=1.1, girth=0.3)

    def traits(self, rows: Rows, speeds: Floats, now: FrameState) -> tuple[Floats, ...]:
        bodies, (hits, recovery) = now.world.bodies, _wounds(now, rows)
        awake = (bodies.intent[rows] > 0) | (bodies.values("sight")[rows] == 0) | (recovery > 0)
        health = 1 - hits / bodies.values("health")[rows]
        return tuple(np.array([awake, health, recovery], np.float32))

    def glare(self, rows: Rows, now: FrameState) -> Floats:
        """A flash at a hit, and then pale until it can be hurt again."""
        _, recovery = _wounds(now, rows)
        flash = 0 if now.options.reduced_flashes else 0.65 * recovery**6
        return np.asarray(0.35 * np.minimum(1, 5 * recovery) + flash, np.float32)

    def is_threat(self, spec: Hunter) -> bool:
        return True

    def is_prize(self, spec: Hunter) -> bool:
        return self.context.rules.terms.takedowns > 0

    def signs(self, sketch: Sketch, now: FrameState, places: Floats, view: Box) -> None:
        bodies = now.world.bodies
        if not len(rows := bodies.of(Hunter)[:MOST_SIGNS]):
            return
        sight, place = bodies.values("sight")[rows], bodies.position[:, rows]
        low, high = np.reshape(view, (2, 2, 1))
        shows = ((place > low - sight) & (place < high + sight)).all(axis=0)
        asleep = rows[shows & (sight > 0) & (bodies.intent[rows] == 0)]
        if len(asleep) > MOST_FIELDS:
            here = np.reshape(focus(now.world) or now.world.pointer, (2, 1))
            asleep = asleep[np.hypot(*bodies.position[:, asleep] - here).argsort()]
        self._fields = {
            body_id: self._field(now, row, self._fields.get(body_id))
            for row, body_id in zip(
                asleep.tolist()[:MOST_FIELDS], bodies.id[asleep].tolist(), strict=False
            )
        }
        for _, _, field in self._fields.values():
            sketch.add(field)
        for row, hits, recovery in zip(rows.tolist(), *_wounds(now, rows), strict=True):
            (x, y), radius = places[:, row].tolist(), bodies.radius.item(row)
            if recovery:  # nothing can hurt it until this has run out
                sketch.ring((x, y), radius * 1.45, 3, solid(WHITE, 0.85), sweep=recovery)
            if (health := getattr(bodies.specs[row], "health", 1)) > 1:
                size = min(8.0, max(4.8, radius / 8))
                above = x, y - radius * 1.45 - 7 - size
                self._health(sketch, above, size, health, health - int(hits))

    def _field(self, now: FrameState, row: int, last: Field | None) -> Field:
        """Light and dots wherever a sleeper can see, so that the shadow behind each solid shows."""
        world, place = now.world, now.world.bodies.place(row)
        moment = (world.tick + 2 * row) // LOOK_EVERY  # so that they do not all look in one frame
        if last and last[0] == moment and math.dist(last[1], place) < 2:
            return last
        hunter, sketch = world.bodies.body(row), Sketch()
        sight = min(getattr(hunter, "sight", 0), FARTHEST)
        color = named(hunter.color) if hunter.color else self.colors[0]
        horizon = _horizon(world, row, sight)
        if now.options.quality != "low":
            # Long, thin triangles are slow to fill, and most of these lie along one wall or arc.
            rim = shapely.linestrings((_WAYS * horizon).T + place)
            rim = shapely.simplify(rim, 1.5, preserve_topology=False)
            sketch.extend(fan(place, shapely.get_coordinates(rim), light(color, 0.085)))
        offsets, distances, bearings = _dots(sight)
        seen = distances < np.interp(bearings, _TURNS, horizon, period=math.tau) + 1
        dots, on_edge = offsets.T[seen] + place, distances[seen] > sight - 1
        inks = np.where(on_edge, 0.8, 0.55)[:, None] * light(color)
        sketch.lines(dots, dots, np.where(on_edge, 3.6, 3.4), inks)
        return moment, place, sketch

    def _health(self, sketch: Sketch, at: Point, size: float, health: int, left: int) -> None:
        (x, y), bright = at, mix(self.colors[0], WHITE, 0.3)
        if health <= MOST_PIPS:
            motifs.pips(sketch, at, left, health, bright, size)
            return
        start = x - BAR / 2, y
        sketch.line(start, (x + BAR / 2, y), 14, solid(NIGHT, 0.75))
        sketch.line(start, (start[0] + BAR * left / health, y), 8, solid(bright))
