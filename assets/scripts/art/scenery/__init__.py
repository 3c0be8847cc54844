"""Scenery: faint, unlit and open, so that it never passes for a wall, a body or a goal.

Each world paints the same roles, at the sizes in tiles that the sheet gives them:
a `speck` and an animated `twinkle` (1 x 1) float anywhere; a `tuft` (1 x 1) and an animated `tall`
(1 x 3) stand on a floor; a `drift` (4 x 2) and the `emblem` (4 x 4) fill open space; the
`horizon` (8 x 3) repeats sideways in the far distance. The Hunt's worlds add a `landmark` (5 x 4),
which stands on a floor, and an animated `stirring` (2 x 2).
"""

from types import ModuleType

from . import (
    abyss,
    arcade_hall,
    battlefield,
    clock_case,
    frost,
    gullet,
    lagoon,
    scrapyard,
    sea,
    sky,
    space,
    table,
)

SCENERY: dict[str, ModuleType] = {
    "homing": sky,
    "deep": sea,
    "rebound": arcade_hall,
    "break": table,
    "glass": frost,
    "pursuit": battlefield,
    "drift": space,
    "reef": lagoon,
    "trench": abyss,
    "salvage": scrapyard,
    "clockwork": clock_case,
    "maw": gullet,
}
