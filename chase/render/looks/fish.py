"""A fish: cheap enough to draw by the thousand."""

from chase.level.vocabulary import Fish
from chase.render.ink import DANGER, named
from chase.render.looks.base import BodyFigure, BodyLook, BodyStyle, Burst, Lamp
from chase.render.shaders import shader

LAMP = Lamp(most=10, reach=56, strength=0.16)
FISH = BodyFigure(shader("bodies/fish.frag"), (-1.8, -1.2, 2.6, 1.2), wedge=True, lamp=LAMP)


class FishLook(BodyLook[Fish]):
    colors = tuple(map(named, ("#46e8c0", "#3fd0e0", "#7df2b8", "#55b8f5", "#46e8c0", "#b9f7d8")))
    bursts = {"joined": Burst(named("#b9f7d8"), 3, 26)}
    own_bursts = {"destroyed": Burst(DANGER, 7, 34), "kicked": Burst(named("#ff7ad9"), 2, 14)}

    def style(self, spec: Fish) -> BodyStyle:
        return BodyStyle(FISH, self.colors, trail=1.8 if spec.count == 1 else 0.7, girth=0.4)
