"""A portal: a ring whose colour and emblem match its partner's, with chevrons that go in or out."""

import math

from chase.level.vocabulary import Portal
from chase.render.ink import WHITE, light, mix, named, solid
from chase.render.looks.base import Burst, FixtureLook, FrameState, LevelContext
from chase.render.sketch import Sketch


class PortalLook(FixtureLook[Portal]):
    colors = tuple(map(named, ("#c08cff", "#ffb25c", "#5cf2d0", "#ff8cd0")))
    bursts = {"teleported": Burst(named("#d9b8ff"), 8, 56)}

    def __init__(self, thing: Portal, context: LevelContext) -> None:
        super().__init__(thing, context)
        ends = {one.id: min(one.id, one.to or one.id) for one in context.rules.all(Portal)}
        leader = context.linked_from.get(thing.id)
        first = ends[leader.id] if leader and not thing.to else ends[thing.id]
        starts = sorted({ends[one.id] for one in context.rules.all(Portal) if one.to} | {first})
        number = starts.index(first)
        self.color, self._sides = self.colors[number % len(self.colors)], 3 + number % 4

    def body(self, sketch: Sketch) -> None:
        sketch.glow(self.area, 14, light(self.color, 0.3))
        sketch.glow(self.area, -min(22, self.room), light(self.color, 0.45))
        if self.thing.to:
            sketch.outline(self.area, 3, solid(mix(self.color, WHITE, 0.4)))
        else:
            sketch.dashed(self.area, 2.4, solid(self.color), gap=10)

    def marks(self, sketch: Sketch) -> None:
        sketch.polygon(self.middle, min(self.room * 0.3, 11), self._sides, 2, solid(self.color))

    def live(self, sketch: Sketch, now: FrameState) -> None:
        (x, y), way, phase = self.middle, -1 if self.thing.to else 1, now.drift * 0.8 % 1
        reach = min(self.room, 44) * (0.68 + 0.2 * way * (2 * phase - 1))
        ink = light(self.color, 1 - 0.8 * abs(2 * phase - 1) * (phase > 0))
        for spoke in range(6):
            dx, dy = math.cos(angle := spoke * math.tau / 6), math.sin(angle)
            sketch.chevron((x + dx * reach, y + dy * reach), (dx * way, dy * way), 5, 2, ink)
