"""A missile: a needle with a flame."""

from chase.level.vocabulary import Missile
from chase.render.ink import FIRE, named
from chase.render.looks.base import BodyFigure, BodyLook, BodyStyle, Burst
from chase.render.shaders import shader

MISSILE = BodyFigure(shader("bodies/missile.frag"), (-4.4, -2.4, 3.2, 2.4))


class MissileLook(BodyLook[Missile]):
    colors = (named("#ff5c47"),)
    bursts = {"destroyed": Burst(FIRE, 40, 100, flash=True, shake=0.6)}

    def style(self, spec: Missile) -> BodyStyle:
        return BodyStyle(MISSILE, self.colors, trail=1.2, girth=0.6)

    def is_threat(self, spec: Missile) -> bool:
        return True
