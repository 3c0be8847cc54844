"""Quarry: a star in a bubble, which changes colour each time that it reappears."""

from chase.level.vocabulary import Quarry
from chase.render.ink import GOLD, named
from chase.render.looks.base import BodyFigure, BodyLook, BodyStyle, Burst
from chase.render.shaders import shader

STAR = BodyFigure(shader("bodies/quarry.frag"), (-1.8, -1.8, 1.8, 1.8))


class QuarryLook(BodyLook[Quarry]):
    colors = tuple(map(named, ("#ffd75e", "#ffb25e", "#f2f27a", "#ffa8d2", "#b8f59a", "#ffe9c2")))
    bursts = {
        "caught": Burst(GOLD, 30, 80, flash=True, shake=0.35),
        "respawned": Burst(GOLD, 0, 44),
    }

    def style(self, spec: Quarry) -> BodyStyle:
        colors = self.colors if spec.respawn else self.colors[:1]
        return BodyStyle(STAR, colors, trail=0.75, girth=0.55, turns=False)

    def is_prize(self, spec: Quarry) -> bool:
        return True
