"""Scenery: faint, unlit and open, so that it never passes for a wall, a body or a goal.

Each world paints the same roles, at the sizes in tiles that the sheet gives them:
a `speck` and an animated `twinkle` (1 x 1) float anywhere; a `tuft` (1 x 1) and an animated `tall`
(1 x 3) stand on a floor; a `drift` (4 x 2) and the `emblem` (4 x 4) fill open space; the
`horizon` (8 x 3) repeats sideways in the far distance.
"""

from types import ModuleType

from . import arcade_hall, battlefield, frost, sea, sky, table

SCENERY: dict[str, ModuleType] = {
    "homing": sky,
    "deep": sea,
    "rebound": arcade_hall,
    "break": table,
    "glass": frost,
    "pursuit": battlefield,
}
