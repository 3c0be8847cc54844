"""A map as Tiled's own `tmxrasterizer` draws it: the same area, on a clear background."""

import math
from functools import lru_cache

import shapely
from PIL import Image

from chase.render.plain.canvas import Canvas, Rgb, fitting_scale
from chase.render.plain.motifs import disc
from chase.render.plain.scenery import Scenery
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
    if not points:
        return
    shadow = turn(thing.rotation)(1, 1)
    left, top, right, bottom = box_round(points)
    canvas.spend(len(points) * 4 * min((bottom - top) * canvas.zoom, canvas.image.height))
    if canvas.zoom > 1 or max(right - left, bottom - top) > LARGEST_STAMP:
        _outline(canvas, points, thing.shape, shadow, color, placed.opacity)
        return
    # A map may have thousands of small objects that look alike, so they share a picture.
    x, y = (math.floor(part) - PAD for part in canvas.view(left, top))
    corner = canvas.view.inverse()(x, y)
    own = tuple((round(px - corner[0], 2), round(py - corner[1], 2)) for px, py in points)
    canvas.lay(_stamp(own, thing.shape, shadow, color, placed.opacity, canvas.zoom), x, y)


@lru_cache(maxsize=256)
def _stamp(
    points: Points, shape: ShapeKind, shadow: Point, color: Rgb, opacity: float, zoom: float
) -> Image.Image:
    *_, right, bottom = box_round(points)
    canvas = Canvas((0, 0, right + PAD / zoom, bottom + PAD / zoom), zoom)
    _outline(canvas, points, shape, shadow, color, opacity)
    return canvas.image


def _outline(
    canvas: Canvas, points: Points, shape: ShapeKind, shadow: Point, color: Rgb, opacity: float
) -> None:
    def ink(dx: float, dy: float, color: Rgb) -> None:
        shifted = move(dx, dy).all(points)
        line = shapely.LineString([*shifted, shifted[-1 if shape == "polyline" else 0]])
        canvas.stroke(line, 2, color, opacity)
        if shape in ("polygon", "polyline"):
            canvas.fill(disc(shifted[0], 4), color, opacity)  # marks where it starts

    ink(*shadow, (0, 0, 0))
    if shape != "polyline" and len(set(points)) > 2:
        canvas.fill(shapely.Polygon(points), color, FILL * opacity)
    ink(0, 0, color)
    if shape == "point":
        (x, y), (top_x, top_y) = points[0], points[len(points) // 2]
        canvas.fill(disc((x + (top_x - x) * 2 / 3, y + (top_y - y) * 2 / 3), 4.2), color, opacity)
