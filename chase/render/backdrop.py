"""What lies behind the map: the theme's own picture, or the map's background colour."""

import math

import shapely

from chase.level.rules import Rules
from chase.level.vocabulary import Body, Fixture
from chase.render.ink import Rgb, light, rgb, solid
from chase.render.looks import LOOKS
from chase.render.looks.base import LevelContext, union_of
from chase.render.renderer import Renderer
from chase.render.sketch import MOST_GLOWING, Sketch, SketchParts

# Maps are given a dark background so that they look right in Tiled. One this near to the theme's
# is taken for that, and any other for the designer's choice.
NEAR = 60
PLAIN = "vec3 scenery(vec2 point, vec2 place) { return haze; }"


def _edges(rules: Rules, color: Rgb) -> Sketch:
    """Edges that bodies pass through are dashed, and those that they bounce off are solid."""
    sketch, area = Sketch(), shapely.box(*rules.box)
    if rules.all(Body) or rules.terms.shots:
        if rules.terms.edges == "wrap":
            sketch.dashed(area.buffer(-3, join_style="mitre"), 2, light(color, 0.3), gap=20)
        else:
            sketch.glow(area, -26, light(color, 0.16))
            sketch.outline(area, 3, solid(color, 0.8))
    return sketch


class LevelBackdrop:
    def __init__(self, context: LevelContext) -> None:
        level = context.level
        self._theme, self._box = level.theme, level.rules.box
        self._palette = palette = level.theme.palette
        chosen = level.look.map.background if level.look.map else None
        own = chosen and chosen.alpha and math.dist(chosen.rgba[:3], palette.deep) > NEAR
        self._color = rgb(chosen.rgba) if chosen and own else None
        spill = _edges(level.rules, rgb(palette.rim))
        for cls, look in LOOKS.items():
            if not own and issubclass(cls, Fixture) and (glow := look.spill(context)):
                shapes = [thing.shape for thing in level.rules.all(cls) if thing.id == 0]
                if shapes and sum(len(each.rings) for each in shapes) < MOST_GLOWING / 4:
                    spill.glow(union_of(shapes), *glow)
        self._spill = SketchParts(spill)

    def draw(self, renderer: Renderer) -> None:
        program = renderer.program(
            "backdrop",
            PLAIN if self._color else self._theme.backdrop,
            bounds=self._box,
            deep=rgb(self._palette.deep),
            haze=self._color or rgb(self._palette.haze),
            accent=rgb(self._palette.accent),
            vignette=0.0 if self._color else 0.6,
        )
        renderer.flood(program)
        renderer.paint(self._spill.within(renderer.lens.box))
