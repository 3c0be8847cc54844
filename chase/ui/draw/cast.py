"""A world's bodies as one array for the shaders. No Python runs for each of them in a frame."""

import math
from collections.abc import Iterator
from functools import cache, partial

import numpy as np

from chase.level import vocabulary as v
from chase.level.level import Level
from chase.level.shapes import Box
from chase.sim.world import World
from chase.ui.draw import trails
from chase.ui.draw.costumes import FIGURES, costume
from chase.ui.draw.ink import GOOD
from chase.ui.draw.looks.base import Moment
from chase.ui.draw.meshes import Floats
from chase.ui.draw.renderer import Renderer
from chase.ui.draw.sketch import Sketch

# The rows of `Cast.table`, which has a column for each body. Shaders say what traits mean.
PLACE, HEADING, RADIUS, TRAITS, COLOR = slice(0, 2), slice(2, 4), 4, 5, slice(8, 11)
STEADY_SPEED = 50.0  # px/s; below it a craft turns lazily, or it would spin as it came to rest
MOST_TRAILS = {"low": 8, "medium": 32, "high": 64}
MOST_TINTS = 30
FAR = 100.0  # px in a tick; only wrapping moves a body further


class Cast:
    def __init__(self, level: Level, world: World) -> None:
        self._costume = cache(partial(costume, level=level))
        self._world, self._version = world, -1
        self._trails = trails.Trails()
        self._ids = np.empty(0, np.int64)
        self.table: Floats = np.empty((11, 0), np.float32)
        self._regroup()

    def observe(self, world: World) -> None:
        if world is not self._world:
            self._world, self._version = world, -1
        if world.tick % trails.EVERY == 0:
            self._regroup()
            self._trails.sample(world.tick, world.bodies.position[:, self._trailed].T)

    def _regroup(self) -> None:
        """Dress the bodies again, when some have come, gone or changed."""
        bodies, dress = self._world.bodies, self._costume
        if self._version == bodies.version:
            return
        wardrobe = []

        def number(spec: v.Body | v.Mover) -> float:
            wardrobe.append((spec, dress(spec)))
            return len(wardrobe) - 1

        worn = bodies.gather(number).astype(np.intp)
        facts = [
            (list(FIGURES).index(c.figure) if c.figure else -1, c.trail, c.girth, c.turns, c.build,
             getattr(spec, "square", False))
            for spec, c in wardrobe
        ]  # fmt: skip
        figure, trail, girth, turns, build, square = np.reshape(facts, (-1, 6))[worn].T
        colors = [[c.colors[n % len(c.colors)] for n in range(MOST_TINTS)] for _, c in wardrobe]
        state = (bodies.state == "tamed") + 2 * (bodies.state == "locked")

        table = np.empty((11, len(bodies)), np.float32)
        table[HEADING] = self._headings(turns > 0, figure >= 0)
        table[RADIUS], table[TRAITS : TRAITS + 3] = bodies.radius, (square, build, state)
        table[COLOR] = np.reshape(colors, (-1, MOST_TINTS, 3))[worn, bodies.tint % MOST_TINTS].T
        table[COLOR, state > 0] = np.reshape(GOOD, (3, 1))
        self.table, self._ids, self._version = table, bodies.id.copy(), bodies.version
        self._turns = turns.astype(np.float32)
        self._phase = (bodies.id * 2.399 % math.tau).astype(np.float32)
        # Locked balls come first, so that the others are seen to pass over them.
        order = np.argsort(state != 2, kind="stable")
        self._groups = {name: order[figure[order] == n] for n, name in enumerate(FIGURES)}
        self._pictured = np.flatnonzero((figure < 0) & (trail > 0))
        self._trailed = np.lexsort((bodies.id, -trail))[
            : min(MOST_TRAILS["high"], (trail > 0).sum())
        ]
        self._trail_seconds, self._trail_girth = trail[self._trailed], girth[self._trailed]
        self._trails.follow(bodies.id[self._trailed], bodies.position[:, self._trailed].T)

    def _headings(self, turns: np.ndarray, drawn: np.ndarray) -> np.ndarray:
        """Those that they had. A newcomer at rest faces the middle of the map."""
        bodies, (left, top, right, bottom) = self._world.bodies, self._world.rules.box
        inward = np.array([[left + right + 0.1], [top + bottom]]) / 2 - bodies.position
        headings = np.where(turns & drawn, inward / (np.hypot(*inward) + 1e-9), [[1.0], [0.0]])
        _, new, old = np.intersect1d(bodies.id, self._ids, assume_unique=True, return_indices=True)
        headings[:, new] = self.table[HEADING, old]
        return headings

    def pose(self, now: Moment, view: Box) -> None:
        """Call once a frame, before drawing."""
        self._regroup()
        bodies, table = self._world.bodies, self.table
        motion = bodies.motion.astype(np.float32)
        step = motion[:2] - bodies.previous.astype(np.float32)
        step *= np.abs(step) < FAR
        np.subtract(motion[:2], step * np.float32(1 - now.alpha), out=table[PLACE])

        velocity = motion[2:]
        speed = np.sqrt(velocity[0] ** 2 + velocity[1] ** 2)
        share = np.minimum(speed / STEADY_SPEED, 1) ** 2 * self._turns
        heading = table[HEADING] * (1 - share) + velocity * (share / (speed + 1e-6))
        np.divide(heading, np.sqrt(heading[0] ** 2 + heading[1] ** 2) + 1e-9, out=table[HEADING])

        beat = np.sin(self._phase + np.float32(now.drift * 13 % math.tau))
        for name in ("fish", "leader", "quarry", "missile"):
            rows = self._groups[name]
            table[TRAITS, rows] = beat[rows]
        for name in ("plane", "rival"):
            rows = self._groups[name]
            table[TRAITS, rows] = np.minimum(speed[rows] / 420, 0.7) * (1 + 0.12 * beat[rows])
        table[TRAITS, self._groups["plane"]] += 0.45 * self._world.boost.on

        (x, y), reach = table[PLACE], table[RADIUS] * 4
        self._seen = (np.abs(x - (view[0] + view[2]) / 2) < reach + (view[2] - view[0]) / 2) & (
            np.abs(y - (view[1] + view[3]) / 2) < reach + (view[3] - view[1]) / 2
        )

    def draw(self, renderer: Renderer) -> None:
        for name, rows in self._groups.items():
            if len(rows):
                variant = f"bodies/{name}"
                renderer.program("body", variant)["extent"] = FIGURES[name]
                renderer.rows("body", self.table.T[rows[self._seen[rows]]], variant)

    def draw_trails(self, sketch: Sketch, now: Moment) -> None:
        most = MOST_TRAILS[now.options.quality]
        own = self.table[:, self._trailed[:most]]
        girth = self._trail_girth[:most]
        inks = np.zeros((len(girth), 4), np.float32)
        # A broad trail is a faint one.
        inks[:, :3] = (own[COLOR] * np.minimum(0.8, 0.3 / girth**2)).T
        tick = self._world.tick - 1 + now.alpha
        seconds, widths = self._trail_seconds[:most], own[RADIUS] * girth
        sketch.triangles(self._trails.mesh(tick, own[PLACE].T, seconds, widths, inks))

    def pictured(self) -> Iterator[tuple[v.Body, Floats, Floats, float]]:
        """Each body that its own tile pictures, with its place, heading and radius."""
        for row in self._pictured.tolist():
            spec, own = self._world.bodies.specs[row], self.table[:, row]
            assert isinstance(spec, v.Body)
            yield spec, own[PLACE], own[HEADING], float(own[RADIUS])
