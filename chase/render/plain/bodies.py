"""Bodies where they start. Each class has a figure of its own, as in the window."""

import math
from collections.abc import Callable
from functools import lru_cache

import shapely
from PIL import Image
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from chase.level import vocabulary as v
from chase.level.level import Level
from chase.level.scatter import place_bodies
from chase.level.shapes import Point
from chase.render.plain.canvas import Canvas, Rgb, mix
from chase.render.plain.colors import body_colors
from chase.render.plain.motifs import NIGHT, WHITE, disc
from chase.tiled.affine import turn

# A figure is layers of colour, lowest first, measured in radii with x ahead.
Figure = list[tuple[BaseGeometry, Rgb]]
HEADINGS = 32
LEAST_RADIUS = 1.5  # image pixels, so that no body vanishes from a thumbnail
LARGEST_STAMP = 64  # image pixels of radius


def draw_bodies(canvas: Canvas, level: Level) -> None:
    rules = level.rules
    rates = sorted({ball.rub for ball in rules.all(v.Ball) if ball.rub})
    numbers = {rate: str(number) for number, rate in enumerate(rates, 1)}
    placed, colors = place_bodies(rules, rules.terms.seed), body_colors(level)
    for body in sorted(placed, key=lambda body: isinstance(body.spec, v.Player)):
        if body.spec.id in level.look.pictured:
            continue
        spec, radius = body.spec, max(body.radius * canvas.zoom, LEAST_RADIUS)
        assert isinstance(spec, v.Body)
        look, color = _look(spec), colors[spec.id][body.tint % len(colors[spec.id])]
        heading = 0
        if isinstance(spec, v.Chaser):
            heading = round(math.atan2(body.vy, body.vx) / math.tau * HEADINGS)
        if radius > LARGEST_STAMP:
            _paint(canvas, look, color, (body.x, body.y), body.radius, heading)
        else:
            # Shoals run to thousands, so bodies that look alike share one small picture.
            stamp = _stamp(look, color, round(radius * 2) / 2, heading)
            x, y = canvas.view(body.x, body.y)
            canvas.lay(stamp, round(x - stamp.width / 2), round(y - stamp.height / 2))
        if isinstance(spec, v.Ball) and spec.rub:
            canvas.label(numbers[spec.rub], (body.x, body.y), body.radius, NIGHT)


def _look(spec: v.Body) -> str:
    if isinstance(spec, v.Player):
        return spec.look
    if isinstance(spec, v.Ball):
        return "square" if spec.square else "heavy" if spec.mass >= 2 else "ball"
    return spec.kind()


@lru_cache(maxsize=512)
def _stamp(look: str, color: Rgb, radius: float, heading: int) -> Image.Image:
    reach = math.ceil(radius * 3)
    canvas = Canvas((-reach, -reach, reach, reach))
    _paint(canvas, look, color, (0, 0), radius, heading)
    return canvas.image


def _paint(canvas: Canvas, look: str, color: Rgb, at: Point, radius: float, heading: int) -> None:
    angle = heading / HEADINGS * math.tau
    cos, sin = radius * math.cos(angle), radius * math.sin(angle)
    for number, (area, ink) in enumerate(FIGURES.get(look, _ball)(color)):
        area = affinity.affine_transform(area, [cos, -sin, sin, cos, *at])
        if number == 0:
            canvas.glow(area, min(radius * 0.9, 16), color, 0.45)
        canvas.fill(area, ink)


def _hull(*side: Point) -> BaseGeometry:
    """An outline that is the same on both sides, given for one from nose to tail."""
    return shapely.Polygon([*side, *((x, -y) for x, y in side[-2:0:-1])])


def _plane(color: Rgb) -> Figure:
    dart = _hull((1.5, 0), (0.2, 0.45), (-0.95, 1.1), (-0.68, 0.34), (-0.45, 0))
    shaded = dart.intersection(shapely.box(-2, 0, 2, 2))
    keel = _hull((1.5, 0), (-0.65, 0.32), (-0.45, 0))
    return [
        (dart.buffer(0.07), mix(color, WHITE, 0.75)),
        (dart, color),
        (shaded, mix(NIGHT, color, 0.62)),
        (keel, mix(color, WHITE, 0.85)),
    ]


def _fish(color: Rgb) -> Figure:
    body = disc((0.2, 0.95), 1.55).intersection(disc((0.2, -0.95), 1.55))
    tail = _hull((-0.7, 0), (-1.7, 0.75), (-1.4, 0))
    back = affinity.scale(body, 0.75, 0.4)
    return [(body.union(tail), color), (back, mix(color, WHITE, 0.55))]


def _rival(color: Rgb) -> Figure:
    wings = _hull((0.05, 0), (-0.05, 0.6), (0.85, 1.05), (-0.55, 0.92), (-0.95, 0))
    body = _hull((1.35, 0), (0.5, 0.24), (-0.1, 0.36), (-0.6, 0.2), (-0.8, 0))
    return [
        (wings.buffer(0.04), color),
        (wings.buffer(-0.08), mix(NIGHT, color, 0.38)),
        (body, mix(color, WHITE, 0.45)),
    ]


def _missile(color: Rgb) -> Figure:
    body = _hull((1.8, 0), (1.3, 0.32), (0.7, 0.44), (-1.15, 0.4), (-1.2, 0))
    fins = _hull((0.2, 0), (-1.0, 0.95), (-1.5, 1.05), (-1.15, 0.4), (-1.1, 0))
    shaft = body.intersection(shapely.box(-2, -1, 0.75, 1))
    return [(body.union(fins), color), (shaft, (255, 240, 224))]


def _quarry(color: Rgb) -> Figure:
    bites = [disc((x, y), 0.82) for x in (-0.84, 0.84) for y in (-0.84, 0.84)]
    star = disc((0, 0), 0.76).difference(shapely.union_all(bites))
    return [
        (disc((0, 0), 1), mix(color, WHITE, 0.25)),
        (disc((0, 0), 0.89), mix(NIGHT, color, 0.38)),
        (star, mix(color, WHITE, 0.8)),
    ]


def _lit(outline: BaseGeometry, color: Rgb) -> Figure:
    """Shaded as if lit from the upper left."""
    face = outline.buffer(-0.08)
    steps = [step / 10 for step in range(11)]
    shades = [
        (
            face.intersection(disc((-0.35, -0.45), 2 - 1.8 * step)),
            mix(NIGHT, color, 0.45 + 0.55 * step),
        )
        for step in steps
    ]
    return [(outline, mix(color, WHITE, 0.55)), *shades]


def _ball(color: Rgb) -> Figure:
    return _lit(disc((0, 0), 1), color)


def _heavy(color: Rgb) -> Figure:
    nut = shapely.Polygon([turn(60 * corner)(0.69, 0) for corner in range(6)])
    boss = nut.buffer(-0.24).difference(nut.buffer(-0.36))
    return [*_ball(color), (nut, mix(NIGHT, color, 0.2)), (boss, mix(NIGHT, color, 0.8))]


def _square(color: Rgb) -> Figure:
    return _lit(shapely.box(-0.86, -0.86, 0.86, 0.86).buffer(0.14), color)


FIGURES: dict[str, Callable[[Rgb], Figure]] = {
    "plane": _plane,
    "fish": _fish,
    "rival": _rival,
    "missile": _missile,
    "quarry": _quarry,
    "ball": _ball,
    "heavy": _heavy,
    "square": _square,
}
