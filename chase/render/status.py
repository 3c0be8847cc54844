"""What each body is doing: for its shader, and as signs over a few of every shoal."""

import math
from enum import IntEnum

import numpy as np

from chase.level.rules import Rules
from chase.level.shapes import Box
from chase.level.vocabulary import Body
from chase.render.ink import FIRE, GREY, NIGHT, POWER, WHITE, light, mix, solid
from chase.render.looks import motifs
from chase.render.looks.base import FrameState, LevelContext
from chase.render.meshes import Floats
from chase.render.shaders import shader
from chase.render.sketch import Sketch
from chase.sim.bodies import Bodies, Intent
from chase.sim.mechanics.power import Power
from chase.sim.vectors import Indices

MOST_SIGNS = 20  # of each kind, in view
ONE_IN, MOST_IN_SHOAL = 14, 6  # of a shoal's fish, those that carry its signs
RAM_GLARE = 0.12


class Mood(IntEnum):
    """As shaders/view.glsl numbers them."""

    USUAL = 0
    COASTING = 1
    DECOYED = 2
    FLEEING = 3
    ASLEEP = 4


MOODS = np.zeros(len(Intent), np.float32)
MOODS[[Intent.NOTHING, Intent.DECOY, Intent.FLEEING]] = Mood.COASTING, Mood.DECOYED, Mood.FLEEING


def has_status(spec: Body, rules: Rules) -> bool:
    """Whether its figure needs the wrapping, which a plain shoal is spared the cost of."""
    own = spec.tag or spec.ram or spec.devours or getattr(spec, "sight", 0)
    return bool(own or getattr(spec, "wild", 0) or (spec.lured and rules.terms.power != "none"))


def with_status(figure: str) -> str:
    return f"#define figure bare_figure\n{figure}\n#undef figure\n{shader('bodies/status.frag')}"


