"""A hazard: a dark heart ringed with teeth, whose shape and colour are the theme's."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from chase.level.themes import Teeth
from chase.level.vocabulary import Body, Hazard
from chase.render import meshes
from chase.render.ink import DANGER, GOLD, NIGHT, WHITE, Ink, Rgb, light, mix, named, solid
from chase.render.looks import motifs
from chase.render.looks.base import FixtureLook, LevelContext, union_of
from chase.render.looks.ornaments import adorn
from chase.render.sketch import Sketch

SPIKE = (-0.5, 0), (0, 1), (0.5, 0)  # along the edge and out from it, in a tooth's width and length
SAW, URCHIN = Teeth(SPIKE, length=10, gap=1.25), Teeth(SPIKE, length=22, gap=0.52)


def danger_color(context: LevelContext) -> Rgb:
    return context.colors(Hazard, (DANGER,))[0]


def _sorts(context: LevelContext) -> list[Body]:
    """One body of each class and tag."""
    return list({(type(body), body.tag): body for body in context.rules.all(Body)}.values())


def _core(area: BaseGeometry, longest: float) -> tuple[BaseGeometry, float]:
    """What is left inside the teeth, and their length, which is less on a thin shape."""
    for length in longest, min(longest, SAW.length):
        core = area.buffer(2 - length, join_style="mitre")
        if core.area >= area.area / 12:
            return core, length
    return area, 6.0


def with_teeth(core: BaseGeometry, teeth: Teeth, length: float) -> BaseGeometry:
    # The time to fill a piece grows with the square of its teeth's corners.
    longest = shapely.length(shapely.get_parts(core)).max(initial=0)
    least = max(core.length / 60_000, longest / 9000) * len(teeth.outline)
    gap = max(length * teeth.gap, least, 1.0)
    roots, outward = meshes.spaced(core, gap)
    side = outward[:, ::-1] * (gap, -gap)
    lengths = length * (1 - teeth.uneven * np.random.default_rng(0).random((len(roots), 1)))
    # Each is rooted a pixel deep, so that it joins the core.
    corners = [roots + side * x + outward * (y * (lengths + 1) - 1) for x, y in teeth.outline]
    return shapely.union_all([core, *map(shapely.Polygon, np.stack(corners, 1))])


def toothed(
    sketch: Sketch,
    area: BaseGeometry,
    context: LevelContext,
    urchin: bool = False,
    glows: bool = True,
    own_color: Rgb | None = None,
) -> None:
    """The points reach just past the true edge, so a near miss looks like one."""
    themed, colors = context.themed(Hazard), context.colors(Hazard, (DANGER,))
    color, enamel = own_color or colors[0], own_color or colors[-1]
    teeth = (themed.round_teeth or URCHIN) if urchin else (themed.teeth or SAW)
    core, length = _core(area, min(teeth.length, area.length * 0.07) if urchin else teeth.length)
    star, heart = with_teeth(core, teeth, length).simplify(0.5), core.buffer(-1.5).simplify(0.15)
    if glows:
        sketch.glow(core, length + 16, light(color, 0.42))
    sketch.fill(star, solid(mix(enamel, WHITE, 0.05)))
    sketch.outline(star, 1, solid(mix(enamel, WHITE, 0.3)))
    sketch.fill(heart, solid(mix(NIGHT, color, 0.13)))
    if glows:
        sketch.glow(heart, -11, light(color, 0.3))
    sketch.outline(heart, 1.2, solid(mix(NIGHT, color, 0.5)))
    ornaments = themed.round_ornaments if urchin else themed.ornaments
    if ornaments and not own_color:  # their colours are the theme's
        adorn(sketch, core, ornaments)
    elif urchin:
        sketch.disc((core.centroid.x, core.centroid.y), length * 0.14, light(color), length * 0.8)
    else:
        motifs.stripes(sketch, core.buffer(-7), 16, 3, solid(color, 0.2))


class HazardLook(FixtureLook[Hazard]):
    depth = 1
    is_opaque = True

    def __init__(self, thing: Hazard, context: LevelContext) -> None:
        super().__init__(thing, context)
        harmed = [body for body in context.shared(_sorts) if thing.harms(body)]
        self._is_trap = any(body.devours for body in harmed)
        if self._is_trap and not any(body.hunted for body in harmed):
            # It is the player's weapon, so it must not look like a danger.
            self.own_color = named(thing.color) if thing.color else GOLD
        self.color = self.own_color or danger_color(context)

    @staticmethod
    def merged(sketch: Sketch, context: LevelContext) -> None:
        if shapes := context.level.look.bare_hazards:
            toothed(sketch, union_of(shapes), context)

    @staticmethod
    def spill(context: LevelContext) -> tuple[float, Ink]:
        return 30, light(danger_color(context), 0.2)

    def body(self, sketch: Sketch) -> None:
        is_round = self.thing.shape.circle is not None
        toothed(sketch, self.area, self.context, is_round, own_color=self.own_color)
        if self._is_trap:  # cross-hairs
            size, ink = min(13.0, self.room * 0.4), solid(mix(self.color, WHITE, 0.7))
            sketch.disc(self.middle, size * 1.1, solid(NIGHT))
            sketch.ring(self.middle, size * 0.75, 1.8, ink)
            motifs.rays(sketch, self.middle, size * 1.3, size * 0.25, 4, 2.8, ink)
