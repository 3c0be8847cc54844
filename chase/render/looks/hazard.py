"""A hazard: a dark heart ringed with teeth, whose shape and colour are the theme's."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from chase.level.vocabulary import Hazard
from chase.render import meshes
from chase.render.ink import DANGER, NIGHT, WHITE, Ink, Rgb, light, mix, solid
from chase.render.looks import motifs
from chase.render.looks.base import FixtureLook, LevelContext, union_of
from chase.render.sketch import Sketch

SPIKE = (-0.5, 0), (0, 1), (0.5, 0)  # along the edge and out from it, in a tooth's width and length


def danger_color(context: LevelContext) -> Rgb:
    return context.colors(Hazard, (DANGER,))[0]


def toothed(
    sketch: Sketch,
    area: BaseGeometry,
    context: LevelContext,
    urchin: bool = False,
    glows: bool = True,
) -> None:
    """The points reach just past the true edge, so a near miss looks like one."""
    color, tooth = danger_color(context), context.themed(Hazard).tooth or SPIKE
    length = min(22.0, area.length * 0.07) if urchin else 10.0
    core: BaseGeometry = area.buffer(2 - length, join_style="mitre")
    if core.area < area.area / 12:
        length, core = 6.0, area
    # The time to fill a piece grows with the square of its teeth.
    longest = shapely.length(shapely.get_parts(core)).max(initial=0)
    gap = max(length * (0.52 if urchin else 1.25), core.length / 20_000, longest / 3000, 1.0)
    roots, outward = meshes.spaced(core, gap)
    side = outward[:, ::-1] * (gap, -gap)
    # Each is rooted a pixel deep, so that it joins the core.
    teeth = np.stack([roots + side * x + outward * (y * (length + 1) - 1) for x, y in tooth], 1)
    star = shapely.union_all([core, *map(shapely.Polygon, teeth)])
    star, heart = star.simplify(0.8), core.buffer(-1.5).simplify(0.15)
    if glows:
        sketch.glow(core, length + 16, light(color, 0.42))
    sketch.fill(star, solid(mix(color, WHITE, 0.05)))
    sketch.outline(star, 1, solid(mix(color, WHITE, 0.3)))
    sketch.fill(heart, solid(mix(NIGHT, color, 0.13)))
    if glows:
        sketch.glow(heart, -11, light(color, 0.3))
    sketch.outline(heart, 1.2, solid(mix(NIGHT, color, 0.5)))
    if urchin:
        sketch.disc((core.centroid.x, core.centroid.y), length * 0.14, light(color), length * 0.8)
    else:
        motifs.stripes(sketch, core.buffer(-7), 16, 3, solid(color, 0.2))


class HazardLook(FixtureLook[Hazard]):
    depth = 1

    @staticmethod
    def merged(sketch: Sketch, context: LevelContext) -> None:
        if shapes := context.level.look.bare_hazards:
            toothed(sketch, union_of(shapes), context)

    @staticmethod
    def spill(context: LevelContext) -> tuple[float, Ink]:
        return 30, light(danger_color(context), 0.2)

    def body(self, sketch: Sketch) -> None:
        toothed(sketch, self.area, self.context, urchin=self.thing.shape.circle is not None)
