"""What lies behind the map: the theme's own picture, or the map's background colour."""

import math

from chase.level.level import Level
from chase.level.themes import PALETTES
from chase.ui.draw.ink import rgb
from chase.ui.draw.renderer import Renderer

# Maps are given a dark background so that they look right in Tiled. One this near to the theme's
# is taken for that, and any other for the designer's choice.
NEAR = 60


def draw_backdrop(renderer: Renderer, level: Level) -> None:
    theme = level.look.billing.theme
    palette = PALETTES[theme]
    chosen = level.look.map.background if level.look.map else None
    if chosen and chosen.alpha and math.dist(chosen.rgba[:3], palette.deep) > NEAR:
        program = renderer.program("backdrop", "backdrops/plain")
        program.set_uniform_safe("haze", rgb(chosen.rgba))
        program["vignette"] = 0.0
    else:
        program = renderer.program("backdrop", f"backdrops/{theme}")
        program.set_uniform_safe("haze", rgb(palette.haze))
        program.set_uniform_safe("accent", rgb(palette.accent))
        program["vignette"] = 0.7
    program["deep"] = rgb(palette.deep)
    program["bounds"] = level.rules.box
    renderer.flood(program)
