"""A rival: a craft with a colour and a pair of wings of its own."""

from functools import cached_property

import numpy as np

from chase.level.vocabulary import Rival
from chase.render.ink import (
    named,
)
from chase.render.looks.base import (
    BodyFigure,
    BodyLook,
    BodyStyle,
    FrameState,
)
from chase.render.meshes import Floats
from chase.render.shaders import shader
from chase.sim.bodies import Rows

RIVAL = BodyFigure(shader("bodies/rival.frag"), (-2.6, -1.9, 2.2, 1.9))
WINGS = 5  # the builds that its shader knows


class RivalLook(BodyLook[Rival]):
    colors = tuple(map(named, ("#d983ff", "#ff9a4d", "#b6f25c", "#ff7ab8", "#8fa2ff")))

    @cached_property
    def _places(self) -> dict[int, int]:
        return {rival.id: place for place, rival in enumerate(self.context.rules.all(Rival))}

    def style(self, spec: Rival) -> BodyStyle:
        usual = BodyStyle(RIVAL, self.colors, trail=1.6, girth=0.4, builds=tuple(range(WINGS)))
        if spec.count > 1 and not spec.color:
            return usual
        place = self._places.get(spec.id, 0)
        color = self.colors[place % len(self.colors)]
        return usual._replace(colors=(color,), builds=(place % WINGS,))

    def traits(self, rows: Rows, speeds: Floats, now: FrameState) -> tuple[Floats, ...]:
        return (np.minimum(speeds / 420, 0.7),)

    def is_threat(self, spec: Rival) -> bool:
        return self.context.rules.terms.catches > 0

    def is_prize(self, spec: Rival) -> bool:
        return self.context.rules.terms.takedowns > 0
