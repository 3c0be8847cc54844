"""A map as Tiled's own `tmxrasterizer` draws it: the same area, on a clear background."""

import math

import shapely
from PIL import Image
from shapely.affinity import translate

from chase.preview.canvas import Canvas, fitting_scale
from chase.preview.scenery import Scenery
from chase.tiled import geometry
from chase.tiled.affine import Box, Point, box_round, corners, turn
from chase.tiled.extent import CHUNK
from chase.tiled.model import Map, ObjectLayer
from chase.tiled.placement import Figure, place
from chase.tiled.values import Color

GREY = Color(160, 160, 164)
FILL = 50 / 255
# The marker of a point object, from its tip.
PIN = ((0, 0), *((10 * x, 10 * y - 20) for x, y in (turn(a)(1, 0) for a in range(145, 396, 10))))


def draw_map(tiled: Map, scale: float = 1.0) -> Image.Image:
    """RGBA. Smaller than `scale` asks only if it would be past `canvas.MAX_PIXELS`."""
    box = shown_box(tiled)
    canvas = Canvas(box, fitting_scale(box, scale))
    scenery = Scenery(canvas, tiled)
    for placed in place(tiled):
        if not isinstance(placed, Figure):
            scenery.draw(placed)
        elif placed.visible:
            _figure(canvas, placed, tiled)
    return canvas.image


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


def _figure(canvas: Canvas, placed: Figure, tiled: Map) -> None:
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
    closed = thing.shape != "polyline"
    line = shapely.LineString([*points, points[0] if closed else points[-1]])
    ink = line.buffer(1, quad_segs=3, cap_style="square")
    if thing.points:
        ink = ink.union(shapely.Point(points[0]).buffer(4))  # marks where it starts
    shadow = turn(thing.rotation)(1, 1)
    canvas.fill(translate(ink, *shadow), (0, 0, 0), placed.opacity)
    if closed and len(points) > 2:
        canvas.fill(shapely.make_valid(shapely.Polygon(points)), color, FILL * placed.opacity)
    canvas.fill(ink, color, placed.opacity)
