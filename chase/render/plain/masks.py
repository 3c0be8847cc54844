"""Polygons as black and white images."""

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from shapely.geometry.base import BaseGeometry

Window = tuple[int, int, int, int]  # left, top, right, bottom, in an image's pixels


def mask_of(area: BaseGeometry, window: Window, samples: int) -> Image.Image | None:
    """White wherever any of the area's polygons is. None if none reaches the window."""
    left, top, right, bottom = window
    parts = shapely.get_parts(shapely.get_parts(area))
    # An outline that crosses itself cannot be clipped, but Pillow fills it as Tiled does.
    tangled = ~shapely.is_valid(parts) & (shapely.get_num_interior_rings(parts) == 0)
    clipped = shapely.clip_by_rect(parts[~tangled], left - 1, top - 1, right + 1, bottom + 1)
    shown = *shapely.get_parts(clipped), *parts[tangled]
    polygons = [part for part in shown if isinstance(part, shapely.Polygon) and not part.is_empty]
    if not polygons:
        return None
    mask = Image.new("L", ((right - left) * samples, (bottom - top) * samples))
    pen = ImageDraw.Draw(mask)
    for polygon in polygons:
        outlines = map(shapely.get_coordinates, shapely.get_rings(polygon))
        rings = [_pixels((ring - (left, top)) * samples) for ring in outlines]
        if len(rings) == 1:
            pen.polygon(rings[0].ravel().tolist(), 255)
            continue
        # On a sheet of its own, so that its holes do not erase other polygons.
        corner = rings[0].min(axis=0)
        own = Image.new("1", tuple((rings[0].max(axis=0) - corner + 1).tolist()))
        own_pen = ImageDraw.Draw(own)
        for number, ring in enumerate(rings):
            own_pen.polygon((ring - corner).ravel().tolist(), int(number == 0))
        mask.paste(255, tuple(corner.tolist()), own)
    return mask


def _pixels(ring: NDArray[np.float64]) -> NDArray[np.int64]:
    """The pixel just inside each corner. Pillow fills the outline too, which would fatten it."""
    x, y = ring[:-1].T
    along = np.concatenate([ring[1:2] - ring[-2:-1], ring[2:] - ring[:-2]])
    clockwise = np.sign(x @ along[:, 1] - y @ along[:, 0])
    inward = np.sign(along[:, ::-1]) * (-clockwise, clockwise)
    return np.array(np.floor(ring[:-1] + inward / 2), np.int64)
