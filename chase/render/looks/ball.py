"""A ball: its build shows its mass, and one that can be tamed shows its number and charge."""

import numpy as np

from chase.level.shapes import Box
from chase.level.vocabulary import Ball
from chase.render.ink import GOOD, GREY, NIGHT, WHITE, named, solid
from chase.render.looks import motifs
from chase.render.looks.base import BodyFigure, BodyLook, BodyStyle, Burst, FrameState
from chase.render.meshes import Floats
from chase.render.shaders import shader
from chase.render.sketch import Sketch
from chase.sim.mechanics.holes import Holes
from chase.sim.mechanics.taming import Taming

BALL = BodyFigure(shader("bodies/ball.frag"), (-1.45, -1.45, 1.45, 1.45))
PLAIN, LIGHT, HEAVY, FIRED = range(4)  # the builds that its shader knows
IVORY, SQUARE = named("#f2f2e6"), named("#66d9e8")
MOST_NUMBERS = 60


class BallLook(BodyLook[Ball]):
    colors = tuple(map(named, ("#ffc94d", "#ff7a66", "#5cb8ff", "#c792ff", "#ff9f4d", "#ff85c2")))
    bursts = {
        "tamed": Burst(GOOD, 18, 80, flash=True),
        "untamed": Burst(GREY, 16, 70, shake=0.4),
    }

    def specs(self) -> list[Ball]:
        # With no pad, shots are fired from anywhere.
        return super().specs() + [Ball(id=0, x=0, y=0)] * bool(self.context.rules.terms.shots)

    def style(self, spec: Ball) -> BodyStyle:
        build = HEAVY if spec.mass >= 2 else LIGHT if spec.mass <= 0.5 else PLAIN
        colors = self.colors
        if spec.rub:
            colors = (GREY,)
        elif self.context.rules.terms.pots and self.context.is_fired(spec):
            colors, build = (IVORY,), build or FIRED
        elif spec.square:
            colors = (SQUARE,)
        return BodyStyle(BALL, colors, 0.5, 1.5, turns=False, builds=(build,), square=spec.square)

    def is_prize(self, spec: Ball) -> bool:
        return spec.rub > 0 or self.context.rules.terms.pots > 0

    def signs(self, sketch: Sketch, now: FrameState, places: Floats, view: Box) -> None:
        bodies, taming = now.world.bodies, now.world.mechanic(Taming)
        if not taming.rates:
            return
        rates = bodies.values("rub")
        for row in np.flatnonzero(rates)[:MOST_NUMBERS].tolist():
            at, state = tuple(places[:, row].tolist()), bodies.state[row]
            radius = float(bodies.radius[row])
            if state == "free":
                sketch.disc(at, radius * 0.6, solid(NIGHT, 0.82))
                number = taming.rates.index(rates[row]) + 1
                sketch.label(str(number), at, radius * 0.86, solid(WHITE))
                sketch.ring(at, radius * 1.1 + 4, 3.5, solid(GOOD), sweep=taming.charge(row))
                continue
            if bodies.specs[row].id in self.context.level.look.pictured:
                sketch.ring(at, radius * 1.2, 2, solid(GOOD))
                sign = motifs.tick if state == "tamed" else motifs.padlock
                sign(sketch, at, radius / 2, solid(GOOD))
            if state == "tamed" and now.world.mechanic(Holes).covered_by(row):
                # Brackets say that it would lock here.
                ink = solid(WHITE)
                sketch.ring(at, radius * 1.22 + 8, 4, ink, sweep=0.5, start=0.0625, dashes=4)
