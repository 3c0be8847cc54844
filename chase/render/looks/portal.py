"""A portal: a ring whose colour and emblem match its partner's, with chevrons that go in or out."""

import math

from chase.level.vocabulary import Portal
from chase.render.ink import NIGHT, WHITE, light, mix, named, solid
from chase.render.looks import motifs
from chase.render.looks.base import Burst, FixtureLook, FrameState, LevelContext
from chase.render.sketch import Sketch

SIDES = 3, 4, 6, 2, 5  # of the emblems; two is a bar


def _networks(context: LevelContext) -> dict[int, int]:
    """For each portal, a number that it shares with all that it is joined to."""
    neighbours: dict[int, list[int]] = {portal.id: [] for portal in context.rules.all(Portal)}
    for portal in context.rules.all(Portal):
        if portal.to:
            neighbours[portal.id].append(portal.to)
            neighbours[portal.to].append(portal.id)
    numbers: dict[int, int] = {}
    count = 0
    for first in neighbours:
        waiting, count = [first], count + (first not in numbers)
        while waiting:
            if (portal_id := waiting.pop()) not in numbers:
                numbers[portal_id] = count - 1
                waiting += neighbours[portal_id]
    return numbers


class PortalLook(FixtureLook[Portal]):
    colors = tuple(map(named, ("#b48cff", "#ffb25c", "#5cf2d0", "#ff8cd0")))
    bursts = {"teleported": Burst(named("#d9b8ff"), 8, 56)}

    def __init__(self, thing: Portal, context: LevelContext) -> None:
        super().__init__(thing, context)
        number = context.shared(_networks)[thing.id]
        self.color = self.own_color or self.colors[number % len(self.colors)]
        self._sides, self._size = SIDES[number % len(SIDES)], min(self.room, 44)

    def body(self, sketch: Sketch) -> None:
        sketch.glow(self.area, 22, light(self.color, 0.36))
        if self.thing.to:  # an arrival takes nothing in, so it is no hole
            sketch.fill(self.area, solid(mix(NIGHT, self.color, 0.1), 0.85))
            sketch.glow(self.area, -min(22, self.room), light(self.color, 0.7))
            sketch.outline(self.area, 3.4, solid(mix(self.color, WHITE, 0.5)))
        else:
            sketch.dashed(self.area, 2.6, solid(mix(self.color, WHITE, 0.3)), gap=10)

    def marks(self, sketch: Sketch) -> None:
        bright = solid(mix(self.color, WHITE, 0.5))
        sketch.polygon(self.middle, self._size * 0.3, self._sides, 2.4, bright)
        if self.thing.to and (turns := math.remainder(self.thing.turn / 360, 1)):
            motifs.turning(sketch, self.middle, self.room + 10, turns, bright)

    def live(self, sketch: Sketch, now: FrameState) -> None:
        (x, y), way, phase = self.middle, -1 if self.thing.to else 1, now.drift * 0.8 % 1
        reach = self._size * (0.66 + 0.16 * way * (2 * phase - 1))
        ink = light(self.color, 1 - 0.8 * abs(2 * phase - 1) * (phase > 0))
        for spoke in range(6):
            dx, dy = math.cos(angle := spoke * math.tau / 6), math.sin(angle)
            sketch.chevron((x + dx * reach, y + dy * reach), (dx * way, dy * way), 5, 2, ink)
        if fresh := 1 - now.since("teleported", self.thing.id, 0.35):
            glare = light(self.color, fresh * (0.25 if now.options.reduced_flashes else 0.7))
            sketch.disc(self.middle, self._size * 0.4, glare, blur=self._size * 1.2)
