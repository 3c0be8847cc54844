"""The player: a plane or a lead fish, ringed by the boost that it has left."""

import numpy as np

from chase.level.shapes import Box
from chase.level.vocabulary import Player
from chase.render.ink import DANGER, named, solid
from chase.render.looks.base import BodyFigure, BodyLook, BodyStyle, Burst, FrameState, Lamp
from chase.render.meshes import Floats
from chase.render.shaders import shader
from chase.render.sketch import Sketch
from chase.sim.bodies import Rows
from chase.sim.mechanics.boost import Boost

LAMP = Lamp(most=1, reach=110, strength=0.3)
PLANE = BodyFigure(shader("bodies/plane.frag"), (-3.2, -2.1, 2.5, 2.1), lamp=LAMP)
LEAD_FISH = BodyFigure(shader("bodies/leader.frag"), (-2.7, -2.0, 2.5, 2.0), lamp=LAMP)


class PlayerLook(BodyLook[Player]):
    colors = named("#4de1ff"), named("#ffb454")  # as a plane, and as a fish
    own_bursts = {"destroyed": Burst(DANGER, 70, 150, flash=True, shake=1)}

    def style(self, spec: Player) -> BodyStyle:
        if spec.look == "fish":
            return BodyStyle(LEAD_FISH, self.colors[-1:], trail=1.6, girth=0.5)
        return BodyStyle(PLANE, self.colors[:1], trail=1.9, girth=0.5)

    def traits(self, rows: Rows, speeds: Floats, now: FrameState) -> tuple[Floats, ...]:
        return (np.minimum(speeds / 420, 0.7) + np.float32(0.45 * now.world.mechanic(Boost).on),)

    def signs(self, sketch: Sketch, now: FrameState, places: Floats, view: Box) -> None:
        bodies, boost = now.world.bodies, now.world.mechanic(Boost)
        if boost.active and boost.fuel < 1:
            for row in bodies.of(Player).tolist():
                at, radius = tuple(places[:, row]), bodies.radius[row] * 1.5 + 9
                sketch.ring(at, radius, 2, solid(self.colors[0], 0.7), sweep=boost.fuel)
