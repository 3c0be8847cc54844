"""The Hunt's hazard tiles, made from the teeth and ornaments that a theme gives drawn hazards."""

from collections.abc import Iterable
from functools import partial

import numpy as np
from msgspec.structs import replace
from shapely import Polygon, affinity, box, distance, points
from shapely.geometry.base import BaseGeometry

from chase.level.themes import Band, Cells, Ornament, Stamp, Theme
from chase.render.looks.hazard import with_teeth
from chase.render.looks.ornaments import strokes_of

from .canvas import TILE, WHITE, Canvas, Color, disc, fade, mix, turn, under, union
from .hazards import ON_A_SLOPE, Spikes

MERCY = 0.6  # px; less than a plain spike's, or a needle would have no deadly part


class Themed:
    """The same pieces as `hazards.Plain`."""

    def __init__(self, theme: Theme) -> None:
        self._look = look = theme.looks["hazard"]
        assert look.teeth and look.round_teeth
        self._teeth, self._round_teeth = look.teeth, look.round_teeth
        self._count = round(TILE / (look.teeth.length * look.teeth.gap))

    def spikes(self, degrees: int) -> Spikes:
        core = box(-TILE, 33, 2 * TILE, 2 * TILE)
        return self._spikes(turn(core | self._row(33, 18), degrees), turn(core, degrees))

    def slope_spikes(self, degrees: int) -> Spikes:
        core = box(-4, 16, 44, 20)
        shape = core | self._standing([(x, height - 3) for x, height in ON_A_SLOPE], 16, 14)
        return self._spikes(turn(shape, degrees + 45), turn(core, degrees + 45))

    def fence(self, degrees: int) -> Spikes:
        core, row = box(-TILE, 15, 2 * TILE, 25), self._row(15, 12)
        return self._spikes(turn(union([core, row, turn(row, 180)]), degrees), turn(core, degrees))

    def burr(self, side: int) -> Spikes:
        length = min(self._round_teeth.length, side * 0.22)
        core = disc(side / 2, side / 2, side / 2 - length - 1).simplify(0.1)
        teeth = replace(self._round_teeth, gap=max(self._round_teeth.gap, 5 / length))
        shape = with_teeth(core, teeth, length)
        return self._spikes(shape, core, side, self._look.round_ornaments)

    def _row(self, base: float, height: float) -> BaseGeometry:
        step, uneven = TILE / self._count, self._teeth.uneven
        places = [(step * (i + 0.5), height * (1 - uneven * (i % 2))) for i in range(self._count)]
        return self._standing(places, base, step)

    def _standing(
        self, places: Iterable[tuple[float, float]], base: float, width: float
    ) -> BaseGeometry:
        tooth = Polygon(self._teeth.outline)
        return union(
            affinity.affine_transform(tooth, (width, 0, 0, -height - 1, x, base + 1))
            for x, height in places
        )

    def _spikes(
        self,
        shape: BaseGeometry,
        core: BaseGeometry,
        side: int = TILE,
        ornaments: tuple[Ornament, ...] = (),
    ) -> Spikes:
        deadly = shape.buffer(-MERCY, join_style="mitre") & box(0, 0, side, side)
        return Spikes(deadly, partial(self._paint, shape, core, side, ornaments))

    def _paint(
        self, shape: BaseGeometry, core: BaseGeometry, side: int, ornaments: tuple[Ornament, ...]
    ) -> Canvas:
        c, colors = Canvas(side, side), self._look.colors
        color, enamel = _color(colors[0]), _color(colors[-1])
        c.fill(shape, mix(enamel, WHITE, 0.3))
        c.fill(shape.buffer(-0.8), enamel)
        c.fill(core, color)
        c.fill(core.buffer(-1.5), mix(color, (4, 5, 11), 0.7))
        depth = np.asarray(distance(points(c.x, c.y), core.boundary))
        for ornament in ornaments:
            inside = c.mask(core.buffer(-ornament.inset * side / 100))
            match ornament:
                case Band(fade=0):
                    c.paint(inside, _color(ornament.color))
                case Band():
                    c.paint(
                        inside * fade(depth, ornament.fade * side / 160, 0), _color(ornament.color)
                    )
                case Cells():
                    c.paint(inside, _color(ornament.colors[0]))
                case Stamp():
                    _stamp(c, ornament, side / 2, (core.area / np.pi) ** 0.5)
        return c


def _stamp(c: Canvas, stamp: Stamp, middle: float, scale: float) -> None:
    """As shaders/stroke.frag draws it, without the dashes."""
    here = (c.x - middle + 1j * (c.y - middle)) / scale
    for x, y, to_x, to_y, radius, half, tip, blur, _, sweep, _, *ink, alpha in strokes_of(
        stamp.marks
    ):
        start, span = complex(x, y), complex(to_x - x, to_y - y)
        along = np.clip(((here - start) / (span or 1)).real, 0, 1)
        gap = np.abs(np.abs(here - start - along * span) - radius) - half - (tip - half) * along
        strength = alpha or max(ink)
        cover = np.clip(1 - gap / blur, 0, 1) ** 3 if blur else under(gap * scale, 0)
        c.paint(
            cover * strength * sweep * (np.abs(here) < 1), [255 * part / strength for part in ink]
        )


def _color(text: str) -> Color:
    return tuple(bytes.fromhex(text[1:7]))
