"""A hunter: barbed and fanged, with a pip for each hit that it can still take."""

import numpy as np

from chase.level.vocabulary import Hunter
from chase.render.ink import NIGHT, WHITE, light, mix, named, solid
from chase.render.looks.base import BodyFigure, BodyLook, BodyStyle, Burst, FrameState
from chase.render.meshes import Floats
from chase.render.shaders import shader
from chase.render.sketch import Sketch
from chase.sim.bodies import Rows
from chase.sim.mechanics.damage import RECOVERY, Damage

HUNTER = BodyFigure(shader("bodies/hunter.frag"), (-2.7, -1.9, 2.0, 1.9))
COLOR = named("#ff3b7d")
MOST_PIPS = 12  # more health than this is a bar
MOST_SIGNS = 40
PIP_GAP = 13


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

    def style(self, spec: Hunter) -> BodyStyle:
        return BodyStyle(HUNTER, self.colors[:1], trail=1.1, girth=0.3)

    def traits(self, rows: Rows, speeds: Floats, now: FrameState) -> tuple[Floats, ...]:
        bodies, (hits, recovery) = now.world.bodies, _wounds(now, rows)
        awake = (bodies.intent[rows] > 0) | (bodies.values("sight")[rows] == 0) | (recovery > 0)
        health = 1 - hits / bodies.values("health")[rows]
        return tuple(np.array([awake, health, recovery], np.float32))

    def is_threat(self, spec: Hunter) -> bool:
        return True

    def signs(self, sketch: Sketch, now: FrameState, places: Floats) -> None:
        bodies = now.world.bodies
        if not len(rows := bodies.of(Hunter)[:MOST_SIGNS]):
            return
        for row, hits, recovery in zip(rows.tolist(), *_wounds(now, rows), strict=True):
            (x, y), radius = places[:, row].tolist(), bodies.radius.item(row)
            if recovery:  # nothing can hurt it until this has run out
                sketch.ring((x, y), radius * 1.45, 3, solid(WHITE, 0.85), sweep=recovery)
            if (health := getattr(bodies.specs[row], "health", 1)) > 1:
                self._health(sketch, x, y - radius * 1.45 - 12, health, health - int(hits))

    def _health(self, sketch: Sketch, x: float, y: float, health: int, left: int) -> None:
        half, bright = (min(health, MOST_PIPS) - 1) * PIP_GAP / 2, mix(self.colors[0], WHITE, 0.3)
        sketch.line((x - half, y), (x + half, y), 15, solid(NIGHT, 0.75))
        if health > MOST_PIPS:
            sketch.line((x - half, y), (x + half, y), 8, light(bright, 0.2))
            sketch.line((x - half, y), (x - half + 2 * half * left / health, y), 8, solid(bright))
            return
        for pip in range(health):
            at = x - half + pip * PIP_GAP, y
            if pip < left:
                sketch.disc(at, 4.6, solid(bright))
            else:
                sketch.ring(at, 3.8, 1.2, solid(bright, 0.55))
