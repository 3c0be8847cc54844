"""A level at its first tick, in its theme's colours, with paths drawn over it if need be."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from PIL import Image

from chase.level.level import Level
from chase.level.shapes import Point
from chase.render.plain.backdrop import draw_backdrop
from chase.render.plain.bodies import draw_bodies
from chase.render.plain.canvas import Canvas, Rgb, fitting_scale
from chase.render.plain.fixtures import draw_fixtures
from chase.render.plain.motifs import NIGHT, WHITE, disc
from chase.render.plain.scenery import Scenery
from chase.tiled.affine import move
from chase.tiled.placement import parallax_shift, place


@dataclass(frozen=True)
class Trail:
    """A path in map pixels, such as a body's. It ends in a dot."""

    points: Sequence[Point]
    color: Rgb = WHITE
    width: float = 2.5
    opacity: float = 0.9


def draw_level(level: Level, scale: float = 1.0, trails: Iterable[Trail] = ()) -> Image.Image:
    """Opaque RGBA. Smaller than `scale` asks only if it would be past `canvas.MAX_PIXELS`."""
    box = level.rules.box
    canvas = Canvas(box, fitting_scale(box, scale))
    paint_level(canvas, level, trails)
    return canvas.image


def paint_level(canvas: Canvas, level: Level, trails: Iterable[Trail] = ()) -> None:
    draw_backdrop(canvas, level)
    if tiled := level.look.map:
        scenery, (left, top, right, bottom) = Scenery(canvas, tiled), canvas.box
        centre = (left + right) / 2, (top + bottom) / 2
        for placed in place(tiled):
            scenery.draw(placed, move(*parallax_shift(tiled, placed.layer, centre)))
    draw_fixtures(canvas, level)
    for trail in trails:
        _draw_trail(canvas, level, trail)
    draw_bodies(canvas, level)


def _draw_trail(canvas: Canvas, level: Level, trail: Trail) -> None:
    points = np.array(trail.points, float).reshape(-1, 2)
    if not len(points):
        return
    # A step across half the map is a wrap round its edge, or a return to a checkpoint.
    half = level.rules.width / 2, level.rules.height / 2
    leaps = np.flatnonzero((np.abs(np.diff(points, axis=0)) > half).any(axis=1)) + 1
    runs = [run for run in np.split(points, leaps) if len(run) > 1]
    lines = shapely.MultiLineString(runs).simplify(0.1, preserve_topology=False)
    canvas.stroke(lines, trail.width + 2, NIGHT, trail.opacity / 2)
    canvas.stroke(lines, trail.width, trail.color, trail.opacity)
    canvas.fill(disc(points[-1], trail.width * 1.8), trail.color, trail.opacity)
