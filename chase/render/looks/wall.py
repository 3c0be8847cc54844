"""A wall: a slab with a lit edge, which is cracked if it is brittle."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from chase.level.shapes import Box
from chase.level.vocabulary import Wall
from chase.render import meshes
from chase.render.ink import NIGHT, Ink, light, mix, named, rgb, solid
from chase.render.looks import motifs
from chase.render.looks.base import Burst, FixtureLook, LevelContext, union_of
from chase.render.sketch import Sketch

SAND = named("#e9c9a0")
OVERHANG = 60  # px; more than any theme's trim is deep


def _slab(sketch: Sketch, area: BaseGeometry, context: LevelContext) -> None:
    ornaments = context.themed(Wall).ornaments
    motifs.slab(sketch, area, rgb(context.palette.wall), rgb(context.palette.rim), ornaments)


def _overhanging(area: BaseGeometry, box: Box) -> BaseGeometry:
    """Carried on past the map's sides, so that no trim runs along them."""
    inside = shapely.box(*box)
    return area | ((area & inside.boundary).buffer(OVERHANG, cap_style="square") - inside)


class WallLook(FixtureLook[Wall]):
    colors = (SAND,)  # of a brittle one; the rest have the palette's
    own_bursts = {"destroyed": Burst(SAND, 50, 130, shake=0.8)}
    depth = 3
    is_opaque = True

    @staticmethod
    def merged(sketch: Sketch, context: LevelContext) -> None:
        look, walls = context.level.look, context.rules.all(Wall)
        drawn = [w.shape for w in walls if w.id and w.still and w.id not in look.pictured]
        if shapes := [*look.bare_walls, *drawn]:
            area, is_trimmed = union_of(shapes), context.themed(Wall).ornaments
            _slab(sketch, _overhanging(area, context.rules.box) if is_trimmed else area, context)

    @staticmethod
    def spill(context: LevelContext) -> tuple[float, Ink]:
        return 46, light(rgb(context.palette.rim), 0.16)

    @property
    def fade_seconds(self) -> float:
        return 0.0 if self.thing.brittle else super().fade_seconds

    def body(self, sketch: Sketch) -> None:
        if self.thing.brittle:
            motifs.slab(sketch, self.area, mix(NIGHT, self.color, 0.24), self.color)
            seeds = meshes.lattice(self.area.buffer(24), 24)
            seeds += np.random.default_rng(self.thing.id).uniform(-8, 8, seeds.shape)
            cells = shapely.voronoi_polygons(shapely.multipoints(seeds), only_edges=True)
            cracks = shapely.union_all(cells).intersection(self.area)
            motifs.trace(sketch, cracks, 1.4, solid(mix(NIGHT, self.color, 0.8)))
        elif not self.thing.still:
            _slab(sketch, self.area, self.context)
