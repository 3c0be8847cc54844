"""A wall: a slab with a lit edge, which is cracked if it is brittle."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from chase.level.shapes import Box, Shape
from chase.level.vocabulary import Wall
from chase.render import meshes
from chase.render.ink import NIGHT, Ink, Rgb, light, mix, named, rgb, solid
from chase.render.looks import motifs
from chase.render.looks.base import Burst, FixtureLook, LevelContext, union_of
from chase.render.sketch import Sketch

SAND = named("#e9c9a0")
OVERHANG = 60  # px; more than any theme's trim is deep


def _slab(sketch: Sketch, area: BaseGeometry, context: LevelContext) -> None:
    ornaments = context.themed(Wall).ornaments
    motifs.slab(sketch, area, rgb(context.palette.wall), rgb(context.palette.rim), ornaments)


def _colored_slab(sketch: Sketch, area: BaseGeometry, color: Rgb) -> None:
    motifs.slab(sketch, area, mix(NIGHT, color, 0.24), color)


def _is_plain(wall: Wall) -> bool:
    return wall.still and not wall.only


def _overhanging(area: BaseGeometry, box: Box) -> BaseGeometry:
    """Carried on past the map's sides, so that no trim runs along them."""
    inside = shapely.box(*box)
    return area | ((area & inside.boundary).buffer(OVERHANG, cap_style="square") - inside)


class WallLook(FixtureLook[Wall]):
    colors = (SAND,)  # of a brittle one; the rest have the palette's
    own_bursts = {"destroyed": Burst(SAND, 50, 130, shake=0.8)}
    depth = 3
    is_opaque = True

    def __init__(self, thing: Wall, context: LevelContext) -> None:
        super().__init__(thing, context)
        if not (thing.brittle or self.own_color):
            self.color = rgb(context.palette.rim)

    @staticmethod
    def merged(sketch: Sketch, context: LevelContext) -> None:
        look, walls = context.level.look, context.rules.all(Wall)
        drawn = [one for one in walls if one.id and _is_plain(one) and one.id not in look.pictured]
        by_color: dict[str, list[Shape]] = {}
        for shape, color in (*look.wall_colors, *((one.shape, one.color) for one in drawn)):
            by_color.setdefault(color, []).append(shape)
        shapes = [*look.bare_walls, *by_color.pop("", ())]
        colored = {color: union_of(own) for color, own in by_color.items()}
        area = union_of(shapes)
        if colored:  # the margin takes the slivers that rounding would leave round them
            area -= shapely.union_all(list(colored.values())).buffer(0.05, join_style="mitre")
        if not area.is_empty:
            is_trimmed = context.themed(Wall).ornaments
            _slab(sketch, _overhanging(area, context.rules.box) if is_trimmed else area, context)
        for color, own in colored.items():
            _colored_slab(sketch, own, named(color))

    @staticmethod
    def spill(context: LevelContext) -> tuple[float, Ink]:
        return 46, light(rgb(context.palette.rim), 0.16)

    @property
    def fade_seconds(self) -> float:
        return 0.0 if self.thing.brittle else super().fade_seconds

    def body(self, sketch: Sketch) -> None:
        if self.tags:
            motifs.sieve(sketch, self.area, self.color, self.tags)
        elif self.thing.brittle or (self.own_color and not _is_plain(self.thing)):
            _colored_slab(sketch, self.area, self.color)
        elif not _is_plain(self.thing):
            _slab(sketch, self.area, self.context)
        if self.thing.brittle:
            seeds = meshes.lattice(self.area.buffer(24), 24)
            seeds += np.random.default_rng(self.thing.id).uniform(-8, 8, seeds.shape)
            cells = shapely.voronoi_polygons(shapely.multipoints(seeds), only_edges=True)
            cracks = shapely.union_all(cells).intersection(self.area)
            motifs.trace(sketch, cracks, 1.4, solid(mix(NIGHT, self.color, 0.8)))
