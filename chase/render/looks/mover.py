"""A mover: a striped block, a paddle or a toothed blade, with its path dotted."""

import math

import shapely

from chase.level.vocabulary import Mover
from chase.render.ink import NIGHT, WHITE, mix, named, rgb, solid
from chase.render.looks import motifs
from chase.render.looks.base import FixtureLook, LevelContext
from chase.render.looks.hazard import danger_color, toothed
from chase.render.sketch import Sketch


class MoverLook(FixtureLook[Mover]):
    colors = (named("#ffb454"),)
    depth = 4

    def __init__(self, thing: Mover, context: LevelContext) -> None:
        super().__init__(thing, context)
        self.threatens = thing.deadly
        if self.own_color:
            return
        if thing.deadly:
            self.color = danger_color(context)
        elif thing.follow:
            self.color = mix(rgb(context.palette.accent), WHITE, 0.6)

    def trace(self, sketch: Sketch) -> None:
        # Movers may share a path, which only one of them draws.
        if self.context.linked_from.get(self.thing.path) is self.thing:
            route = next(one for one in self.context.rules.routes if one.id == self.thing.path)
            points = [*route.points, route.points[0]] if route.closed else route.points
            motifs.dotted(sketch, shapely.LineString(points), 11, 2.6, solid(self.color, 0.4))
            for end in () if route.closed else (points[0], points[-1]):
                sketch.ring(end, 5, 1.6, solid(self.color, 0.55))

        if self.thing.spin and not (
            self.thing.path or self.thing.vx or self.thing.vy or self.thing.rides
        ):
            centre = shapely.Point(self.thing.shape.centre)
            reach = shapely.hausdorff_distance(centre, self.area)
            if not self.thing.shape.circle:  # all that it sweeps
                sketch.dashed(
                    centre.buffer(reach, quad_segs=32), 1.4, solid(self.color, 0.25), gap=18
                )

    def marks(self, sketch: Sketch) -> None:
        if spin := self.thing.spin:  # a hub, with arrows that turn its way
            centre, ink = self.thing.shape.centre, solid(mix(self.color, WHITE, 0.6))
            sketch.disc(centre, 17, solid(NIGHT, 0.9))
            sketch.disc(centre, 3, ink)
            for start in 0, 0.5:
                motifs.turning(sketch, centre, 11, math.copysign(0.3, spin), ink, start)

    def body(self, sketch: Sketch) -> None:
        thing, color = self.thing, self.color
        if thing.deadly:  # a glow would add to the pixels of every frame
            is_round = thing.shape.circle is not None
            toothed(sketch, self.area, self.context, is_round, False, self.own_color)
        elif self.tags:
            motifs.sieve(sketch, self.area, color, self.tags)
        elif thing.follow:
            motifs.slab(sketch, self.area, mix(NIGHT, color, 0.5), color)
            # The lure's own sign, since that is what it follows.
            sketch.ring(self.middle, min(7, self.room - 3), 2, solid(WHITE))
        else:
            motifs.slab(sketch, self.area, mix(NIGHT, color, 0.2), color)
            motifs.stripes(sketch, self.area.buffer(-9), 13, 3.5, solid(color, 0.45))