class Statuses:
    """For the rows of one version of the table of bodies."""

    def __init__(self, context: LevelContext, bodies: Bodies) -> None:
        self._context, self._bodies = context, bodies
        self._sighted, self._wild = bodies.values("sight") > 0, bodies.state == "wild"
        self._lured, self._devours = bodies.values("lured") > 0, bodies.values("devours") > 0
        self._rams = bodies.having("ram")
        self._ram_speeds = bodies.values("ram")[self._rams]
        tags = (context.tags.get(name) for name in bodies.tags)
        self.marks = np.array([tag.mark + 1 if tag else 0 for tag in tags], np.float32)[bodies.tag]
        # An area's ids are consecutive, so each has its share of these, and they keep their signs.
        counts = np.maximum(bodies.values("number"), 1)
        stride = np.maximum(np.minimum(counts, ONE_IN), counts // MOST_IN_SHOAL)
        self._bearers = np.flatnonzero((bodies.id % stride == 0) | self._devours)
        circuits = context.circuits
        lettered = bodies.where(
            lambda spec: isinstance(spec, Body) and bool(circuits.sent_by(spec))
        )
        self._lettered = np.flatnonzero(lettered & ((counts <= ONE_IN) | (bodies.id % stride == 0)))

    def update(self, now: FrameState, speeds: Floats) -> None:
        """Call once a frame."""
        # Intents are known only after a tick, and any other chaser always has its usual one.
        unsure = self._sighted | self._lured if now.world.mechanic(Power).on else self._sighted
        moods = MOODS[self._bodies.intent] * unsure
        moods[self._wild] = Mood.ASLEEP
        self._moods = moods
        self._charge = np.minimum(speeds[self._rams] / self._ram_speeds, 1)

    def write(self, moods: Floats, glare: Floats) -> None:
        # A hunter is as deadly asleep as awake, so it is never hollow.
        moods[:] = np.where(self._devours & (self._moods == Mood.COASTING), 0, self._moods)
        glare[self._rams] = RAM_GLARE * (self._charge >= 1)

    def signs(self, sketch: Sketch, now: FrameState, places: Floats, view: Box) -> None:
        """`places` has a column for every body."""
        bodies, powered = self._bodies, now.world.mechanic(Power)
        rows = self._bearers[self._moods[self._bearers] > 0]
        for row in _in_view(rows, places, view):
            (x, y), mood, radius = places[:, row].tolist(), self._moods[row], bodies.radius[row]
            still = math.hypot(*bodies.velocity[:, row]) < 40
            if mood == Mood.ASLEEP or (mood == Mood.COASTING and self._devours[row] and still):
                _snore(sketch, x + radius * 0.8, y - radius * 0.8, now.drift * 0.45 + row * 0.37)
            elif mood == Mood.COASTING and self._sighted[row] and not powered.on:
                at = x + radius * 0.7 + 6, y - radius - 12
                sketch.disc(at, 9, solid(NIGHT, 0.6))
                sketch.label("?", at, 17, solid(WHITE, 0.85))
            elif mood == Mood.DECOYED and powered.decoy:
                _thread(sketch, x, y, radius, powered.decoy)
        for row in _in_view(self._lettered, places, view):
            circuit = self._context.circuits.sent_by(bodies.specs[row])
            assert circuit
            (x, y), off = places[:, row].tolist(), bodies.radius[row] * 0.75 + 8
            motifs.badge(sketch, (x - off, y + off), *circuit, lit=False, radius=8)
        for row in _in_view(self._rams, places, view):
            self._ram(sketch, row, places[:, row].tolist())

    def _ram(self, sketch: Sketch, row: int, at: list[float]) -> None:
        """Studs that warm as it gathers speed, and a bow wave once it has enough."""
        (x, y), radius = at, self._bodies.radius.item(row)
        charge = self._charge.item(np.searchsorted(self._rams, row))
        studs = solid(mix(GREY, FIRE, charge**3), 0.9)
        sketch.ring((x, y), radius + 2.5, 5, studs, sweep=0.35, dashes=8)
        if charge >= 1:
            vx, vy = self._bodies.velocity[:, row].tolist()
            ahead = math.atan2(vx, -vy) / math.tau
            sketch.lines([at], [at], 2, light(FIRE, 0.8), radius=radius + 3, blur=16)
            for gap, sweep, ink in (
                (10, 0.42, solid(mix(FIRE, WHITE, 0.6))),
                (18, 0.24, solid(FIRE)),
            ):
                sketch.ring((x, y), radius + gap, 3.5, ink, sweep=sweep, start=ahead - sweep / 2)


def _in_view(rows: Indices, places: Floats, view: Box) -> list[int]:
    if not len(rows):
        return []
    x, y = places[0, rows], places[1, rows]
    seen = (x > view[0] - 40) & (y > view[1] - 40) & (x < view[2] + 40) & (y < view[3] + 40)
    found: list[int] = rows[seen][:MOST_SIGNS].tolist()
    return found


def _snore(sketch: Sketch, x: float, y: float, phase: float) -> None:
    for age in (phase + 0.25) % 1, (phase + 0.75) % 1:
        size, ink = 2.5 + 3 * age, solid(WHITE, 0.8 * math.sin(math.pi * age))
        left, top = x + 14 * age, y - 6 - 24 * age
        corners = (-1, -1), (1, -1), (-1, 1), (1, 1)
        sketch.path([(left + a * size, top + b * size) for a, b in corners], 1.7, ink)


def _thread(sketch: Sketch, x: float, y: float, radius: float, decoy: tuple[float, float]) -> None:
    """A short line toward the decoy."""
    dx, dy = decoy[0] - x, decoy[1] - y
    if (far := math.hypot(dx, dy)) > radius + 60:
        near, end = (radius + 8) / far, min(radius + 70, far - 24) / far
        start, tip = (x + dx * near, y + dy * near), (x + dx * end, y + dy * end)
        sketch.line(start, tip, 2.4, light(POWER, 0.55), tip=0.2)
