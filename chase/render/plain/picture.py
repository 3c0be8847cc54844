"""A map as Tiled's own `tmxrasterizer` draws it: the same area, on a clear background."""

import math
from functools import lru_cache

import shapely
from PIL import Image

from chase.render.plain.layers import LayerPainter
from chase.render.plain.raster import Raster, Rgb, fitting_scale
from chase.tiled import geometry
from chase.tiled.affine import Box, Point, box_round, corners, move, turn
from chase.tiled.extent import CHUNK
from chase.tiled.model import Map, ObjectLayer, ShapeKind
from chase.tiled.placement import Figure, place
from chase.tiled.values import Color

Points = tuple[Point, ...]

LARGEST_STAMP, PAD = 100, 7  # px
GREY = Color(160, 160, 164)
FILL = 50 / 255
# The marker of a point object, from its tip.
PIN = ((0, 0), *((move(0, -20) @ turn(152.5 + 11.75 * step))(10, 0) for step in range(21)))


def draw_map(tiled: Map, scale: float = 1.0, box: Box | None = None) -> Image.Image:
    """RGBA. Smaller than `scale` asks only if it would be past `raster.MAX_PIXELS`."""
    box = box or shown_box(tiled)
    raster = Raster(box, fitting_scale(box, scale))
    layers = LayerPainter(raster, tiled)
    for placed in place(tiled):
        if not isinstance(placed, Figure):
            layers.draw(placed)
        elif placed.visible:
            _figure(raster, placed, tiled)
    return raster.image


def shown_box(tiled: Map) -> Box:
    """The map, or an infinite one's chunks, with room for every layer's offset."""
    left, top, right, bottom = tiled.bounds
    if tiled.infinite:
        across, down = CHUNK * tiled.tile_width, CHUNK * tiled.tile_height
        chunks: list[Point] = []
        for layer in tiled.tile_layers():
            if layer.gids.size:
                rows, columns = layer.gids.shape
                last = layer.column + columns - 1, layer.row + rows - 1
                chunks.append((layer.column // CHUNK * across, layer.row // CHUNK * down))
                chunks.append(((last[0] // CHUNK + 1) * across, (last[1] // CHUNK + 1) * down))
        # Unlike the rasterizer, keep the objects that play beyond the last tile.
        for _, each in tiled.objects():
            chunks += geometry.hull(each) if each.class_name and chunks else ()
        left, top, right, bottom = box_round(chunks) if chunks else tiled.bounds
    margins = box_round([(0, 0), *(layer.offset for layer in tiled.layers)])
    return (
        math.floor(left + margins[0]),
        math.floor(top + margins[1]),
        math.ceil(right + margins[2]),
        math.ceil(bottom + margins[3]),
    )


def _figure(raster: Raster, placed: Figure, tiled: Map) -> None:
    """An outline with a black shadow, tinted inside."""
    thing, layer = placed.object, placed.layer
    assert isinstance(layer, ObjectLayer)
    chosen = tiled.class_colors.get(thing.class_name) or layer.color or GREY
    color = chosen.red, chosen.green, chosen.blue
    points = geometry.outline(thing)
    if thing.shape == "point":
        points = geometry.frame(thing).all(PIN)
    elif not (thing.points or thing.width or thing.height):
        points = geometry.frame(thing).all((x - 10, y - 10) for x, y in corners(20, 20))
    if not points:
        return
    shadow = turn(thing.rotation)(1, 1)
    left, top, right, bottom = box_round(points)
    raster.spend(len(points) * 4 * min((bottom - top) * raster.zoom, raster.image.height))
    if raster.zoom > 1 or max(right - left, bottom - top) > LARGEST_STAMP:
        _outline(raster, points, thing.shape, shadow, color, placed.opacity)
        return
    # A map may have thousands of small objects that look alike, so they share a picture.
    x, y = (math.floor(part) - PAD for part in raster.view(left, top))
    corner = raster.view.inverse()(x, y)
    own = tuple((round(px - corner[0], 2), round(py - corner[1], 2)) for px, py in points)
    raster.lay(_stamp(own, thing.shape, shadow, color, placed.opacity, raster.zoom), x, y)


@lru_cache(maxsize=256)
def _stamp(
    points: Points, shape: ShapeKind, shadow: Point, color: Rgb, opacity: float, zoom: float
) -> Image.Image:
    *_, right, bottom = box_round(points)
    raster = Raster((0, 0, right + PAD / zoom, bottom + PAD / zoom), zoom)
    _outline(raster, points, shape, shadow, color, opacity)
    return raster.image


def _outline(
    raster: Raster, points: Points, shape: ShapeKind, shadow: Point, color: Rgb, opacity: float
) -> None:
    def ink(dx: float, dy: float, color: Rgb) -> None:
        shifted = move(dx, dy).all(points)
        raster.stroke([*shifted, shifted[-1 if shape == "polyline" else 0]], 2, color, opacity)
        if shape in ("polygon", "polyline"):
            raster.fill(
                shapely.Point(shifted[0]).buffer(4), color, opacity
            )  # marks where it starts

    ink(*shadow, (0, 0, 0))
    if shape != "polyline" and len(set(points)) > 2:
        raster.fill(shapely.Polygon(points), color, FILL * opacity)
    ink(0, 0, color)
    if shape == "point":
        (x, y), (top_x, top_y) = points[0], points[len(points) // 2]
        eye = shapely.Point(x + (top_x - x) * 2 / 3, y + (top_y - y) * 2 / 3)
        raster.fill(eye.buffer(4.2), color, opacity)
