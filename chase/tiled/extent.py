"""The area that a map covers."""

import math
from collections.abc import Sequence

from chase.tiled import geometry
from chase.tiled.affine import Box, Point, box_round
from chase.tiled.cells import check_size
from chase.tiled.errors import MapError, Place
from chase.tiled.limits import MAX_COORDINATE, MAX_PIXELS_A_SIDE
from chase.tiled.model import Layer, ObjectLayer, TileLayer

CHUNK = 16  # tiles a side


def infinite_bounds(layers: Sequence[Layer], cell: tuple[int, int], declared: Box) -> Box:
    """Its tiles, or else its declared size, grown by whole chunks to hold objects with a class."""
    painted: list[Point] = []
    objects: list[Point] = []
    for layer in layers:
        if isinstance(layer, TileLayer) and layer.gids.size:
            rows, columns = layer.gids.shape
            for x, y in (layer.column, layer.row), (layer.column + columns, layer.row + rows):
                painted.append((x * cell[0] + layer.offset[0], y * cell[1] + layer.offset[1]))
        elif isinstance(layer, ObjectLayer):
            for each in layer.objects:
                if each.class_name:
                    objects += geometry.hull(each)
    left, top, right, bottom = box_round(painted) if painted else declared
    if objects:
        across, down = CHUNK * cell[0], CHUNK * cell[1]
        far = box_round(objects)
        left = math.floor(far[0] / across) * across if far[0] < left else left
        top = math.floor(far[1] / down) * down if far[1] < top else top
        right = math.ceil(far[2] / across) * across if far[2] > right else right
        bottom = math.ceil(far[3] / down) * down if far[3] > bottom else bottom
    return left, top, right, bottom


def check_bounds(bounds: Box, cell: tuple[int, int], place: Place) -> None:
    width, height = bounds[2] - bounds[0], bounds[3] - bounds[1]
    check_size(int(width // cell[0]), int(height // cell[1]), place)
    if max(width, height) > MAX_PIXELS_A_SIDE:
        raise MapError(
            place,
            f"{width:,.0f} × {height:,.0f} px is past the limit of {MAX_PIXELS_A_SIDE:,} px a side",
            "Use Map > Resize Map, or smaller tiles.",
        )
    if max(map(abs, bounds)) > MAX_COORDINATE:
        raise MapError(
            place,
            f"the map lies past the limit of {MAX_COORDINATE:,.0f} px from the origin",
            "Move it nearer with Map > Offset Map.",
        )
